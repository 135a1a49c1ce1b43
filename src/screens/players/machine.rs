//! Checks names, and asks before a player is deleted.

use crate::model::action::ScreenAction;
use crate::model::alerts::Subject;
use crate::model::context::Context;
use crate::model::household::{Locker, MAX_PLAYERS, checked_name};
use crate::model::request::StorageRequest;
use crate::model::screen::Screen;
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
    /// Answers the question.
    Delete,
}

impl ScreenAction for PlayersAction {
    type Machine = PlayersPage;

    fn update(self, page: &mut PlayersPage, cx: &mut Context) {
        let household = &cx.profile.household;
        let (subject, request) = match self {
            Self::Add(_) if household.members.len() >= MAX_PLAYERS => {
                (Subject::Name, Err(t!("players-full", limit = MAX_PLAYERS)))
            }
            Self::Add(typed) => (Subject::Name, free_name(&typed, None, cx).map(StorageRequest::AddPlayer)),
            Self::Rename(typed) => (
                Subject::NewName,
                free_name(&typed, Some(household.owner.locker), cx).map(StorageRequest::Rename),
            ),
            Self::Delete if *page == PlayersPage::AskingToDelete && household.is_shared() => {
                (Subject::Reply, Ok(StorageRequest::DeletePlayer))
            }
            Self::Delete => return *page = PlayersPage::Listing,
            Self::Show(next) => return *page = next,
        };
        match request {
            Ok(request) => {
                *page = PlayersPage::Listing;
                cx.requests.push(request);
            }
            Err(cause) => cx.alerts.raise(subject, cause),
        }
    }
}

/// One that nobody but `bearer` has. The error is a sentence.
fn free_name(typed: &str, bearer: Option<Locker>, cx: &Context) -> Result<String, String> {
    let name = checked_name(typed)?;
    match cx.profile.household.named(&name) {
        _ if name.is_empty() => Err(t!("name-empty")),
        Some(member) if Some(member.locker) != bearer => Err(t!("name-taken", player = member.name())),
        _ => Ok(name),
    }
}
