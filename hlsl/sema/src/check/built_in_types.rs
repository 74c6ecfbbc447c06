//! What the names that need no declaration stand for.

use spirv::Dim;
use varispv_diagnostics::{Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::{Ident, Modifiers, Segment};

use super::Checker;
use super::scope::{Callee, Entity, ScopeId, Typed};
use crate::built_in::{self, BuiltInTemplate};
use crate::hir::ExprKind;
use crate::intrinsics::FUNCTIONS;
use crate::objects::{CLASSES, Object, ObjectKind, Traits};
use crate::types::{Decor, Scalar, Shape, Ty, Type};

impl<'a> Checker<'_, 'a> {
    /// What a scalar's name means under `-enable-16bit-types` or without it.
    pub(super) fn native(&self, scalar: Scalar) -> Scalar {
        match scalar {
            _ if !self.language.native_16_bit => scalar,
            Scalar::Half => Scalar::Float16,
            Scalar::Min10Float => Scalar::NativeMin10Float,
            Scalar::Min16Float => Scalar::NativeMin16Float,
            Scalar::Min12Int => Scalar::NativeMin12Int,
            Scalar::Min16Int => Scalar::NativeMin16Int,
            Scalar::Min16Uint => Scalar::NativeMin16Uint,
            _ => scalar,
        }
    }

    pub(super) fn built_in(&mut self, name: &str) -> Option<Entity<'a>> {
        let of = |ty: Ty| Some(Entity::Type(ty.into()));
        if let Some((scalar, shape)) = built_in::numeric(name) {
            return of(Ty::new(self.native(scalar), shape))
                .filter(|_| scalar.bits() > 16 || self.language.native_16_bit);
        }
        let rows: Vec<Callee> = FUNCTIONS.iter().filter(|row| row.name == name).map(Callee::Intrinsic).collect();
        if !rows.is_empty() {
            return Some(Entity::Overloads(self.arena.alloc_slice_copy(&rows)));
        }
        if let Some(template) = BuiltInTemplate::named(name) {
            return Some(Entity::BuiltInTemplate(template));
        }
        if let Some((_, value)) = built_in::CONSTANTS.iter().find(|row| row.0 == name) {
            return Some(Entity::Value(self.constant(Ty::UINT, (*value).into(), Origin::NONE)));
        }
        if let Some((_, kind)) = built_in::HEAPS.iter().find(|row| row.0 == name) {
            let ty = self.program.types.intern(Type::Object(Object::plain(*kind)));
            return Some(Entity::Value(self.node(ExprKind::Heap, ty, Origin::NONE)));
        }
        if let Some((name, fields)) = built_in::STRUCTS.iter().find(|row| row.0 == name) {
            let ty = self.new_struct(name, Origin::NONE, ScopeId::BUILT_IN);
            self.in_scope(self.scopes.of_type[&ty], |this| {
                for (name, count) in *fields {
                    let ident = Ident { name: this.names.intern(name), origin: Origin::NONE };
                    this.add_field(ty, ident, Ty::vector(Scalar::Float, *count), Decor::default());
                }
            });
            self.finish_struct(ty);
            return of(ty);
        }
        match name {
            "void" => of(Ty::VOID),
            "string" => of(Ty::STRING),
            _ => of(Ty::UINT).filter(|_| built_in::FLAG_TYPES.contains(&name)),
        }
    }

    /// A built-in template with its arguments. A failure has been reported.
    pub(super) fn built_in_instance(&mut self, template: BuiltInTemplate, segment: &Segment<'a>) -> Option<Ty> {
        let written = segment.argument_list();
        let arguments: Vec<_> =
            written.iter().map(|argument| self.template_argument(argument)).collect::<Option<_>>()?;
        let origin = segment.ident.origin;
        if template != BuiltInTemplate::BufferPointer {
            for argument in &arguments {
                self.complete(argument.typed.ty, origin);
            }
        }
        let types = &self.program.types;
        let ty = |index: usize| arguments.get(index).filter(|each| !each.is_value).map(|each| each.typed.ty);
        let number =
            |index: usize| match arguments.get(index).filter(|each| each.is_value).map(|each| types.get(each.typed.ty))
            {
                Some(Type::Constant(_, value)) => Some(value),
                _ => None,
            };
        let word = |index: usize| number(index).and_then(|value| u32::try_from(value).ok());
        let word_or = |index: usize, default: u32| if index < arguments.len() { word(index) } else { Some(default) };
        let length = |index| word_or(index, 4).filter(|length| (1..=4).contains(length)).map(|length| length as u8);
        let component = match ty(0).map(|ty| types.arithmetic(ty)) {
            Some(ty) => ty.component().filter(|_| ty.shape() == Shape::Scalar),
            None => arguments.is_empty().then_some(Scalar::Float),
        };
        let operands = |from: usize| {
            let rest = arguments.get(from..).filter(|rest| rest.iter().all(|each| !each.is_value))?;
            Some(&*self.arena.alloc_slice_fill_iter(rest.iter().map(|each| each.typed.ty)))
        };
        let spirv =
            |layout, from| Some(Type::Spirv { opcode: word(0)?.try_into().ok()?, layout, operands: operands(from)? });
        let (most, found, form) = match template {
            BuiltInTemplate::Vector => {
                let found =
                    component.zip(length(1)).map(|(scalar, length)| Type::Numeric(scalar, Shape::Vector(length)));
                (2, found, "a scalar type and a length from 1 to 4")
            }
            BuiltInTemplate::Matrix => {
                let shape = length(1).zip(length(2)).map(|(rows, columns)| Shape::Matrix(rows, columns));
                (
                    3,
                    component.zip(shape).map(|(scalar, shape)| Type::Numeric(scalar, shape)),
                    "a scalar type and two lengths from 1 to 4",
                )
            }
            BuiltInTemplate::BufferPointer => {
                let alignment = word_or(1, 0).filter(|bytes| *bytes == 0 || bytes.is_power_of_two());
                let pointee = ty(0).filter(|ty| !types.facts(*ty).has_objects && *ty != Ty::VOID);
                (
                    2,
                    pointee.zip(alignment).map(|(to, bytes)| Type::Pointer(to, bytes)),
                    "a type of data, and an alignment that is a power of two",
                )
            }
            BuiltInTemplate::IntegralConstant => {
                let value =
                    component.zip(number(1)).map(|(to, value)| crate::arithmetic::convert(Scalar::Int64, to, value));
                (2, ty(0).zip(value).map(|(of, value)| Type::Constant(of, value)), "an integer type and a value")
            }
            BuiltInTemplate::Literal => {
                let constant = ty(0).and_then(|ty| {
                    if let Type::Constant(of, value) = types.get(ty) { Some((of, value)) } else { None }
                });
                (1, constant.map(|(of, value)| Type::Literal(of, value)), "a vk::integral_constant")
            }
            BuiltInTemplate::SpirvType => {
                let found = word(1).zip(word(2)).and_then(|(size, alignment)| spirv(Some((size, alignment.max(1))), 3));
                (
                    usize::MAX,
                    found,
                    "an opcode, a size, an alignment, and then types; wrap a value in vk::integral_constant",
                )
            }
            BuiltInTemplate::SpirvOpaqueType => {
                (usize::MAX, spirv(None, 1), "an opcode, and then types; wrap a value in vk::integral_constant")
            }
            BuiltInTemplate::NumberedType => (1, word(0).map(Type::Numbered), "a number"),
            BuiltInTemplate::ResultId => (1, ty(0).map(|ty| types.get(ty)), "a type"),
            BuiltInTemplate::Object(class) => {
                let element = ty(0).map(|_| arguments[0].typed);
                let count = word_or(usize::from(element.is_some()), 0);
                let (most, object, form) = self.object(class, element, count, arguments.len());
                (most, object.map(Type::Object), form)
            }
        };
        let Some(found) = found.filter(|_| arguments.len() <= most) else {
            self.error(codes::BAD_TEMPLATE, origin, format!("`{}` takes {form}", template.name()));
            return None;
        };
        Some(self.program.types.intern(found))
    }

    /// How many template arguments a class takes, the object if they fit, and what would fit.
    fn object(
        &self,
        class: u8,
        element: Option<Typed>,
        count: Option<u32>,
        given: usize,
    ) -> (usize, Option<Object>, &'static str) {
        use ObjectKind::*;
        let (types, row) = (&self.program.types, &CLASSES[usize::from(class)]);
        let data = element.filter(|element| element.ty != Ty::VOID && !types.facts(element.ty).has_objects);
        let (most, element, form) = match row.kind {
            Image => {
                let may_be_struct = !row.has(Traits::WRITABLE) && row.dim != Dim::DimSubpassData;
                let fits = |element: &Typed| {
                    let leaves = self.leaves(element.ty).unwrap_or_default();
                    let bits = leaves
                        .first()
                        .and_then(|leaf| leaf.component())
                        .map_or(u32::MAX, |scalar| scalar.bits().into());
                    let is_uniform = leaves.iter().all(|leaf| *leaf == leaves[0]) && !leaves.is_empty();
                    is_uniform
                        && leaves.len() <= 4
                        && bits.saturating_mul(leaves.len() as u32) <= 128
                        && (may_be_struct || element.ty.numeric().is_some())
                        && !(row.dim == Dim::DimSubpassData && element.ty.shape().is_grid())
                };
                let element = if given == 0 { Some(Ty::vector(Scalar::Float, 4).into()) } else { data.filter(fits) };
                (1 + usize::from(row.has(Traits::MULTISAMPLED)), element, "a scalar or a vector of at most 16 bytes")
            }
            Structured | Append | Consume | PointStream | LineStream | TriangleStream => {
                (1, data, "one type, with no objects in it")
            }
            ConstantBuffer | TextureBuffer => {
                (1, data.filter(|each| types.structure(each.ty).is_some()), "one struct, with no objects in it")
            }
            InputPatch | OutputPatch => (2, data.filter(|_| count > Some(0)), "a type and a number of control points"),
            RayQuery => (2, Some(Ty::VOID.into()).filter(|_| element.is_none()), "ray flags"),
            _ => (0, Some(Ty::VOID.into()), "no template arguments"),
        };
        let object = element.zip(count).map(|(element, count)| {
            let row_major = self.with_order(element).modifiers.contains(Modifiers::ROW_MAJOR);
            Object { class, element: element.ty, count, row_major }
        });
        (most, object, form)
    }
}
