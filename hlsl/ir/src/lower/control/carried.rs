//! The values that a loop carries from one iteration to the next, and their phis.

use std::collections::BTreeMap;

use varispv_hlsl_sema::types::Ty;

use super::join::value_in;
use crate::code::{BlockId, Flags, Op};
use crate::lower::Lowerer;
use crate::lower::symbolic::{Place, Step, Symbolic};

/// What changes in a value from one iteration of a loop to the next.
#[derive(Clone, Default)]
pub(super) enum Change {
    #[default]
    Nothing,
    Data,
    /// The indices of a resource like this one.
    Indices(Box<Place>),
    /// Which resource it is.
    Resource(Symbolic),
    Parts(Vec<Change>),
}

/// The type and the change of each slot that changes.
pub(super) type Carried = BTreeMap<usize, (Ty, Change)>;

/// The way back to a loop's header.
#[derive(Clone, Copy)]
pub(super) struct BackEdge {
    pub block: BlockId,
    /// Whether data is taken to change even where it is not seen to.
    pub widens_all: bool,
}

/// A value at a loop's header: a phi for each part that changes.
pub(super) fn widen(cx: &mut Lowerer, symbolic: &Symbolic, ty: Ty, change: &Change, before: BlockId) -> Symbolic {
    match (change, symbolic) {
        (Change::Nothing, _) => symbolic.clone(),
        (Change::Resource(conflict), _) => conflict.clone(),
        (Change::Data, _) => {
            let first = value_in(cx, before, symbolic, ty);
            cx.out.emit(Op::Phi, cx.ir_type(ty), &[first], Flags::empty()).into()
        }
        (Change::Indices(like), Symbolic::At(place)) if !place.is_like(like) => {
            Symbolic::conflict(place.origin, like.origin)
        }
        (Change::Indices(like), Symbolic::At(_) | Symbolic::Unset) => {
            let mut place = if let Symbolic::At(place) = symbolic { (**place).clone() } else { (**like).clone() };
            for step in &mut place.path {
                if let Step::Index(index) = step {
                    let first = if matches!(symbolic, Symbolic::Unset) { cx.out.uint(0) } else { *index };
                    *index = cx.out.emit(Op::Phi, Ty::UINT, &[first], Flags::empty());
                }
            }
            place.into()
        }
        (Change::Indices(_), _) => symbolic.clone(),
        (Change::Parts(changes), _) => {
            let header = std::mem::replace(&mut cx.out.block, before);
            let parts = cx.all_parts(symbolic, ty);
            cx.out.block = header;
            Symbolic::parts(
                parts
                    .iter()
                    .zip(changes)
                    .zip(0..)
                    .map(|((part, change), index)| widen(cx, part, cx.part_type(ty, index), change, before)),
            )
        }
    }
}

/// Gives the phis in `start` their values from the way back. Says whether `change` had foreseen all differences.
pub(super) fn close(
    cx: &mut Lowerer,
    start: &Symbolic,
    end: &Symbolic,
    ty: Ty,
    change: &mut Change,
    back: BackEdge,
) -> bool {
    let is_data = !cx.has_handles(ty);
    match (&mut *change, start, end) {
        (Change::Resource(_), ..) | (_, Symbolic::Conflict(..), _) => true,
        (Change::Nothing, ..) if start.is(end) && !(back.widens_all && is_data) => true,
        (Change::Data, Symbolic::Ssa(phi), _) => {
            let value = value_in(cx, back.block, end, ty);
            cx.out.code[*phi].args.push(value);
            true
        }
        (Change::Indices(_), Symbolic::At(phis), _)
            if matches!(end, Symbolic::Unset) || matches!(end, Symbolic::At(end) if end.is_like(phis)) =>
        {
            let ends = if let Symbolic::At(end) = end { &end.path } else { &phis.path };
            for pair in phis.path.iter().zip(ends) {
                if let (Step::Index(phi), Step::Index(index)) = pair {
                    cx.out.code[*phi].args.push(*index);
                }
            }
            true
        }
        _ if let Some(count) = cx.tracked_parts(ty) => {
            let mut changes = if let Change::Parts(changes) = std::mem::take(change) {
                changes
            } else {
                vec![Change::Nothing; count as usize]
            };
            let current = std::mem::replace(&mut cx.out.block, back.block);
            let (starts, ends) = (cx.shared_parts(start, ty), cx.shared_parts(end, ty));
            cx.out.block = current;
            let mut holds = true;
            for (index, ((start, end), change)) in starts.iter().zip(ends.iter()).zip(&mut changes).enumerate() {
                holds &= close(cx, start, end, cx.part_type(ty, index as u32), change, back);
            }
            *change = Change::Parts(changes);
            holds
        }
        _ => {
            let origin = |symbolic: &Symbolic| {
                if let Symbolic::At(place) = symbolic { place.origin } else { cx.out.site.origin }
            };
            *change = match (&*change, start, end) {
                _ if is_data => Change::Data,
                (Change::Nothing, Symbolic::Unset, Symbolic::At(place))
                | (Change::Nothing, Symbolic::At(place), Symbolic::Unset) => {
                    Change::Indices(Box::new((**place).clone()))
                }
                (Change::Nothing, Symbolic::At(first), Symbolic::At(place)) if first.is_like(place) => {
                    Change::Indices(Box::new((**place).clone()))
                }
                (.., Symbolic::Conflict(..)) => Change::Resource(end.clone()),
                _ => Change::Resource(Symbolic::conflict(origin(start), origin(end))),
            };
            false
        }
    }
}
