//! Serves what screens ask for, and all of that which concerns the device's players.

use super::Account;
use super::Runtime;
use crate::model::alerts::Subject;
use crate::model::clock::Clock;
use crate::model::command::Command;
use crate::model::facts::fact::FactKind;
use crate::model::facts::game_result::pairing_id;
use crate::model::household::{Locker, Person};
use crate::model::input::DeviceEvent;
use crate::model::pair_scores::PairScore;
use crate::model::pairing::Contestant;
use crate::model::preferences::{Preferences, Setting};
use crate::model::request::StorageRequest;
use crate::model::route::Route;
use crate::storage::backend::{Blocked, Storage};
use crate::text::{paragraph, t};

/// A new locker is above the others by up to this, so that one is not used again after a deletion.
const LOCKER_STEP: u64 = 1 << 20;

impl<S: Storage> Runtime<S> {
    /// Call it only through [`Self::request_server`], or all of this is in the first wasm file.
    pub(in crate::app) fn serve(&mut self, request: StorageRequest, clock: Clock) -> Vec<Command> {
        let owner = self.app.cx.profile.household.owner.clone();
        let outcome = match request {
            StorageRequest::SwitchTo(locker) if locker == owner.locker => {
                self.saves.iter().for_each(|saves| saves.note_switch());
                self.app.cx.go(Route::Play);
                Ok(self.refresh(clock))
            }
            StorageRequest::SwitchTo(locker) => self
                .take_account(locker, clock)
                .ok_or(Blocked)
                .map(|account| self.switch(account, Route::Play, clock)),
            StorageRequest::SwitchToHolder(id, kind) => Ok(self.switch_to_holder(id, &kind, clock)),
            StorageRequest::AddPlayer(name) => {
                let person = Person { id: 0, name, picture: self.app.cx.profile.household.spare_picture() };
                self.add_player(person, clock).map(|account| self.switch(account, Route::Players, clock))
            }
            StorageRequest::Rename(name) => {
                self.describe_owner(Person { name, ..owner.person }).map(|()| self.refresh(clock))
            }
            StorageRequest::ChoosePicture(picture) => {
                self.describe_owner(Person { picture, ..owner.person }).map(|()| self.refresh(clock))
            }
            StorageRequest::DeletePlayer => self
                .saves
                .as_mut()
                .map_or(Err(Blocked), |saves| saves.delete_player())
                .map(|()| self.refresh(clock)),
            StorageRequest::Reset => Ok(self.reset(clock)),
            StorageRequest::Export => Ok(vec![Command::Download(self.export(clock))]),
            StorageRequest::ExportAll => Ok(self.export_all(clock)),
            StorageRequest::AnswerImport(answer) => Ok(self.answer_import(answer, clock)),
            StorageRequest::ShareResult(id) => {
                self.share_result(id, clock);
                Ok(Vec::new())
            }
            StorageRequest::ReadPairScores => {
                self.read_pair_scores(clock);
                Ok(Vec::new())
            }
        };
        outcome.unwrap_or_else(|Blocked| {
            self.app.cx.alerts.raise(Subject::Reply, t!("players-not-saved"));
            Vec::new()
        })
    }

    pub(super) fn refresh(&mut self, clock: Clock) -> Vec<Command> {
        self.dispatch(DeviceEvent::Refresh.into(), clock)
    }

    /// All the others that can be read. Give each back with [`Self::put_away`].
    pub(super) fn take_other_accounts(&mut self, clock: Clock) -> Vec<Account<S>> {
        let household = self.app.cx.profile.household.clone();
        household.others().filter_map(|member| self.take_account(member.locker, clock)).collect()
    }

    pub(super) fn put_all_away(&mut self, accounts: Vec<Account<S>>, clock: Clock) {
        for account in accounts {
            self.put_away(account, clock);
        }
    }

    /// With an id of its own, unless `person` has one that nobody else here has.
    fn identified(&mut self, person: Person, locker: Locker) -> Person {
        let members = &self.app.cx.profile.household.members;
        let is_taken = members.iter().any(|member| member.locker != locker && member.person.id == person.id);
        if person.id <= Contestant::OWNER || is_taken {
            Person { id: self.app.cx.new_id(), ..person }
        } else {
            person
        }
    }

    pub(super) fn describe_owner(&mut self, person: Person) -> Result<(), Blocked> {
        let person = self.identified(person, self.app.cx.profile.household.owner.locker);
        self.saves.as_mut().ok_or(Blocked)?.describe(&person)
    }

    /// The new player has the language and the theme of the one who adds them, and nothing else.
    pub(super) fn add_player(&mut self, person: Person, clock: Clock) -> Result<Account<S>, Blocked> {
        let (Some(saves), cx) = (&mut self.saves, &mut self.app.cx) else { return Err(Blocked) };
        if !saves.read(&mut cx.profile, clock) {
            return Err(Blocked);
        }
        let (household, preferences) = (cx.profile.household.clone(), cx.preferences());
        let last = household.members.last().map_or(0, |member| member.locker.0);
        let locker = Locker(last.saturating_add(1 + cx.new_id() % LOCKER_STEP));
        let mut new_saves = saves.of(locker);
        // Two-player games know the others by their ids.
        if household.owner.person.id == 0 {
            self.describe_owner(household.owner.person)?;
        }
        new_saves.describe(&self.identified(person, locker))?;
        let mut account = self.take_account(locker, clock).ok_or(Blocked)?;
        for setting in [Setting::Language, Setting::Appearance] {
            if preferences.get(setting) != Preferences::default().get(setting) {
                account.profile.choose(preferences.get(setting));
            }
        }
        Ok(account)
    }

    fn switch_to_holder(&mut self, id: u64, kind: &FactKind, clock: Clock) -> Vec<Command> {
        let mut others = self.take_other_accounts(clock);
        let holder = others.iter().position(|account| account.profile.facts.kind(id) == Some(kind));
        let holder = holder.map(|place| others.remove(place));
        self.put_all_away(others, clock);
        let Some(holder) = holder else { return self.refresh(clock) };
        let notice = t!("player-switched-by-link", player = holder.profile.household.owner.name());
        let commands = self.switch(holder, self.app.cx.route.clone(), clock);
        let arrival = self.app.cx.alerts.text(Subject::Reply).unwrap_or_default().to_owned();
        self.app.cx.alerts.raise(Subject::Reply, paragraph(&[notice, arrival]));
        commands
    }

    fn share_result(&mut self, id: u64, clock: Clock) {
        let (facts, household) = (&self.app.cx.profile.facts, self.app.cx.profile.household.clone());
        let (Some(&result), Some(pairing)) = (facts.game(id), facts.pairing(id).cloned()) else { return };
        let members = pairing.contestants.iter().filter_map(|contestant| contestant.member(&household));
        for member in members.filter(|member| member.locker != household.owner.locker) {
            if let Some(mut account) = self.take_account(member.locker, clock) {
                let theirs = Box::new(pairing.as_seen_by(member, &household));
                account.profile.add_fact(pairing_id(id), FactKind::Pairing(theirs));
                account.profile.add_fact(id, FactKind::Game(result));
                self.put_away(account, clock);
            }
        }
    }

    fn read_pair_scores(&mut self, clock: Clock) {
        let (others, owner) = (self.take_other_accounts(clock), self.app.cx.profile.household.owner.locker);
        let mut pairs = Vec::<PairScore>::new();
        for Account { saves, profile } in &others {
            for pair in PairScore::all(profile) {
                if pair.has(saves.locker())
                    && !pair.has(owner)
                    && !pairs.iter().any(|known| known.is_same_pair(&pair))
                {
                    pairs.push(pair);
                }
            }
        }
        self.app.cx.replies.other_pairs = pairs;
        self.put_all_away(others, clock);
    }
}
