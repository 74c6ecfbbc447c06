//! Looking up decorations.

use rustc_hash::{FxBuildHasher, FxHashMap};
use varispv_binary::{Module, Word, decoration, op};

/// An id, or one member of a structure.
type Target = (Word, Option<Word>);

/// The first parameter of each decoration of each id and member, with groups spelled out.
pub struct Decorations(FxHashMap<(Target, Word), Word>);

impl Decorations {
    pub(crate) fn read(module: &Module<'_>) -> Decorations {
        // About as many as an engine's shader has, so that the table is not made again and again.
        const WORDS_PER_DECORATION: usize = 24;
        let mut all =
            FxHashMap::with_capacity_and_hasher(module.functions_offset() / WORDS_PER_DECORATION, FxBuildHasher);
        let mut groups = FxHashMap::<Word, Vec<(Word, Word)>>::default();
        for each in module.instructions().take_while(|each| each.opcode != op::Function) {
            let first = each.operand(0);
            match each.opcode {
                // Modules have these in thousands, and no rule here asks for them.
                op::Decorate if matches!(each.operand(1), decoration::RelaxedPrecision | decoration::NoContraction) => {
                }
                op::Decorate if module.definition(first).is_some_and(|it| it.opcode == op::DecorationGroup) => {
                    let group = groups.entry(first).or_default();
                    if group.iter().all(|&(kind, _)| kind != each.operand(1)) && group.len() < 64 {
                        group.push((each.operand(1), each.operand(2)));
                    }
                }
                op::Decorate => _ = all.insert(((first, None), each.operand(1)), each.operand(2)),
                op::MemberDecorate => {
                    _ = all.insert(((first, Some(each.operand(1))), each.operand(2)), each.operand(3))
                }
                op::GroupDecorate | op::GroupMemberDecorate => {
                    let width = if each.opcode == op::GroupDecorate { 1 } else { 2 };
                    for target in each.operands_from(1).chunks(width) {
                        let of_group = groups.get(&first).into_iter().flatten();
                        all.extend(of_group.map(|&(kind, value)| (((target[0], target.get(1).copied()), kind), value)));
                    }
                }
                _ => {}
            }
        }
        Decorations(all)
    }

    /// The parameter of an id's decoration, or 0 if that takes none.
    pub fn get(&self, id: Word, decoration: Word) -> Option<Word> {
        self.0.get(&((id, None), decoration)).copied()
    }

    /// The same for a structure's member.
    pub fn of_member(&self, structure: Word, member: usize, decoration: Word) -> Option<Word> {
        self.0.get(&((structure, Some(member as Word)), decoration)).copied()
    }

    /// Whether an id has a decoration.
    pub fn has(&self, id: Word, decoration: Word) -> bool {
        self.get(id, decoration).is_some()
    }

    /// Each id with a decoration, with its parameter, in the order of the ids.
    pub fn all(&self, decoration: Word) -> Vec<(Word, Word)> {
        let found = self.0.iter().filter(|((target, kind), _)| *kind == decoration && target.1.is_none());
        let mut all = Vec::from_iter(found.map(|((target, _), &value)| (target.0, value)));
        all.sort_unstable();
        all
    }
}
