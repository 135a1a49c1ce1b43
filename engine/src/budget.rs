//! Limits on a search, counted in positions so that the engine needs no clock.

/// How many more positions a search may visit. A search can overrun it by a few dozen.
///
/// ```
/// use four_engine::{Budget, Game, Solver};
///
/// let (position, mut solver) = ("44455554221".parse::<Game>()?.position(), Solver::new());
/// let score = loop {
///     match solver.score(position, &mut Budget::nodes(10_000)) {
///         Ok(score) => break score,
///         Err(_paused) => { /* draw a frame, read a message, or give up */ }
///     }
/// };
/// assert_eq!(score, Budget::unlimited(|budget| Solver::new().score(position, budget)));
/// # Ok::<(), four_engine::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(u64);

/// The budget ran out. Ask the same question of the same solver to carry on from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search used up its budget")]
pub struct Paused;

impl Budget {
    /// A budget of so many positions.
    pub const fn nodes(nodes: u64) -> Self {
        Self(nodes)
    }

    /// Runs a search to its end, however long that takes.
    pub fn unlimited<T>(mut search: impl FnMut(&mut Self) -> Result<T, Paused>) -> T {
        loop {
            if let Ok(answer) = search(&mut Self(u64::MAX)) {
                return answer;
            }
        }
    }

    /// How many positions are left.
    pub const fn remaining(self) -> u64 {
        self.0
    }

    pub(crate) fn spend(&mut self, nodes: u64) {
        self.0 = self.0.saturating_sub(nodes);
    }
}
