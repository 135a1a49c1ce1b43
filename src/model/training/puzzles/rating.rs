//! The puzzle rating, worked out from the first tries in the order in which they happened.

use std::sync::Arc;

use four_engine::Puzzle;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::history::is_new;
use super::pack::puzzle_id;
use crate::model::id::derived_id;
use crate::model::people::preferences::Difficulty;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::facts::Facts;
use crate::model::training::weakness::Weakness;

const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 900.0, deviation: 250.0, volatility: 0.06 };
/// A puzzle's difficulty is only an estimate.
const PUZZLE_DEVIATION: f64 = 100.0;
const LOWEST: f64 = 100.0;
/// Puzzles are picked a little below the rating, so that more than half are solved.
const COMFORT: u64 = 50;
/// How far the Easier and Harder settings shift the target difficulty.
const STRETCH: u64 = 300;
/// Puzzles this close to the target difficulty are picked at random, which mixes the themes.
const SPREAD: u64 = 120;

pub(crate) struct PuzzleRating {
    /// The rating at the start and after each try.
    pub history: Vec<u16>,
    /// How many puzzles were solved at the first try.
    pub solved: usize,
    tries: Vec<FirstTry>,
    player: Glicko2Rating,
}

#[derive(PartialEq)]
struct FirstTry {
    is_missed: bool,
    difficulty: u16,
}

impl FirstTry {
    fn of(fact: &Fact) -> Option<Self> {
        let FactKind::Puzzle { is_missed, difficulty } = fact.kind else { return None };
        Some(Self { is_missed, difficulty })
    }

    fn rate(&self, player: &Glicko2Rating) -> Glicko2Rating {
        let puzzle = Glicko2Rating {
            rating: self.difficulty.min(3000).into(),
            deviation: PUZZLE_DEVIATION,
            ..NEWCOMER
        };
        let outcome = if self.is_missed { Outcomes::LOSS } else { Outcomes::WIN };
        let rated = glicko2(player, &puzzle, &outcome, &Glicko2Config::new()).0;
        Glicko2Rating { rating: rated.rating.max(LOWEST), ..rated }
    }
}

impl PuzzleRating {
    pub(crate) fn of(facts: &Facts) -> Arc<Self> {
        facts.rederived(Self::derive)
    }

    /// Continues from the `earlier` rating where possible, so that a long record does not slow the next puzzle.
    fn derive(facts: &Facts, earlier: Option<&Self>) -> Self {
        let tries: Vec<FirstTry> = facts.iter().filter_map(FirstTry::of).collect();
        let (mut history, mut player) = earlier
            .filter(|earlier| tries.starts_with(&earlier.tries))
            .map_or((vec![NEWCOMER.rating as u16], NEWCOMER), |earlier| {
                (earlier.history.clone(), earlier.player)
            });
        for first_try in &tries[history.len() - 1..] {
            player = first_try.rate(&player);
            history.push(player.rating as u16);
        }
        let solved = tries.iter().filter(|first_try| !first_try.is_missed).count();
        Self { history, solved, tries, player }
    }

    pub(crate) fn current(&self) -> u16 {
        self.history[self.tried()]
    }

    pub(crate) fn tried(&self) -> usize {
        self.history.len() - 1
    }
}

/// Picks an unseen puzzle on `weakness`, or else on the chosen theme. The pick depends only on the profile, so every
/// tab makes the same one.
pub(crate) fn next_puzzle<'a>(
    pack: &'a [Puzzle],
    weakness: Option<Weakness>,
    profile: &Profile,
) -> Option<&'a Puzzle> {
    let rating = PuzzleRating::of(&profile.facts);
    let suited = u64::from(rating.current()).saturating_sub(COMFORT);
    let aim = match profile.preferences.puzzle_difficulty {
        Difficulty::Easier => suited.saturating_sub(STRETCH),
        Difficulty::Normal => suited,
        Difficulty::Harder => suited + STRETCH,
    };
    let theme = profile.preferences.puzzle_theme;
    let id = |puzzle: &Puzzle| puzzle_id(puzzle.game.position());
    let distance = |puzzle: &&Puzzle| {
        let chance = derived_id(&[id(puzzle), rating.history.len() as u64]);
        (aim.abs_diff(puzzle.difficulty.into()) / SPREAD, chance)
    };
    pack.iter()
        .filter(|puzzle| match weakness {
            Some(weakness) => weakness.is_practised_by(puzzle),
            None => theme.is_none_or(|theme| theme == puzzle.theme),
        })
        .filter(|puzzle| is_new(id(puzzle), &profile.facts))
        .min_by_key(distance)
}

#[cfg(test)]
mod tests {
    use four_engine::seeded_rng;
    use rand::RngExt;

    use super::*;
    use crate::model::clock::Time;

    #[test]
    fn a_rating_that_is_carried_on_is_the_one_worked_out_afresh_whenever_its_tries_arrive() {
        let (mut rng, mut facts) = (seeded_rng(1), Facts::default());
        for id in 0..100 {
            let kind = FactKind::Puzzle { is_missed: rng.random(), difficulty: rng.random_range(300..2000) };
            let earliest = if rng.random_bool(0.2) { 0 } else { id };
            facts.add_one(Fact { time: Time(rng.random_range(earliest..=id)), id, kind });
            assert_eq!(PuzzleRating::of(&facts).history, PuzzleRating::derive(&facts, None).history);
        }
        assert_eq!(PuzzleRating::of(&facts).tried(), 100);
    }
}
