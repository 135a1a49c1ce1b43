//! Which exercise of a lesson is on the board.

use crate::model::action::ScreenAction;
use crate::model::context::Context;
use crate::model::exercise::{Exercise, Help};
use crate::model::facts::set::Facts;
use crate::model::lesson::Lesson;

#[derive(Clone, Debug)]
pub(crate) struct LessonRun {
    pub lesson: Lesson,
    /// Counted from 0.
    pub step: usize,
    pub exercise: Exercise,
    /// The lesson's text and diagram are on show.
    pub is_reading: bool,
}

impl LessonRun {
    /// Opens at the first exercise that has not been solved.
    pub(crate) fn new(lesson: Lesson, facts: &Facts) -> Self {
        let step = (0..lesson.length()).find(|&step| !lesson.has_solved(step, facts)).unwrap_or(0);
        let guidance = if lesson == Lesson::BEAT_PERFECT { Help::Move } else { Help::None };
        Self { lesson, step, exercise: Exercise::guided(lesson.task(step), guidance), is_reading: step == 0 }
    }

    pub(super) fn is_at_last_step(&self) -> bool {
        self.step + 1 == self.lesson.length()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LessonAction {
    NextExercise,
    /// Shows or hides the lesson's text.
    Read(bool),
    /// Starts Beat Perfect again with so much help.
    Guide(Help),
}

impl ScreenAction for LessonAction {
    type Machine = LessonRun;

    fn update(self, run: &mut LessonRun, _: &mut Context) {
        match self {
            Self::NextExercise if run.is_at_last_step() => {}
            Self::NextExercise => {
                run.step += 1;
                (run.exercise, run.is_reading) = (Exercise::new(run.lesson.task(run.step)), false);
            }
            Self::Read(is_reading) => run.is_reading = is_reading,
            Self::Guide(guidance) => {
                (run.exercise, run.is_reading) =
                    (Exercise::guided(run.exercise.task().clone(), guidance), false);
            }
        }
    }
}
