//! The puzzle on the board, the ways to others, and the player's standing.

use std::mem::discriminant;

use leptos::prelude::*;

use super::attempt::Stake;
use super::calendar::{Calendar, CalendarView};
use super::machine::{PuzzleAction, Puzzles};
use crate::components::board::controls::BoardControls;
use crate::components::board::layout::BoardLayout;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::fields::{ChoiceList, Switch};
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::progress::puzzle_progress;
use crate::components::tools::{analyse_chip, exercise_tool, hint_tool, lesson_chip, share_chip, share_tool};
use crate::machine::action::Action;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::state::AppState;
use crate::machine::today;
use crate::model::people::preferences::{Choice, Setting};
use crate::model::training::puzzles::rating::PuzzleRating;
use crate::model::training::puzzles::{daily, mistakes};
use crate::platform::formats::format_day;
use crate::text::{Key, key, names, paragraph, t};

#[derive(PartialEq)]
pub(crate) struct PuzzlesView {
    title: String,
    sources: Vec<Control<PuzzleAction>>,
    controls: BoardControls<PuzzleAction>,
    outcome: String,
    /// The calendar, which is shown only with the daily puzzle.
    calendar: Option<CalendarView>,
    progress: String,
    /// Whether the choices of theme and difficulty apply to the puzzle on show.
    is_rated: bool,
}

impl ViewModel for PuzzlesView {
    type Screen = Puzzles;

    fn of(puzzles: &Puzzles, state: &AppState) -> Self {
        Self {
            title: title(puzzles, state),
            sources: sources(puzzles, state),
            controls: BoardControls::new(tools(puzzles, state), chips(puzzles, state), &state.board_view)
                .with_more(more(puzzles), &state.board_view),
            outcome: outcome(puzzles, state),
            calendar: matches!(puzzles.source, PuzzleSource::Daily(_))
                .then(|| CalendarView::of(puzzles, state)),
            progress: puzzle_progress(state),
            is_rated: puzzles.source == PuzzleSource::Rated,
        }
    }
}

#[component]
pub(crate) fn PuzzlesScreen(screen: ScreenHandle<PuzzlesView, PuzzleAction>) -> impl IntoView {
    let (is_daily, is_rated) =
        (screen.select(|view| view.calendar.is_some()), screen.select(|view| view.is_rated));
    let history = Control::link("history", t!("history-title"), Route::PuzzleHistory);
    view! {
        <BoardLayout
            class="puzzles coached"
            title=screen.select(|view| view.title.clone())
            bar=move || view! { <Buttons class="segments" controls=screen.controls(|view| &view.sources) /> }
            controls=screen.part(|view| view.controls.clone())
        >
            <Paragraph class="outcome" text=screen.select(|view| view.outcome.clone()) />
            <Show when=move || is_daily.get()>
                <Calendar calendar=screen.part(|view| view.calendar.clone().unwrap_or_default()) />
            </Show>
            <Card title=t!("puzzles-yours")>
                <Paragraph text=screen.select(|view| view.progress.clone()) />
                <Buttons class="chips" controls=screen.fixed_controls(vec![history]) />
                <Show when=move || is_rated.get()>
                    <ChoiceList setting=Setting::PuzzleTheme label=key!("puzzles-theme") />
                    <ChoiceList setting=Setting::PuzzleDifficulty label=key!("puzzles-difficulty") />
                    <Switch choice=Choice::HidesRating label=key!("puzzles-hide-rating") />
                </Show>
            </Card>
        </BoardLayout>
    }
}

/// The title is always in view, so a daily puzzle's has its date, or on its own day the streak.
pub(super) fn title(puzzles: &Puzzles, state: &AppState) -> String {
    let detail = match (&puzzles.source, today::streak(state).current) {
        (PuzzleSource::Daily(_), _) if puzzles.day != state.clock.today() => format_day(puzzles.day),
        (PuzzleSource::Daily(_), days @ 1..) => t!("today-streak", days = days),
        _ => return state.route.title(),
    };
    format!("{} · {detail}", state.route.title())
}

fn sources(puzzles: &Puzzles, state: &AppState) -> Vec<Control<PuzzleAction>> {
    let (facts, today) = (&state.profile.facts, state.clock.today());
    let link = |label: Key, source: PuzzleSource| {
        let is_current = discriminant(&puzzles.source) == discriminant(&source);
        Control::link(label.0, label.text(), Route::Puzzles(source)).current_if(is_current)
    };
    let due = mistakes::due_count(facts, state.clock);
    let rating = (!state.preferences().hides_rating).then(|| PuzzleRating::of(facts).current().to_string());
    vec![
        link(key!("puzzles-rated"), PuzzleSource::Rated).detail(rating),
        link(key!("puzzles-daily"), PuzzleSource::Daily(None))
            .detail(daily::is_solved_on_time(facts, today).then(|| "✓".to_owned())),
        link(key!("puzzles-mistakes"), PuzzleSource::Mistakes).detail((due > 0).then(|| due.to_string())),
    ]
}

pub(super) fn tools(puzzles: &Puzzles, state: &AppState) -> Vec<Control<PuzzleAction>> {
    let has_more = matches!(
        puzzles.source,
        PuzzleSource::Rated | PuzzleSource::Mistakes | PuzzleSource::Missed | PuzzleSource::Practice(_)
    );
    let todays_waits = matches!(puzzles.source, PuzzleSource::Daily(_))
        && puzzles.day != state.clock.today()
        && !daily::is_solved_on_time(&state.profile.facts, state.clock.today());
    let more = || {
        let (label, source) = if todays_waits {
            (key!("invite-daily"), PuzzleSource::Daily(None))
        } else {
            (key!("button-more-puzzles"), PuzzleSource::Rated)
        };
        Control::button(label, Action::Go(Route::Puzzles(source)))
    };
    let exercise = puzzles.attempt().map(|attempt| &attempt.exercise);
    let next_step = match exercise {
        Some(exercise) if exercise.is_solved() && has_more => {
            Control::button(key!("button-next-puzzle"), PuzzleAction::Next).primary()
        }
        Some(exercise) if exercise.is_solved() => more().primary(),
        Some(_) if has_more => Control::button(key!("button-skip"), PuzzleAction::Next).class("wide"),
        None if puzzles.left_open(state) > 0 => {
            Control::button(key!("button-start-again"), PuzzleAction::StartAgain).class("wide")
        }
        _ => more().class("wide").ready_if(puzzles.source != PuzzleSource::Rated),
    };
    let hint = exercise.map_or_else(|| hint_tool(false), |exercise| exercise_tool(exercise, state));
    let share = has_result_to_share(puzzles).then(|| share_tool().class("lit"));
    [next_step, hint].into_iter().chain(share).collect()
}

fn has_result_to_share(puzzles: &Puzzles) -> bool {
    matches!(puzzles.source, PuzzleSource::Daily(_))
        && puzzles.attempt().is_some_and(|attempt| attempt.exercise.is_solved())
}

fn more(puzzles: &Puzzles) -> Vec<Control<PuzzleAction>> {
    let other = if has_result_to_share(puzzles) {
        Control::button(key!("button-start-again"), PuzzleAction::StartAgain)
    } else {
        share_chip()
    };
    puzzles.attempt().map_or(Vec::new(), |_| vec![analyse_chip(), other])
}

fn chips(puzzles: &Puzzles, state: &AppState) -> Vec<Control<PuzzleAction>> {
    let Some(attempt) = puzzles.attempt() else { return Vec::new() };
    let is_solved = attempt.exercise.is_solved();
    let play_out = Control::button(key!("button-play-out"), PuzzleAction::PlayOut).class("lit");
    let mut chips = Vec::from_iter(attempt.exercise.can_be_played_out().then_some(play_out));
    chips.extend(attempt.lesson(state).filter(|_| is_solved).map(lesson_chip));
    if matches!(attempt.stake, Stake::Daily { .. }) && puzzles.day == state.clock.today() {
        let finish = |route| Control::link("yesterday", t!("daily-finish-yesterday"), route).class("lit");
        chips.extend(today::unfinished_daily(state).map(finish));
    }
    chips
}

/// Whether the puzzle can count, and once it is solved what it was about and what it has earned.
pub(super) fn outcome(puzzles: &Puzzles, state: &AppState) -> String {
    let Some(attempt) = puzzles.attempt() else { return String::new() };
    let (facts, today, is_solved) = (&state.profile.facts, state.clock.today(), attempt.exercise.is_solved());
    let theme = attempt
        .theme()
        .filter(|_| is_solved)
        .map(|theme| t!("puzzle-theme-was", theme = names::theme(theme)));
    let earned = match attempt.stake {
        Stake::Rating { before, .. } if is_solved && !state.preferences().hides_rating => {
            t!("puzzle-rating-change", before = before, after = PuzzleRating::of(facts).current())
        }
        Stake::Daily { day, was_begun_on_it } => {
            let has_counted = daily::is_solved_on_time(facts, day);
            let may_count = has_counted || daily::is_on_time(day, was_begun_on_it, today);
            let notes = [
                has_counted.then(|| t!("daily-streak", days = daily::streak(facts, state.clock).current)),
                (!may_count).then(|| t!("daily-no-streak")),
            ];
            paragraph(&notes.map(Option::unwrap_or_default))
        }
        Stake::Unrated if matches!(puzzles.source, PuzzleSource::Practice(_)) => state.route.title(),
        Stake::Rating { .. } | Stake::Forfeited | Stake::Mistake(_) | Stake::Unrated => String::new(),
    };
    paragraph(&[theme.unwrap_or_default(), earned])
}
