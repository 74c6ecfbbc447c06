//! Looking up names and decorations.

use rustc_hash::FxHashMap;
use varispv_binary::{Instruction, Module, Section, Word, op};

/// The instructions before the types.
pub(crate) fn preamble<'a>(module: &Module<'a>) -> impl Iterator<Item = Instruction<'a>> + use<'a> {
    module.instructions().take_while(|each| {
        matches!(each.opcode, op::Name | op::MemberName | op::Decorate | op::MemberDecorate)
            || each.opcode != op::Function && Section::of(each.opcode) != Some(Section::Globals)
    })
}

/// For each of some decorations, the ids that have it, directly or through a group, with its first parameter.
pub(crate) fn values<const N: usize>(module: &Module<'_>, decorations: [u32; N]) -> [Vec<(Word, Word)>; N] {
    let mut found = [const { Vec::new() }; N];
    let mut of_groups = FxHashMap::<Word, Vec<(usize, Word)>>::default();
    for each in preamble(module) {
        match (each.opcode, each.operands) {
            (op::Decorate | op::DecorateId, &[target, decoration, value, ..]) => {
                let Some(kind) = decorations.iter().position(|&wanted| wanted == decoration) else { continue };
                if module.definition(target).is_some_and(|group| group.opcode == op::DecorationGroup) {
                    of_groups.entry(target).or_default().push((kind, value));
                } else {
                    found[kind].push((target, value));
                }
            }
            (op::GroupDecorate, [group, targets @ ..]) => {
                for &(kind, value) in of_groups.get(group).into_iter().flatten() {
                    found[kind].extend(targets.iter().map(|&target| (target, value)));
                }
            }
            _ => {}
        }
    }
    found
}

/// The `OpName` of each id that has one.
pub(crate) struct NameTable<'a>(FxHashMap<Word, Instruction<'a>>);

impl<'a> NameTable<'a> {
    pub(crate) fn read(module: &Module<'a>) -> Self {
        NameTable(preamble(module).filter(|each| each.opcode == op::Name).map(|each| (each.operand(0), each)).collect())
    }

    pub(crate) fn get(&self, id: Word) -> Option<String> {
        self.0.get(&id).map(|name| name.string(1)).filter(|name| !name.is_empty())
    }

    pub(crate) fn ends_with(&self, id: Word, suffix: &str) -> bool {
        self.0.get(&id).is_some_and(|name| {
            let start = name.string_bytes(1).count().checked_sub(suffix.len());
            start.is_some_and(|start| name.string_bytes(1).skip(start).eq(suffix.bytes()))
        })
    }

    /// The name in backquotes, or else the number.
    pub(crate) fn quoted(&self, id: Word) -> String {
        self.get(id).map_or_else(|| format!("%{id}"), |name| format!("`{name}`"))
    }
}
