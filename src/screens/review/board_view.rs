//! What a review shows of each move.

use four_engine::{Column, Game, MoveReview, Position, Prospect, Reason, Score, Side, Slip, SlipKind};

use super::machine::{Focus, Mark, Review};
use super::story::{lost_opening, tell};
use crate::coach::commentary::Commentary;
use crate::coach::consequence::consequence;
use crate::coach::explanation::explain;
use crate::coach::plan::Detail;
use crate::coach::reasons::{has_no_safe_move, reason};
use crate::coach::slip::{explain_slip, slip_name};
use crate::coach::threats::show_threats_if_chosen;
use crate::machine::board::Drops;
use crate::machine::board_view::{BoardView, Mood};
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::model::game::knowledge::{book_column, review_of};
use crate::model::game::lineup::{Colour, Lineup, about};
use crate::text::{paragraph, t};

impl Mark {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Slip(kind) => slip_name(kind),
            Self::Error => t!("mark-error"),
            Self::Opening => t!("mark-opening"),
        }
    }
}

impl Review {
    /// The score for Blue after this many of the game's moves, once it is known.
    pub(crate) fn score_for_blue(&self, moves: usize, state: &AppState) -> Option<Score> {
        let review = |index: usize| match &self.report {
            Some(report) => report.moves.get(index).copied(),
            None => *state.knowledge.reviews_so_far(&self.reviewed.game).get(index)?,
        };
        let for_mover = match moves.checked_sub(1) {
            Some(index) => -review(index)?.played,
            None => review(0)?.best,
        };
        Some(if Side::after(moves) == self.lineup.blue { for_mover } else { -for_mover })
    }

    /// How the game ended, if it has.
    fn result(&self) -> Option<String> {
        let by_resignation =
            self.reviewed.resigner.map(|colour| self.lineup.player(colour.other()).victory());
        by_resignation.or_else(|| self.lineup.result(self.reviewed.game.position()))
    }

    /// Says who stood to win after this many moves.
    pub(crate) fn standing(&self, moves: usize, state: &AppState) -> String {
        let (lineup, total) = (self.lineup, self.reviewed.game.len());
        let standing = match self.score_for_blue(moves, state).map(Score::prospect) {
            None => String::new(),
            Some(Prospect::Draw) => t!("standing-draw"),
            Some(Prospect::Win) => about!(lineup.who(lineup.blue), "standing-wins"),
            Some(Prospect::Loss) => about!(lineup.who(!lineup.blue), "standing-wins"),
        };
        let result = self.result().filter(|_| moves == total);
        paragraph(&[t!("standing-move", number = moves, total = total), result.unwrap_or(standing)])
    }

    pub(super) fn describe_board(&self, state: &AppState) -> BoardView {
        let (lineup, game) = (self.lineup, self.tree.game());
        if let Focus::Retry(number, exercise) = &self.focus {
            return exercise.board_view(lineup, self.retry_goal(*number), state);
        }
        let status =
            self.result().map_or(t!("status-review"), |result| t!("status-review-of", status = result));
        let mut view = BoardView::new(game.clone(), lineup, status);
        let on_the_board = BoardView::new(self.reviewed.game.clone(), lineup, String::new()).colour;
        view.colour = self.reviewed.resigner.map(Colour::other).or(on_the_board);
        let mut before = game.clone();
        let commentary = match (&self.focus, before.undo()) {
            (Focus::Summary, _) => self.report.as_ref().map(|report| tell(lineup, &self.reviewed, report)),
            (_, None) => Some(Commentary::saying(t!("review-empty-board"))),
            _ if self.move_number().is_some_and(|number| number <= self.reviewed.given_discs.into()) => {
                Some(Commentary::saying(t!("review-given-disc")))
            }
            (_, Some(last)) => self.comment(&before, last.column, state),
        };
        if commentary.is_none() {
            view.mood = Mood::Busy;
        }
        let commentary = commentary.unwrap_or_else(|| {
            let scored = state.knowledge.reviews_so_far(&self.reviewed.game).iter().flatten().count();
            let is_trying = self.move_number().is_none();
            Commentary::saying(if is_trying {
                t!("review-judging")
            } else {
                t!("review-scoring", scored = scored, total = self.reviewed.game.len())
            })
        });
        commentary.show_on(&mut view);
        view.board.markup.is_hindsight = true;
        if self.shows_verdicts(state) && view.board.drops == Drops::Open {
            view.board.show_verdicts(game.position(), &state.knowledge);
        }
        show_threats_if_chosen(&mut view, state);
        view
    }

    fn retry_goal(&self, number: usize) -> Remark {
        let (Some(report), Some(cell)) = (&self.report, self.reviewed.game.cells().get(number - 1)) else {
            return Remark::default();
        };
        let goal =
            match (report.story.slip(number).map(|slip| slip.kind), report.moves[number - 1].best.prospect())
            {
                (Some(SlipKind::MissedWin), _) => t!("goal-quick-win"),
                (Some(SlipKind::MissedBlock), _) => t!("goal-block"),
                (_, Prospect::Win) => t!("goal-win"),
                (_, Prospect::Draw) => t!("goal-hold"),
                (_, Prospect::Loss) => t!("goal-last"),
            };
        let mover = self.lineup.who(Side::after(number - 1));
        let is_too_late = |&later: &usize| {
            later > number
                && Side::after(later) == Side::after(number)
                && self.mark(later).is_none()
                && report.moves[later - 1].best.prospect() == Prospect::Loss
        };
        let too_late = self.move_before_ending().filter(is_too_late);
        Remark {
            context: about!(mover, "review-move", number = number, column = cell.column),
            note: too_late.map_or(String::new(), |later| t!("goal-too-late", number = later)),
            ..goal.into()
        }
    }

    /// The sentences for the move in `column` at the end of `before`, once it has been scored.
    fn comment(&self, before: &Game, column: Column, state: &AppState) -> Option<Commentary> {
        let (lineup, position, number) = (self.lineup, before.position(), before.len() + 1);
        let mover = lineup.who(position.side_to_move());
        let reported = self.report.as_ref().filter(|_| self.move_number().is_some());
        let review = match reported {
            Some(report) => report.moves[number - 1],
            None => review_of(position, column, &state.knowledge.scores(position)?)?,
        };
        let last_move = match self.move_number() {
            Some(_) => about!(mover, "review-move", number = number, column = column),
            None => t!("review-trying", column = column, whose = mover.benefit()),
        };
        let mark = reported.and_then(|_| self.mark(number));
        let mut commentary = match Slip::of(position, column, review) {
            Some(slip) => {
                let mut commentary = explain_slip(lineup, before, column, &slip);
                if slip.kind == SlipKind::MissedWin {
                    commentary.markup.star = slip.line.first().and_then(|&win| position.landing(win));
                } else if slip.kind != SlipKind::MissedBlock {
                    commentary.point_out(&t!("review-instead", column = review.best_column));
                }
                commentary
            }
            None if mark == Some(Mark::Opening) => {
                lost_opening(lineup, &self.reviewed.game, &reported?.story)?
            }
            None if reported.is_some_and(|report| report.story.is_theory(number)) => {
                let better = book_column(before).unwrap_or(review.best_column);
                let mut commentary = Commentary::saying(t!("review-theory", column = better));
                commentary.markup.star = position.landing(better);
                commentary
            }
            None if review.grade().is_error() => error(lineup, before, column, review, state),
            None => sound_move(lineup, before, column, review, state),
        };
        commentary.remark.last_move = last_move;
        Some(commentary)
    }
}

/// Comments on a move that changed the result without a plain slip: the move that would have kept it, and why.
fn error(lineup: Lineup, before: &Game, played: Column, review: MoveReview, state: &AppState) -> Commentary {
    let position = before.position();
    let better = state.knowledge.explanation(position, book_column(before));
    let column = better.map_or(review.best_column, |better| better.column);
    let mut commentary = Commentary::saying(match review.best.prospect() {
        Prospect::Win => {
            t!("review-would-win", column = column, whose = lineup.who(position.side_to_move()).benefit())
        }
        _ => t!("review-would-hold", column = column),
    });
    if let Some(reply) = state.knowledge.explanation(before.extended(&[played]).position(), None) {
        let harm = consequence(lineup, before, played, column, reply);
        commentary.point_out(&harm.remark.sentence);
        commentary.markup.marks = harm.markup.marks;
    }
    commentary.markup.star = position.landing(column);
    commentary.example =
        better.and_then(|better| explain(lineup, before, better, Detail::Brief, &state.knowledge).example);
    commentary
}

fn sound_move(
    lineup: Lineup,
    before: &Game,
    column: Column,
    review: MoveReview,
    state: &AppState,
) -> Commentary {
    let position = before.position();
    let proof = state.knowledge.explanation(position, Some(column)).filter(|why| why.is_proof());
    if let Some(proof) =
        proof.filter(|_| review.played.prospect() != Prospect::Loss && before.len() + 1 < Position::CELLS)
    {
        let mut commentary = explain(lineup, before, proof, Detail::Brief, &state.knowledge);
        commentary.markup.ghosts.retain(|ghost| ghost.number > 1);
        return commentary;
    }
    let mover = lineup.who(position.side_to_move());
    let mut commentary = Commentary::default();
    let seen = Reason::on_the_board(position, column, review.played.prospect());
    if let Some(seen) = seen {
        commentary.markup.marks = seen.cells();
        if matches!(seen, Reason::GivesSquareAbove { .. }) && has_no_safe_move(position) {
            commentary.add(&about!(mover, "story-ran-out", number = before.len() + 1));
            return commentary;
        }
        commentary.add(&reason(seen));
    }
    commentary.add(&match review.played.prospect() {
        Prospect::Win => about!(mover, "review-keeps-win"),
        Prospect::Draw => t!("review-keeps-draw"),
        Prospect::Loss => about!(lineup.who(!position.side_to_move()), "review-already-lost"),
    });
    commentary
}
