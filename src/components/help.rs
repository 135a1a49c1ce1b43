//! The help. It is always in the page, so the server sends it and it can be read without JavaScript.

use leptos::prelude::*;

use crate::browser::Handle;
use crate::state::route::Route;
use crate::text::{self, Key, escape, key, t};

/// A heading, and a message with a line for each paragraph or item.
const SECTIONS: [(Key, Key, &str); 5] = [
    (key!("help-play-title"), key!("help-play"), "p"),
    (key!("help-tips-title"), key!("help-tips"), "li"),
    (key!("help-controls-title"), key!("help-controls"), "li"),
    (key!("help-coach-title"), key!("help-coach"), "li"),
    (key!("help-screens-title"), key!("help-screens"), "li"),
];

#[component]
pub(super) fn HelpScreen(app: Handle) -> impl IntoView {
    // The server's English stays until a catalogue has arrived.
    let language = app.select(|_| if text::has_content() { text::language().code } else { "" }.to_owned());
    let html =
        Memo::new(
            move |shown: Option<&String>| {
                if language.read().is_empty() { shown.cloned().unwrap_or_default() } else { content() }
            },
        );
    // The id lets `:target` show it at `#/help` where there is no script.
    view! {
        <section
            id="/help"
            class="page help"
            hidden=app.select(|app| app.route != Route::Help)
            inner_html=html
        ></section>
    }
}

fn content() -> String {
    let element = |tag: &str, text: &str| format!("<{tag}>{}</{tag}>", escape(text));
    let card = |title: Key, body: String| {
        format!("<section class=\"card\">{}{body}</section>", element("h2", &title.text()))
    };
    let mut html = format!("<h1 tabindex=\"-1\">{}</h1>", escape(&t!("tab-help")));
    for (title, body, tag) in SECTIONS {
        let body: String = body.text().lines().map(|line| element(tag, line)).collect();
        html += &card(title, if tag == "li" { format!("<ul>{body}</ul>") } else { body });
    }
    // Questions and answers take turns, a line each.
    let questions = t!("help-questions");
    let lines: Vec<&str> = questions.lines().collect();
    let answers = lines.as_chunks().0.iter().map(|[question, answer]| {
        format!("<details>{}{}</details>", element("summary", question), element("p", answer))
    });
    html + &card(key!("help-questions-title"), answers.collect())
}
