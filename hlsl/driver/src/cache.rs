//! What compilations share of the work on their headers.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bumpalo::Bump;
use varispv_hlsl_syntax::{Memo, Strings};

use crate::prefix::Prefixes;

/// A store that has grown past this starts afresh, which is how what edits have outdated is freed.
const MOST_BYTES: usize = 96 << 20;

/// Lets compilations share the preprocessing, parsing and checking of the headers that they have in common.
///
/// It never changes a result: each compilation still asks for its includes, and what has changed is done anew. Give one to
/// any number of [compilers](crate::Compiler::set_cache), on any threads; its clones are the same cache. It holds up to
/// about 200 MB for each compilation that runs at once, which dropping the last clone frees.
#[derive(Clone, Default)]
pub struct Cache {
    /// A compilation has one of these to itself, so that none waits for another.
    idle: Arc<Mutex<Vec<Store>>>,
}

/// The names, segments and prefixes of some compilations.
#[derive(Default)]
pub(crate) struct Shared<'a> {
    pub strings: Strings<'a>,
    pub memo: Memo,
    pub prefixes: Prefixes<'a>,
}

self_cell::self_cell! {
    struct Store {
        owner: Bump,
        #[not_covariant]
        dependent: Shared,
    }
}

impl Cache {
    /// An empty cache.
    pub fn new() -> Cache {
        Cache::default()
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Store>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lends `work` what is shared, and the arena that holds it. After a panic that store is not used again.
    pub(crate) fn lend<T>(&self, work: impl for<'a> FnOnce(&'a Bump, &mut Shared<'a>) -> T) -> T {
        let store = self.idle().pop();
        let mut store = store.unwrap_or_else(|| Store::new(Bump::new(), |_| Shared::default()));
        let (result, bytes) = store
            .with_dependent_mut(|arena, shared| (work(arena, shared), arena.allocated_bytes() + shared.memo.bytes()));
        if bytes <= MOST_BYTES {
            self.idle().push(store);
        }
        result
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Cache").finish_non_exhaustive()
    }
}
