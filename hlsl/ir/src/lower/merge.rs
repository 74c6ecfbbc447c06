//! One symbolic value for several alternatives, as a join, a selection or a run-time index needs.

use smallvec::SmallVec;
use varispv_hlsl_sema::types::Ty;

use super::Lowerer;
use super::symbolic::{Place, Step, Symbolic};
use crate::code::Value;

/// One for each alternative.
type Alternatives<T> = SmallVec<[T; 4]>;

/// Makes one value of several that differ.
type Combine<'c, L> = &'c mut dyn FnMut(&mut L, &[&Symbolic], Ty) -> Value;

impl Lowerer<'_, '_> {
    /// One value for several alternatives.
    pub(super) fn merge(&mut self, values: &[&Symbolic], ty: Ty, combine: Combine<'_, Self>) -> Symbolic {
        if values.iter().all(|symbolic| symbolic.is(values[0])) {
            return values[0].clone();
        }
        let first =
            values.iter().find_map(|symbolic| if let Symbolic::At(place) = symbolic { Some(&**place) } else { None });
        let is_handle = self.is_handle(ty);
        let is_alike = |first: &&Place| {
            values.iter().all(|symbolic| {
                if let Symbolic::At(place) = symbolic {
                    place.is_like(first)
                } else {
                    is_handle && matches!(symbolic, Symbolic::Unset)
                }
            })
        };
        if let Some(first) = first.filter(|_| is_handle || self.part_count(ty).is_some()).filter(is_alike) {
            let mut place = first.clone();
            for (position, step) in place.path.iter_mut().enumerate().filter(|(_, step)| matches!(step, Step::Index(_)))
            {
                let index = |symbolic: &&Symbolic| {
                    if let Symbolic::At(place) = symbolic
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
                let indices: Vec<Symbolic> =
                    indices.into_iter().map(|index| index.map_or(Symbolic::Unset, Symbolic::Ssa)).collect();
                *step =
                    Step::Index(known.unwrap_or_else(|| combine(self, &indices.iter().collect::<Vec<_>>(), Ty::UINT)));
            }
            return place.into();
        }
        if is_handle
            && self.part_count(ty).is_none()
            && let Some(elements) = self.as_elements(values)
        {
            return self.merge(&elements.iter().collect::<Vec<_>>(), ty, combine);
        }
        if let Some(count) = self.tracked_parts(ty) {
            return Symbolic::parts((0..count).map(|index| {
                let first = values[0].child(index as usize);
                if values
                    .iter()
                    .all(|symbolic| matches!(symbolic, Symbolic::Parts(_)) && symbolic.child(index as usize).is(first))
                {
                    return first.clone();
                }
                let parts: Alternatives<Symbolic> =
                    values.iter().map(|symbolic| self.part(symbolic, ty, index)).collect();
                self.merge(&parts.iter().collect::<Alternatives<_>>(), self.part_type(ty, index), combine)
            }));
        }
        if !is_handle {
            return combine(self, values, ty).into();
        }
        let other = values.iter().find_map(|symbolic| match (symbolic, first) {
            (Symbolic::Conflict(..), _) => Some((*symbolic).clone()),
            (Symbolic::At(place), Some(first)) if !place.is_like(first) => {
                Some(Symbolic::conflict(first.origin, place.origin))
            }
            _ => None,
        });
        other.unwrap_or(Symbolic::conflict(self.out.site.origin, self.out.site.origin))
    }
}
