//! The board of a game by link, its link, and the two names.

use leptos::prelude::*;

use super::buttons::{chips, tools};
use super::machine::{FriendAction, FriendBoard};
use super::paste::PasteField;
use crate::components::board::controls::BoardControls;
use crate::components::board::layout::BoardLayout;
use crate::components::card::Paragraph;
use crate::components::fields::NameField;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::notices::Notices;
use crate::components::score::{Points, Scoreboard};
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::state::AppState;
use crate::model::game::lineup::{Colour, Who};
use crate::model::people::friend::games::{FriendGame, LinkPhase};
use crate::model::people::friend::link::FriendLink;
use crate::model::people::friend::names::{friends_label, friends_name, named_friend, own_name};
use crate::model::people::friend::tallies::FriendTallies;
use crate::platform::address::page_url;
use crate::platform::elements::{select_all, selected_text};
use crate::text::t;

#[derive(PartialEq)]
pub(crate) struct FriendView {
    who: String,
    /// The friend's name, until there is a score.
    against: String,
    score: Vec<Points>,
    controls: BoardControls<FriendAction>,
    /// The fragment of the link, if it is the player's to send.
    link: Option<String>,
    expects_link: bool,
    /// Whether the name fields are shown. They are not while the player is to move.
    asks_for_names: bool,
    own_name: String,
    friends_name: String,
}

impl ViewModel for FriendView {
    type Screen = FriendBoard;

    fn of(board: &FriendBoard, state: &AppState) -> Self {
        let (game, facts) = (&board.shown, &state.profile.facts);
        let has_side = !board.asks_whose() && !game.has_unknown_side();
        let score = if has_side { score(game, state) } else { Vec::new() };
        let friend = named_friend(game, facts).filter(|_| has_side && score.is_empty());
        Self {
            who: match game.colour {
                _ if !has_side => String::new(),
                Colour::Blue => t!("play-you-are-blue"),
                Colour::Yellow => t!("play-you-are-yellow"),
            },
            against: friend.map_or(String::new(), |friend| t!("friend-against", friend = friend)),
            score,
            controls: BoardControls::new(tools(board, state), chips(board, state), &state.board_view),
            link: (has_side && game.can_be_sent())
                .then(|| FriendLink::for_friend(game, facts).route().fragment()),
            expects_link: game.phase() != LinkPhase::YourTurn || board.is_blank(),
            asks_for_names: has_side && game.phase() != LinkPhase::YourTurn,
            own_name: own_name(facts),
            friends_name: friends_name(game.key, game.colour, facts),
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
            <Paragraph class="count against" text=screen.select(|view| view.against.clone()) />
            <Scoreboard score=screen.select(|view| view.score.clone()) />
        }
    };
    let names = move || {
        view! {
            <Show when=move || asks_for_names.get()>
                <Names screen />
            </Show>
        }
    };
    view! {
        <BoardLayout
            class="friend"
            title=t!("friend-title")
            bar
            below_tools=names
            controls=screen.part(|view| view.controls.clone())
        >
            <Show when=move || has_link.get()>
                <LinkField screen />
            </Show>
            <Show when=move || expects_link.get()>
                <PasteField />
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
                on:copy=move |copy| screen.send(Action::Copied(selected_text(&copy)))
            />
        </div>
    }
}

#[component]
fn Names(screen: ScreenHandle<FriendView, FriendAction>) -> impl IntoView {
    view! {
        <div class="names">
            <NameField
                id="own-name"
                label=t!("friend-own-name")
                placeholder=t!("friend-own-name-use")
                name=screen.select(|view| view.own_name.clone())
                on_save=Callback::new(move |name| screen.send(FriendAction::NameSelf(name)))
            />
            <NameField
                id="friends-name"
                label=t!("friend-their-name")
                placeholder=t!("friend-their-name-use")
                name=screen.select(|view| view.friends_name.clone())
                on_save=Callback::new(move |name| screen.send(FriendAction::NameFriend(name)))
            />
        </div>
        <Notices only=AlertKind::Name />
    }
}

/// The lifetime score against this friend, the player's wins first. It is empty until a game has counted.
pub(super) fn score(game: &FriendGame, state: &AppState) -> Vec<Points> {
    let facts = &state.profile.facts;
    let Some(tally) = FriendTallies::of(facts).against(game, facts) else { return Vec::new() };
    let points = |colour, name, wins| Points { colour, name, wins, note: String::new() };
    vec![
        points(game.colour, Who::You.label(), tally.wins),
        points(game.colour.other(), friends_label(game.key, game.colour, facts), tally.losses),
    ]
}
