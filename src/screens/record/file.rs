//! Export, Import and Reset, and what each has to offer afterwards.

use leptos::prelude::*;

use super::machine::{RecordAction, RecordPage};
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::handle::{ScreenHandle, use_app};
use crate::components::notices::Notices;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::command::DeviceCommand;
use crate::machine::request::{FileOwner, StorageRequest};
use crate::machine::state::AppState;
use crate::model::training::saved_studies::StudyOffer;
use crate::model::training::study::title;
use crate::platform::files;
use crate::platform::focus::reveal_answer;
use crate::storage::file::error::FileError;
use crate::storage::file::record_file;
use crate::text::{key, paragraph, t};

#[derive(Clone, PartialEq)]
pub(super) struct FileView {
    help: String,
    exports: Vec<Control<RecordAction>>,
    question: String,
    offers: Vec<Control<RecordAction>>,
}

impl FileView {
    pub(super) fn of(page: &RecordPage, state: &AppState) -> Self {
        let question = page.replies.import_question.as_ref().map(|question| question.text.clone());
        Self {
            help: help(state),
            exports: exports(state),
            question: question.unwrap_or_default(),
            offers: offers(page, state),
        }
    }
}

#[component]
pub(super) fn FileCard(file: ScreenHandle<FileView, RecordAction>) -> impl IntoView {
    let (app, question) = (use_app(), file.select(|view| view.question.clone()));
    let reset = vec![Control::button(key!("button-reset"), Action::Device(DeviceCommand::Reset))];
    // The text is decoded here, which keeps the decoder's tables out of the first wasm file.
    let import = move |change| {
        files::read_chosen(&change, move |bytes| {
            let text = bytes.map_err(FileError::message).and_then(|bytes| record_file::decode(&bytes));
            app.send(Action::Request(StorageRequest::Import(text)));
            reveal_answer();
        });
    };
    view! {
        <Card title=t!("record-file")>
            <Paragraph class="caption" text=file.select(|view| view.help.clone()) />
            <div class="chips">
                <Buttons class="chips" controls=file.controls(|view| &view.exports) />
                <input
                    id="import"
                    class="unseen"
                    type="file"
                    accept=".json,application/json"
                    on:change=import
                />
                <label for="import">{t!("button-import")}</label>
                <Buttons class="chips" controls=file.fixed_controls(reset) />
            </div>
            <Notices only=AlertKind::Record />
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
    paragraph(&[t!("record-file-help"), whose.unwrap_or_default()])
}

fn exports(state: &AppState) -> Vec<Control<RecordAction>> {
    let export = |label, request| Control::button(label, Action::Request(request)).once();
    let all = state
        .profile
        .players
        .is_shared()
        .then(|| export(key!("button-export-all"), StorageRequest::ExportAll));
    [export(key!("button-export"), StorageRequest::Export)].into_iter().chain(all).collect()
}

/// The answers to Import's question, the deleted studies that it can bring back, and what Reset has wiped.
pub(super) fn offers(page: &RecordPage, state: &AppState) -> Vec<Control<RecordAction>> {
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
    let answers = replies.import_question.iter().flat_map(|question| &question.answers).filter_map(answer);
    let old_record = replies
        .old_record
        .as_ref()
        .map(|_| Control::button(key!("reset-save-old"), RecordAction::SaveOldRecord));
    answers.chain(replies.study_offers.iter().map(study)).chain(old_record).collect()
}
