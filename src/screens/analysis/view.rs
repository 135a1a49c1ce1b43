//! The analysis board, with its field for a paste and its list of moves.

use four_engine::Game;
use leptos::prelude::*;

use super::action::{AnalysisAction, Notation};
use super::machine::{Analysis, Mode};
use super::pasted_games::{PastedGames, PastedGamesView, review_route};
use super::studies::{Studies, StudiesView};
use crate::components::board::controls::BoardControls;
use crate::components::board::layout::BoardLayout;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::controls::Controls;
use crate::components::fields::{ChoiceList, PasteForm};
use crate::components::handle::{ScreenHandle, ViewModel, use_app};
use crate::components::icons;
use crate::components::move_list::move_buttons;
use crate::components::notices::Notices;
use crate::components::tools::{share_tool, step_tool, threats_chip};
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::state::AppState;
use crate::model::game::lineup::Colour;
use crate::model::game::tree::TreeStep;
use crate::model::people::preferences::{Choice, Setting};
use crate::platform::input::focus::show_board;
use crate::text::{key, t};

#[derive(PartialEq)]
pub(crate) struct AnalysisView {
    brushes: Vec<Control<AnalysisAction>>,
    readings: Vec<Control<AnalysisAction>>,
    controls: BoardControls<AnalysisAction>,
    /// This is `None` while a position is being set up.
    panel: Option<PanelView>,
}

#[derive(Clone, PartialEq)]
struct PanelView {
    pasted: Option<PastedGamesView<AnalysisAction>>,
    is_coached: bool,
    moves: Vec<Control<AnalysisAction>>,
    edits: Vec<Control<AnalysisAction>>,
    studies: StudiesView,
    copies: Vec<Control<AnalysisAction>>,
}

impl ViewModel for AnalysisView {
    type Screen = Analysis;

    fn of(analysis: &Analysis, state: &AppState) -> Self {
        Self {
            brushes: brushes(analysis),
            readings: readings(analysis),
            controls: BoardControls::new(tools(analysis), chips(analysis, state), &state.board_view),
            panel: analysis.setup().is_none().then(|| PanelView::of(analysis, state)),
        }
    }
}

impl PanelView {
    fn of(analysis: &Analysis, state: &AppState) -> Self {
        Self {
            pasted: analysis.pasted.as_ref().map(PastedGames::view),
            is_coached: !state.preferences().quiet_analysis,
            moves: move_buttons(analysis.tree(), analysis.lineup(), |_| None),
            edits: edits(analysis),
            studies: StudiesView::of(analysis, state),
            copies: copies(state),
        }
    }
}

#[component]
pub(crate) fn AnalysisScreen(screen: ScreenHandle<AnalysisView, AnalysisAction>) -> impl IntoView {
    let is_exploring = screen.select(|view| view.panel.is_some());
    view! {
        <BoardLayout
            class="analyse coached"
            title=t!("tab-analyse")
            bar=move || view! { <InputBar screen is_exploring /> }
            controls=screen.part(|view| view.controls.clone())
        >
            <Show when=move || is_exploring.get()>
                <Panel panel=screen.optional_part(|view| view.panel.clone()) />
            </Show>
        </BoardLayout>
    }
}

#[component]
fn Panel(panel: ScreenHandle<PanelView, AnalysisAction>) -> impl IntoView {
    let (has_list, is_coached) =
        (panel.select(|view| view.pasted.is_some()), panel.select(|view| view.is_coached));
    view! {
        <Show when=move || has_list.get()>
            <PastedCard list=panel.optional_part(|view| view.pasted.clone()) />
        </Show>
        <Show when=move || is_coached.get()>
            <ChoiceList setting=Setting::Crowd label=key!("crowd-label") />
        </Show>
        <MoveTreeCard moves=panel.controls(|view| &view.moves) edits=panel.controls(|view| &view.edits) />
        <Studies studies=panel.part(|view| view.studies.clone()) />
        <Card title=t!("copy-title")>
            <Buttons class="chips" controls=panel.controls(|view| &view.copies) />
        </Card>
    }
}

#[component]
fn PastedCard(list: ScreenHandle<PastedGamesView<AnalysisAction>, AnalysisAction>) -> impl IntoView {
    view! {
        <Card title=t!("pasted-title")>
            <Paragraph text=list.select(|view| view.summary.clone()) />
            <Buttons class="chips" controls=list.controls(|view| &view.practice) />
            <Buttons class="list" controls=list.controls(|view| &view.games) />
        </Card>
    }
}

/// The paste field, or the choice of brushes while a position is being set up.
#[component]
fn InputBar(screen: ScreenHandle<AnalysisView, AnalysisAction>, is_exploring: Memo<bool>) -> impl IntoView {
    let app = use_app();
    let paste = Callback::new(move |text| {
        screen.send(AnalysisAction::Paste(text));
        let has_opened = !app.has_alert(AlertKind::Paste);
        if has_opened {
            show_board();
        }
        has_opened
    });
    view! {
        <Show when=move || is_exploring.get()>
            <PasteForm id="paste" label=t!("paste-label") button=t!("button-open") on_submit=paste />
        </Show>
        <Buttons
            class="segments"
            label=t!("setup-brush")
            controls=screen.controls(|view| &view.brushes)
        />
        <div class="answer">
            <Notices only=AlertKind::Paste />
            <Buttons class="list" controls=screen.controls(|view| &view.readings) />
        </div>
    }
}

#[component]
fn MoveTreeCard(moves: Controls, edits: Controls) -> impl IntoView {
    view! {
        <Card title=t!("moves-title")>
            <Buttons class="moves" controls=moves />
            <Show when=move || moves.is_empty()>
                <Paragraph class="caption" text=t!("analysis-empty") />
            </Show>
            <Buttons class="chips" controls=edits />
        </Card>
    }
}

fn tools(analysis: &Analysis) -> Vec<Control<AnalysisAction>> {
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

pub(crate) fn chips(analysis: &Analysis, state: &AppState) -> Vec<Control<AnalysisAction>> {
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
    let review = |game| {
        Control::button(key!("button-review"), Action::Go(review_route(game, analysis.lineup()))).primary()
    };
    analysis.finished_game().map(review).into_iter().chain(chips).collect()
}

fn set_up() -> Control<AnalysisAction> {
    Control::button(key!("button-set-up"), AnalysisAction::SetUp)
}

fn brushes(analysis: &Analysis) -> Vec<Control<AnalysisAction>> {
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
fn readings(analysis: &Analysis) -> Vec<Control<AnalysisAction>> {
    let Mode::Asking(readings) = &analysis.mode else { return Vec::new() };
    let button = |((words, game), id): (&(String, Game), u64)| {
        Control::new(id, words.clone(), AnalysisAction::Open(game.clone())).detail(game.to_string())
    };
    readings.iter().zip(0..).map(button).collect()
}

fn edits(analysis: &Analysis) -> Vec<Control<AnalysisAction>> {
    let tree = analysis.tree();
    let edits = [
        (!tree.is_on_main_line()).then(|| Control::button(key!("button-promote"), AnalysisAction::Promote)),
        tree.target(TreeStep::Back)
            .map(|_| Control::button(key!("button-delete-line"), AnalysisAction::Delete)),
        Some(Control::button(key!("button-undo"), AnalysisAction::Undo).ready_if(analysis.editor.can_undo())),
        analysis.editor.can_redo().then(|| Control::button(key!("button-redo"), AnalysisAction::Redo)),
        (!tree.is_empty()).then(|| Control::button(key!("button-new-board"), AnalysisAction::Clear)),
    ];
    edits.into_iter().flatten().collect()
}

fn copies(state: &AppState) -> Vec<Control<AnalysisAction>> {
    let copy = |label, notation| {
        Control::button(label, AnalysisAction::Copy(notation)).ready_if(!state.board_view.game.is_empty())
    };
    vec![
        copy(key!("copy-moves"), Notation::Moves),
        copy(key!("copy-squares"), Notation::Squares),
        copy(key!("copy-diagram"), Notation::Diagram),
    ]
}
