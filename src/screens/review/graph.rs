//! Who stood to win, move by move. It is also the way through the game.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::machine::Review;
use crate::components::handle::{use_app, use_screen};
use crate::components::text::Text;
use crate::machine::action::Action;
use crate::machine::state::AppState;
use crate::model::game::lineup::Colour;
use crate::model::game::tree::TreeStep;
use crate::platform::elements::pointer_fraction;
use crate::text::t;

/// The graph is one unit wide for each move, and this high on each side of a draw.
const HALF_HEIGHT: i32 = 30;
/// Even the slowest win stands well clear of a draw.
const SLOWEST_WIN_HEIGHT: i32 = 11;

#[component]
pub(super) fn Graph() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen::<Review>());
    let length = screen.select(|review, _| review.reviewed.game.len());
    let move_number = screen.select(|review, _| review.move_number());
    let place = screen.select(|review, _| cursor(review));
    let ahead =
        |colour| screen.select(move |review, _| t!("graph-ahead", who = review.lineup().player(colour)));
    let (blue_ahead, yellow_ahead) = (ahead(Colour::Blue), ahead(Colour::Yellow));
    let go_to = move |moves: usize| {
        if move_number.get_untracked() != Some(moves) {
            app.send(Action::Step(TreeStep::To(moves)));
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
                aria-valuetext=screen.select(|review, state| review.standing(cursor(review), state))
                prop:value=place
                on:input=move |input| go_to(event_target_value(&input).parse().unwrap_or(0))
            />
            <svg
                viewBox=move || format!("0 -{HALF_HEIGHT} {} {}", length.get() + 1, 2 * HALF_HEIGHT)
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path class="cursor" d=move || format!("M{} -{HALF_HEIGHT}h1V{HALF_HEIGHT}h-1z", place.get()) />
                <path class="blue" d=screen.select(|review, state| bars(review, state, 1)) />
                <path class="yellow" d=screen.select(|review, state| bars(review, state, -1)) />
                <path class="even" d=screen.select(|review, state| bars(review, state, 0)) />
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

/// The bars of the positions whose score for blue has this sign. Blue's point up.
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
