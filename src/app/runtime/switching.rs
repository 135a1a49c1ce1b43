//! Changing the player on show, and reaching the others.

use super::Account;
use super::Runtime;
use crate::model::alerts::Subject;
use crate::model::clock::Clock;
use crate::model::command::Command;
use crate::model::household::Locker;
use crate::model::input::{DeviceEvent, Input};
use crate::model::profile::Profile;
use crate::model::route::Route;
use crate::storage::backend::Storage;
use crate::text::t;

impl<S: Storage> Runtime<S> {
    /// Another player's, as storage has it. `None` if that cannot be read. Give it back with [`Self::put_away`].
    pub(super) fn take_account(&mut self, locker: Locker, clock: Clock) -> Option<Account<S>> {
        let unsaved = self.unsaved_accounts.iter().position(|account| account.saves.locker() == locker);
        let mut account = match unsaved {
            Some(place) => self.unsaved_accounts.remove(place),
            None => Account { saves: self.saves.as_mut()?.of(locker), profile: Profile::default() },
        };
        (account.saves.read(&mut account.profile, clock) || unsaved.is_some()).then_some(account)
    }

    /// Saves it, and holds on to it if storage refuses.
    pub(super) fn put_away(&mut self, mut account: Account<S>, clock: Clock) {
        let Account { saves, profile } = &mut account;
        if !profile.is_all_saved() && saves.catch_up(profile, clock) {
            saves.write(profile);
        }
        if !profile.is_all_saved() && profile.household.member(saves.locker()).is_some() {
            self.unsaved_accounts.push(account);
        }
    }

    pub(super) fn save_other_accounts(&mut self, clock: Clock) {
        for account in std::mem::take(&mut self.unsaved_accounts) {
            self.put_away(account, clock);
        }
    }

    #[cfg(test)]
    pub(crate) fn is_all_saved(&self) -> bool {
        self.unsaved_accounts.is_empty() && self.app.cx.profile.is_all_saved()
    }

    /// Shows `account`, on `route`.
    pub(super) fn switch(&mut self, mut account: Account<S>, route: Route, clock: Clock) -> Vec<Command> {
        let Some(saves) = &mut self.saves else { return Vec::new() };
        self.app.close_screen();
        account.saves.note_switch();
        std::mem::swap(saves, &mut account.saves);
        std::mem::swap(&mut self.app.cx.profile, &mut account.profile);
        self.put_away(account, clock);
        self.app.open_for_another_player(route);
        self.dispatch(DeviceEvent::Refresh.into(), clock)
    }

    /// Nothing more is stored for them, and what was meant for them is not done for somebody else.
    pub(super) fn leave_deleted_player(&mut self, input: Input, clock: Clock) -> Vec<Command> {
        let household = self.app.cx.profile.household.clone();
        let Some(heir) = self.take_account(household.members[0].locker, clock) else { return Vec::new() };
        let notice =
            t!("player-deleted", player = household.owner.name(), other = household.members[0].name());
        let route = if self.app.cx.route == Route::Players { Route::Players } else { Route::Play };
        let mut commands = self.switch(heir, route, clock);
        if let Input::Device(event) = input {
            commands.extend(self.dispatch(event.into(), clock));
        }
        self.app.cx.alerts.raise(Subject::Reply, notice);
        commands
    }
}
