//! Debug information: sources, lines, functions and variables.

use rustc_hash::FxHashMap;
use varispv_binary::{Word, debug_info as info, op, source_language};
use varispv_diagnostics::{FileId, Origin};
use varispv_hlsl_ir::code::{Inst, Op, Site};
use varispv_hlsl_ir::module::{ScopeId, Variable};
use varispv_hlsl_sema::hir::{FunctionId, LocalId};
use varispv_hlsl_sema::types::Ty;

use crate::function::Body;
use crate::{Emitter, RichDebugInfo, Words, with_string};

/// The bytes of text that one instruction is sure to hold.
const TEXT_BYTES: usize = 0xfff0 * 4;

/// `FlagIsPublic`.
pub(crate) const PUBLIC: Word = 3;

#[derive(Default)]
pub(crate) struct State {
    set: Word,
    pub unit: Word,
    /// Each file's name, and its `DebugSource`.
    files: FxHashMap<FileId, (Word, Word)>,
    pub types: FxHashMap<Ty, Word>,
    /// By function, and for one that is not inlined by its scope too.
    functions: FxHashMap<(FunctionId, Option<ScopeId>), Word>,
    calls: FxHashMap<ScopeId, Word>,
    locals: FxHashMap<(Word, u32), Word>,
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
    fn position(&self, origin: Origin) -> Option<((Word, Word), Word, Word)> {
        let sources = &self.report.sources;
        let (file, range) = sources.resolve(sources.outside_macros(origin))?;
        let (line, column) = sources.physical_line(file, range.start);
        Some((*self.debug.files.get(&file)?, line, column))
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

    /// The `DebugFunction` of a scope.
    fn debug_scope(&mut self, id: ScopeId) -> Word {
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
        let (caller, origin) = self.module.scopes[id.0 as usize].inlined_at?;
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

    /// A variable of a function, by the position of its declaration.
    fn debug_local(&mut self, scope: ScopeId, name: &str, ty: Ty, origin: Origin, argument: Option<Word>) -> [Word; 2] {
        let function = self.debug_scope(scope);
        let void = self.ty(Ty::VOID);
        let expression = self.builder.intern(op::ExtInst, Some(void), &[self.debug.set, info::DebugExpression]);
        if !self.debug.locals.contains_key(&(function, origin.start)) {
            let ([source, line, column], is_local) = (self.debug_place(origin), 4);
            let mut operands = vec![
                self.string(name),
                self.debug_type(ty),
                source,
                line,
                column,
                function,
                self.debug_number(is_local),
            ];
            if let Some(number) = argument {
                operands.push(self.debug_number(number));
            }
            let local = self.describe(info::DebugLocalVariable, &operands);
            self.debug.locals.insert((function, origin.start), local);
        }
        [self.debug.locals[&(function, origin.start)], expression]
    }

    /// Ties the function that has just been started to its description, and its variables in memory to theirs.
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
        for (variable, id) in body
            .function
            .locals
            .iter()
            .zip(&body.locals)
            .filter(|(variable, id)| **id != 0 && !variable.name.is_empty())
        {
            let [local, expression] = self.debug_local(scope, &variable.name, variable.ty, variable.decor.origin, None);
            self.debug_instruction(info::DebugDeclare, &[local, *id, expression]);
        }
    }

    pub(crate) fn debug_value(&mut self, body: &mut Body, inst: &Inst, function: FunctionId, id: LocalId) {
        let (owner, mut scope) = (self.program.function(function), inst.site.scope);
        // A method or a copy back may write a caller's variable.
        while let (true, Some((caller, _))) =
            (self.module.scopes[scope.0 as usize].function != function, self.module.scopes[scope.0 as usize].inlined_at)
        {
            scope = caller;
        }
        // Describing a value must not make the module need more of the device.
        let (value, is_new) = (&body.code[inst.args[0]], body.ids[inst.args[0].0 as usize] == 0);
        let is_exotic = match value.ty.component().map(|scalar| scalar.bits()) {
            Some(32) => false,
            // Storage alone allows such a value to be loaded, converted and stored, and no more.
            Some(16) => is_new || matches!(value.op, Op::Load | Op::Convert | Op::Copy),
            _ => is_new,
        };
        if is_exotic {
            return;
        }
        let (variable, argument) =
            (owner.locals[id.0 as usize], ((id.0 as usize) < owner.parameter_count).then_some(id.0 + 1));
        let ([local, expression], mut operands) = (
            self.debug_local(scope, variable.name, variable.ty, variable.decor.origin, argument),
            self.values(body, &inst.args),
        );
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
