//! The effect loop: catch up with storage, let the app act, save. The browser and the tests both run
//! this one, and differ only in how they carry out the [`Command`]s that it returns.

use super::state::AppState;
use crate::model::alerts::Subject;
use crate::model::clock::Clock;
use crate::model::command::{Command, Timer};
use crate::model::input::{DeviceEvent, Input};
use crate::model::query::Finding;
use crate::model::study::MAX_NAME_CHARS;
use crate::model::tree::{MAX_MOVES, TreeError};
use crate::storage::backend::{Blocked, Storage};
use crate::storage::file_check::FileFault;
use crate::storage::format::Trouble;
use crate::storage::record_file::{FileError, MAX_FILE_BYTES, RecordFile};
use crate::storage::saves::Saves;
use crate::text::{append, t};

pub(crate) struct Runtime<S> {
    pub app: AppState,
    /// `None` on the server.
    saves: Option<Saves<S>>,
    /// A save waits for [`DeviceEvent::FrameDrawn`].
    awaits_frame: bool,
}

impl<S: Storage> Runtime<S> {
    pub(crate) fn new(storage: Option<S>, seed: u64) -> Self {
        let saves = storage.map(|storage| Saves::new(storage, !seed));
        Self { app: AppState::new(seed), saves, awaits_frame: false }
    }

    pub(crate) fn dispatch(&mut self, input: Input, clock: Clock) -> Vec<Command> {
        let Self { app, saves: Some(saves), awaits_frame } = self else {
            return self.app.handle(input, clock);
        };
        let profile = &mut app.cx.profile;
        let is_readable = match &input {
            Input::Device(DeviceEvent::Refresh) => Some(saves.read(profile, clock)),
            input => depends_on_other_tabs(input).then(|| saves.catch_up(profile, clock)),
        };
        let is_time_to_save = matches!(
            input,
            Input::Device(DeviceEvent::Address(_) | DeviceEvent::Refresh | DeviceEvent::FrameDrawn)
        );
        let mut commands = app.handle(input, clock);

        // A result is stored at once. All else waits until the disc has been drawn.
        let (profile, alerts) = (&mut app.cx.profile, &mut app.cx.alerts);
        if is_time_to_save || !profile.unsaved.facts.is_empty() {
            *awaits_frame = false;
            if is_readable.unwrap_or_else(|| saves.catch_up(profile, clock)) {
                saves.write(profile);
                if saves.has_recovered() {
                    alerts.dismiss(Subject::Unsaved);
                }
            }
        } else if !profile.is_all_saved() && !std::mem::replace(awaits_frame, true) {
            commands.push(Command::AfterFrame);
        }

        if !profile.unsaved.facts.is_empty() && alerts.text(Subject::Study).is_some() {
            alerts.raise(Subject::Study, t!("study-not-saved"));
        }
        for trouble in saves.take_troubles() {
            let subject = match trouble {
                Trouble::Blocked => Subject::Unsaved,
                Trouble::DeletedGame => Subject::Reply,
                _ => Subject::Damage,
            };
            let mut text = alerts.text(subject).unwrap_or_default().to_owned();
            append(&mut text, &describe(trouble));
            alerts.raise(subject, text);
        }
        commands
    }

    pub(crate) fn export(&mut self, clock: Clock) -> String {
        if let Some(saves) = &mut self.saves {
            saves.read(&mut self.app.cx.profile, clock);
        }
        RecordFile::write(&self.app.cx.profile)
    }

    pub(crate) fn import(&mut self, bytes: Result<&[u8], FileError>, clock: Clock) -> Vec<Command> {
        self.app.cx.study_offers.clear();
        let message = match bytes.and_then(RecordFile::read).and_then(|file| self.add_file(&file, clock)) {
            Ok(Ok(report)) => report,
            Ok(Err(Blocked)) => t!("import-not-saved"),
            Err(error) => t!("import-refused", cause = file_cause(error)),
        };
        self.tell(message, clock)
    }

    /// Gives what the player is to be told of it.
    fn add_file(&mut self, file: &RecordFile, clock: Clock) -> Result<Result<String, Blocked>, FileError> {
        let (Some(saves), cx) = (&mut self.saves, &mut self.app.cx) else { return Ok(Err(Blocked)) };
        let Ok(import) = saves.plan_import(&mut cx.profile, file, clock) else { return Ok(Err(Blocked)) };
        if import.has_clash {
            return Err(FileError::Faulty(FileFault::Clash));
        }
        let (report, offers) = (import.report.text(), import.report.offers.clone());
        Ok(saves.import(&mut cx.profile, import).map(|()| {
            cx.study_offers = offers;
            report
        }))
    }

    pub(crate) fn reset(&mut self, clock: Clock) -> Vec<Command> {
        let is_done =
            self.saves.as_mut().is_some_and(|saves| saves.reset(&mut self.app.cx.profile, clock).is_ok());
        self.tell(if is_done { t!("reset-done") } else { t!("reset-failed") }, clock)
    }

    fn tell(&mut self, message: String, clock: Clock) -> Vec<Command> {
        let commands = self.dispatch(DeviceEvent::Refresh.into(), clock);
        self.app.cx.alerts.dismiss(Subject::Damage);
        self.app.cx.alerts.raise(Subject::Record, message);
        commands
    }
}

/// Whether what it does could be changed by what other tabs have stored.
fn depends_on_other_tabs(input: &Input) -> bool {
    let Input::Device(event) = input else { return true };
    match event {
        DeviceEvent::Address(_)
        | DeviceEvent::Refresh
        | DeviceEvent::FrameDrawn
        | DeviceEvent::ScreensAnswered => true,
        DeviceEvent::Found(_, finding) => matches!(finding, Finding::Move(_)),
        DeviceEvent::Elapsed(timer) => matches!(timer, Timer::MoveDue(_)),
        DeviceEvent::LanguageChanged
        | DeviceEvent::WorkerFailed
        | DeviceEvent::Book(_)
        | DeviceEvent::Pack(_)
        | DeviceEvent::Installable(_)
        | DeviceEvent::Offline(_)
        | DeviceEvent::Alert(..) => false,
    }
}

fn describe(trouble: Trouble) -> String {
    match trouble {
        Trouble::Blocked => t!("storage-blocked"),
        Trouble::Newer => t!("storage-newer"),
        Trouble::DamagedCount => t!("storage-damaged-count"),
        Trouble::DamagedRecord => t!("storage-damaged-record"),
        Trouble::DamagedGame => t!("storage-damaged-game"),
        Trouble::DamagedSetting => t!("storage-damaged-setting"),
        Trouble::DamagedWork => t!("storage-damaged-work"),
        Trouble::DeletedGame => t!("storage-deleted-game"),
    }
}

fn file_cause(error: FileError) -> String {
    match error {
        FileError::Unreadable => t!("file-unreadable"),
        FileError::TooLarge => t!("file-too-large", limit = MAX_FILE_BYTES / 1_000_000),
        FileError::Empty => t!("file-empty"),
        FileError::Foreign => t!("file-foreign"),
        FileError::Newer => t!("file-newer"),
        FileError::CutShort => t!("file-cut-short"),
        FileError::Damaged => t!("file-damaged"),
        FileError::Faulty(fault) => match fault {
            FileFault::Contradiction(number) => t!("file-contradiction", number = number),
            FileFault::StudyMoves(number, TreeError::Damaged) => t!("file-study-moves", number = number),
            FileFault::StudyMoves(number, TreeError::TooLarge) => {
                t!("file-study-too-large", number = number, limit = MAX_MOVES)
            }
            FileFault::StudyName(number) => t!("file-study-name", number = number, limit = MAX_NAME_CHARS),
            FileFault::MistakeMoves => t!("file-mistake-moves"),
            FileFault::Count => t!("file-count"),
            FileFault::Clash => t!("file-clash"),
        },
    }
}
