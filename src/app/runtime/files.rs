//! Export, Copy and Reset.

use super::Runtime;
use crate::machine::alerts::AlertKind;
use crate::machine::command::{Command, ExportedFile};
use crate::machine::request::{ExportMedium, ExportScope, StorageReply};
use crate::model::clock::Clock;
use crate::storage::backend::Storage;
use crate::storage::file::copied_text;
use crate::storage::file::record_file::{self, APP};
use crate::text::t;

impl<S: Storage> Runtime<S> {
    pub(super) fn export(&mut self, scope: ExportScope, medium: ExportMedium, clock: Clock) -> Vec<Command> {
        let file = match scope {
            ExportScope::OwnRecord => Some(self.own_file(clock)),
            ExportScope::AllPlayers => self.file_of_all(clock),
        };
        let command = match (file, medium) {
            (None, _) => Err(t!("export-unreadable")),
            (Some(file), ExportMedium::Download) => Ok(Command::Download(file)),
            (Some(file), ExportMedium::Clipboard) => {
                Ok(copied_text::write(&file.text).map_or(Command::DownloadInstead(file), Command::CopyRecord))
            }
        };
        command.map_or_else(|refusal| self.tell(refusal, clock), |command| vec![command])
    }

    fn own_file(&mut self, clock: Clock) -> ExportedFile {
        self.read_own(clock);
        let profile = &self.app.state.profile;
        // The browser removes any characters that a file's name may not have.
        let whose = Some(profile.players.owner.given_name()).filter(|name| !name.is_empty());
        ExportedFile {
            name: format!("{APP}-{}.json", whose.as_deref().unwrap_or("record")),
            text: record_file::write(&[profile]),
        }
    }

    /// Returns `None` if any player cannot be read.
    fn file_of_all(&mut self, clock: Clock) -> Option<ExportedFile> {
        self.read_own(clock);
        let (others, own) = (self.take_other_accounts(clock), &self.app.state.profile);
        let mut profiles: Vec<_> = others.iter().map(|account| &account.profile).chain([own]).collect();
        profiles.sort_by_key(|profile| profile.players.owner.key_prefix);
        let whose = if own.players.is_shared() { "all-players" } else { "record" };
        let text = (profiles.len() == own.players.all.len()).then(|| record_file::write(&profiles));
        self.put_all_away(others, clock);
        Some(ExportedFile { name: format!("{APP}-{whose}.json"), text: text? })
    }

    pub(super) fn reset(&mut self, clock: Clock) -> Vec<Command> {
        let old_record = self.own_file(clock);
        let is_done =
            self.store.as_mut().is_some_and(|store| store.reset(&mut self.app.state.profile, clock).is_ok());
        if let Some(store) = self.store.as_mut().filter(|_| is_done) {
            let import =
                store.last_import(clock.today()).and_then(|import| import.after_reset(store.key_prefix()));
            let _ = store.set_last_import(import.as_ref());
        }
        self.read_last_import(clock);
        self.reply(StorageReply::OldRecord(old_record));
        self.tell(if is_done { t!("reset-done") } else { t!("reset-failed") }, clock)
    }

    pub(super) fn tell(&mut self, message: String, clock: Clock) -> Vec<Command> {
        let commands = self.refresh(clock);
        self.app.state.alerts.dismiss(AlertKind::Damage);
        self.app.state.alerts.raise(AlertKind::Record, message);
        commands
    }
}
