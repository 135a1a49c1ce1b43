//! Leads the player from screen to screen through the day's practice.

use super::board::Drops;
use super::board_view::BoardView;
use super::route::{PuzzleSource, Route};
use super::state::AppState;
use crate::model::clock::{Clock, Day};
use crate::model::training::practice::DayTask;
use crate::model::training::puzzles::daily::{self, Streak};
use crate::text::t;

fn route(task: DayTask) -> Route {
    match task {
        DayTask::Mistakes => Route::Puzzles(PuzzleSource::Mistakes),
        DayTask::DueOpenings | DayTask::NewOpening => Route::OpeningPractice(None),
        DayTask::DailyPuzzle => Route::Puzzles(PuzzleSource::Daily(None)),
        DayTask::Lesson(lesson) => Route::Lesson(lesson),
    }
}

pub(crate) fn title(task: DayTask) -> String {
    match task {
        DayTask::Mistakes => t!("puzzles-mistakes-title"),
        DayTask::DueOpenings => t!("today-due-openings"),
        DayTask::DailyPuzzle => t!("invite-daily"),
        DayTask::Lesson(lesson) => t!("link-lesson", title = lesson.words("title")),
        DayTask::NewOpening => t!("today-new-opening"),
    }
}

/// Whether the day's practice can be on this screen. Going anywhere else ends it.
pub(crate) fn leads_through(route: &Route) -> bool {
    matches!(
        route,
        Route::Puzzles(PuzzleSource::Mistakes | PuzzleSource::Daily(_))
            | Route::OpeningPractice(None)
            | Route::Lesson(_)
    )
}

/// Mistakes that were skipped wait until tomorrow.
fn pending(state: &AppState) -> impl Iterator<Item = DayTask> {
    let has_left_mistakes = state.profile.work.tab.left_mistakes_on == Some(state.clock.today());
    let tasks = DayTask::pending(&state.profile.facts, state.clock);
    tasks.into_iter().filter(move |&task| task != DayTask::Mistakes || !has_left_mistakes)
}

fn is_at_mistakes(state: &AppState) -> bool {
    state.route == route(DayTask::Mistakes)
}

/// The part that comes next.
pub(crate) fn next_task(state: &AppState) -> Option<DayTask> {
    pending(state).find(|&task| task != DayTask::Mistakes || !is_at_mistakes(state))
}

/// Opens the next part, or Play once there is none.
pub(crate) fn go_on(state: &mut AppState) {
    if is_at_mistakes(state) {
        state.profile.work.leave_mistakes(state.clock.today());
    }
    let next = next_task(state);
    state.profile.work.follow_today(next.is_some());
    state.go(next.map_or(Route::Play, route));
}

/// The label of the button that leads on, if the player is being led and has done what this screen has for today.
pub(crate) fn step_on_offer(view: &BoardView, state: &AppState) -> Option<String> {
    let is_solved = view.mood.is_happy();
    if !state.profile.work.tab.follows_today || !(is_solved || view.board.drops == Drops::Closed) {
        return None;
    }
    let has_more_here = is_solved && pending(state).next().is_some_and(|task| route(task) == state.route);
    (!has_more_here).then(|| match next_task(state) {
        None => t!("today-finish"),
        // A lesson's title would not fit the button.
        Some(DayTask::Lesson(_)) => t!("today-next", task = t!("button-read-lesson")),
        Some(task) => t!("today-next", task = title(task)),
    })
}

/// The address of yesterday's puzzle, if that was begun on its day and can still count.
pub(crate) fn unfinished_daily(state: &AppState) -> Option<Route> {
    let today = state.clock.today();
    let route = Route::Puzzles(PuzzleSource::Daily(Some(Day(today.0.checked_sub(1)?))));
    state.profile.work.device.get(&route.work_slot(today)).map(|_| route)
}

/// The streak of daily puzzles. It has not lapsed while yesterday's puzzle can still save it.
pub(crate) fn streak(state: &AppState) -> Streak {
    let as_of = |clock: Clock| daily::streak(&state.profile.facts, clock);
    let (now, saved) =
        (as_of(state.clock), unfinished_daily(state).map(|_| as_of(state.clock.a_day_earlier())));
    saved.filter(|_| now.current == 0).unwrap_or(now)
}
