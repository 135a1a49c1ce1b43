//! The daily puzzle and its streak.

use four_engine::Puzzle;

use crate::model::clock::{Clock, Day};
use crate::model::id::derived_id;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{Effort, FactKind};
use crate::model::record::facts::Facts;

/// A flight this many hours eastwards can leave out a local date.
const DATE_SKIPPING_HOURS: u8 = 3;
/// A prime greater than any band's size, so that a weekday's puzzles all come round before one repeats.
const STRIDE: u64 = 7919;

/// Each weekday draws on its own seventh of the pack, which is in order of difficulty:
/// Monday has the easiest, and Sunday the hardest.
pub(crate) fn puzzle(pack: &[Puzzle], day: Day) -> Option<&Puzzle> {
    let band = (pack.len() / 7).max(1) as u64;
    let rank = (u64::from(day.weekday()) * band + u64::from((day.0 + 3) / 7) * STRIDE % band) as usize;
    pack.get(rank)
}

fn id(day: Day) -> u64 {
    derived_id(&[b'd'.into(), day.0.into()])
}

fn off_day_id(day: Day) -> u64 {
    derived_id(&[b'D'.into(), day.0.into()])
}

/// A puzzle that was begun on its own day is still on time if it is finished the next day.
pub(crate) fn is_on_time(day: Day, was_begun_on_it: bool, today: Day) -> bool {
    today == day || (was_begun_on_it && today.0.checked_sub(day.0) == Some(1))
}

pub(crate) fn record(day: Day, is_on_time: bool, clock: Clock, profile: &mut Profile) {
    match (is_solved_on_time(&profile.facts, day), is_on_time) {
        (true, _) => {}
        (false, true) => profile.add_fact(id(day), FactKind::Daily { day, zone: clock.zone() }),
        (false, false) => profile.add_fact(off_day_id(day), FactKind::DailyOffItsDay),
    }
}

fn effort_id(day: Day) -> u64 {
    derived_id(&[b'e'.into(), day.0.into()])
}

/// Only the first solve is recorded, since the player knows the answer after it.
pub(crate) fn record_effort(day: Day, effort: Effort, profile: &mut Profile) {
    if !is_solved(&profile.facts, day) {
        profile.add_fact(effort_id(day), FactKind::DailyEffort(effort));
    }
}

pub(crate) fn effort(facts: &Facts, day: Day) -> Option<Effort> {
    if let FactKind::DailyEffort(effort) = facts.kind(effort_id(day))? { Some(*effort) } else { None }
}

/// Only puzzles that were solved on time add to the streak.
pub(crate) fn is_solved_on_time(facts: &Facts, day: Day) -> bool {
    facts.get(id(day)).is_some()
}

pub(crate) fn is_solved(facts: &Facts, day: Day) -> bool {
    is_solved_on_time(facts, day) || facts.get(off_day_id(day)).is_some()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub current: u32,
    pub best: u32,
}

/// A date on which the puzzle was solved, and the time zone.
type Solve = (Day, u8);

fn follows((day, zone): Solve, (earlier, earlier_zone): Solve) -> bool {
    let skipped = u32::from(zone >= earlier_zone.saturating_add(DATE_SKIPPING_HOURS));
    day.0 <= earlier.0 + 1 + skipped
}

/// The solves in order of date.
struct Solves(Vec<Solve>);

impl Solves {
    fn derive(facts: &Facts) -> Self {
        let solve = |kind: &FactKind| {
            if let FactKind::Daily { day, zone } = *kind { Some((day, zone)) } else { None }
        };
        let mut solves: Vec<Solve> = facts.iter().filter_map(|fact| solve(&fact.kind)).collect();
        solves.sort_unstable();
        Self(solves)
    }
}

/// The streak is derived from the dates alone, so a clock that was wrong for a while cannot shorten it.
pub(crate) fn streak(facts: &Facts, clock: Clock) -> Streak {
    let solves = facts.derived(Solves::derive);
    let runs = || solves.0.chunk_by(|&earlier, &later| follows(later, earlier));
    // The current run is the first that has not lapsed. If the clock has gone back, it may lie after today.
    let current = runs().find(|run| follows((clock.today(), clock.zone()), run[run.len() - 1]));
    Streak {
        current: current.map_or(0, <[_]>::len) as u32,
        best: runs().map(<[_]>::len).max().unwrap_or(0) as u32,
    }
}
