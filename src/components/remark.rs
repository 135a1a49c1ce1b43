//! The coach's sentence, with the button that goes with it.

use leptos::prelude::*;

use super::buttons::Buttons;
use super::card::Paragraph;
use super::control::Control;
use super::handle::use_app;
use super::text::Text;
use crate::machine::action::Action;
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::text::{key, paragraph};

#[component]
pub(super) fn RemarkBox(
    /// A screen's own answers to the sentence.
    replies: Option<ReadSignal<Vec<Control>>>,
) -> impl IntoView {
    let app = use_app();
    let (is_said, why) = (app.select(|state| state.board_view.coach != Remark::default()), app.select(why));
    let buttons =
        Memo::new(move |_| [why.get(), replies.map(|replies| replies.get()).unwrap_or_default()].concat());
    view! {
        <div class="remark" class:said=is_said>
            <div aria-live="polite" aria-atomic="true">
                <Paragraph class="caption" text=app.select(|state| state.board_view.coach.context.clone()) />
                <p class="coach" data-testid="coach">
                    <Text text=app.select(words) />
                </p>
                <Paragraph class="caption" text=app.select(|state| state.board_view.coach.note.clone()) />
            </div>
            <Buttons class="chips" controls=buttons />
        </div>
    }
}

fn words(state: &AppState) -> String {
    let Remark { sentence, detail, .. } = state.board_view.coach.clone();
    if state.board_view.shows_detail { paragraph(&[sentence, detail]) } else { sentence }
}

fn why(state: &AppState) -> Vec<Control> {
    let why =
        || Control::button(key!("button-why"), Action::Why).expanded(state.board_view.shows_detail).once();
    Vec::from_iter((!state.board_view.coach.detail.is_empty()).then(why))
}
