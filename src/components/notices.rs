//! Notices, each beside what caused it.

use leptos::prelude::*;

use super::buttons::Buttons;
use super::control::Control;
use super::handle::use_app;
use crate::model::action::Action;
use crate::model::alerts::{Alert, Subject};
use crate::model::command::DeviceCommand;
use crate::platform::elements::select_all;
use crate::text::{key, t};

/// Those of one subject that has a place of its own, or else all the others.
#[component]
pub(crate) fn Notices(#[prop(optional)] only: Option<Subject>) -> impl IntoView {
    let belongs =
        move |alert: &&Alert| only.map_or(!alert.subject.has_own_place(), |only| only == alert.subject);
    let alerts =
        use_app().select(move |cx| cx.alerts.all().iter().filter(belongs).cloned().collect::<Vec<_>>());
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
    let Alert { subject, text } = alert;
    let (text, to_copy) =
        if subject == Subject::CopyByHand { (t!("copy-by-hand"), Some(text)) } else { (text, None) };
    let field = to_copy.map(|text| {
        view! {
            <textarea
                readonly
                aria-label=t!("copy-by-hand-label")
                prop:value=text
                on:focus=|focus| select_all(&focus)
            ></textarea>
        }
    });
    view! {
        <div class="notice" role=if subject == Subject::Update { "status" } else { "alert" }>
            <p>{text}</p>
            {field}
            <Buttons class="chips" controls=answers(subject) />
        </div>
    }
}

fn answers(subject: Subject) -> Vec<Control> {
    let dismiss = Control::new("dismiss", "×".into(), Action::Dismiss(subject))
        .class("dismiss")
        .name(t!("button-dismiss"));
    let retry = Control::button(key!("button-retry"), Action::Retry(subject)).class("lit");
    match subject {
        Subject::Stalled | Subject::Pack => vec![retry],
        Subject::Language => vec![retry, dismiss],
        Subject::Update => vec![
            Control::button(key!("button-update"), Action::Device(DeviceCommand::Reload)).class("lit"),
            dismiss,
        ],
        Subject::Book => Vec::new(),
        _ => vec![dismiss],
    }
}
