//! The sheet of settings, and the field for any one of them.

use four_engine::{Level, Theme};
use leptos::prelude::*;

use super::controls::{Buttons, Item, Paragraph, Select, Switch, When, html};
use super::table::sender;
use crate::browser::{self, Handle};
use crate::state::action::{Action, DeviceCommand, Offline};
use crate::state::app::{App, Sheet};
use crate::state::names;
use crate::state::preferences::Setting;
use crate::text::{Key, Language, key, t};

/// The package's version, and a label that whoever builds it may add.
const VERSION: &str = env!("CARGO_PKG_VERSION");
const BUILD_LABEL: Option<&str> = option_env!("FOUR_IN_A_ROW_BUILD_LABEL");

#[component]
pub(super) fn SettingsSheet(app: Handle) -> impl IntoView {
    let is_open = app.select(|app| app.sheet != Sheet::Closed);
    view! {
        <dialog
            class="sheet"
            aria-labelledby="settings-title"
            on:close=move |_| app.dispatch(Action::CloseSettings)
            on:click=move |click| {
                if browser::is_self_targeted(&click) {
                    app.dispatch(Action::CloseSettings);
                }
            }
        >
            <When when=is_open>
                <div>
                    <h2 id="settings-title" inner_html=html(app.words(key!("settings-title")))></h2>
                    <Choice app setting=Setting::Starter label=key!("settings-starter") />
                    <Toggle app setting=Setting::Verdicts label=key!("settings-verdicts") />
                    <Toggle app setting=Setting::Sound label=key!("settings-sound") />
                    <Choice app setting=Setting::Appearance label=key!("settings-theme") />
                    <Choice app setting=Setting::Language label=key!("settings-language") />
                    <p class="caption" data-testid="offline" inner_html=html(app.select(offline))></p>
                    <Paragraph
                        class="caption version"
                        text=app.select(|_| t!("settings-version", version = format!("{VERSION} {}", BUILD_LABEL.unwrap_or_default())))
                    />
                    <Buttons class="chips" items=app.select(buttons) on_press=sender(app) />
                </div>
            </When>
        </dialog>
    }
}

fn offline(app: &App) -> String {
    match app.offline {
        Offline::Unavailable => t!("offline-unavailable"),
        Offline::Preparing => t!("offline-preparing"),
        Offline::Ready => t!("offline-ready"),
        Offline::Failed => t!("offline-failed"),
    }
}

fn buttons(app: &App) -> Vec<Item> {
    let install = app
        .is_installable
        .then(|| Item::button(key!("button-install"), Action::Device(DeviceCommand::Install)));
    [Item::button(key!("button-close"), Action::CloseSettings).primary()].into_iter().chain(install).collect()
}

fn chooser(app: Handle, setting: Setting) -> Callback<usize> {
    Callback::new(move |option| app.dispatch(Action::Choose(setting, option)))
}

#[component]
fn Toggle(app: Handle, setting: Setting, label: Key) -> impl IntoView {
    view! {
        <Switch
            label=app.words(label)
            is_on=app.select(move |app| app.cx.is_on(setting))
            on_choose=chooser(app, setting)
        />
    }
}

#[component]
pub(super) fn Choice(app: Handle, setting: Setting, label: Key) -> impl IntoView {
    let chosen = app.select(move |app| {
        match setting {
            Setting::Level => app.play.level(&app.cx).name(),
            _ => app.cx.profile.preferences.option(setting),
        }
        .to_owned()
    });
    view! {
        <Select
            id=setting.name()
            label=app.words(label)
            values=setting.options()
            titles=app.select(move |_| titles(setting).join("\n"))
            chosen
            disabled=app.select(|app| !app.is_loaded)
            on_choose=chooser(app, setting)
        />
    }
}

fn titles(setting: Setting) -> Vec<String> {
    match setting {
        Setting::Level => Level::ALL.map(names::level).into(),
        Setting::Starter => vec![t!("starter-player"), t!("starter-computer"), t!("starter-turns")],
        Setting::Language => [t!("language-browser")]
            .into_iter()
            .chain(Language::ALL.iter().map(|known| known.name.into()))
            .collect(),
        Setting::PuzzleTheme => {
            [t!("puzzles-any-theme")].into_iter().chain(Theme::ALL.map(names::theme)).collect()
        }
        _ => vec![t!("theme-system"), t!("theme-light"), t!("theme-dark")],
    }
}
