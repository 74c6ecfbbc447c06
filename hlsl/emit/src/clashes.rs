//! Warns of two resources on one binding that no descriptor can serve together, as `t0` and `b0` are without shifts.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use spirv::{Dim, StorageClass};
use varispv_binary::Word;
use varispv_diagnostics::{Diagnostic, Report, codes::hlsl as codes};
use varispv_hlsl_ir::code::{Op, Root};
use varispv_hlsl_ir::module::{Callee, Descriptor, Module, Packing, Variable};
use varispv_hlsl_sema::hir::Program;
use varispv_hlsl_sema::objects::{ObjectKind, Traits};

/// Vulkan's types of descriptors. A combined image sampler can serve a texture and a sampler, so those are one here.
#[derive(Clone, Copy, PartialEq)]
enum DescriptorType {
    SampledImage,
    StorageImage,
    UniformTexels,
    StorageTexels,
    UniformBuffer,
    StorageBuffer,
    InputAttachment,
    AccelerationStructure,
}

/// None for what may be meant to share a binding, as the views of a heap and tables of unknown length are.
fn descriptor_type(program: &Program, variable: &Variable) -> Option<DescriptorType> {
    if matches!(variable.descriptor?, Descriptor::Heap(_))
        || matches!(program.types.array(variable.ty), Some((_, None)))
    {
        return None;
    }
    if let Some(contents) = variable.contents {
        let is_uniform = contents.packing == Packing::Uniform && variable.is(StorageClass::Uniform);
        return Some(if is_uniform { DescriptorType::UniformBuffer } else { DescriptorType::StorageBuffer });
    }
    let class = variable.object?.class();
    Some(match (class.kind, class.dim, class.has(Traits::WRITABLE)) {
        (ObjectKind::AccelerationStructure, ..) => DescriptorType::AccelerationStructure,
        (ObjectKind::Image, Dim::DimSubpassData, _) => DescriptorType::InputAttachment,
        (ObjectKind::Image, Dim::DimBuffer, false) => DescriptorType::UniformTexels,
        (ObjectKind::Image, Dim::DimBuffer, true) => DescriptorType::StorageTexels,
        (ObjectKind::Image, _, true) => DescriptorType::StorageImage,
        _ => DescriptorType::SampledImage,
    })
}

/// The variables that an entry point uses if each choice takes the function at one position, or else its last.
fn used_by(module: &Module, entry: u32, arm: usize) -> FxHashSet<usize> {
    let (mut used, mut seen, mut left) = (FxHashSet::default(), FxHashSet::default(), vec![entry]);
    while let Some(function) = left.pop() {
        for inst in module.functions[function as usize].code.live() {
            let callee = match inst.op {
                Op::Access(Root::Variable(id)) => {
                    used.insert(id.0 as usize);
                    used.extend(module[id].elements.iter().map(|element| element.0 as usize));
                    continue;
                }
                Op::Call(Callee::Function(callee)) => callee,
                Op::Call(Callee::Choice(choice)) => {
                    let functions = &module.choices[choice as usize].functions;
                    functions[arm.min(functions.len() - 1)]
                }
                _ => continue,
            };
            if seen.insert(callee) {
                left.push(callee);
            }
        }
    }
    used
}

/// `placements` has the set and then the binding of each descriptor.
pub(crate) fn check(program: &Program, module: &Module, placements: &[Vec<(Word, Word)>], report: &mut Report) {
    /// Of a function's variants, those that are tried.
    const ARMS: usize = 16;
    let mut bindings = BTreeMap::<_, Vec<_>>::new();
    for (index, variable) in module.variables.iter().enumerate() {
        if let (Some(ty), [(_, set), (_, number)]) = (descriptor_type(program, variable), &placements[index][..]) {
            bindings.entry((*set, *number)).or_default().push((index, ty));
        }
    }
    bindings.retain(|_, sharers| sharers.iter().any(|(_, ty)| *ty != sharers[0].1));
    if bindings.is_empty() {
        return;
    }
    let arms = module.choices.iter().map(|choice| choice.functions.len()).max().unwrap_or(1).min(ARMS);
    for (entry, arm) in module.entry_points.iter().flat_map(|entry| (0..arms).map(move |arm| (entry, arm))) {
        let used = used_by(module, entry.function, arm);
        for (&(set, number), sharers) in &bindings {
            let mut sharers = sharers.iter().filter(|(index, _)| used.contains(index));
            let Some(&(first, first_type)) = sharers.next() else { continue };
            for &(second, _) in sharers.filter(|(_, ty)| *ty != first_type) {
                report.push(clash(&module.variables[first], &module.variables[second], set, number));
            }
        }
    }
}

fn clash(first: &Variable, second: &Variable, set: u32, number: u32) -> Diagnostic {
    let message = format!(
        "`{}` and `{}` are both used, and no descriptor at set {set}, binding {number} can serve both",
        first.name, second.name
    );
    let warning = Diagnostic::warning(codes::SHARED_BINDING, second.decor.origin, message)
        .related(first.decor.origin, "this has the same binding");
    match [first, second].map(|each| each.decor.register.and_then(|register| register.slot)) {
        [Some((one, _)), Some((other, _))] if one != other => warning
            .note("Vulkan has one range of bindings for `b`, `t`, `s` and `u` registers")
            .help(format!("move a kind of register, as with -fvk-{other}-shift 100 all, or use `[[vk::binding(N)]]`")),
        _ => warning.help("give one of them another binding"),
    }
}
