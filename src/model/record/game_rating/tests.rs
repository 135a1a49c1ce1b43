use four_engine::{Level, RatedPlayer, seeded_rng};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::GameRating;
use crate::model::clock::Day;
use crate::model::game::moves::Moves;
use crate::model::game::origin::Origin;
use crate::model::game::tally::Ending;
use crate::model::record::experience::Experience;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::facts::Facts;
use crate::model::record::game_result::{GameResult, even_match_id, first_ending_id};

fn game(ending: Ending, assisted: bool) -> FactKind {
    FactKind::Game(GameResult {
        replays: 0,
        ending,
        moves: Moves::default(),
        assisted,
        level: Level::Classic,
        origin: Origin::Own,
        two_players: false,
        yellow_starts: false,
        day: Day::default(),
        device: 1,
    })
}

#[test]
fn a_rating_that_is_carried_on_is_the_one_worked_out_afresh_whenever_its_facts_arrive() {
    for seed in 0..20 {
        let (mut rng, mut facts) = (seeded_rng(seed), Facts::default());
        for step in 0..60 {
            let ending = *[Ending::Win, Ending::Draw, Ending::Loss].choose(&mut rng).unwrap();
            let some_game = rng.random_range(0..=step);
            let (id, kind) = match rng.random_range(0..8) {
                0 => (step, FactKind::Experience(*Experience::ALL.choose(&mut rng).unwrap())),
                1 => (even_match_id(some_game), FactKind::EvenMatch(RatedPlayer::WEAKEST)),
                2 => (first_ending_id(some_game), FactKind::FirstEnding(ending)),
                3 => (some_game, game(ending, false)),
                _ => (step, game(ending, rng.random_bool(0.3))),
            };
            let earliest = if rng.random_bool(0.2) { 0 } else { facts.next_order() };
            facts.add_one(Fact { order: rng.random_range(earliest..=facts.next_order()), id, kind });
            let afresh = GameRating::derive(&facts, None);
            assert_eq!(GameRating::of(&facts).history, afresh.history, "seed {seed}, step {step}");
        }
        assert!(GameRating::of(&facts).has_games());
    }
}
