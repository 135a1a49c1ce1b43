//! A month of daily puzzles. Its weeks begin on Monday, as the puzzles' do.

use chrono::{Datelike, Months};
use leptos::prelude::*;

use super::machine::{PuzzleAction, Puzzles};
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::handle::ScreenHandle;
use crate::components::icons;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::state::AppState;
use crate::model::clock::Day;
use crate::model::training::puzzles::daily;
use crate::platform::formats::{format_day, format_month, format_weekday};
use crate::text::t;

const A_MONDAY: u32 = 4;

#[derive(Clone, Default, PartialEq)]
pub(super) struct CalendarView {
    month: String,
    turns: Vec<Control<PuzzleAction>>,
    days: Vec<Control<PuzzleAction>>,
}

impl CalendarView {
    pub(super) fn of(puzzles: &Puzzles, state: &AppState) -> Self {
        Self { month: format_month(puzzles.month), turns: turns(puzzles, state), days: days(puzzles, state) }
    }
}

#[component]
pub(super) fn Calendar(calendar: ScreenHandle<CalendarView, PuzzleAction>) -> impl IntoView {
    let weekday = |day| view! { <span>{format_weekday(Day(day))}</span> };
    view! {
        <Card class="calendar" title=t!("calendar-title")>
            <div class="month">
                <Paragraph text=calendar.select(|view| view.month.clone()) />
                <Buttons class="chips" controls=calendar.controls(|view| &view.turns) />
            </div>
            <div class="days" aria-hidden="true">{(A_MONDAY..A_MONDAY + 7).map(weekday).collect_view()}</div>
            <Buttons class="days" label=t!("calendar-title") controls=calendar.controls(|view| &view.days) />
        </Card>
    }
}

/// All the days of the month that contains `day`.
pub(super) fn month_of(day: Day) -> impl Iterator<Item = Day> {
    let date = day.date();
    let first = date.with_day(1).unwrap_or(date);
    first.iter_days().take_while(move |other| other.month() == date.month()).filter_map(Day::of)
}

fn turns(puzzles: &Puzzles, state: &AppState) -> Vec<Control<PuzzleAction>> {
    let first = month_of(puzzles.month).next().unwrap_or_default().date();
    let turn = |id: &'static str, name, icon, month: Option<Day>| {
        Control::new(id, String::new(), PuzzleAction::ShowMonth(month.unwrap_or_default()))
            .icon(icon)
            .name(name)
            .ready_if(month.is_some())
    };
    let earlier = first.checked_sub_months(Months::new(1)).and_then(Day::of);
    let later =
        first.checked_add_months(Months::new(1)).and_then(Day::of).filter(|&day| day <= state.clock.today());
    vec![
        turn("earlier", t!("calendar-earlier"), icons::BACK, earlier),
        turn("later", t!("calendar-later"), icons::NEXT, later),
    ]
}

pub(super) fn days(puzzles: &Puzzles, state: &AppState) -> Vec<Control<PuzzleAction>> {
    let link = |day: Day| {
        let (date, facts) = (format_day(day), &state.profile.facts);
        let (name, class) = match (daily::is_solved_on_time(facts, day), daily::is_solved(facts, day)) {
            (true, _) => (t!("calendar-solved", date = date), "solved"),
            (false, true) => (t!("calendar-solved-late", date = date), "solved-late"),
            (false, false) => (date, ""),
        };
        Control::link(
            u64::from(day.0),
            day.date().day().to_string(),
            Route::Puzzles(PuzzleSource::Daily(Some(day))),
        )
        .name(name)
        .class(&format!("weekday-{}", day.weekday()))
        .class(class)
        .current_if(day == puzzles.day)
    };
    month_of(puzzles.month).filter(|&day| day <= state.clock.today()).map(link).collect()
}
