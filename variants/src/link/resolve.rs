//! Settles what each symbol becomes: one definition, or a dispatcher among several.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use varispv_binary::{Word, op, storage_class};
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};

use super::input::Input;
use super::merge::{Handle, Merger};
use super::symbols::{Offer, Symbol, Symbols};
use super::{LinkOptions, incompatible};
use crate::dispatcher::Signature;
use crate::extension::is_variable;
use crate::{Formula, Logic};

/// A dispatcher that is to be written.
#[derive(Clone)]
pub(super) struct Dispatch {
    pub handle: Handle,
    pub name: String,
    pub signature: Signature,
    /// Each function with its type, and when it is chosen.
    pub arms: Vec<(Word, Signature, Formula)>,
}

#[derive(Default)]
pub(super) struct Resolution<'a> {
    /// The definition for each handle that needs no dispatcher.
    pub aliases: FxHashMap<Word, Word>,
    pub dispatches: Vec<Dispatch>,
    /// The ids that carry a symbol's linkage, with the offer to take it from, and when they are needed for that.
    pub linked: Vec<(Word, Offer<'a>, Formula)>,
    /// The entry points. Those of several inputs are one if they are equal.
    pub entry_points: Vec<Offer<'a>>,
}

pub(super) struct Resolver<'r, 'a> {
    pub inputs: &'r [Input<'a>],
    pub merger: &'r Merger,
    pub options: &'r LinkOptions,
    pub keeps_exports: bool,
    pub logic: &'r mut Logic,
}

impl<'a> Resolver<'_, 'a> {
    pub(super) fn resolve(mut self, symbols: &Symbols<'a>, report: &mut Report) -> Resolution<'a> {
        let mut resolution = Resolution::default();
        for (symbol, handles) in symbols.all.iter().zip(&self.merger.handles) {
            let result = match self.distinct(symbol) {
                arms if symbol.is_entry_point() => {
                    resolution.entry_points.extend(arms.into_values());
                    Ok(())
                }
                _ if symbol.offers.is_empty() && !self.options.allow_partial_linkage => Err(self.unresolved(symbol)),
                _ if self.is_private_table(symbol) => Ok(()),
                arms => self.check_types(symbol).and_then(|()| match self.is_function(symbol.last()) {
                    true => self.function(symbol, handles, arms, &mut resolution),
                    false => self.variable(symbol, handles, arms, &symbols.active, &mut resolution),
                }),
            };
            result.unwrap_or_else(|error| report.push(error));
        }
        resolution
    }

    fn id(&self, input: usize, id: Word) -> Word {
        self.merger.mappings[input].ids[id as usize]
    }

    fn is_function(&self, offer: &Offer<'_>) -> bool {
        self.inputs[offer.input].opcode(offer.id) == op::Function
    }

    /// Whether it is constant data that nothing imports and the output does not export, so each input can keep its own.
    /// OpenCL C exports every `constant` table that is not `static`.
    fn is_private_table(&self, symbol: &Symbol<'_>) -> bool {
        let is_constant = |offer: &Offer<'_>| {
            let definition = self.inputs[offer.input].module.definition(offer.id);
            definition.is_some_and(|each| is_variable(each.opcode) && each.operand(2) == storage_class::UniformConstant)
        };
        !self.keeps_exports
            && symbol.imports.is_empty()
            && symbol.offers.len() > 1
            && symbol.offers.iter().all(is_constant)
    }

    /// The different definitions that can count, by the output's id.
    fn distinct(&mut self, symbol: &Symbol<'a>) -> IndexMap<Word, Offer<'a>> {
        let mut arms = IndexMap::<Word, Offer<'a>>::new();
        let stays_import = symbol
            .imports
            .first()
            .filter(|_| symbol.offers.is_empty())
            .map(|&first| Offer { when: Formula::TRUE, ..first });
        for offer in symbol.offers.iter().copied().chain(stays_import).filter(|each| each.when != Formula::FALSE) {
            let id = self.id(offer.input, offer.id);
            // A definition that the base has too is tried where the base's is, as the fallback.
            let earlier = if offer.input == 0 { arms.shift_remove(&id) } else { arms.get(&id).copied() };
            arms.insert(
                id,
                Offer { when: self.logic.or(earlier.map_or(Formula::FALSE, |each| each.when), offer.when), ..offer },
            );
        }
        arms
    }

    fn unresolved(&self, symbol: &Symbol<'_>) -> Diagnostic {
        let message =
            format!("{} imports `{}`, which no input exports", self.inputs[symbol.last().input].name, symbol.name());
        Diagnostic::error(codes::variants::UNRESOLVED_IMPORT, Origin::NONE, message)
            .help("add the module that exports it, or pass --allow-partial-linkage")
    }

    /// The type of a function or a variable, as its input numbers it.
    fn type_of(&self, offer: &Offer<'_>) -> Word {
        let definition = self.inputs[offer.input].module.definition(offer.id);
        definition.map_or(0, |each| each.operand(if each.opcode == op::Function { 3 } else { 0 }))
    }

    fn check_types(&self, symbol: &Symbol<'_>) -> Result<(), Diagnostic> {
        let main = symbol.last();
        let differs =
            |each: &&Offer<'_>| self.id(each.input, self.type_of(each)) != self.id(main.input, self.type_of(main));
        for other in symbol.offers.iter().chain(&symbol.imports).filter(differs) {
            let (name, names) = (symbol.name(), [main, other].map(|each| self.inputs[each.input].name));
            let what = if self.is_function(main) && self.is_function(other) { "signatures" } else { "types" };
            let error = incompatible(names, format!("they give `{name}` different {what}"));
            match self.differs_in_pointers(main, other) {
                Some(true) if self.options.allow_pointer_mismatch => {}
                Some(true) => {
                    return Err(
                        error.help("only the types of pointer parameters differ: --allow-pointer-mismatch casts them")
                    );
                }
                _ => return Err(error),
            }
        }
        Ok(())
    }

    /// Whether two functions differ only in what their parameters point to.
    fn differs_in_pointers(&self, a: &Offer<'_>, b: &Offer<'_>) -> Option<bool> {
        let [first, second] = [a, b].map(|each| Signature::of(&self.inputs[each.input].module, each.id));
        let (first, second) = (first?, second?);
        let class = |offer: &Offer<'_>, id| {
            let pointer = self.inputs[offer.input].module.definition(id);
            pointer
                .filter(|each| matches!(each.opcode, op::TypePointer | op::TypeUntypedPointerKHR))
                .map(|each| each.operand(1))
        };
        let is_same = |x, y| self.id(a.input, x) == self.id(b.input, y);
        let mut pairs = first.parameters.iter().zip(&second.parameters);
        Some(
            is_same(first.result, second.result)
                && first.parameters.len() == second.parameters.len()
                && pairs.all(|(&x, &y)| is_same(x, y) || class(a, x).is_some() && class(a, x) == class(b, y)),
        )
    }

    fn signature(&self, (input, function): (usize, Word)) -> Result<Signature, Diagnostic> {
        let Input { name, module, .. } = &self.inputs[input];
        let own = Signature::of(module, function).ok_or_else(|| {
            Diagnostic::error(
                codes::gate::BAD_MODULE,
                Origin::NONE,
                format!("{name}: %{function} has no function type"),
            )
        })?;
        let parameters = own.parameters.iter().map(|&id| self.id(input, id)).collect();
        Ok(Signature {
            id: self.id(input, own.id),
            result: self.id(input, own.result),
            is_void: own.is_void,
            parameters,
        })
    }

    fn function(
        &mut self,
        symbol: &Symbol<'a>,
        handles: &[Handle],
        arms: IndexMap<Word, Offer<'a>>,
        resolution: &mut Resolution<'a>,
    ) -> Result<(), Diagnostic> {
        let main = symbol.offers.last().copied().unwrap_or_else(|| symbol.imports[0]);
        let of = |offer: &Offer<'_>| self.id(offer.input, self.type_of(offer));
        for handle in handles {
            // An import may be called where no offer counts, and only a dispatcher can then say so.
            let is_sure = |arm: &Offer<'_>| arm.when == Formula::TRUE || symbol.imports.is_empty();
            let id = match (arms.first(), arms.len()) {
                (Some((&only, arm)), 1) if is_sure(arm) && of(arm) == handle.of => {
                    *resolution.aliases.entry(handle.id).or_insert(only)
                }
                (None, _) if symbol.imports.is_empty() => {
                    *resolution.aliases.entry(handle.id).or_insert(self.id(main.input, main.id))
                }
                (None, _) => return Err(self.unresolved(symbol)),
                _ => {
                    let arm =
                        |(&id, arm): (&Word, &Offer<'_>)| Ok((id, self.signature((arm.input, arm.id))?, arm.when));
                    let arms = arms.iter().map(arm).collect::<Result<_, Diagnostic>>()?;
                    let name = if handle.of == of(&main) {
                        symbol.name()
                    } else {
                        format!("{}.cast{}", symbol.name(), handle.of)
                    };
                    resolution.dispatches.push(Dispatch {
                        handle: *handle,
                        name,
                        signature: self.signature(handle.example)?,
                        arms,
                    });
                    handle.id
                }
            };
            if handle.of == of(&main) {
                let is_in_base = !self.options.are_alternatives
                    && main.input == 0
                    && main.own == Formula::TRUE
                    && !symbol.offers.is_empty();
                resolution.linked.push((id, main, if is_in_base { Formula::TRUE } else { symbol.total }));
            }
        }
        Ok(())
    }

    /// Loads and stores cannot be conditional, so inputs that can meet must agree on a variable.
    fn variable(
        &mut self,
        symbol: &Symbol<'a>,
        handles: &[Handle],
        arms: IndexMap<Word, Offer<'a>>,
        active: &[Formula],
        resolution: &mut Resolution<'a>,
    ) -> Result<(), Diagnostic> {
        for (at, a) in symbol.offers.iter().enumerate() {
            for b in &symbol.offers[..at] {
                let [first, second] = [a, b].map(|each| self.logic.and(active[each.input], each.own));
                if self.id(a.input, a.id) != self.id(b.input, b.id)
                    && !(symbol.imports.is_empty() && self.logic.excludes(first, second))
                {
                    let names = [a, b].map(|each| self.inputs[each.input].name);
                    return Err(incompatible(
                        names,
                        format!("they define the variable `{}` differently", symbol.name()),
                    )
                    .help("define it in one module, and import it in the others"));
                }
            }
        }
        let main = symbol.last();
        resolution.aliases.extend(handles.iter().map(|handle| (handle.id, self.id(main.input, main.id))));
        resolution.linked.extend(
            arms.into_iter()
                .map(|(id, arm)| (id, arm, if symbol.offers.is_empty() { Formula::FALSE } else { arm.when })),
        );
        Ok(())
    }
}
