//! Simulates even matches for players unlike the rated opponent: the fixed levels, with and without random slips.

use four_engine::{Budget, Game, Level, Player, RatedPlayer, Side, Solver, seeded_rng};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::estimate::Estimate;
use crate::model::game::tally::Ending;

const SETTLING_GAMES: usize = 8;
const MEASURED_GAMES: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Newcomer {
    level: Level,
    /// The chance that a move is made at random.
    slips: f64,
    /// If false, the newcomer always starts, as a player does by default.
    takes_turns: bool,
}

struct Fortune {
    /// The share of the points in the games after the first eight.
    points: f64,
    /// The share of newcomers who won one of their first four games.
    early_winners: f64,
}

impl Newcomer {
    fn endings(self, seed: u64, solver: &mut Solver) -> Vec<Ending> {
        let (mut rng, mut estimate) = (seeded_rng(seed), Estimate::NEWCOMER);
        let mut play = |number: usize| {
            let side = if self.takes_turns { Side::after(number) } else { Side::First };
            let opponent = Player::Rated(RatedPlayer::nearest(estimate.rating().into()));
            let mut game = Game::new();
            let ending = loop {
                if let Some(ending) = Ending::of(game.position(), side) {
                    break ending;
                }
                let is_own_turn = game.position().side_to_move() == side;
                let column = if is_own_turn && rng.random_bool(self.slips) {
                    game.position().children().choose(&mut rng).map(|child| child.0)
                } else {
                    let player = if is_own_turn { self.level.into() } else { opponent };
                    Budget::unlimited(|budget| player.choose(&game, &mut rng, solver, budget))
                };
                game.play(column.unwrap()).unwrap();
            };
            estimate = estimate.after(opponent, ending);
            ending
        };
        (0..SETTLING_GAMES + MEASURED_GAMES).map(&mut play).collect()
    }

    fn fortune(self, count: u64, solver: &mut Solver) -> Fortune {
        let (mut half_points, mut early_winners) = (0, 0);
        for seed in 0..count {
            let endings = self.endings(seed, solver);
            half_points += endings[SETTLING_GAMES..].iter().map(|&ending| ending as u32).sum::<u32>();
            early_winners += u32::from(endings[..4].contains(&Ending::Win));
        }
        Fortune {
            points: f64::from(half_points) / (2 * MEASURED_GAMES as u64 * count) as f64,
            early_winners: f64::from(early_winners) / count as f64,
        }
    }
}

#[test]
fn newcomers_win_early_and_score_about_half_after_eight_games() {
    let mut solver = Solver::with_bundled_book();
    for (level, slips) in
        [(Level::Beginner, 0.3), (Level::Beginner, 0.0), (Level::Easy, 0.0), (Level::Classic, 0.2)]
    {
        let Fortune { points, early_winners } =
            Newcomer { level, slips, takes_turns: false }.fortune(60, &mut solver);
        assert!((0.4..=0.6).contains(&points), "{level} {slips}: {points}");
        assert!(early_winners >= 0.9, "{level} {slips}: {early_winners}");
    }
}

#[test]
#[ignore = "prints the table in docs/levels.md, which takes minutes"]
fn even_match_table() {
    let mut solver = Solver::with_bundled_book();
    for level in Level::ALL {
        for slips in [0.0, 0.2] {
            let [starting, by_turns] = [false, true]
                .map(|takes_turns| Newcomer { level, slips, takes_turns }.fortune(100, &mut solver));
            let [slips, points, by_turns, early] =
                [slips, starting.points, by_turns.points, starting.early_winners].map(|share| 100.0 * share);
            println!("| {level} | {slips:.0}% | {points:.0}% | {by_turns:.0}% | {early:.0}% |");
        }
    }
}
