//! Going from screen to screen, in step with the browser's address and history.

use super::{App, History};
use crate::machine::address::Address;
use crate::machine::alerts::AlertKind;
use crate::machine::command::Command;
use crate::machine::game_in_play;
use crate::machine::route::{Route, SETTINGS_FRAGMENT};
use crate::machine::state::Navigation;
use crate::screens::settings::Sheet;
use crate::text::t;

impl App {
    pub(super) fn open_address(&mut self, fragment: &str) {
        let Some(address) = self.read_address(fragment) else { return self.wait_to_read(fragment) };
        match address {
            Address::Screen(route) if self.is_at(&route) => self.sheet = Sheet::Closed,
            Address::Screen(route) => self.enter(route),
            Address::Settings if self.history == History::Loading => self.load_under_settings(),
            Address::Settings => self.sheet.open_by_address(),
            // The address loses its moves, so that a reload resumes and does not open them again.
            Address::Game(link) => {
                self.redirect(Route::Play);
                game_in_play::open_link(link, &mut self.state);
            }
            // This one keeps its moves until Analyse, which may still be loading, has taken them.
            Address::Study(study) => {
                self.enter(Route::Analyse);
                self.state.study_to_open = Some(study);
            }
            Address::Refused(cause, route) => self.navigate(Navigation::Redirect(route, cause)),
        }
    }

    fn wait_to_read(&mut self, fragment: &str) {
        (self.unread_address, self.sheet, self.walkthrough) = (Some(fragment.into()), Sheet::Closed, None);
        self.screens.wait_for_code(&mut self.state);
    }

    /// After a reload the sheet lies over the same screen as before, and otherwise over Play.
    fn load_under_settings(&mut self) {
        match self.read_address(&self.state.profile.work.tab.under_settings) {
            None => return self.wait_to_read(SETTINGS_FRAGMENT),
            Some(Address::Screen(route)) => self.enter(route),
            Some(_) => self.enter(Route::Play),
        }
        self.sheet.open_by_address();
    }

    pub(super) fn note_screen_under_settings(&mut self) {
        if self.history != History::Loading {
            let fragment =
                if self.sheet == Sheet::Closed { String::new() } else { self.state.route.fragment() };
            self.state.profile.work.note_under_settings(fragment);
        }
    }

    fn read_address(&self, fragment: &str) -> Option<Address> {
        Some(Address::parse(fragment))
    }

    fn is_at(&self, route: &Route) -> bool {
        *route == self.state.route && self.history != History::Loading && self.unread_address.is_none()
    }

    /// An attempt to load the second wasm file has ended.
    pub(super) fn finish_loading(&mut self) {
        match self.unread_address.clone().filter(|_| self.address_reader.is_some()) {
            Some(fragment) if self.sheet == Sheet::Closed => self.open_address(&fragment),
            // Closing the sheet goes back to that address.
            Some(_) => {}
            None => self.screens.finish_loading(&mut self.state),
        }
    }

    pub(super) fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Go(route) => self.go(route),
            Navigation::Redirect(route, cause) => {
                self.redirect(route);
                self.state.alerts.raise(AlertKind::Reply, cause);
            }
            Navigation::Return(route)
                if self.history == History::Pushed && self.state.previous_route.as_ref() == Some(&route) =>
            {
                self.state.commands.push(Command::GoBack);
                self.enter(route);
            }
            Navigation::Return(route) => self.redirect(route),
            Navigation::Rename(route) => {
                // An open sheet has the address just now.
                if self.sheet == Sheet::Closed {
                    self.state.commands.push(Command::ReplaceAddress(route.fragment()));
                }
                self.state.route = route;
            }
            Navigation::Address(fragment) => match self.read_address(&fragment) {
                Some(Address::Screen(route)) if fragment.starts_with("#/") => self.go(route),
                Some(Address::Settings) => self.sheet.open(&mut self.state),
                Some(Address::Refused(cause, _)) => self.state.alerts.raise(AlertKind::Paste, cause),
                Some(Address::Screen(_) | Address::Game(_) | Address::Study(_)) | None => {
                    self.state
                        .alerts
                        .raise(AlertKind::Paste, t!("paste-refused", cause = t!("read-no-moves")));
                }
            },
        }
    }

    /// Keeps its work, before the profile changes.
    pub(crate) fn close_screen(&mut self) {
        self.screens.close(&mut self.state);
    }

    pub(crate) fn open_for_another_player(&mut self, route: Route) {
        // Nothing of the last player's is left to be found: no study, board or request.
        (self.state.study_to_open, self.state.board_view) = Default::default();
        self.state.requests.clear();
        self.state.alerts.dismiss(AlertKind::Damage);
        if route != self.state.route {
            self.state.commands.push(Command::PushAddress(route.fragment()));
        } else if self.sheet != Sheet::Closed {
            self.state.commands.push(Command::ReplaceAddress(route.fragment()));
        }
        self.enter(route);
        self.state.announce(&t!("announce-player", player = self.state.profile.players.owner.name()));
    }

    fn go(&mut self, route: Route) {
        self.walkthrough = None;
        if !self.is_at(&route) {
            // An open sheet has an entry of its own in the history, which the screen takes over.
            let is_added = self.sheet == Sheet::Closed;
            let address = if is_added { Command::PushAddress } else { Command::ReplaceAddress };
            self.state.commands.push(address(route.fragment()));
            self.enter(route);
            if is_added {
                self.history = History::Pushed;
            }
        } else {
            self.sheet.close(&mut self.state);
        }
    }

    fn redirect(&mut self, route: Route) {
        self.state.commands.push(Command::ReplaceAddress(route.fragment()));
        self.enter(route);
    }

    fn enter(&mut self, route: Route) {
        self.screens.keep_work(None, &mut self.state);
        let left = std::mem::replace(&mut self.state.route, route.clone());
        let history = std::mem::replace(&mut self.history, History::Addressed);
        self.state.previous_route = (history != History::Loading).then_some(left);
        self.screens.open(&route, &mut self.state);
        self.state.alerts.dismiss_replies();
        (self.state.replies, self.screens_opened) = (Default::default(), self.screens_opened + 1);
        self.speech.clear();
        // Coming back to a board does not drop its discs, or celebrate its win, again.
        self.state.board_view.board.fallen = Default::default();
        (self.sheet, self.walkthrough, self.unread_address) = (Sheet::Closed, None, None);
    }
}
