//! Hands the functions that have variants to the variants crate.

use rustc_hash::FxHashMap;
use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_ir::internal::Invariant;
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::{FunctionId, GlobalId, Storage};
use varispv_hlsl_sema::types::Scalar;
use varispv_variants::{Arm, Condition, ConstantKind, Instance, Slot, SpecConstant, WaveSize};

use crate::Emitter;

impl Emitter<'_, '_> {
    /// Every specialization constant of the source, used or not. Writes those that a flag asks to keep.
    pub(crate) fn named_constants(&mut self) -> Vec<SpecConstant> {
        let mut all = Vec::new();
        for (global, index) in
            self.program.globals.iter().zip(0..).filter(|(it, _)| it.storage == Storage::SpecConstant)
        {
            let (scalar, bits) =
                (self.program.types.arithmetic(global.ty).component(), self.spec_default(GlobalId(index)));
            let default = match scalar {
                Some(scalar) if scalar.is_float() => f64::from_bits(bits),
                Some(scalar) if scalar.is_signed() => bits as i64 as f64,
                _ => bits as f64,
            };
            all.push(SpecConstant {
                name: global.name.to_owned(),
                id: global.decor.attributes.integer(Attr::ConstantId).invariant("a specialization constant has an id"),
                default: default.into(),
                kind: match scalar.map(|scalar| (scalar, scalar.bits())) {
                    Some((Scalar::Bool, _)) => ConstantKind::Bool,
                    Some((scalar, 32)) if scalar.is_float() => ConstantKind::Float,
                    Some((scalar, 32)) if scalar.is_signed() => ConstantKind::Int,
                    Some((_, 32)) => ConstantKind::Uint,
                    _ => ConstantKind::Other,
                },
            });
            if self.options.kept_constants.iter().any(|name| name == global.name) {
                self.at(global.decor.origin, "");
                self.spec_constant(GlobalId(index));
            }
        }
        all
    }

    /// The sizes of waves that a function is written for. A variant has its base's, unless it gives its own.
    fn wave_size(&self, id: FunctionId) -> Option<WaveSize> {
        let function = self.program.function(id);
        let inherited = || self.program.function(function.base?).decor.attributes.get(Attr::WaveSize);
        let attribute = function.decor.attributes.get(Attr::WaveSize).or_else(inherited)?;
        let least = attribute.integer(0)?;
        Some(WaveSize {
            lanes: least..=attribute.integer(1).unwrap_or(least).max(least),
            is_kept: false,
            origin: attribute.origin,
        })
    }

    /// Whether a function names types that have 16 bits only with `-enable-16bit-types`.
    fn has_wide_halves(&self, id: FunctionId) -> bool {
        let (sources, function) = (&self.report.sources, self.program.function(id));
        let is_wide = |ty| {
            let scalar = self.program.types.arithmetic(self.program.types.innermost(ty)).component();
            matches!(scalar, Some(Scalar::Half | Scalar::Min16Float | Scalar::Min16Int | Scalar::Min16Uint))
        };
        let names_one = |origin| {
            let mut words = sources.snippet(origin).split(|each: char| !each.is_alphanumeric() && each != '_');
            words.any(|word| word.starts_with("min16") || word.trim_end_matches(['1', '2', '3', '4', 'x']) == "half")
        };
        !self.options.native_16_bit
            && (function.locals.iter().any(|local| is_wide(local.ty))
                || names_one(sources.join(function.decor.origin, function.end)))
    }

    fn arm(&mut self, id: FunctionId, constants: &[SpecConstant]) -> Arm {
        let function = self.program.function(id);
        let condition = function.decor.attributes.text(Attr::Variant).and_then(|(text, origin)| {
            let place = |name: &str| text.rfind(name).map_or(origin, |at| origin.slice(at..at + name.len()));
            let condition = Condition::parse(text, origin).and_then(|condition| condition.resolve(constants, place));
            let condition = condition.map_err(|error| self.report.push(error)).ok()?;
            for id in condition.option_ids().filter(|id| constants.iter().all(|constant| constant.id != *id)) {
                let message = format!("no specialization constant declares option {id}");
                let warning = Diagnostic::warning(codes::UNDECLARED_OPTION, origin, message)
                    .note(format!("it is false unless `--spec-const {id}=true` is given"))
                    .help(format!("declare it, as in `[[vk::constant_id({id})]] const bool fast = false;`"));
                self.report.push(warning);
            }
            Some(condition)
        });
        Arm {
            name: function.name.to_owned(),
            condition: condition.unwrap_or_else(Condition::always),
            wave_size: self.wave_size(id),
            has_wide_halves: self.has_wide_halves(id),
            origin: function.decor.origin,
        }
    }

    /// The slots that the module reaches, and the entry points that ask for a size of waves.
    pub(crate) fn slots(&mut self, constants: &[SpecConstant], has_device: bool) -> Vec<Slot> {
        let mut slots = self.functions_with_variants(constants);
        let can_be_held = has_device || !slots.is_empty() || self.options.keeps_wave_size;
        for entry in &self.module.entry_points {
            let id = self.module.functions[entry.function as usize].source;
            let function = self.program.function(id);
            let is_alone = function.base.is_none() && function.variants.is_empty();
            let Some(size) = self.wave_size(id).filter(|_| is_alone) else { continue };
            if !can_be_held {
                let warning =
                    Diagnostic::warning(codes::IGNORED_FEATURE, size.origin, "`WaveSize` has no effect in SPIR-V");
                let warning = warning.help("ask for a subgroup size when the pipeline is made");
                self.report
                    .push(warning.help("for `specialize` to refuse devices of other sizes, pass -fspv-keep-wave-size"));
            }
            let instances =
                vec![Instance { callee: None, base: self.functions[entry.function as usize], arms: Vec::new() }];
            let (name, origin) = (function.name.to_owned(), function.decor.origin);
            slots.push(Slot {
                name,
                origin,
                arms: Vec::new(),
                instances,
                wave_size: Some(WaveSize { is_kept: self.options.keeps_wave_size, ..size }),
            });
        }
        slots
    }

    /// Those that the module reaches. Every variant's condition is checked, reached or not.
    fn functions_with_variants(&mut self, constants: &[SpecConstant]) -> Vec<Slot> {
        let mut instances: FxHashMap<_, Vec<Instance>> = FxHashMap::default();
        for (choice, callee) in self.module.choices.iter().zip(&self.choices).filter(|(choice, _)| choice.is_used) {
            let ids: Vec<_> = choice.functions.iter().map(|index| self.functions[*index as usize]).collect();
            let instance =
                Instance { callee: (!choice.is_entry).then_some(*callee), base: ids[0], arms: ids[1..].to_vec() };
            instances.entry(self.module.functions[choice.functions[0] as usize].source).or_default().push(instance);
        }
        let bases = self.program.functions.iter().zip(0..).filter(|(function, _)| !function.variants.is_empty());
        let slots = bases.filter_map(|(base, id)| {
            let arms = base.variants.iter().map(|variant| self.arm(*variant, constants)).collect();
            let instances = instances.remove(&FunctionId(id))?;
            let wave_size =
                self.wave_size(FunctionId(id)).filter(|_| instances.iter().any(|each| each.callee.is_none()));
            Some(Slot { name: base.name.to_owned(), origin: base.decor.origin, arms, instances, wave_size })
        });
        slots.collect()
    }
}
