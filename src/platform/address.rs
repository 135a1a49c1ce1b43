//! The page's address. Routes and links come in by its fragment.
//!
//! A browser goes back some time after it is asked to. Later changes wait here until it has, so that the app can treat
//! them all as done at once.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use gloo_timers::callback::Timeout;
use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::History;

use super::port::AppPort;
use super::{dom, install};
use crate::machine::event::DeviceEvent;

/// A browser that has dropped an old entry ignores a request to go back to it, and sends no event.
const GOING_BACK_PATIENCE_MILLIS: u32 = 2000;

enum HistoryChange {
    Push(String),
    Replace(String),
    BackTo(String),
    BackToFirst,
}

thread_local! {
    /// The fragment that the app last asked for or was told of.
    static KNOWN_FRAGMENT: RefCell<String> = const { RefCell::new(String::new()) };
    /// How many of the game's entries lie before this one. Each entry has its own in its state, which outlives a reload.
    static DEPTH: Cell<u32> = const { Cell::new(0) };
    static WAITING: RefCell<VecDeque<HistoryChange>> = const { RefCell::new(VecDeque::new()) };
    /// While the browser is going back, this holds the timer that ends the wait.
    static GOING_BACK: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

/// The address without its fragment.
pub(crate) fn page_url() -> String {
    let mut url = window().location().href().unwrap_or_default();
    url.truncate(url.find('#').unwrap_or(url.len()));
    url
}

fn current_fragment() -> String {
    window().location().hash().unwrap_or_default()
}

fn is_going_back() -> bool {
    GOING_BACK.with_borrow(Option::is_some)
}

pub(crate) fn watch(app: impl AppPort) {
    if let Some(history) = window().history().ok().filter(|_| install::is_installed()) {
        // A change of tab passes through the first entry, whose scroll position must not go to the new screen.
        let _ = Reflect::set(&history, &"scrollRestoration".into(), &"manual".into());
    }
    read_depth(0);
    report(app);
    dom::on(&window(), "popstate", move || {
        if is_going_back() {
            finish_going_back(app);
        } else {
            read_depth(DEPTH.get() + u32::from(has_changed()));
        }
    });
    dom::on(&window(), "hashchange", move || report_if_changed(app));
}

/// An entry that the app has not seen before, such as that of a link, is given the depth `if_new`.
fn read_depth(if_new: u32) {
    let Ok(history) = window().history() else { return };
    let stored = history.state().ok().and_then(|state| state.as_f64());
    DEPTH.set(stored.map_or(if_new, |depth| depth as u32));
    if stored.is_none() {
        let _ = history.replace_state(&if_new.into(), "");
    }
}

fn has_changed() -> bool {
    KNOWN_FRAGMENT.with_borrow(|known| *known != current_fragment())
}

fn report(app: impl AppPort) {
    KNOWN_FRAGMENT.set(current_fragment());
    app.report(DeviceEvent::Address(current_fragment()));
}

fn report_if_changed(app: impl AppPort) {
    if !is_going_back() && has_changed() {
        report(app);
    }
}

pub(crate) fn push(app: impl AppPort, fragment: &str) {
    request(app, HistoryChange::Push(fragment.into()));
}

pub(crate) fn replace(app: impl AppPort, fragment: &str) {
    request(app, HistoryChange::Replace(fragment.into()));
}

pub(crate) fn go_back_to(app: impl AppPort, fragment: &str) {
    request(app, HistoryChange::BackTo(fragment.into()));
}

pub(crate) fn restart_history(app: impl AppPort, fragment: &str) {
    request(app, HistoryChange::BackToFirst);
    replace(app, fragment);
}

fn request(app: impl AppPort, change: HistoryChange) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(change));
    apply_waiting(app);
}

fn apply_waiting(app: impl AppPort) {
    while !is_going_back()
        && let Some(change) = WAITING.with_borrow_mut(VecDeque::pop_front)
    {
        // Safari refuses more than a hundred changes in a few seconds. The app goes on without them.
        let _ = window().history().and_then(|history| apply(app, &history, change));
    }
}

fn apply(app: impl AppPort, history: &History, change: HistoryChange) -> Result<(), JsValue> {
    // A browser keeps only its latest entries.
    let depth = DEPTH.get().min(history.length()?.saturating_sub(1));
    DEPTH.set(depth);
    match change {
        HistoryChange::Push(fragment) => {
            history.push_state_with_url(&(depth + 1).into(), "", Some(&(page_url() + &fragment)))?;
            DEPTH.set(depth + 1);
        }
        HistoryChange::BackTo(fragment) if depth > 0 && fragment != current_fragment() => {
            KNOWN_FRAGMENT.set(fragment);
            return start_going_back(app, history, 1);
        }
        HistoryChange::Replace(fragment) | HistoryChange::BackTo(fragment) => {
            history.replace_state_with_url(&depth.into(), "", Some(&(page_url() + &fragment)))?;
        }
        HistoryChange::BackToFirst if depth > 0 => return start_going_back(app, history, depth),
        HistoryChange::BackToFirst => {}
    }
    KNOWN_FRAGMENT.set(current_fragment());
    Ok(())
}

fn start_going_back(app: impl AppPort, history: &History, steps: u32) -> Result<(), JsValue> {
    history.go_with_delta(-(steps as i32))?;
    DEPTH.set(DEPTH.get() - steps);
    GOING_BACK.set(Some(Timeout::new(GOING_BACK_PATIENCE_MILLIS, move || finish_going_back(app))));
    Ok(())
}

fn finish_going_back(app: impl AppPort) {
    GOING_BACK.set(None);
    apply_waiting(app);
    report_if_changed(app);
}
