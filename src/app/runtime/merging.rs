//! Storing the records of a file once each has an owner, and taking that back. An import stores all or nothing.

use indexmap::IndexMap;

use super::Runtime;
use crate::machine::command::Command;
use crate::machine::request::{FileOwner, StorageReply};
use crate::model::clock::Clock;
use crate::model::game::person::Person;
use crate::model::people::identity::same_person;
use crate::model::people::player_list::KeyPrefix;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{Fact, FactKind};
use crate::storage::backend::{Blocked, Storage};
use crate::storage::file::check::FileFault;
use crate::storage::file::error::FileError;
use crate::storage::file::import::Import;
use crate::storage::file::import_report::ImportReport;
use crate::storage::file::player_record::PlayerRecord;
use crate::storage::last_import::{ImportedInto, LastImport};
use crate::storage::profile_store::ProfileStore;
use crate::text::t;

enum ImportFailure {
    NotSaved,
    Clash,
}

impl From<Blocked> for ImportFailure {
    fn from(Blocked: Blocked) -> Self {
        Self::NotSaved
    }
}

impl<S: Storage> Runtime<S> {
    pub(super) fn store_import(
        &mut self,
        records: Vec<(PlayerRecord, FileOwner)>,
        clock: Clock,
    ) -> Vec<Command> {
        let mut import = LastImport { id: self.app.state.new_id(), day: clock.today(), players: Vec::new() };
        let message = match self.add_records(records, &mut import, clock) {
            Ok(reports) => self.describe(reports),
            Err(_) if self.take_back(&import, clock).is_err() => t!("import-half-saved"),
            Err(ImportFailure::NotSaved) => t!("import-not-saved"),
            Err(ImportFailure::Clash) => FileError::from(FileFault::Clash).message(),
        };
        self.tell(message, clock)
    }

    pub(super) fn undo_import(&mut self, clock: Clock) -> Vec<Command> {
        let import = self.store.as_mut().and_then(|store| store.last_import(clock.today()));
        // Another tab may have undone it already.
        let outcome = import.map_or(Ok(()), |import| {
            self.take_back(&import, clock)?;
            self.store.as_mut().ok_or(Blocked)?.set_last_import(None)
        });
        let commands = self.refresh(clock);
        self.reply(StorageReply::StudyOffers(Vec::new()));
        let message = if outcome.is_ok() { t!("import-undone") } else { t!("players-not-saved") };
        [commands, self.tell(message, clock)].concat()
    }

    pub(super) fn read_last_import(&mut self, clock: Clock) {
        let import = self.store.as_mut().and_then(|store| store.last_import(clock.today()));
        self.reply(StorageReply::CanUndoImport(import.is_some()));
    }

    /// Notes each change in `import` before it is made.
    fn add_records(
        &mut self,
        records: Vec<(PlayerRecord, FileOwner)>,
        import: &mut LastImport,
        clock: Clock,
    ) -> Result<Vec<(KeyPrefix, ImportReport)>, ImportFailure> {
        let (mut reports, mut links) = (Vec::new(), IndexMap::new());
        for (mut record, owner) in records {
            let (key_prefix, own_id) = self.settle_owner(&record.person, owner, import, clock)?;
            if record.person.id > Person::OWNER && record.person.id != own_id {
                let (id, kind) = same_person([record.person.id, own_id]);
                record.facts.push(Fact { time: Default::default(), id, kind });
            }
            let is_link = |fact: &&Fact| matches!(fact.kind, FactKind::SamePerson(_));
            links.extend(record.facts.iter().filter(is_link).map(|fact| (fact.id, fact.clone())));
            reports.push((key_prefix, self.merge(&record, key_prefix, import, clock)?));
        }
        // Every player here must know the people in their two-player games by all their ids.
        if !links.is_empty() {
            let links = PlayerRecord { facts: links.into_values().collect(), ..PlayerRecord::default() };
            self.read_own(clock);
            for player in self.app.state.profile.players.all.clone() {
                self.merge(&links, player.key_prefix, import, clock)?;
            }
        }
        if !import.players.is_empty() {
            self.store.as_mut().ok_or(Blocked)?.set_last_import(Some(import))?;
        }
        self.read_own(clock);
        Ok(reports)
    }

    /// Adds the record's owner, or gives them the id and the name that they lack. Returns their prefix and their id.
    fn settle_owner(
        &mut self,
        theirs: &Person,
        owner: FileOwner,
        import: &mut LastImport,
        clock: Clock,
    ) -> Result<(KeyPrefix, u64), Blocked> {
        self.read_own(clock);
        let players = self.app.state.profile.players.clone();
        let free = |name: String| Some(name).filter(|name| players.named(name).is_none()).unwrap_or_default();
        let (key_prefix, before, after) = if let FileOwner::Player(key_prefix) = owner {
            let ours = players.get(key_prefix).ok_or(Blocked)?.person.clone();
            if theirs.id == 0 || (ours.id != 0 && (!ours.name.is_empty() || theirs.name.is_empty())) {
                return Ok((key_prefix, ours.id));
            }
            let id = if ours.id == 0 { theirs.id } else { ours.id };
            let name = if ours.name.is_empty() { free(theirs.name.clone()) } else { ours.name.clone() };
            let after = self.identified(Person { id, name, ..*theirs }, key_prefix);
            self.store.as_mut().ok_or(Blocked)?.of(key_prefix).save_person(after.clone())?;
            (key_prefix, Some(ours), after)
        } else {
            let person = match theirs.id {
                0 => Person { name: free(theirs.name.clone()), picture: players.spare_picture(), id: 0 },
                // Only a first player has an id but no name. They keep the label "Player 1" unless it is taken here.
                _ if theirs.name.is_empty() => {
                    Person { name: free(t!("player-unnamed", number = 1u8)), ..*theirs }
                }
                _ => Person { name: free(theirs.name.clone()), ..*theirs },
            };
            let account = self.add_player(person, clock)?;
            let added = account.profile.players.owner.clone();
            self.put_away(account, clock);
            (added.key_prefix, None, added.person)
        };
        let id = after.id;
        import.players.push(ImportedInto {
            key_prefix,
            person_before: before,
            person_after: after,
            games: Vec::new(),
        });
        Ok((key_prefix, id))
    }

    fn merge(
        &mut self,
        record: &PlayerRecord,
        key_prefix: KeyPrefix,
        import: &mut LastImport,
        clock: Clock,
    ) -> Result<ImportReport, ImportFailure> {
        self.with_player(key_prefix, clock, |store, profile| {
            let Import { facts, games, report } = Import::of(record, profile).ok_or(ImportFailure::Clash)?;
            if !facts.is_empty() || !games.is_empty() {
                let (id, changed) = (import.id, &mut import.part_of(&profile.players.owner).games);
                store.import(profile, facts, games, id, changed)?;
            }
            Ok(report)
        })?
    }

    fn take_back(&mut self, import: &LastImport, clock: Clock) -> Result<(), Blocked> {
        self.read_own(clock);
        let mut has_newcomer_stayed = false;
        // The players who were added go first, which makes room for the rest.
        for ImportedInto { key_prefix, person_before, person_after, games } in import.players.iter().rev() {
            if self.app.state.profile.players.get(*key_prefix).is_none() {
                continue;
            }
            self.with_player(*key_prefix, clock, |store, profile| {
                store.undo_import(profile, import.id, games, clock)?;
                let person = &profile.players.owner.person;
                match person_before {
                    // A player who has played since stays.
                    None if profile.is_empty() => store.delete_player(0),
                    None => {
                        has_newcomer_stayed = true;
                        Ok(())
                    }
                    // The games of a player who stays may know this one by their new id.
                    Some(before) if person == person_after && person != before && !has_newcomer_stayed => {
                        store.save_person(before.clone())
                    }
                    Some(_) => Ok(()),
                }
            })??;
        }
        Ok(())
    }

    /// Lets `change` work on any player's record, freshly read.
    fn with_player<T>(
        &mut self,
        key_prefix: KeyPrefix,
        clock: Clock,
        change: impl FnOnce(&mut ProfileStore<S>, &mut Profile) -> T,
    ) -> Result<T, Blocked> {
        let (store, profile) = (self.store.as_mut().ok_or(Blocked)?, &mut self.app.state.profile);
        if key_prefix == store.key_prefix() {
            return store.read(profile, clock).then(|| change(store, profile)).ok_or(Blocked);
        }
        let mut account = self.take_account(key_prefix, clock).ok_or(Blocked)?;
        let is_current = account.store.catch_up(&mut account.profile, clock);
        let outcome = is_current.then(|| change(&mut account.store, &mut account.profile));
        self.put_away(account, clock);
        outcome.ok_or(Blocked)
    }

    /// Only the player on show can be offered their deleted studies.
    fn describe(&mut self, reports: Vec<(KeyPrefix, ImportReport)>) -> String {
        let (players, mut lines) = (self.app.state.profile.players.clone(), Vec::new());
        for (key_prefix, mut report) in reports {
            if key_prefix == players.owner.key_prefix {
                self.reply(StorageReply::StudyOffers(report.offers.clone()));
            } else {
                report.offers.clear();
            }
            lines.push(match players.get(key_prefix).filter(|_| players.is_shared()) {
                Some(player) => t!("import-for", player = player.name(), report = report.text()),
                None => report.text(),
            });
        }
        if lines.is_empty() { t!("import-cancelled") } else { lines.join("\n") }
    }
}
