//! Play: the first screen, and the game.

mod machine;
mod pairing;
mod picker;
mod rating;
mod score_bar;
mod setup;
mod side_panel;
mod stage;
mod suggestion;
#[cfg(test)]
mod tests;
mod today;
mod view;
mod welcome;

pub(crate) use self::machine::Play;
#[cfg(test)]
pub(crate) use self::machine::PlayAction;
#[cfg(test)]
pub(crate) use self::pairing::PairingAction;
pub(crate) use self::pairing::PairingSetup;
pub(crate) use self::side_panel::SidePanel;
pub(crate) use self::view::PlayScreen;
use crate::model::board::Tap;
use crate::model::context::Context;
use crate::model::game_in_play::{self, GameAction};
use crate::model::preferences::Choice;
use crate::model::query::Query;
use crate::model::screen::{KeptForTab, Screen};
use crate::model::stage::Stage;

impl Screen for Play {
    fn stage(&self, cx: &Context) -> Option<Stage> {
        Some(stage::of(self, cx))
    }

    fn wanted(&self, cx: &Context) -> Option<Query> {
        let game = cx.profile.current_game().filter(|game| !game.round.is_over() && !self.is_paused(game))?;
        let moves = game.round.game();
        if game.round.awaits_computer() {
            Some(Query::Move(moves, game.computer()))
        } else if self.is_hinted(game) {
            cx.knowledge.missing_hint_against(&moves, machine::opponent_at_hand(game, cx))
        } else {
            cx.knowledge.missing_verdicts(&moves).filter(|_| cx.preferences().verdicts)
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        self.chosen_during.take_if(|game| cx.profile.current != Some(*game));
    }

    fn follow_choice(&mut self, choice: Choice, cx: &mut Context) {
        if let Choice::Opponent(opponent) = choice {
            self.note_opponent(opponent, cx);
        }
    }

    /// The first tap of all also starts the game.
    fn tap(&mut self, tap: Tap, cx: &mut Context) {
        self.is_picking = false;
        game_in_play::act(GameAction::Start, cx);
        if cx.profile.current_game().is_some_and(|game| game.round.awaits_human()) {
            game_in_play::drop_disc(tap.column, cx);
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        self.ask_for_hint(cx);
    }

    fn takes_two_drops_running(&self, cx: &Context) -> bool {
        cx.profile.current_game().is_some_and(|game| game.round.has_two_players())
    }
}

impl KeptForTab for Play {}
