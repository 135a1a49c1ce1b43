//! The Puzzles screen: which puzzle is on the board, and what is kept of it.

pub(crate) mod daily;
pub(crate) mod mistakes;
pub(crate) mod rating;

use four_engine::{Game, Puzzle, PuzzlePack, Slip, Theme};

use super::board::Drops;
use super::cast::Cast;
use super::clock::Day;
use super::context::Context;
use super::exercise::{Answers, Exercise, Task, Until};
use super::facts::Body;
use super::knowledge::review_of;
use super::learn::Lesson;
use super::stage::{Mood, Stage};
use crate::search::Query;
use crate::text::{paragraph, t};

#[derive(Clone, Debug, Default)]
pub(crate) enum Pack {
    #[default]
    Loading,
    Failed,
    Ready(PuzzlePack),
}

impl Pack {
    pub(crate) fn puzzles(&self) -> Option<&[Puzzle]> {
        if let Self::Ready(pack) = self { Some(pack.puzzles()) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// The next unseen one near the player's rating.
    Rated,
    Daily,
    Mistakes,
    Shared(Game),
}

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

#[derive(Clone, Debug)]
pub(crate) enum State {
    /// For the pack, or for the worker's view of shared moves.
    Waiting,
    Solving(Box<Attempt>),
    /// The source has nothing to offer just now.
    Exhausted,
    /// The shared moves belong in analysis.
    NoPuzzle,
}

#[derive(Clone, Debug)]
pub(crate) struct Puzzles {
    pub source: Source,
    pub state: State,
    /// Ids of those passed over on this visit.
    skipped: Vec<u64>,
}

impl Puzzles {
    pub(crate) fn new(source: Source) -> Self {
        Self { source, state: State::Waiting, skipped: Vec::new() }
    }

    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        if let State::Solving(attempt) = &self.state { Some(attempt) } else { None }
    }

    pub(crate) fn exercise(&mut self) -> Option<&mut Exercise> {
        if let State::Solving(attempt) = &mut self.state { Some(&mut attempt.exercise) } else { None }
    }

    pub(crate) fn next(&mut self) {
        if let Some(Stake::Rating { id, .. } | Stake::Mistake(id)) =
            self.attempt().map(|attempt| attempt.stake)
        {
            self.skipped.push(id);
        }
        self.state = State::Waiting;
    }

    pub(crate) fn advance(&mut self, cx: &mut Context) {
        mistakes::collect(cx);
        match &mut self.state {
            State::Waiting => self.state = self.pick(cx),
            State::Exhausted if self.source == Source::Mistakes => self.state = self.pick(cx),
            State::Solving(attempt) => {
                attempt.exercise.advance(cx);
                attempt.record(cx);
            }
            _ => {}
        }
    }

    fn pick(&self, cx: &Context) -> State {
        let solving = |attempt: Option<Attempt>| {
            attempt.map_or(State::Exhausted, |attempt| State::Solving(Box::new(attempt)))
        };
        let today = cx.clock.today();
        match (&self.source, cx.pack.puzzles()) {
            (Source::Mistakes, _) => {
                let mut due = mistakes::due(&cx.profile.facts, today).into_iter();
                solving(
                    due.find(|(id, _)| !self.skipped.contains(id))
                        .map(|(id, task)| Attempt::new(task, None, Stake::Mistake(id))),
                )
            }
            (Source::Rated, Some(pack)) => {
                let puzzle = rating::next_puzzle(pack, &cx.profile, &self.skipped);
                solving(puzzle.map(|puzzle| Attempt::of(puzzle, rating::stake(puzzle, &cx.profile.facts))))
            }
            (Source::Daily, Some(pack)) => {
                solving(daily::puzzle(pack, today).map(|puzzle| Attempt::of(puzzle, Stake::Daily(today))))
            }
            (Source::Shared(game), _) if game.position().is_over() => State::NoPuzzle,
            (Source::Shared(game), pack) => {
                let position = game.position();
                let (Some(scores), Some(best)) =
                    (cx.knowledge.scores(position), cx.knowledge.explanation(position, None))
                else {
                    return State::Waiting;
                };
                let packed =
                    pack.into_iter().flatten().find(|puzzle| puzzle.game.position() == position).cloned();
                let puzzle = packed.or_else(|| Puzzle::recognise(game, &scores, best));
                puzzle.map_or(State::NoPuzzle, |mut puzzle| {
                    puzzle.game = game.clone();
                    solving(Some(Attempt::of(&puzzle, Stake::Nothing)))
                })
            }
            (_, None) => State::Waiting,
        }
    }

    pub(crate) fn wanted(&self, cx: &Context) -> Option<Query> {
        let wanted = match (&self.state, &self.source) {
            (State::Solving(attempt), _) => attempt.exercise.wanted(cx),
            (State::Waiting, Source::Shared(game)) => cx.knowledge.missing_explanation(game, None),
            _ => None,
        };
        wanted.or_else(|| mistakes::wanted(cx))
    }

    pub(crate) fn stage(&self, cx: &Context) -> Stage {
        if let Some(attempt) = self.attempt() {
            return attempt.stage(cx);
        }
        let (status, coach, mood) = match (&self.state, &self.source) {
            (State::Exhausted, Source::Mistakes) if mistakes::wanted(cx).is_some() => {
                (t!("status-loading"), t!("mistakes-searching"), Mood::Busy)
            }
            (State::Exhausted, Source::Mistakes) => (t!("status-all-done"), t!("mistakes-none"), Mood::Calm),
            (State::Exhausted, _) => (t!("status-all-done"), t!("puzzles-none"), Mood::Calm),
            (_, Source::Rated | Source::Daily) if matches!(cx.pack, Pack::Failed) => {
                (t!("status-no-puzzles"), String::new(), Mood::Calm)
            }
            _ => (t!("status-loading"), String::new(), Mood::Busy),
        };
        let mut stage =
            Stage { coach, mood, colour: None, ..Stage::new(Game::new(), Cast::default(), status) };
        stage.board.drops = if mood == Mood::Busy { Drops::Waiting } else { Drops::Closed };
        stage
    }
}

impl Attempt {
    fn new(task: Task, theme: Option<Theme>, stake: Stake) -> Self {
        Self { exercise: Exercise::new(task), theme, stake, is_recorded: false }
    }

    fn of(puzzle: &Puzzle, stake: Stake) -> Self {
        let until = if puzzle.theme.is_attack() { Until::Plan } else { Until::OneMove };
        let task =
            Task { start: puzzle.game.clone(), first_move: Answers::Listed(vec![puzzle.column]), until };
        Self::new(task, Some(puzzle.theme), stake)
    }

    /// A try is settled by its first wrong guess or hint, so a reload does not give another.
    fn record(&mut self, cx: &mut Context) {
        let (is_solved, is_clean) = (self.exercise.is_solved(), self.exercise.is_clean());
        if self.is_recorded || (is_clean && !is_solved) {
            return;
        }
        match self.stake {
            Stake::Rating { id, difficulty, .. } if cx.profile.facts.get(id).is_none() => {
                cx.profile.add_fact(id, Body::Puzzle { is_solved: is_clean, difficulty });
            }
            Stake::Daily(_) if !is_solved => return,
            Stake::Daily(day) => daily::record(day, cx),
            Stake::Mistake(mistake) => {
                let (id, day) = (cx.new_id(), cx.clock.today());
                cx.profile.add_fact(id, Body::MistakeTry { mistake, day, is_solved: is_clean });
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

    fn stage(&self, cx: &Context) -> Stage {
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
        let mut stage = self.exercise.stage(self.exercise.cast(), goal, cx);
        stage.board.markup.shows_rows |= matches!(self.theme, Some(Theme::OddThreat | Theme::EvenThreat));
        stage
    }
}
