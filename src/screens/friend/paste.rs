//! The field for a friend's link, since a chat app may not open it in the installed game.

use leptos::prelude::*;

use crate::components::fields::TextForm;
use crate::components::handle::use_app;
use crate::components::notices::Notices;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::model::people::friend::link::FriendLink;
use crate::text::t;

pub(super) fn open_pasted(text: &str) -> Action {
    match FriendLink::find(text).unwrap_or_else(|| Err(t!("friend-no-link"))) {
        Ok(link) => Action::Go(link.route()),
        Err(cause) => Action::Refuse(AlertKind::Paste, t!("paste-refused", cause = cause)),
    }
}

#[component]
pub(super) fn PasteField() -> impl IntoView {
    let app = use_app();
    let paste = Callback::new(move |text: String| {
        app.send(open_pasted(&text));
        !app.has_alert(AlertKind::Paste)
    });
    view! {
        <TextForm id="paste" label=t!("friend-paste") button=t!("button-open") on_submit=paste />
        <Notices only=AlertKind::Paste />
    }
}
