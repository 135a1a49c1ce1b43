//! Which exercise of a lesson is on the board.

use serde::{Deserialize, Serialize};

use crate::machine::action::ScreenAction;
use crate::machine::route::Route;
use crate::machine::screen::{Resumable, Screen};
use crate::machine::state::AppState;
use crate::model::people::work::Lifespan;
use crate::model::record::facts::Facts;
use crate::model::training::exercise::{Exercise, Help};
use crate::model::training::lesson::Lesson;

#[derive(Clone, Debug)]
pub(crate) struct LessonRun {
    pub lesson: Lesson,
    /// The index of the exercise on the board, counted from 0.
    pub step: usize,
    pub exercise: Exercise,
    /// The lesson's text and diagram are on show.
    pub is_reading: bool,
    /// The page of the text, counted from 0.
    pub page: usize,
    /// The lesson had been finished before, so its solved exercises are not passed over.
    is_revision: bool,
}

impl LessonRun {
    /// Opens at the first exercise that has not been solved.
    pub(crate) fn new(lesson: Lesson, facts: &Facts) -> Self {
        let unsolved = (0..lesson.length()).find(|&step| !lesson.has_solved(step, facts));
        let step = unsolved.unwrap_or(0);
        let exercise = Exercise::guided(lesson.task(step), lesson.guidance(step));
        Self { lesson, step, exercise, is_reading: step == 0, page: 0, is_revision: unsolved.is_none() }
    }

    /// The next exercise that there is to do after this one.
    pub(super) fn step_ahead(&self, facts: &Facts) -> Option<usize> {
        (self.step + 1..self.lesson.length())
            .find(|&step| self.is_revision || !self.lesson.has_solved(step, facts))
    }

    pub(super) fn first_skipped(&self, facts: &Facts) -> Option<usize> {
        (0..self.step).find(|&step| !self.lesson.has_solved(step, facts))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LessonAction {
    /// Starts the exercise with this index afresh.
    Begin(usize),
    /// Shows or hides the lesson's text.
    Read(bool),
    /// Shows this page of the text.
    Turn(usize),
    /// Sets how much help Beat Perfect gives. A game that is already won starts again.
    Guide(Help),
}

impl ScreenAction for LessonAction {
    type Screen = LessonRun;

    fn update(self, run: &mut LessonRun, _: &mut AppState) {
        run.is_reading = matches!(self, Self::Read(true) | Self::Turn(_));
        match self {
            Self::Begin(step) if step < run.lesson.length() => {
                let guidance =
                    if step == run.step { run.exercise.guidance() } else { run.lesson.guidance(step) };
                (run.step, run.exercise) = (step, Exercise::guided(run.lesson.task(step), guidance));
            }
            Self::Read(true) => run.page = 0,
            Self::Turn(page) => run.page = page.min(run.lesson.pages() - 1),
            Self::Guide(guidance) if run.exercise.is_solved() => {
                run.exercise = Exercise::guided(run.lesson.task(run.step), guidance);
            }
            Self::Guide(guidance) => run.exercise.guide(guidance),
            Self::Begin(_) | Self::Read(false) => {}
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LessonWork {
    step: usize,
    exercise: Exercise,
    is_reading: bool,
    #[serde(default)]
    page: usize,
    is_revision: bool,
}

impl Resumable for LessonRun {
    type Work = LessonWork;

    fn work(&self) -> LessonWork {
        let Self { step, exercise, is_reading, page, is_revision, .. } = self.clone();
        LessonWork { step, exercise, is_reading, page, is_revision }
    }

    fn resume(
        &mut self,
        LessonWork { step, exercise, is_reading, page, is_revision }: LessonWork,
        _: Option<&Route>,
        _: &mut AppState,
    ) {
        // Stored work is dropped if a later release has changed its exercise.
        if step < self.lesson.length()
            && *exercise.task() == self.lesson.task(step)
            && page < self.lesson.pages()
        {
            *self = Self { lesson: self.lesson, step, exercise, is_reading, page, is_revision };
        }
    }

    /// A solved exercise is not stored, since the facts say which comes next. They cannot say so during a revision.
    fn lifespan(&self) -> Lifespan {
        let revision_goes_on = self.is_revision && self.step + 1 < self.lesson.length();
        if self.exercise.is_solved() && !revision_goes_on { Lifespan::Screen } else { Lifespan::Device }
    }
}

/// The list of lessons. All that it shows follows from the facts, so it has no state.
pub(crate) struct Course;

impl Screen for Course {}
