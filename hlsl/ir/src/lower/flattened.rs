//! Run-time choices among the parts of a flattened global.
//!
//! Each part is a variable of its own. Where the shader chooses among them, they are taken as the elements of an array
//! that does not exist, and [a pass](crate::passes) later turns each use of that array into a `switch`.

use varispv_hlsl_sema::types::Type;

use super::Lowerer;
use super::globals::CounterOwner;
use super::symbolic::{Base, Place, Step, Symbolic};
use crate::code::Root;
use crate::limits;
use crate::module::{Descriptor, Variable, VariableId};

impl Lowerer<'_, '_> {
    /// A variable that stands for an array of these, which must be of one type.
    fn array_of(&mut self, elements: Vec<VariableId>) -> VariableId {
        let first = self.module[elements[0]].clone();
        let ty = self.program.types.intern(Type::Array(first.ty, Some(elements.len() as u32)));
        self.add_variable(Variable { ty, descriptor: None, elements, ..first })
    }

    /// The array of all like parts of a flattened global, and the position of one of them there.
    fn position_in_array(&mut self, id: VariableId) -> Option<(VariableId, u32)> {
        let part = &self.module[id];
        let Some(Descriptor::Declared { declaration, is_flattened: true, .. }) = part.descriptor else { return None };
        if !self.globals.flattened.contains_key(&id) {
            let is_like = |other: &Variable| {
                (other.descriptor, other.ty, other.object) == (part.descriptor, part.ty, part.object)
            };
            let later = self.module.variables.iter().zip(0..).skip(declaration as usize);
            let elements: Vec<_> = later.filter(|(other, _)| is_like(other)).map(|(_, id)| VariableId(id)).collect();
            if elements.len() > limits::CHOSEN_AMONG {
                return None;
            }
            let array = self.array_of(elements.clone());
            self.globals.flattened.extend(elements.into_iter().zip((0..).map(|position| (array, position))));
        }
        Some(self.globals.flattened[&id])
    }

    /// Alternatives as elements of an array, if any of them is a part of a flattened global.
    pub(super) fn as_elements(&mut self, alternatives: &[&Symbolic]) -> Option<Vec<Symbolic>> {
        let (mut all, mut is_changed) = (Vec::new(), false);
        for &alternative in alternatives {
            if let Symbolic::At(place) = alternative
                && let Base::Memory(Root::Variable(id)) = place.base
                && let Some((array, position)) = self.position_in_array(id)
            {
                let mut element = Place { base: Base::Memory(Root::Variable(array)), ..(**place).clone() };
                element.path.insert(0, Step::Index(self.out.uint(position)));
                all.push(element.into());
                is_changed = true;
            } else {
                all.push(alternative.clone());
            }
        }
        is_changed.then_some(all)
    }

    /// The array of the counters of such an array's buffers.
    pub(super) fn counters_of_flattened(&mut self, array: VariableId) -> VariableId {
        let owner = CounterOwner::Buffer(array);
        if !self.globals.counters.contains_key(&owner) {
            let counters = self.module[array].elements.clone().into_iter().map(|each| self.counter_of(each)).collect();
            let counters = self.array_of(counters);
            self.globals.counters.insert(owner, counters);
        }
        self.globals.counters[&owner]
    }
}
