//! The names, decorations and execution modes of each id of one input.

use rustc_hash::FxHashMap;
use varispv_binary::{
    Instruction, Instructions, MAX_OPERANDS, Module, Section, Word, decoration, op, push_instruction,
};

use crate::annotations::preamble;

/// Each note has its target as its first operand. Groups are spelled out, and conditions are left out.
pub(super) struct Notes {
    words: Vec<Word>,
    /// By id: where its notes start.
    starts: Vec<u32>,
}

impl Notes {
    pub(super) fn read(module: &Module<'_>) -> Notes {
        let is_group = |id| module.definition(id).is_some_and(|each| each.opcode == op::DecorationGroup);
        let (mut all, mut of_groups, mut spelled) =
            (Vec::new(), FxHashMap::<Word, Vec<Instruction<'_>>>::default(), Vec::new());
        for each in preamble(module) {
            let target = each.operand(0);
            match each.opcode {
                _ if !matches!(
                    Section::of(each.opcode),
                    Some(Section::ExecutionModes | Section::Names | Section::Annotations)
                ) => {}
                op::Decorate | op::DecorateId if each.operand(1) == decoration::ConditionalINTEL => {}
                op::GroupDecorate | op::GroupMemberDecorate => {
                    let is_member = each.opcode == op::GroupMemberDecorate;
                    for place in each.operands_from(1).chunks(1 + usize::from(is_member)) {
                        for note in of_groups
                            .get(&target)
                            .into_iter()
                            .flatten()
                            .filter(|note| note.operands.len() < MAX_OPERANDS)
                        {
                            let opcode = match note.opcode {
                                op::Decorate if is_member => op::MemberDecorate,
                                op::DecorateId if is_member => op::MemberDecorateIdEXT,
                                op::DecorateString if is_member => op::MemberDecorateString,
                                opcode => opcode,
                            };
                            push_instruction(&mut spelled, opcode, &[place, note.operands_from(1)].concat());
                        }
                    }
                }
                op::Name | op::DecorationGroup if is_group(target) => {}
                _ if is_group(target) => of_groups.entry(target).or_default().push(each),
                _ => all.push(each),
            }
        }
        all.extend(Instructions::new(&spelled, 0));
        all.retain(|each| module.offset_of(each.operand(0)).is_some());
        // In a fixed order, so that equal sets give equal keys.
        all.sort_unstable_by_key(|each| (each.operand(0), each.opcode, each.operands));
        let mut notes = Notes { words: Vec::new(), starts: Vec::with_capacity(module.bound() as usize + 1) };
        for each in all {
            notes.starts.resize(each.operand(0) as usize + 1, notes.words.len() as u32);
            push_instruction(&mut notes.words, each.opcode, each.operands);
        }
        notes.starts.resize(module.bound() as usize + 1, notes.words.len() as u32);
        notes
    }

    /// Those of a defined id.
    #[inline]
    pub(super) fn of(&self, id: Word) -> Instructions<'_> {
        Instructions::new(&self.words[..self.starts[id as usize + 1] as usize], self.starts[id as usize] as usize)
    }

    /// The `OpDecorate` that gives an id this decoration.
    pub(super) fn decoration(&self, id: Word, wanted: u32) -> Option<Instruction<'_>> {
        self.of(id).find(|each| each.opcode == op::Decorate && each.operand(1) == wanted)
    }

    pub(super) fn name(&self, id: Word) -> Option<String> {
        self.of(id).find(|each| each.opcode == op::Name).map(|each| each.string(1))
    }
}
