//! Who stood to win, move by move. It is also the way through the game.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::of_review;
use crate::browser::{self, Handle};
use crate::components::controls::html;
use crate::state::action::Action;
use crate::state::app::App;
use crate::state::cast::Colour;
use crate::state::review::Review;
use crate::state::tree::Step;
use crate::text::t;

/// The graph is one unit wide for each move, and this high on each side of a draw.
const HALF_HEIGHT: i32 = 30;
/// Even the slowest win stands well clear of a draw.
const SLOWEST_WIN_HEIGHT: i32 = 11;

#[component]
pub(super) fn Graph(app: Handle) -> impl IntoView {
    let text = move |read: fn(&Review, &App) -> String| {
        app.select(move |app| of_review(app, |review| read(review, app)))
    };
    let length = move || app.read(|app| of_review(app, |review| review.subject.game.len()));
    let go_to = move |moves: usize| {
        if app.read(|app| of_review(app, Review::move_number)) != Some(moves) {
            app.dispatch(Action::Step(Step::To(moves)));
        }
    };
    // On iOS only a slider's thumb drags, so the picture takes the pointer and the slider the keys.
    let drag = move |pointer: &MouseEvent| {
        if let Some(fraction) = browser::pointer_fraction(pointer) {
            go_to(((fraction * (length() + 1) as f64) as usize).min(length()));
        }
    };
    view! {
        <p class="legend" aria-hidden="true">
            <span
                class="blue"
                inner_html=html(text(|review, _| t!("graph-ahead", who = review.cast().player(Colour::Blue))))
            ></span>
            <span
                class="yellow"
                inner_html=html(text(|review, _| t!("graph-ahead", who = review.cast().player(Colour::Yellow))))
            ></span>
        </p>
        <div class="graph" on:click=move |click| drag(&click) on:pointermove=move |pointer| drag(&pointer)>
            <input
                type="range"
                aria-label=t!("graph-label")
                min="0"
                max=text(|review, _| review.subject.game.len().to_string())
                aria-valuetext=text(|review, app| review.standing(cursor(review), &app.cx))
                prop:value=text(|review, _| cursor(review).to_string())
                on:input=move |input| go_to(event_target_value(&input).parse().unwrap_or(0))
            />
            <svg
                viewBox=text(|review, _| format!("0 -{HALF_HEIGHT} {} {}", review.subject.game.len() + 1, 2 * HALF_HEIGHT))
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path
                    class="cursor"
                    d=text(|review, _| format!("M{} -{HALF_HEIGHT}h1V{HALF_HEIGHT}h-1z", cursor(review)))
                />
                <path class="blue" d=text(|review, app| bars(review, app, 1)) />
                <path class="yellow" d=text(|review, app| bars(review, app, -1)) />
                <path class="even" d=text(|review, app| bars(review, app, 0)) />
            </svg>
        </div>
    }
}

/// How many of the game's own moves are on the board.
fn cursor(review: &Review) -> usize {
    review
        .tree
        .game()
        .cells()
        .iter()
        .zip(review.subject.game.cells())
        .take_while(|(shown, played)| shown == played)
        .count()
}

/// The bars of the positions whose score for blue has this sign. Blue's point up.
fn bars(review: &Review, app: &App, sign: i32) -> String {
    let mut path = String::new();
    for moves in 0..=review.subject.game.len() {
        let score = review.score_for_blue(moves, &app.cx).map(|score| i32::from(score.value()));
        if let Some(score) = score.filter(|score| score.signum() == sign) {
            let (from, to) = if sign == 0 { (-2, 2) } else { (0, -sign * SLOWEST_WIN_HEIGHT - score) };
            path += &format!("M{moves}.1 {from}h.8V{to}h-.8z");
        }
    }
    path
}
