//! The needs of instructions in functions, and which variables each function uses.

use varispv_binary::{
    Capability, Context, ExtInstSet, Instruction, Instructions, Word, decoration, execution_mode as mode,
    fp_fast_math_mode as fast, image_operands as operands, is_constant, op,
};

use super::{Scan, Shader};
use crate::names::Format;
use crate::rules::images::FORMAT;
use crate::{Comparison, Need, Question, Subject, Use};

/// The features that keep signed zeros, infinities and NaNs in floats of 16, 32 and 64 bits.
const PRESERVING: [&str; 3] = [
    "shaderSignedZeroInfNanPreserveFloat16",
    "shaderSignedZeroInfNanPreserveFloat32",
    "shaderSignedZeroInfNanPreserveFloat64",
];

/// The index of the image operands in an instruction that can have an offset, and whether it gathers.
fn image_operands(opcode: u16) -> Option<(usize, bool)> {
    Some(match opcode {
        op::ImageGather | op::ImageDrefGather | op::ImageSparseGather | op::ImageSparseDrefGather => (5, true),
        op::ImageSampleDrefImplicitLod
        | op::ImageSampleDrefExplicitLod
        | op::ImageSampleProjDrefImplicitLod
        | op::ImageSampleProjDrefExplicitLod
        | op::ImageSparseSampleDrefImplicitLod
        | op::ImageSparseSampleDrefExplicitLod => (5, false),
        op::ImageSampleImplicitLod..=op::ImageFetch | op::ImageSparseSampleImplicitLod..=op::ImageSparseFetch => {
            (4, false)
        }
        _ => return None,
    })
}

impl<'a> Scan<'_, 'a> {
    /// The needs of an instruction outside functions.
    pub(super) fn global(&mut self, at: Instruction<'a>) {
        match (at.opcode, at.operand(1)) {
            (op::Capability, _) if at.operand(0) == Capability::InterpolationFunction.value() => {
                self.declared_interpolation(at);
            }
            (op::Decorate, decoration::FPFastMathMode) => {
                let target = self.analysis.definition(at.operand(0));
                let mut types = Vec::from_iter(target.result_type());
                target.for_each_id(self.analysis.module, |_, id| types.push(self.analysis.module.type_of(id)));
                types.into_iter().for_each(|of| self.fast_math(target, of, at.operand(2)));
            }
            (op::TypePointer, _) => self.pointer_type(at),
            (op::TypeStruct, _) => self.descriptor_offsets(at),
            (op::ConstantSizeOfEXT, _) => self.wide_indices(at, &[1]),
            (op::ExtInstWithForwardRefsKHR, _) => self.forward_references(at),
            _ => self.vendor_global(at),
        }
    }

    /// The rule is about the declaration, so it binds a module that has no use for the capability too.
    fn declared_interpolation(&mut self, at: Instruction<'a>) {
        let is_use = |each: &Use| each.need == Need::Capability(&[Capability::InterpolationFunction]);
        if !self.needs.uses.iter().any(is_use) {
            self.feature(at, "shaderSampleRateInterpolationFunctions", "the capability InterpolationFunction");
        }
    }

    fn forward_references(&mut self, at: Instruction<'a>) {
        self.feature(at, "shaderRelaxedExtendedInstruction", "an extended instruction with forward references");
    }

    /// Fast math that leaves signed zeros, infinities or NaNs alone needs a device that does so too.
    pub(super) fn fast_math(&mut self, at: Instruction<'_>, of: Word, flags: Word) {
        const LOOSE: Word = fast::NSZ | fast::NotInf | fast::NotNaN;
        if let Some(width) = self.float_width(of).filter(|_| flags & LOOSE != LOOSE && flags & fast::Fast == 0) {
            self.feature(at, PRESERVING[width], "arithmetic that keeps signed zeros, infinities or NaNs");
        }
    }

    /// 0, 1 or 2 for a type made of floats of 16, 32 or 64 bits.
    pub(super) fn float_width(&self, of: Word) -> Option<usize> {
        let scalar = self.analysis.scalar(self.analysis.definition(of));
        [16, 32, 64].iter().position(|&width| scalar.opcode == op::TypeFloat && scalar.operand(1) == width)
    }

    pub(super) fn functions(&mut self) {
        let module = self.analysis.module;
        // By id, for a global variable: one more than the index of the last function that used it.
        const NO_VARIABLE: u32 = u32::MAX;
        let mut last_user = vec![NO_VARIABLE; module.bound() as usize];
        self.analysis.variables.iter().filter_map(|each| each.result()).for_each(|id| last_user[id as usize] = 0);
        for ((_, range), user) in self.needs.functions.iter().zip(1..) {
            let mut variables = Vec::new();
            let mut note = |id: Word| {
                if let Some(last) = last_user.get_mut(id as usize).filter(|last| **last < user) {
                    *last = user;
                    variables.push(id);
                }
            };
            self.staged.push(Vec::new());
            for at in Instructions::new(&module.words()[..range.end], range.start) {
                match at.opcode {
                    op::Load | op::AccessChain | op::InBoundsAccessChain => note(at.operand(2)),
                    op::Store => at.operands.iter().take(2).for_each(|&id| note(id)),
                    // These are most of any function, and neither take a pointer nor have a rule.
                    op::VectorExtractDynamic..=op::CompositeInsert
                    | op::ConvertFToU..=op::QuantizeToF16
                    | op::SNegate..=op::LogicalNot
                    | op::IEqual..=op::Not
                    | op::LoopMerge..=op::Return
                    | op::Line => {}
                    // Debug information describes variables without using them.
                    op::ExtInst if module.ext_inst_set(at.operand(2)) == Some(ExtInstSet::SHADER_DEBUG_INFO) => {}
                    _ => {
                        at.for_each_id(module, |_, id| note(id));
                        self.instruction(at);
                    }
                }
            }
            self.found.variables.push(variables);
        }
    }

    fn instruction(&mut self, at: Instruction<'a>) {
        let analysis = self.analysis;
        if let Some((index, gathers)) = image_operands(at.opcode) {
            return self.texel_offsets(at, index, gathers);
        }
        match at.opcode {
            op::ImageWrite => {
                let format = Format::of(analysis.type_of(at.operand(0)).operand(FORMAT));
                if format
                    .is_some_and(|(_, count)| analysis.component_count(analysis.type_of(at.operand(2))) < count.into())
                {
                    self.forbid(at, "a write of fewer components than the image's format has");
                }
            }
            op::ExtInst if analysis.module.ext_inst_set(at.operand(2)) == Some(ExtInstSet::GLSL) => {
                let entry = ExtInstSet::GLSL.instruction(at.operand(3));
                if entry.is_some_and(|entry| entry.capabilities().contains(&Capability::InterpolationFunction)) {
                    self.feature(at, "shaderSampleRateInterpolationFunctions", "an interpolation function");
                }
            }
            op::BitFieldInsert..=op::BitCount if analysis.scalar(analysis.type_of(at.operand(2))).operand(1) != 32 => {
                self.feature(at, "maintenance9", "a bit operation on other than 32 bits");
            }
            op::GroupNonUniformBroadcast | op::GroupNonUniformQuadBroadcast
                if !is_constant(analysis.definition(at.operand(4)).opcode) =>
            {
                self.feature(at, "subgroupBroadcastDynamicId", "a broadcast from a lane that is not constant");
            }
            op::FmaKHR => {
                if let Some(width) = self.float_width(at.operand(0)) {
                    let member = ["shaderFmaFloat16", "shaderFmaFloat32", "shaderFmaFloat64"][width];
                    self.feature(at, member, "a fused multiply and add");
                }
            }
            op::ExtInstWithForwardRefsKHR => self.forward_references(at),
            op::EmitMeshTasksEXT => self.mesh_tasks(at),
            op::EmitStreamVertex | op::EndStreamPrimitive => {
                let count = analysis.integer(at.operand(0)).unwrap_or(0).saturating_add(1);
                self.limit(at, "maxTransformFeedbackStreams", count, "the last of {} vertex streams");
                self.stage(at);
            }
            op::SetMeshOutputsEXT => self.stage(at),
            _ => {
                self.operand_values(at);
                self.vendor_instruction(at);
            }
        }
    }

    /// Leaves an instruction to be judged for each entry point that reaches it.
    pub(super) fn stage(&mut self, at: Instruction<'a>) {
        self.staged.last_mut().into_iter().for_each(|staged| staged.push(at));
    }

    fn texel_offsets(&mut self, at: Instruction<'a>, index: usize, gathers: bool) {
        let mask = at.operand(index);
        if mask & (operands::ConstOffset | operands::Offset | operands::ConstOffsets) == 0 {
            return;
        }
        if mask & operands::Offset != 0 && !gathers {
            self.feature(at, "maintenance8", "an offset that is not constant, outside a gather");
        }
        // A bias and a level of detail are one id each, and a gradient is two.
        let before = (mask & (operands::Bias | operands::Lod)).count_ones() + 2 * (mask & operands::Grad).count_ones();
        let offsets = self.analysis.integers(at.operand(index + 1 + before as usize));
        let [lowest, highest] = if gathers {
            ["minTexelGatherOffset", "maxTexelGatherOffset"]
        } else {
            ["minTexelOffset", "maxTexelOffset"]
        };
        let ends = [
            (lowest, Comparison::LessOrEqual, offsets.iter().copied().filter(|&each| each < 0).min()),
            (highest, Comparison::GreaterOrEqual, offsets.iter().copied().filter(|&each| each > 0).max()),
        ];
        for (limit, comparison, offset) in ends {
            if let Some(offset) = offset {
                let question = Question::Limit(limit, comparison, (offset as f64).into());
                self.ask(at, question, Subject::Amount("an offset of {} texels", offset));
            }
        }
    }

    fn mesh_tasks(&mut self, at: Instruction<'a>) {
        let counts = [0, 1, 2].map(|axis| self.analysis.integer(at.operand(axis)));
        let limits = ["maxMeshWorkGroupCount[0]", "maxMeshWorkGroupCount[1]", "maxMeshWorkGroupCount[2]"];
        for (limit, count) in limits.into_iter().zip(counts) {
            count.into_iter().for_each(|count| self.limit(at, limit, count, "a launch of {} workgroups in a row"));
        }
        if let [Some(x), Some(y), Some(z)] = counts {
            self.limit(
                at,
                "maxMeshWorkGroupTotalCount",
                x.saturating_mul(y).saturating_mul(z),
                "a launch of {} workgroups",
            );
        }
    }

    /// The needs that instructions have in one entry point.
    pub(super) fn staged_code(&mut self, shader: &Shader<'_, 'a>) {
        let staged = Vec::from_iter(shader.functions.iter().flat_map(|&index| &self.staged[index]).copied());
        let mut first_stream = None;
        for &at in &staged {
            match at.opcode {
                op::SetMeshOutputsEXT => {
                    let is_past = |(index, kind)| {
                        let most = shader.mode(kind).map(|mode| u64::from(mode.operand(2)));
                        self.analysis.integer(at.operand(index)).zip(most).is_some_and(|(count, most)| count > most)
                    };
                    if [(0, mode::OutputVertices), (1, mode::OutputPrimitivesEXT)].into_iter().any(is_past) {
                        self.forbid(at, "a count of vertices or primitives past what the entry point declares");
                    }
                }
                op::EmitStreamVertex if shader.mode(mode::OutputPoints).is_none() => {
                    let stream = self.analysis.integer(at.operand(0));
                    if *first_stream.get_or_insert(stream) != stream {
                        self.feature(
                            at,
                            "transformFeedbackStreamsLinesTriangles",
                            "a second stream of lines or triangles",
                        );
                    }
                }
                _ => {}
            }
        }
        self.vendor_stage(shader, &staged);
    }
}
