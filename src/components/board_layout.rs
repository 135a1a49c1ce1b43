//! The layout that every screen with a board shares: status, board, tools and the coach's panel.

use four_engine::Side;
use leptos::prelude::*;

use super::board::view::Board;
use super::buttons::Buttons;
use super::card::{Heading, Paragraph};
use super::control::Control;
use super::handle::use_app;
use super::notices::Notices;
use super::remark::RemarkBox;
use super::text::Text;
use super::tools::{example_chip, step_tool};
use crate::machine::action::Action;
use crate::machine::board::BoardModel;
use crate::machine::board_view::{BoardView, Mood, WalkthroughPlace};
use crate::model::game::lineup::Colour;
use crate::model::game::tree::TreeStep;
use crate::text::{key, paragraph, t};

const CONFETTI_PIECES: usize = 16;

#[component]
pub(crate) fn BoardLayout(
    class: &'static str,
    #[prop(into)] title: TextProp,
    /// What stands between the status and the board.
    #[prop(into)]
    bar: ViewFn,
    /// The row of buttons under the board.
    tools: ReadSignal<Vec<Control>>,
    /// What else can be done, below the coach.
    chips: ReadSignal<Vec<Control>>,
    children: Children,
) -> impl IntoView {
    board_layout(class, title, bar.run(), [tools, chips], None, children())
}

/// Play calls this itself. A view whose type is erased brings a second copy of its hydration code, which the first wasm
/// file can do without. `replies` stand beside the coach's sentence.
pub(crate) fn board_layout(
    class: &'static str,
    title: TextProp,
    bar: impl IntoView,
    [tools, chips]: [ReadSignal<Vec<Control>>; 2],
    replies: Option<ReadSignal<Vec<Control>>>,
    panel: impl IntoView,
) -> impl IntoView {
    let app = use_app();
    let walkthrough = app.select(|state| state.board_view.walkthrough);
    let example = app.select(|state| state.board_view.example.as_ref().map(|example| example.kind));
    let shown_tools = Memo::new(move |_| walkthrough.get().map_or_else(|| tools.get(), walkthrough_tools));
    let shown_chips = Memo::new(move |_| {
        if walkthrough.read().is_some() {
            return Vec::new();
        }
        let is_a_tool = || tools.read().iter().any(|tool| tool.action == Action::OpenExample);
        example.get().filter(|_| !is_a_tool()).map(example_chip).into_iter().chain(chips.get()).collect()
    });
    let threats = app.select(|state| state.board_view.threats.clone());
    let on_tap = Callback::new(move |tap| app.send(Action::Tap(tap)));
    view! {
        <section class=format!("table {class}")>
            <Heading text=title />
            <Status />
            <div class="bar">{bar}</div>
            <Board model=app.select_at_once(|state| state.board_view.board.clone()) on_tap />
            <Confetti />
            <Buttons class="tools" controls=shown_tools />
            <div class="panel">
                <Notices />
                <RemarkBox replies />
                <Buttons class="chips" controls=shown_chips />
                <Paragraph class="caption" text=app.select(|state| legend(&state.board_view.board)) />
                <ul class="threats" aria-label=t!("button-threats") aria-live="polite">
                    <For each=move || threats.get() key=String::clone let:threat>
                        <li>{threat}</li>
                    </For>
                </ul>
                {panel}
            </div>
        </section>
    }
}

/// It wears the colour of the side to move, or of the winner.
#[component]
fn Status() -> impl IntoView {
    let app = use_app();
    let (colour, mood) =
        (app.select(|state| state.board_view.colour), app.select(|state| state.board_view.mood));
    view! {
        <p
            class="status"
            class:blue=move || colour.get() == Some(Colour::Blue)
            class:yellow=move || colour.get() == Some(Colour::Yellow)
            class:busy=move || mood.get() == Mood::Busy
            class:wrong=move || mood.get() == Mood::Wrong
            class:happy=move || matches!(mood.get(), Mood::Happy | Mood::Triumphant)
            tabindex="-1"
            data-testid="status"
        >
            <Text text=app.select_at_once(|state| state.board_view.status.clone()) />
        </p>
    }
}

/// Only a win that has just happened is celebrated, and not one that a reload shows again.
#[component]
fn Confetti() -> impl IntoView {
    let celebrated = use_app().select(|state| {
        let BoardView { board, mood, .. } = &state.board_view;
        let is_fresh = board.last.is_some_and(|last| board.fallen.contains(last));
        (is_fresh && matches!(mood, Mood::Happy | Mood::Triumphant)).then_some(*mood)
    });
    let is_grand = move || celebrated.get() == Some(Mood::Triumphant);
    view! {
        <Show when=move || celebrated.read().is_some()>
            <div class="confetti" class:grand=is_grand aria-hidden="true">
                {(0..CONFETTI_PIECES).map(|_| view! { <i></i> }).collect_view()}
            </div>
        </Show>
    }
}

fn legend(board: &BoardModel) -> String {
    let has_labels = board.labels.iter().any(Option::is_some);
    let labels = has_labels.then(|| t!("label-legend", whose = board.lineup.player(board.mover).benefit()));
    let rows =
        board.markup.shows_rows.then(|| t!("rows-legend", colour = board.lineup.colour(Side::First).name()));
    paragraph(&[rows.unwrap_or_default(), labels.unwrap_or_default()])
}

fn walkthrough_tools(WalkthroughPlace { can_go_back, can_go_forward }: WalkthroughPlace) -> Vec<Control> {
    vec![
        Control::button(key!("button-close-example"), Action::CloseExample).class(if can_go_forward {
            "wide"
        } else {
            "primary"
        }),
        step_tool(TreeStep::Start).ready_if(can_go_back),
        step_tool(TreeStep::Back).ready_if(can_go_back),
        step_tool(TreeStep::Forward).ready_if(can_go_forward).class_if("lit", can_go_forward),
        step_tool(TreeStep::End).ready_if(can_go_forward),
    ]
}
