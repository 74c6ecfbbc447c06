//! Shaders that call a row of the tables, written from its signature. Tests call every row so, and the language
//! server asks the gate about one.

use spirv::Dim;

use super::{Component, Components, Extent, Intrinsic, Lowering, Math, Passing, Pattern, Signature, Special};
use crate::Stage;
use crate::objects::{Class, ObjectKind, Traits};
use crate::types::Shape;

const PRELUDE: &str = "
StructuredBuffer<uint> given; RWStructuredBuffer<uint> kept;
SamplerState aSamplerState; SamplerComparisonState aSamplerComparisonState;
RaytracingAccelerationStructure aRaytracingAccelerationStructure;
struct Data { float4 value : SV_Position; };
struct More : Data { float4 more; };
groupshared Data sharedData;
static const RayDesc aRayDesc = { 0, 0, 0, 0, 0, 0, 1, 9 };
";

/// A call of a row.
#[derive(Clone, Copy)]
pub struct Call {
    /// The row.
    pub row: &'static Intrinsic,
    /// For a method, the class that it is called on.
    pub class: Option<&'static Class>,
}

/// What a signature's stand-ins are in one call.
#[derive(Clone, Copy)]
struct Form {
    component: &'static str,
    shape: &'static str,
    arguments: usize,
}

/// The first is the plainest.
fn components(row: &Intrinsic) -> &'static [&'static str] {
    match (row.components, row.lowering) {
        (Components::Number, Lowering::Atomic(_)) => &["uint", "int", "uint64_t", "float"],
        (_, Lowering::Atomic(_)) if row.signature.contains("address") => &["uint", "int"],
        (_, Lowering::Atomic(_)) => &["uint", "int", "uint64_t", "int64_t"],
        (_, Lowering::Math(Math::Pack(_))) => &["int", "int16_t"],
        (_, Lowering::Interpolate(_) | Lowering::Special(Special::AtVertex)) => &["float"],
        (Components::Any, _) => &["float", "bool", "int", "uint16_t", "half", "double", "uint64_t"],
        (Components::Number, _) => &["float", "int", "uint", "half", "double", "int16_t", "uint64_t", "int64_t"],
        (Components::Integer, _) => &["uint", "int", "uint16_t", "int16_t", "uint64_t", "int64_t"],
        (Components::Real, _) => &["float", "half", "double"],
        (Components::Float, _) => &["float", "half"],
        (Components::Bits(16), _) => &["uint16_t", "int16_t", "half"],
        (Components::Bits(_), _) => &["uint", "int", "float"],
    }
}

impl Call {
    fn has(&self, traits: Traits) -> bool {
        self.class.is_some_and(|class| class.has(traits))
    }

    fn is_cube(&self) -> bool {
        self.class.is_some_and(|class| class.dim == Dim::DimCube)
    }

    /// Whether the class lacks the row, though it has others of that name: a cube takes no offsets.
    pub fn is_absent(&self) -> bool {
        self.is_cube() && self.row.signature.contains("offset4")
    }

    fn stage(&self) -> Stage {
        if self.class.is_some_and(|class| class.name.ends_with("Stream")) {
            return Stage::Geometry;
        }
        [Stage::Pixel]
            .into_iter()
            .chain(Stage::all())
            .find(|stage| self.row.stages.has(*stage))
            .expect("a row has a stage")
    }

    fn element(&self) -> &'static str {
        match self.stage() {
            Stage::Geometry => "Data",
            _ if self.row.name.starts_with("SampleCmp") => "float",
            _ => "float4",
        }
    }

    fn type_name(&self, Pattern(component, extent): Pattern, form: Form) -> String {
        let count = |count: fn(&Class) -> u8| count(self.class.expect("only a method has coordinates")).to_string();
        let shape = match extent {
            Extent::Fixed(Shape::Scalar) => String::new(),
            Extent::Fixed(Shape::Vector(count)) => count.to_string(),
            Extent::Fixed(Shape::Matrix(rows, columns)) => format!("{rows}x{columns}"),
            Extent::Any | Extent::Vector => form.shape.to_owned(),
            Extent::Coordinates => count(Class::coordinates),
            Extent::Dimensions => count(Class::dimensions),
            Extent::WithLevel => count(|class| class.coordinates() + 1),
        };
        match component {
            Component::Generic => format!("{}{shape}", form.component),
            Component::Explicit | Component::Any => format!("{}{}", form.component, form.shape),
            Component::Fixed(scalar) => format!("{}{shape}", scalar.name()),
            Component::Element => self.element().to_owned(),
            Component::Named(name) => name.to_owned(),
        }
    }

    /// The parameters that the class takes.
    fn signature(&self) -> Signature {
        let mut signature = Signature::parse(self.row.signature);
        signature.parameters.retain(|each| match each.name {
            "sampler" => !self.has(Traits::COMBINED),
            "offset" => !self.is_cube(),
            _ => true,
        });
        signature
    }

    /// The plainest first.
    fn forms(&self) -> Vec<Form> {
        let (signature, mut forms) = (self.signature(), Vec::new());
        let patterns = Vec::from_iter(signature.parameters.iter().map(|each| each.pattern).chain([signature.result]));
        let is_open = |pattern: &Pattern| matches!(pattern.0, Component::Explicit | Component::Any);
        let shapes: &[&str] = match self.row.lowering {
            Lowering::Math(Math::AddUint64) => &["2", "4"],
            Lowering::Math(Math::Transpose) => &["2x3", "1x3", "4x4"],
            Lowering::Math(Math::Determinant) => &["2x2", "1x1", "3x3", "4x4"],
            Lowering::Math(Math::Mul) => &["3x3", "", "3", "1x1"],
            Lowering::Interpolate(_) | Lowering::Special(Special::AtVertex | Special::NonUniform) => &[""],
            _ if patterns.iter().any(|each| each.1 == Extent::Any || is_open(each)) => &["", "1", "3", "2x3", "3x1"],
            _ if patterns.iter().any(|each| each.1 == Extent::Vector) => &["3", "", "1"],
            _ => &[""],
        };
        let is_generic = patterns.iter().any(|each| each.0 == Component::Generic || is_open(each));
        let least = signature.parameters.iter().take_while(|each| !each.optional).count();
        for component in components(self.row).iter().take(if is_generic { usize::MAX } else { 1 }) {
            for shape in shapes {
                forms.extend((least..=signature.parameters.len()).map(|arguments| Form {
                    component,
                    shape,
                    arguments,
                }));
            }
        }
        forms
    }

    /// Statements for the rows whose signatures do not say all.
    fn special(&self) -> Option<String> {
        let (name, Lowering::Special(special)) = (self.row.name, self.row.lowering) else { return None };
        Some(match special {
            Special::Printf => "printf(\"%u\", given[0]);".to_owned(),
            Special::ReadClock => format!("kept[0] = {name}(vk::SubgroupScope);"),
            Special::ExecutionMode(false) => format!("{name}(/* EarlyFragmentTests */ 9);"),
            Special::ExecutionMode(true) => format!("{name}(/* LocalSizeId */ 38, 1, 1, 1);"),
            Special::Barrier => format!("{name}(UAV_MEMORY, DEVICE_SCOPE);"),
            Special::PointerCast | Special::StaticPointerCast => {
                format!("kept[0] = {name}<Data>(vk::BufferPointer<More>(uint64_t(given[0]))).Get().value.x;")
            }
            Special::Dimensions => {
                let class = self.class?;
                let has_more =
                    class.has(Traits::MULTISAMPLED) || !matches!(class.kind, ObjectKind::Image | ObjectKind::Bytes);
                let count = usize::from(class.coordinates() - u8::from(self.is_cube()) + u8::from(has_more));
                let list = |count: usize| ["kept[0]", "kept[1]", "kept[2]", "kept[3]"][..count].join(", ");
                let with_level = class.has_mips().then(|| format!("object.{name}(given[0], {});", list(count + 1)));
                format!("object.{name}({}); {}", list(count), with_level.unwrap_or_default())
            }
            _ => return None,
        })
    }

    /// One call, with all of its results kept; and a global that it needs.
    fn statement(&self, form: Form, number: usize) -> (String, String) {
        let (signature, mut global, mut before, mut after) =
            (self.signature(), String::new(), String::new(), String::new());
        let mut arguments = Vec::new();
        for (at, parameter) in signature.parameters.iter().take(form.arguments).enumerate() {
            let ty = self.type_name(parameter.pattern, form);
            arguments.push(match (parameter.name, parameter.passing, parameter.pattern.0) {
                ("payload", Passing::Reference, _) => "sharedData".to_owned(),
                ("payload" | "data" | "attributes", ..) | ("vertex", _, Component::Element) => "data".to_owned(),
                ("x", ..) if matches!(self.row.lowering, Lowering::Interpolate(_)) => "varying".to_owned(),
                ("x", ..) if self.row.name == "GetAttributeAtVertex" => "flat".to_owned(),
                ("offset", ..) if self.class.is_some() && !self.row.name.starts_with("Gather") => format!("({ty})1"),
                ("offset" | "offset2" | "offset3" | "offset4", ..) if number == 0 => format!("({ty})1"),
                ("alignment", ..) => "8".to_owned(),
                (_, _, Component::Named(name)) => format!("a{name}"),
                (_, Passing::Reference, _) => {
                    global = format!("RWStructuredBuffer<{ty}> place{number};\n");
                    format!("place{number}[0]")
                }
                (_, Passing::Out, _) => {
                    before += &format!("{ty} out{at}; ");
                    after += &format!("kept[{at}] += (uint)out{at}; ");
                    format!("out{at}")
                }
                _ => format!("({ty})given[{at}]"),
            });
        }
        let explicit = match signature.result.0 {
            Component::Explicit => format!("<{}>", self.type_name(signature.result, form)),
            _ => String::new(),
        };
        let object = if self.class.is_some() { "object." } else { "" };
        let keep = if signature.result.0 == Component::Named("void") { "" } else { "kept[9] += (uint)" };
        (format!("{{ {before}{keep}{object}{}{explicit}({}); {after}}}\n", self.row.name, arguments.join(", ")), global)
    }

    /// The flags and the source of a shader with the first `count` forms of the call. It is a compute or a vertex
    /// shader if that is the `wanted` stage, and has the call.
    pub fn shader(&self, count: usize, wanted: Option<Stage>) -> (String, String) {
        let special = self.special().filter(|_| count > 0).map(|text| (text, String::new()));
        let (mut body, mut globals): (String, String) = special.unwrap_or_else(|| {
            self.forms().into_iter().take(count).enumerate().map(|(number, form)| self.statement(form, number)).unzip()
        });
        let stage = match wanted {
            _ if self.row.name.ends_with("mode_id") => Stage::Compute,
            Some(stage @ (Stage::Compute | Stage::Vertex)) if self.row.stages.has(stage) => stage,
            _ => self.stage(),
        };
        let mut stream = "";
        match self.class.map(|class| (class.kind, class.name, class.dim)) {
            Some((ObjectKind::RayQuery, ..)) => body.insert_str(0, "RayQuery<RAY_FLAG_NONE> object;\n"),
            Some((_, name, _)) if stage == Stage::Geometry => stream = name,
            Some((ObjectKind::Bytes, name, _)) => globals += &format!("{name} object;\n"),
            Some((_, name, dim)) => {
                let index = if dim == Dim::DimSubpassData { "[[vk::input_attachment_index(0)]] " } else { "" };
                globals += &format!("{index}{name}<{}> object;\n", self.element());
            }
            None => {}
        }
        let group = "[numthreads(4, 1, 1)]";
        let (attributes, parameters) = match stage {
            Stage::Pixel => (String::new(), "float varying : A, nointerpolation float flat : B".to_owned()),
            Stage::Geometry => {
                ("[maxvertexcount(3)]".to_owned(), format!("point Data corners[1], inout {stream}<Data> object"))
            }
            Stage::Mesh => (
                format!("{group} [outputtopology(\"line\")]"),
                "out vertices Data ends[2], out indices uint2 lines[1]".to_owned(),
            ),
            Stage::Compute | Stage::Amplification => (group.to_owned(), String::new()),
            Stage::AnyHit => (String::new(), "inout Data load, BuiltInTriangleIntersectionAttributes at".to_owned()),
            _ => Default::default(),
        };
        if stage == Stage::Amplification && count == 0 {
            body += "DispatchMesh(1, 1, 1, sharedData);";
        }
        let profile = if stage.prefix().is_empty() { "lib" } else { stage.prefix() };
        let head = format!("[shader(\"{}\")] {attributes} void main({parameters})", stage.name());
        let source = format!("{PRELUDE}{globals}{head} {{\nData data = (Data)0; kept[8] = given[8];\n{body}}}\n");
        (format!("-T {profile}_6_10 -enable-16bit-types -w"), source)
    }
}
