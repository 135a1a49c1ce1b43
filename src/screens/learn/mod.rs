//! Learn: the list of lessons, and one lesson with its exercises.

mod course_view;
mod lesson_view;
mod machine;
mod pictures;
#[cfg(test)]
mod tests;

pub(crate) use self::course_view::CourseScreen;
pub(crate) use self::lesson_view::LessonScreen;
pub(crate) use self::machine::{Course, LessonAction, LessonRun};
use crate::components::progress::course_progress;
use crate::machine::board::Tap;
use crate::machine::board_view::{BoardView, Mood};
use crate::machine::example::ExampleKind;
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::model::game::query::Query;
use crate::model::record::fact::FactKind;
use crate::model::training::exercise::Exercise;
use crate::model::training::task::{Answers, Until};
use crate::text::{paragraph, t};

impl Screen for LessonRun {
    fn board_view(&self, state: &AppState) -> Option<BoardView> {
        let mut view =
            self.exercise.board_view(self.exercise.lineup(), self.lesson.words("task").into(), state);
        pictures::draw(self, &mut view);
        if self.is_reading {
            view.preface = paragraph(&[
                self.lesson.page_text(self.page),
                self.lesson.diagram_text().unwrap_or_default(),
                if self.page + 1 == self.lesson.pages() { t!("announce-example") } else { String::new() },
            ]);
        }
        view.board.markup.shows_rows |= self.exercise.task().until == Until::Plan;
        // A solved exercise shows the lesson's own conclusion, which the solver's verdict would bury.
        if self.exercise.is_solved() {
            view.coach = self.lesson.words("done").into();
            view.example = view.example.filter(|example| example.kind == ExampleKind::Fill);
            view.board.markup.ghosts.clear();
            let facts = &state.profile.facts;
            if self.lesson.is_done(facts) && self.step_ahead(facts).is_none() {
                view.mood = Mood::Triumphant;
                if !self.lesson.is_told_in_pictures() {
                    view.coach.note = course_progress(state);
                }
            }
        }
        Some(view)
    }

    fn wanted(&self, state: &AppState) -> Option<Query> {
        self.exercise.wanted(&state.knowledge)
    }

    fn advance(&mut self, state: &mut AppState) {
        if self.exercise.task().first_move == Answers::Repertoire {
            self.exercise.vary_replies(|| state.new_id());
        }
        let was_solved = self.exercise.is_solved();
        state.advance_exercise(&mut self.exercise);
        if self.exercise.is_solved() && !was_solved {
            state.profile.add_fact(self.lesson.step_id(self.step), FactKind::LessonStep);
        }
    }

    /// In a picture lesson a drop also closes the text, so that a child sees the board that takes the disc.
    fn tap(&mut self, tap: Tap, _: &mut AppState) {
        self.is_reading &= !self.lesson.is_told_in_pictures();
        self.exercise.tap(tap.column);
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        Some(&mut self.exercise)
    }
}
