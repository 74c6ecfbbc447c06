//! Debug information: sources, lines, functions and variables.

use rustc_hash::FxHashMap;
use varispv_binary::{Word, debug_info as info, op, source_language};
use varispv_diagnostics::{FileId, Origin};
use varispv_hlsl_ir::code::{Flags, Inst, Op, Site};
use varispv_hlsl_ir::internal::Invariant;
use varispv_hlsl_ir::module::{LexicalBlock, ScopeId, Variable};
use varispv_hlsl_sema::hir::{FunctionId, LocalId};
use varispv_hlsl_sema::types::Ty;

use crate::function::Body;
use crate::{Emitter, RichDebugInfo, Words, with_string};

/// The bytes of text that one instruction is sure to hold.
const TEXT_BYTES: usize = 250_000;

/// `FlagIsPublic`.
pub(crate) const PUBLIC: Word = 3;

/// `FlagIsLocal`.
const LOCAL: Word = 4;

#[derive(Default)]
pub(crate) struct State {
    set: Word,
    pub unit: Word,
    /// Each file's name, and its `DebugSource`.
    files: FxHashMap<FileId, (Word, Word)>,
    /// The same for the names that `#line` gives, which have no text.
    renamed: FxHashMap<String, (Word, Word)>,
    pub types: FxHashMap<Ty, Word>,
    /// By function, and for one that is not inlined by its scope too.
    functions: FxHashMap<(FunctionId, Option<ScopeId>), Word>,
    /// By the description of the function or the block around it, and its first variable.
    blocks: FxHashMap<(Word, LocalId), Word>,
    scopes: FxHashMap<ScopeId, Word>,
    calls: FxHashMap<ScopeId, Word>,
    /// By the description of its scope; `None` is `this`.
    locals: FxHashMap<(Word, Option<LocalId>), Word>,
    /// What is in force in the block being written.
    line: Option<[Word; 3]>,
    scope: Option<ScopeId>,
}

impl State {
    pub fn start_block(&mut self) {
        (self.line, self.scope) = (None, None);
    }
}

fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece;
        (piece, text) = text.split_at(text.floor_char_boundary(TEXT_BYTES));
        (!piece.is_empty()).then_some(piece)
    })
}

impl<'e, 'a> Emitter<'e, 'a> {
    pub(crate) fn is_vulkan_debug(&self) -> bool {
        self.options.debug.rich == Some(RichDebugInfo::Vulkan)
    }

    /// A number, which one set takes as a constant and the other in place.
    pub(crate) fn debug_number(&mut self, value: Word) -> Word {
        if self.is_vulkan_debug() { self.uint(value) } else { value }
    }

    pub(crate) fn debug_with_id(&mut self, id: Word, number: Word, operands: &[Word], is_global: bool) -> Word {
        let words: Words = [self.ty(Ty::VOID), id, self.debug.set, number].iter().chain(operands).copied().collect();
        if is_global {
            self.builder.push_global(op::ExtInst, &words)
        } else {
            self.builder.push(op::ExtInst, &words)
        }
        id
    }

    /// An instruction among the globals.
    pub(crate) fn describe(&mut self, number: Word, operands: &[Word]) -> Word {
        let id = self.builder.id();
        self.debug_with_id(id, number, operands, true)
    }

    fn debug_instruction(&mut self, number: Word, operands: &[Word]) {
        let id = self.builder.id();
        self.debug_with_id(id, number, operands, false);
    }

    pub(crate) fn sources(&mut self) {
        let (debug, model) = (&self.options.debug, Word::from(self.options.shader_model));
        let head = [source_language::HLSL, model / 100 * 100 + model % 100 * 10];
        if let Some(rich) = debug.rich {
            self.at(Origin::NONE, "-fspv-debug");
            self.debug.set = self.builder.import(if rich == RichDebugInfo::Vulkan {
                "NonSemantic.Shader.DebugInfo.100"
            } else {
                "OpenCL.DebugInfo.100"
            });
        }
        if !debug.files || debug.rich.is_some() {
            self.builder.push(op::Source, &head);
        }
        for &file in debug.sources.iter().filter(|_| debug.files) {
            let (name, text) =
                (self.report.sources.name(file).to_owned(), self.report.sources.text(file).replace('\0', " "));
            let (name, mut pieces) = (self.string(&name), pieces(&text).filter(|_| debug.source));
            let mut source = 0;
            if debug.rich.is_some() {
                let operands: Words = [name].into_iter().chain(pieces.next().map(|piece| self.string(piece))).collect();
                source = self.describe(info::DebugSource, &operands);
                for piece in pieces.filter(|_| debug.rich == Some(RichDebugInfo::Vulkan)) {
                    let piece = self.string(piece);
                    self.describe(info::DebugSourceContinued, &[piece]);
                }
            } else {
                let words = [head[0], head[1], name];
                self.builder
                    .push(op::Source, &pieces.next().map_or(words.to_vec(), |piece| with_string(&words, piece)));
                pieces.for_each(|piece| self.builder.push(op::SourceContinued, &with_string(&[], piece)));
            }
            self.debug.files.insert(file, (name, source));
        }
        if let Some(main) = debug.sources.first().filter(|_| debug.rich.is_some()) {
            let [version, dwarf, language] = [1, 4, source_language::HLSL].map(|number| self.debug_number(number));
            self.debug.unit =
                self.describe(info::DebugCompilationUnit, &[version, dwarf, self.debug.files[main].1, language]);
        }
        if debug.tool && self.minor_version() >= 1 {
            for text in
                [format!("varispv {}", env!("CARGO_PKG_VERSION")), format!("varispv-arguments: {}", debug.arguments)]
            {
                self.builder.push(op::ModuleProcessed, &with_string(&[], &text));
            }
        }
    }

    /// The file's name and source, the line and the column. A macro's text is placed where the macro is used.
    fn position(&mut self, origin: Origin) -> Option<((Word, Word), Word, Word)> {
        let sources = &self.report.sources;
        let (file, range) = sources.resolve(sources.outside_macros(origin))?;
        let ((line, column), own) = (sources.physical_line(file, range.start), *self.debug.files.get(&file)?);
        let start = range.start + 1 - column as usize;
        let shown = sources.locate(sources.origin(file, start..start))?;
        if (shown.name, shown.line) == (sources.name(file), line) {
            return Some((own, line, column));
        }
        // After `#line`, the embedded text is no longer what the lines count in.
        let (name, line) = (shown.name.to_owned(), shown.line);
        if !self.debug.renamed.contains_key(&name) {
            let text = self.string(&name);
            let source = if self.options.debug.rich.is_some() { self.describe(info::DebugSource, &[text]) } else { 0 };
            self.debug.renamed.insert(name.clone(), (text, source));
        }
        Some((self.debug.renamed[&name], line, column))
    }

    /// The source, line and column, as operands.
    pub(crate) fn debug_place(&mut self, origin: Origin) -> [Word; 3] {
        let main = self.debug.files[&self.options.debug.sources[0]];
        let ((_, source), line, column) = self.position(origin).unwrap_or((main, 1, 1));
        [source, self.debug_number(line), self.debug_number(column)]
    }

    pub(crate) fn debug_line(&mut self, site: Site) {
        if self.options.debug.rich.is_some() && self.debug.scope.replace(site.scope) != Some(site.scope) {
            let operands: Words =
                [self.debug_scope(site.scope)].into_iter().chain(self.debug_call(site.scope)).collect();
            self.debug_instruction(info::DebugScope, &operands);
        }
        let Some(((name, source), line, column)) =
            self.options.debug.lines.then(|| self.position(site.origin)).flatten()
        else {
            return;
        };
        if self.debug.line.replace([name, line, column]) == Some([name, line, column]) {
            return;
        }
        if self.is_vulkan_debug() {
            let (line, column) = (self.uint(line), self.uint(column));
            self.debug_instruction(info::DebugLine, &[source, line, line, column, column]);
        } else {
            self.builder.push(op::Line, &[name, line, column]);
        }
    }

    /// The `DebugFunction` or the `DebugLexicalBlock` of a scope.
    fn debug_scope(&mut self, id: ScopeId) -> Word {
        if let Some(known) = self.debug.scopes.get(&id) {
            return *known;
        }
        let described = match self.module.scopes[id.0 as usize].block {
            Some(block) => self.describe_block(block),
            None => self.describe_function(id),
        };
        *self.debug.scopes.entry(id).or_insert(described)
    }

    fn describe_block(&mut self, block: LexicalBlock) -> Word {
        let parent = self.debug_scope(block.parent);
        if !self.debug.blocks.contains_key(&(parent, block.first)) {
            let [source, line, column] = self.debug_place(block.origin);
            let described = self.describe(info::DebugLexicalBlock, &[source, line, column, parent]);
            self.debug.blocks.insert((parent, block.first), described);
        }
        self.debug.blocks[&(parent, block.first)]
    }

    fn describe_function(&mut self, id: ScopeId) -> Word {
        let scope = self.module.scopes[id.0 as usize];
        let key = (scope.function, scope.inlined_at.is_none().then_some(id));
        if let Some(known) = self.debug.functions.get(&key) {
            return *known;
        }
        let (function, flags) = (self.program.function(scope.function), self.debug_number(PUBLIC));
        let types = [function.result].into_iter().chain(function.parameters().iter().map(|parameter| parameter.ty));
        let signature: Vec<Word> = [flags].into_iter().chain(types.map(|ty| self.debug_type(ty))).collect();
        let (ty, name, [source, line, column]) = (
            self.describe(info::DebugTypeFunction, &signature),
            self.string(function.name),
            self.debug_place(function.decor.origin),
        );
        let mut operands = vec![name, ty, source, line, column, self.debug.unit, name, flags, line];
        if !self.is_vulkan_debug() {
            let own = self.module.functions.iter().position(|each| each.scope == id);
            operands.push(own.map(|index| self.functions[index]).unwrap_or_else(|| self.debug_type(Ty::ERROR)));
        }
        let described = self.describe(info::DebugFunction, &operands);
        *self.debug.functions.entry(key).or_insert(described)
    }

    /// The `DebugInlinedAt` of a scope that is inlined.
    fn debug_call(&mut self, id: ScopeId) -> Option<Word> {
        let scope = self.module.scopes[id.0 as usize];
        let (caller, origin) = scope.inlined_at?;
        if let Some(block) = scope.block {
            return self.debug_call(block.parent);
        }
        if !self.debug.calls.contains_key(&id) {
            let operands: Words = [self.debug_place(origin)[1], self.debug_scope(caller)]
                .into_iter()
                .chain(self.debug_call(caller))
                .collect();
            let call = self.describe(info::DebugInlinedAt, &operands);
            self.debug.calls.insert(id, call);
        }
        Some(self.debug.calls[&id])
    }

    /// A variable of a scope, or with `None` its `this`; and the empty expression.
    fn debug_local(&mut self, scope: ScopeId, local: Option<LocalId>) -> [Word; 2] {
        let (parent, void) = (self.debug_scope(scope), self.ty(Ty::VOID));
        let expression = self.builder.intern(op::ExtInst, Some(void), &[self.debug.set, info::DebugExpression]);
        if !self.debug.locals.contains_key(&(parent, local)) {
            let function = self.program.function(self.module.scopes[scope.0 as usize].function);
            let (name, ty, origin) = match local.map(|id| &function.locals[id.0 as usize]) {
                Some(variable) => (variable.name, variable.ty, variable.decor.origin),
                None => ("this", function.this.invariant("only a method has `this`"), function.decor.origin),
            };
            let [source, line, column] = self.debug_place(origin);
            let mut operands =
                vec![self.string(name), self.debug_type(ty), source, line, column, parent, self.debug_number(LOCAL)];
            if let Some(parameter) = local.filter(|id| (id.0 as usize) < function.parameter_count) {
                operands.push(self.debug_number(parameter.0 + 1));
            }
            let described = self.describe(info::DebugLocalVariable, &operands);
            self.debug.locals.insert((parent, local), described);
        }
        [self.debug.locals[&(parent, local)], expression]
    }

    pub(crate) fn debug_declare(&mut self, scope: ScopeId, local: Option<LocalId>, variable: Word) {
        let [local, expression] = self.debug_local(scope, local);
        self.debug_instruction(info::DebugDeclare, &[local, variable, expression]);
    }

    /// Ties the function that has just been started to its description.
    pub(crate) fn debug_function(&mut self, body: &Body<'e, 'a>, is_entry: bool) {
        if self.options.debug.rich.is_none() {
            return;
        }
        let (scope, origin) = (body.function.scope, self.program.function(body.function.source).decor.origin);
        let described = self.debug_scope(scope);
        self.debug_line(Site { origin, scope, construct: "" });
        if self.is_vulkan_debug() {
            self.debug_instruction(info::DebugFunctionDefinition, &[described, body.id]);
            if is_entry {
                let operands = [
                    described,
                    self.debug.unit,
                    self.string(concat!("varispv ", env!("CARGO_PKG_VERSION"))),
                    self.string(&self.options.debug.arguments),
                ];
                self.describe(info::DebugEntryPoint, &operands);
            }
        }
    }

    pub(crate) fn debug_value(&mut self, body: &mut Body, inst: &Inst, scope: ScopeId, local: LocalId) {
        // Describing a value must not make optimized code need more of the device.
        let (value, is_new) = (&body.code[inst.args[0]], body.ids[inst.args[0].0 as usize] == 0);
        let is_exotic = match value.ty.component().map(|scalar| scalar.bits()) {
            Some(32) => false,
            // Storage alone allows such a value to be loaded, converted and stored, and no more.
            Some(16) => is_new || matches!(value.op, Op::Load | Op::Convert | Op::Copy),
            _ => is_new,
        };
        if is_exotic && !inst.flags.contains(Flags::SHOWN) {
            return;
        }
        let ([local, expression], mut operands) = (self.debug_local(scope, Some(local)), self.values(body, &inst.args));
        operands.insert(0, local);
        operands.insert(2, expression);
        self.debug_instruction(info::DebugValue, &operands);
    }

    pub(crate) fn debug_global(&mut self, variable: &Variable, id: Word) {
        if self.options.debug.rich.is_some() && !variable.name.is_empty() {
            let (name, [source, line, column], is_definition) =
                (self.string(&variable.name), self.debug_place(variable.decor.origin), 8);
            let operands = [
                name,
                self.debug_type(variable.ty),
                source,
                line,
                column,
                self.debug.unit,
                name,
                id,
                self.debug_number(is_definition),
            ];
            self.describe(info::DebugGlobalVariable, &operands);
        }
    }
}
