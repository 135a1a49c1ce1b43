//! The analysis board, with its field for a paste and its list of moves.

use four_engine::{Game, Side};
use leptos::prelude::*;

use super::machine::{Analysis, AnalysisAction, Mode, Notation};
use super::studies::Studies;
use crate::coach::openings::{departure, tell_departure};
use crate::components::board_layout::BoardLayout;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::fields::TextForm;
use crate::components::handle::{use_app, use_screen};
use crate::components::icons;
use crate::components::move_list::move_buttons;
use crate::components::notices::Notices;
use crate::components::tools::{share_tool, step_tool, threats_chip};
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::state::AppState;
use crate::model::game::lineup::Colour;
use crate::model::game::tree::TreeStep;
use crate::model::people::preferences::Choice;
use crate::platform::focus::show_board;
use crate::text::{key, t};

#[component]
pub(crate) fn AnalysisScreen() -> impl IntoView {
    let screen = use_screen::<Analysis>();
    let is_exploring = screen.select(|analysis, _| analysis.setup().is_none());
    view! {
        <BoardLayout
            class="analyse coached"
            title=t!("tab-analyse")
            bar=move || view! { <InputBar is_exploring /> }
            tools=screen.select(|analysis, _| tools(analysis))
            chips=screen.select(chips)
        >
            <Show when=move || is_exploring.get()>
                <Paragraph class="caption" text=use_app().select(opening_left) />
                <MoveTreeCard />
                <Studies />
                <Card title=t!("copy-title")>
                    <Buttons class="chips" controls=use_app().select(copies) />
                </Card>
            </Show>
        </BoardLayout>
    }
}

/// Where the moves on the board left the repertoire, unless the coach is saying so.
fn opening_left(state: &AppState) -> String {
    let told = departure(&state.board_view.game, &Side::ALL)
        .map(|departure| tell_departure(state.board_view.board.lineup, departure));
    told.filter(|told| !(state.board_view.shows_detail && state.board_view.coach.detail.contains(told)))
        .unwrap_or_default()
}

/// The field for a paste, or while a position is set up the brushes.
#[component]
fn InputBar(is_exploring: ReadSignal<bool>) -> impl IntoView {
    let (app, screen) = (use_app(), use_screen::<Analysis>());
    let paste = Callback::new(move |text| {
        app.send(AnalysisAction::Paste(text));
        let has_opened = app.read(|state| state.alerts.text(AlertKind::Paste).is_none());
        if has_opened {
            show_board();
        }
        has_opened
    });
    view! {
        <Show when=move || is_exploring.get()>
            <TextForm id="paste" label=t!("paste-label") button=t!("button-open") on_submit=paste />
        </Show>
        <Buttons
            class="segments"
            label=t!("setup-brush")
            controls=screen.select(|analysis, _| brushes(analysis))
        />
        <div class="answer">
            <Notices only=AlertKind::Paste />
            <Buttons class="list" controls=screen.select(|analysis, _| readings(analysis)) />
        </div>
    }
}

#[component]
fn MoveTreeCard() -> impl IntoView {
    let screen = use_screen::<Analysis>();
    let moves = screen.select(|analysis, _| move_buttons(analysis.tree(), analysis.lineup(), |_| None));
    view! {
        <Card title=t!("moves-title")>
            <Buttons class="moves" controls=moves />
            <Show when=move || moves.read().is_empty()>
                <Paragraph class="caption" text=t!("analysis-empty") />
            </Show>
            <Buttons class="chips" controls=screen.select(|analysis, _| edits(analysis)) />
        </Card>
    }
}

fn tools(analysis: &Analysis) -> Vec<Control> {
    if analysis.setup().is_some() {
        return vec![
            Control::button(key!("button-done"), AnalysisAction::FinishSetup).primary(),
            Control::button(key!("button-clear"), AnalysisAction::Clear).icon(icons::DELETE),
            Control::button(key!("button-cancel"), AnalysisAction::CancelSetup).icon(icons::CLOSE),
        ];
    }
    let tree = analysis.tree();
    if tree.is_empty() {
        return vec![set_up().class("wide")];
    }
    let steps = [TreeStep::Start, TreeStep::Back, TreeStep::Forward, TreeStep::End]
        .map(|step| step_tool(step).ready_if(tree.target(step).is_some()));
    steps.into_iter().chain([share_tool()]).collect()
}

fn chips(analysis: &Analysis, state: &AppState) -> Vec<Control> {
    if let Some(setup) = analysis.setup() {
        let mover = |label, colour| {
            Control::button(label, AnalysisAction::Mover(colour)).toggled(setup.mover == colour)
        };
        let movers = [
            mover(key!("setup-blue-moves"), Colour::Blue),
            mover(key!("setup-yellow-moves"), Colour::Yellow),
        ];
        return movers.into_iter().filter(|_| setup.has_equal_counts()).collect();
    }
    let is_quiet = state.preferences().quiet_analysis;
    let mut chips = vec![
        Control::button(key!("button-coach"), Action::Choose(Choice::QuietAnalysis(!is_quiet)))
            .toggled(!is_quiet),
        threats_chip(state),
        Control::button(key!("button-play-on"), Action::PlayOn)
            .ready_if(!state.board_view.game.position().is_over()),
    ];
    chips.extend((!analysis.tree().is_empty()).then(set_up));
    chips
}

fn set_up() -> Control {
    Control::button(key!("button-set-up"), AnalysisAction::SetUp)
}

fn brushes(analysis: &Analysis) -> Vec<Control> {
    let Some(setup) = analysis.setup() else { return Vec::new() };
    let button = |label, brush: Option<Colour>| {
        Control::button(label, AnalysisAction::Brush(brush))
            .toggled(setup.brush == brush)
            .class(brush.map_or("", Colour::name))
    };
    vec![
        button(key!("setup-blue"), Some(Colour::Blue)),
        button(key!("setup-yellow"), Some(Colour::Yellow)),
        button(key!("setup-erase"), None),
    ]
}

/// The two ways to read an ambiguous paste.
fn readings(analysis: &Analysis) -> Vec<Control> {
    let Mode::Asking(readings) = &analysis.mode else { return Vec::new() };
    let button = |((words, game), id): (&(String, Game), u64)| {
        Control::new(id, words.clone(), AnalysisAction::Open(game.clone())).detail(game.to_string())
    };
    readings.iter().zip(0..).map(button).collect()
}

fn edits(analysis: &Analysis) -> Vec<Control> {
    let tree = analysis.tree();
    vec![
        Control::button(key!("button-promote"), AnalysisAction::Promote).ready_if(!tree.is_on_main_line()),
        Control::button(key!("button-delete-line"), AnalysisAction::Delete)
            .ready_if(tree.target(TreeStep::Back).is_some()),
        Control::button(key!("button-undo"), AnalysisAction::Undo).ready_if(analysis.editor.can_undo()),
        Control::button(key!("button-redo"), AnalysisAction::Redo).ready_if(analysis.editor.can_redo()),
        Control::button(key!("button-new-board"), AnalysisAction::Clear).ready_if(!tree.is_empty()),
    ]
}

fn copies(state: &AppState) -> Vec<Control> {
    let copy = |label, notation| {
        Control::button(label, AnalysisAction::Copy(notation)).ready_if(!state.board_view.game.is_empty())
    };
    vec![
        copy(key!("copy-moves"), Notation::Moves),
        copy(key!("copy-squares"), Notation::Squares),
        copy(key!("copy-diagram"), Notation::Diagram),
    ]
}
