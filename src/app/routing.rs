//! Going from screen to screen, in step with the browser's address and history.

use four_engine::Bitboard;

use super::late::ScreenOpener;
use super::nav_bar::is_tab;
use super::open_screen::Visit;
use super::update::{App, History};
use crate::machine::address::Address;
use crate::machine::alerts::AlertKind;
use crate::machine::board_view::BoardView;
use crate::machine::command::Command;
use crate::machine::game_in_play;
use crate::machine::navigation::{Destination, Navigation};
use crate::machine::route::{Route, Sheet};
use crate::machine::today;
use crate::text::t;

impl App {
    pub(super) fn open_address(&mut self, fragment: &str) {
        match Address::parse(fragment) {
            Address::Screen(route) if self.is_at(&route) => self.state.sheet = None,
            Address::Screen(route) => self.enter(route.into()),
            Address::Sheet(sheet) => self.open_sheet_by_address(sheet),
            // The address loses its moves, so that a reload resumes the game and does not open it again.
            Address::Game(link) => {
                self.redirect(Route::Play.into());
                game_in_play::open_link(link, &mut self.state);
            }
            Address::Study(study) => {
                self.enter(Destination::Study(study));
                self.show_own_address();
            }
            Address::Refused(cause, route) => self.navigate(Navigation::Redirect(route.into(), cause)),
        }
    }

    /// A link stays in the address until its screen has opened, so that a reload before then does not lose it.
    fn show_own_address(&mut self) {
        // While the sheet is open, the address is the sheet's.
        if self.state.sheet.is_none() && !self.late_screens.is_waiting() {
            self.state.command(Command::ReplaceAddress(self.state.route.fragment()));
        }
    }

    pub(super) fn finish_loading(&mut self, opener: Option<ScreenOpener>) {
        if let Some(screen) = self.late_screens.receive(opener, &mut self.state) {
            self.screen = screen;
            self.show_own_address();
        }
    }

    fn open_sheet_by_address(&mut self, sheet: Sheet) {
        match (sheet, self.history == History::Loading) {
            // After a reload Settings lies over the same screen as before, and otherwise over Play.
            (Sheet::Settings, true) => {
                let address = Address::parse(&self.state.profile.work.tab.under_settings);
                self.enter(if let Address::Screen(route) = address { route } else { Route::Play }.into());
            }
            (Sheet::Opponents, true) => self.enter(Route::Play.into()),
            // Closing the list would go back to the other screen, so Play opens without it.
            (Sheet::Opponents, false) if self.state.route != Route::Play => {
                return self.redirect(Route::Play.into());
            }
            (Sheet::Settings | Sheet::Opponents, false) => {}
        }
        self.state.sheet = Some(sheet);
    }

    pub(super) fn note_screen_under_settings(&mut self) {
        if self.history != History::Loading {
            let fragment =
                if self.state.sheet.is_none() { String::new() } else { self.state.route.fragment() };
            self.state.profile.work.note_under_settings(fragment);
        }
    }

    fn is_at(&self, route: &Route) -> bool {
        *route == self.state.route && self.history != History::Loading
    }

    pub(super) fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Go(destination) => self.go(destination),
            Navigation::Redirect(destination, cause) => {
                self.redirect(destination);
                self.state.alerts.raise(AlertKind::Reply, cause);
            }
            Navigation::Return(route) if self.history == History::PushedAfter(route.clone()) => {
                self.state.command(Command::GoBackTo(route.fragment()));
                self.enter(route.into());
            }
            Navigation::Return(route) => self.redirect(route.into()),
            Navigation::Reopen => {
                let sheet = self.state.sheet;
                self.enter(self.state.route.clone().into());
                self.state.sheet = sheet;
            }
            Navigation::Rename(route) => {
                self.state.route = route;
                self.show_own_address();
            }
            Navigation::Address(fragment) => match Address::parse(&fragment) {
                Address::Screen(route) if fragment.starts_with("#/") => self.go(route.into()),
                Address::Sheet(Sheet::Settings) => self.state.open_sheet(Sheet::Settings),
                Address::Sheet(Sheet::Opponents) => self.go(Route::Play.into()),
                Address::Refused(cause, _) => self.state.alerts.raise(AlertKind::Paste, cause),
                Address::Screen(_) | Address::Game(_) | Address::Study(_) => {
                    self.state
                        .alerts
                        .raise(AlertKind::Paste, t!("paste-refused", cause = t!("read-no-moves")));
                }
            },
        }
    }

    pub(super) fn open_for_another_player(&mut self, route: Route) {
        // The new player must not see the previous player's board, or have that player's requests served.
        self.state.board_view = BoardView::default();
        self.state.effects.drop_requests();
        self.state.alerts.dismiss(AlertKind::Damage);
        if route == self.state.route {
            self.state.close_sheet();
            self.enter(route.into());
        } else {
            self.go(route.into());
        }
        self.state.announce(&t!("announce-player", player = self.state.profile.players.owner.name()));
    }

    fn go(&mut self, destination: Destination) {
        self.walkthrough = None;
        let route = destination.route();
        let is_plain = matches!(destination, Destination::Route(_));
        if is_plain && self.is_at(&route) {
            self.state.close_sheet();
        } else if is_plain && self.state.device.is_installed && is_tab(&route) {
            self.switch_tab(route);
        } else if self.is_at(&route) || self.state.sheet.is_some() {
            // The new screen takes over the history entry of the open sheet, or of the same address.
            self.redirect(destination);
        } else {
            let left = self.state.route.clone();
            self.state.command(Command::PushAddress(route.fragment()));
            self.enter(destination);
            self.history = History::PushedAfter(left);
        }
    }

    /// In an installed game Back is the way out, so only Play is left behind a tab.
    fn switch_tab(&mut self, tab: Route) {
        self.state.command(Command::RestartHistory(Route::Play.fragment()));
        if tab != Route::Play {
            self.state.command(Command::PushAddress(tab.fragment()));
        }
        self.enter(tab.into());
    }

    fn redirect(&mut self, destination: Destination) {
        self.state.command(Command::ReplaceAddress(destination.route().fragment()));
        self.enter(destination);
    }

    fn enter(&mut self, destination: Destination) {
        self.screen.close(&mut self.state);
        if !today::leads_through(&destination.route()) {
            self.state.profile.work.follow_today(false);
        }
        let left = std::mem::replace(&mut self.state.route, destination.route());
        let history = std::mem::replace(&mut self.history, History::Addressed);
        let visit = Visit { destination, from: (history != History::Loading).then_some(left) };
        self.screen = self.late_screens.open(visit, &mut self.state);
        self.screens_opened += 1;
        self.state.alerts.leave_screen();
        self.narrator.leave_screen();
        // Coming back to a board does not drop its discs, or celebrate its win, again.
        self.state.board_view.board.fallen = Bitboard::EMPTY;
        (self.state.board_view.shows_more, self.state.board_view.board.refusal) = (false, None);
        (self.state.sheet, self.walkthrough, self.question) = (None, None, None);
    }
}
