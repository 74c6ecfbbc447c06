//! Spares a compilation most of its page faults, which otherwise take a third of its time.

use std::hint::black_box;

const HUGE_PAGE: usize = 2 << 20;
/// How much of the heap gets huge pages. glibc takes no block of 32 MiB or more from there.
const ROOM: usize = 30 << 20;

/// Asks Linux for transparent huge pages for the main thread's next allocations. Memory that is not touched costs nothing.
pub fn use_huge_pages() {
    if !cfg!(all(target_os = "linux", target_env = "gnu")) {
        return;
    }
    let block = |bytes: usize| black_box(Vec::<u8>::with_capacity(bytes));
    // Once a mapped block is freed, smaller ones come from the heap, and their room stays there: see mallopt(3).
    drop(block(ROOM + (1 << 20)));
    let mut room = block(ROOM);
    kevy_madvise::advise_hugepage(room.as_ptr(), ROOM);
    // What lies before the first whole huge page stays taken, and the rest is free again.
    room.shrink_to(room.as_ptr().addr().wrapping_neg() % HUGE_PAGE);
    room.leak();
}
