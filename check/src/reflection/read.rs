//! Reads a module's interface from the gate's analysis, and finds each item's condition.

use rustc_hash::FxHashMap;
use varispv_binary::{Instruction, OperandKind, Word, decoration, execution_model as model, op, storage_class};
use varispv_features::names::Stage;
use varispv_features::{Analysis, Workgroup};
use varispv_variants::{ConstantKind, Formula, SpecValue};

use super::types::{self, Structs};
use super::{
    Base, Binding, EntryPoint, PipelineLayout, PushConstantRange, PushConstants, Reflection, SpecConstant, Type,
    Varying, narrow,
};
use crate::guards::Guards;
use crate::{Input, totals};

/// An id, or one member of a structure.
type Target = (Word, Option<usize>);

/// The debug names and the semantics.
#[derive(Default)]
pub(super) struct Names {
    names: FxHashMap<Target, String>,
    semantics: FxHashMap<Target, String>,
}

impl Names {
    pub fn of(&self, id: Word, member: Option<usize>) -> String {
        self.names.get(&(id, member)).cloned().unwrap_or_default()
    }

    fn note(&mut self, each: Instruction<'_>) {
        let (whole, member) = ((each.operand(0), None), (each.operand(0), Some(each.operand(1) as usize)));
        let is_semantic = |index| each.operand(index) == decoration::UserSemantic;
        match each.opcode {
            op::Name => self.names.insert(whole, each.string(1)),
            op::MemberName => self.names.insert(member, each.string(2)),
            op::DecorateString if is_semantic(1) => self.semantics.insert(whole, each.string(2)),
            op::MemberDecorateString if is_semantic(2) => self.semantics.insert(member, each.string(3)),
            _ => None,
        };
    }
}

/// The entry points that use a variable.
#[derive(Default)]
struct Usage {
    stages: u32,
    /// When each of them does.
    when: Vec<Formula>,
}

struct Reader<'m, 'a> {
    input: &'m Input<'a>,
    analysis: &'m Analysis<'m, 'a>,
    guards: Guards,
    names: Names,
    structs: Structs,
    usage: FxHashMap<Word, Usage>,
}

impl Input<'_> {
    /// The module's entry points, bindings, layouts and constants. It may be a multi-target module.
    pub fn reflect(&self) -> Reflection {
        let analysis = Analysis::new(&self.module);
        let (mut names, mut modes) = (Names::default(), FxHashMap::<Word, Vec<_>>::default());
        for each in self.module.instructions().take_while(|each| each.opcode != op::Function) {
            match each.opcode {
                op::ExecutionMode | op::ExecutionModeId => modes.entry(each.operand(0)).or_default().push(each),
                _ => names.note(each),
            }
        }
        let is_shown = |variable: &&Instruction<'_>| {
            use storage_class as class;
            [class::Uniform, class::StorageBuffer, class::PushConstant, class::Input, class::Output]
                .contains(&variable.operand(2))
        };
        let roots = analysis.variables.iter().filter(is_shown).map(|&variable| analysis.held(variable).operand(0));
        let mut reader = Reader {
            input: self,
            analysis: &analysis,
            guards: Guards::read(&self.module, &self.needs).unwrap_or_else(Guards::none),
            structs: Structs::of(&analysis, &names, roots),
            names,
            usage: FxHashMap::default(),
        };
        let entry_points = reader.entry_points(&modes);
        let mut bindings = Vec::from_iter(analysis.variables.iter().filter_map(|&each| reader.binding(each)));
        bindings.sort_by_key(|each| (each.set, each.binding));
        let push_constants = Vec::from_iter(analysis.variables.iter().filter_map(|&each| reader.push_constants(each)));
        Reflection {
            layout: PipelineLayout::of(&bindings, &push_constants),
            entry_points,
            bindings,
            push_constants,
            spec_constants: reader.spec_constants(),
            structs: reader.structs.all,
        }
    }
}

impl<'a> Reader<'_, 'a> {
    fn condition(&mut self, when: Formula) -> Option<String> {
        let is_always = self.guards.logic.implies(Formula::TRUE, when);
        (!is_always).then(|| self.guards.logic.describe(when))
    }

    /// The stages that use a variable, and its condition. One that nothing uses has that of its declaration.
    fn use_of(&mut self, id: Word) -> (u32, Option<String>) {
        let own = self.guards.of_id(&self.input.needs, id);
        let Usage { stages, when } = self.usage.remove(&id).unwrap_or(Usage { stages: 0, when: vec![own] });
        let used = self.guards.logic.any(when);
        // The declaration's condition is the more plainly spelled.
        let when = if self.guards.logic.implies(own, used) { own } else { used };
        (stages, self.condition(when))
    }

    /// The entry points. Variants of one that an application cannot tell apart are listed once.
    fn entry_points(&mut self, modes: &FxHashMap<Word, Vec<Instruction<'a>>>) -> Vec<EntryPoint> {
        let (mut all, mut by_name) = (Vec::<(EntryPoint, Formula)>::new(), FxHashMap::<String, Vec<usize>>::default());
        for (index, entry) in self.input.needs.entry_points.iter().enumerate() {
            for (found, when) in self.entry_point(index, modes.get(&entry.function).map_or(&[], Vec::as_slice)) {
                let namesakes = by_name.entry(found.name.clone()).or_default();
                if let Some(&same) = namesakes.iter().find(|&&at| all[at].0 == found) {
                    all[same].1 = self.guards.logic.or(all[same].1, when);
                } else {
                    namesakes.push(all.len());
                    all.push((found, when));
                }
            }
        }
        all.into_iter().map(|(found, when)| EntryPoint { condition: self.condition(when), ..found }).collect()
    }

    /// An entry point, once for each size that its workgroups can have, with when it has that.
    fn entry_point(&mut self, index: usize, modes: &[Instruction<'a>]) -> Vec<(EntryPoint, Formula)> {
        let (input, analysis) = (self.input, self.analysis);
        let (entry, presence) = (&input.needs.entry_points[index], totals::presence(input, index, &mut self.guards));
        let stage_flag = Stage::of(entry.model).map_or(0, Stage::flag);
        for (&variable, &when) in &presence {
            let usage = self.usage.entry(variable).or_default();
            usage.stages |= stage_flag;
            usage.when.push(when);
        }
        let mut variables = Vec::from_iter(presence.keys().map(|&id| analysis.definition(id)));
        variables.retain(|each| matches!(each.opcode, op::Variable | op::UntypedVariableKHR));
        variables.sort_unstable_by_key(|each| each.offset);
        let mut varyings = analysis.varyings(entry.model, &variables);
        varyings.sort_by_key(|each| (each.built_in, each.location, each.component));
        let there = self.guards.when(entry.condition);
        let (mut inputs, mut outputs) = (Vec::new(), Vec::new());
        for each in varyings {
            let own = presence[&each.variable.operand(1)];
            let own = if self.guards.logic.implies(there, own) { Formula::TRUE } else { own };
            let varying = self.varying(&each, own);
            if each.is_output() { outputs.push(varying) } else { inputs.push(varying) }
        }
        let plain = EntryPoint {
            name: entry.name(),
            stage: enumerant(OperandKind::ExecutionModel, entry.model),
            stage_flag,
            workgroup_size: None,
            workgroup_spec_ids: [None; 3],
            inputs,
            outputs,
            condition: None,
        };
        let has_workgroups = matches!(
            entry.model,
            model::GLCompute | model::Kernel | model::TaskEXT | model::MeshEXT | model::TaskNV | model::MeshNV
        );
        let (mut all, mut left) = (Vec::new(), there);
        for Workgroup { source, size, sides } in analysis.workgroups(modes).into_iter().filter(|_| has_workgroups) {
            let own = source.result().map_or(Formula::TRUE, |id| self.guards.of_id(&input.needs, id));
            let when = self.guards.logic.and(left, own);
            left = self.guards.logic.unless(left, own);
            if when != Formula::FALSE {
                let spec_id = |side| analysis.decorations.get(side, decoration::SpecId);
                let workgroup_spec_ids = sides.map_or([None; 3], |sides| sides.map(spec_id));
                all.push((
                    EntryPoint { workgroup_size: Some(size.map(narrow)), workgroup_spec_ids, ..plain.clone() },
                    when,
                ));
            }
        }
        if all.is_empty() { vec![(plain, there)] } else { all }
    }

    fn varying(&mut self, each: &varispv_features::Varying<'a>, when: Formula) -> Varying {
        let target = each.member.map_or((each.variable.operand(1), None), |(block, index)| (block, Some(index)));
        let name = self.names.of(target.0, target.1);
        let in_name = name.strip_prefix("in.var.").or(name.strip_prefix("out.var."));
        Varying {
            semantic: self.names.semantics.get(&target).cloned().or(in_name.map(str::to_owned)),
            name,
            ty: self.structs.describe(self.analysis, each.of),
            location: each.built_in.is_none().then_some(narrow(each.location)),
            component: narrow(each.component),
            built_in: each.built_in.map(|which| enumerant(OperandKind::BuiltIn, which)),
            condition: self.condition(when),
        }
    }

    fn binding(&mut self, variable: Instruction<'a>) -> Option<Binding> {
        let (analysis, id) = (self.analysis, variable.operand(1));
        let decorated = |kind| analysis.decorations.get(id, kind);
        let (descriptor_type, binding) = (analysis.descriptor_type(variable)?, decorated(decoration::Binding)?);
        let (ty, (stages, condition)) =
            (self.structs.describe(analysis, analysis.held(variable).operand(0)), self.use_of(id));
        Some(Binding {
            name: self.names.of(id, None),
            set: decorated(decoration::DescriptorSet).unwrap_or(0),
            binding,
            descriptor_type,
            count: ty.array.iter().fold(1, |all, &length| all.saturating_mul(length)),
            ty,
            is_writable: analysis.is_writable(variable),
            input_attachment_index: decorated(decoration::InputAttachmentIndex),
            stages,
            condition,
        })
    }

    fn push_constants(&mut self, variable: Instruction<'a>) -> Option<PushConstants> {
        let id = Some(variable.operand(1)).filter(|_| variable.operand(2) == storage_class::PushConstant)?;
        let ty = self.structs.describe(self.analysis, self.analysis.held(variable).operand(0));
        let block = &self.structs.all[ty.structure?];
        let end = block.size.unwrap_or(0).saturating_add(3) & !3;
        let offset = block.members.iter().filter_map(|member| member.offset).min().unwrap_or(0).min(end) & !3;
        let (stages, condition) = self.use_of(id);
        let range = PushConstantRange { stages, offset, size: end - offset };
        Some(PushConstants { name: self.names.of(id, None), ty, range, condition })
    }

    fn spec_constants(&mut self) -> Vec<SpecConstant> {
        let mut all = Vec::new();
        for (result, id) in self.analysis.decorations.all(decoration::SpecId) {
            let constant = self.analysis.definition(result);
            let ty = self.structs.describe(self.analysis, constant.operand(0));
            let bits = self.analysis.integer(result).unwrap_or((constant.opcode == op::SpecConstantTrue).into());
            let condition = self.condition(self.guards.of_id(&self.input.needs, result));
            let (name, default) = (self.names.of(result, None), types::value(&ty, bits));
            all.push(SpecConstant { name, id, ty, default, condition });
        }
        // Of a constant that only conditions use, the module keeps the type only if it has 32 bits.
        for each in varispv_variants::SpecConstant::recorded_in(&self.input.module) {
            if all.iter().all(|known| known.id != each.id) {
                let (base, default) = match (each.kind, SpecValue::Integer(each.default.get() as i128)) {
                    (ConstantKind::Float, _) => (Base::Float, SpecValue::Float(each.default.get())),
                    (ConstantKind::Bool, whole) => (Base::Bool, whole),
                    (ConstantKind::Uint, whole) => (Base::Uint, whole),
                    (ConstantKind::Int | ConstantKind::Other, whole) => (Base::Int, whole),
                };
                let ty = Type::scalar(base, 32);
                all.push(SpecConstant { name: each.name, id: each.id, ty, default, condition: None });
            }
        }
        all.sort_by_key(|each| each.id);
        all
    }
}

fn enumerant(kind: OperandKind, value: Word) -> String {
    kind.enumerant(value).map_or_else(|| value.to_string(), |known| known.name().to_owned())
}
