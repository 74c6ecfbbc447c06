//! Vulkan's rules on what a mesh shader does, checked on the code that is left after the passes.

use spirv::{BuiltIn, ExecutionMode, ExecutionModel, StorageClass};
use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};

use crate::code::{Code, Inst, Op, Root};
use crate::module::{Constant, EntryPoint, Module, Variable};

const INDICES: [BuiltIn; 3] =
    [BuiltIn::PrimitivePointIndicesEXT, BuiltIn::PrimitiveLineIndicesEXT, BuiltIn::PrimitiveTriangleIndicesEXT];

fn sets_counts(inst: &Inst) -> bool {
    inst.op == Op::Spirv { opcode: spirv::Op::SetMeshOutputsEXT as u16, literals: 0 }
}

fn variable_of<'m, 'a>(module: &'m Module<'a>, pointer: &Inst) -> Option<&'m Variable<'a>> {
    if let Op::Access(Root::Variable(id)) = pointer.op { Some(&module[id]) } else { None }
}

fn built_in_of(module: &Module, pointer: &Inst) -> Option<BuiltIn> {
    variable_of(module, pointer)?.varying.as_ref()?.built_in
}

/// Checks one of the functions that an entry point reaches.
pub(in crate::lower) fn check_mesh(module: &Module, entry: &EntryPoint, function: u32, found: &mut Vec<Diagnostic>) {
    if entry.model == ExecutionModel::MeshEXT {
        let code = &module.functions[function as usize].code;
        check_counts(code, entry, found);
        check_view_independence(module, code, found);
        if function == entry.function {
            check_order(module, code, found);
        }
    }
}

fn check_counts(code: &Code, entry: &EntryPoint, found: &mut Vec<Diagnostic>) {
    let arrays = [(ExecutionMode::OutputVertices, "vertices"), (ExecutionMode::OutputPrimitivesEXT, "primitives")];
    for inst in code.live().filter(|inst| sets_counts(inst)) {
        for (count, (kind, what)) in inst.args.iter().zip(arrays) {
            if let Some(count) = code.scalar(*count)
                && let Some(mode) = entry.modes.iter().find(|mode| mode.mode == kind as u32)
                && let [Constant::Scalar(_, length)] = mode.operands[..]
                && count > length
            {
                let error = Diagnostic::error(
                    codes::OUT_OF_RANGE,
                    inst.site.origin,
                    format!("{count} {what} are more than the shader has room for"),
                );
                found.push(error.related(mode.origin, format!("this holds {length}")));
            }
        }
    }
}

/// No output may be written before the counts are set.
fn check_order(module: &Module, code: &Code, found: &mut Vec<Diagnostic>) {
    let writes_output = |inst: &&Inst| {
        inst.op == Op::Store
            && variable_of(module, &code[inst.args[0]]).is_some_and(|each| each.is(StorageClass::Output))
    };
    // A function that is called may set them.
    if let Some(store) =
        code.live().take_while(|inst| !sets_counts(inst) && !matches!(inst.op, Op::Call(_))).find(writes_output)
    {
        let message = "an output is written before `SetMeshOutputCounts` is called";
        found.push(Diagnostic::warning(codes::UNDEFINED_IN_VULKAN, store.site.origin, message));
    }
}

/// The counts, the indices and the places in arrays must be the same for every view.
fn check_view_independence(module: &Module, code: &Code, found: &mut Vec<Diagnostic>) {
    let mut depends = vec![false; code.insts.len()];
    for value in code.order.iter().flat_map(|block| &code[*block].code) {
        let inst = &code[*value];
        let has_operand = inst.args.iter().any(|arg| depends[arg.0 as usize]);
        depends[value.0 as usize] = has_operand || built_in_of(module, inst) == Some(BuiltIn::ViewIndex);
        let is_private =
            |variable: &Variable| variable.is(StorageClass::Workgroup) || variable.is(StorageClass::Private);
        let what = match inst.op {
            _ if !has_operand => continue,
            _ if sets_counts(inst) => "the counts of a mesh",
            Op::Store if built_in_of(module, &code[inst.args[0]]).is_some_and(|each| INDICES.contains(&each)) => {
                "the indices of a mesh"
            }
            Op::Access(_) if variable_of(module, inst).is_some_and(is_private) => {
                "an index into a static or `groupshared` array"
            }
            _ => continue,
        };
        let message = format!("in Vulkan, {what} must not depend on SV_ViewID");
        found.push(Diagnostic::warning(codes::UNDEFINED_IN_VULKAN, inst.site.origin, message));
    }
}
