//! Dispatching, drawing and tracing.

use std::ffi::CString;

use ash::prelude::VkResult;
use ash::vk::{self, PipelineBindPoint as Point, ShaderStageFlags as Stage};

use super::device::{Mapped, Run};
use super::resources::{Bindings, Resource, Texture, bits};

/// The width and height of what is drawn.
pub const SIDE: usize = 8;

const COLOUR: vk::Format = vk::Format::R32G32B32A32_SFLOAT;

/// Shaders, and what they work on.
#[derive(Clone, Default)]
pub struct Job {
    stages: Vec<(Stage, Vec<u32>, CString)>,
    bindings: Bindings,
    constants: Vec<vk::SpecializationMapEntry>,
    constant_bytes: Vec<u8>,
    attributes: Vec<Vec<[f32; 4]>>,
}

impl Job {
    /// Adds a shader.
    pub fn stage(mut self, stage: Stage, module: &[u32], entry_point: &str) -> Job {
        self.stages.push((stage, module.to_vec(), CString::new(entry_point).expect("a name")));
        self
    }

    /// Adds a resource.
    pub fn bind(mut self, set: u32, binding: u32, resource: Resource) -> Job {
        self.bindings.insert((set, binding), resource);
        self
    }

    /// Sets a specialization constant.
    pub fn constant(mut self, id: u32, bytes: &[u8]) -> Job {
        let offset = self.constant_bytes.len() as u32;
        self.constants.push(vk::SpecializationMapEntry { constant_id: id, offset, size: bytes.len() });
        self.constant_bytes.extend(bytes);
        self
    }

    /// Gives the vertices their values at the next location.
    pub fn attribute(mut self, values: &[[f32; 4]]) -> Job {
        self.attributes.push(values.to_vec());
        self
    }

    /// What a storage buffer holds now.
    #[track_caller]
    pub fn words(&self, set: u32, binding: u32) -> &[u32] {
        let (Resource::Storage(words) | Resource::Uniform(words)) = &self.bindings[&(set, binding)] else {
            panic!("not a buffer")
        };
        words
    }

    /// Binds the resources, lets `record` make and use a pipeline, and reads back the buffers and what it returns.
    fn submit(
        &mut self,
        point: Point,
        record: impl FnOnce(&mut Run, vk::PipelineLayout, &[vk::PipelineShaderStageCreateInfo]) -> VkResult<Option<Mapped>>,
    ) -> Vec<u32> {
        Run::with(|run| {
            let (layout, buffers) = run.bind(&self.bindings, point)?;
            let constants = vk::SpecializationInfo::default().map_entries(&self.constants).data(&self.constant_bytes);
            let mut stages = Vec::new();
            for (stage, code, name) in &self.stages {
                let module = unsafe {
                    run.device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(code), None)
                }?;
                let info = vk::PipelineShaderStageCreateInfo::default().stage(*stage).specialization_info(&constants);
                stages.push(info.name(name).module(run.own(module, ash::Device::destroy_shader_module)));
            }
            let result = record(run, layout, &stages)?;
            run.finish()?;
            for (key, buffer) in buffers {
                if let Some(Resource::Storage(words)) = self.bindings.get_mut(&key) {
                    *words = buffer.read();
                }
            }
            Ok(result.map(|buffer| buffer.read()).unwrap_or_default())
        })
    }

    /// Runs workgroups of a compute shader.
    pub fn dispatch(&mut self, [x, y, z]: [u32; 3]) {
        self.submit(Point::COMPUTE, |run, layout, stages| unsafe {
            let info = vk::ComputePipelineCreateInfo::default().stage(stages[0]).layout(layout);
            let made = run.device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None);
            run.use_pipeline(Point::COMPUTE, made.map_err(|error| error.1)?[0]);
            run.device.cmd_dispatch(run.commands, x, y, z);
            Ok(None)
        });
    }

    /// Launches `width` rays. Each hit shader is in the one hit group, and there is one shader of each stage at most.
    pub fn trace(&mut self, width: u32) {
        self.submit(Point::RAY_TRACING_KHR, |run, layout, stages| run.trace(layout, stages, width).map(|()| None));
    }

    /// Draws `count` vertices, as triangles or patches of three, or `count` groups of a mesh pipeline, over zeros.
    /// Gives the pixels row by row. Clockwise triangles face the front, as in Direct3D, and none is culled.
    pub fn draw(&mut self, count: u32) -> Vec<[f32; 4]> {
        let (attributes, side) = (self.attributes.clone(), SIDE as u32);
        let words = self.submit(Point::GRAPHICS, |run, layout, stages| unsafe {
            let (device, commands, zeros) = (run.device, run.commands, vec![0.0; SIDE * SIDE * 4]);
            let pixels = run.buffer(&bits(&zeros), vk::BufferUsageFlags::TRANSFER_DST)?;
            let view = vk::ImageViewType::TYPE_2D;
            let target = Texture { view, format: COLOUR, size: [side, side, 1], layers: 1, levels: vec![zeros] };
            let (image, view) =
                run.image(&target, vk::ImageUsageFlags::COLOR_ATTACHMENT | vk::ImageUsageFlags::TRANSFER_SRC)?;
            let area = vk::Rect2D::default().extent(vk::Extent2D { width: side, height: side });
            run.use_graphics_pipeline(layout, stages, attributes.len() as u32, area)?;
            for (values, binding) in attributes.iter().zip(0..) {
                let buffer = run.buffer(&bits(values.as_flattened()), vk::BufferUsageFlags::VERTEX_BUFFER)?.buffer;
                device.cmd_bind_vertex_buffers(commands, binding, &[buffer], &[0]);
            }
            let general = vk::ImageLayout::GENERAL;
            let targets = [vk::RenderingAttachmentInfo::default().image_view(view).image_layout(general)];
            let info = vk::RenderingInfo::default().render_area(area).layer_count(1).color_attachments(&targets);
            device.cmd_begin_rendering(commands, &info);
            if stages.iter().any(|each| each.stage == Stage::MESH_EXT) {
                ash::ext::mesh_shader::Device::new(&run.gpu.instance, device)
                    .cmd_draw_mesh_tasks(commands, count, 1, 1);
            } else {
                device.cmd_draw(commands, count, 1, 0, 0);
            }
            device.cmd_end_rendering(commands);
            run.barrier(&[]);
            device.cmd_copy_image_to_buffer(commands, image, general, pixels.buffer, &[target.region(0)]);
            Ok(Some(pixels))
        });
        words.as_chunks().0.iter().map(|pixel: &[u32; 4]| pixel.map(f32::from_bits)).collect()
    }
}

impl Run<'_> {
    pub fn use_pipeline(&mut self, point: Point, pipeline: vk::Pipeline) {
        self.own(pipeline, ash::Device::destroy_pipeline);
        unsafe { self.device.cmd_bind_pipeline(self.commands, point, pipeline) }
    }

    pub fn use_graphics_pipeline(
        &mut self,
        layout: vk::PipelineLayout,
        stages: &[vk::PipelineShaderStageCreateInfo],
        attributes: u32,
        area: vk::Rect2D,
    ) -> VkResult<()> {
        let (buffers, attributes): (Vec<_>, Vec<_>) = (0..attributes)
            .map(|at| {
                let attribute =
                    vk::VertexInputAttributeDescription { location: at, binding: at, format: COLOUR, offset: 0 };
                (vk::VertexInputBindingDescription::default().binding(at).stride(16), attribute)
            })
            .unzip();
        let input = vk::PipelineVertexInputStateCreateInfo::default().vertex_binding_descriptions(&buffers);
        let input = input.vertex_attribute_descriptions(&attributes);
        let topology = match stages.iter().any(|each| each.stage == Stage::TESSELLATION_CONTROL) {
            true => vk::PrimitiveTopology::PATCH_LIST,
            false => vk::PrimitiveTopology::TRIANGLE_LIST,
        };
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(topology);
        let patches = vk::PipelineTessellationStateCreateInfo::default().patch_control_points(3);
        let (viewports, scissors) =
            ([vk::Viewport::default().width(SIDE as f32).height(SIDE as f32).max_depth(1.0)], [area]);
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewports(&viewports).scissors(&scissors);
        let raster =
            vk::PipelineRasterizationStateCreateInfo::default().front_face(vk::FrontFace::CLOCKWISE).line_width(1.0);
        let samples =
            vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let targets =
            [vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA)];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&targets);
        let mut formats = vk::PipelineRenderingCreateInfo::default().color_attachment_formats(&[COLOUR]);
        let info = vk::GraphicsPipelineCreateInfo::default().stages(stages).layout(layout).push_next(&mut formats);
        let info = info.vertex_input_state(&input).input_assembly_state(&assembly).tessellation_state(&patches);
        let info = info.viewport_state(&viewport).rasterization_state(&raster).multisample_state(&samples);
        let made = unsafe {
            self.device.create_graphics_pipelines(vk::PipelineCache::null(), &[info.color_blend_state(&blend)], None)
        };
        self.use_pipeline(Point::GRAPHICS, made.map_err(|error| error.1)?[0]);
        Ok(())
    }
}
