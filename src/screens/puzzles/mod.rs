//! Puzzles: rated ones, the daily one, and the player's own mistakes.

mod attempt;
mod machine;
#[cfg(test)]
mod tests;
mod view;

use four_engine::Game;

use self::attempt::{Attempt, Stake};
use self::machine::Phase;
pub(crate) use self::machine::Puzzles;
pub(crate) use self::view::PuzzlesScreen;
use crate::model::alerts::Subject;
use crate::model::board::Drops;
use crate::model::command::SharedLink;
use crate::model::context::Context;
use crate::model::exercise::Exercise;
use crate::model::players::Players;
use crate::model::preferences::{Choice, Setting};
use crate::model::puzzles::{daily, mistakes};
use crate::model::query::Query;
use crate::model::route::{PuzzleSource, Route};
use crate::model::screen::Screen;
use crate::model::stage::{Mood, Stage};
use crate::text::{paragraph, t};

impl Screen for Puzzles {
    fn stage(&self, cx: &Context) -> Option<Stage> {
        if let Some(attempt) = self.attempt() {
            return Some(attempt.stage(cx));
        }
        let (status, coach, mood) = match (&self.phase, &self.source) {
            (Phase::Exhausted, PuzzleSource::Mistakes) if mistakes::wanted(cx).is_some() => {
                (t!("status-loading"), t!("mistakes-searching"), Mood::Busy)
            }
            (Phase::Exhausted, PuzzleSource::Mistakes) => {
                (t!("status-all-done"), t!("mistakes-none"), Mood::Calm)
            }
            (Phase::Exhausted, _) => (t!("status-all-done"), t!("puzzles-none"), Mood::Calm),
            _ if self.lacks_pack(cx) => (t!("status-no-puzzles"), String::new(), Mood::Calm),
            _ => (t!("status-loading"), String::new(), Mood::Busy),
        };
        let mut stage =
            Stage { coach, mood, colour: None, ..Stage::new(Game::new(), Players::default(), status) };
        stage.board.drops = if mood == Mood::Busy { Drops::Waiting } else { Drops::Closed };
        Some(stage)
    }

    fn wanted(&self, cx: &Context) -> Option<Query> {
        let wanted = match (&self.phase, &self.source) {
            (Phase::Solving(attempt), _) => attempt.exercise.wanted(cx),
            (Phase::Waiting, PuzzleSource::Shared(game)) => cx.knowledge.missing_explanation(game, None),
            _ => None,
        };
        wanted.or_else(|| mistakes::wanted(cx))
    }

    fn advance(&mut self, cx: &mut Context) {
        mistakes::collect(cx);
        match &mut self.phase {
            Phase::Waiting => self.pick(cx),
            Phase::Exhausted if self.source == PuzzleSource::Mistakes => self.pick(cx),
            Phase::Exhausted => {}
            Phase::Solving(attempt) => attempt.advance(cx),
        }
        if self.lacks_pack(cx) {
            cx.alerts.raise(Subject::Pack, t!("alert-pack"));
        }
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        if let Phase::Solving(attempt) = &mut self.phase { Some(&mut attempt.exercise) } else { None }
    }

    fn follow_choice(&mut self, choice: Choice, cx: &mut Context) {
        if choice.setting() == Setting::PuzzleTheme {
            *self = Self::new(PuzzleSource::Rated, cx);
            cx.go(Route::Puzzles(PuzzleSource::Rated));
        }
    }

    fn share(&self, cx: &Context) -> Option<SharedLink> {
        let Attempt { exercise, stake, .. } = self.attempt()?;
        // It says how the day went, and nothing of the answer.
        if matches!(stake, Stake::Daily(_)) && exercise.is_solved() {
            let days = daily::streak(&cx.profile.facts, cx.clock).current;
            let text = paragraph(&[t!("daily-share"), t!("daily-streak", days = days)]);
            return Some(SharedLink { text, fragment: cx.route.fragment() });
        }
        Some(SharedLink::to(Route::Puzzles(PuzzleSource::Shared(exercise.task().start.clone())).fragment()))
    }
}
