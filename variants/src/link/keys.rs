//! The keys of the definitions that have been merged, each with its id in the output.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};
use varispv_binary::Word;

use super::familiar::Familiar;

/// A key of more words is that of a large function or table.
const MOST_SHORT_WORDS: usize = 1024;

pub(super) struct Keys {
    short: Familiar<Box<[Word]>, Word>,
    /// By hash, with their places in `words`.
    long: FxHashMap<u64, Vec<(Range<usize>, Word)>>,
    /// The long keys are about as large as the output. As one block, their memory goes back to the system when it is freed.
    words: Vec<Word>,
}

impl Keys {
    pub(super) fn new() -> Keys {
        Keys { short: Familiar::new(), long: FxHashMap::default(), words: Vec::new() }
    }

    /// The id for a key. If it has none, it gets `fresh`.
    #[inline]
    pub(super) fn id(&mut self, key: &[Word], fresh: Word) -> Word {
        if key.len() <= MOST_SHORT_WORDS {
            return *self.short.entry(key, || (key.into(), fresh));
        }
        let alike = self.long.entry(FxBuildHasher.hash_one(key)).or_default();
        if let Some((_, id)) = alike.iter().find(|(place, _)| self.words[place.clone()] == *key) {
            return *id;
        }
        alike.push((self.words.len()..self.words.len() + key.len(), fresh));
        self.words.extend_from_slice(key);
        fresh
    }

    /// Frees the long keys, for a caller that will ask for short ones only.
    pub(super) fn forget_long(&mut self) {
        (self.long, self.words) = Default::default();
    }
}
