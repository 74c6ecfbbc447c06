//! One input of a link, read and checked.

use varispv_binary::{Fit, Instruction, Module, Word, built_in, decoration, is_constant, memory_model, op};
use varispv_diagnostics::{Diagnostic, Origin, codes};

use super::notes::Notes;
use crate::annotations::preamble;
use crate::extension::unconditional;
use crate::graph::{self, Definition, Graph, LocalGuards};
use crate::multi_target::Guards;
use crate::{Atom, Conditions, Logic};

pub(super) struct Input<'a> {
    pub name: &'a str,
    pub module: Module<'a>,
    pub definitions: Vec<Definition>,
    pub notes: Notes,
    /// Its own conditions, if it is multi-target already.
    pub guards: Guards,
    pub local_guards: LocalGuards,
}

impl<'a> Input<'a> {
    /// `computed` numbers each constant that the condition language cannot spell.
    pub(super) fn read(
        name: &'a str,
        words: &'a [Word],
        logic: &mut Logic,
        computed: impl FnMut(Word) -> Atom,
    ) -> Result<Self, Diagnostic> {
        let module = Module::parse(words).map_err(|error| error.diagnostic(name))?;
        check(name, &module)?;
        let guards = Guards::new(name, &module, Conditions::read_with(&module, logic, computed))?;
        let (definitions, owners) = graph::split(&module);
        let locals = guards.of.keys().copied().filter(|&id| owners.get(id as usize) != Some(&id));
        let local_guards = LocalGuards::from_iter(locals.map(|id| (id, guards.own(id))));
        let is_call = |each: Instruction<'_>| {
            matches!(each.opcode, op::FunctionCall | op::FunctionPointerCallINTEL | op::ExtInst)
        };
        if let Some(id) = local_guards.keys().filter(|&&id| !module.definition(id).is_some_and(is_call)).min() {
            return Err(crate::multi_target::broken(
                name,
                format!("%{id} is conditional, which its kind of instruction cannot be"),
            ));
        }
        let notes = Notes::read(&module);
        Ok(Input { name, module, definitions, notes, guards, local_guards })
    }

    /// Its graph is large and briefly needed, so it is not kept.
    pub(super) fn graph(&self) -> Graph {
        Graph::new(&self.module, |id| !self.guards.of.is_empty() && self.guards.of.contains_key(&id))
    }

    /// The ids of its imports, strings, globals and functions.
    pub(super) fn ids(&self) -> impl Iterator<Item = Word> + Clone {
        self.definitions.iter().map(|each| each.id).filter(|&id| id != 0)
    }

    pub(super) fn is_kernel(&self) -> bool {
        preamble(&self.module).any(|each| each.opcode == op::MemoryModel && each.operand(1) == memory_model::OpenCL)
    }

    pub(super) fn opcode(&self, id: Word) -> u16 {
        self.module.definition(id).map_or(op::Nop, |each| each.opcode)
    }

    /// Each entry point as a plain instruction, with the id of its condition.
    pub(super) fn entry_points(&self) -> impl Iterator<Item = (Option<Word>, Instruction<'a>)> + use<'a> {
        preamble(&self.module).map(unconditional).filter(|(_, each)| each.opcode == op::EntryPoint)
    }

    /// Whether an id is the constant that overrides the size of every entry point's workgroups.
    pub(super) fn is_workgroup_size(&self, id: Word) -> bool {
        let is_it = |each: Instruction<'_>| each.operand(2) == built_in::WorkgroupSize;
        self.notes.decoration(id, decoration::BuiltIn).is_some_and(is_it) && is_constant(self.opcode(id))
    }
}

/// Every id gets a new number, so every instruction must be understood and every id defined.
fn check(name: &str, module: &Module<'_>) -> Result<(), Diagnostic> {
    let mut is_in_function = false;
    for each in module.instructions() {
        let mut undefined = None;
        let fit =
            each.for_each_id(module, |_, id| undefined = undefined.or(module.offset_of(id).is_none().then_some(id)));
        let is_misplaced = matches!(each.opcode, op::Function | op::FunctionEnd)
            && std::mem::replace(&mut is_in_function, each.opcode == op::Function) == (each.opcode == op::Function);
        let (code, fault) = match (fit, undefined) {
            (Fit::Unknown, _) => {
                (codes::gate::UNKNOWN_INSTRUCTION, "is newer than varispv's tables, so it cannot be linked".to_owned())
            }
            (Fit::TooShort | Fit::TooLong, _) => {
                (codes::gate::BAD_MODULE, "has the wrong number of operands".to_owned())
            }
            (_, Some(id)) if !matches!(each.opcode, op::Name | op::MemberName) => {
                (codes::gate::BAD_MODULE, format!("uses %{id}, which is not defined"))
            }
            _ if is_misplaced => (codes::gate::BAD_MODULE, "is out of place".to_owned()),
            _ => continue,
        };
        let what = each.entry().map_or_else(|| format!("opcode {}", each.opcode), |entry| entry.name().to_owned());
        return Err(Diagnostic::error(
            code,
            Origin::NONE,
            format!("{name}: {what} {fault} (at byte {})", each.offset * 4),
        ));
    }
    match is_in_function {
        true => Err(Diagnostic::error(
            codes::gate::BAD_MODULE,
            Origin::NONE,
            format!("{name}: its last function has no end"),
        )),
        false => Ok(()),
    }
}
