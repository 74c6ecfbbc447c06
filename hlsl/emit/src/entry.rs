//! Entry points and their execution modes.

use spirv::{ExecutionMode, StorageClass};
use varispv_binary::{Word, op};
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};
use varispv_hlsl_ir::internal::{Invariant, broken};
use varispv_hlsl_ir::module::{Constant, Descriptor, EntryPoint, Variable, VariableId};
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::hir::{GlobalId, Storage};
use varispv_hlsl_sema::types::{Scalar, Ty};

use crate::types::literal;
use crate::{Emitter, with_string};

const DERIVATIVE_EXTENSIONS: [&str; 2] = ["SPV_KHR_compute_shader_derivatives", "SPV_NV_compute_shader_derivatives"];

impl Emitter<'_, '_> {
    pub(crate) fn entry_points(&mut self) {
        for (variable, index) in self.module.variables.iter().zip(0..) {
            self.at(Origin::NONE, "");
            self.named_format(variable);
            // An unused block's offsets are checked too.
            if let Some(rule) = self.layout_of(variable).rule {
                self.check_layout(rule, self.program.types.innermost(variable.ty));
            }
            if self.options.preserve_bindings && self.is_preservable(variable) {
                self.preserve(VariableId(index));
            }
        }
        for (global, index) in self
            .program
            .globals
            .iter()
            .zip(0..)
            .filter(|(global, _)| global.storage == Storage::SpecConstant && self.options.preserve_bindings)
        {
            self.at(global.decor.origin, "");
            self.spec_constant(GlobalId(index));
        }
        for entry in &self.module.entry_points {
            self.entry_point(entry);
        }
    }

    /// Writes a resource whether or not it is used. No entry point lists it for that, since Vulkan would count it as used.
    fn preserve(&mut self, id: VariableId) {
        let (types, variable) = (&self.program.types, &self.module[id]);
        if types.array(variable.ty).is_some_and(|(element, _)| types.array(element).is_some()) {
            let message = "this cannot be preserved, since Vulkan has no arrays of arrays of resources";
            self.report.push(Diagnostic::warning(codes::IGNORED_FEATURE, variable.decor.origin, message));
        } else {
            self.variable(id);
        }
    }

    /// Whether `-fspv-preserve-bindings` keeps a variable. As with DXC, the unused parts of a flattened one go.
    fn is_preservable(&self, variable: &Variable) -> bool {
        let is_subpass = variable.object.is_some_and(|object| object.class().dim == spirv::Dim::DimSubpassData);
        let fits = !is_subpass || self.module.entry_points.iter().any(|entry| entry.stage == Stage::Pixel);
        // A `vk::ext_type` may not be defined, or be no resource.
        let is_inline = matches!(self.program.types.get(variable.ty), varispv_hlsl_sema::types::Type::Numbered(_));
        fits && !is_inline
            && !matches!(
                variable.descriptor,
                None | Some(Descriptor::View(_) | Descriptor::Declared { is_flattened: true, .. })
            )
    }

    fn entry_point(&mut self, entry: &EntryPoint) {
        let (id, source) = (
            self.functions[entry.function as usize],
            self.program.function(self.module.functions[entry.function as usize].source),
        );
        self.at(source.decor.origin, "");
        // A library's several entry points keep their own names.
        let bases =
            self.module.entry_points.iter().filter(|each| {
                self.program.function(self.module.functions[each.function as usize].source).base.is_none()
            });
        let name = self
            .options
            .entry_name
            .as_deref()
            .filter(|_| source.base.is_none() && bases.count() == 1)
            .unwrap_or(source.name);
        let mut words = with_string(&[entry.model as Word, id], name);
        // The next stage may read an output that this one never writes.
        for &variable in &entry.interface {
            let is_input = self.module[variable].is(StorageClass::Input);
            // DXC keeps a whole input vertex once the array is indexed by a variable, and no pipeline minds one more.
            let is_of_vertex = self.module[variable]
                .varying
                .as_ref()
                .is_some_and(|varying| varying.is_arrayed && varying.built_in.is_none());
            if self.module[variable].is(StorageClass::Output)
                || (is_of_vertex && entry.stage != Stage::Pixel)
                || (self.options.preserve_interface && (is_input || self.minor_version() >= 4))
            {
                words.push(self.variable(variable));
            }
        }

        self.builder.push(op::EntryPoint, &words);
        for mode in &entry.modes {
            self.at(mode.origin, "");
            if mode.mode == ExecutionMode::LocalSizeId as Word && self.minor_version() < 6 {
                self.specialized_size(id, &mode.operands);
                continue;
            }
            let mut words = vec![id, mode.mode];
            for operand in &mode.operands {
                match operand {
                    Constant::Scalar(ty, value) if !mode.by_id => {
                        words.extend(literal(ty.component().invariant("the operand is a number"), *value))
                    }
                    _ => words.push(self.constant(operand)),
                }
            }
            self.builder.push(if mode.by_id { op::ExecutionModeId } else { op::ExecutionMode }, &words);
        }
        self.derivative_group(entry, id);
        if let Some(origin) = entry.repacking.filter(|_| self.options.maximal_reconvergence) {
            let message = "-fspv-enable-maximal-reconvergence is ignored for this entry point";
            let warning = Diagnostic::warning(codes::IGNORED_FEATURE, origin, message);
            self.report.push(warning.label("Vulkan does not allow it together with this"));
        } else if self.options.maximal_reconvergence {
            self.at(source.decor.origin, "-fspv-enable-maximal-reconvergence");
            self.builder.push(op::ExecutionMode, &[id, ExecutionMode::MaximallyReconvergesKHR as Word]);
        }
        if self.options.strict_math {
            self.at(source.decor.origin, "-Gis");
            self.builder.push(op::ExecutionMode, &[id, ExecutionMode::SignedZeroInfNanPreserve as Word, 32]);
        }
        if let Some(keeps) = self.options.keep_denormals {
            self.at(source.decor.origin, "-denorm");
            self.builder.push(
                op::ExecutionMode,
                &[id, if keeps { ExecutionMode::DenormPreserve } else { ExecutionMode::DenormFlushToZero } as Word, 32],
            );
        }
    }

    /// Vulkan takes `LocalSizeId` only from 1.3 on. Before, a constant overrides the size of every entry point.
    fn specialized_size(&mut self, entry: Word, sizes: &[Constant]) {
        if self.module.entry_points.len() > 1 {
            let error = Diagnostic::error(
                codes::ENTRY_POINT,
                self.origin,
                "with several entry points, a specialized group size needs Vulkan 1.3",
            );
            return self.report.push(error.help("pass -fspv-target-env=vulkan1.3"));
        }
        let (uint, uint3, zero) = (self.ty(Ty::UINT), self.ty(Ty::vector(Scalar::Uint, 3)), self.uint(0));
        let (mut ids, mut defaults) = (Vec::new(), vec![entry, ExecutionMode::LocalSize as Word]);
        for size in sizes {
            let id = self.constant(size);
            let (id, default) = match *size {
                Constant::Spec(global) => {
                    (self.temporary(op::SpecConstantOp, uint, &[op::IAdd.into(), id, zero]), self.spec_default(global))
                }
                Constant::Scalar(_, value) => (id, value),
                _ => broken("a group's size is a scalar"),
            };
            ids.push(id);
            // The constant overrides this, which only has to be valid.
            defaults.push((default as Word).max(1));
        }
        let size = self.temporary(op::SpecConstantComposite, uint3, &ids);
        self.decorate(size, varispv_binary::decoration::BuiltIn, &[varispv_binary::built_in::WorkgroupSize]);
        self.builder.push(op::ExecutionMode, &defaults);
    }

    /// Says which of a workgroup's threads form quads, where that matters.
    fn derivative_group(&mut self, entry: &EntryPoint, id: Word) {
        let modes = [ExecutionMode::DerivativeGroupQuadsKHR, ExecutionMode::DerivativeGroupLinearKHR];
        if !matches!(entry.stage, Stage::Compute | Stage::Mesh | Stage::Amplification)
            || modes.iter().any(|mode| entry.has_mode(*mode))
        {
            return;
        }
        let mode = match entry.threads {
            Some([x, 1, 1]) if x % 4 == 0 => Some(modes[1]),
            Some([x, y, _]) if x % 2 == 0 && y % 2 == 0 => Some(modes[0]),
            Some(_) => None,
            None => Some(modes[0]),
        };
        // Quad operations work on the same quads where they can. Without the mode a quad is four threads in a row.
        let can_promise = DERIVATIVE_EXTENSIONS.iter().any(|name| self.builder.features().permits_extension(name));
        let quads = entry.quad_operation.filter(|_| mode.is_some() && entry.threads.is_some() && can_promise);
        let Some(origin) = entry.derivative.or(quads) else { return };
        self.at(origin, "derivatives in a workgroup");
        match mode {
            Some(mode) => self.builder.push(op::ExecutionMode, &[id, mode as Word]),
            None => {
                let error = Diagnostic::error(
                    codes::ENTRY_POINT,
                    origin,
                    "this needs derivatives, and the group's threads do not form quads",
                );
                let size = entry
                    .modes
                    .iter()
                    .find(|mode| mode.mode == ExecutionMode::LocalSize as Word)
                    .map_or(Origin::NONE, |mode| mode.origin);
                self.report.push(error.related(size, "X and Y must be even, or X a multiple of 4 with Y and Z 1"));
            }
        }
    }
}
