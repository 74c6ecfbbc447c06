//! Copies a large value from one buffer to another in one instruction, where otherwise each scalar would take four.

use varispv_hlsl_sema::hir::{Expr, ExprKind};
use varispv_hlsl_sema::types::{Ty, Types};

use super::Lowerer;
use super::reference::{Ref, Referent};
use super::symbolic::{Place, Step};
use crate::code::Flags;
use crate::module::Packing;

/// A value with fewer scalars is copied in parts, which later reads of it can share.
const LEAST_COMPONENTS: u64 = 64;

/// Whether `OpCopyMemory` takes a type. Devices that only store 8 or 16 bits do not copy them.
fn is_copied_whole(types: &Types, ty: Ty) -> bool {
    let inner = types.innermost(ty);
    match types.structure(inner) {
        Some(structure) => structure.members().all(|member| is_copied_whole(types, member.ty)),
        None => types.arithmetic(inner).component().is_some_and(|scalar| scalar.bits() >= 32),
    }
}

fn may_write(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Assign(..) | ExprKind::Update(..) | ExprKind::Call(..) | ExprKind::Intrinsic(..))
        || expr.any_operand(may_write)
}

impl<'a> Lowerer<'_, 'a> {
    /// Lowers the statement `target = value` if it assigns one large place to another, and says whether it did.
    pub(super) fn copy_large_value(&mut self, target: &'a Expr<'a>, value: &'a Expr<'a>) -> bool {
        let (types, ty) = (self.types(), target.ty);
        // The order of an array of matrices is that of the member which holds it, and may differ between the two.
        let is_candidate = ty.numeric().is_none()
            && value.ty == ty
            && types.facts(ty).components >= LEAST_COMPONENTS
            && !types.innermost(ty).shape().is_grid()
            && value.is_place()
            && !may_write(target)
            && !self.options.vulkan_memory_model
            && is_copied_whole(types, ty);
        if !is_candidate {
            return false;
        }
        let (from, to) = (self.reference(value), self.reference(target));
        match (self.in_buffer(&from), self.in_buffer(&to)) {
            (Some((from, packing)), Some((to, same))) if packing == same && !self.is_read_only(to) => {
                let pointers = [self.pointer(to), self.pointer(from)];
                self.out.spirv(spirv::Op::CopyMemory, Ty::VOID, &pointers, Flags::READS | Flags::WRITES);
            }
            _ => {
                let symbolic = self.read(&from);
                self.assign(target, to, symbolic);
            }
        }
        true
    }

    /// A place inside a buffer's block, with the buffer's layout.
    fn in_buffer<'r>(&self, reference: &'r Ref) -> Option<(&'r Place, Packing)> {
        let Referent::Memory(place) = &reference.to else { return None };
        let contents = self.variable_of(place)?.contents?;
        place.path.iter().any(|step| matches!(step, Step::Member(_))).then_some((place, contents.packing))
    }
}
