//! The coach's sentence, with the button that goes with it.

use leptos::prelude::*;

use crate::components::buttons::Buttons;
use crate::components::card::Paragraph;
use crate::components::controls::Controls;
use crate::components::handle::use_app;
use crate::components::text::Text;
use crate::machine::board_view::BoardView;
use crate::machine::remark::Remark;
use crate::text::paragraph;

#[component]
pub(super) fn RemarkBox(replies: Controls) -> impl IntoView {
    let app = use_app();
    let is_said = app.select_board(|view| view.coach != Remark::default());
    view! {
        <div class="remark" class:said=is_said>
            <div class="words">
                <Paragraph class="caption" text=app.select_board(|view| view.coach.heading().to_owned()) />
                <p class="coach" data-testid="coach">
                    <Text text=app.select_board(|view| view.coach.sentence.clone()) />
                    <small>
                        <Text text=app.select_board(reasons) />
                    </small>
                </p>
                <Paragraph class="caption" text=app.select_board(|view| view.coach.note.clone()) />
            </div>
            <Buttons class="chips" controls=replies />
        </div>
    }
}

/// They begin with a space, so that they do not run into the sentence where the lines are not kept apart.
fn reasons(view: &BoardView) -> String {
    let Remark { reason, detail, .. } = view.coach.clone();
    match if view.shows_detail { paragraph(&[reason, detail]) } else { reason } {
        reasons if reasons.is_empty() => reasons,
        reasons => format!(" {reasons}"),
    }
}
