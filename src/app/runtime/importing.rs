//! Importing a file: finding the owner of each record, and telling the player the outcome.

use super::Runtime;
use crate::machine::command::Command;
use crate::machine::request::{FileOwner, ImportQuestion, StorageReply};
use crate::model::clock::Clock;
use crate::model::game::person::Person;
use crate::model::people::profile::Profile;
use crate::model::training::saved_studies::StudyOffer;
use crate::storage::backend::{Blocked, Storage};
use crate::storage::file::check::FileFault;
use crate::storage::file::error::FileError;
use crate::storage::file::owners::{clear_owners, possible_owners};
use crate::storage::file::record_file::{self, PlayerRecord, RecordFile};
use crate::storage::profile_store::ProfileStore;
use crate::text::t;
use crate::text::typed_name::isolated;

impl<S: Storage> Runtime<S> {
    pub(super) fn import(&mut self, text: Result<String, String>, clock: Clock) -> Vec<Command> {
        self.pending_import.clear();
        self.reply(StorageReply::ImportQuestion(None));
        self.reply(StorageReply::StudyOffers(Vec::new()));
        let records = match text.and_then(|text| record_file::read(&text).map_err(FileError::message)) {
            Ok(records) => records,
            Err(refusal) => return self.tell(refusal, clock),
        };
        if !self.store.as_mut().is_some_and(|store| store.read(&mut self.app.state.profile, clock)) {
            return self.tell(t!("import-not-saved"), clock);
        }
        let others = self.take_other_accounts(clock);
        let profiles = others.iter().map(|account| &account.profile).chain([&self.app.state.profile]);
        let owners = clear_owners(&records, &profiles.collect::<Vec<_>>());
        let has_read_all = others.len() == self.app.state.profile.players.others().count();
        self.put_all_away(others, clock);
        if !has_read_all {
            return self.tell(t!("import-not-saved"), clock);
        }
        self.pending_import = records.into_iter().zip(owners).collect();
        self.ask_or_import(clock)
    }

    pub(super) fn answer_import(&mut self, answer: FileOwner, clock: Clock) -> Vec<Command> {
        let Some((_, owner)) = self.pending_import.iter_mut().find(|(_, owner)| owner.is_none()) else {
            return Vec::new();
        };
        *owner = Some(answer);
        self.ask_or_import(clock)
    }

    /// The question about the first record whose owner is not known yet.
    pub(in crate::app) fn import_question(&self) -> Option<ImportQuestion> {
        let owners: Vec<_> = self.pending_import.iter().map(|pending| pending.1).collect();
        let place = owners.iter().position(Option::is_none)?;
        let text = match &self.pending_import[place].0.person.name {
            name if name.is_empty() && owners.len() == 1 => t!("import-whose"),
            name if name.is_empty() => {
                t!("import-whose-named", player = t!("player-unnamed", number = place + 1))
            }
            name => t!("import-whose-named", player = isolated(name)),
        };
        let players = self.app.state.profile.players.all.iter().map(|player| player.key_prefix);
        let mut answers = possible_owners(&owners, players);
        answers.push(FileOwner::Nobody);
        Some(ImportQuestion { text, answers })
    }

    /// Asks about the next record without an owner. Nothing is stored until every record has one.
    fn ask_or_import(&mut self, clock: Clock) -> Vec<Command> {
        self.reply(StorageReply::ImportQuestion(self.import_question()));
        if let Some(question) = self.import_question() {
            // There is nothing to ask if every player here has already been matched to another record of this file.
            if question.answers == [FileOwner::NewPlayer, FileOwner::Nobody] {
                return self.answer_import(FileOwner::NewPlayer, clock);
            }
            self.app.state.alerts.dismiss_replies();
            return self.refresh(clock);
        }
        let records = std::mem::take(&mut self.pending_import);
        let reports: Vec<_> = records
            .into_iter()
            .filter_map(|(record, owner)| self.add_record(record, owner?, clock))
            .collect();
        let commands = self.refresh(clock);
        let is_shared = self.app.state.profile.players.is_shared();
        let line = |(player, report): (String, String)| {
            if is_shared && !player.is_empty() {
                t!("import-for", player = player, report = report)
            } else {
                report
            }
        };
        let message = reports.into_iter().map(line).collect::<Vec<_>>().join("\n");
        [commands, self.tell(if message.is_empty() { t!("import-cancelled") } else { message }, clock)]
            .concat()
    }

    /// Imports one record, and returns its owner's name and the report.
    fn add_record(
        &mut self,
        record: PlayerRecord,
        owner: FileOwner,
        clock: Clock,
    ) -> Option<(String, String)> {
        let (PlayerRecord { person, record }, players) = (record, self.app.state.profile.players.clone());
        let was_first = person.name.is_empty();
        // The record's name is dropped if a player here has it already.
        let name = if players.named(&person.name).is_some() { String::new() } else { person.name };
        let person = Person { name, ..person };
        let account = match owner {
            FileOwner::Nobody => return None,
            FileOwner::Player(key_prefix) if key_prefix == players.owner.key_prefix => {
                // A player who has no identity yet takes the record's. If storage refuses, the import's report says so.
                if players.owner.person.id == 0 && person.id != 0 {
                    let _ = self.save_owner(person);
                }
                let (store, profile, mut offers) =
                    (self.store.as_mut()?, &mut self.app.state.profile, Vec::new());
                let report = add(&record, store, profile, Some(&mut offers), clock);
                let name = profile.players.owner.name();
                self.reply(StorageReply::StudyOffers(offers));
                return Some((name, report));
            }
            FileOwner::Player(key_prefix) => self.take_account(key_prefix, clock).ok_or(Blocked),
            FileOwner::NewPlayer if person.id == 0 => {
                self.add_player(Person { picture: players.spare_picture(), ..person }, clock)
            }
            FileOwner::NewPlayer => {
                // Only a first player has an id but no name. They keep the label "Player 1" unless it is taken here.
                let first =
                    Some(t!("player-unnamed", number = 1u8)).filter(|first| players.named(first).is_none());
                let name = first.filter(|_| was_first).unwrap_or(person.name);
                self.add_player(Person { name, ..person }, clock)
            }
        };
        let Ok(mut account) = account else { return Some((String::new(), t!("import-not-saved"))) };
        let report = add(&record, &mut account.store, &mut account.profile, None, clock);
        let name = account.profile.players.owner.name();
        self.put_away(account, clock);
        Some((name, report))
    }
}

/// Stores all of a record or none, and returns the report. `offers` is given only for the player on show, since only
/// they can be offered deleted studies.
fn add(
    record: &RecordFile,
    store: &mut ProfileStore<impl Storage>,
    profile: &mut Profile,
    offers: Option<&mut Vec<StudyOffer>>,
    clock: Clock,
) -> String {
    let Ok(mut import) = store.plan_import(profile, record, clock) else { return t!("import-not-saved") };
    if import.has_clash {
        return FileError::from(FileFault::Clash).message();
    }
    import.report.offers.retain(|_| offers.is_some());
    let (report, offered) = (import.report.text(), import.report.offers.clone());
    if store.import(profile, import).is_err() {
        return t!("import-not-saved");
    }
    if let Some(offers) = offers {
        *offers = offered;
    }
    report
}
