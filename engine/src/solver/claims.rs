//! Which positions the threads are searching now, so that each can pick a different move.
//!
//! This is the idea of the ABDADA algorithm. A claim is only advice: losing one to a race or a
//! collision repeats some work and never changes a score.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const INDEX_BITS: u32 = 10;
/// No position has this key.
const FREE: u64 = 0;

/// The keys of the positions under search. A clone shares them.
#[derive(Clone)]
pub struct Claims(Arc<[AtomicU64; 1 << INDEX_BITS]>);

impl Claims {
    pub fn new() -> Self {
        Self(Arc::new([const { AtomicU64::new(FREE) }; 1 << INDEX_BITS]))
    }

    /// Whether another solver shares them.
    #[inline(always)]
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS)) as usize]
    }

    pub fn is_claimed(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    /// Whether the claim was granted, and so must be released.
    pub fn claim(&self, key: u64) -> bool {
        self.slot(key).compare_exchange(FREE, key, Relaxed, Relaxed).is_ok()
    }

    pub fn release(&self, key: u64) {
        self.slot(key).store(FREE, Relaxed);
    }
}
