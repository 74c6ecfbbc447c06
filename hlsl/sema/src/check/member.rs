//! Parts of values: fields, swizzles and subscripts, and whether they can be written.

use smallvec::SmallVec;
use spirv::Dim;
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::{self, Modifiers};

use super::expr::TypeOrValue;
use super::lookup::{Qualifier, Wanted};
use super::scope::{Binding, Entity, ScopeKind};
use super::{Checker, Value};
use crate::hir::{ExprKind, Referent, Storage};
use crate::objects::{Object, ObjectKind, Traits};
use crate::types::{Scalar, Shape, Ty, Type};

/// The components that a swizzle names, or what is wrong with it.
fn swizzle(name: &str, shape: Shape) -> Result<SmallVec<[u8; 4]>, String> {
    let components: Option<SmallVec<[(u8, u8); 4]>> = match shape {
        Shape::Matrix(..) => name.strip_prefix('_').and_then(|list| {
            let one = |each: &str| match *each.as_bytes() {
                [b'm', row @ b'0'..=b'3', column @ b'0'..=b'3'] => Some((row - b'0', column - b'0')),
                [row @ b'1'..=b'4', column @ b'1'..=b'4'] => Some((row - b'1', column - b'1')),
                _ => None,
            };
            list.split('_').map(one).collect()
        }),
        _ => [b"xyzw", b"rgba"].iter().find_map(|set| {
            name.bytes().map(|letter| Some((0, set.iter().position(|each| *each == letter)? as u8))).collect()
        }),
    };
    let (rows, columns) = if let Shape::Matrix(rows, columns) = shape { (rows, columns) } else { (1, shape.count()) };
    match components {
        None if matches!(shape, Shape::Matrix(..)) => {
            Err("a matrix's components are named as in `_m00` or `_11`".to_owned())
        }
        None => Err("a swizzle is made of `xyzw` or of `rgba`".to_owned()),
        Some(all) if all.len() > 4 => Err("a swizzle has at most four components".to_owned()),
        Some(all) if all.iter().any(|(row, column)| *row >= rows || *column >= columns) => {
            Err(format!("it has {} components", shape.count()))
        }
        Some(all) => Ok(all.into_iter().map(|(row, column)| row * columns + column).collect()),
    }
}

impl<'a> Checker<'_, 'a> {
    /// The struct in a `ConstantBuffer`; any other value itself.
    pub(super) fn unwrapped(&self, value: Value<'a>) -> Value<'a> {
        match self.program.types.object(value.ty) {
            Some(object) if object.wraps_struct() => self.node(ExprKind::Contents(value), object.element, value.origin),
            _ => value,
        }
    }

    /// The part of a struct that is its base or anonymous member `base`, at any depth.
    pub(super) fn upcast(&self, value: Value<'a>, base: Ty) -> Option<Value<'a>> {
        if value.ty == base {
            return Some(value);
        }
        let fields = self.program.types.structure(value.ty)?.fields.iter().zip(0..);
        let mut bases = fields.filter(|(field, _)| field.is_transparent());
        bases.find_map(|(field, position)| {
            self.upcast(self.node(ExprKind::Field(value, position), field.ty, value.origin), base)
        })
    }

    pub(super) fn field_of(&mut self, object: Value<'a>, owner: Ty, position: u32, origin: Origin) -> Value<'a> {
        match self.upcast(object, owner).zip(self.program.types.structure(owner)) {
            Some((part, structure)) => {
                self.node(ExprKind::Field(part, position), structure.fields[position as usize].ty, origin)
            }
            None if object.ty == Ty::ERROR => object,
            None => self.fail(
                codes::BAD_OPERAND,
                origin,
                format!("this field needs an object of type `{}`", self.type_text(owner)),
            ),
        }
    }

    /// A static member or a static method's result, after the effects of what stands before the dot.
    pub(super) fn after_object(&self, object: Value<'a>, value: Value<'a>) -> Value<'a> {
        fn has_effect(expr: Value) -> bool {
            matches!(expr.kind, ExprKind::Call(..) | ExprKind::Assign(..) | ExprKind::Update(..))
                || expr.any_operand(has_effect)
        }
        if has_effect(object) { self.node(ExprKind::Comma(object, value), value.ty, value.origin) } else { value }
    }

    /// What follows a dot after a struct. A failure has been reported.
    pub(super) fn struct_member(&mut self, ty: Ty, path: &ast::Path<'a>) -> Option<Binding<'a>> {
        self.complete(ty, path.last.ident.origin);
        let own = self.scopes.of_type[&ty];
        let found = if path.is_simple() {
            self.segment(Qualifier::Scope(own), path.last.ident, Wanted::Any)
        } else {
            let scope = self.scopes.open(ScopeKind::View(own), self.site.scope);
            self.in_scope(scope, |this| this.resolve(path, Wanted::Any))
        }?;
        // A call that fails still names something.
        self.index_use(path.last.ident.origin, found.origin);
        Some(found)
    }

    pub(super) fn member(&mut self, base: Value<'a>, path: &ast::Path<'a>, origin: Origin) -> Value<'a> {
        let (base, ident) = (self.unwrapped(base), path.last.ident);
        self.record_receiver(ident, base.ty);
        let name = self.text(ident);
        let missing = |this: &Self| {
            Diagnostic::error(
                codes::UNKNOWN_NAME,
                ident.origin,
                format!("no member named `{name}` in `{}`", this.type_text(base.ty)),
            )
        };
        match self.program.types.get(self.program.types.arithmetic(base.ty)) {
            Type::Error => base,
            // The parser has reported the missing name.
            _ if name.is_empty() => self.poison(origin),
            Type::Struct(_) => {
                let Some(Binding { entity, origin: declared, .. }) = self.struct_member(base.ty, path) else {
                    return self.poison(origin);
                };
                let value = match entity {
                    Entity::Field(owner, position) => self.field_of(base, owner, position, origin),
                    _ => match self.entity(entity, &path.last, origin) {
                        TypeOrValue::Type(_) => self.fail(codes::BAD_OPERAND, origin, "this is a type"),
                        TypeOrValue::Value(value) => self.after_object(base, value),
                    },
                };
                self.record(ident.origin, Referent::Declaration(value.ty, declared));
                value
            }
            Type::Numeric(scalar, shape) => match swizzle(name, shape) {
                Ok(components) => {
                    let base = self.cast(base, Ty::new(scalar, shape), base.origin);
                    self.swizzle(base, &components, origin)
                }
                Err(reason) => self.fail_with(missing(self).label(reason)),
            },
            _ if name == "Length"
                && let Some((_, Some(length))) = self.program.types.array(base.ty) =>
            {
                self.constant(Ty::UINT, length.into(), origin)
            }
            Type::Pointer(..) => self.fail_with(missing(self).help("reach what it points at with `.Get()`")),
            _ => self.fail_with(missing(self)),
        }
    }

    pub(super) fn swizzle(&self, base: Value<'a>, components: &[u8], origin: Origin) -> Value<'a> {
        let mut all = [0; 4];
        all[..components.len()].copy_from_slice(components);
        let Some(scalar) = base.ty.component() else { return self.poison(origin) };
        self.node(ExprKind::Swizzle(base, all), Ty::vector(scalar, components.len() as u8), origin)
    }

    pub(super) fn index(&mut self, base: &'a ast::Expr<'a>, index: &'a ast::Expr<'a>, origin: Origin) -> Value<'a> {
        // `texture.mips[level][location]` and `texture.sample[sample][location]`.
        if let ast::ExprKind::Index(inner, level) = base.kind
            && let ast::ExprKind::Member(holder, path) = inner.kind
            && let name @ ("mips" | "sample") = self.text(path.last.ident)
        {
            let (holder, level, index) = (self.expr(holder), self.expr(level), self.expr(index));
            let class = self.program.types.object(holder.ty).map(Object::class);
            if class
                .is_some_and(|class| if name == "mips" { class.has_mips() } else { class.has(Traits::MULTISAMPLED) })
            {
                let level = self.convert(level, Ty::UINT);
                return self.subscript(holder, index, Some(level), origin);
            }
            let member = self.member(holder, path, inner.origin);
            let row = self.subscript(member, level, None, base.origin);
            return self.subscript(row, index, None, origin);
        }
        let (base, index) = (self.expr(base), self.expr(index));
        self.subscript(base, index, None, origin)
    }

    fn subscript(&mut self, base: Value<'a>, index: Value<'a>, level: Option<Value<'a>>, origin: Origin) -> Value<'a> {
        if base.ty == Ty::ERROR || index.ty == Ty::ERROR {
            return self.poison(origin);
        }
        let base = self.settle(self.unwrapped(base));
        let types = &mut self.program.types;
        let (element, length) = match types.get(base.ty) {
            _ if let Some(array) = types.array(base.ty) => array,
            Type::Numeric(scalar, Shape::Vector(length)) => (Ty::scalar(scalar), Some(length.into())),
            Type::Numeric(scalar, Shape::Matrix(rows, columns)) => {
                (Ty::new(scalar, Shape::Vector(columns)), Some(rows.into()))
            }
            Type::Object(object) if object.kind() == ObjectKind::ResourceHeap => {
                (types.intern(Type::Object(Object::plain(ObjectKind::HeapResource))), None)
            }
            Type::Object(object) if object.kind() == ObjectKind::SamplerHeap => {
                (types.intern(Type::Object(Object::plain(ObjectKind::HeapSampler))), None)
            }
            Type::Object(object)
                if matches!(object.kind(), ObjectKind::Structured | ObjectKind::Image)
                    && !matches!(object.class().dim, Dim::DimCube | Dim::DimSubpassData) =>
            {
                let index = self.convert(index, Ty::vector(Scalar::Uint, object.class().coordinates()));
                return self.node(ExprKind::Element(base, self.arena.alloc((index, level))), object.element, origin);
            }
            _ => {
                let message = format!("`{}` cannot be indexed", self.type_text(base.ty));
                return self
                    .overloaded_operator("[]", &[base, index], origin)
                    .unwrap_or_else(|| self.fail(codes::BAD_OPERAND, base.origin, message));
            }
        };
        let is_signed = self.program.types.arithmetic(index.ty).component().is_some_and(Scalar::is_signed);
        let index = self.convert(index, if is_signed { Ty::INT } else { Ty::UINT });
        if let (ExprKind::Constant(at), Some(length)) = (index.kind, length)
            && at >= length.into()
        {
            let message = format!("index {} is out of range for `{}`", at as i64, self.type_text(base.ty));
            // A template may hold an index that a test on its arguments keeps from being reached.
            // HLSL 2016 only warns of it anywhere.
            let make = if self.site.depth > 0 || self.language.version <= 2016 {
                Diagnostic::warning
            } else {
                Diagnostic::error
            };
            self.push(make(codes::OUT_OF_RANGE, index.origin, message));
        }
        self.node(ExprKind::Index(base, index), element, origin)
    }

    /// Why an expression cannot be written, with the declaration to blame.
    pub(super) fn read_only(&self, value: Value<'a>) -> Option<(String, Origin)> {
        let plain = |reason: &str| Some((reason.to_owned(), Origin::NONE));
        let constant = |name: &str, origin| Some((format!("`{name}` is `const`"), origin));
        match value.kind {
            ExprKind::Error | ExprKind::This => None,
            ExprKind::Local(id) => {
                let local = &self.body.locals[id.0 as usize];
                if local.decor.modifiers.contains(Modifiers::CONST) {
                    constant(local.name, local.decor.origin)
                } else {
                    None
                }
            }
            ExprKind::Global(id) => match self.program.global(id) {
                global if global.decor.modifiers.contains(Modifiers::CONST) => {
                    constant(global.name, global.decor.origin)
                }
                global if matches!(global.storage, Storage::Static | Storage::GroupShared | Storage::Explicit(_)) => {
                    None
                }
                global => Some((
                    format!("`{}` is set by the application; only a `static` global can be written", global.name),
                    global.decor.origin,
                )),
            },
            ExprKind::Swizzle(_, all)
                if (1..value.ty.shape().count().into()).any(|at: usize| all[..at].contains(&all[at])) =>
            {
                plain("the swizzle names a component twice")
            }
            ExprKind::Field(base, _) | ExprKind::Index(base, _) | ExprKind::Swizzle(base, _) => self.read_only(base),
            ExprKind::Element(base, ..) | ExprKind::Contents(base) => {
                let class = self.program.types.object(base.ty)?.class();
                if class.has(Traits::WRITABLE) { None } else { plain(&format!("a {} is read-only", class.name)) }
            }
            ExprKind::Assign(..) | ExprKind::Update(.., false) => None,
            ExprKind::Comma(_, last) => self.read_only(last),
            ExprKind::Convert(inner)
                if inner.ty.component().is_some()
                    && inner.ty.component() == value.ty.component()
                    && inner.ty.shape().count() >= value.ty.shape().count() =>
            {
                self.read_only(inner)
            }
            ExprKind::Constant(_) | ExprKind::String(_) => plain("it is a constant"),
            _ => plain("it is a temporary value"),
        }
    }

    /// Reports an error unless `target` can be written.
    pub(super) fn require_writable(&mut self, target: Value<'a>) -> bool {
        let Some((reason, declared)) = self.read_only(target) else { return true };
        let error =
            Diagnostic::error(codes::NOT_ASSIGNABLE, target.origin, format!("this cannot be written: {reason}"));
        self.push(error.related(declared, "declared here"));
        false
    }
}
