//! The built-ins whose names or arguments depend on types, decorations or optional operands.

use varispv_binary::{
    Context, ExtInstSet, Instruction, Word, access_qualifier, dim, group_operation, image_operands, op, opencl,
    storage_class,
};

use super::lower::{Lowering, inputs, values};
use super::table::VARIABLES;
use super::types::{avc_name, image, scalar_name};
use super::{Argument, Call};

fn rounding(mode: Word) -> &'static str {
    ["_rte", "_rtz", "_rtp", "_rtn"].get(mode as usize).unwrap_or(&"")
}

impl<'a> Lowering<'a> {
    pub(super) fn special(&self, at: Instruction<'a>) -> Vec<Call> {
        let given = inputs(at);
        let after = |count| values(given.operands_from(count));
        let one = match at.opcode {
            op::Load => return self.variable(at),
            op::ImageQuerySize | op::ImageQuerySizeLod => return self.image_size(at),
            op::ExtInst => self.extended(at),
            op::ConvertFToU..=op::FConvert | op::SatConvertSToU | op::SatConvertUToS => self.conversion(at),
            op::ImageRead | op::ImageSampleExplicitLod | op::ImageWrite => Some(self.texel(at)),
            op::SDot..=op::SUDotAccSat => Some(self.integer_dot(at)),
            op::GroupBroadcast => {
                let mut arguments = vec![Argument::Value(given.operand(1))];
                arguments.extend(self.components(given.operand(2)));
                Some(self.later(self.call(at, format!("{}_broadcast", self.group(given.operand(0))), arguments)))
            }
            op::GroupNonUniformBallotBitCount => {
                let name = match given.operand(1) {
                    group_operation::InclusiveScan => "sub_group_ballot_inclusive_scan",
                    group_operation::ExclusiveScan => "sub_group_ballot_exclusive_scan",
                    _ => "sub_group_ballot_bit_count",
                };
                Some(self.later(self.call(at, name, after(2))))
            }
            op::GroupNonUniformRotateKHR => {
                let name = if given.operands.len() > 3 { "sub_group_clustered_rotate" } else { "sub_group_rotate" };
                Some(self.later(self.call(at, name, after(1))))
            }
            op::GenericCastToPtrExplicit => {
                let name = match given.operand(1) {
                    storage_class::CrossWorkgroup => "to_global",
                    storage_class::Workgroup => "to_local",
                    _ => "to_private",
                };
                Some(self.keyword(self.call(at, name, values(&[given.operand(0)])), ""))
            }
            op::GetNumPipePackets | op::GetMaxPipePackets => {
                let name =
                    if at.opcode == op::GetNumPipePackets { "get_pipe_num_packets" } else { "get_pipe_max_packets" };
                let is_read = self.type_of(given.operand(0)).operand(1) == access_qualifier::ReadOnly;
                Some(self.keyword(self.call(at, name, after(0)), if is_read { "_ro" } else { "_wo" }))
            }
            op::BuildNDRange => {
                let size = self.type_of(given.operand(0));
                let dimensions = if size.opcode == op::TypeArray { self.constant(size.operand(2)) } else { None };
                let arguments = values(&[2, 0, 1].map(|index| given.operand(index)));
                Some(self.later(self.call(at, format!("ndrange_{}D", dimensions.unwrap_or(1)), arguments)))
            }
            op::EnqueueKernel => Some(self.enqueue(at)),
            op::SubgroupBlockReadINTEL..=op::SubgroupImageBlockWriteINTEL
            | op::SubgroupImageMediaBlockReadINTEL
            | op::SubgroupImageMediaBlockWriteINTEL => Some(self.block(at)),
            op::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL
                ..=op::SubgroupAvcSicGetInterRawSadsINTEL => self.motion_estimation(at),
            _ => None,
        };
        Vec::from_iter(one)
    }

    /// A scalar itself, or each component of a vector.
    fn components(&self, value: Word) -> Vec<Argument> {
        match self.type_of(value) {
            of if of.opcode == op::TypeVector => {
                (0..of.operand(2).min(3)).map(|at| Argument::Component(value, at)).collect()
            }
            _ => vec![Argument::Value(value)],
        }
    }

    /// A load of a built-in variable, or of one of its components.
    fn variable(&self, at: Instruction<'_>) -> Vec<Call> {
        let (mut pointer, mut index) = (at.operand(2), None);
        for _ in 0..3 {
            let step = self.definition(pointer);
            match step.opcode {
                op::AccessChain | op::InBoundsAccessChain | op::PtrAccessChain | op::InBoundsPtrAccessChain => {
                    index = step.operands.last().copied();
                }
                op::Bitcast | op::CopyObject => {}
                _ => break,
            }
            pointer = step.operand(2);
        }
        let row = self.built_ins.get(&pointer).and_then(|&value| VARIABLES.iter().find(|row| row.0 == value));
        let Some(&(_, name, has_dimension, is_old)) = row else { return Vec::new() };
        let lists = match index {
            _ if !has_dimension => vec![Vec::new()],
            Some(index) => vec![vec![Argument::Value(index)]],
            None => {
                (0..self.components(at.operand(1)).len() as u32).map(|each| vec![Argument::Literal(each)]).collect()
            }
        };
        let calls = lists.into_iter().map(|arguments| self.call(at, name, arguments));
        calls.map(|call| if is_old { call } else { self.later(call) }).collect()
    }

    /// `OpenCL.std`, whose names are the built-ins' but for signs, sizes and rounding.
    fn extended(&self, at: Instruction<'_>) -> Option<Call> {
        let set = self.module.ext_inst_set(at.operand(2)).filter(|&set| set == ExtInstSet::OPENCL)?;
        let (number, operands) = (at.operand(3), at.operands_from(4));
        let name = set.instruction(number)?.name();
        let (name, count) = match number {
            opencl::vloadn | opencl::vload_halfn | opencl::vloada_halfn => {
                (format!("{}{}", name.trim_end_matches('n'), self.shape(at.operand(1)).1), 2)
            }
            opencl::vstoren
            | opencl::vstore_half..=opencl::vstore_halfn_r
            | opencl::vstorea_halfn
            | opencl::vstorea_halfn_r => {
                let (stem, mode) = (name.trim_end_matches("_r").trim_end_matches('n'), operands.get(3));
                (format!("{stem}{}{}", self.shape(at.operand(4)).1, mode.map_or("", |&mode| rounding(mode))), 3)
            }
            opencl::fclamp => ("clamp".to_owned(), 3),
            _ => {
                let unsigned = name.strip_prefix("s_").or(name.strip_prefix("u_")).unwrap_or(name);
                (unsigned.trim_end_matches("_common").to_owned(), operands.len())
            }
        };
        let call = self.call(at, name, values(operands.get(..count)?));
        Some(if number == opencl::ctz { self.later(call) } else { call })
    }

    /// A plain conversion of a scalar is a cast.
    fn conversion(&self, at: Instruction<'_>) -> Option<Call> {
        let result = at.operand(1);
        let is_saturated = self.saturated.contains(&result) || at.opcode > op::FConvert;
        let mode = self.roundings.get(&result).map_or("", |&mode| rounding(mode));
        let (scalar, components) = self.shape(result);
        // Where a change of width does not saturate, the result's sign changes no bit of it.
        let is_unsigned =
            matches!(at.opcode, op::ConvertFToU | op::SatConvertSToU) || at.opcode == op::UConvert && is_saturated;
        let (sign, saturation) = (if is_unsigned { "u" } else { "" }, if is_saturated { "_sat" } else { "" });
        let name = format!("convert_{sign}{}{components}{saturation}{mode}", scalar_name(scalar)?);
        (is_saturated || !mode.is_empty() || !components.is_empty())
            .then(|| self.call(at, name, values(&[at.operand(2)])))
    }

    fn texel(&self, at: Instruction<'_>) -> Call {
        let (given, is_write) = (inputs(at), at.opcode == op::ImageWrite);
        let (texel, mask) = if is_write { (given.operand(2), 3) } else { (at.operand(1), 2) };
        let (mask, mut optional) = (given.operand(mask), given.operands_from(mask + 1));
        let scalar = self.shape(texel).0;
        let suffix = match (scalar.opcode, scalar.operand(1)) {
            (op::TypeFloat, 16) => "h",
            (op::TypeFloat, _) => "f",
            _ if mask & image_operands::ZeroExtend != 0 => "ui",
            _ => "i",
        };
        let source = self.definition(given.operand(0));
        let mut ids =
            if source.opcode == op::SampledImage { source.operands_from(2).to_vec() } else { vec![given.operand(0)] };
        ids.push(given.operand(1));
        // Level 0 is what a read without a level means.
        if mask & image_operands::Lod != 0 && optional.first().is_some_and(|&level| self.constant(level) == Some(0)) {
            optional = &optional[1..];
        }
        ids.extend(optional.iter().copied());
        if is_write {
            ids.push(texel);
        }
        self.call(at, format!("{}_image{suffix}", if is_write { "write" } else { "read" }), values(&ids))
    }

    fn image_size(&self, at: Instruction<'_>) -> Vec<Call> {
        let of = self.type_of(at.operand(2));
        let size = if matches!(of.operand(image::DIM), dim::Dim1D | dim::Buffer) {
            "get_image_width"
        } else {
            "get_image_dim"
        };
        let names = [Some(size), (of.operand(image::ARRAYED) != 0).then_some("get_image_array_size")];
        names.into_iter().flatten().map(|name| self.call(at, name, values(&[at.operand(2)]))).collect()
    }

    fn integer_dot(&self, at: Instruction<'_>) -> Call {
        let index = usize::from(at.opcode - op::SDot);
        let (name, count) = if index < 3 { ("dot", 2) } else { ("dot_acc_sat", 3) };
        let is_packed = self.type_of(at.operand(2)).opcode == op::TypeInt;
        let packing =
            if is_packed { ["_4x8packed_ss_int", "_4x8packed_uu_uint", "_4x8packed_su_int"][index % 3] } else { "" };
        self.call(
            at,
            format!("{name}{packing}"),
            (0..count).map(|each| Argument::Value(at.operand(2 + each))).collect(),
        )
    }

    fn enqueue(&self, at: Instruction<'_>) -> Call {
        let given = inputs(at);
        let has_events = self.constant(given.operand(3)) != Some(0) || self.constant(given.operand(5)) != Some(0);
        let sizes = given.operands_from(10);
        let indexes = (0..8).filter(|index| has_events || !(3..6).contains(index));
        let mut arguments = Vec::from_iter(indexes.map(|index| Argument::Value(given.operand(index))));
        if let Some(&first) = sizes.first() {
            arguments.extend([Argument::Literal(sizes.len() as u32), Argument::Value(first)]);
        }
        let suffix = match (has_events, sizes.is_empty()) {
            (false, true) => "_basic",
            (true, true) => "_basic_events",
            (false, false) => "_varargs",
            (true, false) => "_events_varargs",
        };
        self.keyword(self.call(at, "enqueue_kernel", arguments), suffix)
    }

    /// Intel's block reads and writes, of buffers, images and media.
    fn block(&self, at: Instruction<'_>) -> Call {
        let mut ids = inputs(at).operands.to_vec();
        let (scalar, components) = self.shape(at.result().or(ids.last().copied()).unwrap_or(0));
        let is_media = at.opcode >= op::SubgroupImageMediaBlockReadINTEL;
        let kind = match scalar.operand(1) {
            8 => "_uc",
            16 => "_us",
            64 => "_ul",
            _ if is_media => "_ui",
            _ => "",
        };
        if is_media && !ids.is_empty() {
            ids.rotate_left(1);
        }
        let (media, verb) =
            (if is_media { "media_" } else { "" }, if at.result().is_some() { "read" } else { "write" });
        self.call(at, format!("intel_sub_group_{media}block_{verb}{kind}{components}"), values(&ids))
    }

    /// SPIR-V pairs each image with the sampler, which OpenCL C passes once, before the payload.
    fn motion_estimation(&self, at: Instruction<'_>) -> Option<Call> {
        let (mut ids, mut sampler) = (Vec::new(), None);
        for &id in inputs(at).operands {
            let source = self.definition(id);
            if source.opcode == op::VmeImageINTEL {
                sampler = Some(source.operand(3));
                ids.push(source.operand(2));
            } else {
                let is_payload =
                    (op::TypeAvcImePayloadINTEL..=op::TypeAvcMcePayloadINTEL).contains(&self.type_of(id).opcode);
                ids.extend(sampler.take_if(|_| is_payload).into_iter().chain([id]));
            }
        }
        Some(self.call(at, avc_name(at.entry()?.name())?, values(&ids)))
    }
}
