//! Export, Copy, Import and Reset, and what each has to ask or to offer.

use leptos::prelude::*;

use super::machine::{RecordAction, RecordPage};
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::fields::PasteForm;
use crate::components::handle::{ScreenHandle, use_app};
use crate::components::notices::RecordNotices;
use crate::components::tools::export_chip;
use crate::machine::action::Action;
use crate::machine::request::{ExportMedium, ExportScope, FileOwner, StorageRequest};
use crate::machine::state::AppState;
use crate::model::training::saved_studies::StudyOffer;
use crate::model::training::study::title;
use crate::platform::files;
use crate::platform::scroll::reveal_answer;
use crate::storage::file::error::FileError;
use crate::storage::file::record_file;
use crate::text::{key, paragraph, t};

#[derive(Clone, PartialEq)]
pub(super) struct FileView {
    help: String,
    exports: Vec<Control<RecordAction>>,
    copies: Vec<Control<RecordAction>>,
    question: String,
    offers: Vec<Control<RecordAction>>,
}

impl FileView {
    pub(super) fn of(page: &RecordPage, state: &AppState) -> Self {
        Self {
            help: help(state),
            exports: exports(ExportMedium::Download, state),
            copies: exports(ExportMedium::Clipboard, state),
            question: question(page, state),
            offers: offers(page, state),
        }
    }
}

#[component]
pub(super) fn FileCard(file: ScreenHandle<FileView, RecordAction>) -> impl IntoView {
    let (app, question) = (use_app(), file.select(|view| view.question.clone()));
    let reset = vec![Control::button(key!("button-reset"), RecordAction::AskToReset(true))];
    let import = move |text| app.send(Action::Request(StorageRequest::Import(text)));
    // The text is decoded here, which keeps the decoder's tables out of the first wasm file.
    let import_file = move |change| {
        files::read_chosen(&change, move |bytes| {
            import(bytes.map_err(FileError::message).and_then(|bytes| record_file::decode(&bytes)));
        });
    };
    Effect::new(move || {
        if !question.read().is_empty() {
            reveal_answer();
        }
    });
    view! {
        <Card title=t!("record-file")>
            <Paragraph class="caption" text=file.select(|view| view.help.clone()) />
            <Buttons class="chips" controls=file.controls(|view| &view.copies) />
            <PasteForm
                id="pasted-record"
                label=t!("record-paste")
                button=t!("button-add-record")
                on_submit=Callback::new(move |text| {
                    import(Ok(text));
                    true
                })
            />
            <div class="chips">
                <Buttons class="chips" controls=file.controls(|view| &view.exports) />
                <input
                    id="import"
                    class="unseen"
                    type="file"
                    accept=".json,.txt,application/json,text/plain"
                    on:change=import_file
                />
                <label for="import">{t!("button-import")}</label>
                <Buttons class="chips" controls=file.fixed_controls(reset) />
            </div>
            <RecordNotices />
            <Show when=move || !question.read().is_empty()>
                <div class="notice" role="alert">
                    <Paragraph text=question />
                </div>
            </Show>
            <Buttons class="list offers" controls=file.controls(|view| &view.offers) />
        </Card>
    }
}

fn help(state: &AppState) -> String {
    let players = &state.profile.players;
    let whose = players.is_shared().then(|| t!("record-file-whose", player = players.owner.name()));
    let warning = state.device.erases_storage.then(|| t!("record-erasable"));
    paragraph(&[t!("record-file-help"), whose.unwrap_or_default(), warning.unwrap_or_default()])
}

fn exports(medium: ExportMedium, state: &AppState) -> Vec<Control<RecordAction>> {
    let label = match medium {
        ExportMedium::Download => key!("button-export-all"),
        ExportMedium::Clipboard => key!("button-copy-all"),
    };
    let all =
        Control::button(label, Action::Request(StorageRequest::Export(ExportScope::AllPlayers, medium)))
            .once();
    [export_chip(medium)].into_iter().chain(state.profile.players.is_shared().then_some(all)).collect()
}

pub(super) fn question(page: &RecordPage, state: &AppState) -> String {
    let players = &state.profile.players;
    if page.is_asking_to_reset {
        let whose = players.is_shared().then(|| t!("reset-only", player = players.owner.name()));
        paragraph(&[t!("reset-confirm"), whose.unwrap_or_default(), t!("reset-export-first")])
    } else {
        page.replies.import_question.as_ref().map_or(String::new(), |question| question.text.clone())
    }
}

/// The answers to the question. With none, the ways to take back an import, a study's deletion or a Reset.
pub(super) fn offers(page: &RecordPage, state: &AppState) -> Vec<Control<RecordAction>> {
    if page.is_asking_to_reset {
        return vec![
            Control::button(key!("button-cancel"), RecordAction::AskToReset(false)).once(),
            Control::button(key!("reset-for-good"), RecordAction::Reset).class("danger").once(),
        ];
    }
    let answer = |&owner: &FileOwner| {
        let action = Action::Request(StorageRequest::AnswerImport(owner));
        let button = match owner {
            FileOwner::Player(key_prefix) => {
                Control::new(key_prefix.0, state.profile.players.get(key_prefix)?.label(), action)
            }
            FileOwner::NewPlayer => Control::button(key!("import-new-player"), action),
            FileOwner::Nobody => Control::button(key!("import-leave-out"), action),
        };
        Some(button.once())
    };
    let study = |StudyOffer { deletion, study }: &StudyOffer| {
        Control::new(
            *deletion,
            t!("study-restore", title = title(&study.name)),
            RecordAction::RestoreStudy(*deletion),
        )
    };
    let replies = &page.replies;
    if let Some(question) = &replies.import_question {
        return question.answers.iter().filter_map(answer).collect();
    }
    let undo = Control::button(key!("import-undo"), Action::Request(StorageRequest::UndoImport)).once();
    let old_record = Control::button(key!("reset-save-old"), RecordAction::SaveOldRecord).once();
    let offers = replies.study_offers.iter().map(study).chain(replies.can_undo_import.then_some(undo));
    offers.chain(replies.old_record.is_some().then_some(old_record)).collect()
}
