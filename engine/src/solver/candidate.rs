//! The moves of a position under search, and how far the search has got with them.

use crate::{Bitboard, Position};

/// The priority of the move that a paused search was in, which puts it first.
pub const RESUMED: i32 = i16::MAX as i32;

/// A safe move, with what has been worked out about it.
#[derive(Clone, Copy, Default)]
pub struct Candidate {
    pub cell: Bitboard,
    pub threats: Bitboard,
    pub key: u64,
    pub priority: i32,
}

/// Where a paused search stood in one position of its path.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    pub position: Position,
    pub target: i32,
    /// The moves that have fallen short, and the most that any of them can score.
    pub refuted: Bitboard,
    pub ceiling: i32,
    pub current: Bitboard,
}

/// Most nodes need only their first move, so picking one at a time beats sorting.
#[inline(always)]
pub fn most_promising(candidates: &[Candidate], refuted: Bitboard) -> Option<&Candidate> {
    let best = candidates.iter().zip(0..).fold(i32::MIN, |best, (candidate, index)| {
        let open = (candidate.cell & refuted).is_empty();
        best.max(std::hint::select_unpredictable(open, candidate.priority << 3 | index, i32::MIN))
    });
    (best != i32::MIN).then(|| &candidates[(best & 7) as usize])
}
