//! The puzzle rating, worked out from the first tries in the order of play.

use four_engine::Puzzle;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::model::facts::fact::FactKind;
use crate::model::facts::set::Facts;
use crate::model::id::derived_id;
use crate::model::profile::Profile;

const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 900.0, deviation: 250.0, volatility: 0.06 };
/// A puzzle's difficulty is only an estimate.
const PUZZLE_DEVIATION: f64 = 100.0;
const LOWEST: f64 = 100.0;
/// Puzzles are picked a little below the rating, so that more than half are solved.
const COMFORT: u64 = 50;
/// Among puzzles this close to the aim, chance decides, which mixes the themes.
const SPREAD: u64 = 120;

/// A puzzle and its mirror image are one.
pub(crate) fn id(puzzle: &Puzzle) -> u64 {
    derived_id(&[b'p'.into(), puzzle.game.position().key()])
}

/// The rating at the start and after each try.
pub(crate) fn history(facts: &Facts) -> Vec<u16> {
    let mut player = NEWCOMER;
    let mut history = vec![player.rating as u16];
    for fact in facts.iter() {
        if let FactKind::Puzzle { is_solved, difficulty } = fact.kind {
            let puzzle = Glicko2Rating {
                rating: difficulty.min(3000).into(),
                deviation: PUZZLE_DEVIATION,
                ..NEWCOMER
            };
            let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
            player = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new()).0;
            player.rating = player.rating.max(LOWEST);
            history.push(player.rating as u16);
        }
    }
    history
}

pub(crate) fn current(facts: &Facts) -> u16 {
    history(facts).pop().unwrap_or_default()
}

/// How many puzzles were solved at the first try, and how many were tried.
pub(crate) fn tally(facts: &Facts) -> (usize, usize) {
    let (mut solved, mut tried) = (0, 0);
    for fact in facts.iter() {
        if let FactKind::Puzzle { is_solved, .. } = fact.kind {
            (solved, tried) = (solved + usize::from(is_solved), tried + 1);
        }
    }
    (solved, tried)
}

/// The same until something has been tried, so that a reload keeps the puzzle.
pub(crate) fn next_puzzle<'a>(pack: &'a [Puzzle], profile: &Profile, skipped: &[u64]) -> Option<&'a Puzzle> {
    let history = history(&profile.facts);
    let aim = u64::from(history[history.len() - 1]).saturating_sub(COMFORT);
    let theme = profile.preferences.puzzle_theme;
    let is_new = |puzzle: &&Puzzle| profile.facts.get(id(puzzle)).is_none() && !skipped.contains(&id(puzzle));
    let distance = |puzzle: &&Puzzle| {
        let chance = derived_id(&[id(puzzle), history.len() as u64]);
        (aim.abs_diff(puzzle.difficulty.into()) / SPREAD, chance)
    };
    pack.iter()
        .filter(|puzzle| theme.is_none_or(|theme| theme == puzzle.theme))
        .filter(is_new)
        .min_by_key(distance)
}
