//! Fits calls to the rows of the intrinsic and method tables.

use std::borrow::Cow;
use std::sync::Arc;

use smallvec::SmallVec;
use spirv::{Dim, Op};
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::{BinaryOp, Ident};

use super::call::Call;
use super::lookup::Wanted;
use super::overload::Misfit;
use super::scope::{Entity, ScopeId};
use super::{Checker, Value, literal};
use crate::built_in::BuiltInTemplate;
use crate::hir::{Argument, ExprKind, Referent};
use crate::intrinsics::{
    Component, Components, Extent, Intrinsic, Lowering, Math, Parameter, Passing, Pattern, Receiver, Signature, Special,
};
use crate::objects::{Object, ObjectKind, Traits};
use crate::types::{Scalar, Shape, Ty, Type};

type Parameters = SmallVec<[(&'static str, Passing, Ty); 4]>;

/// A row with its types worked out for one call.
pub(super) struct Fit {
    row: &'static Intrinsic,
    parameters: Parameters,
    result: Ty,
    pub cost: u64,
}

/// What a signature's letters stand for.
struct Letters {
    scalar: Scalar,
    shape: Shape,
    explicit: Ty,
    object: Option<Object>,
}

fn other(reason: &str) -> Misfit {
    Misfit::Other(reason.to_owned())
}

/// The component type that a row works in, given what its arguments have in common.
fn admitted(row: &Intrinsic, found: Scalar) -> Result<Scalar, Misfit> {
    use Scalar::*;
    Ok(match (row.components, found) {
        (Components::Float, Double) => Float,
        (Components::Float | Components::Real, _) if !found.is_float() => Float,
        (Components::Integer, Int) if row.receiver != Receiver::None => Int,
        (Components::Integer, _) if row.receiver != Receiver::None => Uint,
        (Components::Integer, _) if found.is_float() => Int,
        (Components::Bits(16), LiteralInt) => Uint16,
        (Components::Bits(16), LiteralFloat) => Float16,
        (Components::Bits(32), LiteralInt | Bool) | (Components::Integer, Bool) => Uint,
        (_, LiteralInt) | (Components::Number, Bool) => Int,
        (_, LiteralFloat) => Float,
        (Components::Bits(bits), _) if found.bits() != bits => {
            return Err(other(&format!("it takes numbers of {bits} bits")));
        }
        _ => found,
    })
}

impl<'a> Checker<'_, 'a> {
    fn row_signature(&mut self, row: &'static Intrinsic) -> Arc<Signature> {
        self.signatures
            .entry((row.signature.as_ptr().addr(), row.signature.len()))
            .or_insert_with(|| Arc::new(Signature::parse(row.signature)))
            .clone()
    }

    /// The parameters that a row has on an object.
    fn own_parameters(signature: &Signature, object: Option<Object>) -> Cow<'_, [Parameter]> {
        let Some(class) = object.map(Object::class) else { return Cow::Borrowed(&signature.parameters) };
        let is_absent = |parameter: &Parameter| match parameter.name {
            "sampler" => class.has(Traits::COMBINED),
            name => name.starts_with("offset") && class.dim == Dim::DimCube,
        };
        signature.parameters.iter().filter(|parameter| !is_absent(parameter)).copied().collect()
    }

    /// A row as it reads for this call's object.
    pub(super) fn intrinsic_text(&mut self, row: &'static Intrinsic, call: &Call<'_, 'a>) -> String {
        let object = call.object.and_then(|object| self.program.types.object(object.ty));
        let signature = self.row_signature(row);
        let letters = Letters { scalar: Scalar::Uint, shape: Shape::Scalar, explicit: Ty::UINT, object };
        let listed = Self::own_parameters(&signature, object);
        let parameters = listed.iter().map(|each| match each.pattern {
            Pattern(Component::Generic | Component::Any | Component::Explicit, _)
            | Pattern(_, Extent::Any | Extent::Vector) => each.name.to_owned(),
            pattern => {
                let ty = self.pattern_type(pattern, &letters, Ty::VOID);
                format!("{} {}", self.type_text(ty), each.name)
            }
        });
        format!("{}({})", row.name, parameters.collect::<Vec<_>>().join(", "))
    }

    pub(super) fn fit(&mut self, row: &'static Intrinsic, call: &Call<'_, 'a>) -> Result<Fit, Misfit> {
        let object = call.object.and_then(|object| self.program.types.object(object.ty));
        let signature = self.row_signature(row);
        let (listed, arguments) = (Self::own_parameters(&signature, object), call.arguments);
        let least = listed.iter().position(|parameter| parameter.optional).unwrap_or(listed.len());
        if arguments.len() < least || (arguments.len() > listed.len() && !signature.variadic) {
            return Err(Misfit::Count(least, listed.len()));
        }
        let (parameters, result) = match (row.lowering, object) {
            (Lowering::Math(Math::Mul | Math::Transpose | Math::Determinant), _) => {
                self.matrix_signature(row, arguments)?
            }
            (Lowering::Special(Special::Dimensions), Some(object)) => {
                (Self::dimensions_signature(object, arguments.len())?, Ty::VOID)
            }
            (Lowering::Special(Special::PointerCast | Special::StaticPointerCast), _) => {
                self.pointer_cast_signature(row, call)?
            }
            (Lowering::Math(Math::Select), _) => {
                (arguments.iter().map(|each| ("", Passing::In, each.ty)).collect(), Ty::VOID)
            }
            _ => {
                let letters = self.letters(row, &signature, &listed, call, object)?;
                let mut parameters = Parameters::new();
                for (index, argument) in arguments.iter().enumerate() {
                    let own = literal::settled(argument);
                    parameters.push(match listed.get(index) {
                        Some(each) => (each.name, each.passing, self.pattern_type(each.pattern, &letters, own)),
                        None => ("", Passing::In, own),
                    });
                }
                (parameters, self.pattern_type(signature.result, &letters, Ty::VOID))
            }
        };
        let mut cost = 0;
        for (index, ((_, passing, ty), argument)) in parameters.iter().zip(arguments).enumerate() {
            // Intrinsics take scoped enumerations too, which flags and scopes often are.
            let from = if ty.numeric().is_some() { self.program.types.arithmetic(argument.ty) } else { argument.ty };
            let from = if from.shape().count() == 1 && *passing == Passing::Reference {
                from.component().map_or(from, Ty::scalar)
            } else {
                from
            };
            cost += self.passing_cost(from, *ty, *passing).ok_or(Misfit::Argument(index, *ty))?;
        }
        Ok(Fit { row, parameters, result, cost })
    }

    fn letters(
        &mut self,
        row: &Intrinsic,
        signature: &Signature,
        listed: &[Parameter],
        call: &Call<'_, 'a>,
        object: Option<Object>,
    ) -> Result<Letters, Misfit> {
        let (mut scalar, mut shape, mut explicit) = (None::<Scalar>, None::<Shape>, Ty::UINT);
        for (index, (parameter, argument)) in listed.iter().zip(call.arguments).enumerate() {
            let Pattern(component, extent) = parameter.pattern;
            if component == Component::Explicit {
                explicit = if argument.ty.component() == Some(Scalar::LiteralInt) {
                    argument.ty.with(Scalar::Uint)
                } else {
                    literal::settled(argument)
                };
            }
            if parameter.passing == Passing::Out
                || !(component == Component::Generic || matches!(extent, Extent::Any | Extent::Vector))
            {
                continue;
            }
            let not_number = || {
                Misfit::Other(format!(
                    "argument {} is `{}`, which is not a number",
                    index + 1,
                    self.type_text(argument.ty)
                ))
            };
            let (own, own_shape) = self.numeric(argument).ok_or_else(not_number)?;
            // An atomic operation has the type of its place.
            if component == Component::Generic && (index == 0 || listed[0].passing != Passing::Reference) {
                scalar = Some(scalar.map_or(own, |old| old.common(own)));
            }
            let own_shape = match extent {
                Extent::Vector if own_shape.is_grid() => return Err(other("it takes vectors, not matrices")),
                Extent::Vector => Shape::of(own_shape.count()),
                Extent::Any => own_shape,
                _ => continue,
            };
            shape = Some(
                shape
                    .map_or(Some(own_shape), |old| old.common(own_shape))
                    .ok_or_else(|| other("its arguments' shapes do not agree"))?,
            );
        }
        if let Some(written) = call.name.arguments {
            let has_explicit = listed
                .iter()
                .map(|each| each.pattern)
                .chain([signature.result])
                .any(|pattern| pattern.0 == Component::Explicit);
            let [only] = written else { return Err(other("it takes at most one template argument")) };
            let argument = self.attempt(|this| this.template_argument(only)).map_err(Misfit::Other)?;
            if !has_explicit || argument.is_value {
                return Err(other("it takes no such template argument"));
            }
            explicit = argument.typed.ty;
            self.complete(explicit, call.origin);
        }
        if self.program.types.natural_layout(explicit).is_none() {
            return Err(Misfit::Other(format!("`{}` cannot be kept in a buffer", self.type_text(explicit))));
        }
        if scalar == Some(Scalar::LiteralInt) && !matches!(row.components, Components::Bits(_)) {
            let generic = listed
                .iter()
                .zip(call.arguments)
                .filter(|(each, _)| each.pattern.0 == Component::Generic && each.passing == Passing::In);
            let mut literals = generic.map(|(_, argument)| *argument);
            scalar = match row.lowering {
                Lowering::Atomic(_) => literals.next_back().map(literal::in_atomic),
                _ => literal::holder(literals),
            };
        }
        if let (Lowering::Special(Special::WideAtomic([Op::AtomicSMin | Op::AtomicSMax, ..])), [_, value]) =
            (row.lowering, call.arguments)
            && value.ty.component() == Some(Scalar::LiteralInt)
            && literal::in_atomic(value) == Scalar::Uint
        {
            return Err(other("a literal that is not negative is unsigned here"));
        }
        let scalar = scalar.map_or(Ok(Scalar::Float), |found| admitted(row, found))?;
        Ok(Letters { scalar, shape: shape.unwrap_or(Shape::Scalar), explicit, object })
    }

    fn pattern_type(&mut self, Pattern(component, extent): Pattern, letters: &Letters, own: Ty) -> Ty {
        let (class, element) =
            (letters.object.map(Object::class), letters.object.map_or(Ty::VOID, |object| object.element));
        let scalar = match component {
            Component::Generic => letters.scalar,
            Component::Fixed(scalar) => self.native(scalar),
            Component::Element if extent == Extent::Fixed(Shape::Scalar) => return element,
            Component::Element => self.leaf(element, 0).component().unwrap_or(Scalar::Float),
            Component::Explicit => return letters.explicit,
            Component::Any => return own,
            Component::Named("void") => return Ty::VOID,
            Component::Named(name) => {
                let ident = Ident { name: self.names.intern(name), origin: Origin::NONE };
                return match self.member_of(ScopeId::BUILT_IN, ident, Wanted::Type).map(|found| found.entity) {
                    Some(Entity::Type(typed)) => typed.ty,
                    Some(Entity::BuiltInTemplate(BuiltInTemplate::Object(class))) => self
                        .program
                        .types
                        .intern(Type::Object(Object { class, element: Ty::VOID, count: 0, row_major: false })),
                    _ => unreachable!("a signature names the type `{name}`, which is not built in"),
                };
            }
        };
        let shape = match (extent, class) {
            (Extent::Fixed(shape), _) => shape,
            (Extent::Coordinates, Some(class)) => Shape::of(class.coordinates()),
            (Extent::Dimensions, Some(class)) => Shape::of(class.dimensions()),
            (Extent::WithLevel, Some(class)) => Shape::of(class.coordinates() + 1),
            _ => letters.shape,
        };
        Ty::new(scalar, shape)
    }

    fn matrix_signature(&self, row: &Intrinsic, arguments: &[Value<'a>]) -> Result<(Parameters, Ty), Misfit> {
        use Shape::*;
        let numbers = self.numeric(arguments[0]).zip(self.numeric(arguments[arguments.len() - 1]));
        let ((a, a_shape), (b, b_shape)) = numbers.ok_or_else(|| other("it takes numbers"))?;
        let scalar = admitted(row, a.common(b))?;
        let (shapes, result) = match (row.lowering, a_shape, b_shape) {
            (Lowering::Math(Math::Transpose), Matrix(rows, columns), _) => ([a_shape; 2], Matrix(columns, rows)),
            (Lowering::Math(Math::Transpose), ..) => return Err(other("it takes a matrix")),
            (Lowering::Math(Math::Determinant), Matrix(rows, columns), _) if rows == columns => ([a_shape; 2], Scalar),
            (Lowering::Math(Math::Determinant), ..) => return Err(other("it takes a square matrix")),
            (_, Scalar, shape) | (_, shape, Scalar) => ([a_shape, b_shape], shape),
            (_, Vector(left), Vector(right)) => ([Vector(left.min(right)); 2], Scalar),
            (_, Vector(length), Matrix(rows, columns)) => {
                ([Vector(length.min(rows)), Matrix(length.min(rows), columns)], Vector(columns))
            }
            (_, Matrix(rows, columns), Vector(length)) => {
                ([Matrix(rows, length.min(columns)), Vector(length.min(columns))], Vector(rows))
            }
            (_, Matrix(rows, left), Matrix(right, columns)) => {
                ([Matrix(rows, left.min(right)), Matrix(left.min(right), columns)], Matrix(rows, columns))
            }
        };
        let parameters = shapes[..arguments.len()].iter().map(|shape| ("", Passing::In, Ty::new(scalar, *shape)));
        Ok((parameters.collect(), Ty::new(scalar, result)))
    }

    fn dimensions_signature(object: Object, given: usize) -> Result<Parameters, Misfit> {
        let class = object.class();
        let sizes = usize::from(class.coordinates() - u8::from(class.dim == Dim::DimCube));
        let (first, last) = match object.kind() {
            ObjectKind::Image if class.has(Traits::MULTISAMPLED) => (None, Some("samples")),
            ObjectKind::Image if class.has_mips() && given > sizes => (Some("level"), Some("levels")),
            ObjectKind::Image | ObjectKind::Bytes => (None, None),
            _ => (None, Some("stride")),
        };
        let outputs = std::iter::repeat_n("size", sizes).chain(last).map(|name| (name, Passing::Out, Ty::UINT));
        let all: Parameters = first.map(|name| (name, Passing::In, Ty::UINT)).into_iter().chain(outputs).collect();
        match all.len() {
            count if count == given => Ok(all),
            _ if class.has_mips() => Err(Misfit::Other(format!(
                "it takes {sizes} arguments, or {} with a level and the number of levels",
                sizes + 2
            ))),
            count => Err(Misfit::Count(count, count)),
        }
    }

    fn pointer_cast_signature(&mut self, row: &Intrinsic, call: &Call<'_, 'a>) -> Result<(Parameters, Ty), Misfit> {
        let from = call.arguments[0].ty;
        let to = self
            .attempt(|this| this.built_in_instance(BuiltInTemplate::BufferPointer, &call.name))
            .map_err(Misfit::Other)?;
        let (Type::Pointer(old, _), Type::Pointer(new, _)) = (self.program.types.get(from), self.program.types.get(to))
        else {
            return Err(other("it takes a vk::BufferPointer"));
        };
        if row.lowering == Lowering::Special(Special::StaticPointerCast)
            && old != new
            && self.derives(old, new).is_none()
        {
            return Err(other("it converts only to a pointer to a base; use vk::reinterpret_pointer_cast"));
        }
        Ok((SmallVec::from_slice(&[("", Passing::In, from)]), to))
    }

    pub(super) fn intrinsic_call(&mut self, fit: Fit, call: &Call<'_, 'a>) -> Value<'a> {
        let (row, name, origin) = (fit.row, call.name.ident.origin, call.origin);
        self.record(name, Referent::Intrinsic(row));
        // One with a signature is refused only where an entry point reaches it, as in DXC.
        if let Lowering::Refused(reason) = row.lowering
            && self.row_signature(row).variadic
        {
            return self.fail(codes::UNSUPPORTED, name, format!("`{}` cannot be used: {reason}", row.name));
        }
        if row.shader_model > self.language.shader_model {
            let (major, minor) = (row.shader_model / 100, row.shader_model % 100);
            // DXC checks these only when it writes DXIL.
            let is_unchecked = matches!(row.lowering, Lowering::Math(Math::Dot2Add | Math::Dot4Add(_)));
            let make = if is_unchecked { Diagnostic::warning } else { Diagnostic::error };
            let error = make(codes::SHADER_MODEL, name, format!("`{}` needs shader model {major}.{minor}", row.name));
            self.push(error.help(format!("pass a profile that ends in _{major}_{minor}")));
        }
        if fit.result.component().is_some_and(|scalar| scalar.bits() == 16) && !self.language.native_16_bit {
            return self.fail(codes::SHADER_MODEL, name, format!("`{}` needs -enable-16bit-types", row.name));
        }
        match (row.lowering, call.arguments) {
            (Lowering::Math(Math::Select), [test, yes, no]) => return self.select(test, yes, no, origin),
            (Lowering::Math(Math::Mul), [a, b]) if a.ty.shape() == Shape::Scalar || b.ty.shape() == Shape::Scalar => {
                return self.binary(BinaryOp::Mul, a, b, origin);
            }
            (Lowering::Special(Special::PointerCast | Special::StaticPointerCast), [pointer]) => {
                return self.node(ExprKind::Convert(pointer), fit.result, origin);
            }
            (Lowering::Special(Special::LoadElement), [index, status]) => {
                let warning = Diagnostic::warning(codes::IGNORED_FEATURE, status.origin, "this status is not written");
                self.push(warning.note("Vulkan does not say whether a buffer's element is resident"));
                let load = self.intrinsic_call(fit, &Call { arguments: &[index], ..*call });
                let status = self.settle(status);
                return self.node(ExprKind::Comma(status, load), load.ty, origin);
            }
            (Lowering::Glsl(_) | Lowering::Math(Math::Abs | Math::Saturate | Math::Rcp | Math::Mad), _)
                if let Some(value) = self.literal_result(&fit, call) =>
            {
                return value;
            }
            _ => {}
        }
        let mut arguments = SmallVec::<[Argument; 6]>::new();
        if let Some(value) = call.object {
            arguments.push(Argument { name: "this", passing: Passing::In, ty: value.ty, value });
        }
        for (&(name, passing, ty), argument) in fit.parameters.iter().zip(call.arguments) {
            let value =
                if passing == Passing::In { self.operand(argument, ty) } else { self.pass(argument, ty, passing) };
            if passing == Passing::Reference && matches!(row.lowering, Lowering::Atomic(_)) {
                self.require_writable(value);
            }
            arguments.push(Argument { name, passing, ty, value });
        }
        self.node(
            ExprKind::Intrinsic(row, self.arena.alloc(&*self.arena.alloc_slice_copy(&arguments))),
            fit.result,
            origin,
        )
    }

    /// A function of literals is a literal: `sqrt(2.0)` does not widen the `half` that it multiplies.
    fn literal_result(&mut self, fit: &Fit, call: &Call<'_, 'a>) -> Option<Value<'a>> {
        let is_literal = |value: &Value<'a>| {
            matches!(value.kind, ExprKind::Constant(_)) && value.ty.component().is_some_and(Scalar::is_literal)
        };
        if !call.arguments.iter().all(is_literal) || fit.result.shape() != Shape::Scalar {
            return None;
        }
        let ty = Ty::scalar(if fit.result.component()?.is_float() { Scalar::LiteralFloat } else { Scalar::LiteralInt });
        let arguments: Vec<_> = call
            .arguments
            .iter()
            .map(|each| Argument { name: "", passing: Passing::In, ty, value: self.coerce(each, ty) })
            .collect();
        let value = self.node(
            ExprKind::Intrinsic(fit.row, self.arena.alloc(&*self.arena.alloc_slice_copy(&arguments))),
            ty,
            call.origin,
        );
        Some(self.constant(ty, self.evaluate(value)?[0], call.origin))
    }
}
