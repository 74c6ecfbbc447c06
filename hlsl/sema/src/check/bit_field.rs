//! Bit-fields.
//!
//! Neighbours share a unit of storage while they fit in it. `dxc -spirv` shares a unit only among fields of one type,
//! Direct3D among fields of one size, and `sizeof` follows Direct3D in both. Where the two differ, the author is warned.

use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::{self, Ident};
use varispv_hlsl_syntax::sym;

use super::Checker;
use crate::types::{BitField, Decor, Field, Scalar, Shape, Ty};

/// The unit that a struct's last field lies in, if that is a bit-field.
#[derive(Clone, Copy)]
pub(super) struct OpenUnit {
    /// The last field's type, and its integer type.
    ty: Ty,
    scalar: Scalar,
    /// The bits that are taken.
    taken: u8,
    taken_in_direct3d: u8,
}

impl<'a> Checker<'_, 'a> {
    /// A bit-field's integer type and its width. A failure has been reported.
    fn bit_width(&mut self, ident: Ident, ty: Ty, written: &'a ast::Expr<'a>) -> Option<(Scalar, u8)> {
        let value = self.expr(written);
        let width = self.integer(value, "a bit-field's width")?;
        let fault = match self.program.types.arithmetic(ty).numeric() {
            _ if self.language.version < 2021 => "bit-fields need -HV 2021".to_owned(),
            _ if width == 0 && ident.name != sym::EMPTY => "a named bit-field cannot have a width of 0".to_owned(),
            Some((Scalar::Bool, _)) => "a bit-field of `bool` is not supported; use `uint`".to_owned(),
            Some((scalar, Shape::Scalar)) if scalar.is_integer() && width <= scalar.bits().into() => {
                return Some((scalar.stored(), width as u8));
            }
            Some((scalar, Shape::Scalar)) if scalar.is_integer() => {
                format!("a bit-field of this type has at most {} bits", scalar.bits())
            }
            _ => "a bit-field must have an integer or enumeration type".to_owned(),
        };
        self.error(codes::BAD_DECLARATION, written.origin, fault);
        None
    }

    pub(super) fn add_bit_field(
        &mut self,
        owner: Ty,
        ident: Ident,
        ty: Ty,
        width: &'a ast::Expr<'a>,
        decor: Decor<'a>,
    ) {
        let Some((scalar, width)) = self.bit_width(ident, ty, width) else {
            return self.add_field(owner, ident, ty, decor);
        };
        let open = self.open_units.remove(&owner);
        if width == 0 {
            if open.is_some_and(|open| open.taken < open.scalar.bits()) {
                self.warn_of_packing(
                    ident,
                    "a width of 0 starts a new unit here, as in Direct3D; `dxc -spirv` may not",
                );
            }
            return;
        }
        let fits = |taken: &u8| taken + width <= scalar.bits();
        let first = open.filter(|open| open.scalar == scalar).map(|open| open.taken).filter(fits);
        let in_direct3d =
            open.filter(|open| open.scalar.bits() == scalar.bits()).map(|open| open.taken_in_direct3d).filter(fits);
        // To `dxc -spirv` every enumeration is an `int`.
        let in_dxc = |ty: Ty| ty.component().map_or(Scalar::Int, Scalar::stored);
        let first_in_dxc = open.filter(|open| in_dxc(open.ty) == in_dxc(ty)).map(|open| open.taken).filter(fits);
        if first != first_in_dxc {
            self.warn_of_packing(
                ident,
                "`dxc -spirv` packs this field otherwise, since it takes an enumeration for an `int`",
            );
        } else if first.is_none() && in_direct3d.is_some() {
            self.warn_of_packing(
                ident,
                "this field starts a new unit, as with `dxc -spirv`; in Direct3D and for `sizeof` it does not",
            );
        }
        let member = self.next_member(owner) - u32::from(first.is_some());
        let is_signed = scalar.is_signed() && !self.unsigned_enumerations.contains(&ty);
        let bits = BitField { first: first.unwrap_or(0), width, is_signed, adds_to_size: in_direct3d.is_none() };
        let unit =
            OpenUnit { ty, scalar, taken: bits.first + width, taken_in_direct3d: in_direct3d.unwrap_or(0) + width };
        self.open_units.insert(owner, unit);
        self.push_field(
            owner,
            ident,
            Field { name: self.text(ident), ty, member, bits: Some(bits), is_base: false, decor },
        );
    }

    fn warn_of_packing(&mut self, ident: Ident, message: &str) {
        let warning = Diagnostic::warning(codes::BIT_FIELD_PACKING, ident.origin, message);
        self.push(warning.help("give neighbouring bit-fields one integer type, and pad with a width that is not 0"));
    }

    /// Whether the component at `offset` in a type is a bit-field without a name.
    pub(super) fn is_padding(&self, ty: Ty, mut offset: u64) -> bool {
        let types = &self.program.types;
        if let Some((element, _)) = types.array(ty) {
            return self.is_padding(element, offset % types.facts(element).components.max(1));
        }
        for field in types.structure(ty).into_iter().flat_map(|structure| &structure.fields) {
            match offset.checked_sub(types.facts(field.ty).components) {
                Some(rest) => offset = rest,
                None => return (field.name.is_empty() && field.bits.is_some()) || self.is_padding(field.ty, offset),
            }
        }
        false
    }
}
