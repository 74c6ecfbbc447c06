//! From an offset in a module to the author's line, or else to a line of disassembly.

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Disassembler, Instruction, Instructions, Word, op};
use varispv_diagnostics::{Diagnostic, FileId, Origin, Report, Sources};
use varispv_features::{Callers, Subject, TargetEnv, Use, Users};

use crate::Input;
use crate::debug_info::{DebugInfo, Line, debug_number};
use crate::opencl::{Language, Lowering};

/// How many places are shown for one cause.
const MOST_PLACES: usize = 8;
const MARK_EVERY: usize = 256;
const MOST_CALLS: usize = 12;

/// What takes a walk over the module to learn, and so is learnt only on the way to a diagnostic.
struct Index<'a> {
    debug: DebugInfo<'a>,
    callers: Callers<'a, 'a>,
    lowering: Option<Lowering<'a>>,
}

pub(crate) struct Blame<'a> {
    input: &'a Input<'a>,
    language: Language,
    index: OnceCell<Index<'a>>,
    users: OnceCell<Users<'a, 'a>>,
    disassembler: OnceCell<Disassembler<'a>>,
    names: OnceCell<FxHashMap<Word, Instruction<'a>>>,
    /// The offset of one instruction in every [`MARK_EVERY`], to count lines from.
    marks: OnceCell<Vec<usize>>,
    /// The text of each source file that has one, and whether that has `#line` directives.
    files: FxHashMap<Word, Option<(FileId, bool)>>,
    excerpts: FxHashMap<usize, Origin>,
    report: Report,
}

impl<'a> Blame<'a> {
    pub fn new(input: &'a Input<'a>, env: TargetEnv, report: Report) -> Self {
        Blame {
            input,
            language: Language::of(env),
            index: OnceCell::new(),
            users: OnceCell::new(),
            disassembler: OnceCell::new(),
            names: OnceCell::new(),
            marks: OnceCell::new(),
            files: FxHashMap::default(),
            excerpts: FxHashMap::default(),
            report,
        }
    }

    pub fn finish(self) -> Report {
        self.report
    }

    fn index(&self) -> &Index<'a> {
        let Input { module, needs, .. } = self.input;
        self.index.get_or_init(|| {
            let lowering = needs.is_kernel.then(|| Lowering::new(module, self.language));
            Index { debug: DebugInfo::read(module), callers: Callers::new(module, needs), lowering }
        })
    }

    /// The instruction that stands for the one at `offset` in the author's code: for a global, its first user.
    fn culprit(&self, offset: usize) -> usize {
        let Input { module, needs, .. } = self.input;
        if needs.function_at(offset).is_some() {
            return offset;
        }
        let users = self.users.get_or_init(|| {
            let debug = &self.index().debug;
            let has_lines = debug.has_lines();
            Users::new(module, needs, |each| {
                debug_number(module, each).is_none() && (!has_lines || debug.line_at(each.offset).is_some())
            })
        });
        users.culprit(offset)
    }

    fn disassembler(&self) -> &Disassembler<'a> {
        self.disassembler.get_or_init(|| Disassembler::new(&self.input.module))
    }

    /// An id as the disassembly shows it.
    pub fn id(&self, id: Word) -> String {
        self.disassembler().id(id)
    }

    /// The name of a function, without the signature that glslang appends.
    pub fn function_name(&self, id: Word) -> String {
        let names = self.names.get_or_init(|| {
            let names = self.input.module.instructions().take_while(|each| each.opcode != op::Function);
            names.filter(|each| each.opcode == op::Name).map(|name| (name.operand(0), name)).collect()
        });
        let name = names.get(&id).map(|name| name.string(1));
        let entry =
            || self.input.needs.entry_points.iter().find(|entry| entry.function == id).map(|entry| entry.name());
        let name = name.or_else(entry).unwrap_or_else(|| format!("%{id}"));
        name.split('(').next().unwrap_or_default().trim_start_matches('@').to_owned()
    }

    /// What has a need, in the author's language where that is known.
    pub fn construct(&self, of: &Use) -> String {
        let spoken = self.index().lowering.as_ref().and_then(|lowering| {
            let at = self.input.module.instruction_at(of.offset)?;
            let call = || lowering.calls(at).into_iter().next().map(|call| call.name);
            let is_worded =
                matches!(of.subject, Subject::Rule(_)) && at.result_type().is_none() && at.result().is_some();
            if is_worded { None } else { lowering.type_name(at).or_else(call) }
        });
        spoken.map_or_else(|| of.subject.to_string(), |name| format!("`{name}`"))
    }

    /// `file:line`, or else the function, of the code that has a need.
    pub fn whereabouts(&self, offset: usize) -> Option<String> {
        let debug = &self.index().debug;
        let (needs, offset) = (&self.input.needs, self.culprit(offset));
        let line = debug.line_at(offset).map(|line| format!("{}:{}", debug.file_name(line.file), line.line));
        line.or_else(|| Some(self.function_name(needs.functions[needs.function_at(offset)?].0)))
    }

    /// One instruction's disassembly, as line `line` of the file `name`.
    fn excerpt(&mut self, offset: usize, name: &str, line: u32) -> Origin {
        const LONGEST: usize = 400;
        if let Some(&known) = self.excerpts.get(&offset) {
            return known;
        }
        let shown = self.input.module.instruction_at(offset).map(|each| self.disassembler().instruction(each));
        let shown = shown.unwrap_or_default().replace('\n', " ");
        let text = format!("\n{}", &shown[..shown.floor_char_boundary(LONGEST)]);
        let (sources, length) = (&mut self.report.sources, text.len());
        let file = sources.add(name, text);
        sources.renumber(sources.origin(file, 0..0), line, None);
        *self.excerpts.entry(offset).or_insert(sources.origin(file, 1..length))
    }

    /// An instruction in the module's own disassembly, where the n-th instruction is on line n.
    fn disassembly(&mut self, offset: usize) -> Origin {
        let module = &self.input.module;
        let marks =
            self.marks.get_or_init(|| module.instructions().step_by(MARK_EVERY).map(|each| each.offset).collect());
        let mark = marks.partition_point(|&each| each <= offset).saturating_sub(1);
        let since = Instructions::new(module.words(), marks[mark]).take_while(|each| each.offset <= offset).count();
        self.excerpt(offset, self.input.name, (mark * MARK_EVERY + since) as u32)
    }

    /// A place in a source's text, if that is embedded or can be read.
    fn in_source(&mut self, at: Line) -> Option<Origin> {
        let name = self.index().debug.file_name(at.file);
        if !self.files.contains_key(&at.file) {
            let text = self.index().debug.text(at.file).or_else(|| (self.input.read_source)(&name));
            let file = text.map(|text| add_source(&mut self.report.sources, &name, text));
            self.files.insert(at.file, file);
        }
        let (sources, (file, is_renumbered)) = (&self.report.sources, self.files[&at.file]?);
        let range = if is_renumbered {
            let lines = (1..).map_while(|line| sources.line_range(file, line));
            let place = |start| sources.locate(sources.origin(file, start..start));
            lines.filter(|range| place(range.start).is_some_and(|it| it.line == at.line && it.name == name)).last()?
        } else {
            sources.line_range(file, at.line)?
        };
        let text = &sources.text(file)[range.clone()];
        let is_word = |each: char| each.is_alphanumeric() || each == '_';
        let within = match text.get((at.column as usize).wrapping_sub(1)..).filter(|rest| !rest.trim().is_empty()) {
            Some(rest) => {
                let start = text.len() - rest.len();
                start..start + rest.find(|each| !is_word(each)).unwrap_or(rest.len()).max(1)
            }
            None => text.len() - text.trim_start().len()..text.trim_end().len(),
        };
        Some(sources.origin(file, range).slice(within))
    }

    fn origin(&mut self, offset: usize) -> Origin {
        let Some(line) = self.index().debug.line_at(offset) else { return self.disassembly(offset) };
        self.in_source(line)
            .unwrap_or_else(|| self.excerpt(offset, &self.index().debug.file_name(line.file), line.line))
    }

    /// Adds the function that holds an offset, and the calls that lead there from an entry point.
    fn trace(&mut self, mut diagnostic: Diagnostic, offset: usize) -> Diagnostic {
        let Input { name, needs, .. } = self.input;
        let way = self.index().callers.way_to(offset);
        let label = match &way {
            Some((entry, _)) => format!("reached from entry point `{}` through this call", entry.name()),
            None => "reached through this call".to_owned(),
        };
        let calls = way.into_iter().flat_map(|(_, calls)| calls).take(MOST_CALLS);
        for step in std::iter::once(offset).chain(calls) {
            if step != offset {
                diagnostic = diagnostic.related(self.origin(step), &label);
            }
            for call in Vec::from_iter(self.index().debug.inlined_calls(step)) {
                diagnostic = diagnostic.related(self.in_source(call).unwrap_or(Origin::NONE), &label);
            }
        }
        let function = needs.function_at(offset).map(|index| self.function_name(needs.functions[index].0));
        let function = function.map_or_else(String::new, |function| format!("in function `{function}`, "));
        diagnostic.notes.insert(0, format!("{function}at byte {} of {name}", offset * 4));
        diagnostic
    }

    /// Reports something about the module as a whole.
    pub fn at_module(&mut self, mut diagnostic: Diagnostic) {
        diagnostic.message = format!("{}: {}", self.input.name, diagnostic.message);
        self.report.push(diagnostic);
    }

    /// Reports something about an instruction as it stands in the module.
    pub fn at_instruction(&mut self, offset: usize, make: impl FnOnce(Origin) -> Diagnostic) {
        let diagnostic = if self.input.needs.function_at(offset).is_some() {
            let diagnostic = make(self.origin(offset));
            self.trace(diagnostic, offset)
        } else {
            make(self.disassembly(offset))
        };
        self.report.push(diagnostic);
    }

    /// Reports a sum, at the variable that adds the most, with the others that add to it.
    pub fn at_total(&mut self, of: &Use, parts: Vec<(usize, String)>, make: impl FnOnce(&str, Origin) -> Diagnostic) {
        let mut diagnostic = make(&of.subject.to_string(), self.declaration(of.offset));
        for (offset, words) in parts.iter().filter(|_| parts.len() > 1) {
            diagnostic = diagnostic.related(self.declaration(*offset), words);
        }
        self.report.push(diagnostic.note(format!("at byte {} of {}", of.offset * 4, self.input.name)));
    }

    /// Where a global is declared if the module says, or else where it is first used, or else its disassembly.
    fn declaration(&mut self, offset: usize) -> Origin {
        let has_line = |this: &Self, offset| this.index().debug.line_at(offset).is_some();
        let found = if has_line(self, offset) { offset } else { self.culprit(offset) };
        self.origin(if has_line(self, found) { found } else { offset })
    }

    /// Reports uses that have one cause: once for each source line, or without lines, for each construct.
    pub fn at_uses(&mut self, uses: &[&Use], make: impl Fn(&Use, &str, Origin) -> Diagnostic) {
        let (mut seen, mut shown, mut left_out) = (FxHashSet::default(), Vec::new(), 0);
        let mut uses = uses.to_vec();
        // A call says more than the type of its argument.
        uses.sort_by_key(|each| self.input.needs.function_at(each.offset).is_none());
        let mut culprits = FxHashSet::default();
        for each in uses {
            let debug = &self.index().debug;
            let culprit = self.culprit(each.offset);
            let line = debug.line_at(culprit).map(|line| (line.file, line.line));
            let key = line.ok_or_else(|| self.construct(each));
            if !culprits.insert(culprit) || !seen.insert(key) {
                continue;
            }
            if shown.len() < MOST_PLACES { shown.push((each, culprit)) } else { left_out += 1 }
        }
        for (index, &(each, culprit)) in shown.iter().enumerate() {
            let diagnostic = make(each, &self.construct(each), self.origin(culprit));
            let mut diagnostic = self.trace(diagnostic, culprit);
            if culprit != each.offset && self.index().debug.line_at(culprit).is_none() {
                diagnostic = diagnostic.related(self.disassembly(each.offset), "it uses this");
            }
            if left_out > 0 && index + 1 == shown.len() {
                diagnostic = diagnostic.note(format!("{left_out} more places have the same cause"));
            }
            self.report.push(diagnostic);
        }
    }
}

/// Adds a text with its `#line` directives applied, as they were to the module's lines. Says whether it has any.
fn add_source(sources: &mut Sources, name: &str, text: String) -> (FileId, bool) {
    let file = sources.add(name, text);
    let (text, mut start, mut has_any) = (sources.text(file).clone(), 0, false);
    for line in text.split_inclusive('\n') {
        let rest = line.trim_start().strip_prefix('#').and_then(|rest| rest.trim_start().strip_prefix("line"));
        if let Some(number) = rest.and_then(|rest| rest.split_whitespace().next()?.parse().ok()) {
            sources.renumber(sources.origin(file, start..start), number, line.split('"').nth(1));
            has_any = true;
        }
        start += line.len();
    }
    (file, has_any)
}
