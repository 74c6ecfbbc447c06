//! Chooses a module's variants, by the device and by what a pipeline states.

use std::ffi::c_void;
use std::sync::OnceLock;

use ash::vk;
use varispv::reflection::SpecConstant;
use varispv::{Device, Input, Origin, Property, Report, Severity};
use varispv_binary::{HEADER_WORDS, Instructions, MAGIC, capability, op};

use crate::device::Failure;
use crate::loader::{find, items};

/// What messages call the code.
const NAME: &str = "the shader";

/// Whether a module needs specializing. It reads only the capabilities, so that a plain one costs nothing.
pub fn is_multi_target(words: &[u32]) -> bool {
    const OWN: [u32; 2] = [capability::SpecConditionalINTEL, capability::FunctionVariantsINTEL];
    let all = Instructions::new(words, HEADER_WORDS);
    let mut declared = all.take_while(|each| matches!(each.opcode, op::Capability | op::ConditionalCapabilityINTEL));
    words.first() == Some(&MAGIC)
        && declared.any(|each| each.opcode != op::Capability || OWN.contains(&each.operand(0)))
}

/// What a pipeline's stage or a shader object states.
#[derive(Default)]
pub struct Choices<'a> {
    /// The SpecId and the bytes of each constant.
    constants: Vec<(u32, &'a [u8])>,
    subgroup_size: Option<u32>,
}

impl Choices<'_> {
    /// # Safety
    /// These are the valid `pSpecializationInfo` and `pNext` of a stage or a shader object.
    pub unsafe fn of(info: *const vk::SpecializationInfo, next: *const c_void) -> Self {
        // SAFETY: as the caller vouches.
        unsafe {
            let required = find::<vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo>(next);
            let (entries, data) = info.as_ref().map_or((&[][..], &[][..]), |info| {
                (items(info.p_map_entries, info.map_entry_count as usize), items(info.p_data.cast(), info.data_size))
            });
            let bytes = |entry: &vk::SpecializationMapEntry| {
                Some((entry.constant_id, data.get(entry.offset as usize..)?.get(..entry.size)?))
            };
            let constants = entries.iter().filter_map(bytes).collect();
            Choices { constants, subgroup_size: required.map(|it| it.required_subgroup_size) }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.constants.is_empty() && self.subgroup_size.is_none()
    }
}

/// A multi-target module.
pub struct Code {
    words: Vec<u32>,
    constants: OnceLock<Vec<SpecConstant>>,
    /// Whether the driver's module for it holds what a pipeline gets that states nothing.
    pub has_default: bool,
}

impl Code {
    pub fn new(words: &[u32]) -> Code {
        Code { words: words.to_vec(), constants: OnceLock::new(), has_default: false }
    }

    /// None if the module is broken, which specializing reports.
    fn constants(&self) -> &[SpecConstant] {
        let read = || Input::new(NAME, &self.words).map(|input| input.reflect().spec_constants).unwrap_or_default();
        self.constants.get_or_init(read)
    }

    /// The plain module, which the device can run.
    pub fn specialize(&self, device: &Device, choices: &Choices<'_>) -> Result<Vec<u32>, Failure> {
        let mut device = device.clone();
        // As in Vulkan, an id that the module lacks has no effect.
        for &(id, bytes) in &choices.constants {
            if let Some(constant) = self.constants().iter().find(|each| each.id == id) {
                device.set_spec_constant(id, constant.value_of(bytes));
            }
        }
        if let Some(size) = choices.subgroup_size {
            let stated = device.state(Property::SubgroupSize, &size.to_string(), Origin::NONE);
            stated.map_err(|error| Failure::Errors(error.into()))?;
        }
        let mut report = Report::new();
        varispv::specialize(NAME, &self.words, &device, &mut report).ok_or_else(|| {
            report.retain(|each| {
                // Those are about the command line.
                each.helps.retain(|help| !help.contains(" --"));
                each.notes.push("only what the application has enabled on the device counts".to_owned());
                each.severity == Severity::Error
            });
            Failure::Errors(report)
        })
    }

    /// Whether a pipeline could make it fit the device, by stating constants or a size of subgroups.
    pub fn may_fit(&self, device: &Device) -> bool {
        let fits = |size| self.specialize(device, &Choices { subgroup_size: Some(size), ..Choices::default() }).is_ok();
        !self.constants().is_empty() || (0..8).any(|power| fits(1 << power))
    }
}
