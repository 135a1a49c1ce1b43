//! What the coach says and marks: hints, judgements of tried moves, and the review's sentences.

use four_engine::{
    Bitboard, Column, ColumnScores, Grade, MoveReview, Position, Prospect, Reason, Side, Verdict,
};

use super::study::Study;
use super::words::grade_name;
use crate::model::knowledge::{best_column, is_drawback};
use crate::model::round::Seats;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    pub text: String,
    /// The cells that the text is about.
    pub marks: Bitboard,
    /// The column that it recommends.
    pub best: Option<Column>,
    /// That column is an alternative to the last move, not the next move.
    pub is_hindsight: bool,
    /// No short reason is true, so the best line is on offer.
    pub offers_line: bool,
}

impl Advice {
    pub(super) fn saying(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

pub fn hint(seats: Seats, position: Position, scores: &ColumnScores) -> Advice {
    let Some((column, score)) = best_column(position, scores) else { return Advice::default() };
    let side = position.side_to_move();
    let verdict = score.verdict(position);
    let mut advice = Advice::saying(match verdict {
        Verdict::LosesIn(_) => format!("Column {column} lasts longest, but {verdict}."),
        _ => format!("Column {column} {verdict}."),
    });
    advice.best = Some(column);
    match Reason::for_move(position, column, scores) {
        Some(reason) => explain(&mut advice, "It", seats, side, reason),
        None => {
            advice.offers_line = true;
            let trap = position.children().find_map(|(column, _)| {
                Reason::for_move(position, column, scores)
                    .filter(|&reason| is_drawback(reason))
                    .zip(Some(column))
            });
            if let Some((reason, column)) = trap {
                explain(&mut advice, &format!("Avoid column {column}: it"), seats, side, reason);
            }
        }
    }
    advice
}

fn explain(advice: &mut Advice, subject: &str, seats: Seats, side: Side, reason: Reason) {
    advice.text += &format!(" {subject} {}.", seats.describe_reason(side, reason));
    advice.marks = reason.cells();
}

/// Judges a move that is being tried from `position`.
pub fn judgement(study: &Study, position: Position, column: Column, scores: &ColumnScores) -> Advice {
    let (Some(score), Some((_, best))) = (scores[column.index()], best_column(position, scores)) else {
        return Advice::default();
    };
    let side = position.side_to_move();
    let grade = match Grade::of(score, best) {
        Grade::Best => "the best move",
        Grade::Good => "a good move",
        Grade::Mistake => "a mistake",
        Grade::Blunder => "a blunder",
    };
    let (who, verdict) = (study.seats.object(side), score.verdict(position));
    let mut advice = Advice::saying(format!("Column {column} is {grade} for {who}: it {verdict}."));
    if let Some(reason) = Reason::for_move(position, column, scores) {
        explain(&mut advice, "It", study.seats, side, reason);
    }
    advice
}

pub fn retry_prompt(study: &Study) -> Advice {
    let index = study.cursor();
    let (Some(review), Some(cell)) = (study.review_of(index), study.game.cells().get(index)) else {
        return Advice::default();
    };
    let goal = match review.best.prospect() {
        Prospect::Win => "wins",
        Prospect::Draw => "holds the draw",
        Prospect::Loss => "lasts longer",
    };
    let who = study.seats.name(Side::after(index));
    Advice::saying(format!(
        "Move {}: {who} played column {}. Find a move that {goal}.",
        index + 1,
        cell.column
    ))
}

/// The review's sentence for the last move on the board.
pub fn commentary(study: &Study) -> Advice {
    let Some(index) = study.cursor().checked_sub(1) else {
        return Advice::saying("The empty board. With perfect play, whoever starts wins.");
    };
    let (Some(review), Some(cell)) = (study.review_of(index), study.game.cells().get(index)) else {
        return Advice::saying("Scoring every move…");
    };
    let reviewed =
        Reviewed { study, index, column: cell.column, position: study.game.position_after(index), review };
    let mut advice = if review.grade().is_error() { reviewed.error() } else { reviewed.sound_move() };

    advice.is_hindsight = true;

    let opening_move = study.hastiest_move().unwrap_or(study.game.len() - 1);
    if study.was_decided_from_the_start() && index == opening_move {
        let loser = study.seats.object(Side::Second);
        advice.text = format!(
            "For {loser} this game was lost from the start: no move changed the result. {}",
            advice.text
        );
    }
    advice
}

struct Reviewed<'a> {
    study: &'a Study,
    index: usize,
    column: Column,
    /// Before the move.
    position: Position,
    review: MoveReview,
}

impl Reviewed<'_> {
    fn sound_move(&self) -> Advice {
        let Self { study, column, position, review, .. } = *self;
        let (number, side, verdict) =
            (self.index + 1, position.side_to_move(), review.played.verdict(position));
        let grade = grade_name(review.grade());
        let who = study.seats.object(side);
        let mut advice =
            Advice::saying(format!("Move {number}, by {who}, was {grade}: column {column} {verdict}."));
        if let Some(reason) = Reason::on_the_board(position, column, review.played.prospect()) {
            explain(&mut advice, "It", study.seats, side, reason);
        }
        if review.grade() == Grade::Good {
            let gain = if review.best.prospect() == Prospect::Win { "won sooner" } else { "lasted longer" };
            let best = review.best_column;
            advice.text +=
                &format!(" Column {best} would have {gain}: it {}.", review.best.verdict(position));
            advice.best = Some(best);
        }
        advice
    }

    fn error(&self) -> Advice {
        let Self { column, review, .. } = *self;
        let (harm, marks) = self.harm();
        let (number, grade, best) = (self.index + 1, grade_name(review.grade()), review.best_column);
        let saved = if review.best.prospect() == Prospect::Win { "won" } else { "held" };
        let text =
            format!("Move {number} was a {grade}: column {column} {harm}. Column {best} would have {saved}.");
        Advice { text, marks, best: Some(best), ..Advice::default() }
    }

    /// What the error allowed, as seen in the best reply to it.
    fn harm(&self) -> (String, Bitboard) {
        let Self { study, position, review, .. } = *self;
        let other = study.seats.object(!position.side_to_move());
        let Verdict::LosesIn(moves) = review.played.verdict(position) else {
            return (format!("let {other} escape with a draw"), Bitboard::EMPTY);
        };
        if let Some(reason @ Reason::GivesSquareAbove { .. }) =
            Reason::on_the_board(position, self.column, Prospect::Loss)
        {
            return (format!("gave {other} the square above"), reason.cells());
        }
        let after = study.game.position_after(self.index + 1);
        let reply = study.review_of(self.index + 1).map(|reply| reply.best_column);
        let reason = reply.and_then(|reply| Reason::on_the_board(after, reply, Prospect::Win));
        let (deed, marks) = match reason {
            Some(Reason::CompletesFour { line }) => ("complete four".into(), line),
            Some(Reason::TwoThreats { threats }) => ("make two threats at once".into(), threats),
            Some(Reason::StackedThreats { threats }) => {
                ("make two threats, one above the other".into(), threats)
            }
            _ => (format!("force a win in {moves}"), Bitboard::EMPTY),
        };
        (format!("let {other} {deed}"), marks)
    }
}
