//! What a review shows of each move.

use four_engine::{Column, Game, Grade, MoveReview, Position, Prospect, Reason, Score, Side, Slip, SlipKind};

use super::{Focus, Review, story};
use crate::state::board::Drops;
use crate::state::cast::{Cast, about};
use crate::state::coach::{self, Advice, Detail};
use crate::state::context::Context;
use crate::state::knowledge::review_of;
use crate::state::stage::{Mood, Stage};
use crate::text::{paragraph, t};

/// What is notable about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Slip(SlipKind),
    /// It changed the result, for a reason that takes longer to see.
    Error,
}

impl Mark {
    pub(crate) fn name(self) -> String {
        if let Self::Slip(kind) = self { coach::slip_name(kind) } else { t!("mark-error") }
    }
}

impl Review {
    pub(crate) fn cast(&self) -> Cast {
        self.subject.seats.into()
    }

    pub(crate) fn mark(&self, number: usize) -> Option<Mark> {
        let report = self.report.as_ref()?;
        let is_error =
            report.moves.get(number.checked_sub(1)?)?.grade().is_error() && !report.story.is_theory(number);
        report.story.slip(number).map(|slip| Mark::Slip(slip.kind)).or(is_error.then_some(Mark::Error))
    }

    /// The score for blue after so many of the game's moves, once it is known.
    pub(crate) fn score_for_blue(&self, moves: usize, cx: &Context) -> Option<Score> {
        let review = |index: usize| match &self.report {
            Some(report) => report.moves.get(index).copied(),
            None => *cx.knowledge.reviews_so_far(&self.subject.game).get(index)?,
        };
        let for_mover = match moves.checked_sub(1) {
            Some(index) => -review(index)?.played,
            None => review(0)?.best,
        };
        Some(if Side::after(moves) == self.subject.seats.blue() { for_mover } else { -for_mover })
    }

    /// Who stood to win after so many moves.
    pub(crate) fn standing(&self, moves: usize, cx: &Context) -> String {
        let (cast, total) = (self.cast(), self.subject.game.len());
        let standing = match self.score_for_blue(moves, cx).map(Score::prospect) {
            None => String::new(),
            Some(Prospect::Draw) => t!("standing-draw"),
            Some(Prospect::Win) => about!(cast.who(cast.blue), "standing-wins"),
            Some(Prospect::Loss) => about!(cast.who(!cast.blue), "standing-wins"),
        };
        let result = cast.result(self.subject.game.position()).filter(|_| moves == total);
        paragraph(&[t!("standing-move", number = moves, total = total), result.unwrap_or(standing)])
    }

    pub(crate) fn stage(&self, cx: &Context) -> Stage {
        let (cast, game) = (self.cast(), self.tree.game());
        if let Focus::Retry(number, exercise) = &self.focus {
            return exercise.stage(cast, self.retry_goal(*number), cx);
        }
        let result = cast.result(self.subject.game.position());
        let status = result.map_or(t!("status-review"), |result| t!("status-review-of", status = result));
        let mut stage = Stage::new(game.clone(), cast, status);
        stage.colour = Stage::new(self.subject.game.clone(), cast, String::new()).colour;
        let mut before = game.clone();
        let advice = match (&self.focus, before.undo()) {
            (Focus::Summary, _) => {
                self.report.as_ref().map(|report| story::tell(cast, &self.subject.game, report))
            }
            (_, None) => Some(Advice::saying(t!("review-empty-board"))),
            (_, Some(last)) => self.comment(&before, last.column, cx),
        };
        if advice.is_none() {
            stage.mood = Mood::Busy;
        }
        stage.advise(advice.unwrap_or_else(|| {
            let scored = cx.knowledge.reviews_so_far(&self.subject.game).iter().flatten().count();
            let is_trying = self.move_number().is_none();
            Advice::saying(if is_trying {
                t!("review-judging")
            } else {
                t!("review-scoring", scored = scored, total = self.subject.game.len())
            })
        }));
        if self.shows_verdicts(cx) && stage.board.drops == Drops::Open {
            stage.board.show_verdicts(game.position(), &cx.knowledge);
        }
        stage
    }

    fn retry_goal(&self, number: usize) -> String {
        let (Some(report), Some(cell)) = (&self.report, self.subject.game.cells().get(number - 1)) else {
            return String::new();
        };
        let goal =
            match (report.story.slip(number).map(|slip| slip.kind), report.moves[number - 1].best.prospect())
            {
                (Some(SlipKind::MissedWin), _) => t!("goal-quick-win"),
                (_, Prospect::Win) => t!("goal-win"),
                (_, Prospect::Draw) => t!("goal-hold"),
                (_, Prospect::Loss) => t!("goal-last"),
            };
        paragraph(&[
            about!(
                self.cast().who(Side::after(number - 1)),
                "review-move",
                number = number,
                column = cell.column
            ),
            goal,
        ])
    }

    /// The sentences for the move in `column` at the end of `before`, once it has been scored.
    fn comment(&self, before: &Game, column: Column, cx: &Context) -> Option<Advice> {
        let (cast, position, number) = (self.cast(), before.position(), before.len() + 1);
        let mover = cast.who(position.side_to_move());
        let reported = self.report.as_ref().filter(|_| self.move_number().is_some());
        let review = match reported {
            Some(report) => report.moves[number - 1],
            None => review_of(position, column, &cx.knowledge.scores(position)?)?,
        };
        let opening = match self.move_number() {
            Some(_) => about!(mover, "review-move", number = number, column = column),
            None => t!("review-trying", column = column, whose = mover.benefit()),
        };
        let advice = match Slip::of(position, column, review) {
            Some(slip) => {
                let mut advice = coach::slip(cast, before, column, &slip);
                if slip.kind == SlipKind::MissedWin {
                    advice.markup.star = slip.line.first().and_then(|&win| position.landing(win));
                }
                advice
            }
            None if reported.is_some_and(|report| report.story.is_theory(number)) => {
                Advice::saying(t!("review-theory", column = review.best_column))
            }
            None if review.grade().is_error() => error(cast, before, review, cx),
            None => sound_move(cast, before, column, review, cx),
        };
        Some(advice.after(opening))
    }
}

/// A move that changed the result without a plain slip, beside the one that would have kept it.
fn error(cast: Cast, before: &Game, review: MoveReview, cx: &Context) -> Advice {
    let position = before.position();
    let other = cast.who(!position.side_to_move());
    let better = cx.knowledge.explanation(position, None);
    let column = better.map_or(review.best_column, |better| better.column);
    let mut advice = Advice::saying(match review.grade() {
        Grade::Mistake => about!(other, "review-now-draws"),
        _ => about!(other, "review-now-wins"),
    });
    advice.add(&match review.best.prospect() {
        Prospect::Win => {
            t!("review-would-win", column = column, whose = cast.who(position.side_to_move()).benefit())
        }
        _ => t!("review-would-hold", column = column),
    });
    advice.markup.star = position.landing(column);
    advice.example =
        better.and_then(|better| coach::explain(cast, before, better, Detail::Brief, &cx.knowledge).example);
    advice
}

fn sound_move(cast: Cast, before: &Game, column: Column, review: MoveReview, cx: &Context) -> Advice {
    let position = before.position();
    let proof = cx.knowledge.explanation(position, Some(column)).filter(|why| why.is_proof());
    if let Some(proof) =
        proof.filter(|_| review.played.prospect() != Prospect::Loss && before.len() + 1 < Position::CELLS)
    {
        let mut advice = coach::explain(cast, before, proof, Detail::Brief, &cx.knowledge);
        advice.markup.ghosts.retain(|ghost| ghost.number > 1);
        return advice;
    }
    let mover = cast.who(position.side_to_move());
    let mut advice = Advice::default();
    let seen = Reason::on_the_board(position, column, review.played.prospect());
    if let Some(seen) = seen {
        advice.markup.marks = seen.cells();
        if matches!(seen, Reason::GivesSquareAbove { .. }) && coach::has_no_safe_move(position) {
            return advice.after(about!(mover, "story-ran-out", number = before.len() + 1));
        }
        advice.add(&coach::reason(seen));
    }
    advice.add(&match review.played.prospect() {
        Prospect::Win => about!(mover, "review-keeps-win"),
        Prospect::Draw => t!("review-keeps-draw"),
        Prospect::Loss => about!(cast.who(!position.side_to_move()), "review-already-lost"),
    });
    advice
}
