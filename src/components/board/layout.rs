//! The layout that every screen with a board shares: status, board, tools and the coach's panel.

use four_engine::{Column, Side};
use leptos::prelude::*;

use super::controls::BoardButtons;
use super::description::Description;
use super::remark::RemarkBox;
use super::view::Board;
use crate::components::buttons::Buttons;
use crate::components::card::{Heading, Paragraph};
use crate::components::face::Crown;
use crate::components::handle::use_app;
use crate::components::notices::Notices;
use crate::components::text::Text;
use crate::machine::action::Action;
use crate::machine::board::BoardModel;
use crate::machine::board_view::{BoardView, Mood};
use crate::model::game::lineup::Colour;
use crate::text::{paragraph, t};

const CONFETTI_PIECES: usize = 16;

#[component]
pub(crate) fn BoardLayout(
    class: &'static str,
    #[prop(into)] title: TextProp,
    /// What stands between the status and the board.
    #[prop(into)]
    bar: ViewFn,
    /// What belongs to the tools, and so comes before the coach.
    #[prop(optional, into)]
    below_tools: Option<ViewFn>,
    #[prop(into)] controls: BoardButtons,
    children: Children,
) -> impl IntoView {
    let app = use_app();
    let threats = app.select_board(|view| view.threats.clone());
    let on_tap = Callback::new(move |tap| app.send(Action::Tap(tap)));
    view! {
        <section class=format!("table {class}")>
            <Heading text=title />
            <Status />
            <div class="bar">{bar.run()}</div>
            <Board model=app.select_board(|view| view.board.clone()) on_tap />
            <Confetti />
            <Buttons class="tools" controls=controls.tools />
            <div class="panel">
                <Buttons class="chips more" controls=controls.more />
                {below_tools.map(|below_tools| below_tools.run())}
                <Notices />
                <RemarkBox replies=controls.replies />
                <Buttons class="chips" controls=controls.chips />
                <Paragraph class="caption" text=app.select_board(|view| legend(&view.board)) />
                <ul class="threats" aria-label=t!("button-threats")>
                    <For each=move || threats.get() key=String::clone let:threat>
                        <li>{threat}</li>
                    </For>
                </ul>
                <Description />
                {children()}
            </div>
        </section>
    }
}

/// The status line, marked with the colour of the side to move or of the winner.
#[component]
fn Status() -> impl IntoView {
    let app = use_app();
    let (colour, mood) = (app.select_board(|view| view.colour), app.select_board(|view| view.mood));
    view! {
        <p
            class="status"
            class:blue=move || colour.get() == Some(Colour::Blue)
            class:yellow=move || colour.get() == Some(Colour::Yellow)
            class:busy=move || mood.get() == Mood::Busy
            class:wrong=move || mood.get() == Mood::Wrong
            class:happy=move || mood.get().is_happy()
            data-testid="status"
        >
            <Text text=app.select_board(|view| view.status.clone()) />
        </p>
    }
}

/// Only a win that has just happened is celebrated, and not one that a reload shows again.
#[component]
fn Confetti() -> impl IntoView {
    let celebrated = use_app().select_board(|view| {
        let BoardView { board, mood, .. } = view;
        let is_fresh = board.last.is_some_and(|last| board.fallen.contains(last));
        (is_fresh && mood.is_happy()).then_some(*mood)
    });
    let is_grand = move || celebrated.get() != Some(Mood::Happy);
    view! {
        <Show when=move || celebrated.read().is_some()>
            <div class="confetti" class:grand=is_grand aria-hidden="true">
                {(0..CONFETTI_PIECES).map(|_| view! { <i></i> }).collect_view()}
                <Show when=move || celebrated.get() == Some(Mood::Crowned)>
                    <Crown />
                </Show>
            </div>
        </Show>
    }
}

fn legend(board: &BoardModel) -> String {
    let has_labels = board.labels.iter().any(Option::is_some);
    let labels = has_labels.then(|| t!("label-legend", whose = board.lineup.player(board.mover).benefit()));
    let rows =
        board.markup.shows_rows.then(|| t!("rows-legend", colour = board.lineup.colour(Side::First).name()));
    let crosses = board.crosses.any().then(|| t!("crosses-legend"));
    let habits = board.habits.iter().any(Option::is_some).then(|| t!("habit-legend"));
    let trap = Column::ALL.into_iter().find_map(|column| {
        Some(t!("habit-trap", column = column, percent = board.habits[column.index()]?.trap_percent?))
    });
    paragraph(&[trap, crosses, rows, labels, habits].map(Option::unwrap_or_default))
}
