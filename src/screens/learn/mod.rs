//! Learn: the list of lessons, and one lesson with its exercises.

mod course_view;
mod lesson_view;
mod machine;
mod pictures;
#[cfg(test)]
mod tests;

pub(crate) use self::course_view::CourseScreen;
pub(crate) use self::lesson_view::LessonScreen;
#[cfg(test)]
pub(crate) use self::machine::LessonAction;
pub(crate) use self::machine::LessonRun;
use crate::components::progress::course_progress;
use crate::model::board::Tap;
use crate::model::context::Context;
use crate::model::example::ExampleKind;
use crate::model::exercise::Exercise;
use crate::model::facts::fact::FactKind;
use crate::model::query::Query;
use crate::model::screen::Screen;
use crate::model::stage::{Mood, Stage};
use crate::model::task::Until;

/// The list shows what follows from the facts, and has no state of its own.
pub(crate) struct Course;

impl Screen for Course {}

impl Screen for LessonRun {
    fn stage(&self, cx: &Context) -> Option<Stage> {
        let mut stage = self.exercise.stage(self.exercise.lineup(), self.lesson.words("task").into(), cx);
        pictures::draw(self, &mut stage);
        stage.board.markup.shows_rows |= self.exercise.task().until == Until::Plan;
        // A lesson closes on its own point, which the solver's verdict would bury.
        if self.exercise.is_solved() {
            stage.coach = self.lesson.words("done").into();
            stage.example = stage.example.filter(|example| example.kind == ExampleKind::Fill);
            stage.board.markup.ghosts.clear();
            let facts = &cx.profile.facts;
            if self.lesson.is_done(facts) && self.step_ahead(facts).is_none() {
                stage.mood = Mood::Triumphant;
                if !self.lesson.is_told_in_pictures() {
                    stage.coach.note = course_progress(cx);
                }
            }
        }
        Some(stage)
    }

    fn wanted(&self, cx: &Context) -> Option<Query> {
        self.exercise.wanted(cx)
    }

    fn advance(&mut self, cx: &mut Context) {
        let was_solved = self.exercise.is_solved();
        self.exercise.advance(cx);
        if self.exercise.is_solved() && !was_solved {
            cx.profile.add_fact(self.lesson.step_id(self.step), FactKind::LessonStep);
        }
    }

    /// A child must see the board that takes the disc.
    fn tap(&mut self, tap: Tap, _: &mut Context) {
        self.is_reading &= !self.lesson.is_told_in_pictures();
        self.exercise.tap(tap.column);
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        Some(&mut self.exercise)
    }
}
