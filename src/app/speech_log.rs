//! The one live region, through which a screen reader hears the narrator.

use std::collections::VecDeque;

use leptos::prelude::*;

use crate::components::card::Paragraph;
use crate::platform::timing::after;
use crate::text::paragraph;

/// What is said within this time becomes one entry. Chromium hands on entries that come closer together in the wrong
/// order. The wait also lets the focus move first, which would otherwise cut the speech off.
const GATHER_MILLIS: u32 = 250;

#[component]
pub(super) fn SpeechLog(log: Memo<VecDeque<(u64, String)>>) -> impl IntoView {
    let shown = RwSignal::new(Vec::<(u64, String)>::new());
    let is_gathering = StoredValue::new(false);
    let speak = move || {
        is_gathering.set_value(false);
        let (log, mut shown) = (log.read_untracked(), shown.write());
        shown.retain(|entry| log.front().is_some_and(|oldest| oldest.0 <= entry.0));
        let spoken = shown.last().map_or(0, |entry| entry.0);
        let news = Vec::from_iter(log.iter().filter(|entry| entry.0 > spoken).map(|entry| entry.1.clone()));
        shown.extend(log.back().filter(|_| !news.is_empty()).map(|newest| (newest.0, paragraph(&news))));
    };
    Effect::new(move || {
        log.track();
        if !is_gathering.get_value() {
            is_gathering.set_value(true);
            after(GATHER_MILLIS, speak);
        }
    });
    view! {
        <div class="unseen" role="log" aria-live="polite">
            <For each=move || shown.get() key=|entry| entry.0 let:entry>
                <Paragraph text=entry.1 />
            </For>
        </div>
    }
}
