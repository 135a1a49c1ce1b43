//! Proofs by cases: one move, after which every reply leaves a win that has a simpler proof.

use super::proof::Prover;
use crate::{Column, Position, Prospect};

/// The positions that the search for cases may visit, over all first moves.
const CASES_NODES: u64 = 1_500_000;

/// The answer to each legal reply. It is the move that [`Explanation::of_best`](crate::Explanation::of_best)
/// gives after that reply, with a tactic, a chain or a plan as its proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cases(pub(super) [Option<Column>; 7]);

impl Cases {
    /// The answer to one reply; `None` if that column is full.
    pub fn answer(self, reply: Column) -> Option<Column> {
        self.0[reply.index()]
    }

    /// Each legal reply and its answer, left to right.
    pub fn iter(self) -> impl Iterator<Item = (Column, Column)> {
        Column::ALL.into_iter().filter_map(move |reply| Some((reply, self.answer(reply)?)))
    }

    /// Finds the first move in `firsts` that has a proof by cases.
    pub(super) fn find(
        position: Position,
        mut firsts: impl Iterator<Item = Column>,
    ) -> Option<(Column, Self)> {
        let mut search = Search { nodes: 0, replies: position.centre_first() };
        firsts.find_map(|first| Some((first, search.after(position.play(first).ok()?)?)))
    }
}

struct Search {
    nodes: u64,
    /// The reply that last had no proof comes first, since it is likely to have none again.
    replies: [Column; 7],
}

impl Search {
    fn after(&mut self, position: Position) -> Option<Cases> {
        let mut cases = Cases::default();
        for (index, reply) in self.replies.into_iter().enumerate() {
            let Ok(turn) = position.play(reply) else { continue };
            if self.nodes > CASES_NODES {
                return None;
            }
            // The hint starts with a new prover too, so both find the same proof.
            let mut prover = Prover::new(Prospect::Win);
            let proof = prover.win(turn);
            self.nodes += prover.nodes();
            let Some(proof) = proof else {
                self.replies[..=index].rotate_right(1);
                return None;
            };
            cases.0[reply.index()] = proof.line.first().copied();
        }
        Some(cases)
    }
}
