//! The review's progress, graph and list of moves.

use four_engine::Side;
use leptos::prelude::*;

use super::controls::{ButtonList, Item, Text};
use crate::browser::Handle;
use crate::state::{Event, Session, Step, Study, grade_name};

/// The graph is one unit wide for each move, and this high on each side of a draw.
const HALF_HEIGHT: i32 = 30;
/// Even the slowest win stands well clear of a draw.
const SLOWEST_WIN_HEIGHT: i32 = 11;

#[component]
pub fn Review(game: Handle) -> impl IntoView {
    let of_review = move |read: fn(&Study) -> String| {
        game.derive(move |session| review(session).map(read).unwrap_or_default())
    };
    view! {
        <div class="review" hidden=game.derive(|session| review(session).is_none())>
            <div class="graph">
                <svg viewBox=game.derive(view_box) preserveAspectRatio="none" aria-hidden="true">
                    <path
                        class="cursor"
                        d=of_review(|study| format!("M{} -{HALF_HEIGHT}h1V{HALF_HEIGHT}h-1z", study.cursor()))
                    />
                    <path class="blue" d=of_review(|study| bars(study, 1)) />
                    <path class="yellow" d=of_review(|study| bars(study, -1)) />
                    <path class="level" d=of_review(|study| bars(study, 0)) />
                </svg>
                <input
                    type="range"
                    aria-label="Who stood to win, move by move"
                    min="0"
                    max=game.derive(|session| review(session).map_or(1, |study| study.game.len()).to_string())
                    aria-valuetext=of_review(standing)
                    prop:value=of_review(|study| study.cursor().to_string())
                    on:input=move |input| {
                        game.send(Event::Study(Step::To(event_target_value(&input).parse().unwrap_or(0))))
                    }
                />
            </div>
            <p class="caption" data-testid="review-progress">
                <Text value=of_review(caption) />
            </p>
            <ButtonList
                game
                class="moves"
                label="Moves"
                items=game.derive(|session| review(session).map(moves).unwrap_or_default())
                press=|game, moves| game.send(Event::Study(Step::To(moves as usize)))
            />
        </div>
    }
}

fn review(session: &Session) -> Option<&Study> {
    session.study().filter(|study| study.is_review())
}

fn view_box(session: &Session) -> String {
    format!(
        "0 -{HALF_HEIGHT} {} {}",
        review(session).map_or(0, |study| study.game.len()) + 1,
        2 * HALF_HEIGHT
    )
}

/// The bars of the positions whose score for blue has this sign. Blue's point up.
fn bars(study: &Study, sign: i32) -> String {
    let mut path = String::new();
    for moves in 0..=study.game.len() {
        if let Some(score) = study
            .score_for_blue(moves)
            .map(|score| i32::from(score.value()))
            .filter(|score| score.signum() == sign)
        {
            let (from, to) = if sign == 0 { (-2, 2) } else { (0, -sign * SLOWEST_WIN_HEIGHT - score) };
            path += &format!("M{moves}.1 {from}h.8V{to}h-.8z");
        }
    }
    path
}

fn standing(study: &Study) -> String {
    format!("Move {} of {}: {}", study.cursor(), study.game.len(), study.standing(study.cursor()))
}

fn caption(study: &Study) -> String {
    if study.is_complete() {
        standing(study)
    } else {
        format!("Scored {} of {} moves…", study.reviewed_count(), study.game.len())
    }
}

fn moves(study: &Study) -> Vec<Item> {
    let item = |(index, cell): (usize, &four_engine::Cell)| {
        let (number, side, column) = (index + 1, Side::after(index), cell.column);
        let grade = study.review_of(index).map_or("…", |review| grade_name(review.grade()));
        Item {
            name: format!("Move {number}, {}, column {column}: {grade}", study.seats.name(side)),
            text: column.to_string(),
            detail: grade.to_owned(),
            class: format!("{} {grade}", if side == study.seats.blue() { "blue" } else { "yellow" }),
            is_current: number == study.cursor(),
            id: number as u64,
        }
    };
    study.game.cells().iter().enumerate().map(item).collect()
}
