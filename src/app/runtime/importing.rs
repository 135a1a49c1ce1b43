//! Importing a file: finding the owner of each record, and asking where that is not clear.

use super::Runtime;
use crate::machine::command::Command;
use crate::machine::request::{FileOwner, ImportQuestion, StorageReply};
use crate::model::clock::Clock;
use crate::model::game::person::Person;
use crate::model::people::identity::main_id;
use crate::model::record::facts::Facts;
use crate::storage::backend::Storage;
use crate::storage::file::error::FileError;
use crate::storage::file::owners::{clear_owners, possible_owners};
use crate::storage::file::record_file;
use crate::text::typed_name::isolated;
use crate::text::{paragraph, t};

impl<S: Storage> Runtime<S> {
    pub(super) fn import(&mut self, text: Result<String, String>, clock: Clock) -> Vec<Command> {
        self.pending_import.clear();
        self.reply(StorageReply::ImportQuestion(None));
        self.reply(StorageReply::StudyOffers(Vec::new()));
        let records = match text.and_then(|text| record_file::read(&text, clock).map_err(FileError::message))
        {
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
        let Some(place) = self.record_in_question() else { return Vec::new() };
        self.pending_import[place].1 = Some(answer);
        self.ask_or_import(clock)
    }

    /// The place of the first record whose owner is not known yet.
    pub(in crate::app) fn record_in_question(&self) -> Option<usize> {
        self.pending_import.iter().position(|pending| pending.1.is_none())
    }

    pub(in crate::app) fn import_question(&self) -> Option<ImportQuestion> {
        let owners: Vec<_> = self.pending_import.iter().map(|pending| pending.1).collect();
        let place = self.record_in_question()?;
        let person = &self.pending_import[place].0.person;
        let name = match &person.name {
            name if name.is_empty() => t!("player-unnamed", number = place + 1),
            name => isolated(name),
        };
        let is_nameless = person.name.is_empty() && owners.len() == 1;
        let question = if is_nameless { t!("import-whose") } else { t!("import-whose-named", player = name) };
        // Two people can have the same name, and their figures tell them apart.
        let facts = Facts::from(self.pending_import[place].0.facts.clone());
        let figures = t!("import-figures", games = facts.games().count(), wins = facts.totals().wins());
        let deletion = if self.was_deleted(person) { t!("import-was-deleted") } else { String::new() };
        let text = paragraph(&[question, deletion, figures]);
        let players = self.app.state.profile.players.all.iter().map(|player| player.key_prefix);
        let mut answers = possible_owners(&owners, players);
        answers.push(FileOwner::Nobody);
        Some(ImportQuestion { text, answers })
    }

    fn was_deleted(&self, person: &Person) -> bool {
        let profile = &self.app.state.profile;
        let is_theirs = |&id: &u64| main_id(id, &profile.facts) == main_id(person.id, &profile.facts);
        person.id != 0 && profile.players.deleted.iter().any(is_theirs)
    }

    /// Asks about the next record without an owner. Nothing is stored until every record has one.
    fn ask_or_import(&mut self, clock: Clock) -> Vec<Command> {
        self.reply(StorageReply::ImportQuestion(self.import_question()));
        let Some(question) = self.import_question() else {
            let records = std::mem::take(&mut self.pending_import);
            let owned = records.into_iter().filter_map(|(record, owner)| Some((record, owner?)));
            return self.store_import(owned.filter(|record| record.1 != FileOwner::Nobody).collect(), clock);
        };
        // There is nothing to ask if every player here has already been matched to another record of this file.
        if question.answers == [FileOwner::NewPlayer, FileOwner::Nobody]
            && self
                .record_in_question()
                .is_some_and(|place| !self.was_deleted(&self.pending_import[place].0.person))
        {
            return self.answer_import(FileOwner::NewPlayer, clock);
        }
        self.app.state.alerts.dismiss_replies();
        self.refresh(clock)
    }
}
