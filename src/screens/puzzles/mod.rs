//! Puzzles: rated ones, the daily one, and the player's own mistakes.

mod attempt;
mod calendar;
mod daily_result;
mod history;
mod history_view;
mod machine;
#[cfg(test)]
mod tests;
mod view;

use self::daily_result::daily_result;
use four_engine::Game;

use self::attempt::{Attempt, Stake};
use self::machine::{PICKED_BY, Phase};
use crate::model::alerts::Subject;
use crate::model::board::Drops;
use crate::model::command::SharedLink;
use crate::model::context::Context;
use crate::model::exercise::Exercise;
use crate::model::lineup::Lineup;
use crate::model::link::GameLink;
use crate::model::preferences::Choice;
use crate::model::puzzles::mistakes;
use crate::model::query::Query;
use crate::model::route::{PuzzleSource, Route};
use crate::model::screen::Screen;
use crate::model::stage::{Mood, Stage};
use crate::text::t;

pub(crate) use self::history::HistoryPage;
pub(crate) use self::history_view::HistoryScreen;
#[cfg(test)]
pub(crate) use self::machine::PuzzleAction;
pub(crate) use self::machine::Puzzles;
pub(crate) use self::view::PuzzlesScreen;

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
            (Phase::Exhausted, PuzzleSource::Missed) => {
                (t!("status-all-done"), t!("puzzles-missed-none"), Mood::Calm)
            }
            (Phase::Exhausted, _) => (t!("status-all-done"), t!("puzzles-none"), Mood::Calm),
            _ if self.lacks_pack(cx) => (t!("status-no-puzzles"), String::new(), Mood::Calm),
            _ => (t!("status-loading"), String::new(), Mood::Busy),
        };
        let mut stage = Stage {
            coach: coach.into(),
            mood,
            colour: None,
            ..Stage::new(Game::new(), Lineup::default(), status)
        };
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
        self.follow_date(cx);
        match &mut self.phase {
            // Those moves have been sent on to Analyse.
            Phase::Exhausted if matches!(self.source, PuzzleSource::Shared(_)) => {}
            Phase::Waiting | Phase::Exhausted => self.pick(cx),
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
        if PICKED_BY.contains(&choice.setting()) {
            if self.source == PuzzleSource::Rated {
                self.phase = Phase::Waiting;
            }
            cx.go(Route::Puzzles(PuzzleSource::Rated));
        }
    }

    fn share(&self, cx: &Context) -> Option<SharedLink> {
        let Attempt { exercise, stake, .. } = self.attempt()?;
        let start = &exercise.task().start;
        Some(match *stake {
            Stake::Daily { day, .. } => SharedLink {
                text: daily_result(day, cx),
                fragment: Route::Puzzles(PuzzleSource::Daily(Some(day))).fragment(),
            },
            // It may have several answers, and a puzzle's address would then open with the solver's verdicts.
            Stake::Mistake(_) => {
                let lineup = Lineup::new(start.len() % 2 == 1, Some(cx.preferences().opponent));
                SharedLink::to(GameLink::fragment(start, lineup))
            }
            Stake::Rating { .. } | Stake::Forfeited | Stake::Unrated => {
                SharedLink::to(Route::Puzzles(PuzzleSource::Shared(start.clone())).fragment())
            }
        })
    }
}
