//! What an exercise shows.

use four_engine::{
    Advice, Bitboard, Column, ColumnScores, Explanation, ExplanationKind, Game, MoveReview, Position,
    Prospect, Reason, Slip, SlipKind, Verdict, forcing_chain,
};

use super::commentary::Commentary;
use super::consequence::consequence;
use super::explanation::{averted_danger, explain, idea};
use super::plan::Detail;
use super::reasons::{finish, merit, reason};
use super::rule;
use super::slip::explain_slip;
use crate::machine::board::{Drops, ghosts};
use crate::machine::board_view::{BoardView, Mood};
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::model::game::knowledge::review_of;
use crate::model::game::lineup::Lineup;
use crate::model::training::exercise::{Exercise, Feedback, Help};
use crate::model::training::task::{Answers, Task, Until};
use crate::text::t;

impl Exercise {
    /// In an exercise the player is always Blue, and the opponent has no name.
    pub(crate) fn lineup(&self) -> Lineup {
        Lineup::exercise(self.task().start.position().side_to_move())
    }

    /// `goal` is the remark that tells the player what to find.
    pub(crate) fn board_view(&self, lineup: Lineup, goal: Remark, state: &AppState) -> BoardView {
        let (status, mood, commentary) = match self.feedback() {
            Feedback::Asking => (t!("status-exercise-turn"), Mood::Calm, self.ask(lineup, goal, state)),
            Feedback::Wrong { guess, is_fresh: true } => {
                (t!("status-wrong"), Mood::Wrong, self.refute(lineup, guess, state))
            }
            Feedback::Wrong { guess, .. } => {
                (t!("status-exercise-turn"), Mood::Calm, self.refute(lineup, guess, state))
            }
            Feedback::OtherWay(guess) => (t!("status-exercise-turn"), Mood::Calm, self.steer_back(guess)),
            Feedback::Judging(_) => (t!("status-checking"), Mood::Busy, Commentary::saying(goal)),
            Feedback::Right { .. } => (t!("status-right"), Mood::Busy, Commentary::default()),
            Feedback::Solved => (t!("status-solved"), Mood::Happy, self.conclude(lineup, state)),
        };
        let mut view = BoardView::new(self.game().clone(), lineup, status);
        view.mood = mood;
        view.board.drops = match mood {
            Mood::Happy => Drops::Closed,
            Mood::Busy => Drops::Waiting,
            _ => Drops::Open,
        };
        if self.is_solved() {
            view.colour = Some(lineup.colour(self.task().start.position().side_to_move()));
        }
        commentary.show_on(&mut view);
        view
    }

    fn ask(&self, lineup: Lineup, goal: Remark, state: &AppState) -> Commentary {
        let position = self.game().position();
        if let Some(advice) = self.advice() {
            return self.ask_by_rule(lineup, advice, goal);
        }
        if let Some(&plan) = self.plan()
            && let Some(by_plan) = plan.advice(self.game())
            && let Some(column) = by_plan.columns().next()
        {
            return rule::follow(plan, self.game(), by_plan, column);
        }
        if self.help() == Help::None {
            return if self.is_at_start() { Commentary::saying(goal) } else { next_goal(position) };
        }
        let Some(explanation) = self
            .solution(&state.knowledge)
            .and_then(|column| state.knowledge.explanation(position, Some(column)))
        else {
            return Commentary::saying(t!("hint-looking"));
        };
        let mut commentary = Commentary::saying(idea(position, explanation));
        match self.help() {
            Help::None | Help::Idea => {}
            Help::Squares if explanation.squares.any() => {
                commentary.remark.note = t!("exercise-see-squares");
                commentary.markup.marks = explanation.squares;
            }
            Help::Squares => {
                // With no squares to point at, the hint marks three adjacent columns that include the answer.
                let first = explanation.column.index().saturating_sub(position.disc_count() % 3).min(4);
                let squares =
                    Column::ALL[first..first + 3].iter().filter_map(|&column| position.landing(column));
                commentary.markup.marks = squares.fold(Bitboard::EMPTY, |marks, cell| marks | cell.into());
                commentary.remark.note = t!("exercise-see-columns", first = first + 1, last = first + 3);
            }
            Help::Move => {
                commentary = justify(self.task(), lineup, self.game(), explanation, state);
                commentary.markup.star = position.landing(explanation.column);
            }
        }
        commentary
    }

    fn ask_by_rule(&self, lineup: Lineup, advice: Advice, goal: Remark) -> Commentary {
        let mut commentary = match (self.help(), self.advised_column(advice)) {
            (Help::None, _) | (_, None) => return Commentary::saying(goal),
            (Help::Idea | Help::Squares, _) => rule::idea(lineup, self.game(), advice),
            (Help::Move, Some(column)) => rule::advise(lineup, self.game(), advice, column),
        };
        commentary.markup.shows_crosses = true;
        commentary.remark.last_move = goal.last_move;
        commentary
    }

    fn steer_back(&self, guess: Column) -> Commentary {
        let Some(column) = self.advice().and_then(|advice| self.advised_column(advice)) else {
            return Commentary::default();
        };
        let mut commentary = Commentary::saying(t!("opening-other-way", guess = guess, column = column));
        commentary.markup.star = self.game().position().landing(column);
        commentary
    }

    /// Shows a wrong guess failing, as ghosts on the board that it was taken back from.
    fn refute(&self, lineup: Lineup, guess: Column, state: &AppState) -> Commentary {
        if let Some(advice) = self.advice()
            && let Some(column) = self.advised_column(advice)
        {
            return rule::correct(lineup, self.game(), advice, guess, column);
        }
        let position = self.game().position();
        let mut line = vec![guess];
        let mut commentary = Commentary::default();
        if let Some(review) =
            state.knowledge.scores(position).and_then(|scores| review_of(position, guess, &scores))
        {
            let after = self.game().extended(&[guess]).position();
            let reply = state.knowledge.explanation(after, None);
            match (Slip::of(position, guess, review), review.played.prospect()) {
                (Some(slip), _) if slip.kind == SlipKind::MissedWin => {
                    commentary = next_goal(position).with_context(t!("wrong-missed-win", column = guess));
                    commentary.markup.marks = slip.squares;
                }
                (Some(slip), _) => {
                    commentary = explain_slip(lineup, self.game(), guess, &slip)
                        .with_context(t!("wrong-tried", column = guess));
                    line.extend(slip.line);
                }
                (None, Prospect::Win) if review.played < review.best => {
                    commentary.add(&t!("wrong-slow", column = guess))
                }
                (None, kept) if kept == review.best.prospect() => {
                    commentary.add(&t!("wrong-other", column = guess))
                }
                (None, _) => {
                    let Some(reply) = reply else {
                        return Commentary::saying(t!("wrong-tried", column = guess));
                    };
                    commentary = consequence(lineup, self.game(), guess, review.best_column, reply);
                    line.extend(commentary.markup.ghosts.iter().skip(1).map(|ghost| ghost.cell.column));
                }
            }
            commentary.remark.note = if self.is_better_but_not_enough(review, state) {
                t!("wrong-better")
            } else {
                t!("wrong-again")
            };
        }
        commentary.markup.ghosts = ghosts(position, &line, lineup);
        commentary
    }

    /// Whether a guess draws, in a position where the move first played lost and another move wins.
    fn is_better_but_not_enough(&self, guess: MoveReview, state: &AppState) -> bool {
        let Answers::BetterThan(played) = self.task().first_move else { return false };
        let played = state.knowledge.scores(self.game().position()).and_then(|scores| scores[played.index()]);
        guess.grade().is_error() && played.is_some_and(|played| played.prospect() < guess.played.prospect())
    }

    /// Explains the solution of a solved exercise. Marks that belong to an earlier board are left out.
    fn conclude(&self, lineup: Lineup, state: &AppState) -> Commentary {
        let is_over = self.game().position().is_over();
        let (before, column) = match (self.last_move(), self.first_move()) {
            _ if self.task().first_move == Answers::Repertoire => return Commentary::default(),
            (_, Some(first)) if is_over => (self.task().start.clone(), first),
            (Some(last), _) => last,
            _ => return Commentary::default(),
        };
        let Some(explanation) = state.knowledge.explanation(before.position(), Some(column)) else {
            return Commentary::default();
        };
        let mut commentary = justify(self.task(), lineup, &before, explanation, state);
        commentary.markup.ghosts.retain(|ghost| ghost.number > 1);
        commentary.markup.is_hindsight = true;
        if is_over {
            commentary.markup = Default::default();
            // The game is over, so its actual ending is told instead of the plan or line that was predicted.
            if !matches!(explanation.kind, ExplanationKind::Tactic | ExplanationKind::Chain) {
                commentary = Commentary::saying(finish(lineup, self.game()));
            }
        }
        commentary
    }
}

/// What to look for in a position that comes up on the way to the win.
fn next_goal(position: Position) -> Commentary {
    let side = position.side_to_move();
    if position.immediate_threats(side).any() {
        Commentary::saying(t!("idea-four"))
    } else if position.immediate_threats(!side).any() {
        Commentary::saying(t!("idea-block"))
    } else if let Some(chain) = forcing_chain(position) {
        let makes_two = |after: Position| after.immediate_threats(side).count() > 1;
        Commentary::saying(match chain[..] {
            [first, _, _] if position.play(first).is_ok_and(makes_two) => t!("idea-two-threats"),
            [_, _, _] => t!("idea-stacked"),
            _ => t!("idea-chain"),
        })
    } else if position.threats(side).any() {
        let mut commentary = Commentary::saying(t!("idea-keep"));
        commentary.markup.marks = position.threats(side);
        commentary
    } else {
        Commentary::saying(t!("idea-build"))
    }
}

/// Explains why an answer is right. A defence is explained by the danger that it meets, whatever follows later.
fn justify(
    task: &Task,
    lineup: Lineup,
    game: &Game,
    explanation: &Explanation,
    state: &AppState,
) -> Commentary {
    let (position, Explanation { column, score, .. }) = (game.position(), explanation);
    let has_proof = explanation.is_proof() && score.prospect() == Prospect::Win;
    // The answer fits the question: one that asked for a defence is not answered with a win.
    let is_defence = task.until == Until::OneMove && matches!(task.first_move, Answers::Listed(_));
    let block = merit(position, *column, *score).filter(|merit| matches!(merit, Reason::Blocks { .. }));
    let danger =
        state.knowledge.scores(position).and_then(|scores| averted_danger(lineup, position, &scores));
    let defence = block.map(reason).or(danger);
    let is_decided = matches!(score.verdict(position), Verdict::LosesIn(..=2) | Verdict::WinsIn(..=2));
    let is_only_way = is_defence
        && state.knowledge.scores(position).is_some_and(|scores| is_only_move_to_hold(*column, &scores));
    let must_block = position.immediate_threats(!position.side_to_move()).any()
        && position.immediate_threats(position.side_to_move()).is_empty();
    if is_only_way && (must_block || !is_decided) {
        let mut commentary = Commentary::saying(t!("verdict-only-hold", column = column));
        commentary.point_out(&if must_block { t!("reason-blocks") } else { defence.unwrap_or_default() });
        commentary.markup.marks = block.map_or(Bitboard::EMPTY, Reason::cells);
        return commentary;
    }
    if is_decided || has_proof || (defence.is_none() && score.prospect() != Prospect::Loss) {
        return explain(lineup, game, explanation, Detail::WithRule, &state.knowledge);
    }
    let is_longest = state
        .knowledge
        .scores(position)
        .is_some_and(|scores| scores.into_iter().flatten().max() == Some(*score));
    // A retry whose goal was the win calls its answer a win, unless that answer is a forced block.
    let is_the_win = matches!(task.first_move, Answers::BetterThan(_))
        && score.prospect() == Prospect::Win
        && block.is_none();
    let whose = lineup.who(position.side_to_move()).benefit();
    let mut commentary = Commentary::saying(if is_the_win {
        t!("verdict-wins-surely", column = column, whose = whose)
    } else if is_longest && defence.is_none() {
        t!("verdict-lasts", column = column, whose = whose)
    } else {
        t!("verdict-safe-for-now", column = column)
    });
    commentary.point_out(&defence.unwrap_or_default());
    commentary.markup.marks = block.map_or(Bitboard::EMPTY, Reason::cells);
    commentary
}

fn is_only_move_to_hold(column: Column, scores: &ColumnScores) -> bool {
    let holds = |other: Column| scores[other.index()].is_some_and(|score| score.prospect() != Prospect::Loss);
    Column::ALL.into_iter().all(|other| holds(other) == (other == column))
}
