//! The one list of screens.

use std::any::Any;

use leptos::prelude::*;

use super::work_keeper::WorkKeeper;
use crate::coach::walkthrough::{ExampleOpener, OpenExample};
use crate::machine::command::Command;
use crate::machine::route::Route;
use crate::machine::screen::{Resumable, Screen};
use crate::machine::state::AppState;
use crate::screens::analysis::{Analysis, AnalysisScreen};
use crate::screens::friend::{FriendBoard, FriendList, FriendScreen, FriendsScreen};
use crate::screens::help::{HelpPage, HelpScreen};
use crate::screens::learn::{Course, CourseScreen, LessonRun, LessonScreen};
use crate::screens::loading::Loading;
use crate::screens::openings::{MapScreen, OpeningMap, Practice, PracticeScreen};
use crate::screens::play::Play;
use crate::screens::players::{PlayersPage, PlayersScreen};
use crate::screens::puzzles::{HistoryPage, HistoryScreen, Puzzles, PuzzlesScreen};
use crate::screens::record::{RecordPage, RecordScreen};
use crate::screens::review::{Review, ReviewScreen};

pub(super) type Opener = fn(&mut Screens, &Route, &mut AppState);

pub(crate) struct Screens {
    current: Box<dyn Screen>,
    /// `None` for Play and for the wait for the other screens, which the shell draws itself.
    view: Option<ViewFn>,
    /// There if the screen has work to keep.
    keeper: Option<WorkKeeper>,
    /// `None` until the code of the screens other than Play has arrived.
    pub(super) opener: Option<Opener>,
}

impl Default for Screens {
    fn default() -> Self {
        let opener: Option<Opener> = if cfg!(shipped_wasm) { None } else { Some(Self::open_any) };
        Self { current: Box::new(Play::default()), view: None, keeper: None, opener }
    }
}

impl Screens {
    /// Call it only through [`Self::opener`], or every screen is in the first wasm file.
    pub(super) fn open_any(&mut self, route: &Route, state: &mut AppState) {
        match route {
            Route::Play => self.open_play(state),
            Route::Review(game) => self.resume(Review::new(game.clone(), state), ReviewScreen, route, state),
            Route::Puzzles(source) => {
                self.resume(Puzzles::new(source.clone(), state), PuzzlesScreen, route, state)
            }
            Route::PuzzleHistory => self.resume(HistoryPage::default(), HistoryScreen, route, state),
            Route::Learn => self.start(Course, CourseScreen, state),
            Route::Lesson(lesson) => {
                self.resume(LessonRun::new(*lesson, &state.profile.facts), LessonScreen, route, state)
            }
            Route::Openings => self.start(OpeningMap, MapScreen, state),
            Route::OpeningPractice(line) => self.resume(Practice::new(*line), PracticeScreen, route, state),
            Route::Analyse | Route::SetUp => {
                self.resume(Analysis::new(*route == Route::SetUp, state), AnalysisScreen, route, state)
            }
            Route::Record => self.resume(RecordPage::new(state), RecordScreen, route, state),
            Route::Help => self.start(HelpPage, HelpScreen, state),
            Route::Friend(address) => self.start(FriendBoard::new(address, state), FriendScreen, state),
            Route::Friends => self.resume(FriendList::default(), FriendsScreen, route, state),
            Route::Players => self.start(PlayersPage::default(), PlayersScreen, state),
        }
    }

    pub(super) fn open(&mut self, route: &Route, state: &mut AppState) {
        match self.opener {
            Some(open_any) => open_any(self, route, state),
            None if *route == Route::Play => self.open_play(state),
            None => self.wait_for_code(state),
        }
    }

    fn open_play(&mut self, state: &mut AppState) {
        let mut play = Play::default();
        let keeper = WorkKeeper::resume(&mut play, Route::Play.work_slot(state.clock.today()), state);
        (self.current, self.view, self.keeper) = (Box::new(play), None, Some(keeper));
    }

    pub(super) fn wait_for_code(&mut self, state: &mut AppState) {
        self.show_loading(false);
        state.commands.push(Command::LoadScreens);
    }

    fn show_loading(&mut self, has_failed: bool) {
        (self.current, self.view, self.keeper) = (Box::new(Loading { has_failed }), None, None);
    }

    pub(super) fn is_loading(&self) -> bool {
        (self.current() as &dyn Any).is::<Loading>()
    }

    /// An attempt to load the screens has ended, and has left an opener if it went well.
    pub(super) fn finish_loading(&mut self, state: &mut AppState) {
        match self.opener {
            _ if !self.is_loading() => {}
            Some(open_any) => open_any(self, &state.route.clone(), state),
            None => self.show_loading(true),
        }
    }

    /// Shows a screen that has no work to keep.
    fn start(&mut self, machine: impl Screen, view: impl Into<ViewFn>, state: &mut AppState) {
        state.profile.work.show(None);
        self.show(machine, view, None);
    }

    /// Shows a screen as it was left.
    fn resume(
        &mut self,
        mut machine: impl Resumable,
        view: impl Into<ViewFn>,
        route: &Route,
        state: &mut AppState,
    ) {
        let keeper = WorkKeeper::resume(&mut machine, route.work_slot(state.clock.today()), state);
        self.show(machine, view, Some(keeper));
    }

    fn show(&mut self, machine: impl Screen, view: impl Into<ViewFn>, keeper: Option<WorkKeeper>) {
        (self.current, self.view, self.keeper) = (Box::new(machine), Some(view.into()), keeper);
    }

    pub(super) fn keep_work(&mut self, example: Option<&dyn OpenExample>, state: &mut AppState) {
        if let Some(keeper) = &mut self.keeper {
            keeper.keep(&*self.current, example, state);
        }
    }

    /// Keeps the work of the screen on show for the last time.
    pub(super) fn close(&mut self, state: &mut AppState) {
        self.keep_work(None, state);
        self.keeper = None;
    }

    /// The example that was open before a reload, once.
    pub(super) fn resume_example(
        &mut self,
        open: ExampleOpener,
        state: &mut AppState,
    ) -> Option<Box<dyn OpenExample>> {
        self.keeper.as_mut()?.resume_example(open, &*self.current, state)
    }

    pub(crate) fn current(&self) -> &dyn Screen {
        &*self.current
    }

    pub(super) fn current_mut(&mut self) -> &mut dyn Screen {
        &mut *self.current
    }

    pub(super) fn view(&self) -> Option<ViewFn> {
        self.view.clone()
    }
}
