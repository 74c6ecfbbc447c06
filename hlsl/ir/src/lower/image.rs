//! Sampling, gathering, fetching, writing and querying images.

use spirv::{ImageOperands as Operands, Op as Spirv, Scope};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::intrinsics::ImageOp;
use varispv_hlsl_sema::objects::{Object, ObjectKind, Traits};
use varispv_hlsl_sema::types::{Scalar, Shape, Ty, Type};
use varispv_hlsl_syntax::ast::{BinaryOp, Modifiers};

use super::Lowerer;
use super::intrinsic::Call;
use super::state::{Place, Step, Val};
use crate::code::{Args, Flags, Op, Value};
use crate::module::sampled_scalar;

/// Direct3D's standard patterns for 1, 2, 4, 8 and 16 samples, one after another, in sixteenths of a pixel.
#[rustfmt::skip]
const SAMPLE_POSITIONS: [[i8; 2]; 31] = [
    [0, 0], [4, 4], [-4, -4], [-2, -6], [6, -2], [-6, 2], [2, 6],
    [1, -3], [-1, 3], [5, 1], [-3, -5], [-5, 5], [-7, -1], [3, 7], [7, -7],
    [1, 1], [-1, -3], [-3, 2], [4, -1], [-5, -2], [2, 5], [5, 3], [3, -5],
    [-2, 6], [0, -7], [-4, -6], [-6, 4], [-8, 0], [7, -4], [6, 7], [-7, -8],
];

/// One image instruction.
struct Access {
    /// The opcode, and its twin that also tells whether the texels are resident.
    opcodes: [Spirv; 2],
    /// The operands before the mask.
    fixed: Args,
    /// Those after it, each with its bit.
    optional: Vec<(Operands, Value)>,
    mask: Operands,
    flags: Flags,
}

impl<'a> Lowerer<'_, 'a> {
    fn class_of(&self, ty: Ty) -> Object {
        self.types().object(ty).expect("the checker gives only objects their methods")
    }

    fn is_combined(&self, place: &Place) -> bool {
        self.variable_of(place).is_some_and(|variable| variable.is_combined())
    }

    /// Whether the source gives two resources different bindings, in the same way.
    fn are_bound_apart(&self, a: &Place, b: &Place) -> bool {
        let binding = |place| {
            let decor = self.variable_of(place)?.decor;
            match decor.attributes.get(Attr::Binding) {
                Some(attribute) => Some((true, attribute.integer(0)?)),
                None => Some((false, decor.register?.slot?.1)),
            }
        };
        binding(a).zip(binding(b)).is_some_and(|(a, b)| a.0 == b.0 && a.1 != b.1)
    }

    fn bare_image(&mut self, place: &Place) -> Value {
        let image = self.load_leaf(place);
        if self.is_combined(place) { self.out.emit(Op::Image, place.ty, &[image], Flags::GUARDED) } else { image }
    }

    /// Writes the instruction, and gives its result and any status.
    fn access(&mut self, mut access: Access, ty: Ty, wants_status: bool) -> (Value, Option<Value>) {
        access.optional.sort_by_key(|(bit, _)| bit.bits());
        let mask = access.optional.iter().fold(access.mask, |mask, (bit, _)| mask | *bit);
        let (mut args, position) = (access.fixed.clone(), access.fixed.len());
        args.extend((!mask.is_empty()).then(|| self.out.uint(mask.bits())));
        args.extend(access.optional.iter().map(|(_, value)| *value));
        let op = Op::Spirv { opcode: access.opcodes[usize::from(wants_status)] as u16, literals: 1 << position };
        let result = self.out.emit(
            op,
            ty,
            &args,
            access.flags | Flags::GUARDED | if wants_status { Flags::PAIR } else { Flags::empty() },
        );
        (result, wants_status.then(|| self.out.pure(Op::Second, Ty::UINT, &[result])))
    }

    /// A texel's four components as an image's element.
    fn texel_as(&mut self, texel: Value, ty: Ty) -> Val {
        let count = self.types().facts(ty).components as u8;
        let used = self.out.prefix(texel, count.min(self.out.ty(texel).shape().count()));
        self.regroup(vec![(used.into(), self.out.ty(used))], ty)
    }

    /// The access to a writable image's texel, with what the memory model needs of it.
    fn storage_access(&mut self, place: &Place, mut access: Access, visibility: Operands) -> Access {
        let is_coherent =
            self.variable_of(place).is_some_and(|variable| variable.decor.modifiers.contains(Modifiers::COHERENT));
        if self.options.vulkan_memory_model {
            access.mask |= Operands::NON_PRIVATE_TEXEL;
            access.optional.extend(is_coherent.then(|| (visibility, self.scope(Scope::Device))));
        }
        access.flags |= if is_coherent { Flags::CONVERGENT } else { Flags::empty() };
        access
    }

    fn fetch(
        &mut self,
        place: &Place,
        mut at: Value,
        level: Option<Value>,
        offset: Option<Value>,
        wants_status: bool,
    ) -> (Val, Option<Value>) {
        let (object, image) = (self.class_of(place.ty), self.bare_image(place));
        let (class, mut optional) = (object.class(), Vec::new());
        match offset {
            Some(offset) if self.out.bits(offset).is_some() => optional.extend(self.constant_offset(offset)),
            // Vulkan takes a run-time offset only in a gather.
            Some(offset) => {
                let (mut lanes, zero) = (self.out.lanes(offset), self.out.zero(Ty::INT));
                lanes.resize(class.coordinates().into(), (zero, None));
                let offset = self.out.gather(Shape::of(class.coordinates()), &lanes);
                at = self.out.binary(BinaryOp::Add, at, offset);
            }
            None => {}
        }
        if class.has(Traits::MULTISAMPLED) || class.has_mips() {
            optional.push((
                if class.has_mips() { Operands::LOD } else { Operands::SAMPLE },
                level.unwrap_or_else(|| self.out.uint(0)),
            ));
        }
        let mut access = Access {
            opcodes: [Spirv::ImageFetch, Spirv::ImageSparseFetch],
            fixed: Args::from_slice(&[image, at]),
            optional,
            mask: Operands::NONE,
            flags: Flags::empty(),
        };
        if class.has(Traits::WRITABLE) || class.dim == spirv::Dim::DimSubpassData {
            access = Access { opcodes: [Spirv::ImageRead, Spirv::ImageSparseRead], flags: Flags::READS, ..access };
        }
        if class.has(Traits::WRITABLE) {
            access = self.storage_access(place, access, Operands::MAKE_TEXEL_VISIBLE);
        }
        let (texel, status) = self.access(access, Ty::vector(sampled_scalar(self.types(), object), 4), wants_status);
        (self.texel_as(texel, object.element), status)
    }

    pub(super) fn read_texel(&mut self, image: &Val, ty: Ty, at: Value, level: Option<Value>) -> Val {
        match self.resource(image, self.class_of(ty).element) {
            Ok(place) => self.fetch(&place, at, level, None, false).0,
            Err(fault) => fault.into(),
        }
    }

    pub(super) fn write_texel(&mut self, image: &Val, ty: Ty, at: Value, sample: Option<Value>, val: &Val) {
        let (Ok(place), object) = (self.resource(image, Ty::VOID), self.class_of(ty)) else { return };
        let value = self.value(val, object.element);
        let mut texel = self.out.convert(value, sampled_scalar(self.types(), object));
        // A texel needs as many components as its format has.
        let (mut lanes, is_named) =
            (self.out.lanes(texel), self.variable_of(&place).is_some_and(|variable| variable.format.is_some()));
        if lanes.len() == 3 || is_named || self.out.ty(texel).shape().is_grid() {
            lanes.resize(4, lanes[0]);
            texel = self.out.gather(Shape::Vector(4), &lanes);
        }
        let sample = object
            .class()
            .has(Traits::MULTISAMPLED)
            .then(|| (Operands::SAMPLE, sample.unwrap_or_else(|| self.out.uint(0))));
        let fixed = Args::from_slice(&[self.load_leaf(&place), at, texel]);
        let access = Access {
            opcodes: [Spirv::ImageWrite; 2],
            fixed,
            optional: Vec::from_iter(sample),
            mask: Operands::NONE,
            flags: Flags::WRITES,
        };
        let access = self.storage_access(&place, access, Operands::MAKE_TEXEL_AVAILABLE);
        self.access(access, Ty::VOID, false);
    }

    fn constant_offset(&self, offset: Value) -> Option<(Operands, Value)> {
        self.out.bits(offset)?.iter().any(|bits| *bits != 0).then_some((Operands::CONST_OFFSET, offset))
    }

    pub(super) fn image(&mut self, op: ImageOp, call: &Call<'a>) -> Val {
        let result = if op == ImageOp::Load { self.load_texel(call) } else { self.sample(op, call) };
        let (val, status) = result.unwrap_or_else(|fault| (fault.into(), Some(fault)));
        if let Some(status) = status.filter(|status| self.out.ty(*status).numeric().is_some()) {
            let status = self.out.prefix(status, 1);
            self.output(call, call.position("status"), status);
        }
        val
    }

    /// The resource that an argument stands for.
    pub(super) fn resource_at(&mut self, call: &Call, position: usize) -> Result<Place, Value> {
        let val = self.read(&call.references[position]);
        self.resource(&val, call.ty)
    }

    fn load_texel(&mut self, call: &Call<'a>) -> Result<(Val, Option<Value>), Value> {
        let place = self.resource_at(call, 0)?;
        let class = self.class_of(place.ty).class();
        let mut at = self.input(call, "location").unwrap_or_else(|| self.out.zero(Ty::vector(Scalar::Int, 2)));
        let (mut level, offset) = (self.input(call, "sample"), self.input(call, "offset"));
        if class.has_mips() {
            (level, at) =
                (Some(self.out.swizzle(at, &[class.coordinates()])), self.out.prefix(at, class.coordinates()));
        }
        Ok(self.fetch(&place, at, level, offset, call.position("status").is_some()))
    }

    fn sample(&mut self, op: ImageOp, call: &Call<'a>) -> Result<(Val, Option<Value>), Value> {
        let place = self.resource_at(call, 0)?;
        let (object, mut sampled) = (self.class_of(place.ty), self.load_leaf(&place));
        match call.position("sampler").map(|position| self.resource_at(call, position)).transpose()? {
            Some(sampler) if !self.is_combined(&sampler) => {
                let parts = [self.bare_image(&place), self.load_leaf(&sampler)];
                sampled = self.out.emit(Op::Combine, place.ty, &parts, Flags::GUARDED);
            }
            Some(sampler) if !self.is_combined(&place) || self.are_bound_apart(&place, &sampler) => self.error(
                codes::UNRESOLVED_RESOURCE,
                "a sampler with `vk::combinedImageSampler` can only sample its own texture",
            ),
            _ => {}
        }
        let (compare, wants_status) = (self.input(call, "compare"), call.position("status").is_some());
        let fixed: Args = [Some(sampled), self.input(call, "location"), compare].into_iter().flatten().collect();
        let scalar = sampled_scalar(self.types(), object);
        let mut access = Access {
            opcodes: [Spirv::ImageQueryLod; 2],
            fixed,
            optional: Vec::new(),
            mask: Operands::NONE,
            flags: Flags::empty(),
        };
        for (name, bit) in [
            ("bias", Operands::BIAS),
            ("level", Operands::LOD),
            ("ddx", Operands::GRAD),
            ("ddy", Operands::GRAD),
            ("clamp", Operands::MIN_LOD),
        ] {
            access.optional.extend(self.input(call, name).map(|value| (bit, value)));
        }
        let offsets: Args =
            ["offset", "offset2", "offset3", "offset4"].into_iter().filter_map(|name| self.input(call, name)).collect();
        let (texel, status) = match op {
            ImageOp::QueryLod(component) => {
                let (levels, _) =
                    self.access(Access { flags: Flags::DERIVATIVE, ..access }, Ty::vector(Scalar::Float, 2), false);
                (self.out.swizzle(levels, &[component as u8]), None)
            }
            ImageOp::Gather(component) => {
                access.opcodes = if compare.is_some() {
                    [Spirv::ImageDrefGather, Spirv::ImageSparseDrefGather]
                } else {
                    [Spirv::ImageGather, Spirv::ImageSparseGather]
                };
                access.fixed.extend(compare.is_none().then(|| self.out.uint(component)));
                self.gather_texels(access, &offsets, Ty::vector(scalar, 4), wants_status)
            }
            _ => {
                access
                    .optional
                    .extend((op == ImageOp::SampleLevelZero).then(|| (Operands::LOD, self.out.zero(Ty::FLOAT))));
                let is_explicit = access.optional.iter().any(|(bit, _)| bit.intersects(Operands::LOD | Operands::GRAD));
                access.opcodes = match (compare.is_some(), is_explicit) {
                    (false, false) => [Spirv::ImageSampleImplicitLod, Spirv::ImageSparseSampleImplicitLod],
                    (false, true) => [Spirv::ImageSampleExplicitLod, Spirv::ImageSparseSampleExplicitLod],
                    (true, false) => [Spirv::ImageSampleDrefImplicitLod, Spirv::ImageSparseSampleDrefImplicitLod],
                    (true, true) => [Spirv::ImageSampleDrefExplicitLod, Spirv::ImageSparseSampleDrefExplicitLod],
                };
                access.flags.set(Flags::DERIVATIVE, !is_explicit);
                if let Some(&offset) = offsets.first() {
                    if self.out.bits(offset).is_none() {
                        let error = self.diagnostic(codes::NOT_CONSTANT, "a sampling offset must be a constant");
                        return Err(self.fault(
                            error.help("if it comes from a loop's counter, put `[unroll]` before the loop"),
                            call.ty,
                        ));
                    }
                    access.optional.extend(self.constant_offset(offset));
                }
                self.access(access, Ty::vector(scalar, if compare.is_some() { 1 } else { 4 }), wants_status)
            }
        };
        Ok((self.texel_as(texel, call.declared), status))
    }

    fn gather_texels(
        &mut self,
        mut access: Access,
        offsets: &[Value],
        ty: Ty,
        wants_status: bool,
    ) -> (Value, Option<Value>) {
        match (offsets, offsets.iter().all(|offset| self.out.bits(*offset).is_some())) {
            ([], _) => {}
            (&[offset], true) => access.optional.extend(self.constant_offset(offset)),
            (&[offset], false) => access.optional.push((Operands::OFFSET, offset)),
            (_, true) => {
                let array = self.program.types.intern(Type::Array(self.out.ty(offsets[0]), Some(4)));
                access.optional.push((Operands::CONST_OFFSETS, self.out.construct(array, offsets)));
            }
            // Each component comes from a gather of its own.
            (_, false) => {
                let (mut lanes, mut status) = (Vec::new(), None);
                for (offset, index) in offsets.iter().zip(0..) {
                    let (texel, own) = self.gather_texels(
                        Access { fixed: access.fixed.clone(), optional: Vec::new(), ..access },
                        &[*offset],
                        ty,
                        wants_status,
                    );
                    lanes.push((texel, Some(index)));
                    status = own.map(|own| {
                        status.map_or(own, |earlier| {
                            let is_resident =
                                self.out.spirv(Spirv::ImageSparseTexelsResident, Ty::BOOL, &[earlier], Flags::empty());
                            self.out.select(is_resident, own, earlier)
                        })
                    });
                }
                return (self.out.gather(ty.shape(), &lanes), status);
            }
        }
        self.access(access, ty, wants_status)
    }

    pub(super) fn dimensions(&mut self, call: &Call<'a>) {
        let (place, object) = (self.resource_at(call, 0), self.class_of(call.arguments[0].ty));
        let Ok(place) = place else { return };
        let (class, first) = (object.class(), call.position("size").unwrap_or(0));
        let mut results = Args::new();
        if object.kind() == ObjectKind::Image {
            let image = self.bare_image(&place);
            let ty = Ty::vector(
                Scalar::Uint,
                call.arguments.iter().filter(|argument| argument.name == "size").count() as u8,
            );
            let level = class.has_mips().then(|| self.input(call, "level").unwrap_or_else(|| self.out.uint(0)));
            let args: Args = [image].into_iter().chain(level).collect();
            let size = self.out.spirv(
                if level.is_some() { Spirv::ImageQuerySizeLod } else { Spirv::ImageQuerySize },
                ty,
                &args,
                Flags::GUARDED,
            );
            results = self.out.scalars(size);
            let more = if class.has_mips() { Spirv::ImageQueryLevels } else { Spirv::ImageQuerySamples };
            results.push(self.out.spirv(more, Ty::UINT, &[image], Flags::GUARDED));
        } else {
            let args = [self.pointer(&place), self.out.uint(0)];
            let length = self.out.emit(
                Op::Spirv { opcode: Spirv::ArrayLength as u16, literals: 0b10 },
                Ty::UINT,
                &args,
                Flags::GUARDED,
            );
            results.push(self.out.binary_with(
                BinaryOp::Mul,
                length,
                if object.kind() == ObjectKind::Bytes { 4 } else { 1 },
            ));
            results.push(self.out.pure(Op::Stride, Ty::UINT, &args[..1]));
        }
        (first..).zip(results).for_each(|(position, value)| self.output(call, Some(position), value));
    }

    pub(super) fn sample_position(&mut self, call: &Call<'a>) -> Val {
        let place = match self.resource_at(call, 0) {
            Ok(place) => place,
            Err(fault) => return fault.into(),
        };
        let (image, sample) = (self.bare_image(&place), self.read_value(&call.references[1]));
        let out = &mut self.out;
        let positions = SAMPLE_POSITIONS.map(|position| {
            let both = position.map(|sixteenths| out.number(Ty::FLOAT, f64::from(sixteenths) / 16.0));
            out.construct(call.ty, &both)
        });
        let ty = self.program.types.intern(Type::Array(call.ty, Some(positions.len() as u32)));
        let (count, sample, zero) = (
            out.spirv(Spirv::ImageQuerySamples, Ty::UINT, &[image], Flags::GUARDED),
            out.convert(sample, Scalar::Uint),
            out.uint(0),
        );
        let (exists, is_standard) =
            (out.binary(BinaryOp::Less, sample, count), out.binary_with(BinaryOp::LessEq, count, 16));
        let (is_known, first) =
            (out.binary(BinaryOp::LogicalAnd, exists, is_standard), out.binary_with(BinaryOp::Sub, count, 1));
        let (index, all) = (out.binary(BinaryOp::Add, first, sample), out.construct(ty, &positions));
        let index = out.select(is_known, index, zero);
        let table = self.table(all, ty);
        self.load(&table.then(Step::Index(index), call.ty))
    }
}
