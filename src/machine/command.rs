//! What the app asks of the device.

use super::sound::Sound;
use crate::model::game::query::Job;
use crate::model::people::preferences::Appearance;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Replaces the worker's job; `None` lets it rest.
    Ask(Option<Job>),
    /// Ends a worker that cannot be trusted. The next job starts another.
    StopWorker,
    /// Reports the timer back to the app after this many milliseconds.
    After(u32, Timer),
    /// Has the runtime save once the next frame is drawn, so that saving does not delay a move.
    SaveAfterFrame,
    PlaySound(Sound),
    Vibrate(Sound),
    /// Adds this fragment to the browser's history.
    PushAddress(String),
    ReplaceAddress(String),
    /// Goes back one entry, which should have this fragment. The game's first entry is given the fragment instead.
    GoBackTo(String),
    /// Goes back to the game's first entry, and gives it this fragment.
    RestartHistory(String),
    Share(SharedLink),
    Copy(String),
    /// Copies a record, and says so beside the record's buttons.
    CopyRecord(String),
    Download(ExportedFile),
    /// Downloads a record that is too long to be copied, and says why.
    DownloadInstead(ExportedFile),
    FetchPack,
    /// Fetches the code of the screens other than Play.
    LoadScreens,
    /// Switches to this language, or for `None` to the browser's.
    UseLanguage(Option<Language>),
    UseAppearance(Appearance),
    Device(DeviceCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timer {
    /// The computer's move for the job with this id may land.
    MoveDue(u32),
    /// The screen's wait with this number has ended.
    Wait(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ExportedFile {
    pub name: String,
    pub text: String,
}

/// A link to share, and any text to put before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SharedLink {
    pub text: String,
    pub fragment: String,
}

impl SharedLink {
    pub(crate) fn to(fragment: String) -> Self {
        Self { text: String::new(), fragment }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeviceCommand {
    /// Opens the share sheet with the file that was downloaded last.
    ShareFile,
    Install,
    Reload,
}
