//! Scores by position, at eight bytes each: a slot holds a 56-bit key above its score.

use crate::{Position, Score};

/// An open-addressed hash table of fixed capacity. 0 is a free slot, as no key is 0.
pub struct Index(Box<[u64]>);

impl Index {
    pub fn with_capacity(positions: usize) -> Self {
        Self(vec![0; (positions + positions / 2 + 2).next_power_of_two()].into())
    }

    /// The slot that holds `key`, or else the free one where it belongs.
    fn slot(&self, key: u64) -> usize {
        let mut slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.0.len().ilog2())) as usize;
        while self.0[slot] != 0 && self.0[slot] >> 8 != key {
            slot = (slot + 1) & (self.0.len() - 1);
        }
        slot
    }

    pub fn get(&self, position: Position) -> Option<Score> {
        let entry = self.0[self.slot(position.key())];
        (entry != 0).then_some(Score(entry as i8))
    }

    /// The caller must not exceed the capacity, or the search for a free slot would never end.
    pub fn insert(&mut self, position: Position, score: Score) {
        let key = position.key();
        self.0[self.slot(key)] = key << 8 | u64::from(score.value() as u8);
    }
}
