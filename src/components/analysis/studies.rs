//! Naming and saving the study on the board, and opening a saved one.

use leptos::prelude::*;

use crate::browser::Handle;
use crate::components::controls::{Buttons, Card, Entry, Item, icons};
use crate::components::notices::Notices;
use crate::components::table::sender;
use crate::state::action::Action;
use crate::state::alerts::Subject;
use crate::state::analysis::{AnalysisAction, MAX_NAME_CHARS, saved_studies};
use crate::state::app::App;
use crate::state::facts::SavedStudy;
use crate::text::t;

#[component]
pub(super) fn Studies(app: Handle) -> impl IntoView {
    view! {
        <Card title=t!("studies-title")>
            <Entry
                id="study-name"
                label=t!("study-name")
                button=t!("button-save")
                value=app.select(|app| app.analysis.study.name.clone())
                max_chars=MAX_NAME_CHARS
                on_submit=Callback::new(move |name| {
                    app.dispatch(Action::Analysis(AnalysisAction::Save(name)));
                    false
                })
            />
            <Notices app only=Subject::Study />
            <Buttons class="list paired" items=app.select(saved) on_press=sender(app) />
        </Card>
    }
}

/// Each study, followed by the button that deletes it.
fn saved(app: &App) -> Vec<Item> {
    let pair = |(id, study): (u64, &SavedStudy)| {
        let name = if study.name.is_empty() { t!("study-untitled") } else { study.name.clone() };
        let moves = t!("move-count", moves = study.tree.bytes().filter(u8::is_ascii_digit).count());
        let delete = Item::new(!id, String::new(), Action::Analysis(AnalysisAction::DeleteSaved(id)))
            .icon(icons::DELETE);
        let delete = delete.name(t!("study-delete", title = name));
        let open = Item::new(id, name, Action::Analysis(AnalysisAction::OpenSaved(id)));
        [open.detail(moves).current_if(id == app.analysis.study.saved_as), delete]
    };
    saved_studies(&app.cx.profile.facts).into_iter().flat_map(pair).collect()
}
