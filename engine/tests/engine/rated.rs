//! The rated player, and what the coach asks of it.

use four_engine::{
    Budget, Column, Game, Level, MoveFeatures, Outcome, Player, Prospect, RatedPlayer, Side, Slip, Solver,
    TrapSearch, chance_to_improve, seeded_rng,
};

use crate::common::{coaching, column, random_game, score, solver_with_book};

fn rated(rating: u16) -> Player {
    RatedPlayer::new(rating).unwrap().into()
}

fn chances(player: Player, game: &Game, solver: &mut Solver) -> [f64; 7] {
    Budget::unlimited(|budget| player.chances(game, solver, budget))
}

fn points(player: Player, against: Player, games: usize, solver: &mut Solver) -> f64 {
    let mut rng = seeded_rng(1);
    let play = |number| {
        let side = Side::after(number);
        let players = if side == Side::First { [player, against] } else { [against, player] };
        match Player::play_game(players, &mut rng, solver).position().outcome() {
            Some(Outcome::Won { winner, .. }) => f64::from(winner == side),
            _ => 0.5,
        }
    };
    (0..games).map(play).sum::<f64>() / games as f64
}

#[test]
fn a_rating_is_100_to_2000() {
    for text in ["99", "2001", "", "-5", "800.5", "99999999999", "classic"] {
        assert!(text.parse::<RatedPlayer>().is_err(), "{text}");
    }
    assert_eq!(" 100 ".parse(), Ok(RatedPlayer::WEAKEST));
    assert_eq!(
        [f64::NAN, -3.0, 799.6, 1e9].map(|rating| RatedPlayer::nearest(rating).rating()),
        [100, 100, 800, 2000]
    );
}

#[test]
fn the_chances_add_up_on_the_legal_columns_and_mirror_with_the_game() {
    let mut solver = solver_with_book();
    for seed in 0..80 {
        let (game, player) = (random_game(seed, seed as usize / 2), rated(100 + 24 * seed as u16));
        let mirror: String = game.cells().iter().map(|cell| cell.column.mirrored().to_string()).collect();
        let (own, mirrored) =
            (chances(player, &game, &mut solver), chances(player, &mirror.parse().unwrap(), &mut solver));
        assert!((own.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{game}");
        for column in Column::ALL {
            assert_eq!(own[column.index()] > 0.0, game.position().play(column).is_ok(), "{game}");
            assert!((own[column.index()] - mirrored[column.mirrored().index()]).abs() < 1e-9, "{game}");
        }
    }
    assert_eq!(chances(rated(800), &"1212121".parse().unwrap(), &mut solver), [0.0; 7]);
}

#[test]
fn the_chances_do_not_depend_on_the_book_the_table_or_pauses() {
    let mut warm = solver_with_book();
    for seed in 0..20 {
        let (game, player) = (random_game(seed, 14 + seed as usize), rated(100 + 100 * seed as u16));
        let mut cold = Solver::with_table_bytes(1 << 20);
        let sliced = std::iter::repeat_with(|| player.chances(&game, &mut cold, &mut Budget::nodes(500)))
            .flatten()
            .next();
        assert_eq!(sliced, Some(chances(player, &game, &mut warm)), "{game}");
    }
}

#[test]
fn every_player_draws_its_moves_from_its_chances() {
    let (mut solver, mut rng) = (solver_with_book(), seeded_rng(3));
    let game = "4453".parse().unwrap();
    for player in [rated(300), rated(900)].into_iter().chain(Level::ALL.map(Player::from)) {
        let draws = 1000;
        let mut shares = [0.0; 7];
        for _ in 0..draws {
            let column = Budget::unlimited(|budget| player.choose(&game, &mut rng, &mut solver, budget));
            shares[column.unwrap().index()] += 1.0 / f64::from(draws);
        }
        for (share, chance) in shares.into_iter().zip(chances(player, &game, &mut solver)) {
            assert!((share - chance).abs() < 0.05 && (chance > 0.0 || share == 0.0), "{player}: {shares:?}");
        }
    }
}

#[test]
fn it_misses_diagonal_blocks_most_and_all_blocks_less_as_it_gets_stronger() {
    let mut solver = solver_with_book();
    let mut rng = seeded_rng(2);
    let games: Vec<Game> =
        (0..300).map(|_| Player::play_game([rated(600); 2], &mut rng, &mut solver)).collect();
    let mut misses = |rating, feature: &str| {
        let index = MoveFeatures::names().iter().position(|&name| name == feature).unwrap();
        let mut missed = Vec::new();
        for game in games.iter().flat_map(|game| (0..game.len()).map(|moves| game.prefix(moves))) {
            let (position, side) = (game.position(), game.position().side_to_move());
            if position.immediate_threats(side).is_empty() && position.immediate_threats(!side).count() == 1 {
                let block = position.immediate_threats(!side).cells().next().unwrap().column.index();
                let features =
                    Budget::unlimited(|budget| MoveFeatures::of_columns(&game, &mut solver, budget));
                if features[block].unwrap().values[index] == 1.0 {
                    missed.push(1.0 - chances(rated(rating), &game, &mut solver)[block]);
                }
            }
        }
        missed.iter().sum::<f64>() / missed.len() as f64
    };
    // The regulars in the data miss 34%, 20% and 11%.
    let regular = ["blocks on a diagonal", "blocks across", "blocks upright"].map(|line| misses(600, line));
    for (measured, seen) in regular.into_iter().zip([0.34, 0.20, 0.11]) {
        assert!((measured - seen).abs() < 0.08, "{regular:?}");
    }
    let diagonal = [200, 600, 900, 1300].map(|rating| misses(rating, "blocks on a diagonal"));
    assert!(
        diagonal.is_sorted_by(|weaker, stronger| weaker > stronger) && diagonal[2] > 0.01,
        "{diagonal:?}"
    );
}

#[test]
fn two_hundred_points_are_worth_70_to_82_per_cent_and_beginner_is_400() {
    let mut solver = solver_with_book();
    for lower in [100, 300, 500, 700] {
        let share = points(rated(lower + 200), rated(lower), 600, &mut solver);
        assert!((0.70..=0.82).contains(&share), "{lower}: {share}");
    }
    let share = points(Level::Beginner.into(), rated(400), 1500, &mut solver);
    assert!((0.46..=0.54).contains(&share), "{share}");
}

#[test]
fn a_stronger_player_is_likelier_to_mend_a_slip() {
    let (game, mut solver) = ("4151".parse().unwrap(), solver_with_book());
    let mut chance = |rating| {
        Budget::unlimited(|budget| chance_to_improve(&game, column(1), rated(rating), &mut solver, budget))
    };
    let chances = [200, 700, 1400].map(&mut chance);
    assert!(chances.is_sorted() && chances[0] < 0.6 && chances[2] > 0.99, "{chances:?}");
}

#[test]
fn a_trap_is_no_slip_and_no_other_such_defence_is_answered_wrongly_more_often() {
    let (mut solver, mut traps) = (solver_with_book(), 0);
    for seed in 0..90 {
        let game = random_game(seed, 14 + seed as usize % 14);
        let (position, opponent) =
            (game.position(), [rated(500), Level::Classic.into(), Level::Perfect.into()][seed as usize % 3]);
        let mut search = TrapSearch::new(game.clone(), opponent);
        let trap = std::iter::repeat_with(|| search.run(&mut solver, &mut Budget::nodes(2000)))
            .flatten()
            .next()
            .unwrap();
        let prospect = score(&mut solver, position).prospect();
        if prospect == Prospect::Win || opponent == Level::Perfect.into() {
            assert_eq!(trap, None, "{game}");
        }
        let Some(trap) = trap else { continue };
        let mut error_after = |defence| {
            let mut after = game.clone();
            after.play(defence).ok()?;
            let review = *coaching::reviews(&mut solver, &after).last()?;
            let chances = chances(opponent, &after, &mut solver);
            let errors = after
                .position()
                .children()
                .filter(|&(_, next)| score(&mut solver, next).prospect() > prospect);
            let error: f64 = errors.map(|(reply, _)| chances[reply.index()]).sum();
            (Slip::of(position, defence, review).is_none() && !review.grade().is_error()).then_some(error)
        };
        let errors = Column::ALL.map(&mut error_after);
        let own = errors[trap.column.index()].expect("it is a slip");
        assert!((100.0 * own - f64::from(trap.percent)).abs() < 4.0, "{game}");
        assert!(own > 0.0 && errors.iter().flatten().all(|&other| other < own + 0.04), "{game}: {errors:?}");
        traps += 1;
    }
    assert!(traps >= 5, "{traps}");
}
