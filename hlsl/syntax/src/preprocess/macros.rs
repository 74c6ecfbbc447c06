//! The macros that are defined, and which of them some text reads and writes.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use varispv_diagnostics::Origin;

use crate::Symbol;
use crate::token::Token;

#[derive(Debug)]
pub(super) struct Macro {
    pub origin: Origin,
    /// How many, for a function-like macro.
    pub parameters: Option<usize>,
    pub variadic: bool,
    pub body: Vec<Token>,
    pub built_in: bool,
}

impl Macro {
    pub fn new(origin: Origin) -> Self {
        Macro { origin, parameters: None, variadic: false, body: Vec::new(), built_in: false }
    }

    /// Whether defining one after the other changes nothing.
    pub fn same_as(&self, other: &Macro) -> bool {
        let spelling = |token: &Token| (token.kind, token.text);
        self.parameters == other.parameters && self.body.iter().map(spelling).eq(other.body.iter().map(spelling))
    }

    /// Whether both expand to the same tokens, with the same places.
    pub fn expands_as(&self, other: &Macro) -> bool {
        (self.parameters, self.variadic, self.built_in) == (other.parameters, other.variadic, other.built_in)
            && self.body == other.body
    }
}

/// A name, with its definition if it has one.
pub(super) type Binding = (Symbol, Option<Arc<Macro>>);

/// What some text has to do with macros.
#[derive(Debug, Default)]
pub(super) struct Log {
    /// What it found for each name that it had not set itself, in the order of the first look-ups.
    pub reads: Vec<Binding>,
    pub writes: Vec<Binding>,
}

#[derive(Clone, Default)]
struct Slot {
    definition: Option<Arc<Macro>>,
    /// Set while its expansion is being read.
    is_busy: bool,
}

#[derive(Default)]
pub(super) struct Macros {
    /// Indexed by symbol.
    slots: Vec<Slot>,
    /// The open log, with the names that are in it.
    log: Option<(Log, FxHashSet<Symbol>)>,
    /// The options that nothing has read or replaced yet, with their indexes.
    unread: Vec<(Symbol, usize)>,
    /// The indexes of the other options, in the order in which they were first read.
    pub options_read: Vec<usize>,
}

impl Macros {
    /// A name's definition.
    #[inline]
    pub fn get(&mut self, name: Symbol) -> Option<&Arc<Macro>> {
        if self.log.is_some() || !self.unread.is_empty() {
            self.note_read(name);
        }
        self.peek(name)
    }

    /// The same, for a question that the output does not depend on.
    #[inline]
    pub fn peek(&self, name: Symbol) -> Option<&Arc<Macro>> {
        self.slots.get(name.index())?.definition.as_ref()
    }

    fn note_read(&mut self, name: Symbol) {
        if let Some(at) = self.unread.iter().position(|each| each.0 == name) {
            self.options_read.push(self.unread.swap_remove(at).1);
        }
        if let Some((log, names)) = &mut self.log
            && names.insert(name)
        {
            log.reads.push((name, self.slots.get(name.index()).and_then(|slot| slot.definition.clone())));
        }
    }

    pub fn set(&mut self, name: Symbol, definition: Option<Arc<Macro>>) {
        self.unread.retain(|each| each.0 != name);
        if let Some((log, names)) = &mut self.log {
            names.insert(name);
            log.writes.push((name, definition.clone()));
        }
        if self.slots.len() <= name.index() {
            self.slots.resize(name.index() + 1, Slot::default());
        }
        self.slots[name.index()].definition = definition;
    }

    #[inline]
    pub fn is_busy(&self, name: Symbol) -> bool {
        self.slots.get(name.index()).is_some_and(|slot| slot.is_busy)
    }

    /// Marks a name that is defined.
    pub fn set_busy(&mut self, name: Symbol, is_busy: bool) {
        self.slots[name.index()].is_busy = is_busy;
    }

    /// Starts to note which of these names are read.
    pub fn watch(&mut self, options: impl Iterator<Item = Symbol>) {
        self.unread = options.zip(0..).collect();
    }

    pub fn open_log(&mut self) {
        self.log = Some(Default::default());
    }

    pub fn close_log(&mut self) -> Log {
        self.log.take().unwrap_or_default().0
    }

    /// Does what the text of a log did.
    pub fn replay(&mut self, log: &Log) {
        if !self.unread.is_empty() {
            log.reads.iter().for_each(|&(name, _)| self.note_read(name));
        }
        log.writes.iter().for_each(|(name, definition)| self.set(*name, definition.clone()));
    }
}
