//! Play: the first screen, and the game.

mod action;
mod board_view;
mod buttons;
mod handicap;
mod keeping;
mod machine;
mod pairing;
mod pairing_view;
mod picker;
mod rating;
mod score_bar;
mod setup;
mod suggestion;
#[cfg(test)]
mod tests;
mod today;
mod view;
mod welcome;

use four_engine::{Column, Side, Warning};

pub(crate) use self::action::PlayAction;
pub(crate) use self::machine::Play;
#[cfg(test)]
pub(crate) use self::pairing::PairingAction;
pub(crate) use self::view::PlayScreen;
use crate::machine::board::Tap;
use crate::machine::board_view::BoardView;
use crate::machine::command::SharedLink;
use crate::machine::game_in_play::{self, GameAction};
use crate::machine::request::StorageReply;
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::model::game::link::GameLink;
use crate::model::game::query::Query;
use crate::model::people::preferences::Choice;
use crate::text::t;

impl Screen for Play {
    fn board_view(&self, state: &AppState) -> Option<BoardView> {
        Some(board_view::of(self, state))
    }

    fn wanted(&self, state: &AppState) -> Option<Query> {
        let game =
            state.profile.current_game().filter(|game| !game.round.is_over() && !self.is_paused(game))?;
        let moves = game.round.game();
        if let Some(computer) = game.round.rival.computer().filter(|_| game.round.awaits_computer()) {
            Some(Query::Move(moves, computer))
        } else if self.is_hinted(game) {
            state
                .knowledge
                .missing_hint_against(&moves, machine::opponent_at_hand(game, state))
                .or_else(|| state.knowledge.missing_habits(&moves, state.crowd()))
        } else {
            state
                .knowledge
                .missing_verdicts(&moves)
                .filter(|_| state.preferences().verdicts && game.round.allows_help())
        }
    }

    fn advance(&mut self, state: &mut AppState) {
        self.chosen_during.take_if(|game| state.profile.current != Some(*game));
        keeping::make_offers(self, state);
        handicap::ask_for_ratings(self, state);
    }

    fn follow_choice(&mut self, choice: Choice, state: &mut AppState) {
        if let Choice::Opponent(opponent) = choice {
            self.note_opponent(opponent, state);
        }
    }

    /// If no game has been started yet, the tap starts one too.
    fn tap(&mut self, tap: Tap, state: &mut AppState) {
        self.has_begun = true;
        game_in_play::act(GameAction::Start, state);
        if state.profile.current_game().is_some_and(|game| game.round.awaits_human()) {
            game_in_play::drop_disc(tap.column, state);
        }
    }

    fn has_binding_moves(&mut self, state: &AppState) -> bool {
        let would_start = || game_in_play::next_lineup(state).is_human(Side::First);
        state.profile.current_game().map_or_else(would_start, |game| game.round.awaits_human())
    }

    fn warning(&self, column: Column, state: &AppState) -> Option<Warning> {
        let round = &state.profile.current_game()?.round;
        round.helper()?.warning(round.position(), column)
    }

    fn resign(&mut self, state: &mut AppState) {
        game_in_play::resign(state);
    }

    fn receive(&mut self, reply: StorageReply) {
        if let StorageReply::Ratings(ratings) = reply {
            self.ratings = Some(ratings);
        }
    }

    /// A win over Perfect goes with a sentence and a picture.
    fn share(&self, state: &AppState) -> Option<SharedLink> {
        let game = state.profile.current_game()?;
        let mut link =
            SharedLink::to(GameLink::fragment(&game.round.game(), game.lineup(), game.round.given_discs));
        if suggestion::has_beaten_perfect(game, state) {
            link.text = format!("{}\n{}", t!("message-perfect"), state.board_view.board.emoji());
        }
        Some(link)
    }

    fn hint(&mut self, state: &mut AppState) {
        self.ask_for_hint(state);
    }
}
