//! The help, from messages that have a line for each paragraph or item.

use leptos::prelude::*;

use super::machine::HelpPage;
use crate::components::card::{Card, Heading};
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::notices::Notices;
use crate::machine::state::AppState;
use crate::text::{Key, key, t};

#[derive(PartialEq)]
pub(crate) struct HelpView;

impl ViewModel for HelpView {
    type Screen = HelpPage;

    fn of(_: &HelpPage, _: &AppState) -> Self {
        Self
    }
}

#[component]
pub(crate) fn HelpScreen(#[prop(name = "screen")] _screen: ScreenHandle<HelpView>) -> impl IntoView {
    view! {
        <section class="page help">
            <HelpText>
                <Notices />
            </HelpText>
        </section>
    }
}

/// The help's content. It needs no app state, so the server also renders it for browsers without scripts.
#[component]
pub(crate) fn HelpText(
    /// What stands under the heading.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    // The message's lines alternate between a question and its answer.
    let questions = lines(key!("help-questions"));
    let answer = |[question, answer]: [String; 2]| {
        view! {
            <details>
                <summary>{question}</summary>
                <p>{answer}</p>
            </details>
        }
    };
    view! {
        <Heading text=t!("tab-help") />
        {children.map(|children| children())}
        <Card title=t!("help-play-title")>
            {lines(key!("help-play")).into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
        </Card>
        <ListCard title=key!("help-tips-title") list=key!("help-tips") />
        <ListCard title=key!("help-controls-title") list=key!("help-controls") />
        <ListCard title=key!("help-ear-title") list=key!("help-ear") />
        <ListCard title=key!("help-coach-title") list=key!("help-coach") />
        <ListCard title=key!("help-screens-title") list=key!("help-screens") />
        <ListCard title=key!("help-people-title") list=key!("help-people") />
        <Card title=t!("help-questions-title")>
            {questions.as_chunks().0.iter().cloned().map(answer).collect_view()}
        </Card>
    }
}

#[component]
fn ListCard(title: Key, list: Key) -> impl IntoView {
    view! {
        <Card title=title.text()>
            <ul>{lines(list).into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
        </Card>
    }
}

fn lines(message: Key) -> Vec<String> {
    message.text().lines().map(str::to_owned).collect()
}
