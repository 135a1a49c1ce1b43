//! A plan in words: the threat that it waits for, the rule, and how it ends.

use four_engine::{Cell, Explanation, Finish, Game, PlanRule, Side, Story, Threats};

use super::Advice;
use crate::state::board::{extended, ghosts};
use crate::state::cast::{Cast, about};
use crate::state::knowledge::Knowledge;
use crate::state::names;
use crate::text::t;

/// A hint is for playing on, and a review only looks back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    WithRule,
    Brief,
}

pub(super) fn describe(
    cast: Cast,
    game: &Game,
    explanation: &Explanation,
    detail: Detail,
    knowledge: &Knowledge,
    advice: &mut Advice,
) {
    let (position, Some(plan)) = (game.position(), &explanation.plan) else { return };
    let side = position.side_to_move();
    let waiting = extended(game, &explanation.line);
    let square = explanation.winning_square(position).filter(|_| explanation.squares.any());
    let threat = square.filter(|&cell| waiting.position().threats(side).contains(cell));
    advice.markup.shows_rows = square.is_some();

    if explanation.line.len() > 1 {
        advice.add(&t!("why-plan-after-forcing"));
        advice.markup.ghosts = ghosts(position, &explanation.line, cast);
    } else if knowledge.planned_move(game) == Some(explanation.column) {
        // The rule has been said, so this says only where it stands.
        let is_on_top = game.cells().last().is_some_and(|last| last.column == explanation.column);
        advice.add(&if is_on_top { t!("plan-on-top") } else { t!("plan-goes-on") });
        threat.into_iter().for_each(|cell| describe_threat(cast, game, &waiting, cell, advice));
        return;
    }
    if let Some(cell) = threat {
        describe_threat(cast, game, &waiting, cell, advice);
    }
    // The rule is for a person to follow, and one open column leaves nothing to choose.
    if detail == Detail::WithRule && position.children().count() > 1 {
        advice.add(&rule(plan.rule));
        plan.grab.into_iter().for_each(|cell| advice.add(&t!("plan-grab", square = names::square(cell))));
        advice.add(&t!("plan-care"));
    }
    let end = Story::of(&extended(&waiting, &explanation.playout), &[]).finish;
    match square {
        Some(_) if threat.is_some() && matches!(end, Finish::RanOutOfSafeMoves { .. }) => {
            advice.add(&about!(cast.who(!side), "plan-runs-out"));
        }
        Some(cell) => advice.add(&about!(cast.who(side), "plan-ends", square = names::square(cell))),
        None => {}
    }
}

pub(crate) fn rule(rule: PlanRule) -> String {
    if rule == PlanRule::SameColumn { t!("plan-same-column") } else { t!("plan-odd-columns") }
}

/// `waiting` is the game once the plan's first moves are made.
fn describe_threat(cast: Cast, game: &Game, waiting: &Game, cell: Cell, advice: &mut Advice) {
    let (side, square) = (game.position().side_to_move(), names::square(cell));
    let is_new = !game.position().threats(side).contains(cell);
    advice.add(&if is_new {
        t!("plan-new-threat", square = square)
    } else {
        t!("plan-old-threat", square = square)
    });
    if is_new && Threats::of(waiting.position()).favoured(side).contains(cell) {
        let mover = cast.who(side);
        advice.add(&if side == Side::First {
            about!(mover, "plan-odd-row")
        } else {
            about!(mover, "plan-even-row")
        });
    }
}
