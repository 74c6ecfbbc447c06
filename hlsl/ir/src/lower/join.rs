//! Where control flow meets: the variables of several paths become one set.

use std::rc::Rc;

use smallvec::SmallVec;
use varispv_hlsl_sema::types::Ty;

use super::Lowerer;
use super::state::{Env, Place, Step, Val};
use crate::code::{Args, BlockId, Exit, Flags, Op, Value};

/// A way into a join.
#[derive(Clone)]
pub(super) struct Edge {
    pub block: BlockId,
    pub env: Env,
}

/// One for each way into a join.
type Few<T> = SmallVec<[T; 4]>;

/// Makes one value of several that differ.
type Combine<'c, L> = &'c mut dyn FnMut(&mut L, &[&Val], Ty) -> Value;

impl Lowerer<'_, '_> {
    /// Ends the block with a jump, unless nothing reaches it.
    pub(super) fn leave(&mut self, to: BlockId) -> Option<Edge> {
        let edge = self.body.is_alive.then(|| Edge { block: self.out.block, env: self.body.env.clone() });
        self.stop(Exit::Jump(to));
        edge
    }

    /// Ends the block; nothing reaches what follows.
    pub(super) fn stop(&mut self, exit: Exit) {
        if std::mem::take(&mut self.body.is_alive) {
            self.out.end(exit);
            self.out.start_nowhere();
        }
    }

    /// Starts a block that one branch leads to.
    pub(super) fn enter(&mut self, block: BlockId, env: &Env) {
        self.out.start(block);
        (self.body.env, self.body.is_alive) = (env.clone(), !self.is_exhausted());
    }

    /// A value as it is at the end of an earlier block.
    pub(super) fn value_in(&mut self, block: BlockId, val: &Val, ty: Ty) -> Value {
        let current = std::mem::replace(&mut self.out.block, block);
        let value = self.value(val, ty);
        self.out.block = current;
        value
    }

    /// Starts a block that these edges lead to.
    pub(super) fn join(&mut self, block: BlockId, edges: &[Edge]) {
        self.out.code[block].from = edges.iter().map(|edge| edge.block).collect();
        let Some(first) = edges.first() else {
            self.out.start(block);
            self.body.is_alive = false;
            return self.out.start_nowhere();
        };
        self.enter(block, &first.env);
        let mut slots = Vec::new();
        edges.windows(2).for_each(|pair| pair[0].env.differences(&pair[1].env, self.body.slots.len(), &mut slots));
        slots.sort_unstable();
        slots.dedup();
        self.spend(slots.len() * edges.len());
        let mut merged = Vec::new();
        for slot in slots {
            let values: Few<&Val> = edges.iter().map(|edge| edge.env.get(slot)).collect();
            let val = self.merge_from(&values, self.body.slots[slot].ty, edges);
            merged.push((slot, val));
        }
        for (slot, val) in merged {
            self.track(slot, &val);
            self.body.env.set(slot, val);
        }
    }

    fn merge_from(&mut self, values: &[&Val], ty: Ty, edges: &[Edge]) -> Val {
        // The parts of an SSA aggregate can only be taken where it is defined, so they are taken first.
        let opened: Few<Val> =
            values.iter().zip(edges).map(|(val, edge)| self.opened_in(edge.block, val, values, ty)).collect();
        self.merge(&opened.iter().collect::<Few<_>>(), ty, &mut |this, values, ty| {
            let args: Args = values.iter().zip(edges).map(|(val, edge)| this.value_in(edge.block, val, ty)).collect();
            if args.iter().all(|arg| *arg == args[0]) {
                args[0]
            } else {
                this.out.emit(Op::Phi, this.plain(ty), &args, Flags::empty())
            }
        })
    }

    /// `val` with its SSA aggregates taken apart at the end of `block`, wherever `others` differ from it.
    pub(super) fn opened_in(&mut self, block: BlockId, val: &Val, others: &[&Val], ty: Ty) -> Val {
        if !matches!(val, Val::Value(_) | Val::Parts(_))
            || self.tracked_parts(ty).is_none()
            || others.iter().all(|other| other.is(val))
        {
            return val.clone();
        }
        let current = std::mem::replace(&mut self.out.block, block);
        let mut parts = self.shared_parts(val, ty);
        self.out.block = current;
        for index in 0..parts.len() {
            let part = &parts[index];
            if others.iter().all(|other| other.child(index).is(part)) {
                continue;
            }
            let others: Few<&Val> = others.iter().map(|other| other.child(index)).collect();
            let opened = self.opened_in(block, part, &others, self.part_type(ty, index as u32));
            if !opened.is(part) {
                Rc::make_mut(&mut parts)[index] = opened;
            }
        }
        Val::Parts(parts)
    }

    /// One value for several alternatives.
    pub(super) fn merge(&mut self, values: &[&Val], ty: Ty, combine: Combine<'_, Self>) -> Val {
        if values.iter().all(|val| val.is(values[0])) {
            return values[0].clone();
        }
        let first = values.iter().find_map(|val| if let Val::At(place) = val { Some(&**place) } else { None });
        let is_handle = self.is_handle(ty);
        let is_alike = |first: &&Place| {
            values.iter().all(|val| {
                if let Val::At(place) = val { place.is_like(first) } else { is_handle && matches!(val, Val::Unset) }
            })
        };
        if let Some(first) = first.filter(|_| is_handle || self.part_count(ty).is_some()).filter(is_alike) {
            let mut place = first.clone();
            for (position, step) in place.path.iter_mut().enumerate().filter(|(_, step)| matches!(step, Step::Index(_)))
            {
                let index = |val: &&Val| {
                    if let Val::At(place) = val
                        && let Step::Index(index) = place.path[position]
                    {
                        Some(index)
                    } else {
                        None
                    }
                };
                let indices: Vec<Option<Value>> = values.iter().map(index).collect();
                let known =
                    indices.iter().flatten().next().copied().filter(|first| {
                        self.out.is_constant(*first) && indices.iter().flatten().all(|each| each == first)
                    });
                let indices: Vec<Val> = indices.into_iter().map(|index| index.map_or(Val::Unset, Val::Value)).collect();
                *step =
                    Step::Index(known.unwrap_or_else(|| combine(self, &indices.iter().collect::<Vec<_>>(), Ty::UINT)));
            }
            return place.into();
        }
        if let Some(count) = self.tracked_parts(ty) {
            return Val::parts((0..count).map(|index| {
                let first = values[0].child(index as usize);
                if values.iter().all(|val| matches!(val, Val::Parts(_)) && val.child(index as usize).is(first)) {
                    return first.clone();
                }
                let parts: Few<Val> = values.iter().map(|val| self.part(val, ty, index)).collect();
                self.merge(&parts.iter().collect::<Few<_>>(), self.part_type(ty, index), combine)
            }));
        }
        if !is_handle {
            return combine(self, values, ty).into();
        }
        let other = values.iter().find_map(|val| match (val, first) {
            (Val::Either(..), _) => Some((*val).clone()),
            (Val::At(place), Some(first)) if !place.is_like(first) => Some(Val::either(first.origin, place.origin)),
            _ => None,
        });
        other.unwrap_or(Val::either(self.out.site.origin, self.out.site.origin))
    }
}
