//! Spares a compilation most of its page faults, which otherwise take a third of its time. This is for Linux with glibc.

use std::hint::black_box;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering};

use varispv::Includer;
use varispv_project::Disk;

const APPLIES: bool = cfg!(all(target_os = "linux", target_env = "gnu"));
const HUGE_PAGE: usize = 2 << 20;
/// How much of the heap gets huge pages. glibc takes no block of 32 MiB or more from there.
const ROOM: usize = 30 << 20;
/// A source of fewer bytes needs less memory than clearing one huge page is worth.
const LARGE_SOURCE: usize = 96 << 10;

fn block(bytes: usize) -> Vec<u8> {
    black_box(Vec::with_capacity(bytes))
}

/// Once a mapped block is freed, smaller ones come from the heap, and what they free stays there: see mallopt(3).
pub fn reuse_freed_memory() {
    static DONE: Once = Once::new();
    if APPLIES {
        DONE.call_once(|| drop(block(ROOM + (1 << 20))));
    }
}

/// Asks for transparent huge pages for the main thread's next allocations. Memory that is not touched costs nothing.
pub fn use_huge_pages() {
    if !APPLIES {
        return;
    }
    reuse_freed_memory();
    let mut room = block(ROOM);
    kevy_madvise::advise_hugepage(room.as_ptr(), ROOM);
    // What lies before the first whole huge page stays taken, and the rest is free again.
    room.shrink_to(room.as_ptr().addr().wrapping_neg() % HUGE_PAGE);
    room.leak();
}

/// The disk, which turns to huge pages once the source has proved to be large.
#[derive(Default)]
pub struct CountingDisk {
    bytes: AtomicUsize,
}

impl CountingDisk {
    /// Notes that so many more bytes of source have been read.
    pub fn count(&self, bytes: usize) {
        let before = self.bytes.fetch_add(bytes, Ordering::Relaxed);
        if before < LARGE_SOURCE && before + bytes >= LARGE_SOURCE {
            use_huge_pages();
        }
    }
}

impl Includer for CountingDisk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let text = Disk.read(path)?;
        self.count(text.len());
        Ok(text)
    }

    fn near_miss(&self, path: &Path) -> Option<PathBuf> {
        Disk.near_miss(path)
    }
}
