//! The needs of an entry point's execution modes.

use varispv_binary::{Instruction, Word, execution_mode as mode, execution_model as model};

use super::{Scan, Shader};
use crate::analysis::Workgroup;
use crate::names::{INDEPENDENCES, SUBGROUP_STAGES, Stage};
use crate::{Independence, Question, Subject};

/// By execution model: the limit on a workgroup's invocations, and those on its three sides.
const WORKGROUPS: [(Word, &str, &[&str]); 5] = [
    (
        model::GLCompute,
        "maxComputeWorkGroupInvocations",
        &["maxComputeWorkGroupSize[0]", "maxComputeWorkGroupSize[1]", "maxComputeWorkGroupSize[2]"],
    ),
    (
        model::TaskEXT,
        "maxTaskWorkGroupInvocations",
        &["maxTaskWorkGroupSize[0]", "maxTaskWorkGroupSize[1]", "maxTaskWorkGroupSize[2]"],
    ),
    (
        model::MeshEXT,
        "maxMeshWorkGroupInvocations",
        &["maxMeshWorkGroupSize[0]", "maxMeshWorkGroupSize[1]", "maxMeshWorkGroupSize[2]"],
    ),
    (model::TaskNV, "VkPhysicalDeviceMeshShaderPropertiesNV.maxTaskWorkGroupInvocations", &[]),
    (model::MeshNV, "VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshWorkGroupInvocations", &[]),
];

/// The modes whose operand is a count: the execution model, the mode, its limit, and the count in words.
const COUNTS: [(Word, Word, &str, &str); 8] = [
    (model::Geometry, mode::OutputVertices, "maxGeometryOutputVertices", "an output of {} vertices"),
    (model::Geometry, mode::Invocations, "maxGeometryShaderInvocations", "a geometry shader of {} invocations"),
    (model::TessellationControl, mode::OutputVertices, "maxTessellationPatchSize", "a patch of {} points"),
    (model::TessellationEvaluation, mode::OutputVertices, "maxTessellationPatchSize", "a patch of {} points"),
    (model::MeshEXT, mode::OutputVertices, "maxMeshOutputVertices", "an output of {} vertices"),
    (model::MeshEXT, mode::OutputPrimitivesEXT, "maxMeshOutputPrimitives", "an output of {} primitives"),
    (
        model::MeshNV,
        mode::OutputVertices,
        "VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshOutputVertices",
        "an output of {} vertices",
    ),
    (
        model::MeshNV,
        mode::OutputPrimitivesEXT,
        "VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshOutputPrimitives",
        "an output of {} primitives",
    ),
];

/// For each property of [`INDEPENDENCES`], the two modes that it is about.
const FLOAT_CONTROLS: [[Word; 2]; 2] =
    [[mode::DenormPreserve, mode::DenormFlushToZero], [mode::RoundingModeRTE, mode::RoundingModeRTZ]];

impl<'a> Shader<'_, 'a> {
    /// The instruction that sets a mode.
    pub(super) fn mode(&self, wanted: Word) -> Option<Instruction<'a>> {
        self.modes.iter().copied().find(|each| each.operand(1) == wanted)
    }

    /// The operand of a mode that is a count, or 0.
    pub(super) fn count(&self, wanted: Word) -> u64 {
        self.mode(wanted).map_or(0, |mode| mode.operand(2).into())
    }
}

impl<'a> Scan<'_, 'a> {
    pub(super) fn modes(&mut self, shader: &Shader<'_, 'a>) {
        self.workgroup(shader);
        self.float_controls(shader);
        let model = shader.entry.model;
        for &at in shader.modes {
            if let Some(&(.., limit, words)) = COUNTS.iter().find(|row| (row.0, row.1) == (model, at.operand(1))) {
                self.limit(at, limit, at.operand(2).into(), words);
            }
            match at.operand(1) {
                mode::Isolines => self.feature(at, "tessellationIsolines", "tessellation into isolines"),
                mode::PointMode => self.feature(at, "tessellationPointMode", "tessellation into points"),
                mode::DerivativeGroupQuadsKHR | mode::DerivativeGroupLinearKHR if model != model::GLCompute => {
                    self.feature(at, "meshAndTaskShaderDerivatives", "a derivative in a mesh or task shader");
                }
                mode::EarlyAndLateFragmentTestsAMD
                | mode::StencilRefUnchangedFrontAMD..=mode::StencilRefLessBackAMD => {
                    self.feature(at, "shaderEarlyAndLateFragmentTests", "a mode of early and late fragment tests");
                }
                mode::SubgroupUniformControlFlowKHR => {
                    const WHAT: &str = "uniform control flow in subgroups";
                    self.feature(at, "shaderSubgroupUniformControlFlow", WHAT);
                    if let Some(stage) = Stage::of(model) {
                        self.ask(at, Question::Stage(SUBGROUP_STAGES, stage), Subject::Rule(WHAT));
                    }
                }
                mode::FPFastMathDefault => {
                    self.fast_math(at, at.operand(2), self.analysis.integer(at.operand(3)).unwrap_or(0) as Word);
                }
                mode::TileShadingRateQCOM => {
                    self.limit(at, "maxTileShadingRate.width", at.operand(2).into(), "a rate of {} pixels across");
                    self.limit(at, "maxTileShadingRate.height", at.operand(3).into(), "a rate of {} pixels down");
                }
                _ => {}
            }
        }
    }

    fn workgroup(&mut self, shader: &Shader<'_, 'a>) {
        let Some(&(_, invocations, sides)) = WORKGROUPS.iter().find(|row| row.0 == shader.entry.model) else { return };
        for Workgroup { source: at, size, .. } in self.analysis.workgroups(shader.modes) {
            let count = size.iter().fold(1u64, |all, &side| all.saturating_mul(side));
            self.limit(at, invocations, count, "a workgroup of {} invocations");
            for (&limit, side) in sides.iter().zip(size) {
                self.limit(at, limit, side, "a workgroup with a side of {}");
            }
        }
    }

    fn float_controls(&mut self, shader: &Shader<'_, 'a>) {
        for (property, controls) in INDEPENDENCES.into_iter().zip(FLOAT_CONTROLS) {
            let of_width = |width| {
                shader
                    .modes
                    .iter()
                    .copied()
                    .find(|each| controls.contains(&each.operand(1)) && each.operand(2) == width)
            };
            let differing = |a, b| of_width(a).zip(of_width(b)).filter(|(a, b)| a.operand(1) != b.operand(1));
            let found = match differing(16, 64) {
                Some((at, _)) => Some((at, Independence::OfAll)),
                None => differing(32, 16).or_else(|| differing(32, 64)).map(|(at, _)| (at, Independence::Of32Bits)),
            };
            if let Some((at, widths)) = found {
                let subject = Subject::Rule("a floating-point mode that differs between widths");
                self.ask(at, Question::Independence(property, widths), subject);
            }
        }
    }
}
