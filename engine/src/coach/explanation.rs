//! Why a move wins or holds: the simplest explanation that is true.
//!
//! No limit depends on a clock or on the solver's table, so a position always gets the same explanation.

use super::chain::replay;
use super::proof::{PROOF_NODES, Proof, Prover};
use super::threats::must_block;
use crate::{
    Bitboard, Budget, Cases, Cell, Column, ColumnScores, Paused, Plan, Position, Prospect, Reason, Score,
    Solver, Verdict,
};

/// The positions that the search for a plan may visit at each later turn of a line.
const LINE_STEP_NODES: u64 = 40_000;
/// The search for a line gives up after so many moves of each side.
const LINE_TURNS: usize = 6;
/// No line is tried with fewer discs than this, unless the win is near, because best play is slow to find.
const LINE_FROM_DISCS: usize = 10;
const NEAR_WIN_MOVES: u8 = 9;

/// The kind of an [`Explanation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExplanationKind {
    /// A fact on the board, which [`Reason::on_the_board`] names.
    Tactic,
    /// Every move threatens four, every reply is forced, and it ends in four.
    Chain,
    /// After any forcing moves, a [`Plan`] wins or draws against every defence.
    Plan,
    /// Best play up to where a chain or plan wins. An example, and a proof only with [`Cases`].
    Line,
    /// No short explanation was found.
    None,
}

/// A move and why it works. It prints as one line of text and parses from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The move.
    pub column: Column,
    /// The exact score of playing it.
    pub score: Score,
    /// The kind of explanation.
    pub kind: ExplanationKind,
    /// Both sides' moves, from `column` on: a chain up to the winning disc, a plan up to where the
    /// waiting begins, a line up to the move that has a proof.
    pub line: Vec<Column>,
    /// A tactic's marked squares; the four that ends a chain or a plan's playout; for a line, the
    /// square on which the proof at its end completes four.
    pub squares: Bitboard,
    /// For a plan, the rest of the game after `line`, against the defence that lasts longest.
    pub playout: Vec<Column>,
    /// For a plan, its rule.
    pub plan: Option<Plan>,
    /// For a proof by cases, the answer to each reply.
    pub cases: Option<Cases>,
    pub(super) proved: bool,
}

impl Explanation {
    /// The move to hint at; `None` once the game is over.
    ///
    /// It takes any win in one or two. Otherwise, of the moves with the best result, it prefers one
    /// with a proof to a faster one. In a lost position it is the longest defence.
    pub fn of_best(
        position: Position,
        scores: &ColumnScores,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Paused> {
        let Some(best) = scored(position, scores).map(|(_, score)| score).max() else { return Ok(None) };
        let mut moves: Vec<_> = scored(position, scores).filter(|&(_, score)| score == best).collect();
        // Where every move loses at once, a block is still the right try.
        let blocks = must_block(position);
        if let Some(block) = moves.iter().position(|&(column, _)| (blocks & Bitboard::column(column)).any()) {
            moves.swap(0, block);
        }
        let firsts: Vec<Column> = moves.iter().map(|&(column, _)| column).collect();
        let prove = |prover: &mut Prover| match best.prospect() {
            Prospect::Win => prover.win(position),
            _ => prover.prove(position, &firsts, PROOF_NODES),
        };
        Self::simplest(position, moves[0], scores, prove, solver, budget).map(Some)
    }

    /// Explains playing `column`; `None` if that is not a legal move. A losing move is a tactic or
    /// of no kind: the opponent's best move after it says why it loses.
    pub fn of_move(
        position: Position,
        column: Column,
        scores: &ColumnScores,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Paused> {
        let (Ok(_), Some(score)) = (position.play(column), scores[column.index()]) else { return Ok(None) };
        let prove = |prover: &mut Prover| prover.prove(position, &[column], PROOF_NODES);
        Self::simplest(position, (column, score), scores, prove, solver, budget).map(Some)
    }

    /// Replaces an unproved win with a proof by cases, if one is found. The proof starts with the fastest
    /// winning move in `scores` that has one. To keep this explanation's move, pass only that move's score.
    pub fn or_by_cases(self, position: Position, scores: &ColumnScores) -> Self {
        if self.proved { self } else { Self::by_cases(position, scores).unwrap_or(self) }
    }

    /// Whether it accounts for the result against every reply. A bare block, a far-off stack and a
    /// line without cases do not.
    pub fn is_proof(&self) -> bool {
        self.proved
    }

    /// Where the winning disc of a chain, or of a plan's playout, lands. `position` is the one that
    /// was explained.
    pub fn winning_square(&self, position: Position) -> Option<Cell> {
        let (end, last) = replay(position, &[self.line.as_slice(), &self.playout].concat());
        last.cells().next().filter(|_| end.opponent.has_four())
    }

    /// Explains the move for which `prove` finds a proof, or else `fallback`.
    fn simplest(
        position: Position,
        fallback: (Column, Score),
        scores: &ColumnScores,
        prove: impl FnOnce(&mut Prover) -> Option<Proof>,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Self, Paused> {
        let (column, score) = fallback;
        let goal = score.prospect();
        let mut found = None;
        if goal != Prospect::Loss {
            let mut prover = Prover::new(goal);
            found = prove(&mut prover).and_then(|proof| Self::proved(position, proof, scores));
            if found.is_none() && goal == Prospect::Win {
                found = Self::line(position, column, score, &mut prover, solver, budget)?;
            }
            // The prover starts afresh after a pause, so it is charged last. Otherwise it could use up every
            // budget before the solver had made progress.
            budget.spend(prover.nodes());
        }
        Ok(found
            .or_else(|| Self::tactic(position, column, score))
            .unwrap_or_else(|| Self::bare(column, score)))
    }

    fn bare(column: Column, score: Score) -> Self {
        Self {
            column,
            score,
            kind: ExplanationKind::None,
            line: vec![column],
            squares: Bitboard::EMPTY,
            playout: Vec::new(),
            plan: None,
            cases: None,
            proved: false,
        }
    }

    fn tactic(position: Position, column: Column, score: Score) -> Option<Self> {
        let reason = Reason::on_the_board(position, column, score.prospect())?;
        let proved = match reason {
            Reason::Blocks { .. } => false,
            Reason::StackedThreats { threats } => (threats & position.play(column).ok()?.playable()).any(),
            _ => true,
        };
        Some(Self {
            kind: ExplanationKind::Tactic,
            squares: reason.cells(),
            proved,
            ..Self::bare(column, score)
        })
    }

    fn by_cases(position: Position, scores: &ColumnScores) -> Option<Self> {
        let scoring = |value| scored(position, scores).filter(move |(_, score)| score.value() == value);
        let fastest_first = (1..=scores.iter().flatten().max()?.value()).rev().flat_map(scoring);
        let (column, cases) = Cases::find(position, fastest_first.map(|(column, _)| column))?;
        let bare = Self::bare(column, scores[column.index()]?);
        Some(Self { kind: ExplanationKind::Line, cases: Some(cases), proved: true, ..bare })
    }

    fn proved(position: Position, proof: Proof, scores: &ColumnScores) -> Option<Self> {
        let column = *proof.line.first()?;
        let score = scores[column.index()]?;
        Self::tactic(position, column, score).filter(Self::is_proof).or(Some(Self {
            kind: proof.kind(),
            squares: proof.four(position),
            line: proof.line,
            playout: proof.playout,
            plan: proof.plan,
            proved: true,
            ..Self::bare(column, score)
        }))
    }

    /// Follows best play to a position with a proof. The limits count moves and the prover's positions, never
    /// the solver's, so the answer does not depend on what the solver's table holds.
    fn line(
        position: Position,
        column: Column,
        score: Score,
        prover: &mut Prover,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Paused> {
        let win_is_near = matches!(score.verdict(position), Verdict::WinsIn(..=NEAR_WIN_MOVES));
        if position.disc_count() < LINE_FROM_DISCS && !win_is_near {
            return Ok(None);
        }
        let mut line = vec![column];
        for _ in 0..LINE_TURNS {
            let Some(defence) = best_move(replay(position, &line).0, solver, budget)? else { break };
            line.push(defence);
            let turn = replay(position, &line).0;
            if let Some(proof) = prover.prove(turn, &Column::CENTRE_FIRST, LINE_STEP_NODES) {
                let squares = replay(turn, &proof.moves()).1;
                line.extend(proof.line.first());
                return Ok(Some(Self {
                    kind: ExplanationKind::Line,
                    line,
                    squares,
                    ..Self::bare(column, score)
                }));
            }
            let Some(attack) = best_move(turn, solver, budget)? else { break };
            line.push(attack);
        }
        Ok(None)
    }
}

/// The legal moves that have a score, from the centre outwards.
fn scored(position: Position, scores: &ColumnScores) -> impl Iterator<Item = (Column, Score)> {
    let legal = position.centre_first().into_iter().filter(move |&column| position.play(column).is_ok());
    legal.filter_map(|column| Some((column, scores[column.index()]?)))
}

/// Finds a best move. It also tells the solver the next position's score, which halves the next search.
fn best_move(position: Position, solver: &mut Solver, budget: &mut Budget) -> Result<Option<Column>, Paused> {
    let score = solver.score(position, budget)?;
    let column = solver.best_move(position, budget)?;
    if let Some(Ok(next)) = column.map(|column| position.play(column)) {
        solver.learn_score(next, -score);
    }
    Ok(column)
}
