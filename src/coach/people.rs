//! What people would play, as the rated player models them.

use four_engine::{Column, Game, Lure, Prospect, Trap, Verdict};

use super::commentary::Commentary;
use crate::machine::board::{Habit, ghosts};
use crate::machine::board_view::BoardView;
use crate::machine::example::{Example, ExampleKind};
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::text::t;

/// A wrong move that fewer people in a hundred play is not worth a warning.
const LEAST_PERCENT: u8 = 5;
/// A trap that works less often than this is no better advice than the longest defence.
const LEAST_LURE_PERCENT: u8 = 10;
/// A win within so many moves is told with its length.
const QUICK_WIN: u8 = 6;

/// Labels each column with how often it is played, and marks the best trap, as far as they are known.
pub(crate) fn show_habits(view: &mut BoardView, state: &AppState) {
    let (position, crowd) = (view.game.position(), state.crowd());
    let Some(percents) = state.knowledge.habits(position, crowd) else { return };
    let lure = state.knowledge.trap(position, crowd.into()).flatten();
    view.board.habits = Column::ALL.map(|column| {
        let trap_percent = lure.filter(|lure| lure.column == column).map(|lure| lure.percent);
        position.landing(column).map(|_| Habit { percent: percents[column.index()], trap_percent })
    });
}

/// Warns against the commonest move that has a worse result than the best.
pub(super) fn warn_of_usual_error(game: &Game, state: &AppState, commentary: &mut Commentary) {
    let position = game.position();
    let Some(percents) = state.knowledge.habits(position, state.crowd()) else { return };
    let prospects = state.knowledge.prospects_so_far(position);
    let is_error = |column: &Column| {
        prospects[column.index()]
            .is_some_and(|prospect| Some(prospect) < prospects.into_iter().flatten().max())
    };
    let usual = Column::ALL.into_iter().filter(is_error).max_by_key(|column| percents[column.index()]);
    if let Some(column) = usual.filter(|column| percents[column.index()] >= LEAST_PERCENT) {
        if commentary.remark.reason.is_empty() && commentary.markup.ghosts.is_empty() {
            commentary.markup.marks = position.landing(column).into_iter().collect();
        }
        let result = if prospects[column.index()] == Some(Prospect::Draw) { "draws" } else { "loses" };
        commentary.point_out(&t!(
            "people-beware",
            result = result,
            column = column,
            percent = percents[column.index()]
        ));
    }
}

/// Whether a trap is the thing to say. A block that has to be made is explained as a block.
pub(super) fn is_worth_telling(lure: Lure, game: &Game) -> bool {
    let position = game.position();
    lure.percent >= LEAST_LURE_PERCENT && position.immediate_threats(!position.side_to_move()).is_empty()
}

/// The advice in a lost position. The move is chosen to provoke an error, so the usual reasons for one are left out.
pub(super) fn lure_hint(lineup: Lineup, game: &Game, Lure { column, percent, error }: Lure) -> Commentary {
    let mut commentary =
        Commentary::saying(t!("hint-trap", column = column, percent = percent, error = error));
    commentary.point_out(&t!("why-trap"));
    commentary.markup.star = game.position().landing(column);
    commentary.markup.ghosts = ghosts(game.position(), &[column, error], lineup);
    commentary.example =
        Some(Example { kind: ExampleKind::BestLine, start: game.clone(), line: vec![column] });
    commentary
}

/// A move of the defence, with the trap that it sets and how to punish the error.
pub(super) fn teach_trap(lineup: Lineup, game: &Game, column: Column, trap: Trap) -> Option<Commentary> {
    let turn = game.position().play(column).ok()?.play(trap.error).ok()?;
    let (kind, moves) = match trap.score.verdict(turn) {
        Verdict::WinsIn(moves @ ..=QUICK_WIN) => ("quick", moves),
        Verdict::WinsIn(moves) => ("wins", moves),
        Verdict::Draws => ("draws", 0),
        Verdict::LosesIn(_) => ("goes-on", 0),
    };
    let mut commentary = Commentary::saying(t!(
        "defence-trap",
        kind = kind,
        column = column,
        percent = trap.percent,
        error = trap.error,
        answer = trap.answer,
        moves = moves
    ));
    commentary.markup.ghosts = ghosts(game.position(), &[column, trap.error, trap.answer], lineup);
    Some(commentary)
}
