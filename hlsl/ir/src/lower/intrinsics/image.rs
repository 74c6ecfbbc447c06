//! Sampling, gathering, fetching, writing and querying images.

use spirv::{ImageOperands as Operands, Op as Spirv, Scope};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::intrinsics::ImageOp;
use varispv_hlsl_sema::objects::{Object, ObjectKind, Traits};
use varispv_hlsl_sema::types::{Scalar, Shape, Ty, Type};
use varispv_hlsl_syntax::ast::{BinaryOp, Modifiers};

use super::scope_operand;
use super::{Call, Param};
use crate::code::{Args, Flags, Op, Value};
use crate::internal::Invariant;
use crate::lower::Lowerer;
use crate::lower::symbolic::{Place, Step, Symbolic};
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

fn object_of(cx: &Lowerer, ty: Ty) -> Object {
    cx.types().object(ty).invariant("the checker gives only objects their methods")
}

fn has_sampler(cx: &Lowerer, place: &Place) -> bool {
    cx.variable_of(place).is_some_and(|variable| variable.is_combined())
}

/// Whether the source gives two resources different bindings, in the same way.
fn are_bound_apart(cx: &Lowerer, a: &Place, b: &Place) -> bool {
    let binding = |place| {
        let decor = cx.variable_of(place)?.decor;
        match decor.attributes.get(Attr::Binding) {
            Some(attribute) => Some((true, attribute.integer(0)?)),
            None => Some((false, decor.register?.slot?.1)),
        }
    };
    binding(a).zip(binding(b)).is_some_and(|(a, b)| a.0 == b.0 && a.1 != b.1)
}

fn bare_image(cx: &mut Lowerer, place: &Place) -> Value {
    let image = cx.load_leaf(place);
    if has_sampler(cx, place) { cx.out.emit(Op::Image, place.ty, &[image], Flags::GUARDED) } else { image }
}

/// Writes the instruction, and gives its result and any status.
fn emit_access(cx: &mut Lowerer, mut access: Access, ty: Ty, wants_status: bool) -> (Value, Option<Value>) {
    access.optional.sort_by_key(|(bit, _)| bit.bits());
    let mask = access.optional.iter().fold(access.mask, |mask, (bit, _)| mask | *bit);
    let (mut args, position) = (access.fixed.clone(), access.fixed.len());
    if !mask.is_empty() {
        args.push(cx.out.uint(mask.bits()));
    }
    args.extend(access.optional.iter().map(|(_, value)| *value));
    let op = Op::Spirv { opcode: access.opcodes[usize::from(wants_status)] as u16, literals: 1 << position };
    let result = cx.out.emit(
        op,
        ty,
        &args,
        access.flags | Flags::GUARDED | if wants_status { Flags::PAIR } else { Flags::empty() },
    );
    (result, wants_status.then(|| cx.out.pure(Op::Second, Ty::UINT, &[result])))
}

/// A texel's four components as an image's element.
fn texel_as(cx: &mut Lowerer, texel: Value, ty: Ty) -> Symbolic {
    let count = cx.types().facts(ty).components as u8;
    let used = cx.out.prefix(texel, count.min(cx.out.ty(texel).shape().count()));
    cx.regroup(vec![(used.into(), cx.out.ty(used))], ty)
}

/// The access to a writable image's texel, with what the memory model needs of it.
fn storage_access(cx: &mut Lowerer, place: &Place, mut access: Access, visibility: Operands) -> Access {
    let is_coherent =
        cx.variable_of(place).is_some_and(|variable| variable.decor.modifiers.contains(Modifiers::COHERENT));
    if cx.options.vulkan_memory_model {
        access.mask |= Operands::NON_PRIVATE_TEXEL;
        if is_coherent {
            access.optional.push((visibility, scope_operand(cx, Scope::Device)));
        }
    }
    if is_coherent {
        access.flags |= Flags::CONVERGENT | Flags::VOLATILE;
    }
    access
}

fn fetch(
    cx: &mut Lowerer,
    place: &Place,
    mut at: Value,
    level: Option<Value>,
    offset: Option<Value>,
    wants_status: bool,
) -> (Symbolic, Option<Value>) {
    let (object, image) = (object_of(cx, place.ty), bare_image(cx, place));
    let (class, mut optional) = (object.class(), Vec::new());
    match offset {
        Some(offset) if cx.out.bits(offset).is_some() => optional.extend(constant_offset(cx, offset)),
        // Vulkan takes a run-time offset only in a gather.
        Some(offset) => {
            let (mut lanes, zero) = (cx.out.lanes(offset), cx.out.zero(Ty::INT));
            lanes.resize(class.coordinates().into(), (zero, None));
            let offset = cx.out.gather(Shape::of(class.coordinates()), &lanes);
            at = cx.out.binary(BinaryOp::Add, at, offset);
        }
        None => {}
    }
    if class.has(Traits::MULTISAMPLED) || class.has_mips() {
        optional.push((
            if class.has_mips() { Operands::LOD } else { Operands::SAMPLE },
            level.unwrap_or_else(|| cx.out.uint(0)),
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
        access = storage_access(cx, place, access, Operands::MAKE_TEXEL_VISIBLE);
    }
    let (texel, status) = emit_access(cx, access, Ty::vector(sampled_scalar(cx.types(), object), 4), wants_status);
    (texel_as(cx, texel, object.element), status)
}

pub(in crate::lower) fn read_texel(
    cx: &mut Lowerer,
    image: &Symbolic,
    ty: Ty,
    at: Value,
    level: Option<Value>,
) -> Symbolic {
    match cx.resource(image, object_of(cx, ty).element) {
        Ok(place) => fetch(cx, &place, at, level, None, false).0,
        Err(fault) => fault.into(),
    }
}

pub(in crate::lower) fn write_texel(
    cx: &mut Lowerer,
    image: &Symbolic,
    ty: Ty,
    at: Value,
    sample: Option<Value>,
    symbolic: &Symbolic,
) {
    let (Ok(place), object) = (cx.resource(image, Ty::VOID), object_of(cx, ty)) else { return };
    let value = cx.value(symbolic, object.element);
    let mut texel = cx.out.convert(value, sampled_scalar(cx.types(), object));
    // A texel needs as many components as its format has.
    let (mut lanes, is_named) =
        (cx.out.lanes(texel), cx.variable_of(&place).is_some_and(|variable| variable.format.is_some()));
    if lanes.len() == 3 || is_named || cx.out.ty(texel).shape().is_grid() {
        lanes.resize(4, lanes[0]);
        texel = cx.out.gather(Shape::Vector(4), &lanes);
    }
    let sample =
        object.class().has(Traits::MULTISAMPLED).then(|| (Operands::SAMPLE, sample.unwrap_or_else(|| cx.out.uint(0))));
    let fixed = Args::from_slice(&[cx.load_leaf(&place), at, texel]);
    let access = Access {
        opcodes: [Spirv::ImageWrite; 2],
        fixed,
        optional: Vec::from_iter(sample),
        mask: Operands::NONE,
        flags: Flags::WRITES,
    };
    let access = storage_access(cx, &place, access, Operands::MAKE_TEXEL_AVAILABLE);
    emit_access(cx, access, Ty::VOID, false);
}

fn constant_offset(cx: &Lowerer, offset: Value) -> Option<(Operands, Value)> {
    cx.out.bits(offset)?.iter().any(|bits| *bits != 0).then_some((Operands::CONST_OFFSET, offset))
}

pub(super) fn image_method<'a>(cx: &mut Lowerer<'_, 'a>, op: ImageOp, call: &Call<'a>) -> Symbolic {
    let result = if op == ImageOp::Load { load_texel(cx, call) } else { sample_texels(cx, op, call) };
    let (symbolic, status) = result.unwrap_or_else(|fault| (fault.into(), Some(fault)));
    if let Some(status) = status.filter(|status| cx.out.ty(*status).numeric().is_some()) {
        let status = cx.out.prefix(status, 1);
        call.output(cx, call.position(Param::Status), status);
    }
    symbolic
}

fn load_texel<'a>(cx: &mut Lowerer<'_, 'a>, call: &Call<'a>) -> Result<(Symbolic, Option<Value>), Value> {
    let place = call.resource(cx, 0)?;
    let class = object_of(cx, place.ty).class();
    let mut at = call.input(cx, Param::Location).unwrap_or_else(|| cx.out.zero(Ty::vector(Scalar::Int, 2)));
    let (mut level, offset) = (call.input(cx, Param::Sample), call.input(cx, Param::Offset));
    if class.has_mips() {
        (level, at) = (Some(cx.out.swizzle(at, &[class.coordinates()])), cx.out.prefix(at, class.coordinates()));
    }
    Ok(fetch(cx, &place, at, level, offset, call.position(Param::Status).is_some()))
}

fn sample_texels<'a>(
    cx: &mut Lowerer<'_, 'a>,
    op: ImageOp,
    call: &Call<'a>,
) -> Result<(Symbolic, Option<Value>), Value> {
    let place = call.resource(cx, 0)?;
    let (object, mut sampled) = (object_of(cx, place.ty), cx.load_leaf(&place));
    match call.position(Param::Sampler).map(|position| call.resource(cx, position)).transpose()? {
        Some(sampler) if !has_sampler(cx, &sampler) => {
            let parts = [bare_image(cx, &place), cx.load_leaf(&sampler)];
            sampled = cx.out.emit(Op::Combine, place.ty, &parts, Flags::GUARDED);
        }
        Some(sampler) if !has_sampler(cx, &place) || are_bound_apart(cx, &place, &sampler) => cx.error(
            codes::UNRESOLVED_RESOURCE,
            "a sampler with `vk::combinedImageSampler` can only sample its own texture",
        ),
        _ => {}
    }
    let (compare, wants_status) = (call.input(cx, Param::Compare), call.position(Param::Status).is_some());
    let fixed: Args = [Some(sampled), call.input(cx, Param::Location), compare].into_iter().flatten().collect();
    let scalar = sampled_scalar(cx.types(), object);
    let mut access = Access {
        opcodes: [Spirv::ImageQueryLod; 2],
        fixed,
        optional: Vec::new(),
        mask: Operands::NONE,
        flags: Flags::empty(),
    };
    for (name, bit) in [
        (Param::Bias, Operands::BIAS),
        (Param::Level, Operands::LOD),
        (Param::Ddx, Operands::GRAD),
        (Param::Ddy, Operands::GRAD),
        (Param::Clamp, Operands::MIN_LOD),
    ] {
        access.optional.extend(call.input(cx, name).map(|value| (bit, value)));
    }
    let offsets: Args = [Param::Offset, Param::Offset2, Param::Offset3, Param::Offset4]
        .into_iter()
        .filter_map(|name| call.input(cx, name))
        .collect();
    let (texel, status) = match op {
        ImageOp::QueryLod(component) => {
            let (levels, _) =
                emit_access(cx, Access { flags: Flags::DERIVATIVE, ..access }, Ty::vector(Scalar::Float, 2), false);
            (cx.out.swizzle(levels, &[component as u8]), None)
        }
        ImageOp::Gather(component) => {
            access.opcodes = if compare.is_some() {
                [Spirv::ImageDrefGather, Spirv::ImageSparseDrefGather]
            } else {
                [Spirv::ImageGather, Spirv::ImageSparseGather]
            };
            if compare.is_none() {
                access.fixed.push(cx.out.uint(component));
            }
            gather_texels(cx, access, &offsets, Ty::vector(scalar, 4), wants_status)
        }
        _ => {
            if op == ImageOp::SampleLevelZero {
                access.optional.push((Operands::LOD, cx.out.zero(Ty::FLOAT)));
            }
            let is_explicit = access.optional.iter().any(|(bit, _)| bit.intersects(Operands::LOD | Operands::GRAD));
            access.opcodes = match (compare.is_some(), is_explicit) {
                (false, false) => [Spirv::ImageSampleImplicitLod, Spirv::ImageSparseSampleImplicitLod],
                (false, true) => [Spirv::ImageSampleExplicitLod, Spirv::ImageSparseSampleExplicitLod],
                (true, false) => [Spirv::ImageSampleDrefImplicitLod, Spirv::ImageSparseSampleDrefImplicitLod],
                (true, true) => [Spirv::ImageSampleDrefExplicitLod, Spirv::ImageSparseSampleDrefExplicitLod],
            };
            access.flags.set(Flags::DERIVATIVE, !is_explicit);
            if let Some(&offset) = offsets.first() {
                if cx.out.bits(offset).is_none() {
                    let error = cx.diagnostic(codes::NOT_CONSTANT, "a sampling offset must be a constant");
                    return Err(cx.deferred_error(
                        error.help("if it comes from a loop's counter, put `[unroll]` before the loop"),
                        call.ty,
                    ));
                }
                access.optional.extend(constant_offset(cx, offset));
            }
            emit_access(cx, access, Ty::vector(scalar, if compare.is_some() { 1 } else { 4 }), wants_status)
        }
    };
    Ok((texel_as(cx, texel, call.declared), status))
}

fn gather_texels(
    cx: &mut Lowerer,
    mut access: Access,
    offsets: &[Value],
    ty: Ty,
    wants_status: bool,
) -> (Value, Option<Value>) {
    let are_constant = offsets.iter().all(|offset| cx.out.bits(*offset).is_some());
    if !are_constant {
        crate::lower::control::prefer_constant(cx);
    }
    match (offsets, are_constant) {
        ([], _) => {}
        (&[offset], true) => access.optional.extend(constant_offset(cx, offset)),
        (&[offset], false) => access.optional.push((Operands::OFFSET, offset)),
        (_, true) => {
            let array = cx.program.types.intern(Type::Array(cx.out.ty(offsets[0]), Some(4)));
            access.optional.push((Operands::CONST_OFFSETS, cx.out.construct(array, offsets)));
        }
        // Each component comes from a gather of its own.
        (_, false) => {
            let (mut lanes, mut status) = (Vec::new(), None);
            for (offset, index) in offsets.iter().zip(0..) {
                let (texel, own) = gather_texels(
                    cx,
                    Access { fixed: access.fixed.clone(), optional: Vec::new(), ..access },
                    &[*offset],
                    ty,
                    wants_status,
                );
                lanes.push((texel, Some(index)));
                status = own.map(|own| {
                    status.map_or(own, |earlier| {
                        let is_resident =
                            cx.out.spirv(Spirv::ImageSparseTexelsResident, Ty::BOOL, &[earlier], Flags::empty());
                        cx.out.select(is_resident, own, earlier)
                    })
                });
            }
            return (cx.out.gather(ty.shape(), &lanes), status);
        }
    }
    emit_access(cx, access, ty, wants_status)
}

pub(super) fn dimensions<'a>(cx: &mut Lowerer<'_, 'a>, call: &Call<'a>) {
    let (place, object) = (call.resource(cx, 0), object_of(cx, call.arguments[0].ty));
    let Ok(place) = place else { return };
    let (class, first) = (object.class(), call.position(Param::Size).invariant("`GetDimensions` has a size"));
    let mut results = Args::new();
    if object.kind() == ObjectKind::Image {
        let image = bare_image(cx, &place);
        let ty =
            Ty::vector(Scalar::Uint, call.arguments.iter().filter(|argument| Param::Size.is(argument)).count() as u8);
        let level = class.has_mips().then(|| call.input(cx, Param::Level).unwrap_or_else(|| cx.out.uint(0)));
        let args: Args = [image].into_iter().chain(level).collect();
        let size = cx.out.spirv(
            if level.is_some() { Spirv::ImageQuerySizeLod } else { Spirv::ImageQuerySize },
            ty,
            &args,
            Flags::GUARDED,
        );
        results = cx.out.scalars(size);
        let more = if class.has_mips() { Spirv::ImageQueryLevels } else { Spirv::ImageQuerySamples };
        results.push(cx.out.spirv(more, Ty::UINT, &[image], Flags::GUARDED));
    } else {
        let args = [cx.pointer(&place), cx.out.uint(0)];
        let length = cx.out.emit(
            Op::Spirv { opcode: Spirv::ArrayLength as u16, literals: 0b10 },
            Ty::UINT,
            &args,
            Flags::GUARDED,
        );
        results.push(cx.out.binary_with(BinaryOp::Mul, length, if object.kind() == ObjectKind::Bytes { 4 } else { 1 }));
        results.push(cx.out.pure(Op::Stride, Ty::UINT, &args[..1]));
    }
    (first..).zip(results).for_each(|(position, value)| call.output(cx, Some(position), value));
}

pub(super) fn sample_position<'a>(cx: &mut Lowerer<'_, 'a>, call: &Call<'a>) -> Symbolic {
    let place = match call.resource(cx, 0) {
        Ok(place) => place,
        Err(fault) => return fault.into(),
    };
    let (image, sample) = (bare_image(cx, &place), cx.read_value(&call.references[1]));
    let out = &mut cx.out;
    let positions = SAMPLE_POSITIONS.map(|position| {
        let both = position.map(|sixteenths| out.number(Ty::FLOAT, f64::from(sixteenths) / 16.0));
        out.construct(call.ty, &both)
    });
    let ty = cx.program.types.intern(Type::Array(call.ty, Some(positions.len() as u32)));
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
    let table = cx.table(all, ty);
    cx.load(&table.then(Step::Index(index), call.ty))
}
