//! The coach's sentence, with the button that goes with it.

use leptos::prelude::*;

use super::buttons::Buttons;
use super::card::Paragraph;
use super::control::Control;
use super::handle::use_app;
use super::text::Text;
use crate::model::action::Action;
use crate::model::context::Context;
use crate::model::remark::Remark;
use crate::text::{key, paragraph};

#[component]
pub(super) fn RemarkBox(
    /// A screen's own answers to the sentence.
    replies: Option<ReadSignal<Vec<Control>>>,
) -> impl IntoView {
    let app = use_app();
    let (is_said, why) = (app.select(|cx| cx.stage.coach != Remark::default()), app.select(why));
    let buttons =
        Memo::new(move |_| [why.get(), replies.map(|replies| replies.get()).unwrap_or_default()].concat());
    view! {
        <div class="remark" class:said=is_said>
            <div aria-live="polite" aria-atomic="true">
                <Paragraph class="caption" text=app.select(|cx| cx.stage.coach.context.clone()) />
                <p class="coach" data-testid="coach">
                    <Text text=app.select(words) />
                </p>
                <Paragraph class="caption" text=app.select(|cx| cx.stage.coach.note.clone()) />
            </div>
            <Buttons class="chips" controls=buttons />
        </div>
    }
}

fn words(cx: &Context) -> String {
    let Remark { sentence, detail, .. } = cx.stage.coach.clone();
    if cx.stage.shows_detail { paragraph(&[sentence, detail]) } else { sentence }
}

fn why(cx: &Context) -> Vec<Control> {
    let why = || Control::button(key!("button-why"), Action::Why).expanded(cx.stage.shows_detail).once();
    Vec::from_iter((!cx.stage.coach.detail.is_empty()).then(why))
}
