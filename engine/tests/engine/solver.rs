//! The solver against plain minimax, its own mirror and `connect-four-ai`.

use std::collections::HashMap;

use four_engine::{Budget, Column, Game, Outcome, Position, Score, Solver, Verdict};

use crate::common::{column, position, random_game, score, solver_with_book};

fn plain_minimax(position: Position, seen: &mut HashMap<Position, i8>) -> i8 {
    if let Some(&known) = seen.get(&position) {
        return known;
    }
    let value = match position.outcome() {
        Some(Outcome::Won { winner, .. }) => position.discs(winner).count() as i8 - 22,
        Some(Outcome::Draw) => 0,
        None => position.children().map(|(_, child)| -plain_minimax(child, seen)).max().unwrap(),
    };
    seen.insert(position, value);
    value
}

#[test]
fn late_positions_match_plain_minimax_in_every_column() {
    let mut solver = Solver::with_table_bytes(1 << 16);
    for seed in 0..1500 {
        let game = random_game(seed, 28 + seed as usize % 13);
        let (position, mut seen) = (game.position(), HashMap::new());
        let truth = Column::ALL
            .map(|column| position.play(column).ok().map(|child| -plain_minimax(child, &mut seen)));
        solver.clear();
        assert_eq!(Some(score(&mut solver, position).value()), *truth.iter().max().unwrap(), "{game}");
        let scores = Budget::unlimited(|budget| solver.column_scores(position, budget));
        assert_eq!(scores.map(|score| score.map(Score::value)), truth, "{game}");
    }
}

#[test]
fn middle_games_match_the_peer_the_mirror_a_tiny_table_and_the_weak_answer() {
    let mut peer = connect_four_ai::Solver::empty();
    let (mut large, mut tiny) = (Solver::new(), Solver::with_table_bytes(0));
    for seed in 0..400 {
        let game = random_game(seed, 15 + seed as usize % 14);
        let position = game.position();
        let expected = peer.solve(&connect_four_ai::Position::from_moves(&game.to_string()).unwrap());
        let prospect = Budget::unlimited(|budget| large.prospect(position, budget));
        assert_eq!(prospect, Score::new(expected).unwrap().prospect(), "{game}");
        assert_eq!(score(&mut large, position).value(), expected, "{game}");
        assert_eq!(score(&mut tiny, position.mirrored()).value(), expected, "{game}");
    }
}

#[test]
fn a_search_resumes_through_any_budget_even_with_a_tiny_table() {
    for seed in 0..30 {
        let position = random_game(seed, 18).position();
        let mut whole = Solver::with_table_bytes(0);
        let expected = score(&mut whole, position);
        for budget in [0, 1000] {
            let (mut solver, mut slices) = (Solver::with_table_bytes(0), 0);
            let answer = loop {
                let before = solver.nodes();
                let result = solver.score(position, &mut Budget::nodes(budget));
                assert!(solver.nodes() - before < budget + 500, "a slice overran");
                slices += 1;
                assert!(slices <= 4 * whole.nodes(), "the search is not gaining ground");
                if let Ok(answer) = result {
                    break answer;
                }
            };
            assert_eq!(answer, expected);
            assert!(slices > 1 || whole.nodes() < budget + 500);
        }
    }
}

#[test]
fn a_paused_search_does_not_spoil_the_next_question() {
    let (mut interrupted, mut fresh) = (Solver::new(), Solver::new());
    for seed in 0..40 {
        let game = random_game(seed, 18);
        let _ = interrupted.score(game.position_after(16), &mut Budget::nodes(3000));
        assert_eq!(score(&mut interrupted, game.position()), score(&mut fresh, game.position()));
    }
}

#[test]
fn threads_that_share_a_table_get_the_same_scores() {
    let positions: Vec<_> = (0..30).map(|seed| random_game(seed, 14).position()).collect();
    let solve_all = |mut solver: Solver| {
        positions.iter().map(|&position| score(&mut solver, position)).collect::<Vec<_>>()
    };
    let (expected, shared) = (solve_all(Solver::new()), Solver::with_table_bytes(1 << 16));
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert_eq!(solve_all(shared.fork()), expected));
        }
    });
}

#[test]
fn the_empty_board_scores_one() {
    let mut solver = solver_with_book();
    assert_eq!(score(&mut solver, Position::new()).value(), 1);
    let columns = Budget::unlimited(|budget| solver.column_scores(Position::new(), budget));
    assert_eq!(columns.map(|score| score.unwrap().value()), [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn a_finished_game_has_a_score_and_no_moves() {
    let mut solver = Solver::with_table_bytes(0);
    for (moves, expected) in [("1212121", -18), ("155132627537613217517156235423263444774664", 0)] {
        let position = moves.parse::<Game>().unwrap().position();
        assert_eq!(score(&mut solver, position).value(), expected);
        assert_eq!(Budget::unlimited(|budget| solver.best_move(position, budget)), None);
    }
}

#[test]
fn verdicts_count_the_winners_own_moves() {
    let mut solver = solver_with_book();
    let mut verdict = |moves, number| {
        let score = Budget::unlimited(|budget| solver.column_score(position(moves), column(number), budget));
        score.unwrap().verdict(position(moves))
    };
    assert_eq!(verdict("4455", 3), Verdict::WinsIn(2));
    assert_eq!(verdict("121212", 1), Verdict::WinsIn(1));
    assert_eq!(verdict("44556", 3), Verdict::LosesIn(1));
    assert_eq!(verdict("", 4), Verdict::WinsIn(21));
    assert_eq!(verdict("", 3), Verdict::Draws);
}
