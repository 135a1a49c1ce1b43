//! Going from screen to screen, in step with the browser's address and history.

use four_engine::Bitboard;

use super::late::ScreenOpener;
use super::open_screen::Visit;
use super::update::{App, History};
use crate::machine::address::Address;
use crate::machine::alerts::AlertKind;
use crate::machine::board_view::BoardView;
use crate::machine::command::Command;
use crate::machine::game_in_play;
use crate::machine::navigation::{Destination, Navigation};
use crate::machine::route::Route;
use crate::screens::settings::Sheet;
use crate::text::t;

impl App {
    pub(super) fn open_address(&mut self, fragment: &str) {
        match Address::parse(fragment) {
            Address::Screen(route) if self.is_at(&route) => self.sheet = Sheet::Closed,
            Address::Screen(route) => self.enter(route.into()),
            Address::Settings if self.history == History::Loading => self.load_under_settings(),
            Address::Settings => self.sheet.open_by_address(),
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
        if self.sheet == Sheet::Closed && !self.late_screens.is_waiting() {
            self.state.command(Command::ReplaceAddress(self.state.route.fragment()));
        }
    }

    pub(super) fn finish_loading(&mut self, opener: Option<ScreenOpener>) {
        if let Some(screen) = self.late_screens.receive(opener, &mut self.state) {
            self.screen = screen;
            self.show_own_address();
        }
    }

    /// After a reload the sheet lies over the same screen as before, and otherwise over Play.
    fn load_under_settings(&mut self) {
        let address = Address::parse(&self.state.profile.work.tab.under_settings);
        self.enter(if let Address::Screen(route) = address { route } else { Route::Play }.into());
        self.sheet.open_by_address();
    }

    pub(super) fn note_screen_under_settings(&mut self) {
        if self.history != History::Loading {
            let fragment =
                if self.sheet == Sheet::Closed { String::new() } else { self.state.route.fragment() };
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
                self.state.command(Command::GoBack);
                self.enter(route.into());
            }
            Navigation::Return(route) => self.redirect(route.into()),
            Navigation::Rename(route) => {
                self.state.route = route;
                self.show_own_address();
            }
            Navigation::Address(fragment) => match Address::parse(&fragment) {
                Address::Screen(route) if fragment.starts_with("#/") => self.go(route.into()),
                Address::Settings => self.sheet.open(&mut self.state),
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
        if route != self.state.route {
            self.state.command(Command::PushAddress(route.fragment()));
        } else if self.sheet != Sheet::Closed {
            self.state.command(Command::ReplaceAddress(route.fragment()));
        }
        self.enter(route.into());
        self.state.announce(&t!("announce-player", player = self.state.profile.players.owner.name()));
    }

    fn go(&mut self, destination: Destination) {
        self.walkthrough = None;
        let route = destination.route();
        if self.is_at(&route) && matches!(destination, Destination::Route(_)) {
            self.sheet.close(&mut self.state);
        } else if self.is_at(&route) || self.sheet != Sheet::Closed {
            // The new screen takes over the history entry of the open sheet, or of the same address.
            self.redirect(destination);
        } else {
            let left = self.state.route.clone();
            self.state.command(Command::PushAddress(route.fragment()));
            self.enter(destination);
            self.history = History::PushedAfter(left);
        }
    }

    fn redirect(&mut self, destination: Destination) {
        self.state.command(Command::ReplaceAddress(destination.route().fragment()));
        self.enter(destination);
    }

    fn enter(&mut self, destination: Destination) {
        self.screen.close(&mut self.state);
        let left = std::mem::replace(&mut self.state.route, destination.route());
        let history = std::mem::replace(&mut self.history, History::Addressed);
        let visit = Visit { destination, from: (history != History::Loading).then_some(left) };
        self.screen = self.late_screens.open(visit, &mut self.state);
        self.screens_opened += 1;
        self.state.alerts.dismiss_replies();
        self.speech.clear();
        // Coming back to a board does not drop its discs, or celebrate its win, again.
        self.state.board_view.board.fallen = Bitboard::EMPTY;
        (self.sheet, self.walkthrough) = (Sheet::Closed, None);
    }
}
