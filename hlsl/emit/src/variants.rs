//! Hands the functions that have variants to the variants crate.

use rustc_hash::FxHashMap;
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::FunctionId;
use varispv_variants::{Arm, Condition, Instance, Slot};

use crate::Emitter;

impl Emitter<'_, '_> {
    fn arm(&mut self, id: FunctionId) -> Arm {
        let function = self.program.function(id);
        let condition =
            function.decor.attributes.text(Attr::Variant).and_then(|(text, origin)| {
                Condition::parse(text, origin).map_err(|error| self.report.push(error)).ok()
            });
        Arm {
            name: function.name.to_owned(),
            condition: condition.unwrap_or_else(Condition::always),
            origin: function.decor.origin,
        }
    }

    /// The slots that the module reaches. Every variant's condition is checked, reached or not.
    pub(crate) fn slots(&mut self) -> Vec<Slot> {
        let mut instances: FxHashMap<_, Vec<Instance>> = FxHashMap::default();
        for (choice, callee) in self.module.choices.iter().zip(&self.choices).filter(|(choice, _)| choice.is_used) {
            let ids: Vec<_> = choice.functions.iter().map(|index| self.functions[*index as usize]).collect();
            let instance =
                Instance { callee: (!choice.is_entry).then_some(*callee), base: ids[0], arms: ids[1..].to_vec() };
            instances.entry(self.module.functions[choice.functions[0] as usize].source).or_default().push(instance);
        }
        let bases = self.program.functions.iter().zip(0..).filter(|(function, _)| !function.variants.is_empty());
        let slots = bases.filter_map(|(base, id)| {
            let arms = base.variants.iter().map(|variant| self.arm(*variant)).collect();
            Some(Slot {
                name: base.name.to_owned(),
                origin: base.decor.origin,
                arms,
                instances: instances.remove(&FunctionId(id))?,
            })
        });
        slots.collect()
    }
}
