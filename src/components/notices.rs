//! Notices, each beside what caused it.

use leptos::prelude::*;

use super::controls::{Buttons, Item};
use super::table::sender;
use crate::browser::{self, Handle};
use crate::components::boxed::{Boxed, dynamic};
use crate::state::action::{Action, DeviceCommand};
use crate::state::alerts::{Alert, Subject};
use crate::text::{escape, key, t};

/// Those of one subject that has a place of its own, or else all the others.
#[component]
pub(super) fn Notices(app: Handle, #[prop(optional)] only: Option<Subject>) -> impl IntoView {
    let has_own_place = |subject| matches!(subject, Subject::Paste | Subject::Study | Subject::Record);
    let belongs =
        move |alert: &&Alert| only.map_or(!has_own_place(alert.subject), |only| only == alert.subject);
    let alerts =
        app.select(move |app| app.cx.alerts.all().iter().filter(belongs).cloned().collect::<Vec<_>>());
    let notices =
        move || alerts.get().into_iter().map(|alert| view! { <Notice app alert /> }.boxed()).collect();
    view! {
        <div class="notices">
            {dynamic(Box::new(notices))}
        </div>
    }
    .boxed()
}

#[component]
fn Notice(app: Handle, alert: Alert) -> impl IntoView {
    let Alert { subject, text } = alert;
    let buttons = app.select(move |_| {
        let dismiss =
            Item::new(0, "×".into(), Action::Dismiss(subject)).class("dismiss").name(t!("button-dismiss"));
        let retry = Item::button(key!("button-retry"), Action::Retry(subject)).class("lit");
        match subject {
            Subject::Stalled | Subject::Pack => vec![retry],
            Subject::Language => vec![retry, dismiss],
            Subject::Update => vec![
                Item::button(key!("button-update"), Action::Device(DeviceCommand::Reload)).class("lit"),
                dismiss,
            ],
            Subject::Book => Vec::new(),
            _ => vec![dismiss],
        }
    });
    let (text, to_copy) =
        if subject == Subject::CopyByHand { (t!("copy-by-hand"), Some(text)) } else { (text, None) };
    let field = to_copy.map(|text| {
        view! {
            <textarea
                readonly
                aria-label=t!("copy-by-hand-label")
                prop:value=text
                on:focus=|focus| browser::select_all(&focus)
            ></textarea>
        }
        .boxed()
    });
    view! {
        <div class="notice" role=if subject == Subject::Update { "status" } else { "alert" }>
            <p inner_html=escape(&text)></p>
            {field}
            <Buttons class="chips" items=buttons on_press=sender(app) />
        </div>
    }
}
