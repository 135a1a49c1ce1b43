//! Export and Reset.

use super::Runtime;
use crate::machine::alerts::AlertKind;
use crate::machine::command::{Command, ExportedFile};
use crate::machine::request::StorageReply;
use crate::model::clock::Clock;
use crate::storage::backend::Storage;
use crate::storage::file::record_file::{APP, write_all, write_one};
use crate::text::t;

impl<S: Storage> Runtime<S> {
    pub(crate) fn export(&mut self, clock: Clock) -> ExportedFile {
        self.read_own(clock);
        let profile = &self.app.state.profile;
        // The browser removes any characters that a file's name may not have.
        let whose = Some(profile.players.owner.given_name()).filter(|name| !name.is_empty());
        ExportedFile {
            name: format!("{APP}-{}.json", whose.as_deref().unwrap_or("record")),
            text: write_one(profile),
        }
    }

    /// Exports every player, or reports an error if any of them cannot be read.
    pub(super) fn export_all(&mut self, clock: Clock) -> Vec<Command> {
        self.read_own(clock);
        let (others, own) = (self.take_other_accounts(clock), &self.app.state.profile);
        let mut profiles: Vec<_> = others.iter().map(|account| &account.profile).chain([own]).collect();
        profiles.sort_by_key(|profile| profile.players.owner.key_prefix);
        let text = (profiles.len() == own.players.all.len()).then(|| write_all(profiles.into_iter()));
        self.put_all_away(others, clock);
        match text {
            Some(text) => {
                vec![Command::Download(ExportedFile { name: format!("{APP}-all-players.json"), text })]
            }
            None => self.tell(t!("export-unreadable"), clock),
        }
    }

    pub(super) fn reset(&mut self, clock: Clock) -> Vec<Command> {
        let old_record = self.export(clock);
        let is_done =
            self.store.as_mut().is_some_and(|store| store.reset(&mut self.app.state.profile, clock).is_ok());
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
