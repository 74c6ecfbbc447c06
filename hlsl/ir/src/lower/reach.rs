//! Follows the calls from the entry points and exports, once dead code is gone.

use spirv::StorageClass;
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};

use super::{Lowerer, interface};
use crate::code::{Flags, Op, Root};
use crate::internal::Invariant;
use crate::module::{Callee, Mode, VariableId};

const QUAD_OPERATIONS: [spirv::Op; 4] = [
    spirv::Op::GroupNonUniformQuadSwap,
    spirv::Op::GroupNonUniformQuadBroadcast,
    spirv::Op::GroupNonUniformQuadAllKHR,
    spirv::Op::GroupNonUniformQuadAnyKHR,
];

/// After these a driver may regroup the invocations.
const REPACKING: [spirv::Op; 3] =
    [spirv::Op::TraceRayKHR, spirv::Op::ExecuteCallableKHR, spirv::Op::ReportIntersectionKHR];

impl Lowerer<'_, '_> {
    /// Marks what the entry points and exports reach, refuses recursion, and gives entry points what their callees need.
    pub(super) fn follow_calls(&mut self) {
        let exports =
            (0..self.module.functions.len() as u32).filter(|index| self.module.functions[*index as usize].is_used);
        let roots: Vec<(u32, Option<usize>)> = self
            .module
            .entry_points
            .iter()
            .map(|entry| entry.function)
            .zip((0..).map(Some))
            .chain(exports.map(|index| (index, None)))
            .collect();
        for (root, entry) in roots {
            // Each function is visited twice: on the way in, and with `None` on the way out.
            let (mut is_open, mut work) = (rustc_hash::FxHashMap::default(), vec![(root, Some(Origin::NONE))]);
            let mut payload = None;
            while let Some((index, call)) = work.pop() {
                match (call, is_open.get(&index)) {
                    (None, _) => _ = is_open.insert(index, false),
                    (Some(call), Some(true)) => {
                        let name = self.program.function(self.module.functions[index as usize].source).name;
                        self.errors.push(Diagnostic::error(
                            codes::RECURSION,
                            call,
                            format!("`{name}` calls itself, and shaders cannot recurse"),
                        ));
                    }
                    (Some(_), Some(false)) => {}
                    (Some(_), None) => {
                        is_open.insert(index, true);
                        work.push((index, None));
                        self.visit(index, entry, &mut work);
                        self.check_one_payload(index, &mut payload);
                    }
                }
            }
        }
    }

    /// An entry point can have one task payload, or one kind of hit attributes. `first` is the first that it uses.
    fn check_one_payload(&mut self, function: u32, first: &mut Option<(VariableId, Origin)>) {
        for inst in self.module.functions[function as usize].code.live() {
            if let Op::Access(Root::Variable(id)) = inst.op
                && (self.module[id].is(StorageClass::TaskPayloadWorkgroupEXT)
                    || self.module[id].is(StorageClass::HitAttributeKHR))
                && let (other, origin) = *first.get_or_insert((id, inst.site.origin))
                && other != id
            {
                let error = Diagnostic::error(
                    codes::BAD_TYPE,
                    inst.site.origin,
                    "all that one shader sends this way must have the same type",
                );
                self.errors.push(error.related(origin, "this has another"));
            }
        }
    }

    fn visit(&mut self, index: u32, entry: Option<usize>, work: &mut Vec<(u32, Option<Origin>)>) {
        if let Some(entry) = entry {
            let mut found = Vec::new();
            interface::check_mesh(&self.module, &self.module.entry_points[entry], index, &mut found);
            for diagnostic in found {
                self.errors.push(diagnostic);
            }
        }
        let module = &mut self.module;
        module.functions[index as usize].is_used = true;
        let code = &module.functions[index as usize].code;
        for inst in code.live() {
            let origin = inst.site.origin;
            match (inst.op, entry.map(|entry| &mut module.entry_points[entry])) {
                (Op::Call(Callee::Function(callee)), _) => work.push((callee, Some(origin))),
                (Op::Call(Callee::Choice(choice)), _) => {
                    let choice = &mut module.choices[choice as usize];
                    choice.is_used = true;
                    work.extend(choice.functions.iter().map(|callee| (*callee, Some(origin))));
                }
                (Op::Mode(by_id), Some(entry)) => {
                    let operands = inst.args[1..].iter().filter_map(|arg| code.export(*arg)).collect();
                    entry.modes.push(Mode {
                        mode: code.scalar(inst.args[0]).invariant("a mode is a constant") as u32,
                        operands,
                        by_id,
                        origin,
                    });
                }
                (Op::Spirv { opcode, .. }, Some(entry))
                    if QUAD_OPERATIONS.iter().any(|each| *each as u16 == opcode) =>
                {
                    _ = entry.quad_operation.get_or_insert(origin)
                }
                (Op::Spirv { opcode, .. }, Some(entry)) if REPACKING.iter().any(|each| *each as u16 == opcode) => {
                    _ = entry.repacking.get_or_insert(origin)
                }
                (_, Some(entry)) if inst.flags.contains(Flags::DERIVATIVE) => {
                    _ = entry.derivative.get_or_insert(origin)
                }
                _ => {}
            }
        }
    }
}
