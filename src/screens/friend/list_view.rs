//! The games by link, those that wait for the player first.

use leptos::prelude::*;

use super::list::{FriendList, FriendListAction};
use super::paste::PasteField;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Heading, Paragraph};
use crate::components::control::Control;
use crate::components::friend_links::{friend_game_link, new_friend_game};
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::icons;
use crate::components::notices::Notices;
use crate::components::paging::show_more;
use crate::machine::state::AppState;
use crate::model::people::friend::games::{FriendGame, FriendGames, LinkPhase};
use crate::model::people::friend::names::{FriendTallies, friends_label};
use crate::text::{key, t};

#[derive(PartialEq)]
pub(crate) struct FriendsView {
    under_way: Vec<Control<FriendListAction>>,
    buttons: Vec<Control<FriendListAction>>,
    tallies: String,
    finished: Vec<Control<FriendListAction>>,
    more: Vec<Control<FriendListAction>>,
}

impl ViewModel for FriendsView {
    type Screen = FriendList;

    fn of(list: &FriendList, state: &AppState) -> Self {
        let (facts, is_over) = (&state.profile.facts, |game: &FriendGame| game.phase() == LinkPhase::Over);
        let finished_count = FriendGames::of(facts).0.iter().filter(|game| is_over(game)).count();
        let undo = || Control::button(key!("button-restore-game"), FriendListAction::UndoDelete).once();
        Self {
            under_way: under_way(state),
            buttons: [new_friend_game().primary()]
                .into_iter()
                .chain((!list.deleted.is_empty()).then(undo))
                .collect(),
            tallies: FriendTallies::of(facts).lines().join("\n"),
            finished: entries(state, list.finished.0, is_over),
            more: show_more(finished_count > list.finished.0, FriendListAction::More),
        }
    }
}

#[component]
pub(crate) fn FriendsScreen(screen: ScreenHandle<FriendsView, FriendListAction>) -> impl IntoView {
    let (under_way, finished) =
        (screen.controls(|view| &view.under_way), screen.controls(|view| &view.finished));
    view! {
        <section class="page friends">
            <Heading text=t!("friends-title") />
            <Notices />
            <Card title=t!("friends-under-way")>
                <Paragraph class="caption" text=move || if under_way.is_empty() { t!("friends-none") } else { String::new() } />
                <Buttons class="list paired" controls=under_way />
                <Buttons class="chips" controls=screen.controls(|view| &view.buttons) />
                <PasteField />
            </Card>
            <Show when=move || !finished.is_empty()>
                <Card title=t!("friends-finished")>
                    <Paragraph text=screen.select(|view| view.tallies.clone()) />
                    <Buttons class="list paired" controls=finished />
                    <Buttons class="chips" controls=screen.controls(|view| &view.more) />
                </Card>
            </Show>
        </section>
    }
}

pub(super) fn under_way(state: &AppState) -> Vec<Control<FriendListAction>> {
    let waiting = entries(state, usize::MAX, |game| game.phase() == LinkPhase::Waiting);
    [entries(state, usize::MAX, FriendGame::waits_for_player), waiting].concat()
}

fn entries(
    state: &AppState,
    count: usize,
    is_listed: fn(&FriendGame) -> bool,
) -> Vec<Control<FriendListAction>> {
    let facts = &state.profile.facts;
    let entry = |game: &FriendGame| {
        let delete =
            Control::new(!game.id(), String::new(), FriendListAction::Delete(game.id())).icon(icons::DELETE);
        [
            friend_game_link(game, facts),
            delete.name(t!("friends-delete", friend = friends_label(game, facts))),
        ]
    };
    FriendGames::of(facts).0.iter().filter(|game| is_listed(game)).take(count).flat_map(entry).collect()
}
