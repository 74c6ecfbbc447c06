//! Closes the gaps between ids in a small part of a large module. Drivers take memory for every id below the bound.

use rustc_hash::FxHashMap;
use varispv_binary::{Fit, HEADER_WORDS, Instruction, Instructions, MAX_BOUND, Word};
use varispv_diagnostics::{Diagnostic, Origin, codes};

use crate::multi_target::MultiTarget;

/// Up to this bound ids keep their numbers, so that a result can be read beside its input.
const SMALL_BOUND: usize = 1 << 16;

/// Where the header has the bound.
const BOUND: usize = 3;

/// A result of `input`, with a bound that suits its size.
pub(super) fn fit_bound(input: &MultiTarget<'_>, words: Vec<Word>) -> Result<Vec<Word>, Diagnostic> {
    let is_sparse = words[BOUND] as usize > words.len().clamp(SMALL_BOUND, MAX_BOUND as usize);
    let words = is_sparse.then(|| renumbered(input, &words)).flatten().unwrap_or(words);
    if words[BOUND] > MAX_BOUND {
        let (file, bound) = (input.file, words[BOUND]);
        let message = format!("{file}: the result's id bound would be {bound}, past SPIR-V's limit of {MAX_BOUND}");
        return Err(Diagnostic::error(codes::tool::LIMIT, Origin::NONE, message));
    }
    Ok(words)
}

/// With the ids counted in the order of their definitions. `None` if the tables cannot tell which words are ids.
fn renumbered(input: &MultiTarget<'_>, old: &[Word]) -> Option<Vec<Word>> {
    let instructions = Instructions::new(old, HEADER_WORDS);
    let numbers = FxHashMap::<Word, Word>::from_iter(instructions.clone().filter_map(Instruction::result).zip(1..));
    let (mut words, mut are_defined) = (old.to_vec(), true);
    for each in instructions {
        let mut replace = |at: usize, id: Word| match numbers.get(&id) {
            Some(&number) => words[each.offset + 1 + at] = number,
            None => are_defined = false,
        };
        each.result_index().zip(each.result()).into_iter().for_each(|(at, id)| replace(at, id));
        (each.for_each_id(&input.module, replace) == Fit::Exact).then_some(())?;
    }
    words[BOUND] = numbers.len() as Word + 1;
    are_defined.then_some(words)
}
