//! Ports: a stage's parameters, read and written as if they were memory, while each leaf is a variable of its own.

use spirv::{BuiltIn, Decoration, GlslStd450Op, StorageClass};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::types::{Decor, Scalar, Shape, Ty};
use varispv_hlsl_syntax::ast::{BinaryOp, UnaryOp};

use super::intrinsic::Call;
use super::state::{Base, Place, Step};
use super::{Lesson, Lowerer};
use crate::code::{Args, Flags, Op, Root, Value};
use crate::module::{Variable, VariableId, Varying};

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
    Leaf(VariableId, Ty, Adjustment),
    IsHelper,
    /// It has been reported.
    Missing,
}

#[derive(Clone)]
pub(super) struct Port {
    pub node: Node,
    pub is_output: bool,
    pub is_arrayed: bool,
    /// Its number, if it is one of several output streams.
    pub stream: Option<u32>,
}

/// Where a place in a port really is.
enum Target {
    /// A place, any component of a vector that it is, and what to do to the value.
    Whole(Place, Option<Value>, Adjustment),
    Components(Vec<Place>),
}

impl<'a> Lowerer<'_, 'a> {
    /// The one variable of a stage for a built-in.
    pub(super) fn built_in(&mut self, class: u32, ty: Ty, mut varying: Varying, decor: Decor<'a>) -> VariableId {
        let is_integer = ty.component().is_some_and(Scalar::is_integer);
        if is_integer && self.body.stage == Some(Stage::Pixel) && class == StorageClass::Input as u32 {
            varying.decorations = vec![(Decoration::Flat, None)];
        }
        let key = (
            self.body.stage,
            class,
            ty,
            Varying { semantic: String::new(), interpolation: Default::default(), ..varying.clone() },
        );
        if !self.globals.built_ins.contains_key(&key) {
            let id = self.add_variable(Variable {
                class,
                varying: Some(varying),
                ..Variable::new("", ty, StorageClass::Input, decor)
            });
            self.globals.built_ins.insert(key.clone(), id);
        }
        self.globals.built_ins[&key]
    }

    pub(super) fn built_in_place(&mut self, class: StorageClass, built_in: BuiltIn, ty: Ty) -> Place {
        let decor = Decor { origin: self.out.site.origin, ..Decor::default() };
        let id = self.built_in(class as u32, ty, Varying { built_in: Some(built_in), ..Varying::default() }, decor);
        self.place_of(id)
    }

    pub(super) fn read_built_in(&mut self, built_in: BuiltIn, ty: Ty) -> Value {
        let place = self.built_in_place(
            StorageClass::Input,
            built_in,
            if ty.shape().is_grid() { super::rays::TRANSFORM } else { ty },
        );
        let value = self.load_leaf(&place);
        self.transform_as(value, ty)
    }

    pub(super) fn is_helper(&mut self) -> Value {
        match self.body.stage {
            Some(Stage::Pixel) | None if self.options.minor_version >= 6 => {
                self.read_built_in(BuiltIn::HelperInvocation, Ty::BOOL)
            }
            Some(Stage::Pixel) | None => self.out.spirv(spirv::Op::IsHelperInvocationEXT, Ty::BOOL, &[], Flags::READS),
            _ => self.out.zero(Ty::BOOL),
        }
    }

    fn target(&mut self, port: u32, place: &Place) -> Result<Target, bool> {
        let port = &self.ports[port as usize];
        let (vertex, mut rest) = place.path.split_at(usize::from(port.is_arrayed).min(place.path.len()));
        let mut node = &port.node;
        while let (Node::Members(members), [Step::Member(member), more @ ..]) = (node, rest) {
            (node, rest) = (&members[*member as usize], more);
        }
        let Node::Leaf(id, mut ty, adjustment) = *node else { return Err(matches!(node, Node::IsHelper)) };
        let mut real = self.place_of(id);
        let held = self.types().innermost(real.ty);
        let mut index = match (adjustment, vertex) {
            (Adjustment::Interleaved(count), [Step::Index(vertex)]) => {
                self.out.binary_with(BinaryOp::Mul, *vertex, count.into())
            }
            (Adjustment::Elements(first), _) => {
                real.path.extend_from_slice(vertex);
                self.out.uint(first)
            }
            _ => {
                real.path.extend_from_slice(vertex);
                real.path.extend((adjustment == Adjustment::PerVertex).then(|| Step::Index(self.out.uint(0))));
                real.path.extend_from_slice(rest);
                let is_whole =
                    rest.is_empty() || self.plain(place.ty).shape() == self.plain(self.types().innermost(ty)).shape();
                real.ty =
                    held.component().map_or(place.ty, |scalar| if is_whole { held } else { place.ty.with(scalar) });
                let component =
                    rest.last().and_then(|step| if let Step::Index(index) = step { Some(*index) } else { None });
                return Ok(Target::Whole(real, component, adjustment));
            }
        };
        for step in rest {
            let Step::Index(position) = *step else { continue };
            ty = self.types().array(ty).map_or(held, |(element, _)| element);
            let skipped = self.out.binary_with(BinaryOp::Mul, position, self.types().facts(ty).components);
            index = self.out.binary(BinaryOp::Add, index, skipped);
        }
        let places = (0..place.ty.shape().count()).map(|component| {
            real.then(Step::Index(self.out.binary_with(BinaryOp::Add, index, component.into())), held)
        });
        Ok(Target::Components(places.collect()))
    }

    /// Applies an adjustment that is its own inverse, to a position or to one component of it.
    fn adjusted(&mut self, value: Value, component: Option<Value>, adjustment: Adjustment) -> Value {
        let (changed, ty) = (if adjustment == Adjustment::NegateY { 1 } else { 3 }, self.out.ty(value));
        let change = |this: &mut Self, scalar: Value| match adjustment {
            Adjustment::NegateY => this.out.unary(UnaryOp::Negate, scalar),
            _ => {
                let one = this.out.number(Ty::FLOAT, 1.0);
                this.out.binary(BinaryOp::Div, one, scalar)
            }
        };
        match (adjustment, component) {
            (Adjustment::Subtract(base), _) => {
                let base = self.read_built_in(base, ty);
                self.out.binary(BinaryOp::Sub, value, base)
            }
            (Adjustment::NegateY | Adjustment::InvertW, Some(component)) => {
                let (is_it, other) =
                    (self.out.binary_with(BinaryOp::Eq, component, changed as u64), change(self, value));
                self.out.select(is_it, other, value)
            }
            (Adjustment::NegateY | Adjustment::InvertW, None) => {
                let mut lanes = self.out.lanes(value);
                let scalar = self.out.scalar_of(lanes[changed]);
                lanes[changed] = (change(self, scalar), None);
                self.out.gather(ty.shape(), &lanes)
            }
            _ => value,
        }
    }

    pub(super) fn read_port(&mut self, port: u32, place: &Place) -> Value {
        if self.ports[port as usize].is_output && self.body.stage == Some(Stage::Mesh) && !self.options.nv_mesh {
            let error = self.diagnostic(codes::UNSUPPORTED, "a mesh shader cannot read its outputs");
            return self.fault(error.help("compute the value in a variable, and store it once"), place.ty);
        }
        let value = match self.target(port, place) {
            Ok(Target::Whole(real, component, adjustment)) => {
                let value = self.load_leaf(&real);
                self.adjusted(value, component, adjustment)
            }
            Ok(Target::Components(places)) => {
                let scalars: Args = places.iter().map(|place| self.load_leaf(place)).collect();
                self.out.assemble(place.ty, &scalars)
            }
            Err(true) => self.is_helper(),
            Err(false) => return self.out.zero(self.plain(place.ty)),
        };
        if self.out.ty(value).numeric().is_none() {
            value
        } else {
            self.out.reshape(value, self.out.ty(value).shape(), self.plain(place.ty))
        }
    }

    pub(super) fn write_port(&mut self, port: u32, place: &Place, value: Value) {
        let store = |this: &mut Self, place: &Place, value: Value, component, adjustment| {
            let value = place.ty.component().map_or(value, |scalar| this.out.convert(value, scalar));
            let value = this.adjusted(value, component, adjustment);
            this.store(place, &value.into());
        };
        match self.target(port, place) {
            Ok(Target::Whole(real, component, adjustment)) => store(self, &real, value, component, adjustment),
            Ok(Target::Components(places)) => places
                .iter()
                .zip(self.out.scalars(value))
                .for_each(|(place, scalar)| store(self, place, scalar, None, Adjustment::None)),
            Err(_) => {}
        }
    }

    /// Reads anew each input that `value` is a copy of. `read` is given the pointer that was loaded.
    fn reread(&mut self, value: Value, mut read: impl FnMut(&mut Self, VariableId, Value) -> Value) -> Value {
        let (ty, mut lanes) = (self.out.ty(value), self.out.lanes(value));
        let mut done: Vec<(Value, Value)> = Vec::new();
        for (source, _) in &mut lanes {
            let mut inst = self.out.code[*source].clone();
            let row = if let (Op::Extract(row), true) = (inst.op, inst.ty.shape() != Shape::Scalar) {
                Some(row)
            } else {
                None
            };
            // A `bool` is a comparison of what was loaded.
            let is_test = inst.op == Op::Binary(BinaryOp::NotEq);
            if row.is_some() || is_test {
                inst = self.out.code[inst.args[0]].clone();
            }
            let pointer =
                inst.args.first().map(|pointer| self.out.code[*pointer].clone()).filter(|_| inst.op == Op::Load);
            let input = pointer
                .as_ref()
                .and_then(|pointer| if let Op::Access(Root::Variable(id)) = pointer.op { Some(id) } else { None });
            let (Some(id), Some(mut pointer)) = (input.filter(|id| self.module[*id].is(StorageClass::Input)), pointer)
            else {
                let error = self.diagnostic(
                    codes::UNSUPPORTED,
                    format!("`{}` needs one of the pixel shader's inputs, unchanged", self.out.site.construct),
                );
                return self.fault(error, ty);
            };
            if done.iter().all(|(old, _)| old != source) {
                pointer.args.extend(row.map(|row| self.out.uint(row)));
                let pointer =
                    self.out.pure(pointer.op, if is_test { pointer.ty } else { self.out.ty(*source) }, &pointer.args);
                let new = read(self, id, pointer);
                done.push((*source, self.out.convert(new, self.out.component(value))));
            }
            *source = done.iter().find(|(old, _)| old == source).map_or(*source, |(_, new)| *new);
        }
        self.out.gather(ty.shape(), &lanes)
    }

    pub(super) fn interpolate(&mut self, op: GlslStd450Op, call: &Call<'a>) -> Value {
        let mut values = self.inputs(call);
        // An offset is four signed bits, in sixteenths of a pixel.
        if op == GlslStd450Op::InterpolateAtOffset {
            let steps = self.bit_field(values[1], 0, 4);
            let steps = self.out.convert(steps, Scalar::Float);
            values[1] = self.out.binary_with(BinaryOp::Div, steps, 16);
        }
        self.reread(values[0], |this, _, pointer| {
            if this.out.component(pointer) == Scalar::Float16 {
                this.error(codes::UNSUPPORTED, "Vulkan can only interpolate an input of 32 bits anew");
            }
            let args: Args = [pointer].into_iter().chain(values.get(1).copied()).collect();
            this.out.emit(Op::Glsl(op), this.out.ty(pointer), &args, Flags::GUARDED)
        })
    }

    pub(super) fn at_vertex(&mut self, call: &Call<'a>) -> Value {
        let values = self.inputs(call);
        self.reread(values[0], |this, id, pointer| {
            let (variable, mut inst) = (&this.module[id], this.out.code[pointer].clone());
            let has = |decoration| {
                variable.varying.as_ref().is_some_and(|varying| varying.decorations.contains(&(decoration, None)))
            };
            if has(Decoration::PerVertexKHR) {
                inst.args[0] = values[1];
            } else if !has(Decoration::Flat) || !this.lessons.learn(Lesson::PerVertex(this.entry_function())) {
                this.error(codes::BAD_SEMANTIC, "`GetAttributeAtVertex` needs an input that is `nointerpolation`");
            }
            let pointer = this.out.pure(inst.op, inst.ty, &inst.args);
            this.out.emit(Op::Load, inst.ty, &[pointer], Flags::GUARDED)
        })
    }

    pub(super) fn add_port(&mut self, port: Port, ty: Ty) -> Place {
        self.ports.push(port);
        Place { base: Base::Port(self.ports.len() as u32 - 1), ..Place::new(Root::Address, ty, self.out.site.origin) }
    }
}
