//! Where instructions came from, by `OpLine` or `NonSemantic.Shader.DebugInfo.100`.

use rustc_hash::FxHashMap;
use varispv_binary::{Context, ExtInstSet, Instruction, Module, Word, debug_info as debug, op};

/// A place in a source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Line {
    /// The id of the `OpString` that names the file.
    pub file: Word,
    pub line: u32,
    /// From 1, or 0 where it is not known.
    pub column: u32,
}

pub(crate) struct DebugInfo<'a> {
    module: &'a Module<'a>,
    /// The offsets at which the line changes.
    lines: Vec<(usize, Option<Line>)>,
    /// The offsets at which the `DebugInlinedAt` changes; 0 is none.
    inlinings: Vec<(usize, Word)>,
    /// For each file, the instructions that hold its text, with the index of their string.
    texts: FxHashMap<Word, Vec<(Instruction<'a>, usize)>>,
}

fn last_before<T: Copy>(changes: &[(usize, T)], offset: usize) -> Option<T> {
    changes[..changes.partition_point(|&(start, _)| start <= offset)].last().map(|&(_, value)| value)
}

/// The number of a debug instruction.
pub(crate) fn debug_number(module: &Module<'_>, instruction: Instruction<'_>) -> Option<Word> {
    let is_extended = matches!(instruction.opcode, op::ExtInst | op::ExtInstWithForwardRefsKHR);
    (is_extended && module.ext_inst_set(instruction.operand(2)) == Some(ExtInstSet::SHADER_DEBUG_INFO))
        .then(|| instruction.operand(3))
}

impl<'a> DebugInfo<'a> {
    pub fn read(module: &'a Module<'a>) -> Self {
        let mut this = DebugInfo { module, lines: Vec::new(), inlinings: Vec::new(), texts: FxHashMap::default() };
        // Every line names its file by a string.
        if !module.instructions().take_while(|each| each.opcode != op::Function).any(|each| each.opcode == op::String) {
            return this;
        }
        let (mut file, mut in_function) = (0, false);
        for each in module.instructions() {
            let string = |index| module.definition(each.operand(index)).map(|text| (text, 1));
            match (each.opcode, debug_number(module, each)) {
                (op::Source, _) if each.operands.len() > 3 => {
                    file = each.operand(2);
                    this.texts.insert(file, vec![(each, 3)]);
                }
                (op::SourceContinued, _) => this.texts.entry(file).or_default().push((each, 0)),
                (_, Some(debug::DebugSource)) if each.operands.len() > 5 => {
                    file = each.operand(4);
                    this.texts.insert(file, Vec::from_iter(string(5)));
                }
                (_, Some(debug::DebugSourceContinued)) => this.texts.entry(file).or_default().extend(string(4)),
                (op::Line, _) => {
                    let line = Line { file: each.operand(0), line: each.operand(1), column: each.operand(2) };
                    this.lines.push((each.offset, Some(line).filter(|line| line.line > 0)));
                }
                (_, Some(debug::DebugLine)) => {
                    this.lines.push((each.offset, this.line(each.operand(4), each.operand(5), each.operand(7))));
                }
                (_, Some(debug::DebugScope | debug::DebugNoScope)) => {
                    this.inlinings.push((each.offset, each.operand(5)))
                }
                (op::NoLine, _) | (_, Some(debug::DebugNoLine)) => this.lines.push((each.offset, None)),
                (op::Function, _) => in_function = true,
                (op::FunctionEnd, _) => {
                    this.lines.push((each.end(), None));
                    this.inlinings.push((each.end(), 0));
                }
                // A line lasts to the end of its block. Among the globals, compilers mean it for one instruction.
                _ if this.lines.last().is_none_or(|(_, line)| line.is_none()) => {}
                (op::Branch..=op::Unreachable, _) => this.lines.push((each.end(), None)),
                _ if !in_function => this.lines.push((each.end(), None)),
                _ => {}
            }
        }
        this
    }

    /// The place that the ids of a `DebugSource` and of two constants name.
    fn line(&self, source: Word, line: Word, column: Word) -> Option<Line> {
        let value = |id| self.module.definition(id).map_or(0, |constant| constant.operand(2));
        let file = self.module.definition(source)?.operand(4);
        Some(Line { file, line: value(line), column: value(column) }).filter(|line| line.line > 0)
    }

    pub fn has_lines(&self) -> bool {
        self.lines.iter().any(|(_, line)| line.is_some())
    }

    pub fn line_at(&self, offset: usize) -> Option<Line> {
        last_before(&self.lines, offset).flatten()
    }

    /// The calls that were inlined to bring an instruction where it is, innermost first.
    pub fn inlined_calls(&self, offset: usize) -> impl Iterator<Item = Line> {
        const DEEPEST: usize = 16;
        let first = last_before(&self.inlinings, offset).and_then(|id| self.module.definition(id));
        let chain = std::iter::successors(first, |call| self.module.definition(call.operand(6)));
        chain.take(DEEPEST).filter_map(|call| {
            let scope = self.module.definition(call.operand(5))?;
            let source = scope.operand(if scope.operand(3) == debug::DebugFunction { 6 } else { 4 });
            self.line(source, call.operand(4), 0)
        })
    }

    pub fn file_name(&self, file: Word) -> String {
        self.module.definition(file).map_or_else(String::new, |name| name.string(1))
    }

    /// The embedded text of a file. Compilers split it without regard to characters.
    pub fn text(&self, file: Word) -> Option<String> {
        // A part may be named many times over; a real text is no larger than its module.
        let bytes = self.texts.get(&file)?.iter().flat_map(|(part, index)| part.string_bytes(*index));
        let bytes = Vec::from_iter(bytes.take(self.module.words().len() * 4));
        (!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
    }
}
