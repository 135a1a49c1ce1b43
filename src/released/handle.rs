//! The page as a [`Session`], for programs that put components of their own beside the game's.

use leptos::prelude::*;

use super::session::event::Event;
use super::session::machine::Session;
use super::session::scene::Scene;
use crate::app::driver::Driver;
use crate::app::shell::Shell;
use crate::components::watchers::Shown;
use crate::platform::port::AppPort;
use crate::storage::first_version::Record;

/// What a component needs in order to draw the game and to send it events.
#[derive(Clone, Copy, Default)]
pub struct Handle(pub(super) Driver);

/// Everything that is hydrated.
#[component]
pub fn App(game: Handle) -> impl IntoView {
    view! { <Shell driver=game.0 /> }
}

impl Handle {
    /// Something that follows from the game in play.
    pub fn derive<T: Shown>(self, read: impl Fn(&Session) -> T + Send + Sync + 'static) -> ReadSignal<T> {
        self.0.select(move |app| read(&Session::of_app(app)))
    }

    /// Something that follows from what is on the board.
    pub fn draw<T: Shown>(self, read: impl Fn(&Scene) -> T + Send + Sync + 'static) -> ReadSignal<T> {
        self.derive(move |session| read(&session.scene()))
    }

    /// Something that follows from past games.
    pub fn recall<T: Shown>(self, read: impl Fn(&Record) -> T + Send + Sync + 'static) -> ReadSignal<T> {
        self.derive(move |session| read(&session.ledger().record))
    }

    /// Reads the session in an event handler.
    pub fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.0.read(Session::of_app))
    }

    pub fn send(self, event: Event) {
        for input in self.0.read(|app| event.into_inputs(app)) {
            self.0.dispatch(input);
        }
    }

    /// Has everything that follows from the session worked out again.
    pub fn draw_record_later(self) {
        self.0.redraw();
    }
}
