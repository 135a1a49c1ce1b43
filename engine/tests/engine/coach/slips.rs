//! Which moves are slips, and that each is what it is called.

use std::collections::HashSet;
use std::sync::LazyLock;

use four_engine::{
    Column, ColumnScores, Game, Grade, MoveReview, Prospect, Slip, SlipKind, Verdict, improves_on,
};

use crate::common::coaching::{GAMES, Grid, SLOW_DISCS, reviews, scores, squares};
use crate::common::{column, solver_with_book};

struct Move {
    game: Game,
    scores: ColumnScores,
    column: Column,
    review: MoveReview,
    slip: Option<Slip>,
}

/// Every legal move in the games, after the opening.
static MOVES: LazyLock<Vec<Move>> = LazyLock::new(|| {
    let mut solver = solver_with_book();
    let mut moves = Vec::new();
    for game in GAMES.iter().flat_map(|game| (SLOW_DISCS..game.len()).rev().map(|moves| game.prefix(moves))) {
        let scores = scores(&mut solver, game.position());
        let scored = Column::ALL.into_iter().filter_map(|column| Some((scores[column.index()]?, column)));
        let (best, best_column) = scored.clone().max().unwrap();
        for (played, column) in scored {
            let review = MoveReview { played, best, best_column };
            let slip = Slip::of(game.position(), column, review);
            moves.push(Move { game: game.clone(), scores, column, review, slip });
        }
    }
    moves
});

#[test]
fn quick_wins_missed_and_quick_losses_allowed_are_always_slips_and_best_moves_never() {
    for Move { game, column, review, slip, .. } in MOVES.iter() {
        let always = match [review.played, review.best].map(|score| score.verdict(game.position())) {
            [_, Verdict::WinsIn(..=2)] => true,
            [Verdict::LosesIn(soon @ ..=2), Verdict::LosesIn(late)] => late >= soon + 3,
            [played, _] => matches!(played, Verdict::LosesIn(..=2)),
        };
        if review.grade() == Grade::Best {
            assert_eq!(*slip, None, "{game} {column}");
        } else if always {
            assert!(slip.is_some(), "{game} {column}");
        }
    }
}

#[test]
fn each_slip_is_true_of_the_board() {
    let mut kinds = HashSet::new();
    for Move { game, column, review, slip, .. } in MOVES.iter() {
        let Some(Slip { kind, line, squares: marked }) = slip else { continue };
        let (before, marked) = (Grid::of(game, game.len()), squares(*marked));
        let (after, me, them) = (before.play(column.index()), before.mover(), 1 - before.mover());
        let above = after.landing(column.index());
        kinds.insert(kind.name());
        if !matches!(kind, SlipKind::MissedWin | SlipKind::GaveUpThreat) {
            assert_eq!(review.played.prospect(), Prospect::Loss);
            after.four_after(line);
        }
        match kind {
            SlipKind::MissedWin => {
                assert_eq!(marked, before.four_after(line));
                assert!(line[0] != *column && line.len() <= 7);
                if line.len() == 3 {
                    assert_no_way_out(before.play(line[0].index()));
                } else {
                    before.assert_forcing(line);
                }
            }
            SlipKind::MissedBlock => {
                assert_eq!(marked, [before.landing(line[0].index())]);
                assert_eq!(before.wins(them), [line[0].index()]);
            }
            SlipKind::UnderThreat => assert_eq!((marked, line[0]), (vec![above], *column)),
            SlipKind::AllowedTwoThreats | SlipKind::LeftNoSafeMove => {
                let cornered = after.play(line[0].index());
                assert_no_way_out(cornered);
                assert_eq!(cornered.faces_two_threats(), *kind == SlipKind::AllowedTwoThreats);
                assert!(marked.len() > usize::from(cornered.faces_two_threats()));
                assert!(marked.iter().all(|&square| cornered.is_threat(square, them)));
            }
            SlipKind::AllowedChain => {
                after.assert_forcing(line);
                assert_eq!(marked, after.four_after(line));
            }
            SlipKind::GaveUpThreat => {
                assert!(before.is_threat(above, me) && review.grade().is_error());
                assert_eq!((marked, line[0], review.best.prospect()), (vec![above], *column, Prospect::Win));
            }
        }
    }
    assert_eq!(kinds.len(), 7, "{kinds:?}");
}

fn assert_no_way_out(grid: Grid) {
    assert!(grid.wins(grid.mover()).is_empty());
    assert!(grid.open().into_iter().all(|column| !grid.play(column).wins(1 - grid.mover()).is_empty()));
}

#[test]
fn a_slip_is_mended_by_every_best_move_and_by_no_slip_or_error() {
    for choices in MOVES.chunk_by(|one, other| one.game == other.game) {
        for (played, slip) in choices.iter().filter_map(|choice| Some((choice.column, choice.slip.as_ref()?)))
        {
            for Move { game, scores, column, review, slip: other } in choices {
                let mends = improves_on(game.position(), played, *column, scores);
                if review.grade() == Grade::Best {
                    assert!(mends);
                } else if review.grade().is_error() || other.is_some() {
                    assert!(!mends);
                } else if mends && slip.kind == SlipKind::MissedWin {
                    let after = Grid::of(game, game.len()).play(column.index());
                    let block = after.wins(1 - after.mover())[0];
                    assert!(after.play(block).has_chain(slip.line.len() / 2));
                }
            }
        }
    }
}

#[test]
fn an_open_three_and_a_missed_win_are_named_though_the_result_is_kept() {
    let mut solver = solver_with_book();
    for (moves, number, kind, answer) in [
        ("4151617", 4, SlipKind::AllowedTwoThreats, 3),
        ("14152617", 5, SlipKind::AllowedTwoThreats, 3),
        ("414142524", 7, SlipKind::MissedWin, 4),
    ] {
        let game: Game = moves.parse().unwrap();
        let (position, review) = (game.position_after(number - 1), reviews(&mut solver, &game)[number - 1]);
        let played = game.cells()[number - 1].column;
        let slip = Slip::of(position, played, review).unwrap();
        assert_eq!((slip.kind, review.grade()), (kind, Grade::Good), "{moves}");
        assert!(improves_on(position, played, column(answer), &scores(&mut solver, position)), "{moves}");
    }
}
