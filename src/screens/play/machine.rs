//! The game's moves live in the profile, where all screens see them. This holds what only Play shows of it.

use four_engine::Player;
use serde::{Deserialize, Serialize};

use crate::model::action::ScreenAction;
use crate::model::command::Command;
use crate::model::context::Context;
use crate::model::facts::game_result::{Moves, Origin};
use crate::model::game_in_play;
use crate::model::game_rating::GameRating;
use crate::model::open_game::OpenGame;
use crate::model::opponent::Opponent;
use crate::text::t;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Play {
    /// Names the game and the moves for which a hint was asked.
    hinted: Option<u64>,
    /// The game that was on the board when an opponent was chosen, for as long as it stays there.
    pub(super) chosen_during: Option<u64>,
    /// The shared game in which the computer has been told to move.
    played_on: Option<u64>,
}

fn hint_id(game: &OpenGame) -> u64 {
    Moves::of(&game.round.game()).id_with(game.id)
}

/// Whose errors a hint plays for. Between two people, that is somebody like the player.
pub(super) fn opponent_at_hand(game: &OpenGame, cx: &Context) -> Player {
    if game.round.seats.two_players {
        GameRating::of(&cx.profile.facts).peer().into()
    } else {
        game.computer()
    }
}

impl Play {
    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        if let Some(game) = cx.profile.current_game().filter(|game| game.round.awaits_human()) {
            self.hinted = Some(hint_id(game));
            game_in_play::note_help(cx);
            cx.commands.extend(cx.hinter.is_none().then_some(Command::LoadScreens));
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

    /// That of the game on the board, until the player has chosen the next one's.
    pub(crate) fn shown_opponent(&self, cx: &Context) -> Opponent {
        let is_named = |game: &&OpenGame| {
            self.chosen_during != Some(game.id) && (!game.round.is_over() || game.origin != Origin::Own)
        };
        cx.profile.current_game().filter(is_named).map_or(cx.preferences().opponent, OpenGame::opponent)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayAction {
    Undo,
    Redo,
    /// Lets the computer move in a shared game.
    PlayOn,
}

impl ScreenAction for PlayAction {
    type Machine = Play;

    fn update(self, play: &mut Play, cx: &mut Context) {
        let Some(mut game) = cx.profile.current_game().cloned() else { return };
        match self {
            Self::Undo if game.round.can_undo() => {
                game.round.undo();
                cx.announce(&t!("announce-undone"));
            }
            Self::Redo if game.round.can_redo() => {
                game.round.redo();
                cx.announce(&t!("announce-redone"));
            }
            Self::Undo | Self::Redo => return,
            Self::PlayOn => return play.played_on = Some(game.id),
        }
        cx.profile.play(game);
    }
}
