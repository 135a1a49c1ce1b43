//! The conveniences of the library, each against a longer way to the same answer.

use std::collections::HashSet;

use four_engine::{
    Bitboard, Book, Budget, Column, Game, Level, Outcome, Paused, Position, Score, Side, Solver, Verdict,
};

use crate::common::{BOOK, position, random_game, score, solver_with_book};

fn positions() -> impl Iterator<Item = Position> {
    (0..60).map(|seed| random_game(seed, 14 + seed as usize % 22).position())
}

fn in_slices<T>(mut search: impl FnMut(&mut Budget) -> Result<T, Paused>) -> T {
    std::iter::repeat_with(|| search(&mut Budget::nodes(500))).find_map(Result::ok).unwrap()
}

#[test]
fn a_columns_prospect_is_the_sign_of_its_score() {
    let (mut quick, mut exact) = (solver_with_book(), solver_with_book());
    for position in positions().chain(["", "111111", "121212", "1212121", "44556"].map(position)) {
        let prospects =
            Column::ALL.map(|column| in_slices(|budget| quick.column_prospect(position, column, budget)));
        let scores = Budget::unlimited(|budget| exact.column_scores(position, budget));
        assert_eq!(prospects, scores.map(|score| score.map(Score::prospect)), "\n{position}");
        assert_eq!(Budget::unlimited(|budget| quick.column_scores(position, budget)), scores);
    }
}

#[test]
fn the_best_line_ends_as_the_score_says() {
    let mut solver = Solver::new();
    for start in positions() {
        let line = in_slices(|budget| solver.best_line(start, budget));
        let end = line.iter().fold(start, |position, &column| position.play(column).unwrap());
        let moves = line.len().div_ceil(2) as u8;
        let verdict = match end.outcome().unwrap() {
            Outcome::Won { winner, .. } if winner == start.side_to_move() => Verdict::WinsIn(moves),
            Outcome::Won { .. } => Verdict::LosesIn(moves),
            Outcome::Draw => Verdict::Draws,
        };
        assert_eq!(verdict, score(&mut Solver::with_table_bytes(1 << 20), start).verdict(start), "\n{start}");
        assert_eq!(Budget::unlimited(|budget| solver.best_line(end, budget)), []);
    }
}

#[test]
fn a_win_is_within_its_own_number_of_moves_and_no_fewer() {
    let (mut solver, mut exact) = (Solver::new(), Solver::new());
    for position in positions().chain(["121212", "1212121"].map(position)) {
        let verdict = score(&mut exact, position).verdict(position);
        for moves in (0..=21).chain([u8::MAX]) {
            let expected = matches!(verdict, Verdict::WinsIn(needed) if needed <= moves);
            let wins = Budget::unlimited(|budget| solver.wins_within(position, moves, budget));
            assert_eq!(wins, expected, "{moves}\n{position}");
        }
    }
}

#[test]
fn a_seed_fixes_a_move_and_does_not_repeat_it_all_game() {
    let mut solver = Solver::with_table_bytes(0);
    let mut choose = |position, seed| {
        Budget::unlimited(|budget| Level::Beginner.choose_seeded(position, seed, &mut solver, budget))
            .unwrap()
    };
    assert_eq!(choose(position("4"), 9), choose(position("4"), 9));
    assert_eq!((0..100).map(|seed| choose(position("4"), seed)).collect::<HashSet<_>>().len(), 7);
    let early = (0..100).map(|seed| random_game(seed, 4).position());
    assert_eq!(early.map(|position| choose(position, 9)).collect::<HashSet<_>>().len(), 7);
}

#[test]
fn taking_moves_back_retraces_a_game() {
    let whole: Game = "45765464554".parse().unwrap();
    let mut game = whole.clone();
    for (moves, &cell) in whole.cells().iter().enumerate().rev() {
        assert_eq!(game.undo(), Some(cell));
        assert_eq!(game, whole.prefix(moves));
    }
    assert_eq!(game.undo(), None);
}

#[test]
fn a_bitboard_is_its_cells() {
    for discs in
        positions().map(|position| position.discs(Side::First)).chain([Bitboard::EMPTY, Bitboard::FULL])
    {
        assert_eq!(discs.into_iter().len(), discs.count() as usize);
        assert!(discs.into_iter().is_sorted());
        assert_eq!(discs.into_iter().collect::<Bitboard>(), discs);
    }
}

#[test]
fn the_bundled_solver_has_the_book_and_prints_briefly() {
    let mut solver = Solver::with_bundled_book();
    assert_eq!(solver.score(Position::new(), &mut Budget::nodes(0)).ok(), Score::new(1));
    assert_eq!(format!("{solver:?}"), format!("Solver {{ nodes: 0, book: {:?}, .. }}", *BOOK));
    assert_eq!(format!("{:?}", Book::default()), "Book { len: 0, depth: 0, .. }");
}
