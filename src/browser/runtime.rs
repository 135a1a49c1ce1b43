//! Holds the session, feeds it events and carries out its effects.

use std::cell::RefCell;

use leptos::prelude::*;

use super::bindings::{Bindings, Part, Reader, Shown};
use super::storage::Local;
use super::{address, dom, focus, install, sound, worker_link};
use crate::saves::Vault;
use crate::state::{Effect, Event, Ledger, Notice, Record, Scene, Session, Topic};

thread_local! {
    static VAULT: RefCell<Vault<Local>> = RefCell::new(Vault::new(Local));
}

/// What a component needs in order to draw the session and to send it events.
#[derive(Clone, Copy)]
pub struct Handle(StoredValue<Page>);

struct Page {
    session: Session,
    bindings: Bindings,
}

impl Default for Handle {
    fn default() -> Self {
        let session = Session::new(0);
        Self(StoredValue::new(Page { bindings: Bindings::new(&session), session }))
    }
}

impl Handle {
    /// Something that follows from the session. Bindings last as long as the page, so make them once.
    pub fn derive<T: Shown>(self, read: impl Fn(&Session) -> T + Send + Sync + 'static) -> ReadSignal<T> {
        self.bind(Part::Play, Box::new(move |session, _| read(session)))
    }

    /// Something that follows from what is on the board.
    pub fn draw<T: Shown>(self, read: impl Fn(&Scene) -> T + Send + Sync + 'static) -> ReadSignal<T> {
        self.bind(Part::Play, Box::new(move |_, scene| read(scene)))
    }

    /// Something that follows from past games, and so rests between results.
    pub fn recall<T: Shown>(self, read: impl Fn(&Record) -> T + Send + Sync + 'static) -> ReadSignal<T> {
        self.bind(Part::Record, Box::new(move |session, _| read(&session.ledger().record)))
    }

    fn bind<T: Shown>(self, part: Part, read: Reader<T>) -> ReadSignal<T> {
        let Page { session, bindings } = &mut *self.0.write_value();
        bindings.add(part, session, read)
    }

    fn refresh(self, part: Part) {
        let Page { session, bindings } = &mut *self.0.write_value();
        bindings.refresh(part, session);
    }

    /// Reads the session in an event handler.
    pub fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.0.read_value().session)
    }

    pub fn send(self, event: Event) {
        let is_new_game = matches!(event, Event::NewGame);
        let redraw = move || {
            focus::keep(is_new_game);
            self.refresh(Part::Play);
        };
        // Storing a result and drawing it would together make one long task on a slow phone.
        if self.apply(event) { dom::after(0, Box::new(redraw)) } else { redraw() }
    }

    /// Handles an event and its effects, and draws nothing. Returns whether a result was stored.
    fn apply(self, event: Event) -> bool {
        let effects = self.0.write_value().session.handle(event, js_sys::Date::now() as u64);
        let has_result = effects.iter().any(|effect| matches!(effect, Effect::Record(_)));
        for effect in effects {
            self.perform(effect);
        }
        if let Some(notice) = VAULT.with_borrow_mut(Vault::take_notice) {
            self.apply(Event::Notify(notice));
        }
        has_result
    }

    pub(super) fn notify(self, topic: Topic, text: &str) {
        self.send(Event::Notify(Notice::new(topic, text)));
    }

    /// The change is drawn once the event in hand, or the next one, has been handled.
    pub(super) fn change_ledger(self, change: &mut dyn FnMut(&mut Ledger)) {
        let ledger = VAULT.with_borrow_mut(|vault| vault.change_ledger(change));
        if ledger.wins > 0 {
            install::ask_to_keep_storage();
        }
        self.apply(Event::LedgerRead(ledger));
        self.draw_record_later();
    }

    fn read_ledger(self) {
        self.send(Event::LedgerRead(VAULT.with_borrow_mut(Vault::ledger)));
        self.draw_record_later();
    }

    /// In a task of its own, so that the board need not wait for it.
    pub fn draw_record_later(self) {
        dom::after(0, Box::new(move || self.refresh(Part::Record)));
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
    game.0.write_value().session = Session::new((js_sys::Math::random() * 2f64.powi(53)) as u64);
    worker_link::prepare(game, worker_url);

    let (settings, table) = VAULT.with_borrow_mut(|vault| (vault.settings(), vault.table()));
    game.send(Event::Loaded { settings, table });
    game.read_ledger();
    dom::listen(&window(), "storage", Box::new(move |_| game.read_ledger()));
    // A page in the back-forward cache hears no storage events.
    dom::listen(&window(), "pageshow", Box::new(move |_| game.read_ledger()));

    address::watch(game);
    install::watch(game, install_offer);
}
