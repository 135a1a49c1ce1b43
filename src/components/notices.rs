//! Notices, each beside what caused it.

use leptos::prelude::*;

use crate::browser::{self, Handle};
use crate::state::{Event, Notice, Place, Topic};

#[component]
pub fn Notices(game: Handle, place: Place) -> impl IntoView {
    let notices = game.derive(move |session| {
        session.notices().iter().filter(|notice| notice.topic.place() == place).cloned().collect::<Vec<_>>()
    });
    view! {
        <div class="notices">
            {move || {
                notices.get().into_iter().map(|notice| view! { <NoticeBar game notice /> }).collect_view()
            }}
        </div>
    }
}

#[component]
fn NoticeBar(game: Handle, notice: Notice) -> impl IntoView {
    let Notice { topic, text } = notice;
    let action = match topic {
        Topic::Stalled => "Retry",
        Topic::Update => "Update",
        _ => "",
    };
    let act = move |_| if topic == Topic::Update { browser::reload() } else { game.send(Event::RetryWorker) };
    let (text, link) =
        if topic == Topic::CopyLink { ("Copy this link:".to_owned(), text) } else { (text, String::new()) };
    view! {
        <div class="notice" role=if topic == Topic::Update { "status" } else { "alert" }>
            <p prop:textContent=text></p>
            <input
                type="text"
                readonly
                aria-label="Link to this game"
                hidden=link.is_empty()
                prop:value=link
                on:focus=|focus| browser::select_all(&focus)
            />
            <button
                type="button"
                class="chip lit"
                hidden=action.is_empty()
                on:click=act
                prop:textContent=action.to_owned()
            ></button>
            <button
                type="button"
                class="dismiss"
                aria-label="Dismiss"
                hidden=topic == Topic::Stalled
                on:click=move |_| game.send(Event::Dismiss(topic))
            ></button>
        </div>
    }
}
