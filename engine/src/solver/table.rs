//! The transposition table: bounds on the scores of positions that have been searched.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// What is known of a score: `low <= score <= high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: i32,
    pub high: i32,
}

impl Bounds {
    pub const fn exactly(score: i32) -> Self {
        Self { low: score, high: score }
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The bound that decides whether the score reaches `target`, if either does.
    #[inline(always)]
    pub fn settle(self, target: i32) -> Option<i32> {
        if self.low >= target { Some(self.low) } else { (self.high < target).then_some(self.high) }
    }

    /// Adds the result of a search for `target`: a lower bound if it reaches it, else an upper one.
    #[inline(always)]
    pub fn with_result(self, target: i32, result: i32) -> Self {
        if result >= target { Self { low: result, ..self } } else { Self { high: result, ..self } }
    }
}

/// An entry is one word: 48 bits of hash, 4 of effort, 6 of each bound. Zero bounds mean "unknown".
/// Threads can share a table, since an entry is written atomically and holds its own position's hash.
#[derive(Default)]
#[repr(align(16))]
struct Bucket {
    costliest: AtomicU64,
    latest: AtomicU64,
}

const EFFORT_MASK: u64 = 0xf000;
const BOUND_BIAS: i32 = 32;
/// The index must hold the 8 bits of the 56-bit hash that an entry has no room for.
const MIN_INDEX_BITS: u32 = 8;

/// A clone shares the entries.
#[derive(Clone)]
pub struct Table {
    buckets: Arc<[Bucket]>,
    index_shift: u32,
}

impl Table {
    /// The largest table of at most `bytes`, but at least 4 kB.
    pub fn new(bytes: usize) -> Self {
        let index_bits = (bytes / size_of::<Bucket>()).max(1 << MIN_INDEX_BITS).ilog2();
        Self {
            buckets: (0..1usize << index_bits).map(|_| Bucket::default()).collect(),
            index_shift: 64 - index_bits,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets)
    }

    pub fn clear(&self) {
        for bucket in self.buckets.iter() {
            bucket.costliest.store(0, Relaxed);
            bucket.latest.store(0, Relaxed);
        }
    }

    /// Multiplying by an odd number permutes the 56-bit keys, and bucket and tag together hold
    /// all of the product. So two positions are never taken for each other.
    #[inline(always)]
    fn locate(&self, key: u64) -> (&Bucket, u64) {
        let hash = (key << 8).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (&self.buckets[(hash >> self.index_shift) as usize], hash << 8)
    }

    /// The look-up has no branches, so that the cache misses of several look-ups overlap.
    #[inline(always)]
    pub fn get(&self, key: u64) -> Bounds {
        let (bucket, tag) = self.locate(key);
        let if_ours =
            |entry: u64, otherwise| std::hint::select_unpredictable(has_tag(entry, tag), entry, otherwise);
        let entry = if_ours(bucket.costliest.load(Relaxed), if_ours(bucket.latest.load(Relaxed), 0));
        Bounds { low: (entry >> 6 & 63) as i32 - BOUND_BIAS, high: BOUND_BIAS - (entry & 63) as i32 }
    }

    /// Keeps bounds that took `nodes` to prove.
    #[inline(always)]
    pub fn put(&self, key: u64, bounds: Bounds, nodes: u64) {
        let (bucket, tag) = self.locate(key);
        let effort = u64::from(((nodes | 1).ilog2() * 3 / 4).min(15)) << 12;
        let entry = tag | ((bounds.low + BOUND_BIAS) as u64) << 6 | (BOUND_BIAS - bounds.high) as u64;
        let costliest = bucket.costliest.load(Relaxed);
        if has_tag(costliest, tag) {
            bucket.costliest.store(entry | effort.max(costliest & EFFORT_MASK), Relaxed);
        } else if effort >= costliest & EFFORT_MASK {
            bucket.latest.store(costliest, Relaxed);
            bucket.costliest.store(entry | effort, Relaxed);
        } else {
            bucket.latest.store(entry | effort, Relaxed);
        }
    }
}

#[inline(always)]
fn has_tag(entry: u64, tag: u64) -> bool {
    (entry ^ tag) >> 16 == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_differ_in_any_one_bit_are_told_apart() {
        let key = 0x01_02_05_0b_03_01_01;
        let table = Table::new(0);
        let unknown = table.get(key);
        table.put(key, Bounds { low: -18, high: 18 }, 1);
        assert_eq!(table.get(key), Bounds { low: -18, high: 18 });
        for bit in 0..56 {
            assert_eq!(table.get(key ^ 1 << bit), unknown, "bit {bit}");
        }
    }
}
