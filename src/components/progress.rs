//! The player's progress in words, for the screens that show it.

use four_engine::Repertoire;

use crate::machine::state::AppState;
use crate::machine::today;
use crate::model::training::lesson::Lesson;
use crate::model::training::openings::OpeningMemory;
use crate::model::training::puzzles::mistakes;
use crate::model::training::puzzles::rating::PuzzleRating;
use crate::platform::formats::format_number;
use crate::text::t;

pub(crate) fn course_progress(state: &AppState) -> String {
    let done = Lesson::ALL.iter().filter(|lesson| lesson.is_done(&state.profile.facts)).count();
    t!("learn-progress", done = done, total = Lesson::ALL.len())
}

/// The percentage is rounded down, so that it reaches 100 only when every move that it counts is known.
pub(crate) fn opening_share(state: &AppState) -> u8 {
    let memory = OpeningMemory::of(&state.profile.facts);
    (100.0 * Repertoire::bundled().share_won(&|turn| memory.remembers(turn))) as u8
}

pub(crate) fn opening_progress(state: &AppState) -> String {
    t!("openings-share", percent = opening_share(state))
}

/// The rating unless it is hidden, the daily streak and the mistakes, a line each.
pub(crate) fn puzzle_progress(state: &AppState) -> String {
    let facts = &state.profile.facts;
    let (rating, (mended, found)) = (PuzzleRating::of(facts), mistakes::tally(facts));
    let streak = today::streak(state);
    let number = |count: usize| format_number(count as u32);
    let lines = [
        t!("puzzles-rating", rating = rating.current()),
        t!("puzzles-tally", solved = number(rating.solved), tried = number(rating.tried())),
        t!("daily-streaks", current = streak.current, best = streak.best),
        t!("mistakes-tally", mended = number(mended), found = number(found)),
    ];
    lines[usize::from(state.preferences().hides_rating)..].join("\n")
}
