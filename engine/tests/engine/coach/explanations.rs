//! Every explanation is replayed on a plain grid and checked against the solver.

use std::collections::HashSet;
use std::sync::LazyLock;

use four_engine::{
    Budget, Column, ColumnScores, Explanation, ExplanationKind as Kind, Game, MoveReview, Outcome, Plan,
    PlanRule, Position, Prospect, Reason, Slip, Solver, Verdict, forcing_chain, seeded_rng,
};
use rand::seq::IteratorRandom;

use crate::common::coaching::{GAMES, Grid, SLOW_DISCS, scores, squares};
use crate::common::{self, column, position, score, solver_with_book};

struct Case {
    game: Game,
    scores: ColumnScores,
    explanation: Explanation,
    is_hint: bool,
}

/// The hint and the move played, in some games, after the opening.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut solver = solver_with_book();
    let mut cases = Vec::new();
    for game in &GAMES[..40] {
        for (moves, cell) in game.cells().iter().enumerate().skip(SLOW_DISCS).rev() {
            let position = game.position_after(moves);
            let scores = scores(&mut solver, position);
            let played = Budget::unlimited(|budget| {
                Explanation::of_move(position, cell.column, &scores, &mut solver, budget)
            });
            assert_eq!(played.as_ref().unwrap().column, cell.column);
            for (explanation, is_hint) in [(hint(&mut solver, position), true), (played.unwrap(), false)] {
                cases.push(Case { game: game.prefix(moves), scores, explanation, is_hint });
            }
        }
    }
    cases
});

fn hint(solver: &mut Solver, position: Position) -> Explanation {
    let scores = scores(solver, position);
    Budget::unlimited(|budget| Explanation::of_best(position, &scores, solver, budget)).unwrap()
}

fn of_kind(kind: Kind) -> impl Iterator<Item = (Position, Grid, &'static Explanation)> {
    let cases: Vec<_> = CASES.iter().filter(|case| case.explanation.kind == kind).collect();
    assert!(cases.len() >= 20, "only {} of {kind:?}", cases.len());
    cases
        .into_iter()
        .map(|case| (case.game.position(), Grid::of(&case.game, case.game.len()), &case.explanation))
}

/// The rule as the manual words it.
fn allowed(grid: Grid, plan: Plan, last: usize) -> Vec<usize> {
    let (me, them) = (grid.mover(), 1 - grid.mover());
    let only = |from: &[usize], test: &dyn Fn(usize) -> bool| -> Vec<usize> {
        from.iter().copied().filter(|&column| test(column)).collect()
    };
    let safe = only(&grid.open(), &|column| !grid.is_under_threat(column, them));
    let calm = only(&safe, &|column| !grid.is_under_threat(column, me));
    let even = only(&calm, &|column| (grid.landing(column).1 + 1).is_multiple_of(2));
    let grab = plan.grab.map(|cell| (cell.column.index(), cell.row.index()));
    let steps = [
        grid.wins(me),
        grid.wins(them),
        only(&safe, &|column| grid.play(column).faces_two_threats()),
        only(&safe, &|column| Some(grid.landing(column)) == grab),
        only(if plan.rule == PlanRule::SameColumn { &calm } else { &even }, &|column| column == last),
        even,
        calm,
        safe,
    ];
    steps.into_iter().find(|step| !step.is_empty()).unwrap_or(grid.open())
}

/// Plays every defence and every choice, and asserts that none loses or outlasts the playout.
fn assert_holds(grid: Grid, plan: Plan, may_draw: bool, length: usize, seen: &mut HashSet<Grid>) {
    if !seen.insert(grid) {
        return;
    }
    assert!(grid.wins(grid.mover()).is_empty(), "the defender wins");
    assert!(may_draw || grid.count() < 41, "the defender draws");
    for defence in grid.open() {
        let turn = grid.play(defence);
        assert!(may_draw || turn.count() < length, "a defence outlasts the playout");
        if turn.wins(turn.mover()).is_empty() {
            for answer in allowed(turn, plan, defence) {
                assert_holds(turn.play(answer), plan, may_draw, length, seen);
            }
        }
    }
}

#[test]
fn a_plan_succeeds_against_every_defence_with_every_choice() {
    let mut sorts = HashSet::new();
    for (_, grid, explanation) in of_kind(Kind::Plan) {
        let (plan, line) = (explanation.plan.unwrap(), &explanation.line);
        assert!(
            explanation.is_proof() && explanation.score.prospect() != Prospect::Loss && line.len() % 2 == 1
        );
        grid.assert_forcing(line);
        let may_draw = explanation.score.prospect() == Prospect::Draw;
        let length = grid.count() + line.len() + explanation.playout.len();
        assert_holds(grid.play_quietly(line), plan, may_draw, length, &mut HashSet::new());
        sorts.extend([plan.rule.name(), if may_draw { "draw" } else { "win" }]);
        sorts.extend(plan.grab.map(|_| "grab"));
    }
    assert_eq!(sorts.len(), 5, "{sorts:?}");
}

#[test]
fn a_playout_follows_the_rule_to_the_marked_four_or_a_full_board() {
    for (start, grid, explanation) in of_kind(Kind::Plan) {
        let (plan, waiting_from) = (explanation.plan.unwrap(), explanation.line.len());
        let moves = [explanation.line.clone(), explanation.playout.clone()].concat();
        for played in (waiting_from + 1..moves.len()).step_by(2) {
            let position = moves[..played].iter().fold(start, |position, &next| position.play(next).unwrap());
            let expected = allowed(grid.play_quietly(&moves[..played]), plan, moves[played - 1].index());
            let offered: Vec<_> = plan.moves(position, moves[played - 1]).map(Column::index).collect();
            assert_eq!(offered, expected);
            assert!(expected.contains(&moves[played].index()));
        }
        if explanation.score.prospect() == Prospect::Win {
            assert_eq!(squares(explanation.squares), grid.four_after(&moves));
            assert!(explanation.squares.contains(explanation.winning_square(start).unwrap()));
        } else {
            assert_eq!(grid.play_quietly(&moves).count(), 42);
            assert!(explanation.squares.is_empty() && explanation.winning_square(start).is_none());
        }
    }
}

#[test]
fn a_chain_forces_every_reply_and_ends_in_the_marked_four() {
    for (_, grid, explanation) in of_kind(Kind::Chain) {
        grid.assert_forcing(&explanation.line);
        assert_eq!(squares(explanation.squares), grid.four_after(&explanation.line));
        assert!(explanation.is_proof() && explanation.score.prospect() == Prospect::Win);
    }
}

#[test]
fn the_chain_found_is_the_shortest_and_none_is_missed() {
    for game in GAMES.iter() {
        assert_eq!(forcing_chain(game.position()), None);
        for moves in 0..game.len() {
            let (grid, chain) = (Grid::of(game, moves), forcing_chain(game.position_after(moves)));
            assert!(!grid.has_chain(chain.as_ref().map_or(21, |line| line.len() / 2)), "{game} {moves}");
            if let Some(line) = chain {
                grid.assert_forcing(&line);
                grid.four_after(&line);
            }
        }
    }
}

#[test]
fn a_tactic_has_a_reason_and_is_a_proof_only_if_it_decides_the_game() {
    for (position, _, explanation) in of_kind(Kind::Tactic) {
        let reason =
            Reason::on_the_board(position, explanation.column, explanation.score.prospect()).unwrap();
        assert_eq!(explanation.squares, reason.cells());
        let is_decided =
            matches!(explanation.score.verdict(position), Verdict::WinsIn(..=2) | Verdict::LosesIn(1));
        assert_eq!(explanation.is_proof(), is_decided && !matches!(reason, Reason::Blocks { .. }));
    }
}

#[test]
fn a_line_is_best_play_up_to_a_move_with_a_proof() {
    let mut solver = solver_with_book();
    for (start, _, explanation) in of_kind(Kind::Line) {
        assert!(!explanation.is_proof() && explanation.squares.count() == 1);
        let (&last, before) = explanation.line.split_last().unwrap();
        let mut position = start;
        for (&column, played) in before.iter().zip(1..) {
            position = position.play(column).unwrap();
            let expected = if played % 2 == 0 { explanation.score } else { -explanation.score };
            assert_eq!(score(&mut solver, position), expected);
        }
        let scores = scores(&mut solver, position);
        let end =
            Budget::unlimited(|budget| Explanation::of_move(position, last, &scores, &mut solver, budget));
        assert!(end.is_some_and(|end| end.is_proof() && end.score.prospect() == Prospect::Win));
    }
}

#[test]
fn a_hint_keeps_the_result_and_is_no_slip_and_most_wins_are_proved() {
    let (mut wins, mut proved) = (0, 0);
    for Case { game, scores, explanation, .. } in CASES.iter().filter(|case| case.is_hint) {
        let (played, best) = (explanation.score, scores.iter().flatten().copied().max().unwrap());
        assert_eq!(scores[explanation.column.index()], Some(played));
        assert!(played == best || played.prospect() == Prospect::Win && explanation.is_proof());
        let best_column = Column::ALL[scores.iter().position(|&score| score == Some(best)).unwrap()];
        let review = MoveReview { played, best, best_column };
        assert_eq!(Slip::of(game.position(), explanation.column, review), None);
        wins += usize::from(best.prospect() == Prospect::Win);
        proved += usize::from(best.prospect() == Prospect::Win && explanation.is_proof());
    }
    assert!(2 * proved > wins, "{proved} of {wins}");
}

#[test]
fn following_hint_after_hint_wins() {
    let (mut solver, mut rng) = (solver_with_book(), seeded_rng(1));
    let won = CASES.iter().filter(|case| case.explanation.score.prospect() == Prospect::Win);
    for case in won.step_by(25) {
        let mut position = case.game.position();
        let side = position.side_to_move();
        while !position.is_over() {
            position = if position.side_to_move() == side {
                position.play(hint(&mut solver, position).column).unwrap()
            } else {
                let lasting = position.children().filter(|(_, next)| next.immediate_threats(side).is_empty());
                lasting.choose(&mut rng).or(position.children().next()).unwrap().1
            };
        }
        assert!(matches!(position.outcome(), Some(Outcome::Won { winner, .. }) if winner == side));
    }
}

#[test]
fn slices_and_the_table_change_no_answer() {
    let mut pauses = 0;
    let searched = CASES.iter().filter(|case| case.is_hint && case.explanation.kind == Kind::Line);
    for (case, slice) in searched.take(20).zip([100_000, 5_000].into_iter().cycle()) {
        let mut solver = Solver::with_table_bytes(1 << 20);
        solver.set_book(common::BOOK.clone());
        let ask = |_| {
            Explanation::of_best(case.game.position(), &case.scores, &mut solver, &mut Budget::nodes(slice))
        };
        let answer =
            (0..5_000).map(ask).inspect(|result| pauses += usize::from(result.is_err())).flatten().next();
        assert_eq!(answer, Some(Some(case.explanation.clone())));
    }
    assert!(pauses > 0);
}

#[test]
fn an_explanation_survives_being_text_and_cut_text_is_refused() {
    for Case { explanation, .. } in CASES.iter() {
        let text = explanation.to_string();
        assert_eq!(explanation.line[0], explanation.column);
        assert_eq!(text.parse().as_ref(), Ok(explanation));
        assert!((0..text.len()).all(|end| text[..end].parse::<Explanation>().is_err()));
    }
    for text in ["tactic:99:3:::::proof", "chain:1::::::proof", "plan:1:3:::::proof", "none:1:3:é::::open"] {
        assert!(text.parse::<Explanation>().is_err(), "{text}");
    }
}

#[test]
fn the_plainest_cases_get_the_plainest_answers() {
    let mut solver = solver_with_book();
    assert_eq!(hint(&mut solver, position("4455")).to_string(), "tactic:18:3:b1f1::::proof");
    assert_eq!(hint(&mut solver, position("")).to_string(), "none:1:4:::::open");
    assert_eq!(hint(&mut solver, position("1212726")).column, column(2));
    assert!([column(3), column(7)].contains(&hint(&mut solver, position("44556")).column));

    let (full, over, budget) = (position("111111"), position("1212121"), &mut Budget::nodes(0));
    let any_scores = [four_engine::Score::new(1); 7];
    assert_eq!(Explanation::of_move(full, column(1), &any_scores, &mut solver, budget), Ok(None));
    assert_eq!(Explanation::of_best(over, &any_scores, &mut solver, budget), Ok(None));
}
