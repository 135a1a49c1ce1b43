//! Notices, each beside what caused it.

use leptos::prelude::*;

use super::buttons::Buttons;
use super::control::Control;
use super::handle::{use_app, view_memo};
use super::tools::export_chip;
use crate::machine::action::Action;
use crate::machine::alerts::{Alert, AlertKind};
use crate::machine::command::DeviceCommand;
use crate::machine::request::{ExportMedium, ExportScope, StorageRequest};
use crate::machine::route::Route;
use crate::platform::elements::{select_all, selected_text};
use crate::text::{key, t};

/// Shows the notices of the kind `only`. Without it, shows those of every kind that has no place of its own.
#[component]
pub(crate) fn Notices(#[prop(optional)] only: Option<AlertKind>) -> impl IntoView {
    notices(move |kind| only.map_or(!kind.has_own_place(), |only| only == kind))
}

/// The notices at the top of a screen that has [`RecordNotices`].
#[component]
pub(crate) fn OtherNotices() -> impl IntoView {
    notices(|kind| !kind.has_own_place() && !kind.is_about_the_record())
}

/// The answers to the record's buttons.
#[component]
pub(crate) fn RecordNotices() -> impl IntoView {
    notices(AlertKind::is_about_the_record)
}

fn notices(shows: impl Fn(AlertKind) -> bool + Copy + Send + Sync + 'static) -> impl IntoView {
    let belongs = move |alert: &&Alert| shows(alert.kind);
    let all = use_app().alerts;
    let alerts = view_memo(move || all.read().all().iter().filter(belongs).cloned().collect::<Vec<_>>());
    view! {
        <div class="notices">
            <For each=move || alerts.get() key=Alert::clone let:alert>
                <AlertBox alert />
            </For>
        </div>
    }
}

#[component]
fn AlertBox(alert: Alert) -> impl IntoView {
    let (Alert { kind, text }, app) = (alert, use_app());
    let (text, to_copy) =
        if kind == AlertKind::CopyByHand { (t!("copy-by-hand"), Some(text)) } else { (text, None) };
    let field = to_copy.map(|text| {
        view! {
            <textarea
                readonly
                aria-label=t!("copy-by-hand-label")
                prop:value=text
                on:focus=|focus| select_all(&focus)
                on:copy=move |copy| app.send(Action::Copied(selected_text(&copy)))
            ></textarea>
        }
    });
    view! {
        <div class="notice" role=if kind == AlertKind::Update { "status" } else { "alert" }>
            <p>{text}</p>
            {field}
            <Buttons class="chips" controls=app.fixed_controls(answers(kind)) />
        </div>
    }
}

fn answers(kind: AlertKind) -> Vec<Control> {
    let dismiss = Control::new("dismiss", "×".into(), Action::Dismiss(kind))
        .class("dismiss")
        .name(t!("button-dismiss"));
    let retry = Control::button(key!("button-retry"), Action::Retry(kind)).class("lit");
    match kind {
        AlertKind::Stalled | AlertKind::Pack => vec![retry],
        AlertKind::Language => vec![retry, dismiss],
        AlertKind::Update => vec![
            Control::button(key!("button-update"), Action::Device(DeviceCommand::Reload)).class("lit"),
            dismiss,
        ],
        AlertKind::Book => Vec::new(),
        AlertKind::Unsaved => {
            vec![export_chip(ExportMedium::Clipboard), export_chip(ExportMedium::Download), dismiss]
        }
        AlertKind::Exported => {
            vec![
                Control::button(key!("button-share-file"), Action::Device(DeviceCommand::ShareFile))
                    .class("lit"),
                dismiss,
            ]
        }
        AlertKind::Erasable => {
            let copy = StorageRequest::Export(ExportScope::AllPlayers, ExportMedium::Clipboard);
            vec![Control::button(key!("button-copy-record"), Action::Request(copy)).class("lit"), dismiss]
        }
        AlertKind::RecordElsewhere => {
            vec![
                Control::button(key!("button-bring-record"), Action::Go(Route::Record)).class("lit"),
                dismiss,
            ]
        }
        _ => vec![dismiss],
    }
}
