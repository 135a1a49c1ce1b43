//! The best move, and why.

use four_engine::{
    Advice, Cell, Column, Explanation, Family, Game, Player, Position, Prospect, Reason, Repertoire,
};

use super::commentary::Commentary;
use super::explanation::explain;
use super::people::{is_worth_telling, lure_hint, warn_of_usual_error};
use super::plan::Detail;
use super::reasons::verdict;
use super::rule;
use crate::machine::example::{Example, ExampleKind};
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::text::t;

/// The best move at the end of `game` and why, or as much as is known so far.
pub(crate) fn hint(lineup: Lineup, game: &Game, state: &AppState) -> Commentary {
    present(state.knowledge.hint(game), lineup, game, state)
}

/// The hint of the rule or its exception, for a game against Perfect in which the player has kept to them.
pub(crate) fn hint_by_rule(lineup: Lineup, game: &Game) -> Option<Commentary> {
    let advice = Repertoire::bundled().stage(game).and(Repertoire::bundled().advice(game))?;
    Some(rule::advise(lineup, game, advice, *advice.columns().first()?))
}

/// Where every move loses, it is the one that `opponent` is likeliest to answer wrongly.
pub(crate) fn hint_against(opponent: Player, lineup: Lineup, game: &Game, state: &AppState) -> Commentary {
    match state.knowledge.trap(game.position(), opponent) {
        _ if !state.knowledge.is_lost(game.position()) => hint(lineup, game, state),
        None => present(None, lineup, game, state),
        Some(Some(lure)) if is_worth_telling(lure, game) => lure_hint(lineup, game, lure),
        Some(_) => hint(lineup, game, state),
    }
}

/// The trainer's move for the second player, with its trap.
pub(crate) fn hint_of_defence(lineup: Lineup, game: &Game) -> Option<Commentary> {
    let known = Repertoire::bundled()
        .move_at(game.position())
        .filter(|known| known.line.family == Family::Defence)?;
    let example =
        Some(Example { kind: ExampleKind::BestLine, start: game.clone(), line: vec![known.column] });
    Some(Commentary { example, ..rule::advise(lineup, game, Advice::Learned(known), known.column) })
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
    if let Some((plan, by_plan)) = state.knowledge.plan_under_way(game) {
        let (column, whose) = (explanation.column, lineup.who(position.side_to_move()).benefit());
        return rule::follow(plan, game, by_plan, column).with_context(match explanation.score.prospect() {
            Prospect::Win => t!("verdict-wins-surely", column = column, whose = whose),
            Prospect::Draw | Prospect::Loss => verdict(lineup, position, column, explanation.score),
        });
    }
    let mut commentary = explain(lineup, game, explanation, Detail::WithRule, &state.knowledge);
    commentary.markup.star = position.landing(explanation.column);
    if commentary.markup.marks.is_empty() && commentary.markup.ghosts.is_empty() {
        warn(position, &mut commentary);
    }
    if !explanation.is_proof() {
        warn_of_usual_error(game, state, &mut commentary);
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
    commentary.remark =
        Remark::news(&[commentary.remark.sentence, commentary.remark.reason, t!("hint-without-book")]);
    commentary.markup.star = urgent(side).or(urgent(!side));
    commentary
}

/// Warns against a column that would let the opponent win on the square above.
fn warn(position: Position, commentary: &mut Commentary) {
    let gift = |(column, _): (Column, _)| match Reason::on_the_board(position, column, Prospect::Loss) {
        Some(Reason::GivesSquareAbove { square }) => Some(square),
        _ => None,
    };
    let is_elsewhere = |square: &Cell| commentary.markup.star.is_none_or(|star| star.column != square.column);
    if let Some(square) = position.children().filter_map(gift).find(is_elsewhere) {
        commentary.point_out(&t!("hint-avoid", column = square.column));
        commentary.markup.marks = square.into();
    }
}
