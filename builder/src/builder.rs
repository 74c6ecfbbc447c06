//! The word-level builder.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use varispv_binary::{Instruction, MAX_OPERANDS, Section, Version, Word, op, push_string};
use varispv_diagnostics::{Origin, Report};
use varispv_features::{Declared, FeatureManager};

use crate::buffer::{Buffer, Place};

/// A declaration that the front end asks for, because no rule can derive it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// The function, type or global that needs it, or 0 for the module.
    pub owner: Word,
    /// The capability or extension.
    pub what: Declared,
    /// Where it was asked for.
    pub place: Place,
}

/// Builds one module. Instructions may come in any order between sections.
#[derive(Clone, Debug)]
pub struct Builder<'a> {
    pub(crate) features: &'a FeatureManager,
    pub(crate) version: Version,
    pub(crate) bound: Word,
    pub(crate) sections: [Buffer; Section::COUNT],
    /// Functions without a body, which must precede the others.
    pub(crate) prototypes: Buffer,
    /// The ids that `intern` made, in order. They are dropped if nothing uses them.
    pub(crate) interned: Vec<Word>,
    pub(crate) requests: Vec<Request>,
    /// The first instruction that was too long to encode, with its length.
    pub(crate) overflow: Option<(Place, u16, usize)>,
    place: Place,
    /// Where the open function starts, and whether it has a block yet.
    function: Option<(usize, bool)>,
    /// Where the globals ended before an `OpLine` that may turn out to be a function's.
    trailing_line: Option<usize>,
    /// The offset of each shared instruction in its section, by a hash that is counted up on a collision.
    shared: FxHashMap<u64, (Section, usize)>,
    scratch: Vec<Word>,
}

impl<'a> Builder<'a> {
    /// Starts a module of the target environment's version.
    pub fn new(features: &'a FeatureManager) -> Self {
        Builder::with_version(features, features.target_env().version())
    }

    /// Starts a module of some other version.
    #[doc(hidden)]
    pub fn with_version(features: &'a FeatureManager, version: Version) -> Self {
        Builder {
            features,
            version,
            bound: 1,
            sections: Default::default(),
            prototypes: Buffer::default(),
            interned: Vec::new(),
            requests: Vec::new(),
            overflow: None,
            place: Place::default(),
            function: None,
            trailing_line: None,
            shared: FxHashMap::default(),
            scratch: Vec::new(),
        }
    }

    /// The gate.
    pub fn features(&self) -> &'a FeatureManager {
        self.features
    }

    /// The module's version.
    #[doc(hidden)]
    pub fn version(&self) -> Version {
        self.version
    }

    /// A new id.
    #[inline]
    pub fn id(&mut self) -> Word {
        self.bound += 1;
        self.bound - 1
    }

    /// One more than the last id given out.
    pub fn bound(&self) -> Word {
        self.bound
    }

    /// Leaves all ids below `bound` to the caller.
    pub fn reserve_ids(&mut self, bound: Word) {
        self.bound = self.bound.max(bound);
    }

    /// Sets the place of what follows. `construct` is the Y of "required for Y"; if it is empty, errors name the instruction.
    #[inline]
    pub fn at(&mut self, origin: Origin, construct: &'static str) {
        self.place = Place { origin, construct };
    }

    /// Sets the place of what follows.
    #[inline]
    #[doc(hidden)]
    pub fn at_place(&mut self, place: Place) {
        self.place = place;
    }

    /// The place of what follows.
    #[doc(hidden)]
    pub fn place(&self) -> Place {
        self.place
    }

    /// Adds an instruction, with its operands in binary order, to the section that its opcode belongs to.
    ///
    /// What may stand in a function goes into the open one, except a variable that is not of the `Function` class.
    /// Decorations, declarations and execution modes that are there already are dropped.
    #[inline]
    pub fn push(&mut self, opcode: u16, operands: &[Word]) {
        match (Section::of(opcode), opcode) {
            (
                Some(
                    section @ (Section::Annotations
                    | Section::Capabilities
                    | Section::Extensions
                    | Section::ExecutionModes),
                ),
                _,
            ) => {
                if self.share(section, opcode, operands, None).is_none() {
                    self.write(section, opcode, operands);
                }
            }
            (Some(section), _) => self.write(section, opcode, operands),
            (None, op::Function) => self.open_function(operands),
            (None, op::FunctionEnd) => self.close_function(),
            (None, op::Variable | op::UntypedVariableKHR)
                if operands.get(2) != Some(&varispv_binary::storage_class::Function) =>
            {
                self.push_global(opcode, operands);
            }
            (None, _) => match &mut self.function {
                Some((_, has_block)) => {
                    *has_block |= opcode == op::Label;
                    self.write(Section::Functions, opcode, operands);
                }
                None => {
                    let end = self.sections[Section::Globals as usize].words.len();
                    self.push_global(opcode, operands);
                    self.trailing_line = (opcode == op::Line).then_some(end);
                }
            },
        }
    }

    /// Adds an instruction to the types, constants and globals, even while a function is open.
    pub fn push_global(&mut self, opcode: u16, operands: &[Word]) {
        self.write(Section::Globals, opcode, operands);
    }

    #[inline]
    fn write(&mut self, section: Section, opcode: u16, operands: &[Word]) {
        if section == Section::Globals {
            self.trailing_line = None;
        }
        if operands.len() > MAX_OPERANDS {
            self.overflow.get_or_insert((self.place, opcode, operands.len()));
        }
        self.sections[section as usize].push(self.place, opcode, &operands[..operands.len().min(MAX_OPERANDS)]);
    }

    fn open_function(&mut self, operands: &[Word]) {
        let [.., globals, functions] = &mut self.sections;
        self.function = Some((functions.words.len(), false));
        if let Some(start) = self.trailing_line.take() {
            functions.copy(globals, start..globals.words.len());
            globals.truncate(start);
        }
        self.write(Section::Functions, op::Function, operands);
    }

    fn close_function(&mut self) {
        self.write(Section::Functions, op::FunctionEnd, &[]);
        if let Some((start, false)) = self.function.take() {
            let functions = &mut self.sections[Section::Functions as usize];
            self.prototypes.copy(functions, start..functions.words.len());
            functions.truncate(start);
        }
    }

    /// Finds an instruction that differs at most in the operand `ignored`, or notes that the next one written is this.
    fn share(
        &mut self,
        section: Section,
        opcode: u16,
        operands: &[Word],
        ignored: Option<usize>,
    ) -> Option<Instruction<'_>> {
        fn parts(operands: &[Word], ignored: Option<usize>) -> (&[Word], &[Word]) {
            ignored.map_or((operands, &[]), |index| (&operands[..index], &operands[index + 1..]))
        }
        let words = &self.sections[section as usize].words;
        let mut hash = FxBuildHasher.hash_one((opcode, parts(operands, ignored)));
        while let Some(&(of, offset)) = self.shared.get(&hash) {
            let known = Instruction::at(words, offset).filter(|known| of == section && known.opcode == opcode);
            let known = known.filter(|known| known.operands.len() == operands.len());
            if known.is_some_and(|known| parts(known.operands, ignored) == parts(operands, ignored)) {
                return known;
            }
            hash = hash.wrapping_add(1);
        }
        self.shared.insert(hash, (section, words.len()));
        None
    }

    fn intern_in(
        &mut self,
        section: Section,
        opcode: u16,
        result_type: Option<Word>,
        operands: &[Word],
    ) -> (Word, bool) {
        let mut all = std::mem::take(&mut self.scratch);
        all.clear();
        all.extend(result_type);
        let index = all.len();
        all.push(self.bound);
        all.extend_from_slice(operands);
        let known = self.share(section, opcode, &all, Some(index)).map(|known| known.operand(index));
        if known.is_none() {
            self.write(section, opcode, &all);
        }
        self.scratch = all;
        (known.unwrap_or_else(|| self.id()), known.is_none())
    }

    /// The id of a type, constant, `OpUndef` or global `OpExtInst`, made once. `operands` follow the result id.
    ///
    /// A type or constant that nothing uses in the end is left out, and needs no capability.
    pub fn intern(&mut self, opcode: u16, result_type: Option<Word>, operands: &[Word]) -> Word {
        let (id, is_new) = self.intern_in(Section::Globals, opcode, result_type, operands);
        if is_new && !matches!(opcode, op::ExtInst | op::ExtInstWithForwardRefsKHR) {
            self.interned.push(id);
        }
        id
    }

    /// The id of an extended instruction set, imported once.
    pub fn import(&mut self, name: &str) -> Word {
        let mut operands = Vec::new();
        push_string(&mut operands, name);
        self.intern_in(Section::Imports, op::ExtInstImport, None, &operands).0
    }

    /// Asks for a capability at the current place, on behalf of the function, type or global `owner`.
    pub fn require_capability(&mut self, value: Word, owner: Word) {
        self.request(Request { owner, what: Declared::Capability(value), place: self.place });
    }

    /// Asks for an extension at the current place, on behalf of the function, type or global `owner`.
    pub fn require_extension(&mut self, name: &str, owner: Word) {
        self.request(Request { owner, what: Declared::Extension(name.to_owned()), place: self.place });
    }

    /// Asks for a declaration.
    #[doc(hidden)]
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// The module, or `None` after reporting everything that the gate refuses.
    ///
    /// Each entry point's list gains the unconditional globals that it reaches, as the version demands. Declarations
    /// that were pushed are kept; conditional ones serve conditional definitions.
    pub fn finish(self, report: &mut Report) -> Option<Vec<Word>> {
        let features = self.features;
        self.into_draft().checked(report)?.finish(features, report)
    }
}
