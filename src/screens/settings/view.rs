//! The sheet and its fields. Its words are signals, since the language changes while it is open.

use leptos::prelude::*;

use crate::components::buttons::Buttons;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::fields::{ChoiceList, Switch};
use crate::components::handle::use_app;
use crate::components::modal::modal;
use crate::components::notices::Notices;
use crate::components::text::Text;
use crate::components::tools::install_chip;
use crate::machine::action::Action;
use crate::machine::route::Route;
use crate::machine::state::{AppState, OfflineState};
use crate::model::people::preferences::{Choice, Setting};
use crate::platform::vibration;
use crate::text::{key, t};

/// The package's version, and a label that whoever builds it may add.
const VERSION: &str = env!("CARGO_PKG_VERSION");
const BUILD_LABEL: Option<&str> = option_env!("FOUR_IN_A_ROW_BUILD_LABEL");

#[component]
pub(crate) fn SettingsSheet(is_open: ReadSignal<bool>) -> impl IntoView {
    modal("settings-title", is_open, || Action::CloseSettings, SettingsFields)
}

#[component]
fn SettingsFields() -> impl IntoView {
    let app = use_app();
    let version = format!("{VERSION} {}", BUILD_LABEL.unwrap_or_default());
    view! {
        <div class="settings">
            <h2 id="settings-title">
                <Text text=app.select(|_| t!("settings-title")) />
            </h2>
            <ChoiceList setting=Setting::Starter label=key!("settings-starter") />
            <Switch choice=Choice::Verdicts label=key!("settings-verdicts") />
            <Switch choice=Choice::Sound label=key!("settings-sound") />
            {vibration::is_available().then(|| view! { <Switch choice=Choice::Vibration label=key!("settings-vibration") /> })}
            <Switch choice=Choice::NumberKeys label=key!("settings-number-keys") />
            <ChoiceList setting=Setting::Appearance label=key!("settings-theme") />
            <ChoiceList setting=Setting::Language label=key!("settings-language") />
            <Notices />
            <p class="caption" data-testid="offline">
                <Text text=app.select(offline) />
            </p>
            <Paragraph
                class="caption version"
                text=app.select(move |_| t!("settings-version", version = version))
            />
            <Buttons class="chips" controls=app.select(buttons) />
        </div>
    }
}

fn offline(state: &AppState) -> String {
    match state.offline {
        OfflineState::Unavailable => t!("offline-unavailable"),
        OfflineState::Preparing => t!("offline-preparing"),
        OfflineState::Ready => t!("offline-ready"),
        OfflineState::Failed => t!("offline-failed"),
    }
}

fn buttons(state: &AppState) -> Vec<Control> {
    let close = Control::button(key!("button-close"), Action::CloseSettings).primary();
    [close, Control::link("players", t!("players-title"), Route::Players)]
        .into_iter()
        .chain(state.is_installable.then(install_chip))
        .collect()
}
