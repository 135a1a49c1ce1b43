use four_engine::{Level, Player, RatedPlayer, seeded_rng};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::GameRating;
use crate::model::clock::{Day, Time};
use crate::model::game::moves::Moves;
use crate::model::game::origin::Origin;
use crate::model::game::rival::Rival;
use crate::model::game::tally::Ending;
use crate::model::record::experience::Experience;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::facts::Facts;
use crate::model::record::game_result::GameResult;

fn game(level: Level, ending: Ending, is_unaided: bool) -> FactKind {
    FactKind::Game(GameResult {
        replays: 0,
        ending,
        is_unaided,
        moves: Moves::default(),
        rival: Rival::Computer(level.into()),
        origin: Origin::Own,
        moves_second: false,
        plays_yellow: false,
        given_discs: 0,
        is_resigned: false,
        day: Day::default(),
        device: 1,
        unaided_ending: is_unaided.then_some(ending),
    })
}

#[test]
fn a_rating_that_is_carried_on_is_the_one_worked_out_afresh_whenever_its_facts_arrive() {
    for seed in 0..20 {
        let (mut rng, mut facts) = (seeded_rng(seed), Facts::default());
        for step in 0..60 {
            let ending = *[Ending::Win, Ending::Draw, Ending::Loss].choose(&mut rng).unwrap();
            let some_game = rng.random_range(0..=step);
            let computer = Player::Rated(RatedPlayer::WEAKEST);
            let (id, kind) = match rng.random_range(0..8) {
                0 => (
                    step,
                    FactKind::Experience { answer: *Experience::ALL.choose(&mut rng).unwrap(), device: 1 },
                ),
                1 => (step, FactKind::Forfeit { game: some_game, computer }),
                2 => (some_game, game(Level::Classic, ending, true)),
                _ => (step, game(Level::Classic, ending, rng.random_bool(0.7))),
            };
            let earliest = if rng.random_bool(0.2) { 0 } else { step };
            let day = Day(20 * rng.random_range(earliest..=step) as u32);
            facts.add_one(Fact { time: day.start(), id, kind });
            let afresh = GameRating::derive(&facts, None);
            assert_eq!(GameRating::of(&facts).history, afresh.history, "seed {seed}, step {step}");
        }
        assert!(GameRating::of(&facts).has_games());
    }
}

#[test]
fn steps_stay_small_in_a_record_of_any_length() {
    let by_turns: fn(u64) -> bool = |number| number / 2 % 2 == 0;
    let by_halves: fn(u64) -> bool = |number| number < 4000;
    for is_against_beginner in [by_turns, by_halves] {
        let fact = |id: u64| {
            let level = if is_against_beginner(id) { Level::Beginner } else { Level::Hard };
            let ending = if id.is_multiple_of(2) { Ending::Win } else { Ending::Loss };
            Fact { time: Time(id), id, kind: game(level, ending, true) }
        };
        let rating = GameRating::of(&Facts::from(Vec::from_iter((0..8000).map(fact))));
        let longest = rating.history[30..].windows(2).map(|pair| pair[0].abs_diff(pair[1])).max().unwrap();
        assert!(longest <= 80 && !rating.is_provisional(), "{longest}");
        assert!((Level::Beginner.rating()..Level::Hard.rating() + 50).contains(&rating.current()));
    }
}
