//! Plays a plan against every defence.

use super::plan::Plan;
use super::threats::{columns, must_block, safe_moves};
use crate::{Bitboard, Column, Position, Prospect};

const MEMO_BITS: u32 = 13;

/// How long the best defence lasts: twice the game's length, plus one if the defender runs out of safe
/// moves. The playout prefers that ending, because it shows the plan better than two threats do.
type Resistance = u8;
const DRAWN: Resistance = Resistance::MAX;

/// Checks plans. In every position that it is given, the defender must be to move and nobody may have four.
pub struct PlanCheck {
    goal: Prospect,
    /// The positions in which a plan has held. Failures are not kept, because one failure ends a check.
    memo: Vec<Option<(Position, Plan, Resistance)>>,
    /// How many positions it has visited in all.
    pub nodes: u64,
    give_up_at: u64,
    /// For each disc count, the defence that last refuted a plan. It is tried first, as it often refutes the
    /// next.
    refutations: [Bitboard; Position::CELLS],
}

impl PlanCheck {
    pub fn new(goal: Prospect) -> Self {
        Self {
            goal,
            memo: vec![None; 1 << MEMO_BITS],
            nodes: 0,
            give_up_at: 0,
            refutations: [Bitboard::EMPTY; Position::CELLS],
        }
    }

    /// Whether the plan is proved to reach the goal within a search of `allowance` positions.
    pub fn holds(&mut self, position: Position, plan: Plan, allowance: u64) -> bool {
        self.give_up_at = self.nodes + allowance;
        self.defend(position, plan).is_some()
    }

    /// The rest of the game against the most stubborn defence. The plan must hold.
    pub fn playout(&mut self, mut position: Position, plan: Plan) -> Vec<Column> {
        self.give_up_at = u64::MAX;
        let mut moves = Vec::new();
        while !position.is_over() {
            let (defence, answer) = self.longest_exchange(position, plan);
            moves.extend(columns(defence).chain(columns(answer)));
            position = position.with_disc(defence).with_disc(answer);
        }
        moves
    }

    /// The defence that lasts longest and the plan's answer, which is empty if the defence fills the board.
    fn longest_exchange(&mut self, position: Position, plan: Plan) -> (Bitboard, Bitboard) {
        let answers = |defence: Bitboard| plan.cells(position.with_disc(defence), defence.above());
        let blocks = must_block(position);
        let safe = safe_moves(position);
        let choices = [safe, blocks].into_iter().find(|cells| cells.any()).unwrap_or(position.playable());
        let mut longest = (None, (choices.first(), answers(choices.first()).first()));
        for defence in safe.singles() {
            for answer in answers(defence).singles() {
                let resistance = self.defend(position.with_disc(defence).with_disc(answer), plan);
                if resistance > longest.0 {
                    longest = (resistance, (defence, answer));
                }
            }
        }
        longest.1
    }

    fn defend(&mut self, position: Position, plan: Plan) -> Option<Resistance> {
        self.nodes += 1;
        if self.nodes > self.give_up_at || position.can_win_now() {
            return None;
        }
        let (vacant, defences) = (position.vacant(), safe_moves(position));
        if vacant.any() && defences.is_empty() {
            return Some(2 * position.disc_count() as u8 + u8::from(must_block(position).is_empty()));
        }
        if !vacant.has_several() {
            return (self.goal == Prospect::Draw).then_some(DRAWN);
        }
        let slot = (position.key().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MEMO_BITS)) as usize;
        if let Some((known, known_plan, resistance)) = self.memo[slot]
            && (known, known_plan) == (position, plan)
        {
            return Some(resistance);
        }
        let mut resistance = 0;
        let discs = position.disc_count();
        let likeliest = defences & self.refutations[discs];
        for defence in likeliest.singles().chain((defences - likeliest).singles()) {
            // The defence was safe, so no answer completes four.
            let after = position.with_disc(defence);
            for answer in plan.cells(after, defence.above()).singles() {
                let Some(lasted) = self.defend(after.with_disc(answer), plan) else {
                    self.refutations[discs] = defence;
                    return None;
                };
                resistance = resistance.max(lasted);
            }
        }
        self.memo[slot] = Some((position, plan, resistance));
        Some(resistance)
    }
}
