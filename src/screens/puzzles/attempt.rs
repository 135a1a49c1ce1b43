//! A try at one puzzle, and what is kept of it.

use four_engine::{Puzzle, Slip, Theme};

use crate::model::clock::Day;
use crate::model::context::Context;
use crate::model::exercise::Exercise;
use crate::model::facts::fact::FactKind;
use crate::model::knowledge::review_of;
use crate::model::lesson::Lesson;
use crate::model::puzzles::daily;
use crate::model::stage::Stage;
use crate::model::task::{Answers, Task, Until};
use crate::text::{paragraph, t};

/// What a puzzle's result is kept as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stake {
    /// A puzzle of the pack. The rating is the player's before it.
    Rating {
        id: u64,
        difficulty: u16,
        rating: u16,
    },
    /// The date is the one on which the puzzle was opened, so midnight takes nothing away.
    Daily(Day),
    Mistake(u64),
    Nothing,
}

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub exercise: Exercise,
    /// A mistake from a game has none.
    pub theme: Option<Theme>,
    pub stake: Stake,
    is_recorded: bool,
}

impl Attempt {
    pub(super) fn new(task: Task, theme: Option<Theme>, stake: Stake) -> Self {
        Self { exercise: Exercise::new(task), theme, stake, is_recorded: false }
    }

    pub(super) fn of(puzzle: &Puzzle, stake: Stake) -> Self {
        let until = if puzzle.theme.is_attack() { Until::Plan } else { Until::OneMove };
        let task =
            Task { start: puzzle.game.clone(), first_move: Answers::Listed(vec![puzzle.column]), until };
        Self::new(task, Some(puzzle.theme), stake)
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        self.exercise.advance(cx);
        self.record(cx);
    }

    /// A try is settled by its first wrong guess or hint, so a reload does not give another.
    fn record(&mut self, cx: &mut Context) {
        let (is_solved, is_clean) = (self.exercise.is_solved(), self.exercise.is_clean());
        if self.is_recorded || (is_clean && !is_solved) {
            return;
        }
        match self.stake {
            Stake::Rating { id, difficulty, .. } if cx.profile.facts.get(id).is_none() => {
                cx.profile.add_fact(id, FactKind::Puzzle { is_solved: is_clean, difficulty });
            }
            Stake::Daily(_) if !is_solved => return,
            Stake::Daily(day) => daily::record(day, cx),
            Stake::Mistake(mistake) => {
                let (id, day) = (cx.new_id(), cx.clock.today());
                cx.profile.add_fact(id, FactKind::MistakeTry { mistake, day, is_solved: is_clean });
            }
            Stake::Rating { .. } | Stake::Nothing => {}
        }
        self.is_recorded = true;
    }

    /// The lesson that teaches its idea.
    pub(crate) fn lesson(&self, cx: &Context) -> Option<Lesson> {
        let Task { start, first_move: Answers::BetterThan(played), .. } = self.exercise.task() else {
            return Lesson::on_theme(self.theme?);
        };
        let position = start.position();
        let slip =
            Slip::of(position, *played, review_of(position, *played, &cx.knowledge.scores(position)?)?)?;
        Lesson::on_slip(&slip)
    }

    pub(super) fn stage(&self, cx: &Context) -> Stage {
        let goal = match (self.theme, &self.exercise.task().first_move) {
            (_, Answers::BetterThan(played)) => t!("goal-mend", column = played),
            (Some(theme), _) if !theme.is_attack() => t!("goal-survive"),
            _ => t!("goal-win"),
        };
        let last = self.exercise.task().start.cells().last();
        let goal = paragraph(&[
            last.map_or(String::new(), |cell| t!("puzzle-last-move", column = cell.column)),
            goal,
        ]);
        let mut stage = self.exercise.stage(self.exercise.players(), goal, cx);
        stage.board.markup.shows_rows |= matches!(self.theme, Some(Theme::OddThreat | Theme::EvenThreat));
        stage
    }
}
