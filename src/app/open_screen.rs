//! Makes the machine for a destination, and gives it the work that was kept for it.

use super::screen_list::ListedScreen;
use super::work_keeper::WorkKeeper;
use crate::coach::walkthrough::Walkthrough;
use crate::machine::navigation::Destination;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::screens::analysis::Analysis;
use crate::screens::friend::{FriendBoard, FriendList};
use crate::screens::help::HelpPage;
use crate::screens::learn::{Course, LessonRun};
use crate::screens::openings::{OpeningMap, Practice};
use crate::screens::play::Play;
use crate::screens::players::PlayersPage;
use crate::screens::puzzles::{HistoryPage, Puzzles};
use crate::screens::record::RecordPage;
use crate::screens::review::Review;

/// The screen on show.
pub(crate) struct OpenScreen {
    pub machine: Box<dyn ListedScreen>,
    /// This is `None` if the screen has no work to keep.
    keeper: Option<WorkKeeper>,
}

pub(crate) struct Visit {
    pub destination: Destination,
    /// The previous screen, or `None` when the page loads.
    pub from: Option<Route>,
}

impl OpenScreen {
    /// Opens any screen. Call it only through `late.rs`, or every screen ends up in the first wasm file.
    pub(super) fn any(Visit { destination, from }: Visit, state: &mut AppState) -> Self {
        let from = from.as_ref();
        match destination {
            Destination::Route(route) => Self::of_route(route, from, state),
            Destination::SecondTry(game) => {
                Self::new(Review::new(game, from, state).with_second_try(), from, state)
            }
            Destination::Study(study) => {
                let mut analysis = Analysis::new(false, state);
                let keeper = WorkKeeper::resume(&mut analysis, from, state);
                analysis.open_from_outside(study, state);
                Self { machine: Box::new(analysis), keeper }
            }
        }
    }

    fn of_route(route: Route, from: Option<&Route>, state: &mut AppState) -> Self {
        match route {
            Route::Play => Self::play(from, state),
            Route::Review(game) => Self::new(Review::new(game, from, state), from, state),
            Route::Puzzles(source) => Self::new(Puzzles::new(source, state), from, state),
            Route::PuzzleHistory => Self::new(HistoryPage::default(), from, state),
            Route::Learn => Self::new(Course, from, state),
            Route::Lesson(lesson) => Self::new(LessonRun::new(lesson, &state.profile.facts), from, state),
            Route::Openings => Self::new(OpeningMap, from, state),
            Route::OpeningPractice(line) => Self::new(Practice::new(line), from, state),
            Route::Analyse => Self::new(Analysis::new(false, state), from, state),
            Route::SetUp => Self::new(Analysis::new(true, state), from, state),
            Route::Record => Self::new(RecordPage::new(state), from, state),
            Route::Help => Self::new(HelpPage, from, state),
            Route::Friend(address) => Self::new(FriendBoard::new(&address, state), from, state),
            Route::Friends => Self::new(FriendList::default(), from, state),
            Route::Players => Self::new(PlayersPage::default(), from, state),
        }
    }

    pub(super) fn play(from: Option<&Route>, state: &mut AppState) -> Self {
        Self::new(Play::default(), from, state)
    }

    /// A screen that stands in until the real one opens, and so leaves the kept work alone.
    pub(super) fn placeholder(machine: impl ListedScreen + 'static) -> Self {
        Self { machine: Box::new(machine), keeper: None }
    }

    /// Opens a screen, and restores any work that was kept for it.
    fn new(mut machine: impl ListedScreen + 'static, from: Option<&Route>, state: &mut AppState) -> Self {
        let keeper = WorkKeeper::resume(&mut machine, from, state);
        Self { machine: Box::new(machine), keeper }
    }

    pub(super) fn keep_work(&mut self, example: Option<&Walkthrough>, state: &mut AppState) {
        if let Some(keeper) = &mut self.keeper {
            keeper.keep(&*self.machine, example, state);
        }
    }

    /// Saves the screen's work for the last time.
    pub(super) fn close(&mut self, state: &mut AppState) {
        self.keep_work(None, state);
        self.keeper = None;
    }

    /// The coach's example that was open before a reload. It is returned only once.
    pub(super) fn resume_example(&mut self, state: &mut AppState) -> Option<Walkthrough> {
        let example = self.keeper.as_mut()?.take_example()?;
        let lineup = self.machine.board_view(state)?.board.lineup;
        Some(example.resume(lineup, state))
    }
}
