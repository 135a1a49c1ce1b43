//! Naming and saving the study on the board, and opening a saved one.

use leptos::prelude::*;

use super::machine::{Analysis, AnalysisAction};
use crate::components::buttons::Buttons;
use crate::components::card::Card;
use crate::components::control::Control;
use crate::components::fields::TextForm;
use crate::components::handle::{use_app, use_screen};
use crate::components::icons;
use crate::components::notices::Notices;
use crate::model::alerts::Subject;
use crate::model::context::Context;
use crate::model::facts::fact::SavedStudy;
use crate::model::study::{MAX_NAME_CHARS, saved_studies};
use crate::text::t;

#[component]
pub(super) fn Studies() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen::<Analysis>());
    let save = Callback::new(move |name| {
        app.send(AnalysisAction::Save(name));
        false
    });
    view! {
        <Card title=t!("studies-title")>
            <TextForm
                id="study-name"
                label=t!("study-name")
                button=t!("button-save")
                value=screen.select(|analysis, _| analysis.study.name.clone())
                max_chars=MAX_NAME_CHARS
                on_submit=save
            />
            <Notices only=Subject::Study />
            <Buttons class="list paired" controls=screen.select(saved) />
        </Card>
    }
}

/// Each study, followed by the button that deletes it.
fn saved(analysis: &Analysis, cx: &Context) -> Vec<Control> {
    let pair = |(id, study): (u64, &SavedStudy)| {
        let name = if study.name.is_empty() { t!("study-untitled") } else { study.name.clone() };
        let moves = t!("move-count", moves = study.tree.bytes().filter(u8::is_ascii_digit).count());
        let delete = Control::new(!id, String::new(), AnalysisAction::DeleteSaved(id)).icon(icons::DELETE);
        let delete = delete.name(t!("study-delete", title = name));
        let open = Control::new(id, name, AnalysisAction::OpenSaved(id));
        [open.detail(moves).current_if(id == analysis.study.saved_as), delete]
    };
    saved_studies(&cx.profile.facts).into_iter().flat_map(pair).collect()
}
