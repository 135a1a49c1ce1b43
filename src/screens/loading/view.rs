//! A heading while the player waits, and a Reload button if the code does not arrive.

use leptos::prelude::*;

use super::machine::Loading;
use crate::components::buttons::Buttons;
use crate::components::card::Heading;
use crate::components::control::Control;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::notices::Notices;
use crate::machine::action::Action;
use crate::machine::command::DeviceCommand;
use crate::machine::state::AppState;
use crate::platform::timing;
use crate::text::{key, t};

/// Reload is offered after this long, because the second wasm file's download reports no progress and may hang. The
/// download goes on, and the screen opens if the file arrives after all.
const PATIENCE_MILLIS: u32 = 30_000;

#[derive(PartialEq)]
pub(crate) struct LoadingView {
    has_failed: bool,
}

impl ViewModel for LoadingView {
    type Screen = Loading;

    fn of(loading: &Loading, _: &AppState) -> Self {
        Self { has_failed: loading.has_failed }
    }
}

#[component]
pub(crate) fn LoadingScreen(screen: ScreenHandle<LoadingView>) -> impl IntoView {
    let has_failed = screen.select(|view| view.has_failed);
    let is_overdue = RwSignal::new(false);
    timing::after(PATIENCE_MILLIS, move || _ = is_overdue.try_set(true));
    let is_stuck = move || has_failed.get() || is_overdue.get();
    // The host may have a newer release by now, whose files only a new page can use.
    let reload =
        || Control::button(key!("failure-reload"), Action::Device(DeviceCommand::Reload)).class("lit");
    view! {
        <section class="page loading">
            <Heading text=move || if is_stuck() { t!("app-name") } else { t!("status-loading") } />
            <Notices />
            <Show when=is_stuck>
                <div class="notice" role="alert">
                    <p>{t!("failure-not-loaded")}</p>
                    <Buttons class="chips" controls=screen.fixed_controls(vec![reload()]) />
                </div>
            </Show>
        </section>
    }
}
