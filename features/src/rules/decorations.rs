//! What decorations tell the other rules, and the built-ins whose needs depend on their use.

use varispv_binary::{Capability as C, Version, Word, built_in, decoration, op, storage_class};

use super::stages::ByStage;
use super::{Scan, mark};

impl Scan<'_, '_> {
    pub(super) fn decoration(&mut self) {
        let at = self.at;
        let target = at.operand(0);
        match at.opcode {
            op::Decorate => self.decorate(target, None, at.operand(1), at.operand(2)),
            op::MemberDecorate => self.decorate(target, Some(at.operand(1)), at.operand(2), at.operand(3)),
            op::GroupDecorate => {
                for &each in at.operands_from(1) {
                    self.mark(each, self.marks(target) & !mark::TRACKED);
                    if let Some(&condition) = self.needs.conditions.get(&target) {
                        self.needs.conditions.insert(each, condition);
                    }
                }
            }
            _ => {}
        }
    }

    fn decorate(&mut self, target: Word, member: Option<Word>, decoration: Word, value: Word) {
        match (decoration, value) {
            (decoration::Block, _) => self.mark(target, mark::BLOCK),
            (decoration::BufferBlock, _) => self.mark(target, mark::BUFFER_BLOCK),
            (decoration::NonUniform, _) => self.mark(target, mark::NON_UNIFORM),
            (decoration::ConditionalINTEL, _) => _ = self.needs.conditions.insert(target, value),
            (decoration::BuiltIn, built_in::ClipDistance | built_in::CullDistance | built_in::PointSize) => {
                const MOST: usize = 8;
                self.mark(target, mark::TRACKED);
                let members = self.tracked_members.entry(target).or_default();
                if members.len() < MOST {
                    members.push((member, value));
                }
            }
            (decoration::BuiltIn, built_in::Layer) => self.depends_on_listing(target, ByStage::Layer),
            (decoration::BuiltIn, built_in::ViewportIndex) => self.depends_on_listing(target, ByStage::Viewport),
            (decoration::NonWritable, _) if member.is_none() => {
                let variable = self.definition(target);
                if variable.opcode == op::Variable
                    && matches!(variable.operand(2), storage_class::Function | storage_class::Private)
                {
                    self.require_version(Version::V1_4, "NonWritable on a function or private variable");
                }
            }
            _ => {}
        }
    }

    /// Notes a use of the tracked built-ins of a variable (`member` is `None`), or of a structure's member.
    pub(super) fn use_built_ins(&mut self, of: Word, member: Option<Word>) {
        for (each, built_in) in self.tracked_members.get(&of).cloned().unwrap_or_default() {
            match built_in {
                _ if member.is_some() && each != member => {}
                built_in::ClipDistance => self.require(&[C::ClipDistance], "a use of ClipDistance"),
                built_in::CullDistance => self.require(&[C::CullDistance], "a use of CullDistance"),
                _ => self.depends_on_stage(ByStage::PointSize),
            }
        }
    }
}
