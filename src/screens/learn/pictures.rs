//! A lesson's diagram, and the marks by which a child can finish the first lessons without reading.

use four_engine::Cell;

use super::machine::LessonRun;
use crate::machine::board::{BoardModel, Drops, Markup};
use crate::machine::board_view::BoardView;
use crate::model::training::exercise::{Feedback, Help};
use crate::model::training::lesson::{Lesson, PictureHelp};
use crate::model::training::task::Answers;
use crate::text::t;

/// Marks the square to play. A wrong move or a hint adds the arrow, in place of the coach's reasons.
pub(super) fn draw(run: &LessonRun, view: &mut BoardView) {
    let exercise = &run.exercise;
    let (Some(help), Some(square)) = (run.lesson.picture_help(run.step), answer(run)) else { return };
    if !exercise.wants_a_move() {
        return;
    }
    let is_stuck = exercise.feedback() != Feedback::Asking || exercise.help() > Help::None;
    let star = (is_stuck || help == PictureHelp::Arrow).then_some(square);
    (view.board.markup, view.example) = (Markup { marks: square.into(), star, ..Markup::default() }, None);
    if is_stuck {
        view.coach = t!("learn-follow-arrow", column = square.column).into();
    }
}

fn answer(run: &LessonRun) -> Option<Cell> {
    let Answers::Listed(columns) = &run.exercise.task().first_move else { return None };
    run.exercise.game().position().landing(*columns.first()?)
}

/// The board that stands under a page of a lesson's text.
pub(super) fn diagram(lesson: Lesson, page: usize) -> BoardModel {
    let Some(line) = lesson.lines("diagram").nth(page) else { return BoardModel::default() };
    let (game, draws) = (line.game(), |what| line.field("draw").split(',').any(|drawn| drawn == what));
    let mut board = BoardModel::new(&game, line.lineup());
    let markup = Markup {
        marks: line.squares("marks").collect(),
        star: line.squares("arrow").next(),
        shows_crosses: draws("crosses"),
        shows_rows: draws("rows"),
        ..Markup::default()
    };
    board.mark_up(markup, game.position());
    (board.drops, board.last) = (Drops::Closed, board.last.filter(|_| draws("last")));
    board
}
