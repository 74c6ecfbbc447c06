//! Turns parameters and their semantics into a stage's variables.

use rustc_hash::FxHashMap;
use spirv::{BuiltIn, Decoration, StorageClass};
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes, suggest};
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::types::{Decor, Scalar, Shape, Ty, Type};
use varispv_hlsl_syntax::ast::Modifiers;

use super::parameters::{Adjustment, Node, StageParameter};
use super::parameters::{add_parameter, built_in_variable};
use super::semantics::{BuiltInType, SYSTEM_VALUES, Semantic, SignaturePoint, VULKAN_BUILT_INS};
use crate::lower::symbolic::Place;
use crate::lower::{Lowerer, Requirement};
use crate::module::{Variable, VariableId, Varying};

const INTERPOLATIONS: [(Modifiers, Decoration); 4] = [
    (Modifiers::FLAT, Decoration::Flat),
    (Modifiers::NOPERSPECTIVE, Decoration::NoPerspective),
    (Modifiers::CENTROID, Decoration::Centroid),
    (Modifiers::SAMPLE, Decoration::Sample),
];

/// The most locations of an array that is split into rows. No device has more for a stage.
const SPLIT_ROWS: u32 = 256;

/// An entry point's inputs and outputs, as far as they have been seen.
#[derive(Default)]
pub(super) struct Signature {
    pub variables: Vec<VariableId>,
    /// The rows of its system values.
    pub system_values: Vec<&'static Semantic>,
    seen: FxHashMap<(SignaturePoint, Option<u32>, String, u32), Origin>,
    /// The parts of each array of distances: its variable, the semantic's index and the number of floats.
    distances: Vec<(VariableId, u32, u32)>,
    /// The stream whose variables are being made, if there are several.
    pub stream: Option<u32>,
    /// Whether the barycentrics that have been seen have perspective.
    barycentrics: Option<bool>,
    /// The first of this entry point's parameters.
    first_parameter: usize,
}

impl Signature {
    pub fn new(first_parameter: usize) -> Self {
        Signature { first_parameter, ..Signature::default() }
    }
}

/// What a parameter hands down to the fields in it.
struct Inherited<'a> {
    point: SignaturePoint,
    vertices: Option<u32>,
    /// An outer semantic overrides the inner ones, and counts up.
    semantic: Option<(&'a str, u32, Origin)>,
    location: Option<u32>,
    modifiers: Modifiers,
}

fn split((text, origin): (&str, Origin)) -> (&str, u32, Origin) {
    let name = text.trim_end_matches(|last: char| last.is_ascii_digit());
    (name, text[name.len()..].parse().unwrap_or(0), origin)
}

/// The operand of a `vk::ext_decorate` of one kind.
fn decorated(decor: &Decor, decoration: Decoration) -> Option<u32> {
    decor
        .attributes
        .0
        .iter()
        .find(|each| each.attr == Attr::Decorate && each.integer(0) == Some(decoration as u32))?
        .integer(1)
}

/// Makes the variables of a parameter or a result. At an arrayed point `ty` is the whole array.
pub(super) fn declare_parameter<'a>(
    cx: &mut Lowerer<'_, 'a>,
    signature: &mut Signature,
    point: SignaturePoint,
    ty: Ty,
    decor: Decor<'a>,
) -> Place {
    let array = cx.types().array(ty).filter(|_| SignaturePoint::ARRAYED.contains(point));
    let element = array.map(|array| array.0).or(cx
        .types()
        .object(ty)
        .filter(|object| object.is_stream())
        .map(|stream| stream.element));
    let mut inherited = Inherited {
        point,
        vertices: array.map(|array| array.1.unwrap_or(1)),
        semantic: None,
        location: None,
        modifiers: Modifiers::empty(),
    };
    let node = declare_node(cx, signature, element.unwrap_or(ty), decor, &mut inherited);
    add_parameter(
        cx,
        StageParameter {
            node,
            is_output: SignaturePoint::OUTPUTS.contains(point),
            is_arrayed: array.is_some(),
            stream: signature.stream,
        },
        ty,
    )
}

fn declare_node<'a>(
    cx: &mut Lowerer<'_, 'a>,
    signature: &mut Signature,
    ty: Ty,
    decor: Decor<'a>,
    inherited: &mut Inherited<'a>,
) -> Node {
    cx.annotate(decor.attributes, None);
    let outer = (inherited.semantic.is_some(), inherited.location.is_some(), inherited.modifiers);
    inherited.semantic = inherited.semantic.or(decor.semantic.copied().map(split));
    inherited.location = inherited.location.or(decor.attributes.integer(Attr::Location));
    inherited.modifiers |= decor.modifiers;
    let node = match cx.types().structure(ty).map(|structure| structure.members().copied().collect::<Vec<_>>()) {
        _ if matches!(cx.types().get(cx.types().innermost(ty)), Type::Pointer(..)) => {
            let message = "a pointer cannot be a stage's input or output; pass its address as `uint64_t`";
            cx.error_at(codes::BAD_SEMANTIC, decor.origin, message);
            Node::Missing
        }
        _ if cx.types().facts(ty).has_objects => {
            cx.error_at(
                codes::BAD_SEMANTIC,
                decor.origin,
                "a resource cannot be a stage's input or output; declare it as a global",
            );
            Node::Missing
        }
        Some(fields) => Node::Members(
            fields.iter().map(|field| declare_node(cx, signature, field.ty, field.decor, inherited)).collect(),
        ),
        None => {
            let node = declare_leaf(cx, signature, ty, decor, inherited).unwrap_or_else(|error| {
                cx.errors.push(error);
                Node::Missing
            });
            let taken = crate::module::location_count(cx.types(), ty);
            inherited.semantic =
                inherited.semantic.map(|(name, index, origin)| (name, index.saturating_add(taken), origin));
            inherited.location = inherited.location.map(|location| location.saturating_add(taken));
            node
        }
    };
    (inherited.semantic, inherited.location, inherited.modifiers) =
        (inherited.semantic.filter(|_| outer.0), inherited.location.filter(|_| outer.1), outer.2);
    node
}

/// The row of the built-in that a leaf is at its point, if it is one.
fn system_value<'a>(
    cx: &Lowerer<'_, 'a>,
    decor: &Decor<'a>,
    inherited: &Inherited<'a>,
) -> Result<Option<&'static Semantic>, Diagnostic> {
    let (point, stage) = (inherited.point, cx.body.stage.map_or(String::new(), |stage| stage.a_shader()));
    let role = if SignaturePoint::OUTPUTS.contains(point) { "output" } else { "input" };
    let (table, name, origin) = match (decor.attributes.text(Attr::BuiltIn), inherited.semantic) {
        (Some((name, origin)), _) => (VULKAN_BUILT_INS, name, origin),
        (None, Some((name, _, origin))) => (SYSTEM_VALUES, name, origin),
        (None, None) => {
            let error =
                Diagnostic::error(codes::BAD_SEMANTIC, decor.origin, format!("this {role} of {stage} has no semantic"));
            return Err(error.help("write one after a colon, as in `: TEXCOORD0`"));
        }
    };
    let mut rows = table.iter().filter(|row| row.name.eq_ignore_ascii_case(name)).peekable();
    let is_system =
        decor.attributes.has(Attr::BuiltIn) || name.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("SV_"));
    if is_system && rows.peek().is_none() {
        let error = Diagnostic::error(codes::BAD_SEMANTIC, origin, format!("unknown system value `{name}`"));
        return Err(error.suggestion(suggest(name, table.iter().map(|row| row.name))));
    }
    match rows.find(|row| (row.at | row.plain_at).contains(point)) {
        Some(row) => Ok(Some(row).filter(|row| row.at.contains(point))),
        None if !is_system && !SignaturePoint::SYSTEM_ONLY.contains(point) => Ok(None),
        None => {
            Err(Diagnostic::error(codes::BAD_SEMANTIC, origin, format!("`{name}` cannot be this {role} of {stage}")))
        }
    }
}

fn declare_leaf<'a>(
    cx: &mut Lowerer<'_, 'a>,
    signature: &mut Signature,
    ty: Ty,
    decor: Decor<'a>,
    inherited: &Inherited<'a>,
) -> Result<Node, Diagnostic> {
    let (point, inline_built_in) =
        (inherited.point, decorated(&decor, Decoration::BuiltIn).and_then(BuiltIn::from_u32));
    let row = if inline_built_in.is_some() { None } else { system_value(cx, &decor, inherited)? };
    let (name, index, origin) = inherited.semantic.unwrap_or(("", 0, decor.origin));
    let is_output = SignaturePoint::OUTPUTS.contains(point);
    let is_perspective = !inherited.modifiers.contains(Modifiers::NOPERSPECTIVE);
    let key = (point, signature.stream, name.to_ascii_uppercase(), index);
    if let Some(first) = signature.seen.insert(key, origin).filter(|_| !name.is_empty()) {
        let error =
            Diagnostic::error(codes::BAD_SEMANTIC, origin, format!("the semantic `{name}{index}` is used twice"));
        return Err(error.related(first, "first used here"));
    }
    let (element, class) =
        (cx.ir_type(cx.types().innermost(ty)), if is_output { StorageClass::Output } else { StorageClass::Input });
    let written = decor.semantic.filter(|own| own.1 == origin).map_or(format!("{name}{index}"), |own| own.0.to_owned());
    let mut varying = Varying {
        built_in: inline_built_in,
        semantic: written,
        is_arrayed: inherited.vertices.is_some(),
        interpolation: INTERPOLATIONS.iter().fold(Modifiers::empty(), |all, each| all | each.0) & inherited.modifiers,
        ..Varying::default()
    };
    if point == SignaturePoint::MS_PRIMITIVE_OUT {
        varying.decorations.push((Decoration::PerPrimitiveEXT, None));
    }
    if signature.stream.is_some() {
        varying.decorations.push((Decoration::Stream, signature.stream));
    }
    let Some(row) = row else {
        let is_target = point == SignaturePoint::PS_OUT && inline_built_in.is_none();
        varying.location =
            inherited.location.or(decorated(&decor, Decoration::Location)).or(is_target.then_some(index));
        varying.index = decor.attributes.integer(Attr::Index);
        if (varying.index.is_some() && !is_target) || (is_target && index >= 8) {
            return Err(Diagnostic::error(
                codes::LOCATION,
                origin,
                "a pixel shader has SV_Target0 to SV_Target7, and only they take `vk::index`",
            ));
        }
        if varying.index > Some(1) {
            return Err(Diagnostic::error(codes::LOCATION, decor.origin, "`vk::index` must be 0 or 1"));
        }
        return plain_leaf(cx, signature, ty, Variable::new(String::new(), element, class, decor), varying, inherited);
    };
    let fault = match row.built_in {
        BuiltIn::FullyCoveredEXT if element != Ty::UINT => Some("must be a `uint`"),
        BuiltIn::FragDepth if signature.system_values.iter().any(|old| old.built_in == BuiltIn::FragDepth) => {
            Some("is a second depth output")
        }
        BuiltIn::BaryCoordKHR if inherited.modifiers.contains(Modifiers::FLAT) => Some("cannot be `nointerpolation`"),

        BuiltIn::BaryCoordKHR if index > 1 => Some("has only the indices 0 and 1"),
        BuiltIn::BaryCoordKHR if signature.barycentrics.replace(is_perspective) == Some(is_perspective) => {
            Some("is taken twice, so exactly one of the two must be `noperspective`")
        }
        _ => None,
    };
    if let Some(fault) = fault {
        return Err(Diagnostic::error(codes::BAD_SEMANTIC, decor.origin, format!("`{}` {fault}", row.name)));
    }
    signature.system_values.push(row);
    let viewports = [BuiltIn::ViewportIndex, BuiltIn::ViewportMaskNV];
    if viewports.contains(&row.built_in)
        && viewports.iter().all(|each| signature.system_values.iter().any(|row| row.built_in == *each))
    {
        let message = "in Vulkan, a shader must not write both a viewport's index and a mask of viewports";
        cx.errors.push(Diagnostic::warning(codes::UNDEFINED_IN_VULKAN, decor.origin, message));
    }
    let (held, count) = (element.component(), cx.types().facts(ty).components as u32);
    let wanted = match row.held {
        BuiltInType::Value(value) => (
            value,
            if is_output {
                count == u32::from(value.shape().count())
            } else {
                count <= u32::from(value.shape().count())
            } && ty == cx.types().innermost(ty),
        ),
        BuiltInType::Elements(scalar, length) => (scalar, index.saturating_add(count) <= length),
        BuiltInType::Distances => (Ty::FLOAT, count <= 8),
    };
    if !wanted.1
        || held == Some(Scalar::Double)
        || matches!(ty.shape(), Shape::Matrix(..))
        || held.is_none_or(|held| {
            wanted.0.component().is_some_and(|wanted| held.is_float() != wanted.is_float() && wanted != Scalar::Bool)
        })
    {
        let message = format!(
            "`{}` is of type `{}` in Vulkan, which `{}` does not fit",
            row.name,
            cx.types().name(wanted.0),
            cx.types().name(ty)
        );
        return Err(Diagnostic::error(codes::BAD_SEMANTIC, origin, message));
    }
    if row.built_in == BuiltIn::HelperInvocation {
        return Ok(Node::IsHelper);
    }
    varying.built_in = Some(if row.built_in == BuiltIn::BaryCoordKHR && !is_perspective {
        BuiltIn::BaryCoordNoPerspKHR
    } else {
        row.built_in
    });
    if matches!(row.built_in, BuiltIn::TessLevelOuter | BuiltIn::TessLevelInner) {
        varying.decorations.push((Decoration::Patch, None));
    }
    if matches!(row.built_in, BuiltIn::BaryCoordKHR | BuiltIn::FragCoord) {
        varying.decorations.extend(
            INTERPOLATIONS[2..].iter().filter(|each| inherited.modifiers.contains(each.0)).map(|each| (each.1, None)),
        );
    }
    if inherited.modifiers.contains(Modifiers::PRECISE) && is_output {
        varying.decorations.push((Decoration::Invariant, None));
    }
    let options = cx.options;
    let (held, adjustment) = match (row.held, row.built_in) {
        (BuiltInType::Value(ty), BuiltIn::Position)
            if options.invert_y && SignaturePoint::LAST_VERTEX.contains(point) =>
        {
            (ty, Adjustment::NegateY)
        }
        (BuiltInType::Value(ty), BuiltIn::FragCoord) if options.dx_position_w => (ty, Adjustment::InvertW),
        (BuiltInType::Value(ty), BuiltIn::InstanceIndex) if options.subtract_base_instance => {
            (ty, Adjustment::Subtract(BuiltIn::BaseInstance))
        }
        (BuiltInType::Value(ty), BuiltIn::VertexIndex) if options.subtract_base_vertex => {
            (ty, Adjustment::Subtract(BuiltIn::BaseVertex))
        }
        // Some validators want these signed.
        (BuiltInType::Value(Ty::UINT), _) if point == SignaturePoint::MS_PRIMITIVE_OUT => (Ty::INT, Adjustment::None),
        (BuiltInType::Value(ty), _) => (ty, Adjustment::None),
        (BuiltInType::Elements(scalar, length), _) => {
            (cx.program.types.intern(Type::Array(scalar, Some(length))), Adjustment::Elements(index))
        }
        // The index stands for the first element until all parts are known.
        (BuiltInType::Distances, _) => (Ty::FLOAT, Adjustment::Elements(index)),
    };
    let held = per_vertex(cx, held, inherited.vertices);
    let is_same = |id: &VariableId| {
        cx.module[*id].is(class) && cx.module[*id].varying.as_ref().is_some_and(|old| old.built_in == varying.built_in)
    };
    let id = match signature.variables.iter().copied().find(is_same) {
        Some(id) => id,
        None if row.held == BuiltInType::Distances => {
            cx.add_variable(Variable { varying: Some(varying), ..Variable::new("", held, class, decor) })
        }
        None => built_in_variable(cx, class as u32, held, varying, decor),
    };
    if row.held == BuiltInType::Distances {
        signature.distances.push((id, index, count));
    }
    // A pixel shader may share a struct that has it, but Vulkan gives it no such input.
    let is_absent = (row.built_in, point) == (BuiltIn::PointSize, SignaturePoint::PS_IN);
    if !is_absent && !signature.variables.contains(&id) {
        signature.variables.push(id);
    }
    Ok(Node::Leaf(id, ty, adjustment))
}

fn any_scalar(cx: &Lowerer, ty: Ty, test: &dyn Fn(Scalar) -> bool) -> bool {
    let (types, ty) = (cx.types(), cx.types().innermost(ty));
    let mut fields = types.structure(ty).into_iter().flat_map(|structure| &structure.fields);
    types.arithmetic(ty).component().is_some_and(test) || fields.any(|field| any_scalar(cx, field.ty, test))
}

fn per_vertex(cx: &mut Lowerer, ty: Ty, vertices: Option<u32>) -> Ty {
    vertices.map_or(ty, |count| cx.program.types.intern(Type::Array(ty, Some(count))))
}

/// A variable with a location, or a built-in that inline SPIR-V names. `variable` has the type inside any arrays.
fn plain_leaf<'a>(
    cx: &mut Lowerer<'_, 'a>,
    signature: &mut Signature,
    ty: Ty,
    mut variable: Variable<'a>,
    mut varying: Varying,
    inherited: &Inherited<'a>,
) -> Result<Node, Diagnostic> {
    let (point, origin, scalar) = (inherited.point, variable.decor.origin, variable.ty.component());
    let is_unfit = |scalar: Scalar| {
        scalar == Scalar::Bool
            || (point == SignaturePoint::PS_IN && !scalar.is_float() && !inherited.modifiers.contains(Modifiers::FLAT))
    };
    if cx.types().array(ty).is_some_and(|(_, length)| length.is_none()) {
        return Err(Diagnostic::error(codes::BAD_SEMANTIC, origin, "this array needs a length"));
    } else if scalar.is_none() && any_scalar(cx, variable.ty, &is_unfit) {
        let message = "an array of structs between stages cannot hold a `bool`, or an integer that is interpolated";
        return Err(Diagnostic::error(codes::BAD_SEMANTIC, origin, message));
    }
    let is_relaxed = cx.types().innermost(ty).component().is_some_and(Scalar::is_relaxed);
    if is_relaxed {
        varying.decorations.push((Decoration::RelaxedPrecision, None));
    }
    if scalar == Some(Scalar::Bool) && varying.built_in.is_none() {
        variable.ty = variable.ty.with(Scalar::Uint);
    }
    let (mut vertices, mut adjustment) = (inherited.vertices, Adjustment::None);
    if point == SignaturePoint::PS_IN
        && cx.is_required(Requirement::PerVertex)
        && inherited.modifiers.contains(Modifiers::FLAT)
    {
        (vertices, adjustment, varying.is_arrayed) = (Some(3), Adjustment::PerVertex, true);
        if variable.decor.modifiers.contains(Modifiers::FLAT) {
            varying.decorations.push((Decoration::Flat, None));
        }
        varying.decorations.push((Decoration::PerVertexKHR, None));
    } else if matches!(point, SignaturePoint::PS_IN | SignaturePoint::VS_OUT | SignaturePoint::MS_VERTEX_OUT) {
        let is_input = point == SignaturePoint::PS_IN;
        let is_flat = is_input && scalar.is_some_and(|scalar| !scalar.is_float() || scalar == Scalar::Double);
        if is_flat
            && inherited
                .modifiers
                .intersects(Modifiers::LINEAR | Modifiers::CENTROID | Modifiers::NOPERSPECTIVE | Modifiers::SAMPLE)
        {
            return Err(Diagnostic::error(
                codes::BAD_SEMANTIC,
                origin,
                format!("`{}` cannot be interpolated; only `nointerpolation` applies", cx.types().name(ty)),
            ));
        }
        // It matters to a pixel shader alone, but DXC also marks the integer fields and results of a vertex shader.
        let is_marked = point == SignaturePoint::VS_OUT
            && !variable.decor.modifiers.contains(Modifiers::OUT)
            && cx.types().arithmetic(ty).component().is_some_and(|scalar| !scalar.is_float());
        let modifiers = if is_flat || is_marked { Modifiers::FLAT } else { inherited.modifiers };
        varying
            .decorations
            .extend(INTERPOLATIONS.iter().filter(|each| modifiers.contains(each.0)).map(|each| (each.1, None)));
    } else if matches!(point, SignaturePoint::PATCH_OUT | SignaturePoint::DS_IN) {
        varying.decorations.push((Decoration::Patch, None));
    }
    let rows = crate::module::location_count(cx.types(), ty);
    let is_wide = scalar.is_none_or(|scalar| scalar.bits() == 64);
    if cx.options.splits_rows
        && varying.location.is_none()
        && varying.built_in.is_none()
        && !is_wide
        && (2..=SPLIT_ROWS).contains(&rows)
    {
        varying.row = Some((0, rows));
    }
    variable.name = format!("{}.var.{}", if variable.is(StorageClass::Input) { "in" } else { "out" }, varying.semantic);
    variable.varying = Some(varying);
    Ok(add_leaf(cx, signature, ty, &mut variable, vertices, adjustment))
}

/// Adds a variable like `model` for a leaf, or one for each of its rows if it is split.
fn add_leaf<'a>(
    cx: &mut Lowerer<'_, 'a>,
    signature: &mut Signature,
    ty: Ty,
    model: &mut Variable<'a>,
    vertices: Option<u32>,
    adjustment: Adjustment,
) -> Node {
    let is_split = model.varying.as_ref().is_some_and(|varying| varying.row.is_some());
    let rows = match ty.numeric() {
        Some((scalar, Shape::Matrix(rows @ 2.., columns @ 2..))) => {
            Some((Ty::vector(scalar, columns), Some(rows.into())))
        }
        _ => cx.types().array(ty),
    };
    if let Some((row, Some(count))) = rows.filter(|_| is_split) {
        return Node::Rows((0..count).map(|_| add_leaf(cx, signature, row, model, vertices, adjustment)).collect());
    }
    let held = match model.ty.component() {
        Some(scalar) if is_split => cx.ir_type(ty).with(scalar),
        _ => cx.program.types.with_innermost(ty, model.ty),
    };
    let variable = Variable { ty: per_vertex(cx, held, vertices), ..model.clone() };
    let id = cx.add_variable(variable);
    signature.variables.push(id);
    if let Some(Varying { row: Some((row, _)), .. }) = &mut model.varying {
        *row += 1;
    }
    Node::Leaf(id, ty, adjustment)
}

/// Packs clip and cull distances by their semantics' indices, once all parameters are made.
pub(super) fn pack_distances(cx: &mut Lowerer, signature: &Signature) {
    fn place(node: &mut Node, parts: &[(VariableId, u32, u32)]) {
        match node {
            Node::Members(members) => members.iter_mut().for_each(|member| place(member, parts)),
            Node::Leaf(id, _, Adjustment::Elements(index)) if parts.iter().any(|part| part.0 == *id) => {
                *index = parts.iter().filter(|part| part.0 == *id && part.1 < *index).map(|part| part.2).sum();
            }
            _ => {}
        }
    }
    cx.interface.parameters[signature.first_parameter..]
        .iter_mut()
        .for_each(|parameter| place(&mut parameter.node, &signature.distances));
    for id in &signature.variables {
        let total = signature.distances.iter().filter(|part| part.0 == *id).map(|part| part.2).sum();
        if total > 0 {
            let floats = cx.program.types.intern(Type::Array(Ty::FLOAT, Some(total)));
            cx.module[*id].ty = cx.program.types.with_innermost(cx.module[*id].ty, floats);
        }
    }
}
