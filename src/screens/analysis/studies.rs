//! Naming and saving the study on the board, and the lists of saved, unsaved and deleted ones.

use leptos::prelude::*;

use super::action::AnalysisAction;
use super::machine::Analysis;
use super::saving::StudyAction;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::controls::Controls;
use crate::components::fields::TextForm;
use crate::components::handle::ScreenHandle;
use crate::components::icons;
use crate::components::notices::Notices;
use crate::components::paging::show_more;
use crate::machine::alerts::AlertKind;
use crate::machine::state::AppState;
use crate::model::clock::Day;
use crate::model::game::lineup::Lineup;
use crate::model::people::drafts::MAX_DRAFTS;
use crate::model::training::saved_studies::{RECENTLY_DELETED, SavedStudies, StudyOffer, saved};
use crate::model::training::study::{MAX_NAME_CHARS, OpenStudy, title};
use crate::platform::formats::format_day;
use crate::text::{key, t};

#[derive(Clone, PartialEq)]
pub(super) struct StudiesView {
    name: String,
    other_ways_to_save: Vec<Control<AnalysisAction>>,
    unsaved_note: String,
    saved: Vec<Control<AnalysisAction>>,
    more_saved: Vec<Control<AnalysisAction>>,
    drafts: Vec<Control<AnalysisAction>>,
    draft_buttons: Vec<Control<AnalysisAction>>,
    deleted: Vec<Control<AnalysisAction>>,
}

impl StudiesView {
    pub(super) fn of(analysis: &Analysis, state: &AppState) -> Self {
        let saved_count = SavedStudies::of(&state.profile.facts).standing.len();
        Self {
            name: analysis.name().to_owned(),
            other_ways_to_save: other_ways_to_save(analysis, state),
            unsaved_note: unsaved_note(analysis, state),
            saved: saved_list(analysis, state),
            more_saved: show_more(saved_count > analysis.listed.0, StudyAction::ShowMore),
            drafts: drafts(analysis, state),
            draft_buttons: draft_buttons(analysis, state),
            deleted: deleted(state),
        }
    }
}

#[component]
pub(super) fn Studies(studies: ScreenHandle<StudiesView, AnalysisAction>) -> impl IntoView {
    let save = Callback::new(move |name| {
        studies.send(StudyAction::TypeName(name));
        studies.send(StudyAction::Save);
        false
    });
    view! {
        <Card title=t!("studies-title")>
            <TextForm
                id="study-name"
                label=t!("study-name")
                button=t!("button-save")
                value=studies.select(|view| view.name.clone())
                max_chars=MAX_NAME_CHARS
                on_input=Callback::new(move |name| studies.send(StudyAction::TypeName(name)))
                on_submit=save
            />
            <Buttons class="chips" controls=studies.controls(|view| &view.other_ways_to_save) />
            <Paragraph class="caption" text=studies.select(|view| view.unsaved_note.clone()) />
            <Notices only=AlertKind::Study />
            <Buttons class="list paired" label=t!("studies-title") controls=studies.controls(|view| &view.saved) />
            <Buttons class="chips" controls=studies.controls(|view| &view.more_saved) />
        </Card>
        <DraftList drafts=studies.controls(|view| &view.drafts) buttons=studies.controls(|view| &view.draft_buttons) />
        <RecentlyDeleted deleted=studies.controls(|view| &view.deleted) />
    }
}

#[component]
fn DraftList(drafts: Controls, buttons: Controls) -> impl IntoView {
    view! {
        <Show when=move || !drafts.is_empty() || !buttons.is_empty()>
            <Card title=t!("drafts-title")>
                <Paragraph class="caption" text=t!("drafts-help", limit = MAX_DRAFTS) />
                <Buttons class="list paired" label=t!("drafts-title") controls=drafts />
                <Buttons class="chips" controls=buttons />
            </Card>
        </Show>
    }
}

#[component]
fn RecentlyDeleted(deleted: Controls) -> impl IntoView {
    view! {
        <Show when=move || !deleted.is_empty()>
            <Card title=t!("deleted-title")>
                <Paragraph class="caption" text=t!("deleted-help", limit = RECENTLY_DELETED) />
                <Buttons class="list" label=t!("deleted-title") controls=deleted />
            </Card>
        </Show>
    }
}

fn draft_buttons(analysis: &Analysis, state: &AppState) -> Vec<Control<AnalysisAction>> {
    let mut buttons =
        show_more(drafts_set_aside(analysis, state).len() > analysis.listed.0, StudyAction::ShowMore);
    let undo = Control::button(key!("button-undo-discard"), StudyAction::UndoDiscard);
    buttons.extend(analysis.discarded_draft.is_some().then_some(undo));
    buttons
}

fn deleted(state: &AppState) -> Vec<Control<AnalysisAction>> {
    let button = |StudyOffer { deletion, study }: &StudyOffer| {
        Control::new(
            *deletion,
            t!("study-restore", title = title(&study.name)),
            StudyAction::Restore(*deletion),
        )
        .detail(move_count(&study.tree))
    };
    SavedStudies::of(&state.profile.facts).recently_deleted.iter().map(button).collect()
}

fn other_ways_to_save(analysis: &Analysis, state: &AppState) -> Vec<Control<AnalysisAction>> {
    let ways = [(key!("button-save-as"), StudyAction::SaveAs), (key!("button-rename"), StudyAction::Rename)];
    let buttons = ways.into_iter().map(|(label, action)| Control::button(label, action).once());
    buttons.filter(|_| analysis.saved_copy(state).is_some()).collect()
}

fn unsaved_note(analysis: &Analysis, state: &AppState) -> String {
    let has_changes = analysis.saved_copy(state).is_some_and(|saved| saved.tree != analysis.tree().text());
    if has_changes { t!("study-changed") } else { String::new() }
}

fn move_count(tree: &str) -> String {
    t!("move-count", moves = tree.bytes().filter(u8::is_ascii_digit).count())
}

/// Each study, followed by the button that deletes it.
pub(super) fn saved_list(analysis: &Analysis, state: &AppState) -> Vec<Control<AnalysisAction>> {
    let facts = &state.profile.facts;
    let pair = |&id: &u64| {
        let study = saved(id, facts)?;
        let name = title(&study.name);
        let delete = Control::new(!id, String::new(), StudyAction::Delete(id)).icon(icons::DELETE);
        let delete = delete.name(t!("study-delete", title = name));
        // The date and the picture tell apart the versions that two devices have made of one study.
        let day = Some(state.clock.day_of(facts.get(id)?.time)).filter(|&day| day > Day::default());
        let details = Vec::from_iter([move_count(&study.tree)].into_iter().chain(day.map(format_day)));
        let shown = OpenStudy::open(id, facts).unwrap_or_default();
        let open = Control::new(id, name, StudyAction::Open(id))
            .picture(shown.tree.game().position(), Lineup::colours(shown.blue()))
            .detail(details.join(" · "));
        Some([open.current_if(id == analysis.editor.study.saved_as), delete])
    };
    SavedStudies::of(facts).standing.iter().take(analysis.listed.0).filter_map(pair).flatten().collect()
}

/// The drafts other than the one on the board, the latest first.
fn drafts_set_aside<'a>(analysis: &Analysis, state: &'a AppState) -> Vec<(u64, &'a str)> {
    let mut drafts = state.profile.drafts.latest_first();
    drafts.retain(|draft| draft.0 != analysis.editor.id());
    drafts
}

/// Each draft, followed by the button that deletes it.
fn drafts(analysis: &Analysis, state: &AppState) -> Vec<Control<AnalysisAction>> {
    let pair = |(id, text): (u64, &str)| {
        let study = OpenStudy::parse(text).ok()?;
        let name = if study.name.is_empty() {
            t!("draft-untitled")
        } else {
            t!("draft-of", title = title(&study.name))
        };
        let discard = Control::new(!id, String::new(), StudyAction::DiscardDraft(id)).icon(icons::DELETE);
        let open = Control::new(id, name, StudyAction::OpenDraft(id))
            .picture(study.tree.game().position(), Lineup::colours(study.blue()))
            .detail(t!("move-count", moves = study.tree.len()));
        Some([open, discard.name(t!("draft-discard"))])
    };
    drafts_set_aside(analysis, state).into_iter().take(analysis.listed.0).filter_map(pair).flatten().collect()
}
