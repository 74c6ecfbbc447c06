//! A map for the keys of inputs that are much alike.

use std::hash::Hash;

use indexmap::{Equivalent, IndexMap};
use rustc_hash::FxBuildHasher;

/// It tries the entry after the last one found before it hashes. A variant mostly asks for its base's keys in the
/// base's order, so it reads memory in sequence where a large hash table would miss the cache.
pub(super) struct Familiar<K, V> {
    entries: IndexMap<K, V, FxBuildHasher>,
    next: usize,
}

impl<K: Hash + Eq, V> Familiar<K, V> {
    pub(super) fn new() -> Self {
        Familiar { entries: IndexMap::default(), next: 0 }
    }

    /// The value for a key. If it has none, `make` gives the key and the value.
    pub(super) fn entry<Q>(&mut self, key: &Q, make: impl FnOnce() -> (K, V)) -> &mut V
    where
        Q: Hash + Equivalent<K> + ?Sized,
    {
        let expected = self.entries.get_index(self.next).filter(|(known, _)| key.equivalent(known)).map(|_| self.next);
        let index = expected.or_else(|| self.entries.get_index_of(key)).unwrap_or_else(|| {
            let (key, value) = make();
            self.entries.insert_full(key, value).0
        });
        self.next = index + 1;
        &mut self.entries[index]
    }

    /// The values, oldest first.
    pub(super) fn into_values(self) -> Vec<V> {
        self.entries.into_values().collect()
    }
}
