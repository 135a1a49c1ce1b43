//! The whole repertoire, walked against the solver.

use std::collections::{HashMap, HashSet};

use four_engine::{
    Bitboard, Budget, Column, Explanation, Family, Game, Level, Outcome, Position, Prospect, Purpose,
    Repertoire, Row, Side, Solver, seeded_rng,
};
use rand::seq::IteratorRandom;

use crate::common::coaching::{Grid, scores};
use crate::common::{column, position, score, solver_with_book};

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

/// The game before each move that is learned, and the move.
fn learned() -> impl Iterator<Item = (Game, Column)> {
    let variations = Repertoire::bundled().lines().iter().flat_map(|line| &line.variations);
    variations.flat_map(|variation| {
        variation
            .new_moves
            .iter()
            .map(|&played| (variation.game.prefix(played), variation.game.cells()[played].column))
    })
}

/// What the trainer shows where a line ends.
fn ending(solver: &mut Solver, position: Position, column: Column) -> Explanation {
    let mut scores = [None; 7];
    scores[column.index()] = Some(-score(solver, position.play(column).unwrap()));
    Budget::unlimited(|budget| Explanation::of_move(position, column, &scores, solver, budget)).unwrap()
}

#[test]
fn every_best_reply_is_answered_with_a_winning_move_until_the_hint_has_a_proof() {
    let (repertoire, mut solver) = (Repertoire::bundled(), solver_with_book());
    let (mut open, mut seen, mut by_heart) = (vec![Position::new()], HashSet::new(), 0);
    while let Some(position) = open.pop() {
        if !seen.insert(position.key()) {
            continue;
        }
        let (known, columns) = (repertoire.move_at(position).unwrap(), scores(&mut solver, position));
        assert_eq!(columns[known.column.index()].unwrap().prospect(), Prospect::Win);
        let proof = Explanation::proof_of_win(position, &columns);
        assert_eq!(proof.as_ref().map(|proof| proof.column), known.has_proof.then_some(known.column));
        assert_eq!(known.is_last, proof.is_some_and(|proof| proof.cases.is_none()));
        by_heart += usize::from(known.is_learned && !known.has_proof);
        if !known.is_last {
            let after = position.play(known.column).unwrap();
            let replies = scores(&mut solver, after);
            let is_best = |reply: &Column| replies[reply.index()] == *replies.iter().max().unwrap();
            let turns: Vec<_> =
                Column::ALL.into_iter().filter(is_best).map(|reply| after.play(reply).unwrap()).collect();
            assert_eq!(repertoire.turns_against_perfect(position), turns);
            open.extend(turns);
        }
    }
    assert!(by_heart <= 100, "{by_heart}");
}

#[test]
fn what_the_trainer_teaches_beats_perfect_a_thousand_times_in_a_thousand() {
    let (mut solver, mut endings) = (solver_with_book(), HashMap::new());
    let by_heart: HashMap<Position, Column> = learned()
        .flat_map(|(game, column)| {
            [(game.position().mirrored(), column.mirrored()), (game.position(), column)]
        })
        .collect();
    for seed in 0..1000 {
        let (mut rng, mut game) = (seeded_rng(seed), Game::new());
        // The proof that a line has ended in, and how many moves were played before it.
        let mut proof: Option<(usize, Explanation)> = None;
        while !game.position().is_over() {
            let position = game.position();
            let column = if position.side_to_move() == Side::Second {
                Budget::unlimited(|budget| Level::Perfect.choose(position, &mut rng, &mut solver, budget))
            } else if let Some((start, proof)) = &proof {
                let by_rule = || proof.plan?.moves(position, game.cells().last()?.column).choose(&mut rng);
                proof.line.get(game.len() - start).copied().or_else(by_rule)
            } else if let Some(&column) = by_heart.get(&position) {
                if Repertoire::bundled().move_at(position).unwrap().is_last {
                    let shown =
                        endings.entry(position).or_insert_with(|| ending(&mut solver, position, column));
                    proof = Some((game.len(), shown.clone()));
                }
                Some(column)
            } else {
                position.immediate_threats(Side::Second).cells().next().map(|cell| cell.column)
            };
            game.play(column.unwrap_or_else(|| panic!("nothing was taught for {game}"))).unwrap();
        }
        assert!(
            matches!(game.position().outcome(), Some(Outcome::Won { winner: Side::First, .. })),
            "{game}"
        );
    }
}

#[test]
fn every_line_against_perfect_ends_in_a_proof_in_either_mirror() {
    let mut solver = solver_with_book();
    let lines = Repertoire::bundled().lines().iter().filter(|line| line.name.family.is_against_perfect());
    for variation in lines.flat_map(|line| &line.variations) {
        for mut game in [variation.game.clone(), variation.game.mirrored()] {
            let last = game.undo().unwrap().column;
            assert!(ending(&mut solver, game.position(), last).is_proof(), "{game}");
        }
    }
}

#[test]
fn the_second_and_third_moves_answer_every_reply_and_each_poor_start_has_an_answer_all_of_them_best() {
    let (repertoire, mut solver) = (Repertoire::bundled(), solver_with_book());
    let mut assert_best = |position: Position| {
        let after = position.play(repertoire.move_at(position).unwrap().column).unwrap();
        assert_eq!(-score(&mut solver, after), score(&mut solver, position));
        after
    };
    for (_, second) in position("4").children() {
        for (_, third) in assert_best(second).children() {
            let _ = assert_best(third);
        }
    }
    for (_, start) in Position::new().children().skip(1) {
        let _ = assert_best(start);
    }
    let as_second = learned().filter(|(game, _)| game.len() % 2 == 1);
    assert_eq!(as_second.map(|(game, _)| assert_best(game.position())).count(), 9);
}

#[test]
fn lines_are_short_and_each_variation_has_something_new() {
    let lines = Repertoire::bundled().lines();
    for line in lines {
        let moves: Vec<_> = line.variations.iter().map(|variation| variation.new_moves.len()).collect();
        assert!(!moves.contains(&0) && moves.iter().sum::<usize>() <= 9, "{} {moves:?}", line.name);
    }
    assert_eq!(lines.iter().map(|line| line.name).collect::<HashSet<_>>().len(), lines.len());
    assert!(Family::ALL.iter().all(|&family| lines.iter().any(|line| line.name.family == family)));
}

#[test]
fn the_share_won_grows_from_none_to_all() {
    let (repertoire, mut known) = (Repertoire::bundled(), HashSet::new());
    let mut shares = vec![repertoire.share_won(&|_| false)];
    for variation in repertoire.lines().iter().flat_map(|line| &line.variations) {
        known.extend(variation.new_moves.iter().map(|&played| variation.game.position_after(played).key()));
        shares.push(repertoire.share_won(&|position| known.contains(&position.key())));
    }
    assert!(
        shares.is_sorted() && shares[0] == 0.0 && shares[1] > 0.0 && shares.last() == Some(&1.0),
        "{shares:?}"
    );
}

#[test]
fn a_departure_says_where_and_whose_it_was() {
    let left = |moves, side| {
        Repertoire::bundled().departure(&game(moves), side).map(|left| (left.number, left.missed))
    };
    assert_eq!(left("4441511", Side::First), None, "the line has ended");
    assert_eq!(left("44444", Side::First), None, "it goes on");
    assert_eq!(left("4434", Side::First), Some((3, Some(column(4)))));
    assert_eq!(left("44444361", Side::First), Some((8, None)));
    assert_eq!(left("4444445", Side::First), None, "the board is symmetrical");
    assert_eq!(left("77", Side::Second), Some((2, Some(column(4)))));
    assert_eq!(left("44", Side::Second), None);
}

#[test]
fn every_reason_is_true_of_its_board_and_of_the_mirror() {
    let mut sorts = HashSet::new();
    for (game, column) in
        learned().flat_map(|(game, column)| [(game.mirrored(), column.mirrored()), (game, column)])
    {
        let (before, index) = (Grid::of(&game, game.len()), column.index());
        let (after, me, disc) = (before.play(index), before.mover(), before.landing(index));
        let square = |cell: four_engine::Cell| (cell.column.index(), cell.row.index());
        let suits = |row: usize| row % 2 == usize::from(me);
        let owners = |line: Bitboard| -> Vec<u8> {
            line.cells()
                .filter_map(|cell| after.at(cell.column.index() as isize, cell.row.index() as isize))
                .collect()
        };
        let through =
            || Bitboard::LINES.into_iter().filter(|line| line.cells().any(|cell| square(cell) == disc));
        let open = || through().filter(|&line| !owners(line).contains(&(1 - me)));
        let purpose = Purpose::of(game.position(), column).unwrap();
        let is_true = match purpose {
            Purpose::Blocks => before.wins(1 - me).contains(&index),
            Purpose::TwoThreats(squares) => {
                squares.count() > 1
                    && squares.cells().all(|cell| after.wins(me).contains(&cell.column.index()))
            }
            Purpose::Forces(cell) => after.wins(me) == [cell.column.index()],
            Purpose::Threatens(cell) => {
                after.is_threat(square(cell), me)
                    && !before.is_threat(square(cell), me)
                    && suits(cell.row.index())
            }
            Purpose::Stops(cell) => through().any(|line| {
                line.contains(cell)
                    && owners(line - cell.into()).iter().filter(|&&owner| owner != me).count() == 2
                    && owners(cell.into()).is_empty()
            }),
            Purpose::Prepares { line, square: cell } => {
                open().any(|open| open == line)
                    && owners(line).len() == 2
                    && line.contains(cell)
                    && suits(cell.row.index())
                    && after.landing(cell.column.index()).1 < cell.row.index()
            }
            Purpose::ClaimsRow => {
                suits(disc.1) && open().any(|line| (line - Bitboard::row(Row::ALL[disc.1])).is_empty())
            }
            Purpose::Pairs(line) => open().any(|open| open == line) && owners(line).len() == 2,
            Purpose::Spoils(line) => {
                through().any(|through| through == line)
                    && owners(line).iter().sum::<u8>() == 1
                    && owners(line).len() == 2
            }
            Purpose::Lines(count) => count == open().count(),
        };
        assert!(is_true, "{game} {column} {purpose:?}");
        sorts.insert(std::mem::discriminant(&purpose));
    }
    assert_eq!(sorts.len(), 10);
}
