//! Export and Reset.

use super::Runtime;
use crate::model::alerts::Subject;
use crate::model::clock::Clock;
use crate::model::command::{Command, ExportedFile};
use crate::storage::backend::Storage;
use crate::storage::record_file::{APP, write_all, write_one};
use crate::text::t;

impl<S: Storage> Runtime<S> {
    pub(crate) fn export(&mut self, clock: Clock) -> ExportedFile {
        self.read_own(clock);
        let profile = &self.app.cx.profile;
        // The browser takes out what a file's name may not have.
        let whose = Some(profile.household.owner.given_name()).filter(|name| !name.is_empty());
        ExportedFile {
            name: format!("{APP}-{}.json", whose.as_deref().unwrap_or("record")),
            text: write_one(profile),
        }
    }

    /// It gives no file that lacks a player.
    pub(super) fn export_all(&mut self, clock: Clock) -> Vec<Command> {
        self.read_own(clock);
        let (others, own) = (self.take_other_accounts(clock), &self.app.cx.profile);
        let mut profiles: Vec<_> = others.iter().map(|account| &account.profile).chain([own]).collect();
        profiles.sort_by_key(|profile| profile.household.owner.locker);
        let text = (profiles.len() == own.household.members.len()).then(|| write_all(profiles.into_iter()));
        self.put_all_away(others, clock);
        match text {
            Some(text) => {
                vec![Command::Download(ExportedFile { name: format!("{APP}-all-players.json"), text })]
            }
            None => self.tell(t!("export-unreadable"), clock),
        }
    }

    pub(crate) fn reset(&mut self, clock: Clock) -> Vec<Command> {
        let old_record = self.export(clock);
        let is_done =
            self.saves.as_mut().is_some_and(|saves| saves.reset(&mut self.app.cx.profile, clock).is_ok());
        // After a second Reset, the copy worth having is still the first.
        self.app.cx.replies.old_record.get_or_insert(old_record);
        self.tell(if is_done { t!("reset-done") } else { t!("reset-failed") }, clock)
    }

    pub(super) fn tell(&mut self, message: String, clock: Clock) -> Vec<Command> {
        let commands = self.refresh(clock);
        self.app.cx.alerts.dismiss(Subject::Damage);
        self.app.cx.alerts.raise(Subject::Record, message);
        commands
    }
}
