//! The rule and its exceptions as words and marks. Hints, lessons and the trainer all speak through here.

use four_engine::{
    Advice, Bitboard, BookMove, Cell, Column, Game, Objection, ObjectionKind, Plan, PlanMove, PlanRule,
    PlanStep, Position,
};

use super::commentary::Commentary;
use super::people::teach_trap;
use crate::machine::board::ghosts;
use crate::model::game::lineup::{Lineup, about};
use crate::text::{names, paragraph, t};

/// Says to play `column`, which follows `advice`, and why.
pub(crate) fn advise(lineup: Lineup, game: &Game, advice: Advice, column: Column) -> Commentary {
    match advice {
        Advice::Rule(by_rule) => follow(Plan::FOLLOW_UP, game, by_rule, column),
        Advice::Learned(known) => {
            // On a symmetrical board the mirror of the move has the mirror of its trap, which is not told.
            let trap = known
                .trap
                .filter(|_| column == known.column)
                .and_then(|trap| teach_trap(lineup, game, column, trap));
            let mut commentary = trap.unwrap_or_else(|| exception(lineup, game, known, Some(column)));
            commentary.markup.star = game.position().landing(column);
            commentary
        }
    }
}

/// Says what to look for, and keeps the column back.
pub(crate) fn idea(lineup: Lineup, game: &Game, advice: Advice) -> Commentary {
    match advice {
        Advice::Learned(known) => exception(lineup, game, known, None),
        Advice::Rule(PlanMove { step, .. }) => Commentary::saying(match step {
            PlanStep::Four => t!("idea-four"),
            PlanStep::Block => t!("idea-block"),
            PlanStep::TwoThreats => t!("idea-two-threats"),
            _ if game.is_empty() => t!("idea-opening"),
            PlanStep::OnTop => t!("idea-on-top"),
            PlanStep::Grab | PlanStep::EvenRow | PlanStep::SafeSquare | PlanStep::UnderThreat => {
                t!("idea-not-on-top")
            }
        }),
    }
}

/// The advice once `guess` has gone against it. If the guess was the rule's move at an exception, it is shown failing.
pub(crate) fn correct(
    lineup: Lineup,
    game: &Game,
    advice: Advice,
    guess: Column,
    column: Column,
) -> Commentary {
    let mut commentary = advise(lineup, game, advice, column).with_context(t!("wrong-tried", column = guess));
    if let Advice::Learned(known) = advice
        && let Some(objection) = objection(game, known).filter(|objection| objection.by_rule == guess)
    {
        commentary.markup.ghosts = ghosts(game.position(), &[guess, objection.reply], lineup);
    }
    commentary
}

/// Names the step of `plan` that leads to `column`, with the whole plan behind Why?.
pub(crate) fn follow(plan: Plan, game: &Game, by_plan: PlanMove, column: Column) -> Commentary {
    let step = if game.is_empty() { "start" } else { by_plan.step.name() };
    let mut commentary = Commentary::saying(t!("rule-step", kind = step, column = column));
    commentary.add(&words(plan, game));
    if let Some(square) = plan.grab.filter(|&square| game.position().at(square).is_none()) {
        commentary.markup.marks = square.into();
        if by_plan.step != PlanStep::Grab {
            commentary.remark.note = t!("plan-grab", square = names::square(square));
        }
    }
    (commentary.markup.star, commentary.markup.shows_crosses) = (game.position().landing(column), true);
    commentary
}

/// The whole of a plan, in words that can be followed literally.
pub(crate) fn words(plan: Plan, game: &Game) -> String {
    let grab = plan.grab.filter(|&square| game.position().at(square).is_none());
    paragraph(&[
        t!("rule-urgent"),
        grab.map_or(String::new(), |square| t!("rule-grab", square = names::square(square))),
        if plan.rule == PlanRule::SameColumn { t!("rule-same-column") } else { t!("rule-even-rows") },
        t!("rule-safe"),
    ])
}

/// The move's objection, if it is to what the rule says after this game's last disc.
fn objection(game: &Game, known: BookMove) -> Option<Objection> {
    let by_rule = Plan::FOLLOW_UP.advice(game)?;
    known.objection.filter(|objection| by_rule.columns().any(|column| column == objection.by_rule))
}

/// The line through `square` that the side to move is furthest along with, if it has two discs in an open one.
fn line_through(position: Position, square: Cell) -> Option<Bitboard> {
    let side = position.side_to_move();
    let discs = |line: Bitboard| (line & position.discs(side)).count();
    let is_open = |&line: &Bitboard| line.contains(square) && (line & position.discs(!side)).is_empty();
    Bitboard::LINES
        .into_iter()
        .filter(is_open)
        .max_by_key(|&line| discs(line))
        .filter(|&line| discs(line) > 1)
}

/// Says why the rule will not do, and what to play if `column` is given.
fn exception(lineup: Lineup, game: &Game, known: BookMove, column: Option<Column>) -> Commentary {
    let position = game.position();
    let advice = column.map_or_else(|| t!("exception-look"), |column| t!("exception-play", column = column));
    let reason = objection(game, known).and_then(|objection| {
        let taken = objection.square(position)?;
        let (kind, square, marks) = match objection.kind(position)? {
            ObjectionKind::TwoThreats(squares) => ("two-threats", taken, squares),
            ObjectionKind::Threat(squares) if Some(taken) != position.landing(known.column) => {
                let threat = squares.cells().next()?;
                ("threat", threat, threat.into())
            }
            ObjectionKind::Threat(_) | ObjectionKind::Takes => line_through(position, taken)
                .map_or(("takes", taken, taken.into()), |line| ("spoils", taken, line)),
        };
        let is_on_top = game.cells().last().is_some_and(|last| last.column == objection.by_rule);
        let tried = if is_on_top {
            t!("exception-on-top")
        } else {
            t!("exception-column", column = objection.by_rule)
        };
        let other = lineup.who(!position.side_to_move());
        Some((
            about!(
                other,
                "exception-reason",
                kind = kind,
                square = names::square(square),
                tried = tried,
                advice = advice.clone()
            ),
            marks,
        ))
    });
    let (sentence, marks) =
        reason.unwrap_or_else(|| (t!("exception-remember", advice = advice), Bitboard::EMPTY));
    let mut commentary = Commentary::saying(sentence);
    commentary.markup.marks = marks;
    if known.line.family.is_against_perfect() {
        (commentary.remark.context, commentary.markup.shows_crosses) = (t!("exception-title"), true);
    }
    commentary
}
