//! Ray tracing and ray queries.

use spirv::{Op as Spirv, StorageClass};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::intrinsics::Special;
use varispv_hlsl_sema::types::{Decor, Scalar, Shape, Ty};
use varispv_hlsl_syntax::ast::BinaryOp;

use super::Lowerer;
use super::intrinsic::Call;
use super::state::{Place, Val};
use crate::code::{Args, Exit, Flags, Value};
use crate::module::{Variable, VariableId, Varying};

/// SPIR-V gives a transform as four columns of three.
pub(super) const TRANSFORM: Ty = Ty::new(Scalar::Float, Shape::Matrix(4, 3));

impl<'a> Lowerer<'_, 'a> {
    /// The variable through which data of a type pass between stages, and its location.
    fn ray_variable(&mut self, class: StorageClass, ty: Ty) -> (VariableId, u32) {
        let location = self.globals.ray_data.keys().filter(|key| key.0 == class as u32).count() as u32;
        if !self.globals.ray_data.contains_key(&(class as u32, ty)) {
            // Only NV's instructions name their data by location.
            let varying = (self.options.nv_rays && class != StorageClass::HitAttributeKHR)
                .then(|| Varying { location: Some(location), ..Varying::default() });
            let decor = Decor { origin: self.out.site.origin, ..Decor::default() };
            let id = self.add_variable(Variable { varying, ..Variable::new("", ty, class, decor) });
            self.globals.ray_data.insert((class as u32, ty), id);
        }
        let id = self.globals.ray_data[&(class as u32, ty)];
        (id, self.module[id].varying.as_ref().and_then(|varying| varying.location).unwrap_or(0))
    }

    pub(super) fn ray_data(&mut self, class: StorageClass, ty: Ty) -> Place {
        let (id, _) = self.ray_variable(class, ty);
        self.place_of(id)
    }

    pub(super) fn transform_as(&mut self, transform: Value, ty: Ty) -> Value {
        if ty == self.out.ty(transform) {
            transform
        } else {
            self.out.spirv(Spirv::Transpose, ty, &[transform], Flags::empty())
        }
    }

    /// The operands that the first `count` arguments stand for.
    fn ray_operands(&mut self, call: &Call<'a>, count: usize) -> Result<Args, Value> {
        let mut args = Args::new();
        for (position, reference) in call.references[..count].iter().enumerate() {
            match call.arguments[position].name {
                // An inline instruction may have made it of an address.
                "scene" if let Val::Value(scene) = self.read(reference) => args.push(scene),
                "this" | "scene" => {
                    let place = self.resource_at(call, position)?;
                    args.push(if call.arguments[position].name == "this" {
                        self.pointer(&place)
                    } else {
                        self.load_leaf(&place)
                    });
                }
                "ray" => {
                    let ray = self.read(reference);
                    let parts = self.all_parts(&ray, reference.ty);
                    args.extend(
                        parts
                            .iter()
                            .zip(0..)
                            .map(|(part, index)| self.value(part, self.part_type(reference.ty, index))),
                    );
                }
                _ => args.push(self.read_value(reference)),
            }
        }
        Ok(args)
    }

    pub(super) fn ray_query(&mut self, opcode: Spirv, committed: Option<bool>, call: &Call<'a>) -> Value {
        let mut args = match self.ray_operands(call, call.arguments.len()) {
            Ok(args) => args,
            Err(fault) => return fault,
        };
        args.extend(committed.map(|committed| self.out.uint(committed.into())));
        let flags =
            if call.ty == Ty::VOID || opcode == Spirv::RayQueryProceedKHR { Flags::WRITES } else { Flags::READS };
        let value = self.out.spirv(opcode, if call.ty.shape().is_grid() { TRANSFORM } else { call.ty }, &args, flags);
        match opcode {
            Spirv::RayQueryGetIntersectionCandidateAABBOpaqueKHR => {
                self.out.unary(varispv_hlsl_syntax::ast::UnaryOp::Not, value)
            }
            _ => self.transform_as(value, call.ty),
        }
    }

    pub(super) fn ray_operation(&mut self, special: Special, call: &Call<'a>) -> Val {
        let is_nv = self.options.nv_rays;
        let (opcodes, class) = match special {
            Special::TraceRay => ([Spirv::TraceRayKHR, Spirv::TraceNV], StorageClass::RayPayloadKHR),
            Special::CallShader => {
                ([Spirv::ExecuteCallableKHR, Spirv::ExecuteCallableNV], StorageClass::CallableDataKHR)
            }
            Special::ReportHit => ([Spirv::ReportIntersectionKHR; 2], StorageClass::HitAttributeKHR),
            Special::TraceRayInline => {
                if let (Ok(mut args), Some(query)) =
                    (self.ray_operands(call, call.arguments.len()), self.types().object(call.arguments[0].ty))
                {
                    args[2] = self.out.binary_with(BinaryOp::Or, args[2], query.count.into());
                    self.out.spirv(Spirv::RayQueryInitializeKHR, Ty::VOID, &args, Flags::WRITES);
                }
                return Val::Unset;
            }
            _ => {
                let opcodes = if special == Special::IgnoreHit {
                    [Spirv::IgnoreIntersectionKHR, Spirv::IgnoreIntersectionNV]
                } else {
                    [Spirv::TerminateRayKHR, Spirv::TerminateRayNV]
                };
                if is_nv {
                    self.out.spirv(opcodes[1], Ty::VOID, &[], Flags::WRITES);
                } else {
                    self.stop(Exit::Stop(opcodes[0], Args::new()));
                }
                return Val::Unset;
            }
        };
        let data = &call.references[call.references.len() - 1];
        let Ok(mut args) = self.ray_operands(call, call.arguments.len() - 1) else { return Val::Unset };
        let ((id, location), val) = (self.ray_variable(class, data.ty), self.read(data));
        let place = self.place_of(id);
        self.store(&place, &val);
        if special == Special::ReportHit {
            if self.body.payload.get_or_insert(place.clone()).base != place.base {
                self.error(codes::BAD_TYPE, "every hit that one shader reports must have attributes of the same type");
            }
            return self.out.spirv(opcodes[0], Ty::BOOL, &args, Flags::WRITES).into();
        }
        args.push(if is_nv { self.out.uint(location) } else { self.pointer(&place) });
        self.out.spirv(opcodes[usize::from(is_nv)], Ty::VOID, &args, Flags::WRITES);
        let val = self.load(&place);
        self.write(data, val);
        Val::Unset
    }
}
