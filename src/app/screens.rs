//! The one list of screens.

use std::any::Any;

use leptos::prelude::*;

use crate::model::context::Context;
use crate::model::route::Route;
use crate::model::screen::Screen;
use crate::screens::analysis::{Analysis, AnalysisScreen};
use crate::screens::help::{HelpPage, HelpScreen};
use crate::screens::learn::{Course, CourseScreen, LessonRun, LessonScreen};
use crate::screens::play::{Play, PlayScreen};
use crate::screens::puzzles::{Puzzles, PuzzlesScreen};
use crate::screens::record::{RecordPage, RecordScreen};
use crate::screens::review::{Review, ReviewScreen};

pub(crate) struct Screens {
    current: Box<dyn Screen>,
    view: ViewFn,
    /// The others that have been on show, at most one of each type.
    resting: Vec<Box<dyn Screen>>,
}

impl Default for Screens {
    fn default() -> Self {
        Self { current: Box::new(Play::default()), view: PlayScreen.into(), resting: Vec::new() }
    }
}

impl Screens {
    pub(super) fn open(&mut self, route: &Route, cx: &mut Context) {
        match route {
            Route::Play => self.resume(Play::default, PlayScreen),
            Route::Review(game) => self.start(Review::new(game.clone(), cx), ReviewScreen),
            Route::Puzzles(source) => self.start(Puzzles::new(source.clone(), cx), PuzzlesScreen),
            Route::Learn => self.start(Course, CourseScreen),
            Route::Lesson(lesson) => self.start(LessonRun::new(*lesson, &cx.profile.facts), LessonScreen),
            Route::Analyse => self.resume(|| Analysis::from_draft(&cx.profile.draft), AnalysisScreen),
            Route::Record => self.resume(RecordPage::default, RecordScreen),
            Route::Help => self.start(HelpPage, HelpScreen),
        }
    }

    /// Shows a screen afresh.
    fn start<M: Screen>(&mut self, machine: M, view: impl Into<ViewFn>) {
        self.resting.push(std::mem::replace(&mut self.current, Box::new(machine)));
        self.resting.retain(|screen| !is::<M>(&**screen));
        self.view = view.into();
    }

    /// Shows a screen as it was left.
    fn resume<M: Screen>(&mut self, first_time: impl FnOnce() -> M, view: impl Into<ViewFn>) {
        match self.resting.iter_mut().find(|screen| is::<M>(&***screen)) {
            Some(screen) => {
                std::mem::swap(screen, &mut self.current);
                self.view = view.into();
            }
            None if is::<M>(&*self.current) => {}
            None => self.start(first_time(), view),
        }
    }

    pub(crate) fn current(&self) -> &dyn Screen {
        &*self.current
    }

    pub(super) fn current_mut(&mut self) -> &mut dyn Screen {
        &mut *self.current
    }

    pub(super) fn view(&self) -> ViewFn {
        self.view.clone()
    }
}

fn is<M: Screen>(screen: &dyn Screen) -> bool {
    (screen as &dyn Any).is::<M>()
}
