//! The search for the simplest proof that a move wins or draws. It needs no solver.

use super::chain::{chain_starting, final_four, forced_reply, replay};
use super::plan::{Plan, PlanRule};
use super::plan_check::PlanCheck;
use super::threats::{must_block, safe_moves};
use crate::{Bitboard, Cell, Column, ExplanationKind, Position, Prospect, Reason};

/// The positions that the search for a plan may visit.
pub const PROOF_NODES: u64 = 200_000;
/// A person will not hold more forcing moves than this in mind before a plan.
const MOST_FORCING_MOVES: usize = 4;
/// This limits the ways into a plan that are tried on a board with many threats.
const MOST_STARTS: usize = 100;
/// The positions that the check of one plan may visit, so that it cannot use up the whole allowance.
const NODES_PER_PLAN: u64 = 60_000;

/// A chain, or the moves into a plan.
pub struct Proof {
    pub line: Vec<Column>,
    pub plan: Option<Plan>,
    pub playout: Vec<Column>,
}

impl Proof {
    pub fn kind(&self) -> ExplanationKind {
        if self.plan.is_some() { ExplanationKind::Plan } else { ExplanationKind::Chain }
    }

    /// The line and then the playout.
    pub fn moves(&self) -> Vec<Column> {
        [self.line.as_slice(), &self.playout].concat()
    }

    pub fn four(&self, start: Position) -> Bitboard {
        final_four(start, &self.moves())
    }
}

/// A position in which a plan could begin, and the moves that lead there.
struct Start {
    line: Vec<Column>,
    position: Position,
}

pub struct Prover {
    goal: Prospect,
    check: PlanCheck,
}

impl Prover {
    pub fn new(goal: Prospect) -> Self {
        Self { goal, check: PlanCheck::new(goal) }
    }

    pub fn nodes(&self) -> u64 {
        self.check.nodes
    }

    /// The proof that a hint gives for a win. It depends on the position alone, so a proof by cases can
    /// name the hint's move after each reply without asking the solver. A mirror gets the mirrored move.
    pub fn win(&mut self, position: Position) -> Option<Proof> {
        let column = match position.leans_left() {
            true => self.plainest_win(position.mirrored())?.mirrored(),
            false => self.plainest_win(position)?,
        };
        self.prove(position, &[column], PROOF_NODES)
    }

    /// The first move of the simplest proof. Among plans with no square to grab, the one that ends soonest wins.
    fn plainest_win(&mut self, position: Position) -> Option<Column> {
        let firsts = candidates(position);
        let mut best = self.prove(position, &firsts, PROOF_NODES)?;
        if best.line.len() == 1 && best.plan.is_some_and(|plan| plan.grab.is_none()) {
            let (starts, give_up_at) = (starts(position, &firsts), self.nodes() + PROOF_NODES);
            let rivals = starts.iter().skip_while(|start| start.line != best.line).skip(1);
            let rivals: Vec<_> = rivals.take_while(|start| start.line.len() == 1).collect();
            let proofs = rivals.into_iter().filter_map(|start| self.try_rules(start, None, give_up_at));
            best = [best].into_iter().chain(proofs).min_by_key(|proof| proof.playout.len())?;
        }
        best.line.first().copied()
    }

    /// A proof that starts in one of these columns, if `allowance` positions are enough to find one.
    pub fn prove(&mut self, position: Position, firsts: &[Column], allowance: u64) -> Option<Proof> {
        if self.goal == Prospect::Win
            && let Some(line) = chain_starting(position, firsts)
        {
            return Some(Proof { line, plan: None, playout: Vec::new() });
        }
        let give_up_at = self.nodes() + allowance;
        let starts = starts(position, firsts);
        // Any plain rule is simpler than one with a square to remember.
        starts.iter().find_map(|start| self.try_rules(start, None, give_up_at)).or_else(|| {
            starts.iter().find_map(|start| {
                let mut squares = start.position.vacant().cells();
                squares.find_map(|square| self.try_rules(start, Some(square), give_up_at))
            })
        })
    }

    fn try_rules(&mut self, start: &Start, grab: Option<Cell>, give_up_at: u64) -> Option<Proof> {
        for rule in [PlanRule::SameColumn, PlanRule::EvenRows] {
            let plan = Plan { rule, grab };
            let allowance = give_up_at.checked_sub(self.nodes())?.min(NODES_PER_PLAN);
            if self.check.holds(start.position, plan, allowance) {
                let playout = self.check.playout(start.position, plan);
                return Some(Proof { line: start.line.clone(), plan: Some(plan), playout });
            }
        }
        None
    }
}

/// The first moves to try. If some win in two and none wins at once, they are the only ones, with double
/// threats first.
fn candidates(position: Position) -> Vec<Column> {
    let wins_in_two =
        |after: Position| !after.is_over() && !after.can_win_now() && safe_moves(after).is_empty();
    let winners = position.children().filter(|&(_, after)| wins_in_two(after)).map(|(column, _)| column);
    let (mut quick, others): (Vec<Column>, Vec<Column>) = winners.partition(|&column| {
        let reason = Reason::on_the_board(position, column, Prospect::Win);
        matches!(reason, Some(Reason::TwoThreats { .. } | Reason::StackedThreats { .. }))
    });
    quick.extend(others);
    if quick.is_empty() || position.can_win_now() { Column::CENTRE_FIRST.to_vec() } else { quick }
}

/// Every quiet move that follows some forcing ones, the shortest lines first.
fn starts(root: Position, firsts: &[Column]) -> Vec<Start> {
    let mut starts: Vec<Start> = Vec::new();
    let mut forcing_lines = vec![Vec::new()];
    let mut next = 0;
    while next < forcing_lines.len() && starts.len() < MOST_STARTS {
        let line: Vec<Column> = std::mem::take(&mut forcing_lines[next]);
        next += 1;
        let position = replay(root, &line).0;
        for &column in if line.is_empty() { firsts } else { &Column::CENTRE_FIRST } {
            let Ok(after) = position.play(column) else { continue };
            if after.opponent.has_four() || after.can_win_now() {
                continue;
            }
            // A threat on the last empty square leaves no later move to wait with.
            if must_block(after).is_empty() || !after.vacant().has_several() {
                if starts.iter().all(|start| start.position != after) {
                    starts.push(Start { line: [line.as_slice(), &[column]].concat(), position: after });
                }
            } else if line.len() < 2 * MOST_FORCING_MOVES
                && let Some((reply, _)) = forced_reply(position, column)
            {
                forcing_lines.push([line.as_slice(), &[column, reply]].concat());
            }
        }
    }
    starts
}
