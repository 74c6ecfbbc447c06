//! Image types and the operations on them.

use varispv_binary::{
    Capability as C, Instruction, Version, access_qualifier, dim, image_format, image_operands as operands, op,
};

use super::Scan;
use super::stages::ByStage;
use crate::{Need, Strength, Subject};

/// The operand indexes of `OpTypeImage`.
pub(super) const SAMPLED_TYPE: usize = 1;
pub(crate) const DIM: usize = 2;
const ARRAYED: usize = 4;
const MULTISAMPLED: usize = 5;
pub(super) const SAMPLED: usize = 6;
pub(super) const FORMAT: usize = 7;
const ACCESS: usize = 8;

pub(crate) fn is_storage(image: Instruction<'_>) -> bool {
    image.operand(SAMPLED) == 2
}

impl Scan<'_, '_> {
    pub(super) fn image_type(&mut self) {
        let at = self.at;
        match at.opcode {
            op::TypeSampledImage if self.definition(at.operand(1)).operand(DIM) == dim::Buffer => {
                self.add(Need::Until(Version::V1_5), Strength::Required, Subject::Rule("a sampled image of a buffer"));
            }
            op::TypeImage if self.needs.is_kernel => {
                self.require(&[C::ImageBasic], "an image");
                self.tolerate(&[C::Image1D, C::ImageBuffer, C::ImageMipmap], "an image");
                if at.operand(ACCESS) == access_qualifier::ReadWrite {
                    self.require(&[C::ImageReadWrite], "a read_write image");
                }
            }
            op::TypeImage => self.shader_image(at),
            _ if self.needs.is_kernel => self.tolerate(&[C::ImageBasic], "a sampler"),
            _ => {}
        }
    }

    fn shader_image(&mut self, image: Instruction<'_>) {
        let is_arrayed = image.operand(ARRAYED) != 0;
        match (image.operand(DIM), is_storage(image)) {
            (dim::Dim1D, true) => self.require(&[C::Image1D], "a 1D storage image"),
            (dim::Buffer, true) => self.require(&[C::ImageBuffer], "a storage texel buffer"),
            (dim::Rect, true) => self.require(&[C::ImageRect], "a rectangle storage image"),
            (dim::Cube, true) if is_arrayed => self.require(&[C::ImageCubeArray], "a storage cube array"),
            (dim::Cube, false) if is_arrayed => self.require(&[C::SampledCubeArray], "a sampled cube array"),
            (dim::Dim2D, true) if image.operand(MULTISAMPLED) != 0 => {
                self.require(&[C::StorageImageMultisample], "a multisampled storage image");
                if is_arrayed {
                    self.require(&[C::ImageMSArray], "a multisampled storage image array");
                }
            }
            _ => {}
        }
        let texel = self.definition(image.operand(SAMPLED_TYPE));
        match (texel.opcode, texel.operand(1)) {
            (op::TypeInt, 64) => self.require(&[C::Int64ImageEXT], "an image of 64-bit integers"),
            (op::TypeFloat, 16) => self.require(&[C::Float16ImageAMD], "an image of 16-bit floats"),
            _ => {}
        }
    }

    pub(super) fn image_operation(&mut self) {
        let at = self.at;
        let has = |index, bits| at.operand(index) & bits != 0;
        let is_write = at.opcode == op::ImageWrite;
        match at.opcode {
            op::ImageRead | op::ImageSparseRead | op::ImageWrite => {
                if has(if is_write { 3 } else { 4 }, operands::Lod) {
                    let any: &[C] = if self.needs.is_kernel { &[C::ImageMipmap] } else { &[C::ImageReadWriteLodAMD] };
                    self.require(any, "a level of detail on a storage image");
                }
                let image = self.type_of(at.operand(if is_write { 0 } else { 2 }));
                let is_attachment = matches!(image.operand(DIM), dim::SubpassData | dim::TileImageDataEXT);
                let is_formatless = image.opcode == op::TypeImage && image.operand(FORMAT) == image_format::Unknown;
                match is_write {
                    _ if self.needs.is_kernel || is_attachment || !is_formatless => {}
                    true => self.require(&[C::StorageImageWriteWithoutFormat], "a write to an image without a format"),
                    false => self.require(&[C::StorageImageReadWithoutFormat], "a read of an image without a format"),
                }
                if is_write {
                    self.depends_on_stage(ByStage::Store);
                }
            }
            op::ImageGather | op::ImageSparseGather if has(5, operands::Bias | operands::Lod) => {
                self.require(&[C::ImageGatherBiasLodAMD], "a gather with a bias or a level of detail");
            }
            op::ImageSampleExplicitLod if self.needs.is_kernel && self.constant(at.operand(5)) != Some(0) => {
                self.require(&[C::ImageMipmap], "a read from a level of an image");
            }
            op::ImageQueryLevels if self.needs.is_kernel => {
                self.require(&[C::ImageMipmap], "counting an image's levels")
            }
            _ => {}
        }
    }
}
