//! The first lessons, which a child can finish without reading.

use four_engine::Cell;

use super::machine::LessonRun;
use crate::model::board::Markup;
use crate::model::exercise::{Feedback, Help};
use crate::model::lesson::PictureHelp;
use crate::model::stage::Stage;
use crate::model::task::Answers;
use crate::text::t;

/// Marks the square to play. A wrong move or a hint adds the arrow, in place of the coach's reasons.
pub(super) fn draw(run: &LessonRun, stage: &mut Stage) {
    let exercise = &run.exercise;
    let (Some(help), Some(square)) = (run.lesson.picture_help(run.step), answer(run)) else { return };
    if !exercise.wants_a_move() {
        return;
    }
    let is_stuck = exercise.feedback() != Feedback::Asking || exercise.help() > Help::None;
    let star = (is_stuck || help == PictureHelp::Arrow).then_some(square);
    (stage.board.markup, stage.example) = (Markup { marks: square.into(), star, ..Markup::default() }, None);
    if is_stuck {
        stage.coach = t!("learn-follow-arrow").into();
    }
}

fn answer(run: &LessonRun) -> Option<Cell> {
    let Answers::Listed(columns) = &run.exercise.task().first_move else { return None };
    run.exercise.game().position().landing(*columns.first()?)
}
