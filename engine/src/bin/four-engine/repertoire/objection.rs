//! Finds the reply that shows what is wrong with the rule's move at an exception.

use four_engine::{Budget, Column, Game, Objection, ObjectionKind, Plan, Prospect, Solver};

/// There is none if the rule's move keeps the win, or if many replies spoil it and none in a way that can be seen.
pub fn find(game: &Game, learned: Column, solver: &mut Solver) -> Option<Objection> {
    let position = game.position();
    let of_move = |by_rule: Column| {
        let replies = position.play(by_rule).ok()?.children();
        let spoilers = replies
            .filter(|&(_, next)| Budget::unlimited(|budget| solver.prospect(next, budget)) != Prospect::Win);
        let objections: Vec<Objection> = spoilers.map(|(reply, _)| Objection { by_rule, reply }).collect();
        let plainness = |objection: Objection| match objection.kind(position)? {
            ObjectionKind::TwoThreats(_) => Some(3),
            _ if objection.square(position) == position.landing(learned) => Some(2),
            ObjectionKind::Threat(_) => Some(1),
            ObjectionKind::Takes => (objections.len() == 1).then_some(0),
        };
        objections
            .iter()
            .copied()
            .filter(|&objection| plainness(objection).is_some())
            .max_by_key(|&objection| plainness(objection))
    };
    Plan::FOLLOW_UP.advice(game)?.columns().find_map(of_move)
}
