//! The layout that every screen with a board shares: status, board, tools and the coach's panel.

use leptos::prelude::*;

use super::board::Board;
use super::controls::{Buttons, Heading, Item, Paragraph, html, icons};
use super::notices::Notices;
use crate::browser::Handle;
use crate::components::boxed::{Boxed, BoxedView, Content};
use crate::state::action::Action;
use crate::state::app::{App, Screen};
use crate::state::cast::Colour;
use crate::state::example::ExampleKind;
use crate::state::exercise::Exercise;
use crate::state::learn::Lesson;
use crate::state::preferences::Setting;
use crate::state::route::Route;
use crate::state::stage::Mood;
use crate::state::tree::Step;
use crate::text::{escape, key, paragraph, t};

#[component]
pub(super) fn Table(
    app: Handle,
    class: &'static str,
    title: Memo<String>,
    /// What stands between the status and the board.
    bar: BoxedView,
    /// The row of buttons under the board.
    tools: fn(&App) -> Vec<Item>,
    /// What else can be done, below the coach.
    chips: fn(&App) -> Vec<Item>,
    children: Content,
) -> impl IntoView {
    let on_press = sender(app);
    let tools = app.select(move |app| walkthrough_tools(app).unwrap_or_else(|| tools(app)));
    let chips = app.select(move |app| {
        if app.walkthrough.is_some() {
            Vec::new()
        } else {
            example(app).filter(|_| !has_playout_tool(app)).into_iter().chain(chips(app)).collect()
        }
    });
    let threats = app.select(|app| {
        app.stage.threats.iter().map(|threat| format!("<li>{}</li>", escape(threat))).collect::<String>()
    });
    view! {
        <section class=format!("table {class}")>
            <Heading text=title />
            <p
                class=app.select(status_class)
                tabindex="-1"
                data-testid="status"
                inner_html=html(app.select(|app| app.stage.status.clone()))
            ></p>
            <div class="bar">{bar}</div>
            <Board
                model=app.select(|app| app.stage.board.clone())
                on_tap=Callback::new(move |tap| app.dispatch(Action::Tap(tap)))
            />
            <div class=app.select(confetti_class) aria-hidden="true" inner_html="<i></i>".repeat(16)></div>
            <Buttons class="tools" items=tools on_press />
            <div class="panel">
                <Notices app />
                <p
                    class="coach"
                    aria-live="polite"
                    aria-atomic="true"
                    data-testid="coach"
                    inner_html=html(app.select(|app| app.stage.coach.clone()))
                ></p>
                <Buttons class="chips" items=chips on_press />
                <Paragraph class="caption" text=app.select(legend) />
                <ul
                    class="threats"
                    aria-label=t!("button-threats")
                    aria-live="polite"
                    inner_html=threats
                ></ul>
                {children.view()}
            </div>
        </section>
    }
    .boxed()
}

pub(super) fn sender(app: Handle) -> Callback<Action> {
    Callback::new(move |action| app.dispatch(action))
}

/// The status wears the colour of the side to move, or of the winner.
fn status_class(app: &App) -> String {
    let mood = match app.stage.mood {
        Mood::Calm => "",
        Mood::Busy => "busy",
        Mood::Wrong => "wrong",
        Mood::Happy | Mood::Triumphant => "happy",
    };
    format!("status {} {mood}", app.stage.colour.map_or("", Colour::name))
}

/// Only a win that has just happened is celebrated, and not one that a reload shows again.
fn confetti_class(app: &App) -> String {
    let board = &app.stage.board;
    let is_fresh = board.last.is_some_and(|last| board.fallen.contains(last));
    match app.stage.mood {
        Mood::Happy if is_fresh => "confetti falling",
        Mood::Triumphant if is_fresh => "confetti falling grand",
        _ => "confetti",
    }
    .to_owned()
}

fn legend(app: &App) -> String {
    let board = &app.stage.board;
    let labels = board
        .labels
        .iter()
        .any(Option::is_some)
        .then(|| t!("label-legend", whose = board.cast.player(board.mover).benefit()));
    let rows = board
        .markup
        .shows_rows
        .then(|| t!("rows-legend", colour = board.cast.colour(four_engine::Side::First).name()));
    paragraph(&[rows.unwrap_or_default(), labels.unwrap_or_default()])
}

fn example(app: &App) -> Option<Item> {
    let label = match app.stage.example.as_ref()?.kind {
        ExampleKind::Chain => key!("button-step-through"),
        ExampleKind::Fill => key!("button-fill"),
        ExampleKind::BestLine => key!("button-best-line"),
    };
    Some(Item::button(label, Action::OpenExample).class("lit"))
}

fn walkthrough_tools(app: &App) -> Option<Vec<Item>> {
    let walkthrough = app.walkthrough.as_ref()?;
    let (can_go_back, can_go_on) = (walkthrough.can_go_back(), walkthrough.can_go_forward());
    Some(vec![
        Item::button(key!("button-close-example"), Action::CloseExample).class(if can_go_on {
            "wide"
        } else {
            "primary"
        }),
        step_tool(Step::Start).ready_if(can_go_back),
        step_tool(Step::Back).ready_if(can_go_back),
        step_tool(Step::Forward).ready_if(can_go_on).class(if can_go_on { "lit" } else { "" }),
        step_tool(Step::End).ready_if(can_go_on),
    ])
}

pub(super) fn step_tool(step: Step) -> Item {
    let (label, icon) = match step {
        Step::Start => (key!("button-first"), icons::FIRST),
        Step::Back => (key!("button-back"), icons::BACK),
        Step::End => (key!("button-last"), icons::LAST),
        _ => (key!("button-forward"), icons::NEXT),
    };
    Item::button(label, Action::Step(step)).icon(icon)
}

/// Once an exercise is solved by a plan, seeing it through takes the hint's place.
pub(super) fn exercise_tool(app: &App, exercise: &Exercise) -> Item {
    let playout = example(app).filter(|_| has_playout_tool(app));
    playout.map_or_else(|| hint_tool(exercise.has_more_hints()), |playout| playout.class("wide lit"))
}

fn has_playout_tool(app: &App) -> bool {
    let is_playout = app.stage.example.as_ref().is_some_and(|example| example.kind == ExampleKind::Fill);
    is_playout
        && app.stage.mood == Mood::Happy
        && matches!(app.screen, Screen::Puzzles(_) | Screen::Lesson(_))
}

pub(super) fn hint_tool(is_ready: bool) -> Item {
    Item::button(key!("button-hint"), Action::Hint).icon(icons::HINT).ready_if(is_ready)
}

pub(super) fn share_tool() -> Item {
    Item::button(key!("button-share"), Action::Share).icon(icons::SHARE)
}

pub(super) fn analyse_chip() -> Item {
    Item::button(key!("button-analyse"), Action::Analyse)
}

pub(super) fn threats_chip(app: &App) -> Item {
    let is_on = app.cx.is_on(Setting::Threats);
    Item::button(key!("button-threats"), Action::Choose(Setting::Threats, (!is_on).into())).toggled(is_on)
}

pub(super) fn lesson_chip(lesson: Lesson) -> Item {
    Item::link(0, t!("link-lesson", title = lesson.words("title")), Route::Lesson(lesson))
}
