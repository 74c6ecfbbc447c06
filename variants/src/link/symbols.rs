//! Matches the inputs' entry points and exports, and says when each wins.

use varispv_binary::{Instruction, Word, decoration, linkage_type, op};
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};

use super::LinkOptions;
use super::familiar::Familiar;
use super::input::Input;
use crate::{Formula, Logic};

/// One input's definition of a symbol.
#[derive(Clone, Copy)]
pub(super) struct Offer<'a> {
    pub input: usize,
    pub id: Word,
    /// When the input has it, by its own conditions.
    pub own: Formula,
    /// When it is the one that counts.
    pub when: Formula,
    /// Its plain `OpEntryPoint`, or its linkage decoration.
    pub declaration: Instruction<'a>,
}

#[derive(Default)]
pub(super) struct Symbol<'a> {
    /// In the order in which they are tried: the base's come last.
    pub offers: Vec<Offer<'a>>,
    /// The declarations that import it.
    pub imports: Vec<Offer<'a>>,
    /// When any offer counts.
    pub total: Formula,
}

impl Symbol<'_> {
    /// The base's offer, or else the last variant's, or else an import.
    pub(super) fn last(&self) -> &Offer<'_> {
        self.offers.last().unwrap_or_else(|| &self.imports[0])
    }

    pub(super) fn name(&self) -> String {
        self.last().declaration.string(2)
    }

    pub(super) fn is_entry_point(&self) -> bool {
        self.last().declaration.opcode == op::EntryPoint
    }
}

pub(super) struct Symbols<'a> {
    pub all: Vec<Symbol<'a>>,
    /// For each input, when any of it counts.
    pub active: Vec<Formula>,
}

impl<'a> Symbols<'a> {
    /// `conditions` are those of the inputs.
    pub(super) fn new(
        inputs: &'a [Input<'a>],
        conditions: &[Formula],
        options: &LinkOptions,
        logic: &mut Logic,
        report: &mut Report,
    ) -> Self {
        // An entry point's key has its execution model.
        let mut all = Familiar::<(Option<Word>, &[Word]), Symbol<'a>>::new();
        let name = |each: Instruction<'a>| &each.operands[2..each.string_end(2)];
        for (index, input) in inputs.iter().enumerate() {
            let offer = |id, own, declaration| Offer { input: index, id, own, when: own, declaration };
            let mut is_entry_point = vec![false; input.module.bound() as usize];
            for (condition, each) in input.entry_points() {
                is_entry_point[each.operand(1) as usize] = true;
                let key = (Some(each.operand(0)), name(each));
                let symbol = all.entry(&key, || (key, Symbol::default()));
                symbol.offers.push(offer(each.operand(1), input.guards.when(condition), each));
            }
            // Nothing may call an entry point, and the driver supplies built-ins.
            for id in input.ids().filter(|&id| !is_entry_point[id as usize]) {
                let Some(each) = input.notes.decoration(id, decoration::LinkageAttributes) else { continue };
                if input.notes.decoration(id, decoration::BuiltIn).is_none() {
                    let key = (None, name(each));
                    let symbol = all.entry(&key, || (key, Symbol::default()));
                    let is_import = each.operands.last() == Some(&linkage_type::Import);
                    if is_import { &mut symbol.imports } else { &mut symbol.offers }.push(offer(
                        id,
                        input.guards.own(id),
                        each,
                    ));
                }
            }
        }
        let mut all = all.into_values();
        let mut active = vec![None; inputs.len()];
        for symbol in &mut all {
            let is_twice = |pair: &&[Offer<'_>]| {
                pair[0].input == pair[1].input && pair.iter().all(|each| each.own == Formula::TRUE)
            };
            if let Some(pair) = symbol.offers.windows(2).find(is_twice) {
                let message = format!("{} defines `{}` twice", inputs[pair[0].input].name, symbol.name());
                report.push(Diagnostic::error(codes::variants::DUPLICATE_SYMBOL, Origin::NONE, message));
            }
            let of_base = symbol.offers.iter().take_while(|each| each.input == 0).count();
            // The base's condition chooses between it and variants; what only the base has is always there.
            let is_contested = options.are_alternatives || of_base < symbol.offers.len();
            symbol.offers.rotate_left(of_base);
            for offer in &mut symbol.offers {
                let own = if is_contested { logic.and(conditions[offer.input], offer.own) } else { offer.own };
                offer.when = logic.unless(own, symbol.total);
                symbol.total = logic.or(symbol.total, own);
                let active = active[offer.input].get_or_insert(Formula::FALSE);
                *active = logic.or(*active, offer.when);
            }
        }
        let active = active.iter().zip(conditions).map(|(active, &own)| active.unwrap_or(own)).collect();
        Symbols { all, active }
    }
}
