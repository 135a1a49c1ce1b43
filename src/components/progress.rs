//! The player's progress in words, for the screens that show it.

use crate::model::context::Context;
use crate::model::lesson::Lesson;
use crate::model::puzzles::{daily, mistakes, rating};
use crate::platform::formats::format_number;
use crate::text::t;

pub(crate) fn course_progress(cx: &Context) -> String {
    let done = Lesson::ALL.iter().filter(|lesson| lesson.is_done(&cx.profile.facts)).count();
    t!("learn-progress", done = done, total = Lesson::ALL.len())
}

/// The rating, the daily streak and the mistakes, a line each.
pub(crate) fn puzzle_progress(cx: &Context) -> String {
    let facts = &cx.profile.facts;
    let ((solved, tried), (mended, found)) = (rating::tally(facts), mistakes::tally(facts));
    let streak = daily::streak(facts, cx.clock);
    let number = |count: usize| format_number(count as u32);
    [
        t!("puzzles-rating", rating = rating::current(facts)),
        t!("puzzles-tally", solved = number(solved), tried = number(tried)),
        t!("daily-streaks", current = streak.current, best = streak.best),
        t!("mistakes-tally", mended = number(mended), found = number(found)),
    ]
    .join("\n")
}
