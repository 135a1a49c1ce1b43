//! Export, Import and Reset, and what each has to offer afterwards.

use leptos::prelude::*;

use super::machine::RecordAction;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::handle::use_app;
use crate::components::notices::Notices;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::command::DeviceCommand;
use crate::machine::request::{FileOwner, StorageRequest};
use crate::machine::state::AppState;
use crate::model::training::saved_studies::StudyOffer;
use crate::model::training::study::title;
use crate::text::{key, paragraph, t};

#[component]
pub(super) fn FileCard() -> impl IntoView {
    let app = use_app();
    let reset = vec![Control::button(key!("button-reset"), Action::Device(DeviceCommand::Reset))];
    let question = app.select(|state| {
        state.replies.import_question.as_ref().map(|question| question.text.clone()).unwrap_or_default()
    });
    view! {
        <Card title=t!("record-file")>
            <Paragraph class="caption" text=app.select(help) />
            <div class="chips">
                <Buttons class="chips" controls=app.select(exports) />
                <input
                    id="import"
                    class="unseen"
                    type="file"
                    accept=".json,application/json"
                    on:change=move |_| app.send(Action::Device(DeviceCommand::Import))
                />
                <label for="import">{t!("button-import")}</label>
                <Buttons class="chips" controls=reset />
            </div>
            <Notices only=AlertKind::Record />
            <Show when=move || !question.read().is_empty()>
                <div class="notice" role="alert">
                    <Paragraph text=question />
                </div>
            </Show>
            <Buttons class="list offers" controls=app.select(offers) />
        </Card>
    }
}

fn help(state: &AppState) -> String {
    let players = &state.profile.players;
    let whose = players.is_shared().then(|| t!("record-file-whose", player = players.owner.name()));
    paragraph(&[t!("record-file-help"), whose.unwrap_or_default()])
}

fn exports(state: &AppState) -> Vec<Control> {
    let export = |label, request| Control::button(label, Action::Request(request)).once();
    let all = state
        .profile
        .players
        .is_shared()
        .then(|| export(key!("button-export-all"), StorageRequest::ExportAll));
    [export(key!("button-export"), StorageRequest::Export)].into_iter().chain(all).collect()
}

/// The answers to Import's question, the deleted studies that it can bring back, and what Reset has wiped.
pub(super) fn offers(state: &AppState) -> Vec<Control> {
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
    let replies = &state.replies;
    let answers = replies.import_question.iter().flat_map(|question| &question.answers).filter_map(answer);
    let old_record = replies
        .old_record
        .as_ref()
        .map(|_| Control::button(key!("reset-save-old"), RecordAction::SaveOldRecord));
    answers.chain(replies.study_offers.iter().map(study)).chain(old_record).collect()
}
