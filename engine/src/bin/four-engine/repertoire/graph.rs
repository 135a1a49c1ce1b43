//! The positions that a winning first player can meet against Perfect, worked out as they are asked for.

use std::collections::HashMap;
use std::rc::Rc;

use four_engine::{Budget, Cell, Column, Plan, PlanStep, Position, Prospect, Side, Solver, Verdict};

/// A position with the learner to move, and what the rule makes of it. It stands for its mirror too.
#[derive(Clone)]
pub struct Turn {
    pub position: Position,
    /// The positions after each move that the rule's words allow. A position and its mirror are listed once.
    pub by_rule: Vec<Position>,
    /// The rule's first step applies, which no exception overrides.
    pub is_urgent: bool,
}

impl Turn {
    /// Read literally, the rule makes two threats, or plays under its own threat, even where the opponent then makes
    /// four on top. A [`Plan`] never does, so those moves are added here, and the search has to stay away from them.
    pub fn new(position: Position, last: Option<Column>) -> Option<Self> {
        let advice = Plan::FOLLOW_UP.advice_after(position, last)?;
        let is_free = !matches!(advice.step, PlanStep::Four | PlanStep::Block);
        let doubles =
            Vec::from_iter(position.children().filter(|&(_, after)| is_free && has_two_threats(after)));
        let off_centre = |column: Column| column.index().abs_diff(Column::CENTRE.index());
        let is_allowed = |&(column, after): &(Column, Position)| {
            let is_under_own =
                after.landing(column).is_some_and(|above| position.threats(Side::First).contains(above));
            let is_as_near = advice.columns().all(|advised| off_centre(column) <= off_centre(advised));
            advice.columns().any(|advised| advised == column)
                || (advice.step == PlanStep::UnderThreat && is_under_own && is_as_near)
        };
        let is_urgent = !is_free || !doubles.is_empty();
        let moves =
            if doubles.is_empty() { position.children().filter(is_allowed).collect() } else { doubles };
        let mut by_rule = Vec::from_iter(moves.into_iter().map(|(_, after)| after));
        by_rule.sort_by_key(|after| after.key());
        by_rule.dedup_by_key(|after| after.key());
        Some(Self { position, by_rule, is_urgent })
    }
}

/// Whether the learner threatens two fours, side by side or stacked.
fn has_two_threats(after: Position) -> bool {
    let blocks = after.immediate_threats(Side::First);
    let is_left =
        |block: Cell| after.play(block.column).is_ok_and(|next| next.immediate_threats(Side::First).any());
    blocks.cells().any(is_left)
}

/// Both maps are keyed by a position after the learner's move.
pub struct Graph {
    pub solver: Solver,
    answers: HashMap<u64, Option<Rc<[Turn]>>>,
    won_by_rule: HashMap<u64, bool>,
}

impl Graph {
    pub fn new(solver: Solver) -> Self {
        Self { solver, answers: HashMap::new(), won_by_rule: HashMap::new() }
    }

    /// How many positions have been looked into.
    pub fn size(&self) -> usize {
        self.answers.len()
    }

    /// The turns that Perfect's replies lead to; `None` if the learner's move has let the win go.
    pub fn next_turns(&mut self, after: Position) -> Option<Rc<[Turn]>> {
        let solver = &mut self.solver;
        let answers = self.answers.entry(after.key()).or_insert_with(|| {
            let is_won = Budget::unlimited(|budget| solver.prospect(after, budget)) == Prospect::Loss;
            let replies = is_won.then(|| best_replies(after, solver))?;
            let mut turns: Vec<Turn> =
                replies.into_iter().filter_map(|(reply, next)| Turn::new(next, Some(reply))).collect();
            turns.sort_by_key(|turn| turn.position.key());
            turns.dedup_by_key(|turn| turn.position.key());
            Some(turns.into())
        });
        answers.clone()
    }

    /// Whether the rule wins from `turn` with no exception.
    pub fn is_won_by_rule(&mut self, turn: &Turn) -> bool {
        turn.by_rule.iter().all(|&after| self.is_won_after(after))
    }

    /// Whether the rule wins with no exception after this move of the learner's.
    pub fn is_won_after(&mut self, after: Position) -> bool {
        if let Some(&is_won) = self.won_by_rule.get(&after.key()) {
            return is_won;
        }
        let is_won =
            self.next_turns(after).is_some_and(|turns| turns.iter().all(|turn| self.is_won_by_rule(turn)));
        self.won_by_rule.insert(after.key(), is_won);
        is_won
    }
}

/// The moves that Perfect chooses from in a lost position, from the centre outwards.
pub fn best_replies(position: Position, solver: &mut Solver) -> Vec<(Column, Position)> {
    let score = Budget::unlimited(|budget| solver.score(position, budget));
    let Verdict::LosesIn(moves @ 1..) = score.verdict(position) else { return Vec::new() };
    let lasts = |&(_, next): &(Column, Position)| {
        !Budget::unlimited(|budget| solver.wins_within(next, moves - 1, budget))
    };
    position.children().filter(lasts).collect()
}
