//! The one list of screens, which ties each machine to its own actions and its view.

use std::sync::Arc;

use leptos::prelude::*;

use super::work_keeper::KeepsWork;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::machine::action::{NoAction, ScreenAction, ViewAction};
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::screens::analysis::{Analysis, AnalysisAction, AnalysisScreen};
use crate::screens::friend::{
    FriendAction, FriendBoard, FriendList, FriendListAction, FriendScreen, FriendsScreen,
};
use crate::screens::help::{HelpPage, HelpScreen};
use crate::screens::learn::{Course, CourseScreen, LessonAction, LessonRun, LessonScreen};
use crate::screens::loading::{Loading, LoadingScreen};
use crate::screens::openings::{MapScreen, OpeningMap, Practice, PracticeAction, PracticeScreen};
use crate::screens::play::{Play, PlayAction, PlayScreen};
use crate::screens::players::{PlayersAction, PlayersPage, PlayersScreen};
use crate::screens::puzzles::{
    HistoryAction, HistoryPage, HistoryScreen, PuzzleAction, Puzzles, PuzzlesScreen,
};
use crate::screens::record::{RecordAction, RecordPage, RecordScreen};
use crate::screens::review::{Review, ReviewAction, ReviewScreen};

macro_rules! action_type {
    () => {
        NoAction
    };
    ($action:ty) => {
        $action
    };
}

/// Each line is a machine, the enum of its own actions if it has any, and its view.
macro_rules! screens {
    ($($screen:ident $(: $action:ty)? => $view:ident,)*) => {
        /// A reference to a screen's machine, with its concrete type.
        #[derive(Clone, Copy)]
        pub(crate) enum AnyScreen<'a> {
            $($screen(&'a $screen),)*
        }

        /// An action that belongs to one particular screen.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyScreenAction {
            $($($screen($action),)?)*
        }

        $($(impl From<$action> for AnyScreenAction {
            fn from(action: $action) -> Self {
                Self::$screen(action)
            }
        })?)*

        $(impl ListedScreen for $screen {
            type Action = action_type!($($action)?);

            fn typed(&self) -> AnyScreen<'_> {
                AnyScreen::$screen(self)
            }

            fn find(screen: AnyScreen<'_>) -> Option<&Self> {
                if let AnyScreen::$screen(screen) = screen { Some(screen) } else { None }
            }

            $(fn update(&mut self, action: AnyScreenAction, state: &mut AppState) {
                if let AnyScreenAction::$screen(action) = action {
                    <$action as ScreenAction>::update(action, self, state);
                }
            })?

            fn view(&self) -> ScreenView {
                |host| {
                    let screen = screen_handle::<Self, _>(host);
                    view! { <$view screen /> }.into_any()
                }
            }
        })*
    };
}

screens! {
    Play: PlayAction => PlayScreen,
    Loading => LoadingScreen,
    Review: ReviewAction => ReviewScreen,
    Puzzles: PuzzleAction => PuzzlesScreen,
    HistoryPage: HistoryAction => HistoryScreen,
    Course => CourseScreen,
    LessonRun: LessonAction => LessonScreen,
    OpeningMap => MapScreen,
    Practice: PracticeAction => PracticeScreen,
    Analysis: AnalysisAction => AnalysisScreen,
    RecordPage: RecordAction => RecordScreen,
    HelpPage => HelpScreen,
    FriendBoard: FriendAction => FriendScreen,
    FriendList: FriendListAction => FriendsScreen,
    PlayersPage: PlayersAction => PlayersScreen,
}

// These screens have no work to keep. Every other one is `Resumable`, and none can be both.
impl KeepsWork for Loading {}
impl KeepsWork for Course {}
impl KeepsWork for OpeningMap {}
impl KeepsWork for HelpPage {}
impl KeepsWork for FriendBoard {}
impl KeepsWork for PlayersPage {}

/// The app holds its screen as this trait and not as an enum, so that a screen's code is needed only once it opens.
pub(crate) trait ListedScreen: Screen + KeepsWork {
    /// The screen's own actions. Its view can send no other screen's.
    type Action: Into<AnyScreenAction> + 'static
    where
        Self: Sized;

    fn typed(&self) -> AnyScreen<'_>;

    fn find(screen: AnyScreen<'_>) -> Option<&Self>
    where
        Self: Sized;

    /// Another screen's action can only come from a view that is being taken down, and is ignored.
    fn update(&mut self, _: AnyScreenAction, _: &mut AppState) {}

    fn view(&self) -> ScreenView;
}

pub(crate) type ScreenView = fn(Arc<dyn ScreenHost>) -> AnyView;

/// What a screen's view needs from whatever runs the app.
pub(crate) trait ScreenHost: Send + Sync {
    /// Lets `read` see the screen on show. A memo that calls this runs again whenever the page is redrawn.
    fn watch(&self, read: &mut dyn FnMut(AnyScreen<'_>, &AppState));

    fn send(&self, action: ViewAction<AnyScreenAction>);
}

impl From<NoAction> for AnyScreenAction {
    fn from(action: NoAction) -> Self {
        match action {}
    }
}

fn screen_handle<S: ListedScreen, V: ViewModel<Screen = S>>(
    host: Arc<dyn ScreenHost>,
) -> ScreenHandle<V, S::Action> {
    let sender = host.clone();
    let view_model = move || {
        let mut view_model = None;
        host.watch(&mut |screen, state| view_model = S::find(screen).map(|screen| V::of(screen, state)));
        view_model
    };
    ScreenHandle::new(view_model, move |action: ViewAction<S::Action>| {
        sender.send(match action {
            ViewAction::App(action) => ViewAction::App(action),
            ViewAction::Screen(action) => ViewAction::Screen(action.into()),
        });
    })
}
