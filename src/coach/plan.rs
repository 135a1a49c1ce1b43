//! A plan in words: the threat that it waits for, the rule, and how it ends.

use four_engine::{Cell, Explanation, Finish, Game, Side, Story, Threats};

use super::commentary::Commentary;
use super::rule;
use crate::machine::board::ghosts;
use crate::model::game::lineup::{Lineup, about};
use crate::text::{names, t};

/// Whether an explanation spells out the rule to follow. A hint does, but a review only looks back and is brief.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    WithRule,
    Brief,
}

pub(crate) fn describe_plan(
    lineup: Lineup,
    game: &Game,
    explanation: &Explanation,
    detail: Detail,
    commentary: &mut Commentary,
) {
    let (position, Some(plan)) = (game.position(), &explanation.plan) else { return };
    let side = position.side_to_move();
    let waiting = game.extended(&explanation.line);
    let square = explanation.winning_square(position).filter(|_| explanation.squares.any());
    let threat = square.filter(|&cell| waiting.position().threats(side).contains(cell));
    commentary.markup.shows_rows = square.is_some();

    if explanation.line.len() > 1 {
        commentary.point_out(&t!("why-plan-after-forcing"));
        commentary.markup.ghosts = ghosts(position, &explanation.line, lineup);
    }
    if let Some(cell) = threat {
        describe_threat(lineup, game, &waiting, cell, commentary);
    }
    // The rule is left out when only one column is open, since there is nothing to choose.
    if detail == Detail::WithRule && position.children().count() > 1 {
        commentary.add(&rule::words(*plan, &waiting));
        commentary.markup.shows_crosses = explanation.line.len() == 1;
        if let Some(cell) = square_to_take(game, explanation) {
            commentary.markup.marks = cell.into();
        }
    }
    if commentary.remark.reason.is_empty()
        && square.is_some()
        && commentary.markup.marks == explanation.squares
    {
        commentary.point_out(&t!("plan-aim"));
    }
    let end = Story::of(&waiting.extended(&explanation.playout), &[]).finish;
    match square {
        Some(_) if threat.is_some() && matches!(end, Finish::RanOutOfSafeMoves { .. }) => {
            commentary.add(&about!(lineup.who(!side), "plan-runs-out"));
        }
        Some(cell) => commentary.add(&about!(lineup.who(side), "plan-ends", square = names::square(cell))),
        None => {}
    }
}

/// The square that the plan has still to take, once its first moves are made.
pub(super) fn square_to_take(game: &Game, explanation: &Explanation) -> Option<Cell> {
    explanation.plan?.grab.filter(|&square| game.extended(&explanation.line).position().at(square).is_none())
}

/// `waiting` is the game once the plan's first moves are made.
fn describe_threat(lineup: Lineup, game: &Game, waiting: &Game, cell: Cell, commentary: &mut Commentary) {
    let (side, square) = (game.position().side_to_move(), names::square(cell));
    let is_new = !game.position().threats(side).contains(cell);
    commentary.point_out(&if is_new {
        t!("plan-new-threat", square = square)
    } else {
        t!("plan-old-threat", square = square)
    });
    if is_new && Threats::of(waiting.position()).favoured(side).contains(cell) {
        let mover = lineup.who(side);
        commentary.add(&if side == Side::First {
            about!(mover, "plan-odd-row")
        } else {
            about!(mover, "plan-even-row")
        });
    }
}
