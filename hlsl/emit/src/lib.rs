//! Writes a lowered shader through the gated builder, with DXC's layouts, bindings and locations.

mod bindings;
mod blocks;
mod clashes;
mod debug;
mod debug_types;
mod entry;
mod function;
mod images;
mod instruction;
mod layout;
mod layout_errors;
mod limits;
mod locations;
mod memory;
mod names;
mod options;
mod types;
mod variables;
mod variants;

pub use layout::member_places;
pub use options::{Binding, Bindings, DebugInfo, Layout, Options, RichDebugInfo};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use varispv_binary::{Word, addressing_model, memory_model, op, push_string};
use varispv_builder::Builder;
use varispv_diagnostics::{Code, Diagnostic, Origin, Report};
use varispv_features::FeatureManager;
use varispv_hlsl_ir::internal;
use varispv_hlsl_ir::module::{Descriptor, Module, VariableId};
use varispv_hlsl_sema::hir::{GlobalId, Program};
use varispv_variants::Device;

type Words = SmallVec<[Word; 8]>;

struct Emitter<'e, 'a> {
    program: &'e Program<'a>,
    module: &'e Module<'a>,
    options: &'e Options,
    report: &'e mut Report,
    builder: Builder<'e>,
    /// The place of what is being written.
    origin: Origin,
    types: types::Cache,
    /// The decorations that say where each variable is: its binding, its location or its offset.
    placements: Vec<Vec<(Word, Word)>>,
    /// The id of each variable, once it is used.
    variables: Vec<Word>,
    /// How many of them are used.
    variable_count: usize,
    /// With `-fspv-reflect`, the counter of each buffer that has not been written yet.
    reflected_counters: FxHashMap<VariableId, VariableId>,
    spec_constants: FxHashMap<GlobalId, Word>,
    strings: FxHashMap<String, Word>,
    functions: Vec<Word>,
    choices: Vec<Word>,
    glsl: Option<Word>,
    /// The flag asks for it, and so does inline SPIR-V that names its capability.
    has_vulkan_memory_model: bool,
    debug: debug::State,
}

/// The module, or `None` after reporting why there is none. With a device, the variants are resolved for it.
pub fn emit(
    program: &Program,
    module: &Module,
    options: &Options,
    features: &FeatureManager,
    device: Option<&Device>,
    report: &mut Report,
) -> Option<Vec<Word>> {
    let mut placements = vec![Vec::new(); module.variables.len()];
    bindings::assign(program, module, &options.bindings, &mut placements, report);
    clashes::check(program, module, &placements, report);
    locations::assign(program, module, options, &mut placements, report);
    let mut builder = Builder::new(features);
    let functions = module.functions.iter().map(|function| if function.is_used { builder.id() } else { 0 }).collect();
    let choices =
        module.choices.iter().map(|choice| if choice.is_used && !choice.is_entry { builder.id() } else { 0 }).collect();
    let counters = module.variables.iter().zip(0..).filter_map(|(variable, index)| match variable.descriptor {
        Some(Descriptor::Counter(buffer)) if options.reflect => Some((buffer, VariableId(index))),
        _ => None,
    });
    let mut emitter = Emitter {
        program,
        module,
        options,
        report,
        builder,
        origin: Origin::NONE,
        types: types::Cache::default(),
        placements,
        variables: vec![0; module.variables.len()],
        variable_count: 0,
        reflected_counters: counters.collect(),
        spec_constants: FxHashMap::default(),
        strings: FxHashMap::default(),
        functions,
        choices,
        glsl: None,
        has_vulkan_memory_model: options.vulkan_memory_model,
        debug: debug::State::default(),
    };
    if let Err(error) = internal::catch(|| emitter.contents()) {
        // What follows an error in the source may break invariants, through no bug.
        if !emitter.report.has_errors() {
            emitter.report.push(error.at(emitter.origin));
        }
        return None;
    }
    let addressing =
        if emitter.types.has_addresses { addressing_model::PhysicalStorageBuffer64 } else { addressing_model::Logical };
    let memory = if emitter.has_vulkan_memory_model { memory_model::Vulkan } else { memory_model::GLSL450 };
    emitter.at(emitter.types.first_address, if options.vulkan_memory_model { "the Vulkan memory model" } else { "" });
    emitter.builder.push(op::MemoryModel, &[addressing, memory]);
    let constants = emitter.named_constants();
    let slots = emitter.slots(&constants, device.is_some());
    let device = device.map(|device| device.resolve(&constants, emitter.report));
    let Emitter { builder, report, .. } = emitter;
    if report.has_errors() { None } else { varispv_variants::finish(builder, &slots, device.as_ref(), report) }
}

/// Words, then a string.
fn with_string(words: &[Word], text: &str) -> Vec<Word> {
    let mut all = words.to_vec();
    push_string(&mut all, text);
    all
}

impl Emitter<'_, '_> {
    /// Writes the functions that are used, the entry points, and all that they refer to.
    fn contents(&mut self) {
        self.sources();
        for (index, function) in self.module.functions.iter().enumerate() {
            if function.is_used {
                self.function(index);
            }
        }
        self.entry_points();
        for &(ty, origin) in &self.module.raw_accesses {
            self.check_raw_access(ty, origin);
        }
    }

    fn at(&mut self, origin: Origin, construct: &'static str) {
        self.origin = origin;
        self.builder.at(origin, construct);
    }

    fn error(&mut self, code: Code, origin: Origin, message: impl Into<String>) {
        self.report.push(Diagnostic::error(code, origin, message));
    }

    fn minor_version(&self) -> u8 {
        self.builder.version().numbers().1
    }

    fn decorate(&mut self, id: Word, decoration: Word, operands: &[Word]) {
        self.builder.push(op::Decorate, &[id, decoration].iter().chain(operands).copied().collect::<Words>());
    }

    fn name(&mut self, id: Word, name: &str) {
        if !name.is_empty() {
            self.builder.push(op::Name, &with_string(&[id], &name[..name.floor_char_boundary(1024)]));
        }
    }

    /// The id of an `OpString`.
    fn string(&mut self, text: &str) -> Word {
        if let Some(id) = self.strings.get(text) {
            return *id;
        }
        let id = self.builder.id();
        if self.within(limits::STRING, text.len()) {
            self.builder.push(op::String, &with_string(&[id], text));
        }
        *self.strings.entry(text.to_owned()).or_insert(id)
    }

    /// Writes an instruction with a result.
    fn result(&mut self, opcode: u16, ty: Word, id: Word, operands: &[Word]) -> Word {
        if self.within(limits::OPERANDS, operands.len()) {
            self.builder.push(opcode, &[ty, id].iter().chain(operands).copied().collect::<Words>());
        }
        id
    }

    /// The same, with a new id.
    fn temporary(&mut self, opcode: u16, ty: Word, operands: &[Word]) -> Word {
        let id = self.builder.id();
        self.result(opcode, ty, id, operands)
    }
}
