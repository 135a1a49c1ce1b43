//! Analyse: any position, its variations, and saved studies.

mod studies;

use leptos::prelude::*;

use self::studies::Studies;
use super::controls::{Buttons, Card, Entry, Item, Paragraph, When, icons};
use super::move_list;
use super::notices::Notices;
use super::table::{Table, sender, share_tool, step_tool, threats_chip};
use crate::browser::{self, Handle};
use crate::components::boxed::Boxed;
use crate::state::action::Action;
use crate::state::alerts::Subject;
use crate::state::analysis::{AnalysisAction, Mode, Notation, Setup};
use crate::state::app::App;
use crate::state::cast::Colour;
use crate::state::preferences::Setting;
use crate::state::tree::Step;
use crate::text::{Key, key, t};

#[component]
pub(super) fn AnalyseScreen(app: Handle) -> impl IntoView {
    let on_press = sender(app);
    let paste = Callback::new(move |text| {
        app.dispatch(Action::Analysis(AnalysisAction::Paste(text)));
        let has_opened = app.read(|app| app.cx.alerts.text(Subject::Paste).is_none());
        if has_opened {
            browser::show_board();
        }
        has_opened
    });
    let is_exploring = app.select(|app| setup(app).is_none());
    let bar = view! {
        <When when=is_exploring>
            <Entry
                id="paste"
                label=t!("paste-label")
                button=t!("button-open")
                value=app.select(|_| String::new())
                on_submit=paste
            />
        </When>
        <Buttons class="segments" label=t!("setup-brush") items=app.select(brushes) on_press />
        <div class="answer">
            <Notices app only=Subject::Paste />
            <Buttons class="list" items=app.select(readings) on_press />
        </div>
    };
    let moves = |app: &App| move_list::moves(&app.analysis.study.tree, app.analysis.cast(), &|_| None);
    view! {
        <Table app class="analyse coached" title=app.words(key!("tab-analyse")) bar=bar.boxed() tools chips>
            <When when=is_exploring>
                <Card title=t!("moves-title")>
                    <Buttons class="moves" items=app.select(moves) on_press />
                    <Paragraph
                        class="caption"
                        text=app.select(|app| if app.analysis.study.tree.is_empty() { t!("analysis-empty") } else { String::new() })
                    />
                    <Buttons class="chips" items=app.select(edits) on_press />
                </Card>
                <Studies app />
                <Card title=t!("copy-title")>
                    <Buttons class="chips" items=app.select(copies) on_press />
                </Card>
            </When>
        </Table>
    }
}

fn button(label: Key, action: AnalysisAction) -> Item {
    Item::button(label, Action::Analysis(action))
}

fn setup(app: &App) -> Option<&Setup> {
    if let Mode::SettingUp(setup) = &app.analysis.mode { Some(setup) } else { None }
}

fn tools(app: &App) -> Vec<Item> {
    if setup(app).is_some() {
        return vec![
            button(key!("button-done"), AnalysisAction::FinishSetup).primary(),
            button(key!("button-clear"), AnalysisAction::Clear).icon(icons::DELETE),
            button(key!("button-cancel"), AnalysisAction::CancelSetup).icon(icons::CLOSE),
        ];
    }
    let tree = &app.analysis.study.tree;
    if tree.is_empty() {
        return vec![set_up().class("wide")];
    }
    let steps = [Step::Start, Step::Back, Step::Forward, Step::End]
        .map(|step| step_tool(step).ready_if(tree.target(step).is_some()));
    steps.into_iter().chain([share_tool()]).collect()
}

fn chips(app: &App) -> Vec<Item> {
    if let Some(setup) = setup(app) {
        let mover =
            |label, colour| button(label, AnalysisAction::Mover(colour)).toggled(setup.mover == colour);
        let movers = [
            mover(key!("setup-blue-moves"), Colour::Blue),
            mover(key!("setup-yellow-moves"), Colour::Yellow),
        ];
        return movers.into_iter().filter(|_| setup.has_equal_counts()).collect();
    }
    let is_quiet = app.cx.is_on(Setting::QuietAnalysis);
    let mut chips = vec![
        Item::button(key!("button-coach"), Action::Choose(Setting::QuietAnalysis, (!is_quiet).into()))
            .toggled(!is_quiet),
        threats_chip(app),
        Item::button(key!("button-play-on"), Action::PlayOn).ready_if(!app.stage.game.position().is_over()),
    ];
    chips.extend((!app.analysis.study.tree.is_empty()).then(set_up));
    chips
}

fn set_up() -> Item {
    button(key!("button-set-up"), AnalysisAction::SetUp)
}

fn brushes(app: &App) -> Vec<Item> {
    let Some(setup) = setup(app) else { return Vec::new() };
    let brushes = [
        (key!("setup-blue"), Some(Colour::Blue)),
        (key!("setup-yellow"), Some(Colour::Yellow)),
        (key!("setup-erase"), None),
    ];
    brushes
        .map(|(label, brush)| {
            button(label, AnalysisAction::Brush(brush))
                .toggled(setup.brush == brush)
                .class(brush.map_or("", Colour::name))
        })
        .into()
}

/// The two ways to read an ambiguous list.
fn readings(app: &App) -> Vec<Item> {
    let Mode::Asking(games) = &app.analysis.mode else { return Vec::new() };
    let reading = |(label, game): (Key, &four_engine::Game)| {
        button(label, AnalysisAction::Open(game.clone())).detail(game.to_string())
    };
    [key!("read-from-zero"), key!("read-from-one")].into_iter().zip(games).map(reading).collect()
}

fn edits(app: &App) -> Vec<Item> {
    let tree = &app.analysis.study.tree;
    vec![
        button(key!("button-promote"), AnalysisAction::Promote).ready_if(!tree.is_on_main_line()),
        button(key!("button-delete-line"), AnalysisAction::Delete)
            .ready_if(tree.target(Step::Back).is_some()),
        button(key!("button-undo"), AnalysisAction::Undo).ready_if(app.analysis.can_undo()),
        button(key!("button-new-board"), AnalysisAction::Clear).ready_if(!tree.is_empty()),
    ]
}

fn copies(app: &App) -> Vec<Item> {
    let copies = [
        (key!("copy-moves"), Notation::Moves),
        (key!("copy-squares"), Notation::Squares),
        (key!("copy-diagram"), Notation::Diagram),
    ];
    copies
        .map(|(label, notation)| {
            button(label, AnalysisAction::Copy(notation)).ready_if(!app.stage.game.is_empty())
        })
        .into()
}
