//! Variables, fields, typedefs and buffer blocks.

use spirv::{Dim, StorageClass};
use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::{self, Ident, Modifiers, TypeBase};

use super::dependence::Dependence;
use super::lookup::{Qualifier, Wanted};
use super::scope::{Binding, Entity, ScopeId, Table, Typed};
use super::{Checker, Value};
use crate::attributes::On;
use crate::hir::{Buffer, ExprKind, Global, GlobalId, Local, LocalId, Stmt, StmtKind, Storage};
use crate::objects::{Object, ObjectKind, Traits};
use crate::types::{Decor, Shape, Ty, Type};
use crate::{Attr, Attributes};

/// A variable before it is given a home.
struct Variable<'a> {
    ident: Ident,
    ty: Ty,
    written: Option<&'a ast::Expr<'a>>,
    /// The initializer, if `auto` made it necessary to check it first.
    early: Option<Value<'a>>,
    decor: Decor<'a>,
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn decor(
        &self,
        declarator: &ast::Declarator<'a>,
        modifiers: Modifiers,
        attributes: Attributes<'a>,
    ) -> Decor<'a> {
        let origin = declarator.path.last.ident.origin;
        let Some(annotations) = declarator.annotations else {
            return Decor { modifiers, attributes, origin, ..Decor::default() };
        };
        let constant_register = annotations.register.and_then(|register| register.slot).filter(|slot| slot.0 == 'c');
        Decor {
            modifiers,
            attributes,
            semantic: annotations.semantic.map(|ident| &*self.arena.alloc((self.text(ident), ident.origin))),
            register: annotations.register.as_ref().filter(|_| constant_register.is_none()),
            offset: annotations
                .pack_offset
                .or(constant_register.filter(|_| self.block.is_none()).map(|slot| slot.1.saturating_mul(16))),
            origin,
        }
    }

    /// Checks a declaration in any scope; a function's adds to `statements`.
    pub(super) fn variables(&mut self, written: &'a ast::Variables<'a>, statements: &mut Vec<Stmt<'a>>) {
        if written.ty.modifiers.contains(Modifiers::TYPEDEF) {
            return self.typedefs(written);
        }
        let is_auto =
            matches!(written.ty.base, TypeBase::Auto) && written.declarators.iter().all(|each| each.value.is_some());
        let is_static_member =
            self.scopes[self.site.scope].owner().is_some() && written.ty.modifiers.contains(Modifiers::STATIC);
        let (base, dependence) = self.measure(|this| match is_auto {
            true => Typed { ty: Ty::ERROR, modifiers: written.ty.modifiers },
            false => {
                let named = this.mention(&written.ty);
                this.with_order(named)
            }
        });
        let owner = self.scopes[self.site.scope].owner().filter(|_| !base.modifiers.contains(Modifiers::STATIC));
        let on = match owner {
            _ if written.declarators.is_empty() => On::TYPE,
            Some(_) => On::FIELD,
            None if self.body.function.is_some() => On::LOCAL,
            None => On::GLOBAL,
        };
        let attributes = self.attributes(written.attributes, on);
        if let (Some(owner), TypeBase::Struct(ast::Struct { name: None, origin, .. }), []) =
            (owner, written.ty.base, written.declarators)
        {
            self.add_anonymous_member(owner, base.ty, *origin);
        }
        for declarator in written.declarators {
            let ident = declarator.path.last.ident;
            // What follows a qualified name sees the names of its struct.
            let Some(home) = self.home(&declarator.path) else { continue };
            let scope = self.scopes.outside(self.site.scope, home);
            let ((early, mut ty), own_dependence) = self.in_scope(scope, |this| {
                this.measure(|this| {
                    let early = declarator.value.filter(|_| is_auto).map(|value| this.settled_expr(value));
                    let element = early.map_or(base.ty, |value| value.ty);
                    if !is_static_member || declarator.value.is_some() {
                        this.complete(element, written.ty.origin);
                    }
                    (early, this.array_of(element, declarator.lengths, ident.origin))
                })
            });
            // A static member takes no room in its struct, so its type may be completed later.
            if !is_static_member || declarator.value.is_some() || ty == Ty::VOID {
                ty = self.storable(ty, ident.origin);
            }
            let decor = self.decor(declarator, base.modifiers, attributes);
            let variable = Variable { ident, ty, written: declarator.value, early, decor };
            let width = declarator.annotations.and_then(|annotations| annotations.bit_width);
            self.misplaced_modifiers(&variable, on);
            self.check_pack_offset(declarator, ty);
            match owner {
                Some(owner) => {
                    self.warn_of_width_as_semantic(declarator, ty);
                    self.field(owner, variable, width);
                }
                None if width.is_some() => {
                    self.error(codes::BAD_DECLARATION, ident.origin, "only a field can have a width")
                }
                None if !declarator.path.is_simple() => {
                    self.in_scope(scope, |this| this.define_static_member(home, variable))
                }
                None if on == On::LOCAL => self.local(variable, statements),
                None => self.global(variable),
            }
            let of_value = if base.modifiers.contains(Modifiers::CONST) { Dependence::Value } else { Dependence::None };
            self.scopes.set_dependence(home, ident.name, Table::Values, dependence.max(own_dependence).max(of_value));
        }
    }

    /// `uint slot : bits;` has a semantic, even where `bits` is a constant.
    fn warn_of_width_as_semantic(&mut self, declarator: &ast::Declarator<'a>, ty: Ty) {
        let Some(semantic) = declarator.annotations.and_then(|annotations| annotations.semantic) else { return };
        let is_integer = |this: &Self, ty| {
            this.program
                .types
                .arithmetic(ty)
                .numeric()
                .is_some_and(|(scalar, shape)| scalar.is_integer() && shape == Shape::Scalar)
        };
        if is_integer(self, ty)
            && let Ok(found) = self.attempt(|this| this.look_up(semantic, Wanted::Any))
            && let Entity::Value(value) | Entity::Constant(value) = found.entity
            && is_integer(self, value.ty)
        {
            let name = self.text(semantic);
            let message = format!("`{name}` is read as a semantic, and not as a bit-field's width");
            let warning = Diagnostic::warning(codes::WIDTH_AS_SEMANTIC, semantic.origin, message);
            self.push(
                warning.related(found.origin, "this constant has the same name").suggestion(Some(&format!("({name})"))),
            );
        }
    }

    fn check_pack_offset(&mut self, declarator: &ast::Declarator<'a>, ty: Ty) {
        let Some(offset) = declarator.annotations.and_then(|annotations| annotations.pack_offset) else { return };
        let size = self.program.types.arithmetic(ty).numeric().filter(|(_, shape)| !shape.is_grid());
        let size = size.map_or(16, |(scalar, shape)| u32::from(scalar.bits() / 8 * shape.count()));
        let fault = match offset % 16 {
            _ if self.block.is_none() || self.scopes[self.site.scope].owner().is_some() => {
                "`packoffset` applies only to a variable in a cbuffer or a tbuffer"
            }
            start @ 1.. if start + size > 16 && ty != Ty::ERROR => "this does not fit in the rest of its register",
            _ => return,
        };
        self.error(codes::LAYOUT, declarator.path.last.ident.origin, fault);
    }

    fn misplaced_modifiers(&mut self, variable: &Variable<'a>, on: On) {
        let has = |modifier| variable.decor.modifiers.intersects(modifier);
        let fault = match on {
            _ if has(Modifiers::IN | Modifiers::OUT) => "only a parameter can be `in` or `out`",
            _ if has(Modifiers::STATIC) && has(Modifiers::EXTERN | Modifiers::UNIFORM) => {
                "a `static` variable cannot be `extern` or `uniform`"
            }
            On::LOCAL | On::FIELD if has(Modifiers::GROUPSHARED | Modifiers::EXTERN) => {
                "only a global variable can be `groupshared` or `extern`"
            }
            _ if variable.ty == Ty::STRING && variable.written.is_none() => "a `string` needs an initializer",
            _ if variable.ty != Ty::STRING && self.program.types.innermost(variable.ty) == Ty::STRING => {
                "there can be no array of `string`"
            }
            _ => return,
        };
        self.error(codes::BAD_DECLARATION, variable.ident.origin, fault);
    }

    fn typedefs(&mut self, written: &'a ast::Variables<'a>) {
        let (base, dependence) = self.measure(|this| this.mention(&written.ty));
        let attributes = self.attributes(written.attributes, On::TYPE);
        for declarator in written.declarators {
            let ident = declarator.path.last.ident;
            let (ty, of_lengths) = self.measure(|this| this.array_of(base.ty, declarator.lengths, ident.origin));
            if !attributes.0.is_empty() {
                self.program.type_attributes.push((ty, attributes));
            }
            if let Type::Struct(id) = self.program.types.get(ty)
                && self.program.types.structs[id.0 as usize].is_unnamed
            {
                let structure = &mut self.program.types.structs[id.0 as usize];
                (structure.name, structure.is_unnamed) = (self.names.text(ident.name), false);
            }
            if !matches!(self.own_type(self.site.scope, ident.name), Some(Entity::Type(old)) if old.ty == ty) {
                self.define(ident, Entity::Type(Typed { ty, modifiers: base.modifiers - Modifiers::TYPEDEF }));
                self.scopes.set_dependence(self.site.scope, ident.name, Table::Types, dependence.max(of_lengths));
            }
        }
    }

    fn field(&mut self, owner: Ty, mut variable: Variable<'a>, width: Option<&'a ast::Expr<'a>>) {
        if let Some(value) = variable.written {
            self.error(codes::BAD_DECLARATION, value.origin, "a field cannot have an initializer");
        }
        self.needs_length(&mut variable);
        match width {
            Some(width) => self.add_bit_field(owner, variable.ident, variable.ty, width, variable.decor),
            None => self.add_field(owner, variable.ident, variable.ty, variable.decor),
        }
    }

    fn needs_length(&mut self, variable: &mut Variable<'a>) {
        if let Type::Array(_, None) = self.program.types.get(variable.ty) {
            variable.ty =
                self.fail(codes::BAD_TYPE, variable.ident.origin, "this array needs a length or an initializer").ty;
        }
    }

    /// Checks the initializer, which gives an array its length.
    fn initial_value(&mut self, variable: &mut Variable<'a>) -> Option<Value<'a>> {
        let value =
            variable.early.or_else(|| variable.written.map(|written| self.initializer(written, variable.ty)))?;
        if let Type::Array(_, None) = self.program.types.get(variable.ty) {
            variable.ty = value.ty;
        }
        Some(if variable.decor.modifiers.contains(Modifiers::CONST) { self.folded(value) } else { value })
    }

    /// The name of a constant scalar or a string stands for its value.
    fn as_value(&self, variable: &Variable<'a>, value: Option<Value<'a>>) -> Option<Entity<'a>> {
        let is_const = variable.decor.modifiers.contains(Modifiers::CONST) && variable.decor.attributes.0.is_empty();
        value
            .filter(|value| (is_const && matches!(value.kind, ExprKind::Constant(_))) || value.ty == Ty::STRING)
            .map(Entity::Constant)
    }

    fn local(&mut self, mut variable: Variable<'a>, statements: &mut Vec<Stmt<'a>>) {
        let Some(function) = self.body.function else { return };
        let (ident, modifiers) = (variable.ident, variable.decor.modifiers);
        if variable.decor.attributes.has(Attr::StorageClass) {
            let value = self.initial_value(&mut variable);
            let (id, ty) = (GlobalId(self.program.globals.len() as u32), variable.ty);
            self.global(Variable { written: None, early: None, ..variable });
            let target = self.node(ExprKind::Global(id), ty, ident.origin);
            if let Some(value) = value {
                let kind = StmtKind::Expr(self.node(ExprKind::Assign(target, value), ty, ident.origin));
                statements.push(Stmt { kind, origin: ident.origin });
            }
            return;
        }
        if modifiers.contains(Modifiers::STATIC) {
            return self.static_local(variable, statements);
        }
        let id = LocalId(self.body.locals.len() as u32);
        self.body.locals.push(Local { name: self.text(ident), ty: variable.ty, value: None, decor: variable.decor });
        self.define(ident, Entity::Local(function, id));
        let value = self.initial_value(&mut variable);
        self.needs_length(&mut variable);
        let local = &mut self.body.locals[id.0 as usize];
        (local.ty, local.value) = (variable.ty, value.filter(|_| modifiers.contains(Modifiers::CONST)));
        if let Some(entity) = self.as_value(&variable, value) {
            self.scopes.set(self.site.scope, ident.name, entity, ident.origin);
        }
        if variable.ty != Ty::STRING {
            statements.push(Stmt { kind: StmtKind::Declare(id, value), origin: ident.origin });
        }
    }

    /// A global in all but its scope. A value that is not constant is stored the first time that it is reached.
    fn static_local(&mut self, mut variable: Variable<'a>, statements: &mut Vec<Stmt<'a>>) {
        let (ident, origin) = (variable.ident, variable.ident.origin);
        let value = self.initial_value(&mut variable);
        self.needs_length(&mut variable);
        let late = value.filter(|value| !self.is_constant(value));
        let id = self.add_global(&variable, Storage::Static, value.filter(|_| late.is_none()));
        self.define(ident, self.as_value(&variable, value).unwrap_or(Entity::Global(id)));
        let Some(value) = late else { return };
        let flag = Variable { ty: Ty::BOOL, decor: Decor { origin, ..Decor::default() }, ..variable };
        let flag = self.add_global(&flag, Storage::Static, None);
        let flag = self.node(ExprKind::Global(flag), Ty::BOOL, origin);
        let store = |target: Value<'a>, value| Stmt {
            kind: StmtKind::Expr(self.node(ExprKind::Assign(target, value), target.ty, origin)),
            origin,
        };
        let first_time = [
            store(self.node(ExprKind::Global(id), variable.ty, origin), value),
            store(flag, self.constant(Ty::BOOL, 1, origin)),
        ];
        statements.push(Stmt { kind: StmtKind::If(flag, &[], self.arena.alloc(first_time), None), origin });
    }

    fn add_global(&mut self, variable: &Variable<'a>, storage: Storage, value: Option<Value<'a>>) -> GlobalId {
        let is_const = variable.decor.modifiers.contains(Modifiers::CONST) && storage == Storage::Static;
        self.program.globals.push(Global {
            name: self.text(variable.ident),
            ty: variable.ty,
            storage,
            block: self.block,
            value,
            is_constant: is_const && value.is_some_and(|value| self.is_constant(value)),
            is_undefined: value.is_none() && self.scopes[self.site.scope].owner().is_some(),
            decor: variable.decor,
        });
        GlobalId(self.program.globals.len() as u32 - 1)
    }

    fn define_static_member(&mut self, home: ScopeId, mut variable: Variable<'a>) {
        let found = self.segment(Qualifier::Scope(home), variable.ident, Wanted::Any);
        let Some(Binding { entity, origin: first, .. }) = found else { return };
        let is_instance = self.scopes[home].owner().is_some_and(|owner| self.templates.source.contains_key(&owner));
        let id = match entity {
            Entity::Global(id) if self.program.global(id).is_undefined => id,
            Entity::Global(_) | Entity::Constant(_) if variable.written.is_none() => return,
            // One instance's member may have a value of its own, before or after the template's.
            Entity::Global(_) | Entity::Constant(_) if is_instance && self.site.depth > 0 => return,
            Entity::Global(_) | Entity::Constant(_) if is_instance => {
                let id = self.add_global(&variable, Storage::Static, None);
                self.scopes.set(home, variable.ident.name, Entity::Global(id), first);
                id
            }
            _ => return self.redefinition(variable.ident, first),
        };
        let declared = self.program.global(id).ty;
        if self.program.types.innermost(declared) != self.program.types.innermost(variable.ty) {
            let error = Diagnostic::error(
                codes::BAD_DECLARATION,
                variable.ident.origin,
                "this definition has another type than its declaration",
            );
            return self.push(error.related(first, "declared here"));
        }
        if !matches!(self.program.types.get(declared), Type::Array(_, None)) {
            variable.ty = declared;
        }
        let value = self.initial_value(&mut variable);
        let is_constant =
            variable.decor.modifiers.contains(Modifiers::CONST) && value.is_some_and(|value| self.is_constant(value));
        let global = &mut self.program.globals[id.0 as usize];
        *global = Global { ty: variable.ty, value, is_constant, is_undefined: false, ..*global };
        if let Some(entity) = self.as_value(&variable, value) {
            self.scopes.set(home, variable.ident.name, entity, first);
        }
    }

    fn global(&mut self, mut variable: Variable<'a>) {
        let mut value = self.initial_value(&mut variable);
        let Variable { ident, ty, decor: Decor { modifiers, attributes, .. }, .. } = variable;
        let facts = self.program.types.facts(ty);
        let explicit = [(Attr::BuiltInInput, StorageClass::Input), (Attr::BuiltInOutput, StorageClass::Output)];
        let explicit = explicit.into_iter().find(|(attr, _)| attributes.has(*attr)).map(|(_, class)| class as u32);
        let storage = match attributes.integer(Attr::StorageClass).or(explicit) {
            Some(class) if class == StorageClass::UniformConstant as u32 => Storage::Resource,
            Some(class) => Storage::Explicit(class),
            _ if attributes.has(Attr::ConstantId) => Storage::SpecConstant,
            _ if attributes.has(Attr::PushConstant) => Storage::PushConstant,
            _ if modifiers.contains(Modifiers::GROUPSHARED) => Storage::GroupShared,
            _ if modifiers.contains(Modifiers::STATIC) || ty == Ty::STRING => Storage::Static,
            _ if facts.has_objects || attributes.has(Attr::ShaderRecord) || attributes.has(Attr::ShaderRecordNv) => {
                Storage::Resource
            }
            _ => Storage::Buffer(self.block.unwrap_or_else(|| self.loose_uniforms())),
        };
        if storage != Storage::Resource && self.scopes[self.site.scope].owner().is_none() {
            self.needs_length(&mut variable);
        }
        if ty != Ty::ERROR {
            self.check_global(&variable, storage, value);
        }
        let is_numbered = matches!(self.program.types.get(self.program.types.innermost(ty)), Type::Numbered(_));
        if is_numbered && storage == Storage::Resource && !attributes.has(Attr::StorageClass) {
            let message = "this gets a binding of its own, where `dxc -spirv` makes it a member of `$Globals`";
            let warning = Diagnostic::warning(codes::DIFFERS_FROM_DXC, ident.origin, message);
            self.push(warning.note("later automatic bindings, and the offsets in `$Globals`, differ too"));
        }
        if storage == Storage::SpecConstant {
            value = value.map(|value| self.folded(value));
        } else if storage != Storage::Static
            && let Some(ignored) = value.take()
        {
            let warning = Diagnostic::warning(codes::IGNORED_FEATURE, ignored.origin, "this initializer is ignored");
            self.push(
                warning.help(format!(
                    "the shader does not set `{}`; for a constant, write `static const`",
                    self.text(ident)
                )),
            );
        }
        let id = self.add_global(&variable, storage, value);
        // DXC leaves room in a block for a `groupshared` variable that is declared in it.
        let block = match storage {
            Storage::Buffer(block) => Some(block),
            Storage::GroupShared => self.block,
            _ => None,
        };
        if let Some(block) = block {
            self.program.buffers[block as usize].members.push(id);
        }
        self.define(ident, self.as_value(&variable, value).unwrap_or(Entity::Global(id)));
    }

    /// The rules that tie a global's attributes to its type and storage.
    fn check_global(&mut self, variable: &Variable<'a>, storage: Storage, value: Option<Value<'a>>) {
        let (types, modifiers) = (&self.program.types, variable.decor.modifiers);
        let object = types.object(types.innermost(variable.ty));
        let is_subpass = object.is_some_and(|object| object.class().dim == Dim::DimSubpassData);
        let is_block = types.structure(variable.ty).is_some()
            || types.object(variable.ty).is_some_and(|object| object.wraps_struct());
        let has_counter = object.is_some_and(|object| object.has_counter());
        let has = |attr| variable.decor.attributes.has(attr);
        let is_scalar = types.arithmetic(variable.ty).numeric().is_some_and(|(_, shape)| shape == Shape::Scalar);
        let is_static = modifiers.contains(Modifiers::STATIC);
        let declares =
            |attr, number| self.program.globals.iter().any(|global| global.decor.attributes.integer(attr) == number);
        let is_sampled = |object: Object| {
            object.kind() == ObjectKind::Image
                && !object.class().has(Traits::WRITABLE)
                && object.class().dim != Dim::DimBuffer
                && !is_subpass
        };
        let mut faults = Vec::new();
        for attribute in variable.decor.attributes.0 {
            let fault = match attribute.attr {
                Attr::Binding if has(Attr::PushConstant) || has(Attr::ShaderRecord) || has(Attr::ShaderRecordNv) => {
                    "cannot stand on a block that has no descriptor"
                }
                Attr::Binding if !matches!(storage, Storage::Resource | Storage::Explicit(_)) => {
                    "applies only to resources and buffer blocks"
                }
                Attr::CounterBinding if !has_counter => {
                    "applies only to RWStructuredBuffer, AppendStructuredBuffer and ConsumeStructuredBuffer"
                }
                Attr::PushConstant if !is_block || is_static => "applies only to a global variable of struct type",
                Attr::ShaderRecord | Attr::ShaderRecordNv if !is_block => {
                    "applies only to a cbuffer or a ConstantBuffer"
                }
                Attr::InputAttachmentIndex if !is_subpass => "applies only to SubpassInput and SubpassInputMS",
                Attr::CombinedImageSampler
                    if !object.is_some_and(|object| object.is_sampler() || is_sampled(object)) =>
                {
                    "applies only to samplers and to textures that can be sampled"
                }
                Attr::BuiltInInput if declares(Attr::BuiltInOutput, attribute.integer(0)) => {
                    "names a built-in that is already an output"
                }
                Attr::BuiltInOutput if declares(Attr::BuiltInInput, attribute.integer(0)) => {
                    "names a built-in that is already an input"
                }
                Attr::BuiltInOutput if has(Attr::BuiltInInput) => "cannot stand on an input",

                _ => continue,
            };
            faults.push(Diagnostic::error(
                codes::BAD_ATTRIBUTE,
                attribute.origin,
                format!("`{}` {fault}", attribute.attr.name()),
            ));
        }
        let fault = match storage {
            Storage::SpecConstant if !is_scalar => Some("a specialization constant must be a scalar"),
            Storage::SpecConstant if is_static => Some("a specialization constant cannot be `static`"),
            Storage::SpecConstant if value.is_none_or(|value| self.evaluate(value).is_none()) => {
                Some("a specialization constant needs a constant initializer")
            }
            Storage::Explicit(_)
                if has(Attr::BuiltInInput) && (!is_static || !modifiers.contains(Modifiers::CONST)) =>
            {
                Some("a built-in input must be `static const`")
            }
            Storage::Explicit(_) if has(Attr::BuiltInOutput) && !is_static => {
                Some("a built-in output must be `static`")
            }
            Storage::Static if is_subpass => Some("a subpass input cannot be `static`"),
            Storage::GroupShared if types.facts(variable.ty).has_objects && object.is_some() => {
                Some("an object cannot be `groupshared`")
            }
            _ => None,
        };
        if let Some(fault) = fault {
            faults.push(Diagnostic::error(codes::BAD_DECLARATION, variable.ident.origin, fault));
        }
        if storage == Storage::PushConstant
            && let Some(first) = self.program.globals.iter().find(|global| global.storage == Storage::PushConstant)
        {
            let error = Diagnostic::error(
                codes::BAD_DECLARATION,
                variable.decor.attributes.get(Attr::PushConstant).map_or(variable.ident.origin, |each| each.origin),
                "a shader can have only one push constant block",
            );
            faults.push(error.related(first.decor.origin, "the first is here"));
        }
        faults.into_iter().for_each(|fault| self.push(fault));
    }

    fn loose_uniforms(&mut self) -> u32 {
        let block = self.loose_uniforms.unwrap_or_else(|| self.add_buffer(Buffer::GLOBALS, false, Decor::default()));
        *self.loose_uniforms.insert(block)
    }

    fn add_buffer(&mut self, name: &'a str, is_texture: bool, decor: Decor<'a>) -> u32 {
        let position = self.program.globals.len();
        self.program.buffers.push(Buffer { name, is_texture, members: Vec::new(), position, decor });
        self.program.buffers.len() as u32 - 1
    }

    pub(super) fn buffer(&mut self, written: &'a ast::Buffer<'a>) {
        let attributes = self.attributes(written.attributes, On::GLOBAL);
        let is_record = attributes.has(Attr::ShaderRecord) || attributes.has(Attr::ShaderRecordNv);
        for attribute in attributes.0 {
            let fits = match attribute.attr {
                Attr::Binding => !is_record && !attributes.has(Attr::PushConstant),
                attr => !matches!(
                    attr,
                    Attr::CounterBinding | Attr::ConstantId | Attr::InputAttachmentIndex | Attr::PushConstant
                ),
            };
            if !fits {
                self.error(
                    codes::BAD_ATTRIBUTE,
                    attribute.origin,
                    format!("`{}` cannot stand on this block", attribute.attr.name()),
                );
            }
        }
        let decor =
            Decor { attributes, register: written.register.as_ref(), origin: written.ident.origin, ..Decor::default() };
        let block = self.add_buffer(self.text(written.ident), written.is_texture, decor);
        let outer = self.block.replace(block);
        self.declarations(written.members);
        self.block = outer;
    }
}
