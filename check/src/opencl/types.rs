//! The names of types, and the names that Intel's motion estimation derives from its instructions'.

use varispv_binary::{Instruction, access_qualifier, dim, op};

use super::lower::Lowering;

/// The operand indexes of `OpTypeImage`.
pub(super) mod image {
    pub const DIM: usize = 2;
    pub const DEPTH: usize = 3;
    pub const ARRAYED: usize = 4;
    pub const MULTISAMPLED: usize = 5;
    pub const ACCESS: usize = 8;
}

/// Where a built-in of motion estimation is not simply named after its instruction, mostly since it is overloaded.
const AVC_RENAMES: [(&str, &str); 8] = [
    ("mce_get_best_inter_distortions", "mce_get_best_inter_distortion"),
    ("mce_get_inter_minor_shape", "mce_get_inter_minor_shapes"),
    ("get_streamout_single_reference_", "get_streamout_"),
    ("get_streamout_dual_reference_", "get_streamout_"),
    ("multi_reference_interlaced", "multi_reference"),
    ("configure_ipe_luma_chroma", "configure_ipe"),
    ("configure_ipe_luma", "configure_ipe"),
    ("sic_set_bilinear", "sic_set_skc_bilinear"),
];

/// `intel_sub_group_avc_ime_initialize` for `OpSubgroupAvcImeInitializeINTEL`.
pub(super) fn avc_name(instruction: &str) -> Option<String> {
    let mut name = "intel_sub_group_avc".to_owned();
    for letter in instruction.split_once("Avc")?.1.trim_end_matches("INTEL").chars() {
        if letter.is_ascii_uppercase() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    Some(AVC_RENAMES.iter().fold(name, |name, (from, to)| name.replace(from, to)))
}

pub(super) fn scalar_name(of: Instruction<'_>) -> Option<&'static str> {
    Some(match (of.opcode, of.operand(1)) {
        (op::TypeInt, 8) => "char",
        (op::TypeInt, 16) => "short",
        (op::TypeInt, 32) => "int",
        (op::TypeInt, 64) => "long",
        (op::TypeFloat, 16) => "half",
        (op::TypeFloat, 32) => "float",
        (op::TypeFloat, 64) => "double",
        _ => return None,
    })
}

fn access(qualifier: u32) -> &'static str {
    match qualifier {
        access_qualifier::WriteOnly => "write_only",
        access_qualifier::ReadWrite => "read_write",
        _ => "read_only",
    }
}

impl Lowering<'_> {
    /// The name of the opaque type that an instruction declares.
    pub fn type_name(&self, at: Instruction<'_>) -> Option<String> {
        Some(match at.opcode {
            op::TypeImage => {
                let size = match at.operand(image::DIM) {
                    dim::Dim1D => "1d",
                    dim::Dim2D => "2d",
                    dim::Dim3D => "3d",
                    dim::Buffer => "1d_buffer",
                    _ => return None,
                };
                let traits = [(image::ARRAYED, "_array"), (image::MULTISAMPLED, "_msaa"), (image::DEPTH, "_depth")];
                let traits = traits.map(|(index, name)| if at.operand(index) == 1 { name } else { "" });
                format!("{} image{size}{}_t", access(at.operand(image::ACCESS)), traits.concat())
            }
            op::TypePipe => format!("{} pipe", access(at.operand(1))),
            op::TypeSampler => "sampler_t".to_owned(),
            op::TypeEvent => "event_t".to_owned(),
            op::TypeDeviceEvent => "clk_event_t".to_owned(),
            op::TypeReserveId => "reserve_id_t".to_owned(),
            op::TypeQueue => "queue_t".to_owned(),
            op::TypeAvcImePayloadINTEL..=op::TypeAvcSicResultINTEL => avc_name(at.entry()?.name())? + "_t",
            _ => return None,
        })
    }
}
