//! Writes what a plan leaves of a module.
//!
//! It goes from the functions back to the preamble, so that each part knows what the later ones still use.

use rustc_hash::FxHashSet;
use varispv_binary::{
    Fit, HEADER_WORDS, Instruction, Instructions, Section, Word, capability, decoration, op, push_instruction,
    push_string,
};
use varispv_diagnostics::Diagnostic;

use super::decide::{FOLDED, Plan, REMOVED, SPARE, UNDEFINED, USED};
use super::renumber::fit_bound;
use crate::extension::{condition_operands, is_continuation, is_debug, is_own_declaration, is_variable, unconditional};
use crate::multi_target::broken;
use crate::{addressing, interface};

type Result<T = ()> = std::result::Result<T, Diagnostic>;

/// About how long an instruction is.
const USUAL_WORDS: usize = 4;

pub(super) fn write(mut plan: Plan<'_>) -> Result<Vec<Word>> {
    let (input, module) = (plan.input, &plan.input.module);
    let head = module.functions_offset();
    let functions = plan.functions()?;
    let is_preamble = |each: &Instruction<'_>| {
        Section::of(each.opcode).is_some_and(|section| section < Section::Globals) || is_own_declaration(*each)
    };
    let (mut preamble, mut globals) = (Vec::with_capacity(head / USUAL_WORDS), Vec::with_capacity(head / USUAL_WORDS));
    plan.head().for_each(|each| if is_preamble(&each) { preamble.push(each) } else { globals.push(each) });
    plan.drop_spares(&preamble, &globals);
    let mut result = Vec::with_capacity(head + functions.len());
    result.extend(&module.words()[..HEADER_WORDS]);
    plan.preamble(&preamble, &mut result)?;
    plan.code(globals.iter().copied(), &mut result)?;
    result.extend(functions);
    let result = fit_bound(input, result)?;

    // A variable that only some variants use cannot be listed until they are chosen.
    let may_be_unlisted = |each: &Instruction<'_>| {
        is_variable(each.opcode)
            && interface::is_listed(module.version(), each.operand(2))
            && input.guards.of.contains_key(&each.operand(1))
            && !plan.has(each.operand(1), REMOVED)
    };
    if globals.iter().any(may_be_unlisted) {
        return interface::complete(&result, |_, _| true).map_err(|error| error.diagnostic(input.file));
    }
    Ok(result)
}

impl<'a> Plan<'a> {
    /// The functions that stay.
    fn functions(&mut self) -> Result<Vec<Word>> {
        let (words, mut from) = (self.input.module.words(), self.input.module.functions_offset());
        let mut gaps = std::mem::take(&mut self.gaps);
        gaps.sort_unstable_by_key(|gap| gap.start);
        gaps.push(words.len()..words.len());
        let mut out = Vec::with_capacity(words.len() - from - gaps.iter().map(ExactSizeIterator::len).sum::<usize>());
        for gap in gaps {
            self.code(Instructions::new(&words[..gap.start], from), &mut out)?;
            from = gap.end;
        }
        Ok(out)
    }

    /// Copies what stays of some globals or whole functions.
    fn code(&mut self, instructions: impl Iterator<Item = Instruction<'a>>, out: &mut Vec<Word>) -> Result {
        let (mut function, mut line) = (0, None);
        for each in instructions {
            let result = each.result();
            // Outside functions, a line belongs to the definition after it.
            if function == 0 && each.opcode == op::Line {
                line = Some(each);
                continue;
            }
            let line = line.take();
            if result.is_some_and(|id| self.has(id, REMOVED)) {
                continue;
            }
            if let Some(line) = line {
                self.copy(line, function, out)?;
            }
            match each.opcode {
                op::Function => function = each.operand(1),
                op::FunctionEnd => function = 0,
                op::ConditionalCopyObjectINTEL => {
                    let mut matching = each.operands_from(2).chunks_exact(2).filter(|pair| self.holds(pair[0]));
                    let (Some(pair), None) = (matching.next(), matching.next()) else {
                        let what = format!("a value in {}", self.input.names.quoted(function));
                        return Err(self.mismatch(&what, condition_operands(each)));
                    };
                    self.copy(
                        Instruction::new(op::CopyObject, &[each.operand(0), each.operand(1), pair[1]]),
                        function,
                        out,
                    )?;
                    continue;
                }
                op::TypeForwardPointer if self.has(each.operand(0), REMOVED) => continue,
                opcode if is_continuation(opcode) && self.continues_removed(each) => continue,
                _ if function == 0 => {
                    if let Some(plain) = result.and_then(|id| self.frozen.get(&id)) {
                        out.extend(plain);
                        continue;
                    }
                }
                _ => {}
            }
            self.copy(each, function, out)?;
        }
        if function != 0 {
            return Err(broken(
                self.input.file,
                format!("the function {} has no end", self.input.names.quoted(function)),
            ));
        }
        Ok(())
    }

    #[cold]
    fn continues_removed(&self, continuation: Instruction<'_>) -> bool {
        let earlier = self.head().take_while(|each| each.offset < continuation.offset);
        earlier.filter_map(Instruction::result).last().is_some_and(|id| self.has(id, REMOVED))
    }

    /// Copies one instruction, and notes what it uses.
    #[inline(always)]
    fn copy(&mut self, each: Instruction<'_>, function: Word, out: &mut Vec<Word>) -> Result {
        let (marks, mut met) = (&mut self.marks[..], 0);
        let fit = each.for_each_id(&self.input.module, |_, id| match marks.get_mut(id as usize) {
            Some(marks) => (met, *marks) = (met | *marks, *marks | USED),
            None => met |= UNDEFINED,
        });
        if fit != Fit::Exact || met & (REMOVED | UNDEFINED) != 0 {
            return self.copy_with_care(each, function, out);
        }
        push_instruction(out, each.opcode, each.operands);
        Ok(())
    }

    /// [`Self::copy`] for an instruction that has an id which is not there, or operands that the tables do not explain.
    #[inline(never)]
    fn copy_with_care(&mut self, each: Instruction<'_>, function: Word, out: &mut Vec<Word>) -> Result {
        let module = &self.input.module;
        let start = out.len();
        push_instruction(out, each.opcode, each.operands);
        let mut lost = None;
        let fit = each.for_each_id(module, |index, id| match self.marks.get_mut(id as usize) {
            Some(marks) if *marks & (REMOVED | UNDEFINED) == 0 => *marks |= USED,
            Some(marks) if *marks & FOLDED != 0 => match self.folded[&id] {
                chosen if self.has(chosen, REMOVED) || module.offset_of(chosen).is_none() => lost = Some(chosen),
                chosen => out[start + 1 + index] = chosen,
            },
            _ => lost = Some(id),
        });
        if fit == Fit::Unknown {
            each.operands.iter().for_each(|&maybe_id| self.mark(maybe_id, USED));
        }
        match lost {
            None if fit != Fit::TooShort => {}
            Some(id) if self.has(id, REMOVED) && is_debug(each, module) => {
                out.truncate(start);
                self.mark(each.operand(1), REMOVED);
            }
            _ => return Err(self.dangling(each, function, lost)),
        }
        Ok(())
    }

    #[cold]
    fn dangling(&self, user: Instruction<'_>, function: Word, id: Option<Word>) -> Diagnostic {
        let input = self.input;
        let opcode = user.entry().map_or("an instruction", |entry| entry.name());
        let user = match user.result() {
            _ if function != 0 => format!("{opcode} in {}", input.names.quoted(function)),
            Some(result) => format!("{opcode} {}", input.names.quoted(result)),
            None => opcode.to_owned(),
        };
        let Some(id) = id else { return broken(input.file, format!("{user} lacks an operand")) };
        let Some(lost) = input.module.definition(id).and_then(Instruction::entry) else {
            return broken(input.file, format!("{user} uses {}, which is not defined", input.names.quoted(id)));
        };
        let id_name = input.names.quoted(id);
        let mut error =
            broken(input.file, format!("{user} stays, but uses {lost} {id_name}, which is removed for this device"));
        if input.guards.of.contains_key(&id) {
            error = error.note(format!("{id_name} is there only when {}", input.logic.describe(input.guards.own(id))));
        }
        error.help("spirv-link writes such modules; link the same inputs with `varispv link`")
    }

    /// Removes the conditions and strings that nothing uses any more.
    fn drop_spares(&mut self, preamble: &[Instruction<'a>], globals: &[Instruction<'a>]) {
        let module = &self.input.module;
        for each in preamble {
            let is_condition = each.operand(1) == decoration::ConditionalINTEL && each.opcode != op::ExecutionModeId;
            if matches!(each.opcode, op::ExecutionModeId | op::DecorateId | op::Decorate | op::MemberDecorateIdEXT)
                && !is_condition
                && !self.has(each.operand(0), REMOVED)
            {
                // A built-in constant, such as WorkgroupSize, takes effect without any use.
                let first = usize::from(each.operand(1) != decoration::BuiltIn);
                each.for_each_id(module, |index, id| self.mark(id, if index >= first { USED } else { 0 }));
            }
        }
        let strings = preamble.iter().filter(|each| each.opcode == op::String);
        let mut next_stays = true;
        for each in strings.chain(globals).rev() {
            let id = each.result().unwrap_or(0);
            if self.has(id, SPARE) && !self.has(id, USED) {
                self.mark(id, REMOVED);
            }
            if each.opcode != op::Line {
                next_stays = id == 0 || !self.has(id, REMOVED);
            }
            if self.frozen.contains_key(&id) && next_stays {
                self.mark(each.operand(0), USED);
            } else if next_stays && each.for_each_id(module, |_, id| self.mark(id, USED)) == Fit::Unknown {
                each.operands.iter().for_each(|&maybe_id| self.mark(maybe_id, USED));
            }
        }
    }

    fn stays(&self, id: Word) -> bool {
        self.marks.get(id as usize).is_some_and(|marks| marks & (REMOVED | UNDEFINED) == 0)
    }

    fn preamble(&mut self, preamble: &[Instruction<'a>], out: &mut Vec<Word>) -> Result {
        let (mut declared, mut entry_functions, mut source_stays) = (FxHashSet::default(), FxHashSet::default(), true);
        const ADDRESSES: (u16, &[Word]) = (op::Capability, &[capability::PhysicalStorageBufferAddresses]);
        let mut skipped_addresses = false;
        for &each in preamble {
            // These are most of it.
            if matches!(each.opcode, op::MemberName | op::MemberDecorate) {
                if self.stays(each.operand(0)) {
                    self.copy(each, 0, out)?;
                }
                continue;
            }
            let (condition, each) = unconditional(each);
            if condition.is_some_and(|id| !self.holds(id)) || is_own_declaration(each) {
                skipped_addresses |= (each.opcode, each.operands) == ADDRESSES;
                continue;
            }
            let target = each.operand(0);
            let stays = |id: &Word| self.stays(*id);
            let mut changed = Vec::new();
            let keep = match each.opcode {
                op::Capability | op::Extension => declared.insert((each.opcode, each.operands)),
                op::EntryPoint => {
                    let (head, listed) = each.operands.split_at(each.string_end(2));
                    changed.extend(head.iter().chain(listed.iter().filter(|id| stays(id))));
                    entry_functions.insert(each.operand(1));
                    true
                }
                op::ExecutionMode | op::ExecutionModeId => entry_functions.contains(&target),
                op::Name if let Some(name) = self.renamed.get(&target) => {
                    changed.push(target);
                    push_string(&mut changed, name);
                    stays(&target)
                }
                op::Source => {
                    source_stays = each.operands.get(2).is_none_or(stays);
                    source_stays
                }
                op::SourceContinued => source_stays,
                op::GroupDecorate | op::GroupMemberDecorate => {
                    let targets = each.operands_from(1).chunks(if each.opcode == op::GroupDecorate { 1 } else { 2 });
                    changed.extend([target].iter().chain(targets.filter(|each| stays(&each[0])).flatten()));
                    changed.len() > 1
                }
                op::Decorate | op::DecorateId => match each.operand(1) {
                    decoration::ConditionalINTEL => false,
                    decoration::SpecId if self.frozen.contains_key(&target) => false,
                    decoration::LinkageAttributes if self.has(target, FOLDED) => true,
                    _ => stays(&target),
                },
                op::MemoryModel if skipped_addresses && !declared.contains(&ADDRESSES) => {
                    changed.extend(addressing::without_addresses(each));
                    true
                }
                op::MemoryModel | op::SamplerImageAddressingModeNV | op::SourceExtension | op::ModuleProcessed => true,
                _ => stays(&target),
            };
            if keep {
                let operands = if changed.is_empty() { each.operands } else { &changed };
                self.copy(Instruction { operands, ..each }, 0, out)?;
            }
        }
        Ok(())
    }
}
