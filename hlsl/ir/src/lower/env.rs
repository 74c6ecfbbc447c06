//! The variables that live in SSA values, and their values at one point of the code.

use std::rc::Rc;

use varispv_hlsl_sema::types::Ty;

use super::debug::Watch;
use super::symbolic::Symbolic;
use super::{CallPath, Declaration, Lowerer};

/// A variable that lives in SSA values. Slots are taken and freed like a stack.
pub(super) struct Slot {
    pub ty: Ty,
    pub declaration: Option<Declaration>,
    /// Which copy of the declaration it is.
    pub path: CallPath,
    /// When it was last written, by [`Budget::now`](super::budget::Budget::now).
    pub written: usize,
    /// Whether it was given a value in which an unset part may stand for zero, as in `(S)0`.
    pub may_hold_zeros: bool,
    pub watch: Watch,
}

/// The value in each slot, as a shared tree, so that a branch copies nothing and a join visits only what changed.
#[derive(Clone, Default)]
pub(super) struct Env {
    root: Symbolic,
    /// The levels above the leaves.
    height: u32,
}

/// The bits of a slot's number that each level of an [`Env`] takes.
const LEVEL_BITS: u32 = 4;

fn digit(slot: usize, level: u32) -> usize {
    slot >> (level * LEVEL_BITS) & ((1 << LEVEL_BITS) - 1)
}

impl Env {
    fn holds(&self, slot: usize) -> bool {
        slot >> (self.height * LEVEL_BITS) == 0
    }

    pub fn get(&self, slot: usize) -> &Symbolic {
        let root = if self.holds(slot) { &self.root } else { &Symbolic::Unset };
        (0..self.height).rev().fold(root, |node, level| node.child(digit(slot, level)))
    }

    fn grow(&mut self) {
        self.root = Symbolic::parts([std::mem::take(&mut self.root)]);
        self.height += 1;
    }

    pub fn set(&mut self, slot: usize, value: Symbolic) {
        if matches!((self.get(slot), &value), (Symbolic::Unset, Symbolic::Unset)) {
            return;
        }
        while !self.holds(slot) {
            self.grow();
        }
        let mut node = &mut self.root;
        for level in (0..self.height).rev() {
            if !matches!(node, Symbolic::Parts(_)) {
                *node = Symbolic::parts([]);
            }
            let Symbolic::Parts(children) = node else { return };
            let (children, index) = (Rc::make_mut(children), digit(slot, level));
            if index >= children.len() {
                children.resize(index + 1, Symbolic::Unset);
            }
            node = &mut children[index];
        }
        *node = value;
    }

    /// Adds the slots below `limit` whose values may differ in the two.
    pub fn differences(&self, other: &Env, limit: usize, found: &mut Vec<usize>) {
        fn walk(a: &Symbolic, b: &Symbolic, height: u32, first: usize, limit: usize, found: &mut Vec<usize>) {
            let length = |node: &Symbolic| if let Symbolic::Parts(parts) = node { parts.len() } else { 0 };
            let Some(level) = height.checked_sub(1) else { return found.push(first) };
            for index in 0..length(a).max(length(b)) {
                let (a, b, first) = (a.child(index), b.child(index), first + (index << (level * LEVEL_BITS)));
                if first < limit && !a.is(b) {
                    walk(a, b, level, first, limit, found);
                }
            }
        }
        if self.height != other.height {
            let (lower, higher) = if self.height < other.height { (self, other) } else { (other, self) };
            let mut lower = lower.clone();
            lower.grow();
            lower.differences(higher, limit, found);
        } else if limit > 0 && !self.root.is(&other.root) {
            walk(&self.root, &other.root, self.height, 0, limit, found);
        }
    }
}

impl Lowerer<'_, '_> {
    pub(super) fn new_slot(&mut self, ty: Ty, declaration: Option<Declaration>, value: Symbolic) -> usize {
        self.body.slots.push(Slot {
            ty,
            declaration,
            path: self.body.path,
            written: 0,
            may_hold_zeros: false,
            watch: Watch::None,
        });
        self.body.env.set(self.body.slots.len() - 1, value);
        self.body.slots.len() - 1
    }
}
