//! Structs and enumerations.

use varispv_diagnostics::{Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::{self, Ident};
use varispv_hlsl_syntax::sym;

use super::Checker;
use super::dependence::Dependence;
use super::lookup::Wanted;
use super::scope::{Base, Binding, Entity, ScopeId, ScopeKind, Table};
use super::template::Unbuilt;
use crate::attributes::On;
use crate::hir::ExprKind;
use crate::types::{Decor, Facts, Field, Scalar, Shape, Struct, StructId, Ty, Type};
use crate::{Attr, arithmetic};

impl<'a> Checker<'_, 'a> {
    pub(super) fn new_struct(&mut self, name: &'a str, origin: Origin, parent: ScopeId) -> Ty {
        let types = &mut self.program.types;
        types.structs.push(Struct { name, origin, ..Struct::default() });
        let ty = types.intern(Type::Struct(StructId(types.structs.len() as u32 - 1)));
        self.scopes.open(ScopeKind::Members(ty), parent);
        ty
    }

    fn struct_mut(&mut self, ty: Ty) -> &mut Struct<'a> {
        let Type::Struct(id) = self.program.types.get(ty) else { unreachable!("only structs are given fields") };
        &mut self.program.types.structs[id.0 as usize]
    }

    /// Declares, defines or merely names a struct.
    pub(super) fn structure(&mut self, written: &'a ast::Struct<'a>) -> Ty {
        let Some(path) = written.name else {
            let ty = self.new_struct("anon", written.origin, self.site.scope);
            self.struct_mut(ty).is_unnamed = true;
            self.struct_body(ty, written);
            return ty;
        };
        let segment = path.last;
        let known = match written.members {
            _ if !path.is_simple() => match self.resolve(&path, Wanted::Type) {
                None => return Ty::ERROR,
                found => found,
            },
            None => self.look_up(segment.ident, Wanted::Type),
            Some(_) => self.scopes.own(self.site.scope, segment.ident.name, Table::Types),
        };
        let ty = match known {
            Some(Binding { entity, .. }) if written.members.is_none() => return self.entity_type(entity, &segment).ty,
            Some(Binding { entity: Entity::Type(old), .. })
                if self.program.types.structure(old.ty).is_some_and(|old| !old.is_complete)
                    && !matches!(self.templates.unbuilt.get(&old.ty), Some(Unbuilt::Member(_, scope)) if *scope == self.site.scope) =>
            {
                old.ty
            }
            Some(Binding { origin: first, .. }) if !path.is_simple() => {
                self.redefinition(segment.ident, first);
                return Ty::ERROR;
            }
            _ => {
                let ty = self.new_struct(self.text(segment.ident), written.origin, self.site.scope);
                self.define(segment.ident, Entity::Type(ty.into()));
                ty
            }
        };
        if written.members.is_none() {
            return ty;
        }
        let Some(home) = self.home(&path) else { return Ty::ERROR };
        let outer = self.scopes.outside(self.site.scope, home);
        if self.site.depth > 0 && self.scopes[home].owner().is_some() {
            self.templates.unbuilt.insert(ty, Unbuilt::Member(written, outer));
        } else {
            self.templates.unbuilt.remove(&ty);
            self.in_scope(outer, |this| this.struct_body(ty, written));
        }
        ty
    }

    /// Checks a struct's definition, which stands in the current scope.
    pub(super) fn struct_body(&mut self, ty: Ty, written: &'a ast::Struct<'a>) {
        let Some(members) = written.members else { return };
        let scope = self.scopes.of_type[&ty];
        self.scopes.attach(scope, self.site.scope);
        self.struct_mut(ty).origin = written.origin;
        self.attributes(written.attributes, On::TYPE);
        let (trial, earlier_methods) = (self.trial.clone(), self.methods.len());
        self.apart(super::Site { scope, ..self.site }, |this| {
            this.trial = trial;
            if let Some(path) = written.name {
                this.scopes.set(scope, path.last.ident.name, Entity::Type(ty.into()), written.origin);
            }
            for base in written.bases {
                let (base_ty, dependence) = this.measure(|this| this.type_name(base).ty);
                let base_ty = this.storable(base_ty, base.origin);
                if this.program.types.structure(base_ty).is_some() {
                    let inherited =
                        Base { scope: this.scopes.of_type[&base_ty], is_dependent: dependence != Dependence::None };
                    this.scopes[scope].bases.push(inherited);
                    let decor = Decor { origin: base.origin, ..Decor::default() };
                    let fields = &mut this.struct_mut(ty).fields;
                    fields.push(Field {
                        name: "",
                        ty: base_ty,
                        member: fields.len() as u32,
                        bits: None,
                        is_base: true,
                        decor,
                    });
                } else if base_ty != Ty::ERROR {
                    this.error(codes::BAD_TYPE, base.origin, "only a struct can be a base");
                }
            }
            this.declarations(members);
            let field = this.struct_mut(ty).fields.iter().find(|field| !field.is_base).copied();
            if let Some(field) = field.filter(|_| written.is_interface) {
                this.error(codes::BAD_DECLARATION, field.decor.origin, "an interface cannot have fields");
            }
        });
        self.finish_struct(ty);
        if self.scopes[self.site.scope].owner().is_none() {
            for method in self.methods.split_off(earlier_methods) {
                self.function_body(method);
            }
        }
    }

    pub(super) fn finish_struct(&mut self, ty: Ty) {
        let types = &self.program.types;
        let fields = types.structure(ty).into_iter().flat_map(|structure| &structure.fields);
        let facts = fields.map(|field| (types.facts(field.ty), field.decor.attributes, field.bits));
        let facts = facts.fold(Facts::default(), |all, (one, attributes, bits)| Facts {
            has_requests: all.has_requests
                || one.has_requests
                || attributes.has(Attr::Capability)
                || attributes.has(Attr::Extension),
            has_bit_fields: all.has_bit_fields || one.has_bit_fields || bits.is_some(),
            components: all.components.saturating_add(one.components),
            fields: all.fields + one.fields + 1,
            has_objects: all.has_objects || one.has_objects,
            has_data: all.has_data || one.has_data,
            depth: all.depth.max(one.depth + 1),
        });
        let structure = self.struct_mut(ty);
        (structure.facts, structure.is_complete) = (facts, true);
        let origin = structure.origin;
        if self.within_limits(ty, origin) == Ty::ERROR {
            let scope = self.scopes.of_type[&ty];
            self.scopes[scope].bases.clear();
            let structure = self.struct_mut(ty);
            structure.facts = Facts::default();
            structure.fields.iter_mut().for_each(|field| field.ty = Ty::ERROR);
        }
    }

    /// Adds a field that has a member of its own.
    pub(super) fn add_field(&mut self, owner: Ty, ident: Ident, ty: Ty, decor: Decor<'a>) {
        self.open_units.remove(&owner);
        let member = self.next_member(owner);
        self.push_field(owner, ident, Field { name: self.text(ident), ty, member, bits: None, is_base: false, decor });
    }

    pub(super) fn next_member(&mut self, owner: Ty) -> u32 {
        self.struct_mut(owner).fields.last().map_or(0, |last| last.member + 1)
    }

    pub(super) fn push_field(&mut self, owner: Ty, ident: Ident, field: Field<'a>) {
        let fields = &mut self.struct_mut(owner).fields;
        fields.push(field);
        let position = fields.len() as u32 - 1;
        self.define(ident, Entity::Field(owner, position));
    }

    /// `struct { ... };` in a struct: it takes room there, and its members are that struct's too.
    pub(super) fn add_anonymous_member(&mut self, owner: Ty, ty: Ty, origin: Origin) {
        let inner = self.scopes.of_type[&ty];
        let fields = self.struct_mut(ty).fields.clone();
        for field in fields.iter().filter(|field| !field.name.is_empty()) {
            let ident = Ident { name: self.names.intern(field.name), origin: field.decor.origin };
            self.define(ident, self.scopes.own(inner, ident.name, Table::Values).expect("a field is declared").entity);
        }
        self.scopes[self.site.scope].bases.push(Base { scope: inner, is_dependent: false });
        self.add_field(owner, Ident { name: sym::EMPTY, origin }, ty, Decor { origin, ..Decor::default() });
    }

    pub(super) fn enumeration(&mut self, written: &'a ast::Enum<'a>) -> Ty {
        let underlying = written.underlying.map_or(Scalar::Int, |name| match self.type_name(name).ty {
            ty if ty.shape() == Shape::Scalar
                && let Some(scalar) = ty.component().filter(|scalar| !scalar.is_float()) =>
            {
                scalar
            }
            Ty::ERROR => Scalar::Int,
            _ => {
                self.error(codes::BAD_TYPE, name.origin, "an enumeration's values must have an integer type");
                Scalar::Int
            }
        });
        let name = written.name.map_or("enum", |ident| self.text(ident));
        let kind = |id| Type::Enum { id, name, underlying, scoped: written.scoped };
        let ty = match written.name.and_then(|ident| self.own_type(self.site.scope, ident.name)) {
            Some(Entity::Type(old))
                if matches!(self.program.types.get(old.ty), found @ Type::Enum { id, .. } if found == kind(id))
                    && (written.values.is_none() || self.scopes[self.scopes.of_type[&old.ty]].is_empty()) =>
            {
                old.ty
            }
            _ => {
                let ty = self.program.types.intern(kind(self.scopes.of_type.len() as u32));
                self.scopes.open(ScopeKind::Members(ty), self.site.scope);
                if let Some(ident) = written.name {
                    self.define(ident, Entity::Type(ty.into()));
                }
                ty
            }
        };
        let scope = self.scopes.of_type[&ty];
        let (mut next, mut values) = (0, Vec::new());
        self.in_scope(scope, |this| {
            for (ident, value) in written.values.unwrap_or_default() {
                let given =
                    value.map(|value| this.expr(value)).and_then(|value| this.integer(value, "an enumerator's value"));
                let value = arithmetic::wrap(underlying, given.unwrap_or(next));
                next = value.wrapping_add(1);
                // Until the closing brace, an enumerator is a plain integer.
                this.define(*ident, Entity::Value(this.constant(Ty::scalar(underlying), value, ident.origin)));
                values.push((*ident, Entity::Value(this.constant(ty, value, ident.origin))));
            }
        });
        let has_negative = values.iter().any(|(_, entity)| match entity {
            Entity::Value(value) => matches!(value.kind, ExprKind::Constant(bits) if (bits as i64) < 0),
            _ => false,
        });
        if written.underlying.is_none() && !has_negative {
            self.unsigned_enumerations.insert(ty);
        }
        for (ident, entity) in values {
            self.scopes.set(scope, ident.name, entity, ident.origin);
            if !written.scoped {
                self.define(ident, entity);
            }
        }
        ty
    }
}
