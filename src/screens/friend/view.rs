//! The board of a game by link, its link, and the two names.

use leptos::prelude::*;

use super::machine::{FriendAction, FriendBoard};
use super::paste::PasteField;
use crate::components::board::controls::BoardControls;
use crate::components::board::layout::BoardLayout;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::fields::NameField;
use crate::components::friend_links::{friends_link, new_friend_game};
use crate::components::handle::{ScreenHandle, ViewModel};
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

#[derive(PartialEq)]
pub(crate) struct FriendView {
    who: String,
    tally: String,
    controls: BoardControls<FriendAction>,
    /// The fragment of the link, if it is the player's to send.
    link: Option<String>,
    expects_link: bool,
    /// Whether the name fields are shown. A player is not asked for names before their first move.
    asks_for_names: bool,
    own_name: String,
    friends_name: String,
}

impl ViewModel for FriendView {
    type Screen = FriendBoard;

    fn of(board: &FriendBoard, state: &AppState) -> Self {
        let (game, profile) = (&board.shown, &state.profile);
        Self {
            who: match game.colour {
                Colour::Blue => t!("play-you-are-blue"),
                Colour::Yellow => t!("play-you-are-yellow"),
            },
            tally: tally(game, state),
            controls: BoardControls::new(tools(game), chips(game, state), &state.board_view),
            link: game.has_own_link().then(|| link_to(game, profile).route().fragment()),
            expects_link: game.phase() != LinkPhase::YourTurn || game.game.is_empty(),
            asks_for_names: seat(game.key, &profile.facts).is_some() || game.ending().is_some(),
            own_name: own_name(game, profile),
            friends_name: friends_name(game, &profile.facts),
        }
    }
}

#[component]
pub(crate) fn FriendScreen(screen: ScreenHandle<FriendView, FriendAction>) -> impl IntoView {
    let (has_link, expects_link) =
        (screen.select(|view| view.link.is_some()), screen.select(|view| view.expects_link));
    let asks_for_names = screen.select(|view| view.asks_for_names);
    let bar = move || {
        view! {
            <Paragraph class="who" text=screen.select(|view| view.who.clone()) />
            <Paragraph class="tally" text=screen.select(|view| view.tally.clone()) />
        }
    };
    view! {
        <BoardLayout class="friend" title=t!("friend-title") bar controls=screen.part(|view| view.controls.clone())>
            <Show when=move || has_link.get()>
                <LinkField screen />
            </Show>
            <Show when=move || expects_link.get()>
                <PasteField />
            </Show>
            <Show when=move || asks_for_names.get()>
                <Names screen />
            </Show>
        </BoardLayout>
    }
}

#[component]
fn LinkField(screen: ScreenHandle<FriendView, FriendAction>) -> impl IntoView {
    let fragment = screen.select(|view| view.link.clone().unwrap_or_default());
    view! {
        <div class="field stacked">
            <label for="friend-link">{t!("friend-link-label")}</label>
            <input
                id="friend-link"
                type="text"
                readonly
                prop:value=move || page_url() + &fragment.read()
                on:focus=|focus| select_all(&focus)
                on:copy=move |_| screen.send(FriendAction::Copied)
            />
        </div>
    }
}

#[component]
fn Names(screen: ScreenHandle<FriendView, FriendAction>) -> impl IntoView {
    view! {
        <Card title=t!("friend-names")>
            <Paragraph class="caption" text=t!("friend-names-help", limit = MAX_PLAYER_NAME_CHARS) />
            <NameField
                id="own-name"
                label=t!("friend-own-name")
                name=screen.select(|view| view.own_name.clone())
                on_save=Callback::new(move |name| screen.send(FriendAction::NameSelf(name)))
            />
            <NameField
                id="friends-name"
                label=t!("friend-their-name")
                name=screen.select(|view| view.friends_name.clone())
                on_save=Callback::new(move |name| screen.send(FriendAction::NameFriend(name)))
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

pub(super) fn tools(game: &FriendGame) -> Vec<Control<FriendAction>> {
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
    let list = friends_link().text(t!("button-games")).icon(icons::GAMES);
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

fn chips(game: &FriendGame, state: &AppState) -> Vec<Control<FriendAction>> {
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
    let another =
        (is_over || game.phase() == LinkPhase::Waiting).then(|| new_friend_game().text(t!("friend-another")));
    other_ways.map(other_way).chain(send_again).chain(another).collect()
}
