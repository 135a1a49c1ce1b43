//! The controls that several screens put under or beside their board.

use super::control::Control;
use super::icons;
use crate::machine::action::Action;
use crate::machine::command::DeviceCommand;
use crate::machine::example::ExampleKind;
use crate::machine::game_in_play::GameAction;
use crate::machine::request::{ExportMedium, ExportScope, StorageRequest};
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::game::opponent::Opponent;
use crate::model::game::tree::TreeStep;
use crate::model::people::preferences::Choice;
use crate::model::training::exercise::Exercise;
use crate::model::training::lesson::Lesson;
use crate::text::{key, t};

pub(crate) fn step_tool<A>(step: TreeStep) -> Control<A> {
    let (label, icon) = match step {
        TreeStep::Start => (key!("button-first"), icons::FIRST),
        TreeStep::Back => (key!("button-back"), icons::BACK),
        TreeStep::End => (key!("button-last"), icons::LAST),
        _ => (key!("button-forward"), icons::NEXT),
    };
    Control::button(label, Action::Step(step)).icon(icon)
}

pub(crate) fn hint_tool<A>(is_ready: bool) -> Control<A> {
    Control::button(key!("button-hint"), Action::Hint).icon(icons::HINT).ready_if(is_ready)
}

/// The Hint button. Once an exercise is solved by a plan, a button that plays the plan out replaces it.
pub(crate) fn exercise_tool<A>(exercise: &Exercise, state: &AppState) -> Control<A> {
    match &state.board_view.example {
        Some(example) if example.kind == ExampleKind::Fill && exercise.is_solved() => {
            example_chip(example.kind).class("wide")
        }
        _ => hint_tool(exercise.has_more_hints()),
    }
}

pub(crate) fn share_chip<A>() -> Control<A> {
    Control::button(key!("button-share"), Action::Share)
}

pub(crate) fn share_tool<A>() -> Control<A> {
    share_chip().icon(icons::SHARE)
}

pub(crate) fn example_chip<A>(kind: ExampleKind) -> Control<A> {
    let label = match kind {
        ExampleKind::Chain => key!("button-step-through"),
        ExampleKind::Fill => key!("button-fill"),
        ExampleKind::BestLine => key!("button-best-line"),
        ExampleKind::Cases => key!("button-each-reply"),
    };
    Control::button(label, Action::OpenExample).class("lit")
}

pub(crate) fn analyse_chip<A>() -> Control<A> {
    Control::button(key!("button-analyse"), Action::Analyse)
}

pub(crate) fn resign_chip<A>() -> Control<A> {
    Control::button(key!("button-resign"), Action::AskToResign)
}

pub(crate) fn threats_chip<A>(state: &AppState) -> Control<A> {
    let is_on = state.preferences().threats;
    Control::button(key!("button-threats"), Action::Choose(Choice::Threats(!is_on))).toggled(is_on)
}

pub(crate) fn lesson_chip<A>(lesson: Lesson) -> Control<A> {
    Control::link("lesson", t!("link-lesson", title = lesson.words("title")), Route::Lesson(lesson))
}

pub(crate) fn install_chip<A>() -> Control<A> {
    Control::button(key!("button-install"), Action::Device(DeviceCommand::Install))
}

/// The button that exports or copies the record of the player on show.
pub(crate) fn export_chip<A>(medium: ExportMedium) -> Control<A> {
    let label = match medium {
        ExportMedium::Download => key!("button-export"),
        ExportMedium::Clipboard => key!("button-copy-record"),
    };
    Control::button(label, Action::Request(StorageRequest::Export(ExportScope::OwnRecord, medium))).once()
}

pub(crate) fn even_match_chip<A>() -> Control<A> {
    Control::button(key!("button-even-match"), Action::Game(GameAction::NewGameAgainst(Opponent::EvenMatch)))
}

pub(crate) fn perfect_chip<A>() -> Control<A> {
    Control::new("perfect", t!("button-play-perfect"), Action::Game(GameAction::ChallengePerfect))
}
