//! What shaders are given to read and write.

use std::collections::BTreeMap;

use ash::prelude::VkResult;
use ash::vk::{self, DescriptorType as Kind};

use super::device::{Mapped, Run};

/// What a descriptor refers to.
#[derive(Clone, Debug)]
pub enum Resource {
    /// A storage buffer.
    Storage(Vec<u32>),
    /// A uniform buffer.
    Uniform(Vec<u32>),
    /// A sampled image.
    Texture(Texture),
    /// A storage image.
    Image(Texture),
    /// A texel buffer.
    Texels {
        /// Whether it is a storage texel buffer rather than a uniform one.
        writable: bool,
        /// What a texel is.
        format: vk::Format,
        /// Its contents.
        words: Vec<u32>,
    },
    /// A sampler that clamps to the edge and takes the nearest level.
    Sampler {
        /// Whether it blends texels.
        linear: bool,
        /// Whether it tests that the reference is less than the texel.
        compares: bool,
    },
    /// Instances of some triangles, which are not opaque. Each has an ID and the rows of a transform.
    Scene(Vec<[f32; 9]>, Vec<(u32, [f32; 12])>),
}

/// An image of 32-bit components.
#[derive(Clone, Debug)]
pub struct Texture {
    /// How shaders see it.
    pub view: vk::ImageViewType,
    /// What a texel is. Integers are given as the floats that have their bits.
    pub format: vk::Format,
    /// The first level's width, height and depth.
    pub size: [u32; 3],
    /// Its layers; a cube has six.
    pub layers: u32,
    /// The texels of each level, by layer, slice, row and column.
    pub levels: Vec<Vec<f32>>,
}

impl Texture {
    pub(super) fn region(&self, level: u32) -> vk::BufferImageCopy {
        let [width, height, depth] = self.size.map(|side| (side >> level).max(1));
        let layers = vk::ImageSubresourceLayers::default().aspect_mask(self.aspect()).layer_count(self.layers);
        let extent = vk::Extent3D { width, height, depth };
        vk::BufferImageCopy::default().image_subresource(layers.mip_level(level)).image_extent(extent)
    }

    fn aspect(&self) -> vk::ImageAspectFlags {
        if self.format == vk::Format::D32_SFLOAT { vk::ImageAspectFlags::DEPTH } else { vk::ImageAspectFlags::COLOR }
    }
}

impl Resource {
    fn kind(&self) -> Kind {
        match self {
            Resource::Storage(_) => Kind::STORAGE_BUFFER,
            Resource::Uniform(_) => Kind::UNIFORM_BUFFER,
            Resource::Texture(_) => Kind::SAMPLED_IMAGE,
            Resource::Image(_) => Kind::STORAGE_IMAGE,
            Resource::Texels { writable: true, .. } => Kind::STORAGE_TEXEL_BUFFER,
            Resource::Texels { .. } => Kind::UNIFORM_TEXEL_BUFFER,
            Resource::Sampler { .. } => Kind::SAMPLER,
            Resource::Scene(..) => Kind::ACCELERATION_STRUCTURE_KHR,
        }
    }
}

/// Resources by set and binding.
pub(super) type Bindings<T = Resource> = BTreeMap<(u32, u32), T>;

pub(super) fn bits(floats: &[f32]) -> Vec<u32> {
    floats.iter().map(|each| each.to_bits()).collect()
}

impl Run<'_> {
    /// A filled image in the general layout.
    pub fn image(&mut self, texture: &Texture, usage: vk::ImageUsageFlags) -> VkResult<(vk::Image, vk::ImageView)> {
        use vk::ImageViewType as View;
        let (device, levels, general) = (self.device, texture.levels.len() as u32, vk::ImageLayout::GENERAL);
        let (kind, flags) = match texture.view {
            View::TYPE_1D | View::TYPE_1D_ARRAY => (vk::ImageType::TYPE_1D, Default::default()),
            View::TYPE_3D => (vk::ImageType::TYPE_3D, Default::default()),
            View::CUBE | View::CUBE_ARRAY => (vk::ImageType::TYPE_2D, vk::ImageCreateFlags::CUBE_COMPATIBLE),
            _ => (vk::ImageType::TYPE_2D, Default::default()),
        };
        let info = vk::ImageCreateInfo::default().image_type(kind).flags(flags).format(texture.format);
        let info = info.extent(texture.region(0).image_extent).mip_levels(levels).array_layers(texture.layers);
        let info = info.samples(vk::SampleCountFlags::TYPE_1).usage(usage | vk::ImageUsageFlags::TRANSFER_DST);
        let range = vk::ImageSubresourceRange::default().aspect_mask(texture.aspect());
        let range = range.level_count(levels).layer_count(texture.layers);
        unsafe {
            let image = self.own(device.create_image(&info, None)?, ash::Device::destroy_image);
            device.bind_image_memory(image, self.allocate(device.get_image_memory_requirements(image).size)?, 0)?;
            self.barrier(&[vk::ImageMemoryBarrier::default()
                .image(image)
                .subresource_range(range)
                .new_layout(general)]);
            for (texels, level) in texture.levels.iter().zip(0..) {
                let source = self.buffer(&bits(texels), vk::BufferUsageFlags::TRANSFER_SRC)?.buffer;
                device.cmd_copy_buffer_to_image(self.commands, source, image, general, &[texture.region(level)]);
            }
            self.barrier(&[]);
            let info = vk::ImageViewCreateInfo::default().image(image).view_type(texture.view).format(texture.format);
            let view = device.create_image_view(&info.subresource_range(range), None)?;
            Ok((image, self.own(view, ash::Device::destroy_image_view)))
        }
    }

    fn sampler(&mut self, linear: bool, compares: bool) -> VkResult<vk::Sampler> {
        let (filter, edge) = (vk::Filter::from_raw(linear.into()), vk::SamplerAddressMode::CLAMP_TO_EDGE);
        let info = vk::SamplerCreateInfo::default().min_filter(filter).mag_filter(filter).max_lod(vk::LOD_CLAMP_NONE);
        let info = info.address_mode_u(edge).address_mode_v(edge).address_mode_w(edge);
        let info = info.compare_enable(compares).compare_op(vk::CompareOp::LESS);
        Ok(self.own(unsafe { self.device.create_sampler(&info, None) }?, ash::Device::destroy_sampler))
    }

    /// Makes and binds the resources. Gives the pipeline's layout, and the buffers.
    pub fn bind(
        &mut self,
        bindings: &Bindings,
        point: vk::PipelineBindPoint,
    ) -> VkResult<(vk::PipelineLayout, Bindings<Mapped>)> {
        let (device, mut layouts, mut buffers) = (self.device, Vec::new(), Bindings::new());
        unsafe {
            for set in 0..=bindings.keys().last().map_or(0, |(set, _)| *set) {
                let members = Vec::from_iter(bindings.range((set, 0)..(set + 1, 0)).map(|((_, binding), each)| {
                    let member = vk::DescriptorSetLayoutBinding::default().binding(*binding).descriptor_count(1);
                    member.descriptor_type(each.kind()).stage_flags(vk::ShaderStageFlags::ALL)
                }));
                let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&members);
                let layout = device.create_descriptor_set_layout(&info, None)?;
                layouts.push(self.own(layout, ash::Device::destroy_descriptor_set_layout));
            }
            let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&layouts);
            let layout = self.own(device.create_pipeline_layout(&info, None)?, ash::Device::destroy_pipeline_layout);
            let sizes = bindings.values().map(|each| vk::DescriptorPoolSize { ty: each.kind(), descriptor_count: 1 });
            let sizes = Vec::from_iter(sizes);
            let info = vk::DescriptorPoolCreateInfo::default().max_sets(layouts.len() as u32).pool_sizes(&sizes);
            let pool = self.own(device.create_descriptor_pool(&info, None)?, ash::Device::destroy_descriptor_pool);
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&layouts);
            let sets = device.allocate_descriptor_sets(&info)?;
            for (&(set, binding), resource) in bindings {
                let write = vk::WriteDescriptorSet::default().dst_set(sets[set as usize]).dst_binding(binding);
                let write = write.descriptor_type(resource.kind()).descriptor_count(1);
                let update = |write: vk::WriteDescriptorSet| device.update_descriptor_sets(&[write], &[]);
                let image = vk::DescriptorImageInfo::default().image_layout(vk::ImageLayout::GENERAL);
                match resource {
                    Resource::Storage(words) | Resource::Uniform(words) => {
                        let usage = vk::BufferUsageFlags::STORAGE_BUFFER | vk::BufferUsageFlags::UNIFORM_BUFFER;
                        let buffer = buffers.entry((set, binding)).or_insert(self.buffer(words, usage)?).buffer;
                        update(write.buffer_info(&[vk::DescriptorBufferInfo {
                            buffer,
                            offset: 0,
                            range: vk::WHOLE_SIZE,
                        }]));
                    }
                    Resource::Texture(texture) => {
                        let (_, view) = self.image(texture, vk::ImageUsageFlags::SAMPLED)?;
                        update(write.image_info(&[image.image_view(view)]));
                    }
                    Resource::Image(texture) => {
                        let (_, view) = self.image(texture, vk::ImageUsageFlags::STORAGE)?;
                        update(write.image_info(&[image.image_view(view)]));
                    }
                    Resource::Texels { format, words, .. } => {
                        let usage =
                            vk::BufferUsageFlags::STORAGE_TEXEL_BUFFER | vk::BufferUsageFlags::UNIFORM_TEXEL_BUFFER;
                        let info = vk::BufferViewCreateInfo::default().format(*format).range(vk::WHOLE_SIZE);
                        let view = device.create_buffer_view(&info.buffer(self.buffer(words, usage)?.buffer), None)?;
                        update(write.texel_buffer_view(&[self.own(view, ash::Device::destroy_buffer_view)]));
                    }
                    Resource::Sampler { linear, compares } => {
                        update(write.image_info(&[image.sampler(self.sampler(*linear, *compares)?)]));
                    }
                    Resource::Scene(triangles, instances) => {
                        let scenes = [self.scene(triangles, instances)?];
                        let more = vk::WriteDescriptorSetAccelerationStructureKHR::default();
                        update(write.push_next(&mut more.acceleration_structures(&scenes)));
                    }
                }
            }
            device.cmd_bind_descriptor_sets(self.commands, point, layout, 0, &sets, &[]);
            Ok((layout, buffers))
        }
    }
}
