//! Why a move wins or holds.

use four_engine::{
    Bitboard, Column, ColumnScores, Explanation, ExplanationKind, Game, Position, Prospect, Reason, Slip,
    SlipKind, Threats, Verdict, lines_through,
};

use super::cases::describe_cases;
use super::commentary::Commentary;
use super::plan::{Detail, describe_plan, square_to_take};
use super::reasons::{merit, reason, verdict};
use crate::machine::board::ghosts;
use crate::machine::example::{Example, ExampleKind};
use crate::model::game::knowledge::{Knowledge, review_of};
use crate::model::game::lineup::{Lineup, about};
use crate::text::{names, t};

/// With fewer discs than this, a game is in its opening.
const OPENING_DISCS: usize = 10;
/// A loss within this many moves is explained as a loss, even in the opening.
const NEAR_LOSS_MOVES: u8 = 6;

/// The verdict of a move at the end of `game`, and the simplest true reason for it.
pub(crate) fn explain(
    lineup: Lineup,
    game: &Game,
    explanation: &Explanation,
    detail: Detail,
    knowledge: &Knowledge,
) -> Commentary {
    let Explanation { column, score, kind, line, squares, playout, .. } = explanation;
    let position = game.position();
    let mover = lineup.who(position.side_to_move());
    let example = |kind, line: &[_]| Some(Example { kind, start: game.clone(), line: line.to_vec() });

    let scores = knowledge.scores(position).unwrap_or_default();
    let is_best_try = score.prospect() == Prospect::Loss && scores.iter().flatten().max() == Some(score);

    let to_take = square_to_take(game, explanation).filter(|_| detail == Detail::WithRule);
    let mut commentary = Commentary::saying(match (kind, to_take) {
        (_, Some(square)) => {
            let result = if score.prospect() == Prospect::Win { "wins" } else { "draws" };
            t!(
                "verdict-with-square",
                result = result,
                column = column,
                whose = mover.benefit(),
                square = names::square(square)
            )
        }
        // A chain or a plan may win more slowly than best play, so its verdict has no move count.
        (ExplanationKind::Chain | ExplanationKind::Plan | ExplanationKind::Line, _)
            if explanation.is_proof() && score.prospect() == Prospect::Win =>
        {
            t!("verdict-wins-surely", column = column, whose = mover.benefit())
        }
        _ if is_best_try => t!("verdict-lasts", column = column, whose = mover.benefit()),
        _ => verdict(lineup, position, *column, *score),
    });
    commentary.markup.marks = *squares;
    let seen = Reason::on_the_board(position, *column, score.prospect());
    if let Some(seen) = seen.filter(|seen| {
        *kind == ExplanationKind::Tactic
            || matches!(seen, Reason::Blocks { .. } | Reason::StackedThreats { .. })
    }) {
        commentary.point_out(&reason(seen));
        // The marks go with the reason that is on show, unless numbered discs lead to others.
        commentary.markup.marks = if line.len() > 1 { *squares } else { seen.cells() };
    }
    match (kind, explanation.cases) {
        (_, Some(cases)) => describe_cases(game, *column, cases, detail, &mut commentary),
        (ExplanationKind::Tactic, _) if explanation.is_proof() => {}
        (ExplanationKind::Chain, _) => {
            commentary.point_out(&t!("why-chain", moves = line.len().div_ceil(2)));
            commentary.markup.ghosts = ghosts(position, line, lineup);
            commentary.example = example(ExampleKind::Chain, line);
        }
        (ExplanationKind::Plan, _) => {
            describe_plan(lineup, game, explanation, detail, &mut commentary);
            commentary.example = example(ExampleKind::Fill, &[&line[..], playout].concat());
        }
        (ExplanationKind::Line, _) => {
            for cell in squares.cells() {
                commentary.add(&t!("why-line", square = names::square(cell)));
            }
            commentary.markup.ghosts = ghosts(position, line, lineup);
            commentary.example = example(ExampleKind::BestLine, line);
        }
        _ => {
            without_proof(lineup, position, explanation, &scores, &mut commentary);
            commentary.example = example(ExampleKind::BestLine, line);
        }
    }
    commentary
}

/// Adds what can still be said about a move whose result has no short proof.
fn without_proof(
    lineup: Lineup,
    position: Position,
    explanation: &Explanation,
    scores: &ColumnScores,
    commentary: &mut Commentary,
) {
    let (prospect, side) = (explanation.score.prospect(), position.side_to_move());
    let prospects = || scores.iter().flatten().map(|score| score.prospect());
    let is_only_move = prospects().count() > 1 && prospects().filter(|&other| other >= prospect).count() == 1;
    let mut has_reason = explanation.kind == ExplanationKind::Tactic;
    if !has_reason && let Some(danger) = averted_danger(lineup, position, scores) {
        commentary.point_out(&danger);
        has_reason = true;
    }
    let made = position
        .play(explanation.column)
        .map_or(Bitboard::EMPTY, |after| after.threats(side) - position.threats(side));
    if let Some(cell) = made.cells().next().filter(|_| !has_reason) {
        commentary.point_out(&t!("plan-new-threat", square = names::square(cell)));
        (commentary.markup.marks, has_reason) = (cell.into(), true);
    }
    match explanation.score.verdict(position) {
        Verdict::LosesIn(moves)
            if has_reason || moves <= NEAR_LOSS_MOVES || position.disc_count() >= OPENING_DISCS =>
        {
            commentary.add(&t!("why-lost", moves = moves));
            let threats = Threats::of(position);
            let waiting = (threats.squares(!side) - position.immediate_threats(!side)).cells();
            let worst = waiting.min_by_key(|&cell| (!threats.favoured(!side).contains(cell), cell.row));
            if let Some(cell) = worst.filter(|_| !has_reason) {
                commentary.point_out(&about!(lineup.who(!side), "why-danger", square = names::square(cell)));
                commentary.markup.marks = cell.into();
            }
        }
        Verdict::WinsIn(_) if is_only_move => commentary.add(&t!("why-only-win")),
        Verdict::Draws if is_only_move => commentary.add(&t!("why-only-hold")),
        Verdict::WinsIn(_) | Verdict::Draws | Verdict::LosesIn(_) => {}
    }
}

/// Whether no column lands on a square that more lines of four can use.
fn has_most_lines(position: Position, column: Column) -> bool {
    let lines = |column| {
        position.landing(column).map_or(0, |cell| lines_through(position, cell, position.side_to_move()))
    };
    Column::ALL.into_iter().all(|other| lines(other) <= lines(column))
}

/// Describes the danger that a good move avoids, if more than half of the legal moves run into that same danger.
pub(crate) fn averted_danger(lineup: Lineup, position: Position, scores: &ColumnScores) -> Option<String> {
    let slip = |(column, _)| Slip::of(position, column, review_of(position, column, scores)?);
    let is_common = |kind| {
        2 * position.children().filter_map(slip).filter(|slip| slip.kind == kind).count()
            > position.children().count()
    };
    let other = lineup.who(!position.side_to_move());
    if is_common(SlipKind::AllowedTwoThreats) {
        Some(about!(other, "why-stops-two-threats"))
    } else if is_common(SlipKind::AllowedChain) {
        Some(about!(other, "why-stops-chain"))
    } else {
        is_common(SlipKind::UnderThreat).then(|| t!("why-stays-out"))
    }
}

/// What to look for, without giving the move away.
pub(crate) fn idea(position: Position, explanation: &Explanation) -> String {
    match (merit(position, explanation.column, explanation.score), explanation.kind) {
        (Some(Reason::CompletesFour { .. }), _) => t!("idea-four"),
        (Some(Reason::Blocks { .. }), _) => t!("idea-block"),
        (Some(Reason::TwoThreats { .. }), _) => t!("idea-two-threats"),
        (_, ExplanationKind::Chain) => t!("idea-chain"),
        (Some(Reason::StackedThreats { .. }), ExplanationKind::Tactic) => t!("idea-stacked"),
        _ if explanation.score.prospect() != Prospect::Win => t!("idea-defend"),
        (_, ExplanationKind::Plan) if explanation.line.len() > 1 => t!("idea-force-then-wait"),
        (_, ExplanationKind::Plan) => t!("idea-wait"),
        _ if position.disc_count() < OPENING_DISCS && has_most_lines(position, explanation.column) => {
            t!("idea-opening")
        }
        _ => t!("idea-build"),
    }
}
