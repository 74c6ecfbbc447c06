//! Loads and stores.

use spirv::StorageClass;
use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::objects::Traits;
use varispv_hlsl_sema::types::{Decor, Shape, Ty};
use varispv_hlsl_syntax::ast::Modifiers;

use super::interface;
use super::symbolic::{Base, Place, Step, Symbolic};
use super::{Lowerer, Requirement};
use crate::code::{Args, Flags, Op, Root, Value};
use crate::internal::Invariant;
use crate::module::{Variable, VariableId};

fn built_in(variable: &Variable) -> Option<spirv::BuiltIn> {
    variable.varying.as_ref()?.built_in
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn add_variable(&mut self, variable: Variable<'a>) -> VariableId {
        self.module.variables.push(variable);
        VariableId(self.module.variables.len() as u32 - 1)
    }

    pub(super) fn place_of(&self, id: VariableId) -> Place {
        Place::new(Root::Variable(id), self.module[id].ty, self.out.site.origin)
    }

    pub(super) fn variable_of(&self, place: &Place) -> Option<&Variable<'a>> {
        if let Base::Memory(Root::Variable(id)) = place.base { Some(&self.module[id]) } else { None }
    }

    /// A new variable of the function.
    pub(super) fn temporary(&mut self, name: &str, ty: Ty, decor: Decor<'a>) -> Place {
        self.body.locals.push(Variable::new(name, ty, StorageClass::Function, decor));
        Place::new(Root::Local(self.body.locals.len() as u32 - 1), ty, self.out.site.origin)
    }

    /// Puts a value in a variable of its own, so that it can be indexed or pointed at.
    pub(super) fn spill(&mut self, symbolic: &Symbolic, ty: Ty) -> Place {
        let place = self.temporary("", ty, Decor::default());
        self.store(&place, symbolic);
        place
    }

    /// Whether nothing can change what a place holds while the shader runs.
    pub(super) fn is_read_only(&self, place: &Place) -> bool {
        match (place.base, self.variable_of(place)) {
            (Base::Stage(parameter), _) => !self.interface.is_output(parameter),
            (_, Some(variable)) => {
                let is_payload =
                    variable.is(StorageClass::TaskPayloadWorkgroupEXT) && self.body.stage == Some(Stage::Mesh);
                let is_input =
                    variable.is(StorageClass::Input) || variable.is(StorageClass::UniformConstant) || is_payload;
                let is_table = variable.value.is_some() && variable.decor.modifiers.contains(Modifiers::CONST);
                (is_input && !self.is_volatile(place))
                    || is_table
                    || variable.contents.is_some_and(|contents| contents.is_read_only)
            }
            _ => false,
        }
    }

    /// Whether something else may change a place between any two instructions.
    fn is_volatile(&self, place: &Place) -> bool {
        let changes = |variable: &Variable| {
            matches!(built_in(variable), Some(spirv::BuiltIn::HelperInvocation | spirv::BuiltIn::RayTmaxKHR))
        };
        self.variable_of(place)
            .is_some_and(|variable| variable.decor.modifiers.contains(Modifiers::COHERENT) || changes(variable))
    }

    /// Whether a place's types have offsets, so that its aggregates are not those of values.
    fn is_laid_out(&self, place: &Place) -> bool {
        matches!(place.base, Base::Stage(_) | Base::Memory(Root::Address))
            || self.variable_of(place).is_some_and(|variable| variable.contents.is_some())
    }

    pub(super) fn pointer(&mut self, place: &Place) -> Value {
        let Base::Memory(root) = place.base else {
            let error = self.diagnostic(codes::UNSUPPORTED, "this has no address in SPIR-V");
            return self.deferred_error(error, place.ty);
        };
        if self
            .variable_of(place)
            .and_then(|variable| variable.object)
            .is_some_and(|object| object.class().has(Traits::ORDERED))
        {
            self.requirements.add(Requirement::Interlock(self.entry_function()));
        }
        if let Some(error) = self.unreachable_variable(place) {
            return self.deferred_error(error, place.ty);
        }
        let is_descriptor = self.variable_of(place).is_some_and(|variable| variable.descriptor.is_some());
        if is_descriptor && matches!(place.path.first(), Some(Step::Index(index)) if self.out.bits(*index).is_none()) {
            super::control::prefer_constant(self);
        }
        let index = |step: &Step| match *step {
            Step::Member(member) => self.out.uint(member),
            // An index may have either sign.
            Step::Index(index) => match &self.out.code[index] {
                inst if inst.op == Op::Bitcast && self.out.ty(inst.args[0]) == Ty::INT => inst.args[0],
                _ => index,
            },
        };
        let path: Args = place.path.iter().map(index).collect();
        self.out.pure(Op::Access(root), self.ir_type(place.ty), &path)
    }

    /// The error for a variable that Vulkan lets this stage declare, at most.
    fn unreachable_variable(&mut self, place: &Place) -> Option<Diagnostic> {
        let (variable, types) = (self.variable_of(place)?, self.types());
        let has_group = |stage| matches!(stage, Stage::Compute | Stage::Mesh | Stage::Amplification);
        let is_nested = || types.array(variable.ty).is_some_and(|(element, _)| types.array(element).is_some());
        Some(match self.body.stage {
            Some(stage) if variable.is(StorageClass::Workgroup) && !has_group(stage) => self
                .diagnostic(codes::WRONG_STAGE, format!("`groupshared` memory cannot be used in {}", stage.a_shader())),
            Some(stage) if variable.is(StorageClass::ShaderRecordBufferKHR) && !stage.prefix().is_empty() => {
                self.diagnostic(codes::WRONG_STAGE, format!("{} has no shader record", stage.a_shader()))
            }
            Some(Stage::Pixel) if built_in(variable) == Some(spirv::BuiltIn::PointSize) => {
                self.diagnostic(codes::WRONG_STAGE, "a pixel shader cannot read `PointSize`")
            }
            _ if variable.descriptor.is_some() && is_nested() => self
                .diagnostic(codes::UNSUPPORTED, "Vulkan has no arrays of arrays of resources")
                .help("use one dimension, or pass -fspv-flatten-resource-arrays"),
            _ => return None,
        })
    }

    /// Whether a place is a matrix of integers in a buffer. SPIR-V has only arrays for those, of rows or of columns,
    /// so it is reached one component at a time.
    pub(super) fn is_integer_matrix_in_buffer(&self, place: &Place) -> bool {
        let is_buffer = self.is_laid_out(place) && !matches!(place.base, Base::Stage(_));
        is_buffer && place.ty.numeric().is_some_and(|(scalar, shape)| shape.is_grid() && !scalar.is_float())
    }

    /// Loads a place in one instruction.
    pub(super) fn load_leaf(&mut self, place: &Place) -> Value {
        if let Base::Stage(parameter) = place.base {
            return interface::read_parameter(self, parameter, place);
        }
        if self.is_integer_matrix_in_buffer(place) {
            let places: Vec<Place> =
                (0..place.ty.shape().count()).map(|index| self.component_place(place, index)).collect();
            let scalars: Args = places.iter().map(|place| self.load_leaf(place)).collect();
            return self.out.assemble(place.ty, &scalars);
        }
        let pointer = self.pointer(place);
        let is_bounded =
            place.path.iter().all(|step| matches!(step, Step::Member(_))) && self.variable_of(place).is_some();
        let flags = match self.is_read_only(place) {
            true if is_bounded => Flags::empty(),
            true => Flags::GUARDED,
            false if self.is_volatile(place) => Flags::READS | Flags::CONVERGENT | Flags::VOLATILE,
            false => Flags::READS,
        };
        // A load is shared whatever precision its first use asks for.
        let precision = std::mem::take(&mut self.out.precision);
        let value = self.out.emit(Op::Load, self.ir_type(place.ty), &[pointer], flags);
        self.out.precision = precision;
        value
    }

    pub(super) fn load(&mut self, place: &Place) -> Symbolic {
        let is_aggregate = self.part_count(place.ty).is_some() || self.types().array(place.ty).is_some();
        if self.is_handle(place.ty) || (is_aggregate && self.is_read_only(place)) {
            return place.clone().into();
        }
        if !is_aggregate || (self.types().array(place.ty).is_some() && !self.is_laid_out(place)) {
            return self.load_leaf(place).into();
        }
        let parts = self.all_parts(&place.clone().into(), place.ty);
        Symbolic::parts(
            parts.into_iter().map(|part| if let Symbolic::At(place) = part { self.load(&place) } else { part }),
        )
    }

    pub(super) fn store(&mut self, place: &Place, symbolic: &Symbolic) {
        if self.part_count(place.ty).is_some() && self.is_laid_out(place) {
            for (part, index) in self.all_parts(symbolic, place.ty).iter().zip(0..) {
                let inner = place.then(self.step(place.ty, index), self.part_type(place.ty, index));
                self.store(&inner, part);
            }
            return;
        }
        if self.has_handles(place.ty) {
            return self.error(codes::UNRESOLVED_RESOURCE, "a resource cannot be stored here");
        }
        let value = self.value(symbolic, place.ty);
        if let Base::Stage(parameter) = place.base {
            return interface::write_parameter(self, parameter, place, value);
        }
        if self.is_integer_matrix_in_buffer(place) {
            return self.store_components(place, value, 0..);
        }
        let pointer = self.pointer(place);
        self.out.emit(Op::Store, Ty::VOID, &[pointer, value], Flags::WRITES);
    }

    /// Stores each component of `value` in the component of `place` that `picks` names.
    pub(super) fn store_components(&mut self, place: &Place, value: Value, picks: impl IntoIterator<Item = u8>) {
        for (scalar, pick) in self.out.scalars(value).into_iter().zip(picks) {
            let place = self.component_place(place, pick);
            self.store(&place, &scalar.into());
        }
    }

    /// The place of one component of a number, counted row by row.
    pub(super) fn component_place(&mut self, place: &Place, component: u8) -> Place {
        let scalar = Ty::scalar(place.ty.component().invariant("only a number has components"));
        let steps = match place.ty.shape() {
            shape if shape.count() == 1 => [None, None],
            Shape::Matrix(2.., columns @ 2..) => [Some(component / columns), Some(component % columns)],
            _ => [Some(component), None],
        };
        let whole = Place { ty: scalar, ..place.clone() };
        steps
            .into_iter()
            .flatten()
            .fold(whole, |place, index| place.then(Step::Index(self.out.uint(index.into())), scalar))
    }

    /// The resource that a value stands for. If there is none, the error is given as a value.
    pub(super) fn resource(&mut self, symbolic: &Symbolic, result: Ty) -> Result<Place, Value> {
        let error = match symbolic {
            Symbolic::At(place) if place.base != Base::Heap => return Ok((**place).clone()),
            Symbolic::At(_) => self.diagnostic(
                codes::UNRESOLVED_RESOURCE,
                "what a heap holds must be assigned to a resource before it is used",
            ),
            Symbolic::Conflict(origins) => {
                let [first, second] = &**origins;
                let error =
                    self.diagnostic(codes::UNRESOLVED_RESOURCE, "which resource this is depends on a run-time value");
                let error = error.related(*first, "it may be this one").related(*second, "or this one");
                error.help("use each resource in its own branch, or put them in one array and choose the index")
            }
            Symbolic::Ssa(_) => self.diagnostic(
                codes::UNSUPPORTED,
                "of the resources that an inline instruction gives, only an acceleration structure can be used here",
            ),
            _ => self.diagnostic(codes::UNRESOLVED_RESOURCE, "this resource is used before it is assigned"),
        };
        let fault = self.deferred_error(error, result);
        self.out.code[fault].flags.set(Flags::WRITES, result == Ty::VOID);
        Err(fault)
    }
}
