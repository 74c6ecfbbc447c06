//! A module, read as far as its conditions and choices.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use varispv_binary::{Module, Word, op};
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};

use crate::annotations::{NameTable, preamble};
use crate::choices::{self, Choice};
use crate::extension::{condition_operands, registry_version};
use crate::specialize::constants;
use crate::{Atom, Conditions, Device, Formula, Logic, SpecConstant, registry};

/// The error for a module that breaks the extension's rules.
pub(crate) fn broken(file: &str, message: impl AsRef<str>) -> Diagnostic {
    Diagnostic::error(codes::variants::BROKEN_MULTI_TARGET, Origin::NONE, format!("{file}: {}", message.as_ref()))
}

/// The conditions of a module that keeps the rules on them.
pub(crate) struct Guards {
    pub conditions: Conditions,
    /// The id of each conditional id's condition.
    pub of: FxHashMap<Word, Word>,
    /// The ids that are used as conditions, in order.
    pub used: Vec<Word>,
}

impl Guards {
    pub(crate) fn new(file: &str, module: &Module<'_>, conditions: Conditions) -> Result<Guards, Diagnostic> {
        let name = |id| NameTable::read(module).quoted(id);
        if let Some(again) = module.redefinitions().first().and_then(|&at| module.instruction_at(at)?.result()) {
            return Err(broken(file, format!("{} is defined twice", name(again))));
        }
        if let Some(version) = preamble(module).filter_map(registry_version).find(|&each| each != registry::VERSION) {
            let message =
                format!("its conditions use version {version} of the device registry, which varispv does not know");
            return Err(broken(file, message));
        }
        let mut of = FxHashMap::default();
        for &(id, condition) in conditions.decorated() {
            if module.offset_of(id).is_none() {
                return Err(broken(file, format!("{} is conditional, but is not defined", name(id))));
            }
            if of.insert(id, condition).is_some_and(|other| other != condition) {
                return Err(broken(file, format!("{} has more than one ConditionalINTEL decoration", name(id))));
            }
        }
        let mut used = Vec::from_iter(of.values().copied());
        // That is the first of the extension's opcodes.
        for each in module.instructions().filter(|each| each.opcode >= op::ConditionalExtensionINTEL) {
            used.extend(condition_operands(each));
        }
        used.sort_unstable();
        used.dedup();
        if let Some(&id) = used.iter().find(|&&id| conditions.formula(id).is_none()) {
            let why = match module.definition(id).map(|each| each.opcode) {
                None => "is not defined",
                Some(op::SpecConstantArchitectureINTEL) => "does not use one of the six unsigned comparisons",
                Some(_) => "is not a scalar boolean constant",
            };
            return Err(broken(file, format!("the condition {} {why}", name(id))));
        }
        Ok(Guards { conditions, of, used })
    }

    /// The formula of an id that is used as a condition.
    pub(crate) fn formula(&self, condition: Word) -> Formula {
        self.conditions.formula(condition).unwrap_or(Formula::FALSE)
    }

    /// When a declaration with this condition, if any, is there.
    pub(crate) fn when(&self, condition: Option<Word>) -> Formula {
        condition.map_or(Formula::TRUE, |id| self.formula(id))
    }

    /// When an id is defined.
    pub(crate) fn own(&self, id: Word) -> Formula {
        self.when(self.of.get(&id).copied())
    }
}

/// A module with its conditions and choices.
pub(crate) struct MultiTarget<'a> {
    /// What messages call it.
    pub file: &'a str,
    pub module: Module<'a>,
    pub logic: Logic,
    pub guards: Guards,
    pub names: NameTable<'a>,
    pub choices: Vec<Choice>,
}

impl<'a> MultiTarget<'a> {
    pub(crate) fn read(file: &'a str, words: &'a [Word], mut logic: Logic) -> Result<Self, Diagnostic> {
        let module = Module::parse(words).map_err(|error| error.diagnostic(file))?;
        module.check_complete().map_err(|error| error.diagnostic(file))?;
        let guards = Guards::new(file, &module, Conditions::read(&module, &mut logic))?;
        let names = NameTable::read(&module);
        let choices = if guards.used.is_empty() { Vec::new() } else { choices::find(&module, &names, &guards.of) };
        Ok(MultiTarget { file, module, logic, guards, names, choices })
    }

    /// The device with the names of its specialization constants looked up in the module; `None` after an error.
    pub(crate) fn resolve<'d>(&self, device: &'d Device, report: &mut Report) -> Option<Cow<'d, Device>> {
        if !device.has_constants() {
            return Some(Cow::Borrowed(device));
        }
        let errors = report.error_count();
        let resolved = device.resolve(&SpecConstant::all_of(&self.module), report);
        (report.error_count() == errors).then_some(Cow::Owned(resolved))
    }

    /// The value of every formula on a device, by [`Formula::index`].
    pub(crate) fn values(&self, device: &Device) -> Result<Vec<bool>, Diagnostic> {
        let (mut computed, mut unknown) = (None, Vec::new());
        let values = self.logic.evaluate(|atom| match *atom {
            Atom::Computed(id) => {
                let value = computed.get_or_insert_with(|| constants::evaluate(&self.module, device)).truth(id);
                if value.is_none() {
                    unknown.push(id);
                }
                value.unwrap_or(false)
            }
            _ => device.satisfies(atom),
        });
        for &condition in self.guards.used.iter().filter(|_| !unknown.is_empty()) {
            let atoms = self.logic.atoms(self.guards.formula(condition));
            if atoms.iter().any(|(_, atom)| matches!(atom, Atom::Computed(id) if unknown.contains(id))) {
                let error = broken(self.file, format!("the condition {} has no value", self.names.quoted(condition)));
                return Err(
                    error.note("it divides by zero, uses an undefined value, or computes with floats or pointers")
                );
            }
        }
        Ok(values)
    }
}
