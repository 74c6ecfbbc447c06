//! What a global's name refers to, and the first values of statics.

use rustc_hash::FxHashMap;
use spirv::{BuiltIn, StorageClass};
use varispv_diagnostics::{Diagnostic, codes::hlsl};
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::{Global, GlobalId, Storage};
use varispv_hlsl_sema::types::Ty;

use super::interface;
use super::reference::Ref;
use super::symbolic::{Place, Step, Symbolic};
use super::{Declaration, Lowerer, Requirement};
use crate::code::{Flags, Op};
use crate::module::{Constant, Contents, Descriptor, Packing, Variable, VariableId, Varying};

/// What a counter belongs to. All buffers of the heap share one array of counters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum CounterOwner {
    Buffer(VariableId),
    Heap,
}

/// What has been made of the globals so far.
#[derive(Default)]
pub(super) struct Globals {
    pub resources: FxHashMap<GlobalId, Symbolic>,
    /// The block of each uniform variable, and its position there.
    pub members: FxHashMap<GlobalId, (VariableId, u32)>,
    variables: FxHashMap<GlobalId, VariableId>,
    pub counters: FxHashMap<CounterOwner, VariableId>,
    /// Each byte-address buffer as 64-bit words.
    pub wide_views: FxHashMap<VariableId, VariableId>,
    /// The array that each part of a flattened global is an element of, and its position there.
    pub flattened: FxHashMap<VariableId, (VariableId, u32)>,
    pub heap_views: FxHashMap<(Ty, Ty), VariableId>,
    pub formatted_views: FxHashMap<(VariableId, String), VariableId>,
    pub wrapper_structs: FxHashMap<(&'static str, Ty, bool), Ty>,

    pub statics_with_resources: Vec<GlobalId>,
}

impl<'a> Lowerer<'_, 'a> {
    /// Gives the statics their variables and first values, at the start of an entry point.
    pub(super) fn initialize_statics(&mut self) {
        let is_variable =
            |global: &Global| global.storage == Storage::Static && !global.is_constant && global.ty != Ty::STRING;
        let globals = self.program.globals.iter().zip(0..);
        let ids: Vec<GlobalId> =
            globals.filter(|(global, _)| is_variable(global)).map(|(_, id)| GlobalId(id)).collect();
        for &id in &ids {
            let global = *self.program.global(id);
            self.out.site.origin = global.decor.origin;
            let reference = match self.requirements.has(Requirement::Shared(id)) {
                true => self.own_variable(id, StorageClass::Private as u32).into(),
                false => self.allocate(Declaration::Static(id), global.name, global.ty, global.decor),
            };
            if global.value.is_none() && !self.has_handles(global.ty) {
                self.write(&reference, Symbolic::Unset);
            }
            self.body.statics.insert(id, reference);
        }
        for id in ids {
            if let Some(value) = self.program.global(id).value {
                let (symbolic, reference) = (self.eval(value), self.body.statics[&id].clone());
                self.write(&reference, symbolic);
            }
        }
    }

    pub(super) fn own_variable(&mut self, id: GlobalId, class: u32) -> Place {
        let global = *self.program.global(id);
        if !self.globals.variables.contains_key(&id) {
            let attributes = global.decor.attributes;
            let mut variable =
                Variable { class, ..Variable::new(global.name, global.ty, StorageClass::Private, global.decor) };
            let variable = match attributes
                .integer(Attr::BuiltInInput)
                .or(attributes.integer(Attr::BuiltInOutput))
                .map(BuiltIn::from_u32)
            {
                Some(Some(built_in)) => interface::built_in_variable(
                    self,
                    class,
                    global.ty,
                    Varying { built_in: Some(built_in), ..Varying::default() },
                    global.decor,
                ),
                unknown => {
                    if unknown.is_some() {
                        self.error(hlsl::BAD_ATTRIBUTE, format!("`{}` names an unknown built-in", global.name));
                    }
                    let is_buffer = [StorageClass::StorageBuffer, StorageClass::Uniform, StorageClass::PushConstant]
                        .iter()
                        .any(|each| variable.is(*each));
                    variable.contents =
                        is_buffer.then_some(Contents { packing: Packing::Storage, is_read_only: false });
                    let declared = Descriptor::Declared {
                        letter: 'u',
                        declaration: self.module.variables.len() as u32,
                        is_flattened: false,
                    };
                    variable.descriptor = (is_buffer && !variable.is(StorageClass::PushConstant)).then_some(declared);
                    self.add_variable(variable)
                }
            };
            self.globals.variables.insert(id, variable);
        }
        self.place_of(self.globals.variables[&id])
    }

    pub(super) fn global(&mut self, id: GlobalId) -> Ref {
        let (global, origin) = (*self.program.global(id), self.out.site.origin);
        if global.is_undefined {
            let error = Diagnostic::error(
                hlsl::UNDEFINED,
                global.decor.origin,
                format!("`{}` is declared, and never defined", global.name),
            );
            self.errors.push(error.related(origin, "used here"));
        }
        if let Some(known) = self.body.statics.get(&id) {
            return known.clone();
        }
        match global.storage {
            Storage::Buffer(_) => {
                let (block, position) = self.globals.members[&id];
                self.place_of(block).then(Step::Member(position), global.ty).into()
            }
            Storage::Resource | Storage::PushConstant => match self.globals.resources.get(&id) {
                Some(Symbolic::At(place)) => Place { origin, ..(**place).clone() }.into(),
                other => Ref::temporary(other.cloned().unwrap_or_default(), global.ty),
            },
            Storage::SpecConstant => Ref::temporary(
                self.out.emit(Op::SpecConstant(id), self.ir_type(global.ty), &[], Flags::CONSTANT),
                global.ty,
            ),
            Storage::GroupShared => self.own_variable(id, StorageClass::Workgroup as u32).into(),
            Storage::Explicit(class) if class == StorageClass::Function as u32 => {
                let reference = Ref::from(self.temporary(global.name, global.ty, global.decor));
                self.body.statics.entry(id).or_insert(reference).clone()
            }
            Storage::Explicit(class) => {
                self.annotate(global.decor.attributes, None);
                self.own_variable(id, class).into()
            }
            Storage::Static if global.is_constant || self.has_handles(global.ty) || global.ty == Ty::STRING => {
                let symbolic = global.value.map(|value| self.eval(value)).unwrap_or_default();
                if self.has_handles(global.ty) {
                    return Ref::temporary(symbolic, global.ty);
                }
                let value = self.value(&symbolic, global.ty);
                if self.out.is_constant(value) {
                    self.body.statics.insert(id, Ref::temporary(value, global.ty));
                }
                Ref::temporary(value, global.ty)
            }
            Storage::Static => {
                self.requirements.add(Requirement::Shared(id));
                let place = self.own_variable(id, StorageClass::Private as u32);
                // An export may run without any of this module's entry points.
                if self.body.stage.is_none()
                    && self.variable_of(&place).is_some_and(|variable| variable.value.is_none())
                {
                    self.module[self.globals.variables[&id]].value = Some(Constant::Zero(global.ty));
                    if let Some(value) = global.value.map(|value| self.eval_value(value)) {
                        match self.out.code.export(value) {
                            None => self.error(
                                hlsl::UNSUPPORTED,
                                format!(
                                    "an exported function can use `{}` only if its initializer is constant",
                                    global.name
                                ),
                            ),
                            constant => self.module[self.globals.variables[&id]].value = constant,
                        }
                    }
                }
                place.into()
            }
        }
    }
}
