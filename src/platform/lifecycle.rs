//! The moments at which the app must read storage again, or save what it has left.

use leptos::prelude::{document, window};

use super::dom::{clock, on};
use super::input::focus;
use super::port::AppPort;
use super::timing::after;
use crate::machine::event::DeviceEvent;

pub(crate) fn watch(app: impl AppPort) {
    // A name that is being typed would be lost to a reload, or to a link that is opened in this tab.
    for event in ["pagehide", "popstate"] {
        on(&window(), event, focus::commit_field);
    }
    let refresh = move || app.report(DeviceEvent::Refresh);
    // A page in the back-forward cache hears no storage events, and a hidden one may miss midnight.
    // A page that is hidden or left may never draw the frame that a pending save is waiting for.
    for event in ["storage", "pageshow", "pagehide"] {
        on(&window(), event, refresh);
    }
    on(&document(), "visibilitychange", refresh);
    refresh_at_midnight(app);
}

fn refresh_at_midnight(app: impl AppPort) {
    after(clock().millis_until_tomorrow(), move || {
        app.report(DeviceEvent::Refresh);
        refresh_at_midnight(app);
    });
}
