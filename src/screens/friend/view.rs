//! The board of a game by link, its link, and the two names.

use leptos::prelude::*;

use super::machine::{FriendAction, FriendBoard};
use super::paste::PasteField;
use crate::components::board_layout::BoardLayout;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::fields::NameField;
use crate::components::friends::{friends_link, new_friend_game};
use crate::components::handle::{use_app, use_screen};
use crate::components::icons;
use crate::components::notices::Notices;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::state::AppState;
use crate::model::game::lineup::Colour;
use crate::model::game::person::MAX_PLAYER_NAME_CHARS;
use crate::model::people::friend::changes::can_take_back;
use crate::model::people::friend::games::{FriendGame, FriendGames, LinkPhase, seat};
use crate::model::people::friend::names::{
    FriendTallies, friends_label, friends_name, link_to, named_friend, own_name,
};
use crate::platform::address::page_url;
use crate::platform::elements::select_all;
use crate::text::{key, t};

#[component]
pub(crate) fn FriendScreen() -> impl IntoView {
    let screen = use_screen::<FriendBoard>();
    let has_link = screen.select(|board, _| board.shown.has_own_link());
    let expects_link =
        screen.select(|board, _| board.shown.phase() != LinkPhase::YourTurn || board.shown.game.is_empty());
    // Nothing is asked of a player before their first move.
    let has_moved = screen.select(|board, state| {
        seat(board.shown.key, &state.profile.facts).is_some() || board.shown.ending().is_some()
    });
    view! {
        <BoardLayout
            class="friend"
            title=t!("friend-title")
            bar=Friends
            tools=screen.select(|board, _| tools(&board.shown))
            chips=screen.select(|board, state| chips(&board.shown, state))
        >
            <Show when=move || has_link.get()>
                <LinkField />
            </Show>
            <Show when=move || expects_link.get()>
                <PasteField />
            </Show>
            <Show when=move || has_moved.get()>
                <Names />
            </Show>
        </BoardLayout>
    }
}

#[component]
fn Friends() -> impl IntoView {
    let screen = use_screen::<FriendBoard>();
    let who = |board: &FriendBoard, _: &AppState| match board.shown.colour {
        Colour::Blue => t!("play-you-are-blue"),
        Colour::Yellow => t!("play-you-are-yellow"),
    };
    view! {
        <Paragraph class="who" text=screen.select(who) />
        <Paragraph class="tally" text=screen.select(|board, state| tally(&board.shown, state)) />
    }
}

#[component]
fn LinkField() -> impl IntoView {
    let app = use_app();
    let fragment = use_screen::<FriendBoard>()
        .select(|board, state| link_to(&board.shown, &state.profile).route().fragment());
    view! {
        <div class="field stacked">
            <label for="friend-link">{t!("friend-link-label")}</label>
            <input
                id="friend-link"
                type="text"
                readonly
                prop:value=move || page_url() + &fragment.read()
                on:focus=|focus| select_all(&focus)
                on:copy=move |_| app.send(FriendAction::Copied)
            />
        </div>
    }
}

#[component]
fn Names() -> impl IntoView {
    let screen = use_screen::<FriendBoard>();
    view! {
        <Card title=t!("friend-names")>
            <Paragraph class="caption" text=t!("friend-names-help", limit = MAX_PLAYER_NAME_CHARS) />
            <NameField
                id="own-name"
                label=t!("friend-own-name")
                name=screen.select(|board, state| own_name(&board.shown, &state.profile))
                save=|name| FriendAction::NameSelf(name).into()
            />
            <NameField
                id="friends-name"
                label=t!("friend-their-name")
                name=screen.select(|board, state| friends_name(&board.shown, &state.profile.facts))
                save=|name| FriendAction::NameFriend(name).into()
            />
            <Notices only=AlertKind::Name />
        </Card>
    }
}

pub(super) fn tally(game: &FriendGame, state: &AppState) -> String {
    let (facts, friend) = (&state.profile.facts, friends_label(game, &state.profile.facts));
    match FriendTallies::of(facts).against(game, facts) {
        Some(tally) => t!("friend-score", friend = friend, wins = tally.wins, losses = tally.losses),
        None => {
            named_friend(game, facts).map_or(String::new(), |friend| t!("friend-against", friend = friend))
        }
    }
}

pub(super) fn tools(game: &FriendGame) -> Vec<Control> {
    let phase = game.phase();
    let send = Control::new(
        "send",
        if game.is_sent && game.has_own_link() { t!("button-send-again") } else { t!("button-send") },
        Action::Share,
    )
    .once()
    .ready_if(game.has_own_link());
    let undo = Control::button(key!("button-undo"), FriendAction::TakeBack)
        .icon(icons::UNDO)
        .ready_if(can_take_back(game));
    let list = Control { text: t!("button-games"), ..friends_link() }.icon(icons::GAMES);
    let rematch = Control::button(key!("button-rematch"), FriendAction::Rematch);
    let review = || Control::button(key!("button-review"), Action::Go(game.review())).icon(icons::REVIEW);
    match phase {
        LinkPhase::ToSend if game.ending().is_some() => {
            vec![send.primary(), rematch.class("wide"), undo, review()]
        }
        LinkPhase::Over => vec![rematch.primary(), review().class("lit"), list],
        LinkPhase::ToSend => vec![send.primary(), undo, list],
        LinkPhase::YourTurn | LinkPhase::Waiting => vec![send.class("wide"), undo, list],
    }
}

fn chips(game: &FriendGame, state: &AppState) -> Vec<Control> {
    let games = FriendGames::of(&state.profile.facts);
    let other_ways = games.0.iter().filter(|other| other.key == game.key && other.game != game.game);
    let other_way = |other: &FriendGame| {
        Control::link(
            other.id(),
            t!("friend-other-way", moves = t!("move-count", moves = other.game.len())),
            other.route(),
        )
    };
    let is_over = game.phase() == LinkPhase::Over;
    let send_again = (is_over && game.has_own_link())
        .then(|| Control::button(key!("button-send-again"), Action::Share).once());
    let another = (is_over || game.phase() == LinkPhase::Waiting)
        .then(|| Control { text: t!("friend-another"), ..new_friend_game() });
    other_ways.map(other_way).chain(send_again).chain(another).collect()
}
