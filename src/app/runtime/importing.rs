//! Import: whose each record of a file is, and what the player is told.

use super::Runtime;
use crate::machine::command::Command;
use crate::machine::request::{FileOwner, ImportQuestion};
use crate::model::clock::Clock;
use crate::model::game::person::{MAX_PLAYER_NAME_CHARS, Person};
use crate::model::game::tree::{MAX_MOVES, TreeError};
use crate::model::people::player_list::MAX_PLAYERS;
use crate::model::people::profile::Profile;
use crate::model::training::saved_studies::StudyOffer;
use crate::model::training::study::MAX_NAME_CHARS;
use crate::storage::backend::{Blocked, Storage};
use crate::storage::file_check::FileFault;
use crate::storage::file_owners::{clear_owners, possible_owners};
use crate::storage::profile_store::ProfileStore;
use crate::storage::record_file::{self, FileError, MAX_FILE_BYTES, PlayerRecord, RecordFile};
use crate::text::t;
use crate::text::typed_name::isolated;

impl<S: Storage> Runtime<S> {
    pub(crate) fn import(&mut self, bytes: Result<&[u8], FileError>, clock: Clock) -> Vec<Command> {
        let replies = &mut self.app.state.replies;
        (replies.study_offers, replies.import_question) = (Vec::new(), None);
        let records = match bytes.and_then(record_file::read) {
            Ok(records) => records,
            Err(error) => return self.tell(refusal(error), clock),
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
        if self.app.state.replies.import_question.take().is_none() {
            return Vec::new();
        }
        if let Some((_, owner)) = self.pending_import.iter_mut().find(|(_, owner)| owner.is_none()) {
            *owner = Some(answer);
        }
        self.ask_or_import(clock)
    }

    /// Nothing is stored until each record has an owner.
    fn ask_or_import(&mut self, clock: Clock) -> Vec<Command> {
        while let Some(place) = self.pending_import.iter().position(|(_, owner)| owner.is_none()) {
            let owners: Vec<_> = self.pending_import.iter().map(|pending| pending.1).collect();
            let members = &self.app.state.profile.players.all;
            let mut answers = possible_owners(&owners, members.iter().map(|player| player.key_prefix));
            let (record, owner) = &mut self.pending_import[place];
            if answers == [FileOwner::NewPlayer] {
                *owner = answers.pop();
                continue;
            }
            let text = match &record.person.name {
                name if name.is_empty() && owners.len() == 1 => t!("import-whose"),
                name if name.is_empty() => {
                    t!("import-whose-named", player = t!("player-unnamed", number = place + 1))
                }
                name => t!("import-whose-named", player = isolated(name)),
            };
            answers.push(FileOwner::Nobody);
            self.app.state.alerts.dismiss_replies();
            self.app.state.replies.import_question = Some(ImportQuestion { text, answers });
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

    /// Gives the player's name, and what is to be said of their record.
    fn add_record(
        &mut self,
        record: PlayerRecord,
        owner: FileOwner,
        clock: Clock,
    ) -> Option<(String, String)> {
        let (PlayerRecord { person, record }, players) = (record, self.app.state.profile.players.clone());
        let was_first = person.name.is_empty();
        // A name that somebody else has here is left behind.
        let name = if players.named(&person.name).is_some() { String::new() } else { person.name };
        let person = Person { name, ..person };
        let account = match owner {
            FileOwner::Nobody => return None,
            FileOwner::Player(key_prefix) if key_prefix == players.owner.key_prefix => {
                // Somebody who has no name yet takes the record's. If storage refuses, the report says so.
                if players.owner.person.id == 0 && person.id != 0 {
                    let _ = self.describe_owner(person);
                }
                let (store, state) = (self.store.as_mut()?, &mut self.app.state);
                let report =
                    add(&record, store, &mut state.profile, Some(&mut state.replies.study_offers), clock);
                return Some((state.profile.players.owner.name(), report));
            }
            FileOwner::Player(key_prefix) => self.take_account(key_prefix, clock).ok_or(Blocked),
            FileOwner::NewPlayer if person.id == 0 => {
                self.add_player(Person { picture: players.spare_picture(), ..person }, clock)
            }
            FileOwner::NewPlayer => {
                // Only a first player has an id and no name, and they keep what they were called if they can.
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

/// Stores all of a record or none, and says which. Only the player on show can be offered deleted studies.
fn add(
    record: &RecordFile,
    store: &mut ProfileStore<impl Storage>,
    profile: &mut Profile,
    offers: Option<&mut Vec<StudyOffer>>,
    clock: Clock,
) -> String {
    let Ok(mut import) = store.plan_import(profile, record, clock) else { return t!("import-not-saved") };
    if import.has_clash {
        return refusal(FileFault::Clash.into());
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

fn refusal(error: FileError) -> String {
    t!("import-refused", cause = file_cause(error))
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
        FileError::TooManyPlayers => t!("file-too-many-players", limit = MAX_PLAYERS),
        FileError::Faulty(fault) => match fault {
            FileFault::Contradiction(number) => t!("file-contradiction", number = number),
            FileFault::StudyMoves(number, TreeError::Damaged) => t!("file-study-moves", number = number),
            FileFault::StudyMoves(number, TreeError::TooLarge) => {
                t!("file-study-too-large", number = number, limit = MAX_MOVES)
            }
            FileFault::StudyName(number) => t!("file-study-name", number = number, limit = MAX_NAME_CHARS),
            FileFault::MistakeMoves => t!("file-mistake-moves"),
            FileFault::FriendMoves => t!("file-friend-moves"),
            FileFault::LongName => t!("file-long-name", limit = MAX_PLAYER_NAME_CHARS),
            FileFault::Count => t!("file-count"),
            FileFault::Clash => t!("file-clash"),
        },
    }
}
