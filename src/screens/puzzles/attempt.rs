//! A try at one puzzle, and what is kept of it.

use crate::model::training::puzzles::history;
use four_engine::{Puzzle, Slip, Theme};
use serde::{Deserialize, Serialize};

use crate::machine::board_view::BoardView;
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::model::clock::Day;
use crate::model::game::knowledge::review_of;
use crate::model::record::fact::FactKind;
use crate::model::training::exercise::Exercise;
use crate::model::training::lesson::Lesson;
use crate::model::training::puzzles::pack::puzzle_id;
use crate::model::training::puzzles::{daily, mistakes};
use crate::model::training::task::{Answers, Task, Until};
use crate::text::{append, t};

/// What an attempt counts for, which decides how its result is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stake {
    /// The attempt is rated. `before` is the player's puzzle rating when it began.
    Rating {
        difficulty: u16,
        before: u16,
    },
    /// The attempt was to be rated, but the puzzle has since been seen or tried elsewhere.
    Forfeited,
    Daily {
        day: Day,
        was_begun_on_it: bool,
    },
    Mistake(u64),
    Unrated,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub exercise: Exercise,
    /// The name of the puzzle's theme. A mistake from a game has none.
    theme: Option<String>,
    pub stake: Stake,
    /// Whether the result is recorded. The first wrong guess, the first hint or the solution decides it.
    is_settled: bool,
}

impl Attempt {
    pub(super) fn of_mistake(id: u64, task: Task) -> Self {
        Self { exercise: Exercise::new(task), theme: None, stake: Stake::Mistake(id), is_settled: false }
    }

    pub(super) fn of(puzzle: &Puzzle, stake: Stake) -> Self {
        let until = if puzzle.theme.is_attack() { Until::Plan } else { Until::OneMove };
        let task =
            Task { start: puzzle.game.clone(), first_move: Answers::Listed(vec![puzzle.column]), until };
        Self {
            exercise: Exercise::new(task),
            theme: Some(puzzle.theme.name().into()),
            stake,
            is_settled: false,
        }
    }

    /// An attempt that is already solved, for showing a puzzle that the player solved earlier.
    pub(super) fn solved(puzzle: &Puzzle, stake: Stake) -> Self {
        let attempt = Self::of(puzzle, stake);
        Self {
            exercise: Exercise::solved(attempt.exercise.task().clone(), puzzle.column),
            is_settled: true,
            ..attempt
        }
    }

    pub(super) fn start_again(&mut self) {
        self.exercise = Exercise::new(self.exercise.task().clone());
    }

    pub(super) fn theme(&self) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| self.theme.as_deref() == Some(theme.name()))
    }

    /// The mistake's id, or else the puzzle's.
    pub(super) fn id(&self) -> u64 {
        if let Stake::Mistake(id) = self.stake {
            id
        } else {
            puzzle_id(self.exercise.task().start.position())
        }
    }

    /// Whether help or a wrong move would now cost rating.
    pub(super) fn is_rating_at_stake(&self) -> bool {
        matches!(self.stake, Stake::Rating { .. }) && !self.is_settled
    }

    pub(super) fn advance(&mut self, state: &mut AppState) {
        if self.is_rating_at_stake() && !history::is_new(self.id(), &state.profile.facts) {
            self.stake = Stake::Forfeited;
        }
        let was_solved = self.exercise.is_solved();
        // A failed try that was left unfinished starts afresh once the mistake is due again.
        if let Stake::Mistake(id) = self.stake
            && self.is_settled
            && !was_solved
            && mistakes::is_due(id, &state.profile.facts, state.clock)
        {
            *self = Self::of_mistake(id, self.exercise.task().clone());
        }
        state.advance_exercise(&mut self.exercise);
        self.settle(state);
        if let Stake::Daily { day, was_begun_on_it } = self.stake
            && self.exercise.is_solved()
            && !was_solved
        {
            daily::record_effort(day, self.exercise.effort(), &mut state.profile);
            daily::record(
                day,
                daily::is_on_time(day, was_begun_on_it, state.clock.today()),
                state.clock,
                &mut state.profile,
            );
        }
    }

    /// Records the result once it is known. The first wrong guess or hint is final, so there is no second chance.
    fn settle(&mut self, state: &mut AppState) {
        let is_clean = self.exercise.is_clean();
        if self.is_settled || (is_clean && !self.exercise.is_solved()) {
            return;
        }
        match self.stake {
            Stake::Rating { difficulty, .. } => {
                state.profile.add_fact(self.id(), FactKind::Puzzle { is_missed: !is_clean, difficulty });
            }
            Stake::Mistake(mistake) => {
                let (id, day) = (state.new_id(), state.clock.today());
                state.profile.add_fact(id, FactKind::MistakeTry { mistake, day, is_solved: is_clean });
            }
            Stake::Forfeited | Stake::Daily { .. } | Stake::Unrated => {
                history::note_unrated_try(self.id(), is_clean, &mut state.profile);
            }
        }
        self.is_settled = true;
    }

    /// The lesson that teaches the idea behind this puzzle or mistake.
    pub(crate) fn lesson(&self, state: &AppState) -> Option<Lesson> {
        let Task { start, first_move: Answers::BetterThan(played), .. } = self.exercise.task() else {
            return Lesson::on_theme(self.theme()?);
        };
        let position = start.position();
        let slip =
            Slip::of(position, *played, review_of(position, *played, &state.knowledge.scores(position)?)?)?;
        Lesson::on_slip(&slip)
    }

    pub(super) fn board_view(&self, state: &AppState) -> BoardView {
        let goal = match (self.theme(), &self.exercise.task().first_move) {
            (_, Answers::BetterThan(played)) => t!("goal-mend", column = played),
            (Some(theme), _) if !theme.is_attack() => t!("goal-survive"),
            _ => t!("goal-win"),
        };
        let last = self.exercise.task().start.cells().last();
        let last_move = last.map_or(String::new(), |cell| t!("puzzle-last-move", column = cell.column));
        let goal = Remark { last_move, ..goal.into() };
        let mut view = self.exercise.board_view(self.exercise.lineup(), goal, state);
        view.board.markup.shows_rows |= matches!(self.theme(), Some(Theme::OddThreat | Theme::EvenThreat));
        let Remark { sentence, note, .. } = &mut view.coach;
        if self.is_rating_at_stake() && !sentence.is_empty() {
            append(note, &t!("puzzle-cost"));
        } else if self.stake == Stake::Forfeited && !self.is_settled && !sentence.is_empty() {
            append(note, &t!("puzzle-seen"));
        } else if matches!(self.stake, Stake::Mistake(_))
            && self.exercise.is_solved()
            && !self.exercise.is_clean()
        {
            append(note, &t!("mistake-starts-again"));
        }
        view
    }
}
