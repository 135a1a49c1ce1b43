//! Serves the screens' storage requests, and implements those that concern the device's players.

use super::{Account, Runtime};
use crate::machine::alerts::AlertKind;
use crate::machine::command::Command;
use crate::machine::event::DeviceEvent;
use crate::machine::request::StorageRequest;
use crate::machine::route::Route;
use crate::model::clock::Clock;
use crate::model::game::person::Person;
use crate::model::people::player_list::KeyPrefix;
use crate::model::people::preferences::{Preferences, Setting};
use crate::storage::backend::{Blocked, Storage};
use crate::text::t;

/// A new key prefix exceeds the highest by a random step of up to this, so a deleted player's is unlikely to be reused.
const PREFIX_STEP: u64 = 1 << 20;

impl<S: Storage> Runtime<S> {
    pub(super) fn serve(&mut self, request: StorageRequest, clock: Clock) -> Vec<Command> {
        let owner = self.app.state.profile.players.owner.clone();
        let outcome = match request {
            StorageRequest::SwitchTo(key_prefix) if key_prefix == owner.key_prefix => {
                self.store.iter().for_each(|store| store.note_switch());
                self.app.state.go(Route::Play);
                Ok(self.refresh(clock))
            }
            StorageRequest::SwitchTo(key_prefix) => self
                .take_account(key_prefix, clock)
                .ok_or(Blocked)
                .map(|account| self.switch(account, Route::Play, clock)),
            StorageRequest::FindReader(link) => Ok(self.find_reader(&link, clock)),
            StorageRequest::GiveLink(key_prefix, link) => self.give_link(key_prefix, &link, clock),
            StorageRequest::AddPlayer(name) => {
                let person = Person { id: 0, name, picture: self.app.state.profile.players.spare_picture() };
                self.add_player(person, clock).map(|account| self.switch(account, Route::Players, clock))
            }
            StorageRequest::Rename(name) => {
                self.save_owner(Person { name, ..owner.person }).map(|()| self.refresh(clock))
            }
            StorageRequest::ChoosePicture(picture) => {
                self.save_owner(Person { picture, ..owner.person }).map(|()| self.refresh(clock))
            }
            StorageRequest::DeletePlayer => self
                .store
                .as_mut()
                .map_or(Err(Blocked), |store| store.delete_player(owner.person.id))
                .map(|()| self.refresh(clock)),
            StorageRequest::Reset => Ok(self.reset(clock)),
            StorageRequest::Export(scope, medium) => Ok(self.export(scope, medium, clock)),
            StorageRequest::Import(text) => Ok(self.import(text, clock)),
            StorageRequest::AnswerImport(answer) => Ok(self.answer_import(answer, clock)),
            StorageRequest::UndoImport => Ok(self.undo_import(clock)),
            StorageRequest::ReadLastImport => {
                self.read_last_import(clock);
                Ok(Vec::new())
            }
            StorageRequest::ShareResult(id) => {
                self.share_result(id, clock);
                Ok(Vec::new())
            }
            StorageRequest::ReadRatings => {
                self.read_ratings(clock);
                Ok(Vec::new())
            }
            StorageRequest::ReadPairScores => {
                self.read_pair_scores(clock);
                Ok(Vec::new())
            }
        };
        outcome.unwrap_or_else(|Blocked| {
            self.app.state.alerts.raise(AlertKind::Reply, t!("players-not-saved"));
            Vec::new()
        })
    }

    pub(super) fn refresh(&mut self, clock: Clock) -> Vec<Command> {
        self.dispatch(DeviceEvent::Refresh.into(), clock)
    }

    /// Loads every other player that can be read. Return each with [`Self::put_away`].
    pub(super) fn take_other_accounts(&mut self, clock: Clock) -> Vec<Account<S>> {
        let players = self.app.state.profile.players.clone();
        players.others().filter_map(|player| self.take_account(player.key_prefix, clock)).collect()
    }

    pub(super) fn put_all_away(&mut self, accounts: Vec<Account<S>>, clock: Clock) {
        for account in accounts {
            self.put_away(account, clock);
        }
    }

    /// Gives `person` a new id, unless they have a real one that no other player here has.
    pub(super) fn identified(&mut self, person: Person, key_prefix: KeyPrefix) -> Person {
        let local = &self.app.state.profile.players.all;
        let is_taken =
            local.iter().any(|player| player.key_prefix != key_prefix && player.person.id == person.id);
        if person.id <= Person::OWNER || is_taken {
            Person { id: self.app.state.new_id(), ..person }
        } else {
            person
        }
    }

    fn save_owner(&mut self, person: Person) -> Result<(), Blocked> {
        let person = self.identified(person, self.app.state.profile.players.owner.key_prefix);
        self.store.as_mut().ok_or(Blocked)?.save_person(person)
    }

    /// The new player has the language and the theme of the one who adds them, and nothing else.
    pub(super) fn add_player(&mut self, person: Person, clock: Clock) -> Result<Account<S>, Blocked> {
        let (Some(store), state) = (&mut self.store, &mut self.app.state) else { return Err(Blocked) };
        if !store.read(&mut state.profile, clock) {
            return Err(Blocked);
        }
        let (players, preferences) = (state.profile.players.clone(), state.preferences());
        let last = players.all.last().map_or(0, |player| player.key_prefix.0);
        let key_prefix = KeyPrefix(last.saturating_add(1 + state.new_id() % PREFIX_STEP));
        let mut new_store = store.of(key_prefix);
        // The current player needs an id now, because two-player games refer to other players by id.
        if players.owner.person.id == 0 {
            self.save_owner(players.owner.person)?;
        }
        new_store.save_person(self.identified(person, key_prefix))?;
        let mut account = self.take_account(key_prefix, clock).ok_or(Blocked)?;
        for setting in [Setting::Language, Setting::Appearance] {
            if preferences.get(setting) != Preferences::default().get(setting) {
                account.profile.choose(preferences.get(setting));
            }
        }
        Ok(account)
    }
}
