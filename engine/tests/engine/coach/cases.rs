//! Proofs by cases, checked against the hints that they lead to.

use four_engine::{Budget, Explanation, ExplanationKind, Position, Prospect, Solver};

use crate::common::coaching::{GAMES, SLOW_DISCS, scores};
use crate::common::solver_with_book;

fn hint(solver: &mut Solver, position: Position) -> Explanation {
    let scores = scores(solver, position);
    let plain = Budget::unlimited(|budget| Explanation::of_best(position, &scores, solver, budget));
    plain.unwrap().or_by_cases(position, &scores)
}

fn positions() -> impl Iterator<Item = Position> {
    GAMES.iter().flat_map(|game| (SLOW_DISCS..game.len()).rev().map(|moves| game.position_after(moves)))
}

#[test]
fn every_legal_reply_has_the_answer_that_the_hint_proves_more_simply() {
    let (mut solver, mut found) = (solver_with_book(), 0);
    for position in positions() {
        let explanation = hint(&mut solver, position);
        let Some(cases) = explanation.cases else { continue };
        assert!(explanation.is_proof() && explanation.kind == ExplanationKind::Line);
        assert_eq!(explanation.to_string().parse().as_ref(), Ok(&explanation));
        let after = position.play(explanation.column).unwrap();
        assert_eq!(cases.iter().count(), after.children().count());
        for (reply, turn) in after.children() {
            let next = hint(&mut solver, turn);
            assert!(next.is_proof() && next.cases.is_none() && next.score.prospect() == Prospect::Win);
            assert_eq!(cases.answer(reply), Some(next.column));
        }
        found += 1;
    }
    assert!(found >= 20, "only {found}");
}

#[test]
fn a_mirror_gets_the_mirrored_move() {
    let (mut solver, mut found) = (solver_with_book(), 0);
    for position in positions().step_by(3).filter(|&position| position != position.mirrored()) {
        let [one, other] = [position, position.mirrored()].map(|side| {
            Some(hint(&mut solver, side))
                .filter(|hint| hint.is_proof() && hint.score.prospect() == Prospect::Win)
        });
        let mirrored = |proof: Explanation| (proof.column.mirrored(), proof.kind);
        found += usize::from(one.is_some());
        assert_eq!(one.map(mirrored), other.map(|proof| (proof.column, proof.kind)));
    }
    assert!(found >= 50, "only {found}");
}
