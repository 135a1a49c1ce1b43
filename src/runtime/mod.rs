//! The effect loop: read storage, let the app act, write storage. The browser and the tests both run
//! this one, and differ only in how they carry out the [`Command`]s that it returns.

#[cfg(test)]
pub(crate) mod tests;

use crate::saves::{Blocked, FileError, Imported, RecordFile, Saves, Storage, Trouble};
use crate::state::action::{Action, Command};
use crate::state::alerts::Subject;
use crate::state::app::App;
use crate::state::clock::Clock;
use crate::text::{append, paragraph, t};

pub(crate) struct Runtime {
    pub app: App,
    /// `None` on the server.
    saves: Option<Saves>,
}

impl Runtime {
    pub(crate) fn new(storage: Option<Box<dyn Storage>>, seed: u64) -> Self {
        Self { app: App::new(seed), saves: storage.map(|storage| Saves::new(storage, !seed)) }
    }

    pub(crate) fn dispatch(&mut self, action: Action, clock: Clock) -> Vec<Command> {
        let Self { app, saves: Some(saves) } = self else { return self.app.handle(action, clock) };
        let is_background = action.is_background();
        let is_save = matches!(action, Action::Analysis(_));
        let mut is_readable = !is_background && saves.read(&mut app.cx.profile, clock);
        let commands = app.handle(action, clock);

        let profile = &mut app.cx.profile;
        if is_background && !Saves::is_all_saved(profile) {
            is_readable = saves.read(profile, clock);
        }
        if is_readable {
            saves.write(profile);
        }
        let alerts = &mut app.cx.alerts;
        if is_save && !profile.unsaved.facts.is_empty() && alerts.text(Subject::Study).is_some() {
            alerts.raise(Subject::Study, t!("study-not-saved"));
        }
        if is_readable && saves.has_recovered() {
            alerts.dismiss(Subject::Unsaved);
        }
        for trouble in saves.take_troubles() {
            let subject = if trouble == Trouble::Blocked { Subject::Unsaved } else { Subject::Damage };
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
        let outcome = bytes
            .and_then(RecordFile::read)
            .map(|file| self.change(clock, &|saves, app| saves.import(&mut app.cx.profile, &file, clock)));
        let message = match outcome {
            Ok(Ok(Imported::NothingNew)) => t!("import-nothing-new"),
            Ok(Ok(Imported::Added { games, may_count_twice })) => {
                let doubt = if may_count_twice { t!("import-may-count-twice") } else { String::new() };
                paragraph(&[t!("import-done", games = games), doubt])
            }
            Ok(Err(Blocked)) => t!("import-not-saved"),
            Err(error) => t!("import-refused", cause = file_cause(error)),
        };
        self.tell(message, clock)
    }

    pub(crate) fn reset(&mut self, clock: Clock) -> Vec<Command> {
        let outcome = self.change(clock, &|saves, app| saves.reset(&mut app.cx.profile));
        self.tell(if outcome.is_ok() { t!("reset-done") } else { t!("reset-failed") }, clock)
    }

    fn change<T>(
        &mut self,
        clock: Clock,
        change: &dyn Fn(&mut Saves, &mut App) -> Result<T, Blocked>,
    ) -> Result<T, Blocked> {
        let saves = self.saves.as_mut().ok_or(Blocked)?;
        if saves.read(&mut self.app.cx.profile, clock) { change(saves, &mut self.app) } else { Err(Blocked) }
    }

    fn tell(&mut self, message: String, clock: Clock) -> Vec<Command> {
        let commands = self.dispatch(Action::Refresh, clock);
        self.app.cx.alerts.dismiss(Subject::Damage);
        self.app.cx.alerts.raise(Subject::Record, message);
        commands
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
    }
}

fn file_cause(error: FileError) -> String {
    match error {
        FileError::Unreadable => t!("file-unreadable"),
        FileError::TooLarge => t!("file-too-large"),
        FileError::Empty => t!("file-empty"),
        FileError::Foreign => t!("file-foreign"),
        FileError::Newer => t!("file-newer"),
        FileError::CutShort => t!("file-cut-short"),
        FileError::Damaged => t!("file-damaged"),
        FileError::Contradiction(number) => t!("file-contradiction", number = number),
    }
}
