//! The state that only Play needs. The game's moves live in the profile, where all screens see them.

use four_engine::{Level, Player};
use serde::{Deserialize, Serialize};

use crate::machine::game_in_play::{self, GameAction};
use crate::machine::results::note_help;
use crate::machine::screen::KeptForTab;
use crate::machine::state::AppState;
use crate::model::game::moves::Moves;
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::model::game::origin::Origin;
use crate::model::game::tally::Ending;
use crate::model::people::player_list::KeyPrefix;
use crate::model::people::preferences::Choice;
use crate::model::record::game_rating::GameRating;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Play {
    /// Identifies the game and the position in which a hint was asked for.
    hinted: Option<u64>,
    /// The game that was on the board when an opponent was chosen, for as long as it stays there.
    pub(super) chosen_during: Option<u64>,
    /// The shared game in which the computer has been told to move.
    pub(super) played_on: Option<u64>,
    /// The installed game has offered to bring a record in, since Play was opened.
    #[serde(skip)]
    pub(super) has_offered_import: bool,
    /// The player has dropped a disc, or chosen Two players, since Play was opened.
    #[serde(skip)]
    pub(super) has_begun: bool,
    /// The game ratings of this device's players, once they have been asked for.
    #[serde(skip)]
    pub(super) ratings: Option<Vec<(KeyPrefix, u16)>>,
}

fn hint_id(game: &OpenGame) -> u64 {
    Moves::of(&game.round.game()).id_with(game.id)
}

/// Whether the game on the board is between two people. With no game, the preference for the next one decides.
pub(super) fn is_duel(state: &AppState) -> bool {
    state.profile.current_game().map_or(state.preferences().two_players, |game| game.round.has_two_players())
}

/// Whether this game against the computer ended on an earlier day. If so, its closing remarks make way for Today.
pub(super) fn is_old_news(game: &OpenGame, state: &AppState) -> bool {
    let is_old = game.day.is_some_and(|day| day < state.clock.today());
    is_old && game.round.is_over() && !game.round.has_two_players()
}

/// Whether the player started this game, and every reply in it has been Perfect's.
pub(super) fn is_against_perfect(game: &OpenGame) -> bool {
    game.origin == Origin::Own && game.round.rival.level() == Some(Level::Perfect) && !game.round.moves_second
}

/// The opponent whose likely errors the trap hint plays for. Between two people, the hint assumes an opponent who is
/// rated like the player.
pub(super) fn opponent_at_hand(game: &OpenGame, state: &AppState) -> Player {
    game.round.rival.computer().unwrap_or_else(|| GameRating::of(&state.profile.facts).peer().into())
}

impl Play {
    /// Whether the player has lost the game on the board to the computer.
    pub(super) fn has_lost(&self, game: &OpenGame) -> bool {
        game.round.ending() == Some(Ending::Loss) && !game.round.has_two_players() && !self.is_watching(game)
    }

    pub(super) fn ask_for_hint(&mut self, state: &mut AppState) {
        if let Some(game) =
            state.profile.current_game().filter(|game| game.round.awaits_human() && game.round.allows_help())
        {
            self.hinted = Some(hint_id(game));
            note_help(state);
        }
    }

    pub(crate) fn is_hinted(&self, game: &OpenGame) -> bool {
        self.hinted == Some(hint_id(game))
    }

    /// Whether the game is a friend's in which the player has had no part, and has no move to make.
    pub(super) fn is_watching(&self, game: &OpenGame) -> bool {
        game.is_only_watched() && !game.round.awaits_human() && self.played_on != Some(game.id)
    }

    /// A friend's position is there to be looked at, so the computer does not move unasked.
    pub(super) fn is_paused(&self, game: &OpenGame) -> bool {
        self.is_watching(game) && game.round.awaits_computer()
    }

    pub(super) fn note_opponent(&mut self, opponent: Opponent, state: &AppState) {
        // A game that had only just begun has taken the new opponent already, so no choice is pending.
        let is_for_the_next = |game: &&OpenGame| game.round.is_over() || game.opponent() != Some(opponent);
        self.chosen_during = state.profile.current_game().filter(is_for_the_next).map(|game| game.id);
    }

    /// Chooses an opponent, or a second player for `None`. A game cannot switch between one and two players, so such a
    /// choice begins a new game.
    pub(super) fn pick(&mut self, opponent: Option<Opponent>, state: &mut AppState) {
        let two_players = opponent.is_none();
        self.has_begun |= two_players;
        for choice in opponent.map(Choice::Opponent).into_iter().chain([Choice::TwoPlayers(two_players)]) {
            state.profile.choose(choice);
        }
        if state.profile.current_game().is_some_and(|game| game.round.has_two_players() != two_players) {
            game_in_play::act(GameAction::NewGame, state);
        } else if let Some(opponent) = opponent {
            game_in_play::follow_choice(Choice::Opponent(opponent), state);
            self.note_opponent(opponent, state);
        }
    }

    /// The opponent to display: that of the game on the board, until the player has chosen one for the next game.
    pub(crate) fn shown_opponent(&self, state: &AppState) -> Opponent {
        let is_named = |game: &&OpenGame| {
            self.chosen_during != Some(game.id) && (!game.round.is_over() || game.origin != Origin::Own)
        };
        state
            .profile
            .current_game()
            .filter(is_named)
            .and_then(OpenGame::opponent)
            .unwrap_or(state.preferences().opponent)
    }
}

pub(super) fn is_newcomer(state: &AppState) -> bool {
    state.profile.wins() == 0 && !state.profile.facts.has_counted_game()
}

pub(super) fn is_before_a_game(state: &AppState) -> bool {
    state.profile.current_game().is_none_or(|game| game.origin == Origin::Own && game.is_untouched())
}

pub(super) fn is_between_games(state: &AppState) -> bool {
    is_before_a_game(state) || state.profile.current_game().is_some_and(|game| game.round.is_over())
}

impl KeptForTab for Play {}
