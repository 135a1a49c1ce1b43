//! The best move, and why.

use four_engine::{Cell, Column, Explanation, Game, Player, Position, Reason, Verdict};

use super::commentary::Commentary;
use super::explanation::explain;
use super::openings::{departure, tell_departure};
use super::plan::Detail;
use crate::machine::board_view::BoardView;
use crate::machine::example::{Example, ExampleKind};
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::text::t;

/// The best move at the end of `game` and why, or as much as is known so far.
pub(crate) fn hint(lineup: Lineup, game: &Game, state: &AppState) -> Commentary {
    present(state.knowledge.hint(game), lineup, game, state)
}

pub(crate) fn show_hint_against(opponent: Player, view: &mut BoardView, state: &AppState) {
    hint_against(opponent, view.board.lineup, &view.game, state).show_on(view);
}

/// In a lost position it prefers the defence that `opponent` is likeliest to get wrong.
fn hint_against(opponent: Player, lineup: Lineup, game: &Game, state: &AppState) -> Commentary {
    match state.knowledge.trap(game.position(), opponent) {
        None => present(None, lineup, game, state),
        Some(None) => hint(lineup, game, state),
        Some(trap) => match state.knowledge.explanation(game.position(), trap) {
            Some(explanation) => trap_hint(game, explanation),
            None => present(None, lineup, game, state),
        },
    }
}

/// This move is chosen to provoke the opponent's error, so the usual reasons for a good move are left out.
fn trap_hint(game: &Game, Explanation { column, score, line, .. }: &Explanation) -> Commentary {
    let mut commentary = Commentary::saying(t!("hint-trap", column = column));
    if let Verdict::LosesIn(moves) = score.verdict(game.position()) {
        commentary.add(&t!("why-lost", moves = moves));
    }
    commentary.markup.star = game.position().landing(*column);
    commentary.example =
        Some(Example { kind: ExampleKind::BestLine, start: game.clone(), line: line.clone() });
    commentary
}

fn present(explanation: Option<&Explanation>, lineup: Lineup, game: &Game, state: &AppState) -> Commentary {
    let position = game.position();
    let Some(explanation) = explanation else {
        return if state.device.lacks_book {
            at_a_glance(position)
        } else {
            Commentary::saying(t!("hint-looking"))
        };
    };
    let mut commentary = explain(lineup, game, explanation, Detail::WithRule, &state.knowledge);
    commentary.markup.star = position.landing(explanation.column);
    if commentary.markup.marks.is_empty() && commentary.markup.ghosts.is_empty() {
        warn(position, &mut commentary);
    }
    // Leaving the repertoire is mentioned only on the next turn, and only if the hint has no proof to tell.
    if let Some(departure) = departure(game, &[position.side_to_move()])
        .filter(|left| left.number + 1 >= game.len() && !explanation.is_proof())
    {
        commentary.add(&tell_departure(lineup, departure));
    }
    commentary
}

/// A hint that needs no search. It stands in while the search is slow because the opening book is missing.
fn at_a_glance(position: Position) -> Commentary {
    let side = position.side_to_move();
    let urgent = |side| position.immediate_threats(side).cells().next();
    let mut commentary = Commentary::default();
    match (urgent(side), urgent(!side)) {
        (Some(win), _) => commentary.add(&t!("hint-completes", column = win.column)),
        (None, Some(block)) => commentary.add(&t!("hint-must-block", column = block.column)),
        (None, None) => warn(position, &mut commentary),
    }
    commentary.remark = Remark::news(&[commentary.remark.sentence, t!("hint-without-book")]);
    commentary.markup.star = urgent(side).or(urgent(!side));
    commentary
}

/// Warns against a column that would let the opponent win on the square above.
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
