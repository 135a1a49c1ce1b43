//! The sheet and its fields. Its words are signals, since the language changes while it is open.

use leptos::html::Dialog;
use leptos::prelude::*;

use crate::components::buttons::Buttons;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::fields::{ChoiceList, Switch};
use crate::components::handle::use_app;
use crate::components::notices::Notices;
use crate::components::text::Text;
use crate::components::tools::install_chip;
use crate::model::action::Action;
use crate::model::context::{Context, OfflineState};
use crate::model::preferences::{Choice, Setting};
use crate::model::route::Route;
use crate::platform::elements::is_self_targeted;
use crate::text::{key, t};

/// The package's version, and a label that whoever builds it may add.
const VERSION: &str = env!("CARGO_PKG_VERSION");
const BUILD_LABEL: Option<&str> = option_env!("FOUR_IN_A_ROW_BUILD_LABEL");

#[component]
pub(crate) fn SettingsSheet(is_open: ReadSignal<bool>) -> impl IntoView {
    let (app, dialog) = (use_app(), NodeRef::<Dialog>::new());
    view! {
        <dialog
            node_ref=dialog
            class="sheet"
            aria-labelledby="settings-title"
            on:close=move |_| app.send(Action::CloseSettings)
            on:click=move |click| {
                if is_self_targeted(&click) {
                    app.send(Action::CloseSettings);
                }
            }
        >
            <Show when=move || is_open.get()>
                <SettingsFields dialog />
            </Show>
        </dialog>
    }
}

/// The dialog is modal for as long as these are in it. It takes and gives back the focus by itself.
#[component]
fn SettingsFields(dialog: NodeRef<Dialog>) -> impl IntoView {
    let app = use_app();
    Effect::new(move || {
        if let Some(dialog) = dialog.get_untracked() {
            let _ = dialog.show_modal();
        }
    });
    on_cleanup(move || {
        if let Some(dialog) = dialog.get_untracked() {
            dialog.close();
        }
    });
    let version = format!("{VERSION} {}", BUILD_LABEL.unwrap_or_default());
    view! {
        <div>
            <h2 id="settings-title">
                <Text text=app.select(|_| t!("settings-title")) />
            </h2>
            <ChoiceList setting=Setting::Starter label=key!("settings-starter") />
            <Switch choice=Choice::Verdicts label=key!("settings-verdicts") />
            <Switch choice=Choice::Sound label=key!("settings-sound") />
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

fn offline(cx: &Context) -> String {
    match cx.offline {
        OfflineState::Unavailable => t!("offline-unavailable"),
        OfflineState::Preparing => t!("offline-preparing"),
        OfflineState::Ready => t!("offline-ready"),
        OfflineState::Failed => t!("offline-failed"),
    }
}

fn buttons(cx: &Context) -> Vec<Control> {
    let close = Control::button(key!("button-close"), Action::CloseSettings).primary();
    [close, Control::link("players", t!("players-title"), Route::Players)]
        .into_iter()
        .chain(cx.is_installable.then(install_chip))
        .collect()
}
