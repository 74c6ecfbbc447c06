//! What removing a function entails. It is found once, since a module with many results loses each function many times.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Instruction, Instructions, Module, Word, op, storage_class};

use crate::interface;
use crate::multi_target::MultiTarget;

/// One function.
pub(super) struct Body {
    /// Its place among the module's words.
    pub words: Range<usize>,
    /// The ids that it defines.
    pub ids: Vec<Range<Word>>,
    /// The strings that it uses.
    pub strings: Vec<Word>,
    /// Those of [`Bodies::internal`] that it uses.
    pub variables: Vec<Word>,
}

/// The functions of one module that some plan has removed.
pub(super) struct Bodies {
    /// The private and groupshared variables that may be unconditional only so that an entry point can list them.
    internal: FxHashSet<Word>,
    known: FxHashMap<Word, Body>,
}

impl Bodies {
    pub(super) fn new(input: &MultiTarget<'_>) -> Bodies {
        let mut internal = FxHashSet::default();
        if !input.guards.of.is_empty() && interface::is_listed(input.module.version(), storage_class::Private) {
            let is_internal =
                |each: &Instruction<'_>| each.opcode == op::Variable && interface::is_internal(each.operand(2));
            let variables = input.module.globals().filter(is_internal).map(|each| each.operand(1));
            internal.extend(variables.filter(|id| !input.guards.of.contains_key(id)));
        }
        Bodies { internal, known: FxHashMap::default() }
    }

    /// That of a function which has been [read](Self::read).
    pub(super) fn get(&self, function: Word) -> Option<&Body> {
        self.known.get(&function)
    }

    /// That of the function which starts with `first`.
    pub(super) fn read(&mut self, module: &Module<'_>, first: Instruction<'_>) -> &Body {
        self.known.entry(first.operand(1)).or_insert_with(|| Body::read(module, first.offset, &self.internal))
    }
}

impl Body {
    fn read(module: &Module<'_>, start: usize, internal: &FxHashSet<Word>) -> Body {
        let mut body = Body { words: start..start, ids: Vec::new(), strings: Vec::new(), variables: Vec::new() };
        let is_own = |each: &Instruction<'_>| each.opcode != op::Function || each.offset == start;
        for each in Instructions::new(module.words(), start).take_while(is_own) {
            body.words.end = each.end();
            match (each.result(), body.ids.last_mut()) {
                (Some(id), Some(last)) if last.end == id => last.end += 1,
                (Some(id), _) => body.ids.push(id..id + 1),
                (None, _) if each.opcode == op::FunctionEnd => break,
                (None, _) => {}
            }
            for_each_string(module, each, |id| body.strings.push(id));
            if !internal.is_empty() {
                each.for_each_id(module, |_, id| body.variables.extend(internal.get(&id)));
            }
        }
        for ids in [&mut body.strings, &mut body.variables] {
            ids.sort_unstable();
            ids.dedup();
        }
        body
    }
}

/// Calls `visit` with each `OpString` that an instruction uses.
#[inline]
pub(super) fn for_each_string(module: &Module<'_>, user: Instruction<'_>, mut visit: impl FnMut(Word)) {
    if matches!(user.opcode, op::Line | op::ExtInst | op::ExtInstWithForwardRefsKHR) {
        user.for_each_id(module, |_, id| {
            if module.definition(id).is_some_and(|each| each.opcode == op::String) {
                visit(id);
            }
        });
    }
}
