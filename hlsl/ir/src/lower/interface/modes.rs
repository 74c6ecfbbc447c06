//! The execution modes that an entry point's attributes ask for.

use spirv::BuiltIn;
use spirv::ExecutionMode::{self, *};
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};
use varispv_hlsl_sema::types::{Scalar, Ty};
use varispv_hlsl_sema::{Attr, Attribute, AttributeValue, Stage, Stages};

use super::semantics::Semantic;
use crate::internal::Invariant;
use crate::lower::Lowerer;
use crate::module::{Constant, EntryPoint, Mode};

const PIXEL: Stages = Stages::of(&[Stage::Pixel]);
const HULL: Stages = Stages::of(&[Stage::Hull]);
const MESH: Stages = Stages::of(&[Stage::Mesh]);
const TESSELLATION: Stages = Stages::of(&[Stage::Hull, Stage::Domain]);
const GROUPS: Stages = Stages::of(&[Stage::Compute, Stage::Mesh, Stage::Amplification]);

/// Attributes that are one mode by themselves, or with their one number.
const PLAIN: [(Attr, Stages, ExecutionMode); 13] = [
    (Attr::EarlyDepthStencil, PIXEL, EarlyFragmentTests),
    (Attr::PostDepthCoverage, PIXEL, PostDepthCoverage),
    (Attr::EarlyAndLateTests, PIXEL, EarlyAndLateFragmentTestsAMD),
    (Attr::DepthUnchanged, PIXEL, DepthUnchanged),
    (Attr::StencilUnchangedFront, PIXEL, StencilRefUnchangedFrontAMD),
    (Attr::StencilGreaterFront, PIXEL, StencilRefGreaterFrontAMD),
    (Attr::StencilLessFront, PIXEL, StencilRefLessFrontAMD),
    (Attr::StencilUnchangedBack, PIXEL, StencilRefUnchangedBackAMD),
    (Attr::StencilGreaterBack, PIXEL, StencilRefGreaterBackAMD),
    (Attr::StencilLessBack, PIXEL, StencilRefLessBackAMD),
    (Attr::OutputControlPoints, HULL, OutputVertices),
    (Attr::MaxVertexCount, Stages::of(&[Stage::Geometry]), OutputVertices),
    (Attr::Instance, Stages::of(&[Stage::Geometry]), Invocations),
];

/// Those of them that DXC ignores in other stages.
const OF_DIRECT3D: [Attr; 4] =
    [Attr::EarlyDepthStencil, Attr::OutputControlPoints, Attr::MaxVertexCount, Attr::Instance];

/// Attributes that choose a mode by a word.
type Words = &'static [(&'static str, Option<ExecutionMode>)];
#[rustfmt::skip]
const WORDED: [(Attr, Stages, Words); 4] = [
    (Attr::Domain, TESSELLATION, &[("tri", Some(Triangles)), ("quad", Some(Quads)), ("isoline", Some(Isolines))]),
    (Attr::Partitioning, HULL, &[("integer", Some(SpacingEqual)), ("fractional_even", Some(SpacingFractionalEven)), ("fractional_odd", Some(SpacingFractionalOdd))]),
    (Attr::OutputTopology, HULL, &[("point", Some(PointMode)), ("line", None), ("triangle_cw", Some(VertexOrderCw)), ("triangle_ccw", Some(VertexOrderCcw))]),
    (Attr::OutputTopology, MESH, &[("point", Some(OutputPoints)), ("line", Some(OutputLinesEXT)), ("triangle", Some(OutputTrianglesEXT))]),
];

const REQUIRED: [(Attr, Stages); 6] = [
    (Attr::NumThreads, GROUPS),
    (Attr::Domain, Stages::of(&[Stage::Domain])),
    (Attr::OutputTopology, MESH),
    (Attr::OutputControlPoints, HULL),
    (Attr::PatchConstantFunction, HULL),
    (Attr::MaxVertexCount, Stages::of(&[Stage::Geometry])),
];

/// Of each group an entry point may have one.
const EXCLUSIVE: [&[ExecutionMode]; 3] = [
    &[DepthUnchanged, DepthGreater, DepthLess],
    &[StencilRefUnchangedFrontAMD, StencilRefGreaterFrontAMD, StencilRefLessFrontAMD],
    &[StencilRefUnchangedBackAMD, StencilRefGreaterBackAMD, StencilRefLessBackAMD],
];

impl EntryPoint {
    /// Adds a mode with numbers for operands.
    pub fn add_mode(&mut self, mode: ExecutionMode, operands: &[u32], origin: Origin) {
        let operands = operands.iter().map(|operand| Constant::Scalar(Ty::UINT, (*operand).into())).collect();
        self.modes.push(Mode { mode: mode as u32, operands, by_id: false, origin });
    }

    /// Whether it has a mode.
    pub fn has_mode(&self, mode: ExecutionMode) -> bool {
        self.modes.iter().any(|each| each.mode == mode as u32)
    }
}

pub(super) fn attribute_modes<'a>(
    cx: &mut Lowerer<'_, 'a>,
    entry: &mut EntryPoint,
    attributes: &[Attribute<'a>],
    declared: Origin,
) {
    let (stage, has) = (entry.stage, |attr| attributes.iter().any(|each| each.attr == attr));
    for (attr, _) in REQUIRED.iter().filter(|(attr, stages)| stages.has(stage) && !has(*attr)) {
        cx.error_at(
            codes::ENTRY_POINT,
            declared,
            format!("{} needs the attribute `[{}(...)]`", stage.a_shader(), attr.name()),
        );
    }
    for (position, attribute) in attributes.iter().enumerate() {
        let origin = attribute.origin;
        // The first of two counts.
        if attribute.attr != Attr::ExecutionMode
            && attributes[..position].iter().any(|each| each.attr == attribute.attr)
        {
            continue;
        }
        for (_, stages, mode) in PLAIN.iter().filter(|row| row.0 == attribute.attr) {
            if stages.has(stage) && attribute.integer(0) == Some(0) {
                cx.error_at(
                    codes::BAD_ATTRIBUTE,
                    origin,
                    format!("in Vulkan, `{}` must be at least 1", attribute.attr.name()),
                );
            } else if stages.has(stage) {
                entry.add_mode(*mode, attribute.integer(0).as_slice(), origin);
            } else if !OF_DIRECT3D.contains(&attribute.attr) {
                cx.error_at(
                    codes::WRONG_STAGE,
                    origin,
                    format!("`{}` is for {} shaders", attribute.attr.name(), stages.names()),
                );
            }
        }
        for ((_, _, words), (word, at)) in
            WORDED.iter().filter(|row| row.0 == attribute.attr && row.1.has(stage)).zip(attribute.text())
        {
            match words.iter().find(|each| each.0.eq_ignore_ascii_case(word)) {
                Some((_, Some(mode))) => entry.add_mode(*mode, &[], origin),
                Some((_, None)) => {}
                None => {
                    let known: Vec<&str> = words.iter().map(|each| each.0).collect();
                    cx.error_at(
                        codes::BAD_ATTRIBUTE,
                        at,
                        format!("Vulkan has no `{word}` here; it has {}", known.join(", ")),
                    );
                }
            }
        }
        match attribute.attr {
            Attr::ExecutionMode => entry.modes.push(Mode {
                mode: attribute.integer(0).invariant("the checker gives an attribute its arguments"),
                operands: Vec::new(),
                by_id: false,
                origin,
            }),
            Attr::IncludeHelperLanes if stage == Stage::Pixel => [MaximallyReconvergesKHR, RequireFullQuadsKHR]
                .into_iter()
                .for_each(|mode| entry.add_mode(mode, &[], origin)),
            Attr::NumThreads if GROUPS.has(stage) => workgroup_size(cx, entry, attribute.values, origin),
            Attr::ClipPlanes => {
                let warning =
                    Diagnostic::warning(codes::IGNORED_FEATURE, origin, "`clipplanes` has no effect in SPIR-V");
                cx.errors.push(warning.help("write SV_ClipDistance"));
            }
            _ => {}
        }
    }
    match stage {
        Stage::Pixel => entry.add_mode(OriginUpperLeft, &[], declared),
        Stage::Geometry if !has(Attr::Instance) => entry.add_mode(Invocations, &[1], declared),
        _ => {}
    }
}

fn workgroup_size<'a>(
    cx: &mut Lowerer<'_, 'a>,
    entry: &mut EntryPoint,
    values: &'a [AttributeValue<'a>],
    origin: Origin,
) {
    let mut sizes = Vec::new();
    for value in values {
        let AttributeValue::Expr(expr) = *value else { continue };
        let value = cx.eval_value(expr);
        let value = if cx.out.code.scalar(value).is_some() { cx.out.convert(value, Scalar::Uint) } else { value };
        match cx.out.code.export(value) {
            Some(size @ (Constant::Scalar(_, 1..=0x7fff_ffff) | Constant::Spec(_)))
                if matches!(cx.out.ty(value), Ty::INT | Ty::UINT) =>
            {
                sizes.push(size)
            }
            _ => {
                return cx.error_at(
                    codes::NOT_CONSTANT,
                    expr.origin,
                    "a group's size must be a positive constant, or a specialization constant",
                );
            }
        }
    }
    if let [Constant::Scalar(_, x), Constant::Scalar(_, y), Constant::Scalar(_, z)] = sizes[..] {
        entry.threads = Some([x, y, z].map(|size| size as u32));
    }
    let by_id = entry.threads.is_none();
    entry.modes.push(Mode { mode: if by_id { LocalSizeId } else { LocalSize } as u32, operands: sizes, by_id, origin });
}

/// The modes that follow from a pixel shader's system values.
pub(super) fn pixel_modes(cx: &mut Lowerer, entry: &mut EntryPoint, system_values: &[&Semantic], origin: Origin) {
    for mode in system_values.iter().flat_map(|row| row.modes) {
        entry.add_mode(*mode, &[], origin);
    }
    for group in EXCLUSIVE {
        let mut given = entry.modes.iter().filter(|each| group.iter().any(|mode| *mode as u32 == each.mode));
        if let Some((first, second)) =
            given.next().zip(given.next()).filter(|(first, second)| first.mode != second.mode)
        {
            let error = Diagnostic::error(
                codes::BAD_ATTRIBUTE,
                second.origin,
                "this shader makes two promises about one depth or stencil value",
            );
            cx.errors.push(error.related(first.origin, "the other is here"));
        }
    }
    if cx.is_required(crate::lower::Requirement::Interlock) {
        let by_rate =
            [(BuiltIn::SampleId, SampleInterlockOrderedEXT), (BuiltIn::ShadingRateKHR, ShadingRateInterlockOrderedEXT)];
        let mode = by_rate
            .into_iter()
            .find(|each| system_values.iter().any(|row| row.built_in == each.0))
            .map_or(PixelInterlockOrderedEXT, |each| each.1);
        entry.add_mode(mode, &[], origin);
    }
}
