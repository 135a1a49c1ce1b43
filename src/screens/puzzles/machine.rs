//! Which puzzle is on the board.

use four_engine::{Game, Puzzle, Side};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Stake};
use crate::machine::action::ScreenAction;
use crate::machine::navigation::{Destination, Navigation};
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::screen::Resumable;
use crate::machine::state::AppState;
use crate::model::clock::Day;
use crate::model::people::preferences::Setting;
use crate::model::people::work::Lifespan;
use crate::model::training::puzzles::pack::{Pack, puzzle_id};
use crate::model::training::puzzles::rating::{self, PuzzleRating};
use crate::model::training::puzzles::{daily, history, mistakes};
use crate::model::training::study::OpenStudy;
use crate::text::t;

/// The settings by which a rated puzzle is picked.
pub(super) const PICKED_BY: [Setting; 2] = [Setting::PuzzleTheme, Setting::PuzzleDifficulty];

#[derive(Clone, Debug)]
pub(super) enum Phase {
    /// The screen is waiting for the puzzle pack, or for the worker to analyse a shared position.
    Waiting,
    Solving(Box<Attempt>),
    /// The source has nothing to offer just now.
    Exhausted,
}

impl Phase {
    fn solving(attempt: Option<Attempt>) -> Self {
        attempt.map_or(Self::Exhausted, |attempt| Self::Solving(Box::new(attempt)))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Puzzles {
    pub(super) source: PuzzleSource,
    pub(super) phase: Phase,
    /// The daily puzzle's date. For today's it is the date on which the screen opened.
    pub(super) day: Day,
    /// A day of the month that the calendar shows.
    pub(super) month: Day,
    /// Ids of the mistakes or missed puzzles that this round has been through.
    passed: Vec<u64>,
    /// The day of the current round. A round ends at midnight, since the puzzles in `passed` may then be due again.
    round_day: Day,
    /// The choices by which the puzzle was picked.
    picked_by: String,
}

fn choices(state: &AppState) -> String {
    PICKED_BY.map(|setting| state.preferences().get(setting).name()).join(" ")
}

impl Puzzles {
    pub(crate) fn new(source: PuzzleSource, state: &mut AppState) -> Self {
        if matches!(state.pack, Pack::Failed) {
            state.fetch_pack();
        }
        let day = if let PuzzleSource::Daily(Some(day)) = source { day } else { state.clock.today() };
        Self {
            source,
            phase: Phase::Waiting,
            day,
            month: day.min(state.clock.today()),
            passed: Vec::new(),
            round_day: state.clock.today(),
            picked_by: String::new(),
        }
    }

    pub(super) fn attempt(&self) -> Option<&Attempt> {
        if let Phase::Solving(attempt) = &self.phase { Some(attempt) } else { None }
    }

    /// Whether it waits for a pack that could not be fetched.
    pub(super) fn lacks_pack(&self, state: &AppState) -> bool {
        let needs_pack = matches!(
            self.source,
            PuzzleSource::Rated | PuzzleSource::Daily(_) | PuzzleSource::Missed | PuzzleSource::Practice(_)
        );
        needs_pack && matches!((&self.phase, &state.pack), (Phase::Waiting, Pack::Failed))
    }

    /// Handles midnight. A daily puzzle that is still open moves to its dated address. A solved one gives way to the new day's.
    pub(super) fn follow_date(&mut self, state: &mut AppState) {
        let today = state.clock.today();
        if std::mem::replace(&mut self.round_day, today) != today {
            self.passed.clear();
        }
        if self.source != PuzzleSource::Daily(None) || self.day == today || state.effects.has_navigation() {
            return;
        }
        if self.attempt().is_some_and(|attempt| !attempt.exercise.is_solved()) {
            self.source = PuzzleSource::Daily(Some(self.day));
            state.navigate(Navigation::Rename(Route::Puzzles(self.source.clone())));
        } else {
            state.navigate(Navigation::Reopen);
        }
    }

    /// Puts the source's next puzzle on the board, if that is known yet.
    pub(super) fn pick(&mut self, state: &mut AppState) {
        let (facts, today) = (&state.profile.facts, state.clock.today());
        self.picked_by = choices(state);
        self.phase = match (&self.source, state.pack.puzzles()) {
            (PuzzleSource::Mistakes, _) => Phase::solving(
                mistakes::next_due(facts, state.clock, &self.passed)
                    .map(|(id, task)| Attempt::of_mistake(id, task)),
            ),
            (PuzzleSource::Rated, Some(pack)) => {
                Phase::solving(rating::next_puzzle(pack, None, &state.profile).map(|puzzle| {
                    let before = PuzzleRating::of(facts).current();
                    Attempt::of(puzzle, Stake::Rating { difficulty: puzzle.difficulty, before })
                }))
            }
            (PuzzleSource::Daily(_), Some(pack)) => {
                Phase::solving(daily::puzzle(pack, self.day).map(|puzzle| {
                    let stake = Stake::Daily { day: self.day, was_begun_on_it: self.day == today };
                    // A puzzle that was solved ahead of its day must be solved again on that
                    // day to count for the streak.
                    let is_solved =
                        if self.day == today { daily::is_solved_on_time } else { daily::is_solved };
                    if is_solved(facts, self.day) {
                        Attempt::solved(puzzle, stake)
                    } else {
                        Attempt::of(puzzle, stake)
                    }
                }))
            }
            (PuzzleSource::Missed, Some(_)) => {
                let missed =
                    history::missed(&state.pack, facts).find(|missed| !self.passed.contains(&missed.0));
                Phase::solving(missed.map(|(_, puzzle)| Attempt::of(puzzle, Stake::Unrated)))
            }
            (PuzzleSource::Practice(weakness), Some(pack)) => Phase::solving(
                rating::next_puzzle(pack, Some(*weakness), &state.profile)
                    .map(|puzzle| Attempt::of(puzzle, Stake::Unrated)),
            ),
            (
                PuzzleSource::Rated
                | PuzzleSource::Daily(_)
                | PuzzleSource::Missed
                | PuzzleSource::Practice(_),
                None,
            ) => Phase::Waiting,
            (PuzzleSource::Shared(game), _) => shared(game, state),
        };
    }

    /// How many mistakes or missed puzzles were passed in this round and are still open, once it has ended.
    pub(super) fn left_open(&self, state: &AppState) -> usize {
        match (&self.phase, &self.source) {
            (Phase::Exhausted, PuzzleSource::Mistakes) => {
                mistakes::due_count(&state.profile.facts, state.clock)
            }
            (Phase::Exhausted, PuzzleSource::Missed) => {
                history::missed(&state.pack, &state.profile.facts).count()
            }
            _ => 0,
        }
    }

    fn picks_unseen(&self) -> bool {
        matches!(self.source, PuzzleSource::Rated | PuzzleSource::Practice(_))
    }

    fn pass(&mut self, state: &mut AppState) {
        match self.attempt() {
            // Marking the puzzle as seen keeps it from being picked again.
            Some(attempt) if self.picks_unseen() => {
                history::note_seen(attempt.exercise.task().start.position(), &state.pack, &mut state.profile);
            }
            Some(attempt) => self.passed.push(attempt.id()),
            None => {}
        }
        self.phase = Phase::Waiting;
    }
}

/// Opens shared moves as a puzzle. If their position is not a puzzle, they open in Analyse instead.
fn shared(game: &Game, state: &mut AppState) -> Phase {
    let position = game.position();
    let packed = state.pack.get(puzzle_id(position)).filter(|puzzle| puzzle.game.position() == position);
    let puzzle = match (state.knowledge.scores(position), state.knowledge.explanation(position, None)) {
        _ if position.is_over() || packed.is_some() => packed.cloned(),
        (Some(scores), Some(best)) => Puzzle::recognise(game, &scores, best),
        _ => return Phase::Waiting,
    };
    let Some(mut puzzle) = puzzle else {
        let study = Destination::Study(OpenStudy::of(game, game, Side::First));
        state.navigate(Navigation::Redirect(study, t!("puzzles-not-a-puzzle")));
        return Phase::Exhausted;
    };
    puzzle.game = game.clone();
    Phase::solving(Some(Attempt::of(&puzzle, Stake::Unrated)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleAction {
    /// Goes on to another puzzle, whether or not this one was solved.
    Next,
    StartAgain,
    /// Lets the player carry a plan through to the last disc. The result is already recorded by then.
    PlayOut,
    /// Turns the calendar to this day's month.
    ShowMonth(Day),
}

impl ScreenAction for PuzzleAction {
    type Screen = Puzzles;

    fn update(self, puzzles: &mut Puzzles, state: &mut AppState) {
        match (self, &mut puzzles.phase) {
            (Self::Next, _) => puzzles.pass(state),
            (Self::StartAgain, Phase::Solving(attempt)) => attempt.start_again(),
            (Self::PlayOut, Phase::Solving(attempt)) => attempt.exercise.play_out(&state.knowledge),
            (Self::StartAgain, _) => puzzles.passed.clear(),
            (Self::PlayOut, _) => {}
            (Self::ShowMonth(month), _) => puzzles.month = month,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PuzzleWork {
    attempt: Option<Attempt>,
    month: Day,
    passed: Vec<u64>,
    round_day: Option<Day>,
    picked_by: String,
}

impl Resumable for Puzzles {
    type Work = PuzzleWork;

    fn work(&self) -> PuzzleWork {
        let (passed, picked_by) = (self.passed.clone(), self.picked_by.clone());
        let round_day = Some(self.round_day);
        PuzzleWork { attempt: self.attempt().cloned(), month: self.month, passed, round_day, picked_by }
    }

    fn resume(&mut self, work: PuzzleWork, from: Option<&Route>, state: &mut AppState) {
        let PuzzleWork { attempt, month, passed, round_day, picked_by } = work;
        let is_overtaken = |attempt: &Attempt| {
            let is_spoiled = attempt.stake == Stake::Forfeited
                || (attempt.is_rating_at_stake() && !history::is_new(attempt.id(), &state.profile.facts));
            let is_unwanted = self.source == PuzzleSource::Rated && picked_by != choices(state);
            from.is_some() && (is_unwanted || (is_spoiled && !attempt.exercise.is_under_way()))
        };
        if let Some(attempt) = attempt.filter(|attempt| !is_overtaken(attempt)) {
            self.phase = Phase::Solving(Box::new(attempt));
        }
        (self.month, self.passed, self.picked_by) = (month, passed, picked_by);
        self.round_day = round_day.unwrap_or(self.round_day);
    }

    fn lifespan(&self) -> Lifespan {
        // On the device, work on yesterday's puzzle means that it was begun in time and can still save the streak.
        let yesterday = Day(self.round_day.0.saturating_sub(1));
        let late = Stake::Daily { day: yesterday, was_begun_on_it: false };
        let is_late = self.attempt().is_some_and(|attempt| attempt.stake == late);
        match self.attempt().map(|attempt| &attempt.exercise).filter(|exercise| !exercise.is_solved()) {
            Some(exercise) if exercise.is_under_way() && is_late => Lifespan::Tab,
            Some(exercise) if exercise.is_under_way() || self.picks_unseen() => Lifespan::Device,
            Some(_) if !self.passed.is_empty() => Lifespan::Tab,
            _ => Lifespan::Screen,
        }
    }
}
