//! Changing the player on show, and reaching the others.

use super::{Account, Runtime};
use crate::app::input::Input;
use crate::machine::alerts::AlertKind;
use crate::machine::command::Command;
use crate::machine::event::DeviceEvent;
use crate::machine::route::Route;
use crate::model::clock::Clock;
use crate::model::people::matches::hand_over_match;
use crate::model::people::player_list::KeyPrefix;
use crate::model::people::profile::Profile;
use crate::storage::backend::Storage;
use crate::text::t;

impl<S: Storage> Runtime<S> {
    /// Loads another player, or returns `None` if they cannot be read. Return the account with [`Self::put_away`].
    pub(super) fn take_account(&mut self, key_prefix: KeyPrefix, clock: Clock) -> Option<Account<S>> {
        let unsaved =
            self.unsaved_accounts.iter().position(|account| account.store.key_prefix() == key_prefix);
        let mut account = match unsaved {
            Some(place) => self.unsaved_accounts.remove(place),
            None => Account { store: self.store.as_mut()?.of(key_prefix), profile: Profile::default() },
        };
        (account.store.read(&mut account.profile, clock) || unsaved.is_some()).then_some(account)
    }

    /// Saves the account, and holds on to it if storage refuses.
    pub(super) fn put_away(&mut self, mut account: Account<S>, clock: Clock) {
        let Account { store, profile } = &mut account;
        if !profile.is_all_saved() && store.catch_up(profile, clock) {
            store.write(profile);
        }
        if !profile.is_all_saved() && profile.players.get(store.key_prefix()).is_some() {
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
        self.unsaved_accounts.is_empty() && self.app.state.profile.is_all_saved()
    }

    /// Makes `account` the player on show, and opens `route`.
    pub(super) fn switch(&mut self, mut account: Account<S>, route: Route, clock: Clock) -> Vec<Command> {
        let Some(store) = &mut self.store else { return Vec::new() };
        self.app.screen.close(&mut self.app.state);
        account.store.note_switch();
        hand_over_match(&self.app.state.profile, &mut account.profile);
        std::mem::swap(store, &mut account.store);
        std::mem::swap(&mut self.app.state.profile, &mut account.profile);
        self.put_away(account, clock);
        self.app.open_for_another_player(route);
        self.dispatch(DeviceEvent::Refresh.into(), clock)
    }

    /// Switches away from a player who has been deleted. An action that they made is dropped, so that it is not applied
    /// to somebody else.
    pub(super) fn leave_deleted_player(&mut self, input: Input, clock: Clock) -> Vec<Command> {
        let players = self.app.state.profile.players.clone();
        let Some(heir) = self.take_account(players.all[0].key_prefix, clock) else { return Vec::new() };
        let notice = t!("player-deleted", player = players.owner.name(), other = players.all[0].name());
        let route = if self.app.state.route == Route::Players { Route::Players } else { Route::Play };
        let mut commands = self.switch(heir, route, clock);
        if !input.is_from_player() {
            commands.extend(self.dispatch(input, clock));
        }
        self.app.state.alerts.raise(AlertKind::Reply, notice);
        commands
    }
}
