//! The page as a [`Session`], for programs that put components of their own beside the game's.

use leptos::prelude::*;

use super::Handle;
use super::handle::Shown;
use crate::state::{Event, Record, Scene, Session};

impl Handle {
    /// Something that follows from the game in play.
    pub fn derive<T: Shown>(self, read: impl Fn(&Session) -> T + Send + Sync + 'static) -> ReadSignal<T> {
        let (shown, show) = signal(self.peek(&read));
        Effect::new(move || {
            self.changed.track();
            let value = self.peek(&read);
            if *shown.read_untracked() != value {
                show.set(value);
            }
        });
        shown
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
        read(&self.read(Session::of_app))
    }

    pub fn send(self, event: Event) {
        for action in self.read(|app| event.into_actions(app)) {
            self.dispatch(action);
        }
    }

    /// Has everything that follows from the session worked out again.
    pub fn draw_record_later(self) {
        self.changed.notify();
    }
}
