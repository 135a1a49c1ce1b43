//! A word while the player waits, or the way on if nothing comes.

use leptos::prelude::*;

use super::machine::Loading;
use crate::components::buttons::Buttons;
use crate::components::card::Heading;
use crate::components::control::Control;
use crate::components::handle::use_screen;
use crate::model::action::Action;
use crate::model::command::DeviceCommand;
use crate::text::{key, t};

#[component]
pub(crate) fn LoadingScreen() -> impl IntoView {
    let has_failed = use_screen().select(|loading: &Loading, _| loading.has_failed);
    // The host may have a newer release by now, whose files only a new page can use.
    let reload =
        || Control::button(key!("failure-reload"), Action::Device(DeviceCommand::Reload)).class("lit");
    view! {
        <section class="page loading">
            <Heading text=move || if has_failed.get() { t!("app-name") } else { t!("status-loading") } />
            <Show when=move || has_failed.get()>
                <div class="notice" role="alert">
                    <p>{t!("failure-not-loaded")}</p>
                    <Buttons class="chips" controls=vec![reload()] />
                </div>
            </Show>
        </section>
    }
}
