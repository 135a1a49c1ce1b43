//! What goes into the app, and what it asks of the device in return.

use super::Sound;
use super::alerts::Subject;
use super::analysis::AnalysisAction;
use super::board::Tap;
use super::play::PlayAction;
use super::preferences::Setting;
use super::route::Route;
use super::tree::Step;
use crate::search::{Answer, Finding, Job};
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Tap(Tap),
    Step(Step),
    Hint,
    Choose(Setting, usize),
    Play(PlayAction),
    Analysis(AnalysisAction),
    /// On to the next exercise, or to more of a list.
    Continue,
    /// Shows or hides a lesson's text.
    ReadLesson(bool),
    /// Starts Beat Perfect again with so much help.
    Guide(super::exercise::Help),
    /// Tries this move of a review again, counted from 1.
    TryAgain(usize),
    /// Back to a review's summary.
    Summary,
    OpenExample,
    CloseExample,
    /// Opens what is on the board in analysis.
    Analyse,
    /// Plays on from the board against the computer.
    PlayOn,
    Share,

    Go(Route),
    OpenSettings,
    CloseSettings,
    Dismiss(Subject),
    /// Tries again what an alert says has failed.
    Retry(Subject),
    /// Passes a command on to the device.
    Device(DeviceCommand),

    /// The fragment of the page's address, at the start and whenever it changes.
    Address(String),
    /// Storage or the clock may have changed.
    Refresh,
    /// Another catalogue is in use, so all must be worded again.
    LanguageChanged,
    Found(u32, Finding),
    WorkerFailed,
    Book(bool),
    /// The computer's move for this job may now land.
    MoveDue(u32),
    Waited(u32),
    /// The puzzle pack, or `None` if it could not be fetched.
    Pack(Option<Vec<u8>>),
    Installable(bool),
    Offline(Offline),
    Alert(Subject, String),
}

/// Whether the game will work without a connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Offline {
    #[default]
    Unavailable,
    Preparing,
    Ready,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeviceCommand {
    Export,
    Reset,
    Install,
    Reload,
}

/// An effect that the device carries out. Saving is not among them: the runtime does it after every action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Replaces the worker's job; `None` lets it rest.
    Ask(Option<Job>),
    /// Ends a worker that cannot be trusted. The next job starts another.
    StopWorker,
    After(u32, Action),
    Play(Sound),
    /// Adds this fragment to the browser's history.
    PushAddress(String),
    ReplaceAddress(String),
    GoBack,
    /// Hands over a link to this fragment, after any text.
    Share {
        text: String,
        fragment: String,
    },
    Copy(String),
    FetchPack,
    /// `None` is the browser's.
    UseLanguage(Option<Language>),
    UseAppearance(&'static str),
    Device(DeviceCommand),
}

impl Action {
    /// Whether the player did it, and not the worker, a timer or the device.
    pub(crate) fn is_players(&self) -> bool {
        !self.is_background()
            && !matches!(
                self,
                Self::Refresh | Self::Found(..) | Self::MoveDue(_) | Self::Address(_) | Self::Dismiss(_)
            )
    }

    /// Whether it has nothing to do with what other tabs may have stored.
    pub(crate) fn is_background(&self) -> bool {
        match self {
            Self::Found(_, finding) => !matches!(finding, Finding::Answer(Answer::Move(_))),
            Self::WorkerFailed | Self::Book(_) | Self::Waited(_) | Self::Pack(_) => true,
            Self::LanguageChanged | Self::Installable(_) | Self::Offline(_) | Self::Alert(..) => true,
            _ => false,
        }
    }
}
