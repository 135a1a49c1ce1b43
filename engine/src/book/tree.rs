//! The book's body: a breadth-first walk from the empty board, so that it needs no keys.
//! A position's children are coded centre first, and one that is won on the move needs no score.

use super::coder::{Coder, Probability};
use super::index::Index;
use crate::score::win_with_disc;
use crate::{Position, Score};

const DEPTHS: usize = 16;
const SCORES: usize = 37;

/// The learned probability of each kind of bit. Each list is indexed by the facts that predict that bit.
struct Model {
    /// Whether a position has new children, indexed by its disc count and score.
    has_children: Vec<Probability>,
    /// Whether a child is in the book, indexed by the parent's disc count, the column's distance from the
    /// centre, and whether the child is won at once or else whether its last sibling was in the book.
    present: Vec<Probability>,
    /// Whether a child's score is higher still, indexed by the parent's side and score, whether a best move
    /// has been met, and the score reached so far.
    higher: Vec<Probability>,
}

pub struct Walk<C> {
    pub coder: C,
    model: Model,
    pub index: Index,
    /// Every position so far, in order of depth.
    pub entries: Vec<(Position, Score)>,
    capacity: usize,
}

impl<C: Coder> Walk<C> {
    pub fn new(coder: C, capacity: usize) -> Self {
        let probability = |kinds| vec![Probability::default(); kinds];
        let model = Model {
            has_children: probability(DEPTHS * SCORES),
            present: probability(DEPTHS * 4 * 3),
            higher: probability(2 * SCORES * 2 * SCORES),
        };
        Self { coder, model, index: Index::with_capacity(capacity), entries: Vec::new(), capacity }
    }

    /// Codes the positions that `source` scores; a decoder's source scores none.
    /// Returns `None` if there are more than the capacity.
    pub fn run(&mut self, root: Score, source: impl Fn(Position) -> Option<Score>) -> Option<()> {
        self.add(Position::new(), root)?;
        let mut next = 0;
        while let Some(&(parent, score)) = self.entries.get(next) {
            next += 1;
            let depth = parent.disc_count().min(DEPTHS - 1);
            let has_children =
                parent.children().any(|(_, child)| source(child).is_some() && self.is_new(child));
            if self.coder.code(&mut self.model.has_children[depth * SCORES + rank(score)], has_children) {
                self.code_children(parent, score, depth, &source)?;
            }
        }
        Some(())
    }

    fn code_children(
        &mut self,
        parent: Position,
        score: Score,
        depth: usize,
        source: impl Fn(Position) -> Option<Score>,
    ) -> Option<()> {
        let mut met_best = parent.children().any(|(_, child)| self.index.get(child) == Some(-score));
        let mut last_present = true;
        for (column, child) in parent.children() {
            if !self.is_new(child) {
                continue;
            }
            let known = source(child);
            let trivial = child.can_win_now();
            let kind = (depth * 4 + column.index().abs_diff(3)) * 3
                + if trivial { 2 } else { usize::from(last_present) };
            last_present = self.coder.code(&mut self.model.present[kind], known.is_some());
            if last_present {
                let child_score = if trivial {
                    Score(win_with_disc(child.disc_count() as i32 + 1) as i8)
                } else {
                    self.code_score(parent, score, met_best, known)
                };
                met_best |= child_score == -score;
                self.add(child, child_score)?;
            }
        }
        Some(())
    }

    /// No move beats the parent's score, so the child's is counted up from the negative of that.
    fn code_score(&mut self, parent: Position, score: Score, met_best: bool, known: Option<Score>) -> Score {
        let highest = win_with_disc(parent.disc_count() as i32 + 4).min(18) as i8;
        let kind = (parent.side_to_move() as usize * SCORES + rank(score)) * 2 + usize::from(met_best);
        let mut child = -score;
        while child.0 < highest
            && self.coder.code(&mut self.model.higher[kind * SCORES + rank(child)], known > Some(child))
        {
            child.0 += 1;
        }
        child
    }

    fn is_new(&self, position: Position) -> bool {
        !position.is_over() && self.index.get(position).is_none()
    }

    fn add(&mut self, position: Position, score: Score) -> Option<()> {
        (self.entries.len() < self.capacity).then(|| {
            self.index.insert(position, score);
            self.entries.push((position, score));
        })
    }
}

fn rank(score: Score) -> usize {
    (score.value() + 18) as usize
}
