//! A stage's parameters, read and written as if they were memory, while each leaf is a variable of its own.

use spirv::{BuiltIn, Decoration, Op as Spirv, StorageClass};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::types::{Decor, Scalar, Shape, Ty};
use varispv_hlsl_syntax::ast::{BinaryOp, UnaryOp};

use crate::code::{Args, Flags, Root, Value};
use crate::internal::broken;
use crate::lower::Lowerer;
use crate::lower::control;
use crate::lower::symbolic::{Base, Place, Step};
use crate::module::{Variable, VariableId, Varying};

/// SPIR-V gives a transform as four columns of three.
pub(in crate::lower) const TRANSFORM: Ty = Ty::new(Scalar::Float, Shape::Matrix(4, 3));

/// What stands between a variable's value and the source's.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Adjustment {
    None,
    NegateY,
    InvertW,
    Subtract(BuiltIn),
    /// The variable is an array of scalars, and the value starts at this element.
    Elements(u32),
    /// The same, with this many elements for each vertex.
    Interleaved(u32),
    /// The variable is an array of what each of a triangle's vertices gave.
    PerVertex,
}

#[derive(Clone)]
pub(super) enum Node {
    Members(Vec<Node>),
    /// The elements of an array or the rows of a matrix, where each is a variable.
    Rows(Vec<Node>),
    Leaf(VariableId, Ty, Adjustment),
    IsHelper,
    /// It has been reported.
    Missing,
}

#[derive(Clone)]
pub(super) struct StageParameter {
    pub node: Node,
    pub is_output: bool,
    pub is_arrayed: bool,
    /// Its number, if it is one of several output streams.
    pub stream: Option<u32>,
}

/// Where a place in a parameter really is.
enum Target {
    /// A place, any component of a vector that it is, and what to do to the value.
    Whole(Place, Option<Value>, Adjustment),
    Components(Vec<Place>),
    /// In several variables: the places of the rows of a matrix.
    Rows(Vec<Place>),
    /// In one of several variables: the index that chooses, and the place for each of its values.
    OneOf(Value, Vec<Place>),
    /// Nowhere: an instruction gives it.
    IsHelper,
    /// Nowhere: its declaration has an error.
    Missing,
}

/// The one variable of a stage for a built-in.
pub(in crate::lower) fn built_in_variable<'a>(
    cx: &mut Lowerer<'_, 'a>,
    class: u32,
    ty: Ty,
    mut varying: Varying,
    decor: Decor<'a>,
) -> VariableId {
    let is_integer = ty.component().is_some_and(Scalar::is_integer);
    if is_integer && cx.body.stage == Some(Stage::Pixel) && class == StorageClass::Input as u32 {
        varying.decorations = vec![(Decoration::Flat, None)];
    }
    let key = (
        cx.body.stage,
        class,
        ty,
        Varying { semantic: String::new(), interpolation: Default::default(), ..varying.clone() },
    );
    if !cx.interface.built_ins.contains_key(&key) {
        let id = cx.add_variable(Variable {
            class,
            varying: Some(varying),
            ..Variable::new("", ty, StorageClass::Input, decor)
        });
        cx.interface.built_ins.insert(key.clone(), id);
    }
    cx.interface.built_ins[&key]
}

pub(in crate::lower) fn built_in_place(cx: &mut Lowerer, class: StorageClass, built_in: BuiltIn, ty: Ty) -> Place {
    let decor = Decor { origin: cx.out.site.origin, ..Decor::default() };
    let id = built_in_variable(cx, class as u32, ty, Varying { built_in: Some(built_in), ..Varying::default() }, decor);
    cx.place_of(id)
}

pub(in crate::lower) fn read_built_in(cx: &mut Lowerer, built_in: BuiltIn, ty: Ty) -> Value {
    let place = built_in_place(cx, StorageClass::Input, built_in, if ty.shape().is_grid() { TRANSFORM } else { ty });
    let value = cx.load_leaf(&place);
    transform_as(cx, value, ty)
}

pub(in crate::lower) fn is_helper(cx: &mut Lowerer) -> Value {
    match cx.body.stage {
        Some(Stage::Pixel) | None if cx.options.minor_version >= 6 => {
            read_built_in(cx, BuiltIn::HelperInvocation, Ty::BOOL)
        }
        Some(Stage::Pixel) | None => cx.out.spirv(spirv::Op::IsHelperInvocationEXT, Ty::BOOL, &[], Flags::READS),
        _ => cx.out.zero(Ty::BOOL),
    }
}

fn resolve(cx: &mut Lowerer, parameter: u32, place: &Place) -> Target {
    let parameter = &cx.interface.parameters[parameter as usize];
    let (vertex, mut rest) = place.path.split_at(usize::from(parameter.is_arrayed).min(place.path.len()));
    let mut node = &parameter.node;
    loop {
        (node, rest) = match (node, rest) {
            (Node::Members(members), [Step::Member(member), more @ ..]) => (&members[*member as usize], more),
            (Node::Rows(rows), [Step::Index(index), more @ ..]) if let Some(known) = cx.out.code.scalar(*index) => {
                (&rows[known as usize], more)
            }
            (Node::Rows(rows), _) => return resolve_rows(cx, place, rows.len() as u32, place.path.len() - rest.len()),
            _ => break,
        };
    }
    let (id, mut ty, adjustment) = match *node {
        Node::Leaf(id, ty, adjustment) => (id, ty, adjustment),
        Node::IsHelper => return Target::IsHelper,
        Node::Missing => return Target::Missing,
        Node::Members(_) | Node::Rows(_) => broken("a parameter is reached one leaf at a time"),
    };
    let mut real = cx.place_of(id);
    let held = cx.types().innermost(real.ty);
    let mut index = match (adjustment, vertex) {
        (Adjustment::Interleaved(count), [Step::Index(vertex)]) => {
            cx.out.binary_with(BinaryOp::Mul, *vertex, count.into())
        }
        (Adjustment::Elements(first), _) => {
            real.path.extend_from_slice(vertex);
            cx.out.uint(first)
        }
        _ => {
            real.path.extend_from_slice(vertex);
            if adjustment == Adjustment::PerVertex {
                real.path.push(Step::Index(cx.out.uint(0)));
            }
            real.path.extend_from_slice(rest);
            let is_whole =
                rest.is_empty() || cx.ir_type(place.ty).shape() == cx.ir_type(cx.types().innermost(ty)).shape();
            real.ty = held.component().map_or(place.ty, |scalar| if is_whole { held } else { place.ty.with(scalar) });
            let component =
                rest.last().and_then(|step| if let Step::Index(index) = step { Some(*index) } else { None });
            return Target::Whole(real, component, adjustment);
        }
    };
    for step in rest {
        let Step::Index(position) = *step else { continue };
        ty = cx.types().array(ty).map_or(held, |(element, _)| element);
        let skipped = cx.out.binary_with(BinaryOp::Mul, position, cx.types().facts(ty).components);
        index = cx.out.binary(BinaryOp::Add, index, skipped);
    }
    let places = (0..place.ty.shape().count())
        .map(|component| real.then(Step::Index(cx.out.binary_with(BinaryOp::Add, index, component.into())), held));
    Target::Components(places.collect())
}

/// Resolves a place whose step at `position` would choose among `count` variables, and is absent or not constant.
fn resolve_rows(cx: &mut Lowerer, place: &Place, count: u32, position: usize) -> Target {
    let indices = (0..count).map(|index| Step::Index(cx.out.uint(index)));
    match (place.path.get(position), place.ty.numeric()) {
        (Some(&Step::Index(index)), _) => {
            let with = |step| {
                let mut place = place.clone();
                place.path[position] = step;
                place
            };
            Target::OneOf(index, indices.map(with).collect())
        }
        (None, Some((scalar, Shape::Matrix(_, columns)))) => {
            Target::Rows(indices.map(|step| place.then(step, Ty::vector(scalar, columns))).collect())
        }
        _ => broken("an array is reached one element at a time"),
    }
}

/// Applies an adjustment that is its own inverse, to a position or to one component of it.
fn adjusted(cx: &mut Lowerer, value: Value, component: Option<Value>, adjustment: Adjustment) -> Value {
    let (changed, ty) = (if adjustment == Adjustment::NegateY { 1 } else { 3 }, cx.out.ty(value));
    let change = |cx: &mut Lowerer, scalar: Value| match adjustment {
        Adjustment::NegateY => cx.out.unary(UnaryOp::Negate, scalar),
        _ => {
            let one = cx.out.number(Ty::FLOAT, 1.0);
            cx.out.binary(BinaryOp::Div, one, scalar)
        }
    };
    match (adjustment, component) {
        (Adjustment::Subtract(base), _) => {
            let base = read_built_in(cx, base, ty);
            cx.out.binary(BinaryOp::Sub, value, base)
        }
        (Adjustment::NegateY | Adjustment::InvertW, Some(component)) => {
            let (is_it, other) = (cx.out.binary_with(BinaryOp::Eq, component, changed as u64), change(cx, value));
            cx.out.select(is_it, other, value)
        }
        (Adjustment::NegateY | Adjustment::InvertW, None) => {
            let mut lanes = cx.out.lanes(value);
            let scalar = cx.out.scalar_of(lanes[changed]);
            lanes[changed] = (change(cx, scalar), None);
            cx.out.gather(ty.shape(), &lanes)
        }
        _ => value,
    }
}

pub(in crate::lower) fn read_parameter(cx: &mut Lowerer, parameter: u32, place: &Place) -> Value {
    if cx.interface.parameters[parameter as usize].is_output
        && cx.body.stage == Some(Stage::Mesh)
        && !cx.options.nv_mesh
    {
        let error = cx.diagnostic(codes::UNSUPPORTED, "a mesh shader cannot read its outputs");
        return cx.deferred_error(error.help("compute the value in a variable, and store it once"), place.ty);
    }
    let value = match resolve(cx, parameter, place) {
        Target::Whole(real, component, adjustment) => {
            let value = cx.load_leaf(&real);
            adjusted(cx, value, component, adjustment)
        }
        Target::Components(places) => {
            let scalars: Args = places.iter().map(|place| cx.load_leaf(place)).collect();
            cx.out.assemble(place.ty, &scalars)
        }
        Target::Rows(places) => {
            let rows: Args = places.iter().map(|place| cx.load_leaf(place)).collect();
            cx.out.construct(place.ty, &rows)
        }
        Target::OneOf(index, places) => {
            let all: Args = places.iter().map(|place| cx.load_leaf(place)).collect();
            cx.choose(index, &all)
        }
        Target::IsHelper => is_helper(cx),
        Target::Missing => return cx.out.zero(cx.ir_type(place.ty)),
    };
    if cx.out.ty(value).numeric().is_none() {
        value
    } else {
        cx.out.reshape(value, cx.out.ty(value).shape(), cx.ir_type(place.ty))
    }
}

pub(in crate::lower) fn write_parameter(cx: &mut Lowerer, parameter: u32, place: &Place, value: Value) {
    let store = |cx: &mut Lowerer, place: &Place, value: Value, component, adjustment| {
        let value = place.ty.component().map_or(value, |scalar| cx.out.convert(value, scalar));
        let value = adjusted(cx, value, component, adjustment);
        cx.store(place, &value.into());
    };
    match resolve(cx, parameter, place) {
        Target::Whole(real, component, adjustment) => store(cx, &real, value, component, adjustment),
        Target::Components(places) => places
            .iter()
            .zip(cx.out.scalars(value))
            .for_each(|(place, scalar)| store(cx, place, scalar, None, Adjustment::None)),
        Target::Rows(places) => {
            for (place, row) in places.iter().zip(cx.out.rows(value)) {
                cx.store(place, &row.into());
            }
        }
        Target::OneOf(index, places) => {
            for (place, position) in places.iter().zip(0..) {
                let is_it = cx.out.binary_with(BinaryOp::Eq, index, position);
                control::branch(cx, is_it, 0, |cx, holds| {
                    if holds {
                        cx.store(place, &value.into());
                    }
                });
            }
        }
        Target::IsHelper | Target::Missing => {}
    }
}

pub(super) fn add_parameter(cx: &mut Lowerer, parameter: StageParameter, ty: Ty) -> Place {
    cx.interface.parameters.push(parameter);
    Place {
        base: Base::Stage(cx.interface.parameters.len() as u32 - 1),
        ..Place::new(Root::Address, ty, cx.out.site.origin)
    }
}

/// The variable through which data of a type pass between stages, and its location.
pub(in crate::lower) fn ray_variable(cx: &mut Lowerer, class: StorageClass, ty: Ty) -> (VariableId, u32) {
    let location = cx.interface.ray_data.keys().filter(|key| key.0 == class as u32).count() as u32;
    if !cx.interface.ray_data.contains_key(&(class as u32, ty)) {
        // Only NV's instructions name their data by location.
        let varying = (cx.options.nv_rays && class != StorageClass::HitAttributeKHR)
            .then(|| Varying { location: Some(location), ..Varying::default() });
        let decor = Decor { origin: cx.out.site.origin, ..Decor::default() };
        let id = cx.add_variable(Variable { varying, ..Variable::new("", ty, class, decor) });
        cx.interface.ray_data.insert((class as u32, ty), id);
    }
    let id = cx.interface.ray_data[&(class as u32, ty)];
    (id, cx.module[id].varying.as_ref().and_then(|varying| varying.location).unwrap_or(0))
}

pub(super) fn ray_data(cx: &mut Lowerer, class: StorageClass, ty: Ty) -> Place {
    let (id, _) = ray_variable(cx, class, ty);
    cx.place_of(id)
}

pub(in crate::lower) fn transform_as(cx: &mut Lowerer, transform: Value, ty: Ty) -> Value {
    if ty == cx.out.ty(transform) {
        transform
    } else {
        cx.out.spirv(Spirv::Transpose, ty, &[transform], Flags::empty())
    }
}
