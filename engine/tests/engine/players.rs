//! The levels.

use std::collections::BTreeSet;

use four_engine::{Budget, Game, Level, Outcome, Player, Position, Side, Solver, seeded_rng};
use rand::seq::IndexedRandom;

use crate::common::{position, random_game, solver_with_book};

fn choices(level: Level, position: Position, seeds: u64, solver: &mut Solver) -> BTreeSet<u8> {
    let choose =
        |seed| Budget::unlimited(|budget| level.choose(position, &mut seeded_rng(seed), solver, budget));
    (0..seeds).map(choose).map(|column| column.unwrap().number()).collect()
}

#[test]
fn every_level_wins_first_and_blocks_second_even_when_lost() {
    let mut solver = solver_with_book();
    for level in Level::ALL {
        for (moves, expected) in
            [("1212726", &[2][..]), ("17171", &[1]), ("44556", &[3, 7]), ("121212", &[1])]
        {
            assert_eq!(
                Vec::from_iter(choices(level, position(moves), 20, &mut solver)),
                expected,
                "{level} at {moves}"
            );
        }
    }
}

#[test]
fn classic_wins_fast_and_loses_slowly() {
    let mut solver = solver_with_book();
    let mut decided = 0;
    for seed in 0..400 {
        let position = random_game(seed, 16 + seed as usize % 16).position();
        // Five plies show a win in three and a loss in two.
        let mut wins =
            |position, moves| Budget::unlimited(|budget| solver.wins_within(position, moves, budget));
        if wins(position, 3) || position.children().all(|(_, child)| wins(child, 2)) {
            decided += 1;
            let exact = Budget::unlimited(|budget| solver.column_scores(position, budget));
            for number in choices(Level::Classic, position, 4, &mut solver) {
                assert_eq!(exact[usize::from(number) - 1], *exact.iter().max().unwrap(), "seed {seed}");
            }
        }
    }
    assert!(decided > 50);
}

#[test]
fn a_repeated_opening_does_not_always_get_the_same_reply() {
    assert!(choices(Level::Classic, position("4"), 20, &mut Solver::with_table_bytes(0)).len() > 1);
}

#[test]
fn perfect_picks_among_all_the_best_moves_and_no_others() {
    let mut solver = solver_with_book();
    for seed in 0..60 {
        let position = random_game(seed, [3, 6, 18, 24][seed as usize % 4]).position();
        // Where every move loses at once, it blocks all the same.
        if position.immediate_threats(!position.side_to_move()).any() {
            continue;
        }
        let scores = Budget::unlimited(|budget| solver.column_scores(position, budget));
        let best = (1..=7)
            .filter(|&number| scores[usize::from(number) - 1] == *scores.iter().max().unwrap())
            .collect();
        assert_eq!(choices(Level::Perfect, position, 60, &mut solver), best, "seed {seed}");
    }
}

#[test]
fn slicing_a_search_does_not_change_the_move() {
    for (seed, level) in (0..20).zip([Level::Expert, Level::Perfect].into_iter().cycle()) {
        let position = random_game(seed, 18).position();
        let (mut solver, mut rng) = (Solver::with_table_bytes(1 << 20), seeded_rng(seed));
        let sliced =
            std::iter::repeat_with(|| level.choose(position, &mut rng, &mut solver, &mut Budget::nodes(500)))
                .find_map(Result::ok);
        solver.clear();
        assert_eq!(
            sliced,
            Some(Budget::unlimited(|budget| level.choose(
                position,
                &mut seeded_rng(seed),
                &mut solver,
                budget
            )))
        );
    }
}

/// `four-engine ladder` plays the full 200 games a step.
#[test]
fn each_level_outplays_the_one_below() {
    let mut solver = solver_with_book();
    for pair in Level::ALL.windows(2) {
        let mut rng = seeded_rng(1);
        let half_points = (0..40).map(|game| {
            let upper = Side::after(game);
            let levels = if upper == Side::First { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
            match Player::play_game(levels.map(Player::from), &mut rng, &mut solver)
                .position()
                .outcome()
                .unwrap()
            {
                Outcome::Won { winner, .. } => 2 * u32::from(winner == upper),
                Outcome::Draw => 1,
            }
        });
        let half_points: u32 = half_points.sum();
        assert!(half_points >= 52, "{} took {half_points} of 80", pair[1]);
    }
}

#[test]
fn a_player_who_only_spots_threes_beats_beginner() {
    let (mut solver, mut rng) = (Solver::with_table_bytes(0), seeded_rng(2));
    let mut wins = 0;
    for _ in 0..200 {
        let mut game = Game::new();
        while !game.position().is_over() {
            let position = game.position();
            let column = if position.side_to_move() == Side::First {
                let mut obvious = position
                    .immediate_threats(Side::First)
                    .cells()
                    .chain(position.immediate_threats(Side::Second).cells());
                obvious.next().map_or_else(
                    || position.children().collect::<Vec<_>>().choose(&mut rng).unwrap().0,
                    |cell| cell.column,
                )
            } else {
                Budget::unlimited(|budget| Level::Beginner.choose(position, &mut rng, &mut solver, budget))
                    .unwrap()
            };
            game.play(column).unwrap();
        }
        wins +=
            u32::from(matches!(game.position().outcome(), Some(Outcome::Won { winner: Side::First, .. })));
    }
    assert!(wins > 100, "{wins} of 200");
}
