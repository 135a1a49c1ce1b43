//! The sheet and its fields. Its words are signals, since the language changes while it is open.

use leptos::prelude::*;

use crate::components::buttons::Buttons;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::fields::{ChoiceList, Switch};
use crate::components::handle::{ScreenHandle, use_app};
use crate::components::modal::modal;
use crate::components::notices::Notices;
use crate::components::text::Text;
use crate::components::tools::install_chip;
use crate::machine::action::Action;
use crate::machine::device::OfflineState;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::people::preferences::{Choice, Setting};
use crate::platform::{dom, vibration};
use crate::text::{key, t};

#[derive(PartialEq)]
pub(crate) struct SettingsView {
    offline: String,
    buttons: Vec<Control>,
}

impl SettingsView {
    pub(crate) fn of(state: &AppState) -> Self {
        Self { offline: offline(state), buttons: buttons(state) }
    }
}

/// `settings` is called each time that the sheet opens.
pub(crate) fn settings_sheet(
    is_open: Memo<bool>,
    settings: impl Fn() -> ScreenHandle<SettingsView> + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let app = use_app();
    let fields = move || view! { <SettingsFields settings=settings() /> };
    modal("settings-title", is_open, move || app.send(Action::CloseSettings), fields)
}

#[component]
fn SettingsFields(settings: ScreenHandle<SettingsView>) -> impl IntoView {
    let app = use_app();
    let version = dom::root_data("version").unwrap_or_default();
    view! {
        <div class="settings">
            <h2 id="settings-title">
                <Text text=app.worded(|| t!("settings-title")) />
            </h2>
            <ChoiceList setting=Setting::Starter label=key!("settings-starter") />
            <Switch choice=Choice::Verdicts label=key!("settings-verdicts") />
            <Switch choice=Choice::ConfirmMoves label=key!("settings-confirm-moves") />
            <Switch choice=Choice::Sound label=key!("settings-sound") />
            {vibration::is_available().then(|| view! { <Switch choice=Choice::Vibration label=key!("settings-vibration") /> })}
            <Switch choice=Choice::NumberKeys label=key!("settings-number-keys") />
            <ChoiceList setting=Setting::Appearance label=key!("settings-theme") />
            <ChoiceList setting=Setting::Language label=key!("settings-language") />
            <Notices />
            <p class="caption" data-testid="offline">
                <Text text=settings.select(|view| view.offline.clone()) />
            </p>
            <Paragraph
                class="caption version"
                text=app.worded(move || t!("settings-version", version = version))
            />
            <Buttons class="chips" controls=settings.controls(|view| &view.buttons) />
        </div>
    }
}

fn offline(state: &AppState) -> String {
    match state.device.offline {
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
        .chain(state.device.is_installable.then(install_chip))
        .collect()
}
