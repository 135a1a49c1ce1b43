//! The games by link, those that wait for the player first.

use leptos::prelude::*;

use super::list::{FriendList, FriendListAction};
use super::paste::PasteField;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Heading, Paragraph};
use crate::components::control::Control;
use crate::components::friends::{friend_game_link, new_friend_game};
use crate::components::handle::{use_app, use_screen};
use crate::components::icons;
use crate::components::notices::Notices;
use crate::components::paging::show_more;
use crate::machine::state::AppState;
use crate::model::people::friend::games::{FriendGame, FriendGames, LinkPhase};
use crate::model::people::friend::names::{FriendTallies, friends_label};
use crate::text::{key, t};

#[component]
pub(crate) fn FriendsScreen() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen::<FriendList>());
    let under_way = app.select(under_way);
    let finished =
        screen.select(|list, state| entries(state, list.finished.0, |game| game.phase() == LinkPhase::Over));
    let more = screen.select(|list, state| {
        let count = FriendGames::of(&state.profile.facts)
            .0
            .iter()
            .filter(|game| game.phase() == LinkPhase::Over)
            .count();
        show_more(count > list.finished.0, FriendListAction::More)
    });
    let undo = screen.select(|list, _| {
        let undo = || Control::button(key!("button-restore-game"), FriendListAction::UndoDelete).once();
        Vec::from_iter((!list.deleted.is_empty()).then(undo))
    });
    view! {
        <section class="page friends">
            <Heading text=t!("friends-title") />
            <Notices />
            <Card title=t!("friends-under-way")>
                <Paragraph class="caption" text=move || if under_way.read().is_empty() { t!("friends-none") } else { String::new() } />
                <Buttons class="list paired" controls=under_way />
                <Buttons class="chips" controls=Signal::derive(move || [vec![new_friend_game().primary()], undo.get()].concat()) />
                <PasteField />
            </Card>
            <Show when=move || !finished.read().is_empty()>
                <Card title=t!("friends-finished")>
                    <Paragraph text=app.select(|state| FriendTallies::of(&state.profile.facts).lines().join("\n")) />
                    <Buttons class="list paired" controls=finished />
                    <Buttons class="chips" controls=more />
                </Card>
            </Show>
        </section>
    }
}

pub(super) fn under_way(state: &AppState) -> Vec<Control> {
    let waiting = entries(state, usize::MAX, |game| game.phase() == LinkPhase::Waiting);
    [entries(state, usize::MAX, FriendGame::waits_for_player), waiting].concat()
}

fn entries(state: &AppState, count: usize, is_listed: fn(&FriendGame) -> bool) -> Vec<Control> {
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
