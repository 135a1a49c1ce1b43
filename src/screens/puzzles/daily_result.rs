//! What is shared of a daily puzzle: how it went, and nothing of the answer.

use crate::machine::state::AppState;
use crate::model::clock::Day;
use crate::model::training::puzzles::daily;
use crate::text::t;

/// At most this many misses, and this many hints, are shown, to keep the line short.
const MOST_SHOWN: u8 = 6;

/// The text to share, which is empty until the puzzle is solved. It ends in a newline, as the link follows it.
pub(super) fn daily_result(day: Day, state: &AppState) -> String {
    let facts = &state.profile.facts;
    if !daily::is_solved(facts, day) {
        return String::new();
    }
    let row = |emoji: &str, count: u8| emoji.repeat(count.min(MOST_SHOWN).into());
    // Earlier releases kept only that it was solved.
    let tries = daily::effort(facts, day)
        .map_or("✅".into(), |effort| row("🟥", effort.misses) + &row("💡", effort.hints) + "🟩");
    let is_in_streak = day == state.clock.today() && daily::is_solved_on_time(facts, day);
    let streak = if is_in_streak {
        format!(" 🔥{}", daily::streak(facts, state.clock).current)
    } else {
        String::new()
    };
    format!("{}\n{tries}{streak}\n", t!("daily-share", date = day.to_string()))
}
