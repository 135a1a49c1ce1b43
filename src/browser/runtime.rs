//! Holds the session, feeds it events and carries out its effects.

use std::cell::RefCell;

use leptos::prelude::*;

use super::storage::Local;
use super::{address, dom, focus, install, sound, worker_link};
use crate::saves::Vault;
use crate::state::{Effect, Event, Ledger, Notice, Scene, Session, Topic};

thread_local! {
    static VAULT: RefCell<Vault<Local>> = RefCell::new(Vault::new(Local));
}

/// What a component needs in order to draw the session and to send it events.
#[derive(Clone, Copy)]
pub struct Handle {
    session: RwSignal<Session>,
    scene: Memo<Scene>,
}

impl Default for Handle {
    fn default() -> Self {
        let session = RwSignal::new(Session::new(0));
        Self { session, scene: Memo::new(move |_| session.read().scene()) }
    }
}

impl Handle {
    /// Something that follows from the session.
    pub fn derive<T: Send + Sync + 'static>(
        self,
        read: impl Fn(&Session) -> T + Send + Sync + 'static,
    ) -> Signal<T> {
        self.derive_boxed(Box::new(read))
    }

    /// Something that follows from what is on the board.
    pub fn draw<T: Send + Sync + 'static>(
        self,
        read: impl Fn(&Scene) -> T + Send + Sync + 'static,
    ) -> Signal<T> {
        self.draw_boxed(Box::new(read))
    }

    // Boxing leaves one copy of the signal code for each type, not one for each closure.
    fn derive_boxed<T: Send + Sync + 'static>(
        self,
        read: Box<dyn Fn(&Session) -> T + Send + Sync>,
    ) -> Signal<T> {
        Signal::derive(move || read(&self.session.read()))
    }

    fn draw_boxed<T: Send + Sync + 'static>(self, read: Box<dyn Fn(&Scene) -> T + Send + Sync>) -> Signal<T> {
        Signal::derive(move || read(&self.scene.read()))
    }

    /// Reads the session in an event handler.
    pub fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.read_untracked())
    }

    pub fn send(self, event: Event) {
        focus::keep(matches!(event, Event::NewGame));
        let effects = self.session.write().handle(event, js_sys::Date::now() as u64);
        for effect in effects {
            self.perform(effect);
        }
        if let Some(notice) = VAULT.with_borrow_mut(Vault::take_notice) {
            self.send(Event::Notify(notice));
        }
    }

    pub(super) fn notify(self, topic: Topic, text: &str) {
        self.send(Event::Notify(Notice::new(topic, text)));
    }

    pub(super) fn change_ledger(self, change: &mut dyn FnMut(&mut Ledger)) {
        let ledger = VAULT.with_borrow_mut(|vault| vault.change_ledger(change));
        if ledger.wins > 0 {
            install::ask_to_keep_storage();
        }
        self.send(Event::LedgerRead(ledger));
    }

    fn perform(self, effect: Effect) {
        match effect {
            Effect::Ask(request) => worker_link::ask(self, request),
            Effect::StopWorker => worker_link::stop(),
            Effect::Record(entry) => self.change_ledger(&mut |ledger| ledger.note(entry.clone())),
            Effect::SaveSettings(settings) => VAULT.with_borrow_mut(|vault| vault.save_settings(&settings)),
            Effect::SaveTable(table) => VAULT.with_borrow_mut(|vault| vault.save_table(table)),
            Effect::Play(sound) => sound::play(sound),
        }
    }
}

/// Connects a hydrated page to storage, its address, the worker and the service worker.
pub fn start(game: Handle, worker_url: String, install_offer: &js_sys::Promise) {
    *game.session.write() = Session::new((js_sys::Math::random() * 2f64.powi(53)) as u64);
    worker_link::prepare(game, worker_url);

    let (settings, table) = VAULT.with_borrow_mut(|vault| (vault.settings(), vault.table()));
    game.send(Event::Loaded { settings, table });
    let read_ledger = move || game.send(Event::LedgerRead(VAULT.with_borrow_mut(Vault::ledger)));
    read_ledger();
    dom::listen(&window(), "storage", Box::new(move |_| read_ledger()));
    // A page in the back-forward cache hears no storage events.
    dom::listen(&window(), "pageshow", Box::new(move |_| read_ledger()));

    address::watch(game);
    install::watch(game, install_offer);
}
