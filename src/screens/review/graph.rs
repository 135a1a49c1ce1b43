//! A graph of who stood to win, move by move. It is also a slider for going through the game.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::machine::{Review, ReviewAction};
use crate::components::handle::ScreenHandle;
use crate::components::text::Text;
use crate::machine::action::Action;
use crate::machine::state::AppState;
use crate::model::game::lineup::{Colour, Lineup};
use crate::model::game::tree::TreeStep;
use crate::platform::elements::pointer_fraction;
use crate::text::t;

/// The graph is one unit wide for each move, and this high on each side of a draw.
const HALF_HEIGHT: i32 = 30;
/// Even the slowest win stands well clear of a draw.
const SLOWEST_WIN_HEIGHT: i32 = 11;

#[derive(Clone, PartialEq)]
pub(super) struct GraphView {
    length: usize,
    /// How many of the game's moves are on the board, or `None` while other moves are being tried.
    move_number: Option<usize>,
    cursor: usize,
    lineup: Lineup,
    standing: String,
    blue_bars: String,
    yellow_bars: String,
    even_bars: String,
}

impl GraphView {
    pub(super) fn of(review: &Review, state: &AppState) -> Self {
        Self {
            length: review.reviewed.game.len(),
            move_number: review.move_number(),
            cursor: cursor(review),
            lineup: review.lineup,
            standing: review.standing(cursor(review), state),
            blue_bars: bars(review, state, 1),
            yellow_bars: bars(review, state, -1),
            even_bars: bars(review, state, 0),
        }
    }
}

#[component]
pub(super) fn Graph(graph: ScreenHandle<GraphView, ReviewAction>) -> impl IntoView {
    let (length, place) = (graph.select(|view| view.length), graph.select(|view| view.cursor));
    let move_number = graph.select(|view| view.move_number);
    let [blue_ahead, yellow_ahead] = Colour::ALL
        .map(|colour| graph.select(move |view| t!("graph-ahead", who = view.lineup.player(colour))));
    let go_to = move |moves: usize| {
        if move_number.get_untracked() != Some(moves) {
            graph.send(Action::Step(TreeStep::To(moves)));
        }
    };
    // On iOS only a slider's thumb drags, so the picture takes the pointer and the slider the keys.
    let drag = move |pointer: &MouseEvent| {
        if let Some(fraction) = pointer_fraction(pointer) {
            let length = length.get_untracked();
            go_to(((fraction * (length + 1) as f64) as usize).min(length));
        }
    };
    view! {
        <p class="legend" aria-hidden="true">
            <span class="blue">
                <Text text=blue_ahead />
            </span>
            <span class="yellow">
                <Text text=yellow_ahead />
            </span>
        </p>
        <div class="graph" on:click=move |click| drag(&click) on:pointermove=move |pointer| drag(&pointer)>
            <input
                type="range"
                aria-label=t!("graph-label")
                min="0"
                max=length
                aria-valuetext=graph.select(|view| view.standing.clone())
                prop:value=place
                on:input=move |input| go_to(event_target_value(&input).parse().unwrap_or(0))
            />
            <svg
                viewBox=move || format!("0 -{HALF_HEIGHT} {} {}", length.get() + 1, 2 * HALF_HEIGHT)
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path class="cursor" d=move || format!("M{} -{HALF_HEIGHT}h1V{HALF_HEIGHT}h-1z", place.get()) />
                <path class="blue" d=graph.select(|view| view.blue_bars.clone()) />
                <path class="yellow" d=graph.select(|view| view.yellow_bars.clone()) />
                <path class="even" d=graph.select(|view| view.even_bars.clone()) />
            </svg>
        </div>
    }
}

/// How many of the game's own moves are on the board.
fn cursor(review: &Review) -> usize {
    let shown = review.tree.game();
    shown
        .cells()
        .iter()
        .zip(review.reviewed.game.cells())
        .take_while(|(shown, played)| shown == played)
        .count()
}

/// The SVG path of the bars whose score for Blue has this sign. Blue's bars point up.
fn bars(review: &Review, state: &AppState, sign: i32) -> String {
    let mut path = String::new();
    for moves in 0..=review.reviewed.game.len() {
        let score = review.score_for_blue(moves, state).map(|score| i32::from(score.value()));
        if let Some(score) = score.filter(|score| score.signum() == sign) {
            let (from, to) = if sign == 0 { (-2, 2) } else { (0, -sign * SLOWEST_WIN_HEIGHT - score) };
            path += &format!("M{moves}.1 {from}h.8V{to}h-.8z");
        }
    }
    path
}
