//! The adapters that a program calls from components of its own.

use leptos::prelude::event_target;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::handle::Handle;
use crate::app::driver::Driver;
use crate::model::action::Action;
use crate::model::command::DeviceCommand;
use crate::model::request::StorageRequest;
use crate::platform::files::FileField;
use crate::platform::input;
use crate::platform::port::AppPort;

/// Connects a hydrated page to storage, its address, the worker and the service worker.
pub fn start(app: Handle, worker_url: String, install_offer: &js_sys::Promise) {
    crate::app::start::start(Driver::connected_runtime(), app.0, worker_url, install_offer);
}

pub fn export_record(app: Handle) {
    app.0.dispatch(Action::Request(StorageRequest::Export));
}

/// Handles a change of the file input.
pub fn import_record(app: Handle, change: &web_sys::Event) {
    app.0.import_record(Some(FileField(event_target(change))));
}

pub fn reset_record(app: Handle) {
    app.0.reset_record();
}

/// Handles a key that is pressed anywhere on the page.
pub fn key_press(app: Handle, press: &KeyboardEvent) {
    input::key_press(app.0, press);
}

/// An offer can be used once.
pub fn install(app: Handle) {
    app.0.dispatch(Action::Device(DeviceCommand::Install));
}

/// Shares what is on the board.
pub fn share(app: Handle) {
    app.0.dispatch(Action::Share);
}

/// Replaces all that is in an element, including whatever a translator has put there.
pub fn set_text(element: &HtmlElement, text: &str) {
    element.set_text_content(Some(text));
}

/// Whether the `<details>` that an event came from is open.
pub fn is_open(toggle: &web_sys::Event) -> bool {
    event_target::<Element>(toggle).has_attribute("open")
}

/// The local day of a time in milliseconds since 1970, as in `2026-12-25`.
pub fn local_date(milliseconds: u64) -> String {
    let date = js_sys::Date::new(&(milliseconds as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
