//! A module that is laid out but has not been through the gate.

use varispv_binary::{Context, Instruction, Instructions, Module, Section, Word, Writer, decoration, op};

use crate::buffer::{Buffer, Place};
use crate::{Builder, Request};

/// What a [`Builder`] was given, in a module's layout, with the place of each instruction.
///
/// It has only the declarations and the interface lists that were pushed, and may use ids that it does not define.
#[derive(Clone, Debug)]
pub struct Draft {
    pub(crate) buffer: Buffer,
    pub(crate) requests: Vec<Request>,
    pub(crate) overflow: Option<(Place, u16, usize)>,
}

impl Draft {
    /// The words, with a header.
    pub fn words(&self) -> &[Word] {
        &self.buffer.words
    }

    /// The place of the instruction at an offset.
    pub fn place(&self, offset: usize) -> Place {
        self.buffer.place(offset)
    }

    /// What was asked for with [`Builder::request`].
    pub fn requests(&self) -> &[Request] {
        &self.requests
    }

    /// Drops the interned ids that nothing uses, with their names, decorations and requests.
    fn prune(&mut self, interned: &[Word]) {
        let Ok(module) = Module::parse(&self.buffer.words) else { return };
        let mut unused = vec![false; module.bound() as usize];
        interned.iter().for_each(|&id| unused[id as usize] = true);
        let is_unused = |unused: &[bool], id: Word| unused.get(id as usize) == Some(&true);
        let mut candidates = Vec::new();
        for instruction in module.instructions() {
            if instruction.result().is_some_and(|id| interned.binary_search(&id).is_ok()) {
                candidates.push(instruction);
            } else {
                let skipped = described(instruction).map(|_| 0);
                mark_used(instruction, &module, skipped, &mut unused);
            }
        }
        // Each follows what it uses.
        for &instruction in candidates.iter().rev() {
            if instruction.result().is_some_and(|id| !unused[id as usize]) {
                mark_used(instruction, &module, None, &mut unused);
            }
        }
        if !interned.iter().any(|&id| unused[id as usize]) {
            return;
        }
        let mut kept = Buffer::default();
        let mut from = 0;
        for instruction in module.instructions().take_while(|each| each.opcode != op::Function) {
            if instruction.result().or(described(instruction)).is_some_and(|id| is_unused(&unused, id)) {
                kept.copy(&self.buffer, from..instruction.offset);
                from = instruction.end();
            }
        }
        kept.copy(&self.buffer, from..self.buffer.words.len());
        self.requests.retain(|request| !is_unused(&unused, request.owner));
        self.buffer = kept;
    }
}

/// The id that a name or decoration describes without thereby making it matter.
fn described(instruction: Instruction<'_>) -> Option<Word> {
    match instruction.opcode {
        op::Decorate if matches!(instruction.operand(1), decoration::BuiltIn | decoration::SpecId) => None,
        op::Name | op::MemberName | op::Decorate | op::MemberDecorate | op::DecorateId => Some(instruction.operand(0)),
        op::DecorateString | op::MemberDecorateString => Some(instruction.operand(0)),
        _ => None,
    }
}

fn mark_used(instruction: Instruction<'_>, context: &impl Context, skipped: Option<usize>, unused: &mut [bool]) {
    let mut keep = |index, id: Word| {
        if let Some(slot) = unused.get_mut(id as usize).filter(|_| Some(index) != skipped) {
            *slot = false;
        }
    };
    if instruction.for_each_id(context, &mut keep) != varispv_binary::Fit::Exact {
        // Any word of what the tables cannot read may be an id.
        instruction.operands.iter().enumerate().for_each(|(index, &word)| keep(index, word));
    }
}

impl Builder<'_> {
    /// Lays the module out without deriving or gating anything, for a caller that takes it apart.
    #[doc(hidden)]
    pub fn into_draft(mut self) -> Draft {
        let mut buffer = std::mem::take(&mut self.sections[Section::Functions as usize]);
        let mut preamble = Buffer::default();
        preamble.words = Writer::new(self.version).finish(self.bound);
        for (index, section) in self.sections.iter().enumerate() {
            if index == Section::Annotations as usize {
                append_annotations(&mut preamble, section);
            } else {
                preamble.append(section);
            }
        }
        preamble.append(&self.prototypes);
        buffer.prepend(preamble);
        let mut draft = Draft { buffer, requests: self.requests, overflow: self.overflow };
        if !self.interned.is_empty() {
            draft.prune(&self.interned);
        }
        draft
    }
}

/// A group must follow its decorations and precede its uses, whichever came first.
fn append_annotations(buffer: &mut Buffer, annotations: &Buffer) {
    let turn = |instruction: Instruction<'_>| match instruction.opcode {
        op::DecorationGroup => 1,
        op::GroupDecorate | op::GroupMemberDecorate => 2,
        _ => 0,
    };
    let all = Instructions::new(&annotations.words, 0);
    if all.clone().all(|each| turn(each) == 0) {
        return buffer.append(annotations);
    }
    for now in 0..3 {
        all.clone()
            .filter(|&each| turn(each) == now)
            .for_each(|each| buffer.copy(annotations, each.offset..each.end()));
    }
}
