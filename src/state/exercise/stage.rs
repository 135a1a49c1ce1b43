//! What an exercise shows.

use four_engine::{
    Bitboard, Column, Explanation, ExplanationKind, Game, Prospect, Reason, Slip, SlipKind, Story, Verdict,
};

use super::{Exercise, Feedback, Help, Until};
use crate::state::board::{Drops, extended, ghosts};
use crate::state::cast::{Cast, about};
use crate::state::coach::{self, Advice, Detail};
use crate::state::context::Context;
use crate::state::knowledge::review_of;
use crate::state::stage::{Mood, Stage};
use crate::text::{paragraph, t};

impl Exercise {
    /// The player against a nameless opponent, always as blue.
    pub(crate) fn cast(&self) -> Cast {
        Cast::exercise(self.task.start.position().side_to_move())
    }

    /// `goal` says what is asked.
    pub(crate) fn stage(&self, cast: Cast, goal: String, cx: &Context) -> Stage {
        let (status, mood, advice) = match self.feedback {
            Feedback::Asking => (t!("status-exercise-turn"), Mood::Calm, self.ask(cast, goal, cx)),
            Feedback::Wrong { guess, is_fresh: true } => {
                (t!("status-wrong"), Mood::Wrong, self.refute(cast, guess, cx))
            }
            Feedback::Wrong { guess, .. } => {
                (t!("status-exercise-turn"), Mood::Calm, self.refute(cast, guess, cx))
            }
            Feedback::Judging(_) => (t!("status-checking"), Mood::Busy, Advice::saying(goal)),
            Feedback::Right { .. } => (t!("status-right"), Mood::Busy, Advice::default()),
            Feedback::Solved => (t!("status-solved"), Mood::Happy, self.conclude(cast, cx)),
        };
        let mut stage = Stage::new(self.game.clone(), cast, status);
        stage.mood = mood;
        stage.board.drops = match mood {
            Mood::Happy => Drops::Closed,
            Mood::Busy => Drops::Waiting,
            _ => Drops::Open,
        };
        if self.is_solved() {
            stage.colour = Some(cast.colour(self.task.start.position().side_to_move()));
        }
        stage.advise(advice);
        stage
    }

    fn ask(&self, cast: Cast, goal: String, cx: &Context) -> Advice {
        let position = self.game.position();
        if self.help == Help::None {
            return Advice::saying(match &self.plan {
                Some(plan) => {
                    paragraph(&[t!("exercise-plan-holds"), coach::rule(plan.rule), t!("plan-care")])
                }
                None if self.is_at_start() => goal,
                None => t!("exercise-go-on"),
            });
        }
        let Some(explanation) =
            self.solution(cx).and_then(|column| cx.knowledge.explanation(position, Some(column)))
        else {
            return Advice::saying(t!("hint-looking"));
        };
        let mut advice = Advice::saying(coach::idea(position, explanation));
        match self.help {
            Help::None | Help::Idea => {}
            Help::Squares if explanation.squares.any() => {
                advice.add(&t!("exercise-see-squares"));
                advice.markup.marks = explanation.squares;
            }
            Help::Squares => {
                // Three neighbours, the answer among them.
                let first = explanation.column.index().saturating_sub(position.disc_count() % 3).min(4);
                let squares =
                    Column::ALL[first..first + 3].iter().filter_map(|&column| position.landing(column));
                advice.markup.marks = squares.fold(Bitboard::EMPTY, |marks, cell| marks | cell.into());
                advice.add(&t!("exercise-see-columns", first = first + 1, last = first + 3));
            }
            Help::Move => {
                advice = justify(cast, &self.game, explanation, cx);
                advice.markup.star = position.landing(explanation.column);
            }
        }
        advice
    }

    /// Shows a wrong guess failing, as ghosts on the board that it was taken back from.
    fn refute(&self, cast: Cast, guess: Column, cx: &Context) -> Advice {
        let position = self.game.position();
        let mut line = vec![guess];
        let mut advice = Advice::default();
        if let Some(review) =
            cx.knowledge.scores(position).and_then(|scores| review_of(position, guess, &scores))
        {
            let after = extended(&self.game, &[guess]).position();
            let other = cast.who(after.side_to_move());
            let reply = cx.knowledge.explanation(after, None);
            match (
                Slip::of(position, guess, review).filter(|slip| slip.kind != SlipKind::MissedWin),
                review.played.prospect(),
            ) {
                (Some(slip), _) => {
                    advice =
                        coach::slip(cast, &self.game, guess, &slip).after(t!("wrong-tried", column = guess));
                    line.extend(slip.line);
                }
                (None, Prospect::Win) if position.immediate_threats(position.side_to_move()).any() => {
                    advice.add(&t!("wrong-not-four", column = guess));
                }
                (None, Prospect::Win) if review.played < review.best => {
                    advice.add(&t!("wrong-slow", column = guess))
                }
                (None, kept) if kept == review.best.prospect() => {
                    advice.add(&t!("wrong-other", column = guess))
                }
                (None, Prospect::Draw) => advice.add(&about!(other, "wrong-draws", column = guess)),
                (None, _) => advice.add(&about!(other, "wrong-loses", column = guess)),
            }
            if let Some(reply) = reply.filter(|_| line.len() == 1 && review.grade().is_error()) {
                line.extend(&reply.line);
                advice.add(&t!("wrong-reply", column = reply.column));
                coach::merit(after, reply.column, reply.score)
                    .into_iter()
                    .for_each(|merit| advice.add(&coach::reason(merit)));
            }
            advice.add(&t!("wrong-again"));
        }
        advice.markup.ghosts = ghosts(position, &line, cast);
        advice
    }

    /// The reason behind the solution. Marks that belong to an earlier board are left out.
    fn conclude(&self, cast: Cast, cx: &Context) -> Advice {
        let is_over = self.game.position().is_over();
        let (before, column) = match (self.last_move(), self.first_move()) {
            _ if self.task.start.is_empty() && self.task.until == Until::Four => return Advice::default(),
            (_, Some(first)) if is_over => (self.task.start.clone(), first),
            (Some(last), _) => last,
            _ => return Advice::default(),
        };
        let Some(explanation) = cx.knowledge.explanation(before.position(), Some(column)) else {
            return Advice::default();
        };
        let mut advice = justify(cast, &before, explanation, cx);
        advice.markup.ghosts.retain(|ghost| ghost.number > 1);
        if is_over {
            advice.markup = Default::default();
            // A plan or a line has been overtaken by what happened.
            if !matches!(explanation.kind, ExplanationKind::Tactic | ExplanationKind::Chain) {
                advice = Advice::saying(coach::finish(cast, &Story::of(&self.game, &[])));
            }
        }
        advice
    }
}

/// Why a right answer is right. A defence is explained by the danger at hand, whatever follows later.
fn justify(cast: Cast, game: &Game, explanation: &Explanation, cx: &Context) -> Advice {
    let (position, Explanation { column, score, kind, .. }) = (game.position(), explanation);
    let block =
        coach::merit(position, *column, *score).filter(|merit| matches!(merit, Reason::Blocks { .. }));
    let danger =
        cx.knowledge.scores(position).and_then(|scores| coach::averted_danger(cast, position, &scores));
    let defence = block.map(coach::reason).or(danger);
    let is_decided = matches!(score.verdict(position), Verdict::LosesIn(..=2) | Verdict::WinsIn(..=2));
    let has_proof =
        matches!(kind, ExplanationKind::Chain | ExplanationKind::Plan) && score.prospect() == Prospect::Win;
    if is_decided || has_proof || (defence.is_none() && score.prospect() != Prospect::Loss) {
        return coach::explain(cast, game, explanation, Detail::WithRule, &cx.knowledge);
    }
    let mut advice = Advice::saying(t!("verdict-safe-for-now", column = column));
    advice.add(&defence.unwrap_or_default());
    advice.markup.marks = block.map_or(Bitboard::EMPTY, Reason::cells);
    advice
}
