//! Each stated reason and grade against the rules and the solver.

use std::cell::RefCell;
use std::collections::HashSet;
use std::mem::discriminant;

use four_engine::{
    Bitboard, Budget, Column, ColumnScores, Grade, Level, MoveReview, Outcome, Player, Position, Prospect,
    Reason, Score, Solver, Verdict, seeded_rng,
};
use proptest::test_runner::TestRunner;

use crate::common::{self, column, position, random_game, solver_with_book};

/// Whether one more disc in `cell` gives these discs a line, by the list of lines alone.
fn completes(discs: Bitboard, cell: Bitboard) -> bool {
    Bitboard::LINES.iter().any(|&line| line - discs == cell)
}

fn check(position: Position, column: Column, scores: &ColumnScores, reason: Reason) {
    let side = position.side_to_move();
    let (disc, after) = (position.landing(column).unwrap(), position.play(column).unwrap());
    let score = scores[column.index()].unwrap();
    let opponent_wins_at = |cell: four_engine::Cell| {
        assert_eq!(after.landing(cell.column), Some(cell));
        assert!(matches!(after.play(cell.column).unwrap().outcome(), Some(Outcome::Won { .. })));
        assert_eq!(score.verdict(position), Verdict::LosesIn(1));
    };
    let are_own_threats = |cells: Bitboard| {
        cells.cells().all(|cell| after.at(cell).is_none() && completes(after.discs(side), cell.into()))
    };
    let were_there_before =
        |cells: Bitboard| cells.cells().all(|cell| completes(position.discs(side), cell.into()));
    match reason {
        Reason::CompletesFour { line } => {
            assert_eq!(after.outcome(), Some(Outcome::Won { winner: side, line }));
            assert_eq!(score.verdict(position), Verdict::WinsIn(1));
        }
        Reason::Blocks { line } => {
            assert!(completes(position.discs(!side), disc.into()) && line.count() >= 4);
            assert_eq!(line - position.discs(!side), disc.into());
        }
        Reason::LeavesThreat { threat } => {
            assert_ne!(threat.column, column);
            opponent_wins_at(threat);
        }
        Reason::GivesSquareAbove { square } => {
            assert_eq!(square.column, column);
            opponent_wins_at(square);
        }
        Reason::TwoThreats { threats } => {
            assert!(threats.count() >= 2 && are_own_threats(threats));
            assert!(!were_there_before(threats));
            assert!(threats.cells().all(|cell| after.landing(cell.column) == Some(cell)));
            assert_eq!(score.verdict(position), Verdict::WinsIn(2));
        }
        Reason::StackedThreats { threats } => {
            let [lower, upper] = threats.cells().collect::<Vec<_>>()[..] else { panic!("not two cells") };
            assert_eq!((upper.column, upper.row.number()), (lower.column, lower.row.number() + 1));
            assert!(are_own_threats(threats));
            assert!(!were_there_before(threats));
            assert_eq!(score.prospect(), Prospect::Win);
        }
    }
}

#[test]
fn every_stated_reason_is_true() {
    let state = RefCell::new((Solver::new(), HashSet::new()));
    let run = TestRunner::new(common::seeded(500)).run(
        &(0..u64::MAX, 18..38usize, 0..14usize),
        |(seed, discs, careless)| {
            let (solver, kinds) = &mut *state.borrow_mut();
            // One move in two is careless, so that wins on the move occur too.
            let quiet = random_game(seed, discs).position();
            let position = quiet.children().nth(careless).map_or(quiet, |(_, child)| child);
            let scores = Budget::unlimited(|budget| solver.column_scores(position, budget));
            for column in Column::ALL {
                if let Some(score) = scores[column.index()]
                    && let Some(reason) = Reason::on_the_board(position, column, score.prospect())
                {
                    check(position, column, &scores, reason);
                    kinds.insert(discriminant(&reason));
                }
            }
            Ok(())
        },
    );
    run.unwrap();
    assert_eq!(state.borrow().1.len(), 6, "some kind of reason never came up");
}

#[test]
fn an_open_three_is_two_threats() {
    let reason = Reason::on_the_board(position("4455"), column(3), Prospect::Win).unwrap();
    assert!(matches!(reason, Reason::TwoThreats { .. }));
    assert_eq!(reason.cells().cells().map(|cell| cell.column.number()).collect::<Vec<_>>(), [2, 6]);
}

#[test]
fn a_move_gets_no_credit_for_threats_that_were_there() {
    assert_eq!(Reason::on_the_board(position("445561"), column(1), Prospect::Win), None);
}

#[test]
fn grades_follow_the_change_of_result() {
    use Grade::*;
    for (played, best, grade) in [
        (3, 3, Best),
        (-4, -4, Best),
        (1, 5, Good),
        (-9, -2, Good),
        (0, 2, Mistake),
        (-1, 2, Blunder),
        (-1, 0, Blunder),
    ] {
        let [played, best] = [played, best].map(|value| Score::new(value).unwrap());
        assert_eq!(MoveReview { played, best, best_column: Column::CENTRE }.grade(), grade);
    }
}

#[test]
fn a_review_agrees_with_scoring_every_column() {
    let (mut reviewer, mut scorer) = (solver_with_book(), solver_with_book());
    for seed in 0..4 {
        let game = Player::play_game(
            [Level::Easy, Level::Classic].map(Player::from),
            &mut seeded_rng(seed),
            &mut scorer,
        );
        for (index, cell) in game.cells().iter().enumerate().rev() {
            let position = game.position_after(index);
            let review =
                Budget::unlimited(|budget| MoveReview::of(position, cell.column, &mut reviewer, budget))
                    .unwrap();
            let scores = Budget::unlimited(|budget| scorer.column_scores(position, budget));
            assert_eq!(Some(review.played), scores[cell.column.index()]);
            assert_eq!(Some(review.best), *scores.iter().max().unwrap());
            assert_eq!(Some(review.best), scores[review.best_column.index()]);
        }
    }
}
