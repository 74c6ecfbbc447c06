//! Types as they are written.

use varispv_diagnostics::{Diagnostic, Origin, codes, codes::hlsl};
use varispv_hlsl_syntax::ast::{self, Modifiers, TypeBase};

use super::Checker;
use super::lookup::Wanted;
use super::scope::{Binding, Entity, Typed};
use super::template::QUALIFIERS;
use crate::hir::{ExprKind, Referent};
use crate::limits;
use crate::types::{Scalar, Shape, Ty, Type};

const ORDER: Modifiers = Modifiers::ROW_MAJOR.union(Modifiers::COLUMN_MAJOR);
const PACKING: Modifiers = Modifiers::PACK_ROWS.union(Modifiers::PACK_COLUMNS);

impl<'a> Checker<'_, 'a> {
    /// A type whose values are about to be used.
    pub(super) fn type_name(&mut self, name: &'a ast::TypeName<'a>) -> Typed {
        let typed = self.mention(name);
        self.complete(typed.ty, name.origin);
        self.with_order(typed)
    }

    /// A type that is only named, so that a template's instance need not be built yet.
    pub(super) fn mention(&mut self, name: &'a ast::TypeName<'a>) -> Typed {
        let Typed { mut ty, modifiers: inherited } = match name.base {
            TypeBase::Named(path) => match self.resolve(&path, Wanted::Type) {
                Some(Binding { entity, origin: declared, .. }) => {
                    let typed = self.entity_type(entity, &path.last);
                    self.record(path.last.ident.origin, Referent::Declaration(typed.ty, declared));
                    typed
                }
                None => Ty::ERROR.into(),
            },
            TypeBase::Struct(structure) => self.structure(structure).into(),
            TypeBase::Enum(enumeration) => self.enumeration(enumeration).into(),
            TypeBase::Of { value, is_parenthesized } => {
                self.as_type(|this| this.unevaluated(|this| this.decltype(value, is_parenthesized)))
            }
            TypeBase::Auto => {
                self.fail(hlsl::BAD_TYPE, name.origin, "`auto` needs an initializer to take its type from").ty.into()
            }
        };
        if name.modifiers.contains(Modifiers::UNSIGNED) && ty != Ty::ERROR {
            ty = match ty.component() {
                Some(Scalar::Int) => ty.with(Scalar::Uint),
                Some(Scalar::Int16) => ty.with(Scalar::Uint16),
                Some(Scalar::Int64) => ty.with(Scalar::Uint64),
                Some(Scalar::Min16Int) => ty.with(Scalar::Min16Uint),
                Some(Scalar::NativeMin16Int) => ty.with(Scalar::NativeMin16Uint),
                Some(scalar) if scalar.is_integer() => ty,
                _ => self.fail(hlsl::BAD_TYPE, name.origin, format!("`{}` cannot be unsigned", self.type_text(ty))).ty,
            };
        }
        if name.modifiers.contains(ORDER) {
            self.error(hlsl::BAD_TYPE, name.origin, "a matrix cannot be both `row_major` and `column_major`");
        } else if name.modifiers.intersects(ORDER) && ty != Ty::ERROR && !self.is_matrix(ty) {
            self.error(hlsl::BAD_TYPE, name.origin, "only a matrix can be `row_major` or `column_major`");
        }
        // An order written here overrides a typedef's, which overrides the pragma in force here.
        let overridden = if name.modifiers.intersects(ORDER) { ORDER } else { Modifiers::empty() };
        let ignored = if inherited.intersects(PACKING) { PACKING } else { Modifiers::empty() };
        let mut written = name.modifiers - ignored - Modifiers::UNSIGNED;
        if inherited.contains(Modifiers::REFERENCE) {
            written -= QUALIFIERS;
            if !name.lengths.is_empty() {
                ty = self.fail(hlsl::BAD_TYPE, name.origin, "there can be no array of references").ty;
            }
        }
        let modifiers = (inherited - overridden) | written;
        Typed { ty: self.array_of(ty, name.lengths, name.origin), modifiers }
    }

    /// A name has the type that it was declared with. Any other place is a reference, as in C++.
    fn decltype(&mut self, written: &'a ast::Expr<'a>, is_parenthesized: bool) -> Typed {
        let value = self.settled_expr(written);
        let named = match written.kind {
            _ if is_parenthesized || value.ty == Ty::ERROR => None,
            ast::ExprKind::Path(path) => self.resolve(path, Wanted::Any),
            ast::ExprKind::Member(object, path) => {
                let object = self.expr(object);
                let owner = self.unwrapped(object).ty;
                let member =
                    if self.program.types.structure(owner).is_some() { self.struct_member(owner, path) } else { None };
                // After a dot, DXC takes a static member for a place and not for a name.
                match member.map(|found| found.entity) {
                    Some(Entity::Constant(_)) => {
                        return Typed { ty: value.ty, modifiers: Modifiers::REFERENCE | Modifiers::CONST };
                    }
                    Some(Entity::Global(_)) => None,
                    _ => member,
                }
            }
            _ => None,
        };
        let declared = match (named.map(|found| found.entity), value.kind) {
            (Some(Entity::Constant(_)), _) | (Some(Entity::Template(_)), ExprKind::Constant(_)) => Modifiers::CONST,
            (Some(_), ExprKind::Global(id)) => self.program.global(id).decor.modifiers,
            (Some(_), ExprKind::Local(id)) => self.body.locals[id.0 as usize].decor.modifiers,
            (Some(Entity::Field(owner, position)), _) if let Some(owner) = self.program.types.structure(owner) => {
                owner.fields[position as usize].decor.modifiers
            }
            (None, _) if value.is_place() && self.read_only(value).is_some() => Modifiers::REFERENCE | Modifiers::CONST,
            (None, _) if value.is_place() => Modifiers::REFERENCE,
            _ => Modifiers::empty(),
        };
        Typed { ty: value.ty, modifiers: declared & QUALIFIERS }
    }

    /// Whether a type is one of these names, which nothing has declared.
    pub(super) fn is_among(&mut self, name: &ast::TypeName<'a>, names: &[&str]) -> bool {
        let TypeBase::Named(path) = name.base else { return false };
        path.is_simple()
            && self.scopes[self.site.scope].is_namespace()
            && self.scopes.nearest(self.site.scope, path.last.ident.name, false).is_none()
            && names.contains(&self.text(path.last.ident))
            && self.look_up(path.last.ident, Wanted::Type).is_none()
    }

    fn is_matrix(&self, ty: Ty) -> bool {
        matches!(self.program.types.innermost(ty).shape(), Shape::Matrix(..))
    }

    /// Sets `ROW_MAJOR` where a pragma or a flag asks for it.
    pub(super) fn with_order(&self, mut typed: Typed) -> Typed {
        let by_default = self.language.row_major && !typed.modifiers.contains(Modifiers::PACK_COLUMNS);
        let packs_rows = by_default || typed.modifiers.contains(Modifiers::PACK_ROWS);
        if packs_rows && !typed.modifiers.intersects(ORDER) && self.is_matrix(typed.ty) {
            typed.modifiers |= Modifiers::ROW_MAJOR;
        }
        typed
    }

    pub(super) fn array_of(&mut self, mut ty: Ty, lengths: &[Option<&'a ast::Expr<'a>>], origin: Origin) -> Ty {
        for length in lengths.iter().rev() {
            if ty == Ty::VOID || matches!(self.program.types.get(ty), Type::Array(_, None)) {
                return self
                    .fail(hlsl::BAD_TYPE, origin, format!("there can be no array of `{}`", self.type_text(ty)))
                    .ty;
            }
            let length = match length.map(|length| self.as_type(|this| this.expr(length))) {
                None => None,
                Some(value) => match self.integer(value, "an array's length").map(u32::try_from) {
                    Some(Ok(length @ 1..=0x7fff_ffff)) => Some(length),
                    Some(_) => {
                        return self
                            .fail(hlsl::BAD_TYPE, value.origin, "an array's length must be from 1 to 2147483647")
                            .ty;
                    }
                    None => return Ty::ERROR,
                },
            };
            ty = self.program.types.intern(Type::Array(ty, length));
            ty = self.within_limits(ty, origin);
        }
        ty
    }

    pub(super) fn within_limits(&mut self, ty: Ty, origin: Origin) -> Ty {
        let facts = self.program.types.facts(ty);
        if facts.components <= limits::COMPONENTS
            && facts.depth <= limits::TYPE_DEPTH
            && facts.fields <= limits::NESTED_FIELDS
            && self.program.types.structure(ty).is_none_or(|each| each.fields.len() <= limits::FIELDS)
        {
            return ty;
        }
        let note = format!(
            "a type may have {} components on {} levels, and {} fields, or {} with the nested ones",
            limits::COMPONENTS,
            limits::TYPE_DEPTH,
            limits::FIELDS,
            limits::NESTED_FIELDS
        );
        self.fail_with(Diagnostic::error(codes::tool::LIMIT, origin, "this type is too large").note(note)).ty
    }

    /// `ty`, if a variable or a field can have it.
    pub(super) fn storable(&mut self, ty: Ty, origin: Origin) -> Ty {
        let inner = self.program.types.innermost(ty);
        match self.program.types.structure(inner) {
            Some(structure) if !structure.is_complete => {
                let error =
                    Diagnostic::error(hlsl::BAD_TYPE, origin, format!("`{}` is not defined yet", structure.name));
                self.fail_with(error.related(structure.origin, "declared here")).ty
            }
            _ if inner == Ty::VOID => self.fail(hlsl::BAD_TYPE, origin, "there are no values of type `void`").ty,
            _ => ty,
        }
    }
}
