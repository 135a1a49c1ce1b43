//! The best move, and why.

use four_engine::{Cell, Column, Explanation, Game, Player, Position, Reason};

use super::commentary::Commentary;
use super::explanation::explain;
use super::plan::Detail;
use crate::model::context::Context;
use crate::model::players::Players;
use crate::text::t;

/// The best move at the end of `game` and why, or as much as is known so far.
pub(crate) fn hint(players: Players, game: &Game, cx: &Context) -> Commentary {
    present(cx.knowledge.hint(game), players, game, cx)
}

/// In a lost position it prefers the defence that `opponent` is likeliest to get wrong.
pub(crate) fn hint_against(opponent: Player, players: Players, game: &Game, cx: &Context) -> Commentary {
    match cx.knowledge.trap(game.position(), opponent) {
        None => present(None, players, game, cx),
        Some(None) => hint(players, game, cx),
        Some(trap) => {
            let explanation = cx.knowledge.explanation(game.position(), trap);
            let mut commentary = present(explanation, players, game, cx);
            commentary.add(&explanation.map_or(String::new(), |trap| t!("hint-trap", column = trap.column)));
            commentary
        }
    }
}

fn present(explanation: Option<&Explanation>, players: Players, game: &Game, cx: &Context) -> Commentary {
    let position = game.position();
    let Some(explanation) = explanation else {
        return if cx.lacks_book { at_a_glance(position) } else { Commentary::saying(t!("hint-looking")) };
    };
    let mut commentary = explain(players, game, explanation, Detail::WithRule, &cx.knowledge);
    commentary.markup.star = position.landing(explanation.column);
    if commentary.markup.marks.is_empty() && commentary.markup.ghosts.is_empty() {
        warn(position, &mut commentary);
    }
    commentary
}

/// What needs no search, for a hint that is kept waiting.
fn at_a_glance(position: Position) -> Commentary {
    let side = position.side_to_move();
    let urgent = |side| position.immediate_threats(side).cells().next();
    let mut commentary = Commentary::saying(t!("hint-without-book"));
    match (urgent(side), urgent(!side)) {
        (Some(win), _) => commentary.add(&t!("hint-completes", column = win.column)),
        (None, Some(block)) => commentary.add(&t!("hint-must-block", column = block.column)),
        (None, None) => warn(position, &mut commentary),
    }
    commentary.markup.star = urgent(side).or(urgent(!side));
    commentary
}

/// Points out a column that hands over the square above.
fn warn(position: Position, commentary: &mut Commentary) {
    let gift = |(column, _): (Column, _)| match Reason::on_the_board(
        position,
        column,
        four_engine::Prospect::Loss,
    ) {
        Some(Reason::GivesSquareAbove { square }) => Some(square),
        _ => None,
    };
    let is_elsewhere = |square: &Cell| commentary.markup.star.is_none_or(|star| star.column != square.column);
    if let Some(square) = position.children().filter_map(gift).find(is_elsewhere) {
        commentary.add(&t!("hint-avoid", column = square.column));
        commentary.markup.marks = square.into();
    }
}
