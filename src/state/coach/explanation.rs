//! Why a move wins or holds.

use four_engine::{
    ColumnScores, Explanation, ExplanationKind, Game, PlanRule, Position, Prospect, Reason, Verdict,
    lines_through,
};

use super::{Advice, merit, reason, verdict};
use crate::state::board::ghosts;
use crate::state::cast::{Cast, Who};
use crate::state::example::{Example, ExampleKind};
use crate::state::knowledge::Knowledge;
use crate::state::names;
use crate::text::{paragraph, t};

/// With fewer discs than this, a move without a short reason is an opening move.
const OPENING_DISCS: usize = 10;
/// A loss this near is no matter of opening theory.
const NEAR_LOSS_MOVES: u8 = 6;

/// The verdict of a move at the end of `game`, and the simplest true reason for it.
pub(crate) fn explain(cast: Cast, game: &Game, explanation: &Explanation, knowledge: &Knowledge) -> Advice {
    let Explanation { column, score, kind, line, squares, playout, .. } = explanation;
    let position = game.position();
    let mover = cast.who(position.side_to_move());
    let example = |kind, line: &[_]| Some(Example { kind, start: game.clone(), line: line.to_vec() });

    let scores = knowledge.scores(position).unwrap_or_default();
    let is_best_try = score.prospect() == Prospect::Loss && scores.iter().flatten().max() == Some(score);

    let mut advice = Advice::saying(match kind {
        // A chain or a plan may be slower than the best play that a verdict counts.
        ExplanationKind::Chain | ExplanationKind::Plan if score.prospect() == Prospect::Win => {
            t!("verdict-wins-surely", column = column, whose = mover.benefit())
        }
        _ if is_best_try => t!("verdict-lasts", column = column, whose = mover.benefit()),
        _ => verdict(cast, position, *column, *score),
    });
    advice.markup.marks = *squares;
    let seen = Reason::on_the_board(position, *column, score.prospect());
    if let Some(seen) =
        seen.filter(|seen| *kind == ExplanationKind::Tactic || matches!(seen, Reason::Blocks { .. }))
    {
        advice.add(&reason(seen));
    }
    match kind {
        ExplanationKind::Tactic if explanation.is_proof() => {}
        ExplanationKind::Chain => {
            advice.add(&t!("why-chain", moves = line.len().div_ceil(2)));
            advice.markup.ghosts = ghosts(position, line, cast);
            advice.example = example(ExampleKind::Chain, line);
        }
        ExplanationKind::Plan => {
            describe_plan(cast, position, explanation, &mut advice);
            advice.example = example(ExampleKind::Fill, &[&line[..], playout].concat());
        }
        ExplanationKind::Line => {
            squares.cells().for_each(|cell| advice.add(&t!("why-line", square = names::square(cell))));
            advice.markup.ghosts = ghosts(position, line, cast);
            advice.example = example(ExampleKind::BestLine, line);
        }
        _ => {
            advice.add(&without_proof(position, explanation, &scores));
            advice.example = example(ExampleKind::BestLine, line);
        }
    }
    advice
}

fn describe_plan(cast: Cast, position: Position, explanation: &Explanation, advice: &mut Advice) {
    let mover = cast.who(position.side_to_move());
    if explanation.line.len() > 1 {
        advice.add(&t!("why-plan-after-forcing"));
        advice.markup.ghosts = ghosts(position, &explanation.line, cast);
    }
    let Some(plan) = explanation.plan.as_ref() else { return };
    advice.add(&match plan.rule {
        PlanRule::SameColumn => t!("why-plan-same-column"),
        _ => t!("why-plan-even-rows"),
    });
    if mover != Who::Computer {
        plan.grab.into_iter().for_each(|cell| advice.add(&t!("why-plan-grab", square = names::square(cell))));
        advice.add(&t!("why-plan-care"));
    }
    if let Some(cell) = explanation.winning_square(position).filter(|_| explanation.squares.any()) {
        advice.add(&t!("why-plan-square", square = names::square(cell)));
    }
    advice.markup.shows_rows = true;
}

/// Whatever can be said where nothing short proves the result.
fn without_proof(position: Position, explanation: &Explanation, scores: &ColumnScores) -> String {
    let prospect = explanation.score.prospect();
    let prospects = || scores.iter().flatten().map(|score| score.prospect());
    let is_only_move = prospects().count() > 1 && prospects().filter(|&other| other >= prospect).count() == 1;
    let cell = position.landing(explanation.column);
    let lines = cell.map_or(0, |cell| lines_through(position, cell, position.side_to_move()));
    let only = match prospect {
        Prospect::Win if is_only_move => t!("why-only-win"),
        Prospect::Draw if is_only_move => t!("why-only-hold"),
        _ => String::new(),
    };
    let is_explained = explanation.kind == ExplanationKind::Tactic;
    let rest = match explanation.score.verdict(position) {
        Verdict::LosesIn(moves)
            if is_explained || moves <= NEAR_LOSS_MOVES || position.disc_count() >= OPENING_DISCS =>
        {
            t!("why-lost", moves = moves)
        }
        _ if is_explained => String::new(),
        _ if position.disc_count() < OPENING_DISCS => t!("why-opening", lines = lines),
        _ if is_only_move => String::new(),
        _ => t!("why-deep"),
    };
    paragraph(&[only, rest])
}

/// What to look for, without giving the move away.
pub(crate) fn idea(position: Position, explanation: &Explanation) -> String {
    match (merit(position, explanation.column, explanation.score), explanation.kind) {
        (Some(Reason::CompletesFour { .. }), _) => t!("idea-four"),
        (Some(Reason::Blocks { .. }), _) => t!("idea-block"),
        (Some(Reason::TwoThreats { .. }), _) => t!("idea-two-threats"),
        (_, ExplanationKind::Chain) => t!("idea-chain"),
        (Some(Reason::StackedThreats { .. }), ExplanationKind::Tactic) => t!("idea-stacked"),
        (_, ExplanationKind::Plan) if explanation.line.len() > 1 => t!("idea-force-then-wait"),
        (_, ExplanationKind::Plan) => t!("idea-wait"),
        _ if position.disc_count() < OPENING_DISCS && explanation.score.prospect() == Prospect::Win => {
            t!("idea-opening")
        }
        _ if explanation.score.prospect() == Prospect::Win => t!("idea-build"),
        _ => t!("idea-defend"),
    }
}
