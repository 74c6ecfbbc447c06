//! How a module holds a question for which the extension has no instruction.
//!
//! It is an `OpSpecConstantFalse` without a SpecId. An `OpConditionalExtensionINTEL` under that constant has the question
//! in its name. Stripping debug information leaves both, and a specializer that knows nothing of this finds the constant
//! false, and so drops the extension with the code that depends on it.

use rustc_hash::FxHashMap;
use varispv_binary::{Module, Word, op};
use varispv_diagnostics::Origin;
use varispv_features::{RECORD_PREFIX, is_record};

use super::{Atom, ConstantKind, SpecConstant, Term, parse};
use crate::Device;

/// Parts an option's question from what is known of its constant.
const OF_CONSTANT: &str = "; SpecId ";

/// What a false constant stands for.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub atom: Atom,
    /// An option that holds by default is recorded as its opposite, so that the constant's default is right.
    pub is_negated: bool,
}

impl Record {
    /// That of an atom, if it needs one.
    pub(crate) fn of(atom: &Atom) -> Option<Record> {
        let is_negated = match atom {
            Atom::Named(option) => option.holds(&Device::new()),
            Atom::Question(_) | Atom::Extension(_) => false,
            _ => return None,
        };
        Some(Record { atom: atom.clone(), is_negated })
    }

    /// The value of its constant on a device.
    pub(crate) fn holds(&self, device: &Device) -> bool {
        device.satisfies(&self.atom) != self.is_negated
    }

    /// The name of its extension.
    pub(crate) fn name(&self) -> String {
        let question = format!("{RECORD_PREFIX}{}{}", if self.is_negated { "!" } else { "" }, self.atom);
        match &self.atom {
            Atom::Named(option) if let Some(SpecConstant { id, default, kind, .. }) = option.constant => {
                let ty = kind.name().map_or(String::new(), |name| format!(" {name}"));
                format!("{question}{OF_CONSTANT}{id} default {default}{ty}")
            }
            _ => question,
        }
    }

    fn parse(name: &str) -> Option<Record> {
        let text = name.strip_prefix(RECORD_PREFIX)?;
        let (question, constant) = text.split_once(OF_CONSTANT).unwrap_or((text, ""));
        let (mut atom, is_negated) = match &parse::parse(question, Origin::NONE).ok()?[..] {
            [Term::Atom(atom)] => (atom.clone(), false),
            [Term::Atom(atom), Term::Not] => (atom.clone(), true),
            _ => return None,
        };
        if let (Atom::Named(option), [id, "default", default, rest @ ..]) =
            (&mut atom, &Vec::from_iter(constant.split(' '))[..])
        {
            let (name, default) = (option.name.clone(), default.parse::<f64>().ok()?.into());
            option.constant =
                Some(SpecConstant { name, id: id.parse().ok()?, default, kind: ConstantKind::named(&rest.concat()) });
        }
        Some(Record { atom, is_negated })
    }
}

/// A module's records, by the id of their constant. One that this release cannot read leaves its constant false.
pub(crate) fn read(module: &Module<'_>) -> FxHashMap<Word, Record> {
    let declarations = module.instructions().take_while(|each| each.opcode != op::MemoryModel);
    let records = declarations.filter(|each| is_record(*each));
    records.filter_map(|each| Some((each.operand(0), Record::parse(&each.string(1))?))).collect()
}
