//! Instructions with the places that they came from.

use varispv_binary::{Word, push_instruction};
use varispv_diagnostics::Origin;

/// Where an instruction came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The source text.
    pub origin: Origin,
    /// What the author wrote there, such as `WaveActiveSum`; empty where the instruction's own name will do.
    pub construct: &'static str,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Buffer {
    pub words: Vec<Word>,
    /// The offsets at which the place changes.
    places: Vec<(usize, Place)>,
}

impl Buffer {
    #[inline]
    fn enter(&mut self, offset: usize, place: Place) {
        if self
            .places
            .last()
            .is_none_or(|(_, last)| last.origin != place.origin || !std::ptr::eq(last.construct, place.construct))
        {
            self.places.push((offset, place));
        }
    }

    #[inline]
    pub fn push(&mut self, place: Place, opcode: u16, operands: &[Word]) {
        self.enter(self.words.len(), place);
        push_instruction(&mut self.words, opcode, operands);
    }

    pub fn place(&self, offset: usize) -> Place {
        let after = self.places.partition_point(|&(start, _)| start <= offset);
        after.checked_sub(1).map_or(Place::default(), |index| self.places[index].1)
    }

    /// Appends whole instructions of another buffer.
    pub fn copy(&mut self, from: &Buffer, range: std::ops::Range<usize>) {
        if range.is_empty() {
            return;
        }
        let base = self.words.len();
        self.enter(base, from.place(range.start));
        let later = &from.places[from.places.partition_point(|&(start, _)| start <= range.start)..];
        let within = later.iter().take_while(|(start, _)| *start < range.end);
        self.places.extend(within.map(|&(start, place)| (start - range.start + base, place)));
        self.words.extend_from_slice(&from.words[range]);
    }

    pub fn append(&mut self, from: &Buffer) {
        self.copy(from, 0..from.words.len());
    }

    /// Puts other instructions before these, which stay in their memory.
    pub fn prepend(&mut self, first: Buffer) {
        self.places.iter_mut().for_each(|(offset, _)| *offset += first.words.len());
        self.places.splice(0..0, first.places);
        self.words.splice(0..0, first.words);
    }

    pub fn truncate(&mut self, length: usize) {
        self.words.truncate(length);
        self.places.truncate(self.places.partition_point(|&(start, _)| start < length));
    }
}
