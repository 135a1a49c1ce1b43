//! The one list of screens.

use std::any::Any;

use leptos::prelude::*;

use crate::model::command::Command;
use crate::model::context::Context;
use crate::model::route::Route;
use crate::model::screen::Screen;
use crate::screens::analysis::{Analysis, AnalysisScreen};
use crate::screens::help::{HelpPage, HelpScreen};
use crate::screens::learn::{Course, CourseScreen, LessonRun, LessonScreen};
use crate::screens::loading::{Loading, LoadingScreen};
use crate::screens::play::{Play, PlayScreen};
use crate::screens::puzzles::{Puzzles, PuzzlesScreen};
use crate::screens::record::{RecordPage, RecordScreen};
use crate::screens::review::{Review, ReviewScreen};

pub(super) type Opener = fn(&mut Screens, &Route, &mut Context);

pub(crate) struct Screens {
    current: Box<dyn Screen>,
    view: ViewFn,
    /// The others that have been on show, at most one of each type.
    resting: Vec<Box<dyn Screen>>,
    /// `None` until the code of the screens other than Play has arrived.
    pub(super) opener: Option<Opener>,
}

impl Default for Screens {
    fn default() -> Self {
        let opener: Option<Opener> = if cfg!(shipped_wasm) { None } else { Some(Self::open_any) };
        Self { current: Box::new(Play::default()), view: PlayScreen.into(), resting: Vec::new(), opener }
    }
}

impl Screens {
    /// Call it only through [`Self::opener`], or every screen is in the first wasm file.
    pub(super) fn open_any(&mut self, route: &Route, cx: &mut Context) {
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

    pub(super) fn open(&mut self, route: &Route, cx: &mut Context) {
        match self.opener {
            Some(open_any) => open_any(self, route, cx),
            None if *route == Route::Play => self.resume(Play::default, PlayScreen),
            None => {
                self.start(Loading { has_failed: false }, LoadingScreen);
                cx.commands.push(Command::LoadScreens);
            }
        }
    }

    pub(super) fn is_loading(&self) -> bool {
        is::<Loading>(self.current())
    }

    /// An attempt to load the screens has ended, and has left an opener if it went well.
    pub(super) fn finish_loading(&mut self, cx: &mut Context) {
        match self.opener {
            _ if !self.is_loading() => {}
            Some(open_any) => open_any(self, &cx.route.clone(), cx),
            None => self.start(Loading { has_failed: true }, LoadingScreen),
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
