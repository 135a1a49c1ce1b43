//! The puzzles of the pack that the player has seen or tried, rated or not.

use four_engine::{Position, Puzzle, Theme};

use super::pack::{Pack, puzzle_id};
use crate::model::id::derived_id;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{Encounter, FactKind};
use crate::model::record::facts::Facts;

/// A theme needs at least this many tries to be called strong.
const TRIES_TO_JUDGE: usize = 3;

/// This function is its own inverse, so the puzzle's id can be recovered from the fact's.
fn unrated_id(puzzle: u64) -> u64 {
    puzzle ^ derived_id(&[b'u'.into()])
}

fn mended_id(puzzle: u64) -> u64 {
    derived_id(&[b'r'.into(), puzzle])
}

/// Only a puzzle that has been neither tried nor seen elsewhere can be rated.
pub(crate) fn is_new(puzzle: u64, facts: &Facts) -> bool {
    facts.get(puzzle).is_none() && facts.get(unrated_id(puzzle)).is_none()
}

/// Notes that a board other than the rated puzzle's has shown this position.
pub(crate) fn note_seen(position: Position, pack: &Pack, profile: &mut Profile) {
    let id = puzzle_id(position);
    if pack.get(id).is_some() && is_new(id, &profile.facts) {
        profile.add_fact(unrated_id(id), FactKind::Unrated(Encounter::Seen));
    }
}

/// Whether the first try was a miss, if there has been one.
fn first_try(puzzle: u64, facts: &Facts) -> Option<bool> {
    [puzzle, unrated_id(puzzle)].into_iter().find_map(|id| is_miss(&facts.get(id)?.kind))
}

fn is_miss(kind: &FactKind) -> Option<bool> {
    if let FactKind::Puzzle { is_missed, .. } = kind {
        Some(*is_missed)
    } else if let FactKind::Unrated(encounter @ (Encounter::Solved | Encounter::Missed)) = kind {
        Some(*encounter == Encounter::Missed)
    } else {
        None
    }
}

/// Records an unrated try. A first try goes into the history, and a later clean one mends a miss.
pub(crate) fn note_unrated_try(puzzle: u64, is_clean: bool, profile: &mut Profile) {
    match first_try(puzzle, &profile.facts) {
        None => {
            let encounter = if is_clean { Encounter::Solved } else { Encounter::Missed };
            profile.add_fact(unrated_id(puzzle), FactKind::Unrated(encounter));
        }
        Some(true) if is_clean => profile.add_fact(mended_id(puzzle), FactKind::Mended),
        Some(_) => {}
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TryResult {
    Solved,
    Missed,
    /// Missed at first, and solved since.
    Mended,
}

/// Each tried puzzle's id and how it went, the latest first.
struct Tries(Vec<(u64, TryResult)>);

impl Tries {
    fn derive(facts: &Facts) -> Self {
        let tries = facts.iter().rev().filter_map(|fact| {
            let is_missed = is_miss(&fact.kind)?;
            let is_rated = matches!(fact.kind, FactKind::Puzzle { .. });
            let puzzle = if is_rated { fact.id } else { unrated_id(fact.id) };
            let result = match (is_missed, facts.get(mended_id(puzzle))) {
                (false, _) => TryResult::Solved,
                (true, None) => TryResult::Missed,
                (true, Some(_)) => TryResult::Mended,
            };
            (is_rated || facts.get(puzzle).is_none()).then_some((puzzle, result))
        });
        Self(tries.collect())
    }
}

/// The puzzles that have been tried, the latest first.
pub(crate) fn tried<'a>(pack: &'a Pack, facts: &Facts) -> Vec<(u64, &'a Puzzle, TryResult)> {
    let tries = facts.derived(Tries::derive);
    tries.0.iter().filter_map(|&(id, result)| Some((id, pack.get(id)?, result))).collect()
}

/// The puzzles that were missed and have not been solved since, the latest first.
pub(crate) fn missed<'a>(pack: &'a Pack, facts: &Facts) -> impl Iterator<Item = (u64, &'a Puzzle)> + use<'a> {
    tried(pack, facts)
        .into_iter()
        .filter(|tried| tried.2 == TryResult::Missed)
        .map(|tried| (tried.0, tried.1))
}

/// How the first tries at one theme went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ThemeScore {
    pub theme: Theme,
    pub solved: usize,
    pub tried: usize,
}

impl ThemeScore {
    /// The share solved, in thousandths, drawn towards a half where there are few tries.
    fn strength(&self) -> usize {
        1000 * (self.solved + 1) / (self.tried + 2)
    }
}

/// The themes that have been tried, the strongest first.
pub(crate) fn themes(pack: &Pack, facts: &Facts) -> Vec<ThemeScore> {
    let mut scores = Vec::from(Theme::ALL.map(|theme| ThemeScore { theme, solved: 0, tried: 0 }));
    for (_, puzzle, result) in tried(pack, facts) {
        if let Some(score) = scores.iter_mut().find(|score| score.theme == puzzle.theme) {
            score.tried += 1;
            score.solved += usize::from(result == TryResult::Solved);
        }
    }
    scores.retain(|score| score.tried > 0);
    scores.sort_by_key(|score| std::cmp::Reverse(score.strength()));
    scores
}

/// The weakest theme that has a miss. `scores` must come from [`themes`].
pub(crate) fn weakest(scores: &[ThemeScore]) -> Option<Theme> {
    scores.iter().rfind(|score| score.solved < score.tried).map(|score| score.theme)
}

/// The strongest theme that has been solved more often than not, unless it is also the weakest.
pub(crate) fn strongest(scores: &[ThemeScore]) -> Option<Theme> {
    let best = scores.iter().find(|score| score.tried >= TRIES_TO_JUDGE && 2 * score.solved > score.tried)?;
    Some(best.theme).filter(|&theme| Some(theme) != weakest(scores))
}
