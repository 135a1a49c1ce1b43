//! The positions that a winning first player can meet against Perfect, worked out as they are asked for.

use std::collections::HashMap;
use std::rc::Rc;

use four_engine::{Budget, Column, ColumnScores, Explanation, Position, Prospect, Solver, Verdict};

/// What the learner needs in order to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// A move by heart.
    Memory,
    /// Nothing: the block is forced.
    Block,
    /// The first move of a proof by cases.
    Cases,
    /// The first move of a plan, chain or tactic, after which there is nothing to learn.
    Proof,
}

/// A position with the learner to move. It stands for its mirror too.
pub struct Turn {
    pub position: Position,
    pub need: Need,
    /// The moves to choose from: every winning one, or the proof's.
    pub moves: Vec<Column>,
}

pub struct Graph {
    pub solver: Solver,
    turns: HashMap<u64, Rc<Turn>>,
    /// The positions that Perfect's replies lead to, keyed by the position after the learner's move. A position and
    /// its mirror are listed once.
    answers: HashMap<u64, Rc<[Position]>>,
}

impl Graph {
    pub fn new(solver: Solver) -> Self {
        Self { solver, turns: HashMap::new(), answers: HashMap::new() }
    }

    /// How many positions have been looked into.
    pub fn size(&self) -> usize {
        self.turns.len()
    }

    pub fn turn(&mut self, position: Position) -> Rc<Turn> {
        let solver = &mut self.solver;
        self.turns.entry(position.key()).or_insert_with(|| Rc::new(examine(position, solver))).clone()
    }

    /// The learner's next turns after a move of `turn`'s.
    pub fn next_turns(&mut self, turn: &Turn, column: Column) -> Rc<[Position]> {
        let Some(after) = turn.position.play(column).ok().filter(|_| turn.need != Need::Proof) else {
            return Rc::new([]);
        };
        let solver = &mut self.solver;
        let answers = self.answers.entry(after.key()).or_insert_with(|| {
            let mut next: Vec<Position> =
                best_replies(after, solver).into_iter().map(|reply| reply.1).collect();
            next.sort_by_key(|position| position.key());
            next.dedup_by_key(|position| position.key());
            next.into()
        });
        answers.clone()
    }
}

fn examine(position: Position, solver: &mut Solver) -> Turn {
    let scores = winning_scores(position, solver);
    if let Some(proof) = Explanation::proof_of_win(position, &scores) {
        let need = if proof.cases.is_some() { Need::Cases } else { Need::Proof };
        return Turn { position, need, moves: vec![proof.column] };
    }
    let is_forced = position.immediate_threats(!position.side_to_move()).any();
    let moves = Column::CENTRE_FIRST.into_iter().filter(|column| scores[column.index()].is_some()).collect();
    Turn { position, need: if is_forced { Need::Block } else { Need::Memory }, moves }
}

fn winning_scores(position: Position, solver: &mut Solver) -> ColumnScores {
    Budget::unlimited(|budget| {
        // The score bounds every column's.
        solver.score(position, budget)?;
        let mut scores = [None; 7];
        for column in Column::CENTRE_FIRST {
            let Ok(after) = position.play(column) else { continue };
            if solver.prospect(after, budget)? == Prospect::Loss {
                scores[column.index()] = solver.column_score(position, column, budget)?;
            }
        }
        Ok(scores)
    })
}

/// The moves that Perfect chooses from in a lost position, from the centre outwards.
pub fn best_replies(position: Position, solver: &mut Solver) -> Vec<(Column, Position)> {
    let score = Budget::unlimited(|budget| solver.score(position, budget));
    let Verdict::LosesIn(moves) = score.verdict(position) else { return Vec::new() };
    let lasts = |&(_, next): &(Column, Position)| {
        !Budget::unlimited(|budget| solver.wins_within(next, moves - 1, budget))
    };
    position.children().filter(lasts).collect()
}
