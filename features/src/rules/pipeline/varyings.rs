//! The needs of a stage's inputs and outputs.

use std::collections::{BTreeMap, BTreeSet};

use varispv_binary::{
    Instruction, Word, built_in, decoration, execution_mode as mode, execution_model as model, storage_class as class,
};

use super::{Scan, Shader, Share};
use crate::analysis::Varying;
use crate::{MeshOutput, Question, Subject};

/// The limit on the components of each execution model's inputs or outputs.
const COMPONENTS: [(Word, Word, &str); 10] = [
    (model::Vertex, class::Output, "maxVertexOutputComponents"),
    (model::TessellationControl, class::Input, "maxTessellationControlPerVertexInputComponents"),
    (model::TessellationControl, class::Output, "maxTessellationControlPerVertexOutputComponents"),
    (model::TessellationEvaluation, class::Input, "maxTessellationEvaluationInputComponents"),
    (model::TessellationEvaluation, class::Output, "maxTessellationEvaluationOutputComponents"),
    (model::Geometry, class::Input, "maxGeometryInputComponents"),
    (model::Geometry, class::Output, "maxGeometryOutputComponents"),
    (model::Fragment, class::Input, "maxFragmentInputComponents"),
    (model::MeshEXT, class::Output, "maxMeshOutputComponents"),
    (model::MeshNV, class::Output, "maxFragmentInputComponents"),
];

impl Varying<'_> {
    /// The number of components, four to a location, up to its last.
    fn components_end(&self) -> u64 {
        self.locations_end().saturating_sub(1).saturating_mul(4).saturating_add(self.component + self.shape.tail)
    }

    /// The indices of a mesh's primitives go to no later stage.
    fn is_indices(&self) -> bool {
        matches!(
            self.built_in,
            Some(
                built_in::PrimitivePointIndicesEXT
                    ..=built_in::PrimitiveTriangleIndicesEXT
                        | built_in::PrimitiveIndicesNV
                        | built_in::PrimitiveCountNV
            )
        )
    }
}

fn sum(amounts: impl Iterator<Item = u64>) -> u64 {
    amounts.fold(0, u64::saturating_add)
}

impl<'a> Scan<'_, 'a> {
    fn interface(&self, shader: &Shader<'_, 'a>) -> Vec<Varying<'a>> {
        self.analysis.varyings(shader.entry.model, &shader.variables)
    }

    /// One share for each location that a fragment shader writes.
    pub(super) fn colour_outputs(&self, shader: &Shader<'_, 'a>) -> Vec<Share> {
        let mut by_location = BTreeMap::<u64, Vec<(u64, Word)>>::new();
        for each in self.interface(shader).iter().filter(|each| each.is_output() && each.built_in.is_none()) {
            by_location.entry(each.location).or_default().push((each.shape.locations, each.variable.operand(1)));
        }
        by_location.into_values().flat_map(Share::largest_of).collect()
    }

    pub(super) fn varyings(&mut self, shader: &Shader<'_, 'a>) {
        let (model, all) = (shader.entry.model, self.interface(shader));
        for each in &all {
            self.varying(model, each);
        }
        for &(_, storage, limit) in COMPONENTS.iter().filter(|row| row.0 == model) {
            let counted = all.iter().filter(|each| each.variable.operand(2) == storage && !each.is_indices());
            let (built_in, user): (Vec<&Varying<'_>>, Vec<_>) = counted.partition(|each| each.built_in.is_some());
            // Locations below the last count whether they are used or not, and built-ins come on top.
            let mut shares =
                Share::largest_of(user.iter().map(|it| (it.components_end(), it.variable.operand(1))).collect());
            shares.extend(built_in.iter().map(|each| Share::of(each.variable, each.shape.components)));
            let words = if storage == class::Input {
                "a stage with {} components of input"
            } else {
                "a stage with {} components of output"
            };
            self.total(shader, Question::at_least(limit, 0), ["components", words], shares);
        }
        for storage in [class::Input, class::Output] {
            let is_distance = |each: &&Varying<'_>| {
                each.variable.operand(2) == storage
                    && matches!(each.built_in, Some(built_in::ClipDistance | built_in::CullDistance))
            };
            let shares =
                Vec::from_iter(all.iter().filter(is_distance).map(|it| Share::of(it.variable, it.shape.components)));
            if shares.len() > 1 {
                let wording = ["distances", "a stage with {} clip and cull distances"];
                self.total(shader, Question::at_least("maxCombinedClipAndCullDistances", 0), wording, shares);
            }
        }
        let outputs = Vec::from_iter(all.into_iter().filter(|each| each.is_output() && !each.is_indices()));
        self.whole_output(shader, &outputs);
        let has_size = outputs.iter().any(|each| each.built_in == Some(built_in::PointSize));
        let is_mesh = matches!(model, model::MeshEXT | model::MeshNV);
        if let Some(at) = shader.mode(mode::OutputPoints).filter(|_| is_mesh && !has_size) {
            self.feature(at, "maintenance5", "a mesh of points without a size");
        }
        self.feedback(&outputs);
    }

    fn varying(&mut self, model: Word, each: &Varying<'a>) {
        let (at, count) = (each.variable, each.shape.components);
        if each.shape.holds_bytes {
            self.forbid(at, "an input or output of 8 bits");
        }
        let mut last_location = |limit, words| {
            let end = each.locations_end();
            self.ask(at, Question::at_least(limit, end), Subject::Amount(words, end.saturating_sub(1) as i64));
        };
        match (each.built_in, model, each.is_output()) {
            (None, model::Vertex, false) => last_location("maxVertexInputAttributes", "a vertex input at location {}"),
            (None, model::Fragment, true) => {
                last_location("maxFragmentOutputAttachments", "a colour output at location {}")
            }
            (Some(built_in::ClipDistance), ..) => {
                self.limit(at, "maxClipDistances", count, "an array of {} clip distances")
            }
            (Some(built_in::CullDistance), ..) => {
                self.limit(at, "maxCullDistances", count, "an array of {} cull distances")
            }
            (Some(built_in::SampleMask), ..) => {
                self.limit(at, "maxSampleMaskWords", count, "a sample mask of {} words")
            }
            _ => {}
        }
    }

    /// The limits on what one invocation or workgroup puts out, over all of its vertices.
    fn whole_output(&mut self, shader: &Shader<'_, 'a>, outputs: &[Varying<'a>]) {
        let Some(at) = shader.mode(mode::OutputVertices) else { return };
        let vertices = shader.count(mode::OutputVertices);
        let of = |is_per_patch| {
            sum(outputs.iter().filter(|it| it.is_per_patch == is_per_patch).map(|it| it.shape.components))
        };
        let per_vertex = of(false).saturating_mul(vertices);
        match shader.entry.model {
            model::Geometry => {
                self.limit(at, "maxGeometryTotalOutputComponents", per_vertex, "an output of {} components in all");
            }
            model::TessellationControl => {
                // Tessellation levels are counted apart from what the shader declares itself.
                let per_patch = sum(outputs
                    .iter()
                    .filter(|it| it.is_per_patch && it.built_in.is_none())
                    .map(|it| it.shape.components));
                self.limit(
                    at,
                    "maxTessellationControlPerPatchOutputComponents",
                    per_patch,
                    "an output of {} components for the patch",
                );
                let total = per_vertex.saturating_add(per_patch);
                self.limit(
                    at,
                    "maxTessellationControlTotalOutputComponents",
                    total,
                    "an output of {} components in all",
                );
            }
            model::MeshEXT => {
                let narrow = |value: u64| value.try_into().unwrap_or(u32::MAX);
                let bytes = |is_per_primitive| {
                    let own = outputs.iter().filter(|each| each.is_per_primitive == is_per_primitive);
                    // Outputs may share a location, and a built-in array packs four to one.
                    let places = BTreeMap::from_iter(own.map(|each| match each.built_in {
                        Some(which) => (Err(which), each.shape.components.div_ceil(4)),
                        None => (Ok(each.location), each.shape.locations),
                    }));
                    narrow(sum(places.into_values()).saturating_mul(16))
                };
                let output = MeshOutput {
                    vertices: narrow(vertices),
                    vertex_bytes: bytes(false),
                    primitives: narrow(shader.count(mode::OutputPrimitivesEXT)),
                    primitive_bytes: bytes(true),
                    payload_bytes: narrow(sum(self
                        .memory(shader, &[class::TaskPayloadWorkgroupEXT])
                        .iter()
                        .map(|it| it.amount))),
                };
                self.ask(at, Question::MeshOutput(output), Subject::Rule("the output of this mesh shader"));
            }
            _ => {}
        }
    }

    fn feedback(&mut self, outputs: &[Varying<'a>]) {
        let mut sizes = BTreeMap::<(Word, Word), (u64, Instruction<'a>)>::new();
        for each in outputs {
            let at = each.variable;
            if each.stream > 0 {
                self.limit(
                    at,
                    "maxTransformFeedbackStreams",
                    u64::from(each.stream) + 1,
                    "the last of {} vertex streams",
                );
            }
            let Some((buffer, offset)) = each.feedback else { continue };
            let end = each.shape.components.saturating_mul(4).saturating_add(offset.into());
            self.limit(at, "maxTransformFeedbackBufferDataSize", end, "transform feedback of {} bytes to a buffer");
            self.limit(
                at,
                "maxTransformFeedbackBuffers",
                u64::from(buffer) + 1,
                "the last of {} transform feedback buffers",
            );
            if let Some(stride) = self.analysis.decorations.get(at.operand(1), decoration::XfbStride) {
                self.limit(at, "maxTransformFeedbackBufferDataStride", stride.into(), "a stride of {} bytes");
            }
            let size = sizes.entry((each.stream, buffer)).or_insert((end, at));
            size.0 = size.0.max(end);
        }
        for stream in BTreeSet::from_iter(sizes.keys().map(|&(stream, _)| stream)) {
            let buffers = Vec::from_iter(sizes.range((stream, 0)..=(stream, Word::MAX)).map(|(_, size)| *size));
            let size = sum(buffers.iter().map(|each| each.0));
            self.limit(
                buffers[0].1,
                "maxTransformFeedbackStreamDataSize",
                size,
                "transform feedback of {} bytes to a stream",
            );
        }
    }
}
