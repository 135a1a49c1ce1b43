//! The link that Share gives on each screen.

use super::{App, Screen};
use crate::state::Link;
use crate::state::action::Command;
use crate::state::puzzles::{Source, Stake, daily};
use crate::state::route::Route;
use crate::text::{paragraph, t};

impl App {
    pub(super) fn share(&mut self) {
        let mut text = String::new();
        let fragment = match &self.screen {
            Screen::Review(review) => {
                let subject = &review.subject;
                let game = if review.move_number().is_some() { &subject.game } else { &self.stage.game };
                Link::fragment(game, subject.seats, subject.level)
            }
            Screen::Analyse => format!("#/analyse/{}", self.analysis.study.link()),
            Screen::Puzzles(puzzles) => {
                let Some(attempt) = puzzles.attempt() else { return };
                // It says how the day went, and nothing of the answer.
                if matches!(attempt.stake, Stake::Daily(_)) && attempt.exercise.is_solved() {
                    let days = daily::streak(&self.cx.profile.facts, self.cx.clock).current;
                    text = paragraph(&[t!("daily-share"), t!("daily-streak", days = days)]);
                    self.route.fragment()
                } else {
                    Route::Puzzles(Source::Shared(attempt.exercise.task().start.clone())).fragment()
                }
            }
            _ => {
                let Some(game) = self.cx.profile.current_game() else { return };
                Link::fragment(&game.round.game(), game.round.seats, game.round.level)
            }
        };
        self.cx.commands.push(Command::Share { text, fragment });
    }
}
