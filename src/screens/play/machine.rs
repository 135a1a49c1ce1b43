//! The game's moves live in the profile, where all screens see them. This holds what only Play shows of it.

use four_engine::Position;

use crate::model::action::ScreenAction;
use crate::model::context::Context;
use crate::model::game_in_play;
use crate::model::open_game::OpenGame;
use crate::text::t;

#[derive(Clone, Debug, Default)]
pub(crate) struct Play {
    /// The game and the position for which a hint was asked.
    hinted: Option<(u64, Position)>,
}

impl Play {
    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        if let Some(game) = cx.profile.current_game().filter(|game| game.round.awaits_human()) {
            self.hinted = Some((game.id, game.round.position()));
            game_in_play::note_help(cx);
        }
    }

    pub(crate) fn is_hinted(&self, game: &OpenGame) -> bool {
        self.hinted == Some((game.id, game.round.position()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayAction {
    Undo,
    Redo,
}

impl ScreenAction for PlayAction {
    type Machine = Play;

    fn update(self, _: &mut Play, cx: &mut Context) {
        let Some(mut game) = game_in_play::current(cx) else { return };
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
        }
        game_in_play::store(game, cx);
    }
}
