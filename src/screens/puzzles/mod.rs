//! Puzzles: rated ones, the daily one, and the player's own mistakes.

mod attempt;
mod calendar;
mod daily_result;
mod history_page;
mod history_view;
mod machine;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::history_page::{HistoryAction, HistoryPage};
pub(crate) use self::history_view::HistoryScreen;
pub(crate) use self::machine::{PuzzleAction, Puzzles};
pub(crate) use self::view::PuzzlesScreen;
use four_engine::Game;

use self::attempt::{Attempt, Stake};
use self::daily_result::daily_result;
use self::machine::{PICKED_BY, Phase};
use crate::machine::alerts::AlertKind;
use crate::machine::board::Drops;
use crate::machine::board_view::{BoardView, Mood};
use crate::machine::command::SharedLink;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::model::game::link::GameLink;
use crate::model::game::query::Query;
use crate::model::people::preferences::Choice;
use crate::model::training::exercise::Exercise;
use crate::model::training::puzzles::mistakes;
use crate::text::t;

impl Screen for Puzzles {
    fn board_view(&self, state: &AppState) -> Option<BoardView> {
        if let Some(attempt) = self.attempt() {
            return Some(attempt.board_view(state));
        }
        let (status, coach, mood) = match (&self.phase, &self.source) {
            (Phase::Exhausted, PuzzleSource::Mistakes)
                if mistakes::wanted(&state.profile.facts, &state.knowledge).is_some() =>
            {
                (t!("status-loading"), t!("mistakes-searching"), Mood::Busy)
            }
            _ if self.left_open(state) > 0 => {
                (t!("status-round-over"), t!("puzzles-left-open", count = self.left_open(state)), Mood::Calm)
            }
            (Phase::Exhausted, PuzzleSource::Mistakes) => {
                (t!("status-all-done"), t!("mistakes-none"), Mood::Calm)
            }
            (Phase::Exhausted, PuzzleSource::Missed) => {
                (t!("status-all-done"), t!("puzzles-missed-none"), Mood::Calm)
            }
            (Phase::Exhausted, _) => (t!("status-all-done"), t!("puzzles-none"), Mood::Calm),
            _ if self.lacks_pack(state) => (t!("status-no-puzzles"), String::new(), Mood::Calm),
            _ => (t!("status-loading"), String::new(), Mood::Busy),
        };
        let mut view = BoardView {
            coach: coach.into(),
            mood,
            colour: None,
            ..BoardView::new(Game::new(), Lineup::default(), status)
        };
        view.board.drops = if mood == Mood::Busy { Drops::Waiting } else { Drops::Closed };
        Some(view)
    }

    fn wanted(&self, state: &AppState) -> Option<Query> {
        let wanted = match (&self.phase, &self.source) {
            (Phase::Solving(attempt), _) => attempt.exercise.wanted(&state.knowledge),
            (Phase::Waiting, PuzzleSource::Shared(game)) => state.knowledge.missing_explanation(game, None),
            _ => None,
        };
        wanted.or_else(|| mistakes::wanted(&state.profile.facts, &state.knowledge))
    }

    fn advance(&mut self, state: &mut AppState) {
        mistakes::collect(&state.knowledge, &mut state.profile);
        self.follow_date(state);
        match &mut self.phase {
            // The shared moves were not a puzzle, and have been sent on to Analyse.
            Phase::Exhausted if matches!(self.source, PuzzleSource::Shared(_)) => {}
            Phase::Waiting | Phase::Exhausted => self.pick(state),
            Phase::Solving(attempt) => attempt.advance(state),
        }
        if self.lacks_pack(state) {
            state.alerts.raise(AlertKind::Pack, t!("alert-pack"));
        }
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        if let Phase::Solving(attempt) = &mut self.phase { Some(&mut attempt.exercise) } else { None }
    }

    fn follow_choice(&mut self, choice: Choice, state: &mut AppState) {
        if PICKED_BY.contains(&choice.setting()) {
            if self.source == PuzzleSource::Rated {
                self.phase = Phase::Waiting;
            }
            state.go(Route::Puzzles(PuzzleSource::Rated));
        }
    }

    fn share(&self, state: &AppState) -> Option<SharedLink> {
        let Attempt { exercise, stake, .. } = self.attempt()?;
        let start = &exercise.task().start;
        Some(match *stake {
            Stake::Daily { day, .. } => SharedLink {
                text: daily_result(day, state),
                fragment: Route::Puzzles(PuzzleSource::Daily(Some(day))).fragment(),
            },
            // A mistake is shared as a game. It may have several answers, and a puzzle link to it would then open in
            // Analyse, with the verdicts showing.
            Stake::Mistake(_) => {
                let lineup = Lineup::new(start.len() % 2 == 1, Some(state.preferences().opponent));
                SharedLink::to(GameLink::fragment(start, lineup, 0))
            }
            Stake::Rating { .. } | Stake::Forfeited | Stake::Unrated => {
                SharedLink::to(Route::Puzzles(PuzzleSource::Shared(start.clone())).fragment())
            }
        })
    }
}
