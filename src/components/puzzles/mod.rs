//! Puzzles: rated ones, the daily one, and the player's own mistakes.

use leptos::prelude::*;

use super::controls::{Buttons, Card, Item, Paragraph};
use super::settings::Choice;
use super::table::{Table, analyse_chip, exercise_tool, hint_tool, lesson_chip, sender, share_tool};
use crate::browser::{self, Handle};
use crate::components::boxed::Boxed;
use crate::state::action::Action;
use crate::state::app::{App, Screen};
use crate::state::names;
use crate::state::preferences::Setting;
use crate::state::puzzles::{Attempt, Puzzles, Source, Stake, daily, mistakes, rating};
use crate::state::route::Route;
use crate::text::{key, paragraph, t};

#[component]
pub(super) fn PuzzlesScreen(app: Handle) -> impl IntoView {
    let bar = view! { <Buttons class="segments" items=app.select(sources) on_press=sender(app) /> };
    view! {
        <Table
            app
            class="puzzles coached"
            title=app.select(|app| app.route.title())
            bar=bar.boxed()
            tools
            chips
        >
            <Paragraph class="outcome" text=app.select(outcome) />
            <Card title=t!("puzzles-yours")>
                <Paragraph text=app.select(standing) />
                <Choice app setting=Setting::PuzzleTheme label=key!("puzzles-theme") />
            </Card>
        </Table>
    }
}

fn puzzles(app: &App) -> Option<&Puzzles> {
    if let Screen::Puzzles(puzzles) = &app.screen { Some(puzzles) } else { None }
}

fn attempt(app: &App) -> Option<&Attempt> {
    puzzles(app)?.attempt()
}

fn sources(app: &App) -> Vec<Item> {
    let facts = &app.cx.profile.facts;
    let source = |id, text, source: Source, detail| {
        let is_current = puzzles(app).is_some_and(|puzzles| puzzles.source == source);
        Item::link(id, text, Route::Puzzles(source)).detail(detail).current_if(is_current)
    };
    let today = app.cx.clock.today();
    let due = Some(mistakes::due(facts, today).len()).filter(|&due| due > 0);
    vec![
        source(0, t!("puzzles-rated"), Source::Rated, rating::current(facts).to_string()),
        source(
            1,
            t!("puzzles-daily"),
            Source::Daily,
            if daily::is_solved(facts, today) { "✓" } else { "" }.into(),
        ),
        source(2, t!("puzzles-mistakes"), Source::Mistakes, due.map_or(String::new(), |due| due.to_string())),
    ]
}

fn tools(app: &App) -> Vec<Item> {
    let has_more =
        puzzles(app).is_some_and(|puzzles| matches!(puzzles.source, Source::Rated | Source::Mistakes));
    let more = || Item::button(key!("button-more-puzzles"), Action::Go(Route::Puzzles(Source::Rated)));
    let exercise = attempt(app).map(|attempt| &attempt.exercise);
    let next_step = match exercise {
        Some(exercise) if exercise.is_solved() && has_more => {
            Item::button(key!("button-next-puzzle"), Action::Continue).primary()
        }
        Some(exercise) if exercise.is_solved() => more().primary(),
        Some(_) if has_more => Item::button(key!("button-skip"), Action::Continue).class("wide"),
        None if app.route == Route::Puzzles(Source::Rated) => more().class("wide").ready_if(false),
        _ => more().class("wide"),
    };
    vec![
        next_step,
        exercise.map_or_else(|| hint_tool(false), |exercise| exercise_tool(app, exercise)),
        share_tool().ready_if(exercise.is_some()),
    ]
}

fn chips(app: &App) -> Vec<Item> {
    let Some(attempt) = attempt(app) else { return Vec::new() };
    let lesson = attempt.lesson(&app.cx).filter(|_| attempt.exercise.is_solved());
    lesson.map(lesson_chip).into_iter().chain([analyse_chip()]).collect()
}

/// What a solved puzzle was about, and what it has earned.
fn outcome(app: &App) -> String {
    let facts = &app.cx.profile.facts;
    let is_done = |attempt: &&Attempt| {
        attempt.exercise.is_solved()
            || matches!(attempt.stake, Stake::Daily(day) if daily::is_solved(facts, day))
    };
    let Some(attempt) = attempt(app).filter(is_done) else { return String::new() };
    let theme =
        attempt.theme.map_or(String::new(), |theme| t!("puzzle-theme-was", theme = names::theme(theme)));
    let earned = match attempt.stake {
        Stake::Rating { rating, .. } => {
            t!("puzzle-rating-change", before = rating, after = rating::current(facts))
        }
        Stake::Daily(_) => t!("daily-streak", days = daily::streak(facts, app.cx.clock).current),
        Stake::Mistake(_) | Stake::Nothing => String::new(),
    };
    paragraph(&[theme, earned])
}

/// The rating, the daily streak and the mistakes, a sentence each.
pub(super) fn standing(app: &App) -> String {
    let facts = &app.cx.profile.facts;
    let ((solved, tried), (mended, found)) = (rating::tally(facts), mistakes::tally(facts));
    let streak = daily::streak(facts, app.cx.clock);
    let number = |count: usize| browser::format_number(count as u32);
    [
        t!("puzzles-rating", rating = rating::current(facts)),
        t!("puzzles-tally", solved = number(solved), tried = number(tried)),
        t!("daily-streaks", current = streak.current, best = streak.best),
        t!("mistakes-tally", mended = number(mended), found = number(found)),
    ]
    .join("\n")
}
