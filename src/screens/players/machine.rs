//! Checks names, and asks before a player is deleted.

use crate::machine::action::ScreenAction;
use crate::machine::alerts::AlertKind;
use crate::machine::request::StorageRequest;
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::model::game::person::checked_name;
use crate::model::people::player_list::{KeyPrefix, MAX_PLAYERS};
use crate::text::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PlayersPage {
    #[default]
    Listing,
    Renaming,
    AskingToDelete,
}

impl Screen for PlayersPage {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayersAction {
    Add(String),
    Rename(String),
    Show(PlayersPage),
    /// Confirms that the current player is to be deleted.
    Delete,
}

impl ScreenAction for PlayersAction {
    type Screen = PlayersPage;

    fn update(self, page: &mut PlayersPage, state: &mut AppState) {
        let players = &state.profile.players;
        let (kind, request) = match self {
            Self::Add(_) if players.all.len() >= MAX_PLAYERS => {
                (AlertKind::Name, Err(t!("players-full", limit = MAX_PLAYERS)))
            }
            Self::Add(typed) => {
                (AlertKind::Name, checked_new_name(&typed, None, state).map(StorageRequest::AddPlayer))
            }
            Self::Rename(typed) => (
                AlertKind::NewName,
                checked_new_name(&typed, Some(players.owner.key_prefix), state).map(StorageRequest::Rename),
            ),
            Self::Delete if *page == PlayersPage::AskingToDelete && players.is_shared() => {
                (AlertKind::Reply, Ok(StorageRequest::DeletePlayer))
            }
            Self::Delete => return *page = PlayersPage::Listing,
            Self::Show(next) => return *page = next,
        };
        match request {
            Ok(request) => {
                *page = PlayersPage::Listing;
                state.request(request);
            }
            Err(cause) => state.alerts.raise(kind, cause),
        }
    }
}

/// Checks that a typed name is valid, and that no player but `bearer` has it. The error is a message for the player.
fn checked_new_name(typed: &str, bearer: Option<KeyPrefix>, state: &AppState) -> Result<String, String> {
    let name = checked_name(typed)?;
    match state.profile.players.named(&name) {
        _ if name.is_empty() => Err(t!("name-empty")),
        Some(player) if Some(player.key_prefix) != bearer => Err(t!("name-taken", player = player.name())),
        _ => Ok(name),
    }
}
