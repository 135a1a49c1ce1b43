//! The puzzle on the board, the ways to others, and the player's standing.

use leptos::prelude::*;

use super::attempt::{Attempt, Stake};
use super::machine::{NextPuzzle, Puzzles};
use crate::components::board_layout::BoardLayout;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::fields::ChoiceList;
use crate::components::handle::{use_app, use_screen};
use crate::components::progress::puzzle_progress;
use crate::components::tools::{analyse_chip, exercise_tool, hint_tool, lesson_chip, share_tool};
use crate::model::action::Action;
use crate::model::context::Context;
use crate::model::names;
use crate::model::preferences::Setting;
use crate::model::puzzles::{daily, mistakes, rating};
use crate::model::route::{PuzzleSource, Route};
use crate::text::{Key, key, paragraph, t};

#[component]
pub(crate) fn PuzzlesScreen() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen::<Puzzles>());
    let sources = screen.select(sources);
    view! {
        <BoardLayout
            class="puzzles coached"
            title=app.select(|cx| cx.route.title())
            bar=move || view! { <Buttons class="segments" controls=sources /> }
            tools=screen.select(tools)
            chips=screen.select(chips)
        >
            <Paragraph class="outcome" text=screen.select(outcome) />
            <Card title=t!("puzzles-yours")>
                <Paragraph text=app.select(puzzle_progress) />
                <ChoiceList setting=Setting::PuzzleTheme label=key!("puzzles-theme") />
            </Card>
        </BoardLayout>
    }
}

fn sources(puzzles: &Puzzles, cx: &Context) -> Vec<Control> {
    let (facts, today) = (&cx.profile.facts, cx.clock.today());
    let link = |label: Key, source: PuzzleSource| {
        let is_current = puzzles.source == source;
        Control::link(label.0, label.text(), Route::Puzzles(source)).current_if(is_current)
    };
    let due = mistakes::due(facts, today).len();
    vec![
        link(key!("puzzles-rated"), PuzzleSource::Rated).detail(rating::current(facts).to_string()),
        link(key!("puzzles-daily"), PuzzleSource::Daily)
            .detail(daily::is_solved(facts, today).then(|| "✓".to_owned())),
        link(key!("puzzles-mistakes"), PuzzleSource::Mistakes).detail((due > 0).then(|| due.to_string())),
    ]
}

fn tools(puzzles: &Puzzles, cx: &Context) -> Vec<Control> {
    let has_more = matches!(puzzles.source, PuzzleSource::Rated | PuzzleSource::Mistakes);
    let more =
        || Control::button(key!("button-more-puzzles"), Action::Go(Route::Puzzles(PuzzleSource::Rated)));
    let exercise = puzzles.attempt().map(|attempt| &attempt.exercise);
    let next_step = match exercise {
        Some(exercise) if exercise.is_solved() && has_more => {
            Control::button(key!("button-next-puzzle"), NextPuzzle).primary()
        }
        Some(exercise) if exercise.is_solved() => more().primary(),
        Some(_) if has_more => Control::button(key!("button-skip"), NextPuzzle).class("wide"),
        _ => more().class("wide").ready_if(puzzles.source != PuzzleSource::Rated),
    };
    vec![
        next_step,
        exercise.map_or_else(|| hint_tool(false), |exercise| exercise_tool(exercise, cx)),
        share_tool().ready_if(exercise.is_some()),
    ]
}

fn chips(puzzles: &Puzzles, cx: &Context) -> Vec<Control> {
    let Some(attempt) = puzzles.attempt() else { return Vec::new() };
    let lesson = attempt.lesson(cx).filter(|_| attempt.exercise.is_solved());
    lesson.map(lesson_chip).into_iter().chain([analyse_chip()]).collect()
}

/// What a solved puzzle was about, and what it has earned.
fn outcome(puzzles: &Puzzles, cx: &Context) -> String {
    let facts = &cx.profile.facts;
    let is_done = |attempt: &&Attempt| {
        attempt.exercise.is_solved()
            || matches!(attempt.stake, Stake::Daily(day) if daily::is_solved(facts, day))
    };
    let Some(attempt) = puzzles.attempt().filter(is_done) else { return String::new() };
    let theme =
        attempt.theme.map_or(String::new(), |theme| t!("puzzle-theme-was", theme = names::theme(theme)));
    let earned = match attempt.stake {
        Stake::Rating { rating, .. } => {
            t!("puzzle-rating-change", before = rating, after = rating::current(facts))
        }
        Stake::Daily(_) => t!("daily-streak", days = daily::streak(facts, cx.clock).current),
        Stake::Mistake(_) | Stake::Nothing => String::new(),
    };
    paragraph(&[theme, earned])
}
