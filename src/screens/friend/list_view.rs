//! The games by link, those that wait for the player first.

use leptos::prelude::*;

use super::list::{FriendList, FriendListAction};
use super::paste::PasteField;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Heading, Paragraph};
use crate::components::control::Control;
use crate::components::fields::NameField;
use crate::components::friend_links::new_friend_game;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::icons;
use crate::components::notices::Notices;
use crate::components::paging::show_more;
use crate::machine::alerts::AlertKind;
use crate::machine::state::AppState;
use crate::model::game::tally::Ending;
use crate::model::people::friend::games::{FriendGame, FriendGames, LinkPhase};
use crate::model::people::friend::names::{friends_label, friends_name};
use crate::model::people::friend::tallies::FriendTallies;
use crate::platform::formats::format_day;
use crate::text::{details_line, key, t};

#[derive(PartialEq)]
pub(crate) struct FriendsView {
    pub(super) under_way: GameListView,
    buttons: Vec<Control<FriendListAction>>,
    tallies: String,
    pub(super) finished: GameListView,
    more: Vec<Control<FriendListAction>>,
}

/// The rows of some games. The field for a friend's name divides them, just below its game.
#[derive(Clone, Default, PartialEq)]
pub(super) struct GameListView {
    pub above: Vec<Control<FriendListAction>>,
    /// The game whose friend is being named, and their name so far.
    naming: Option<(u64, String)>,
    below: Vec<Control<FriendListAction>>,
}

impl GameListView {
    fn of<'a>(games: impl Iterator<Item = &'a FriendGame>, list: &FriendList, state: &AppState) -> Self {
        let mut view = Self::default();
        for game in games {
            let is_naming = list.naming == Some(game.id());
            let rows = if view.naming.is_some() { &mut view.below } else { &mut view.above };
            rows.extend(row(game, is_naming, state));
            if is_naming {
                view.naming = Some((game.id(), friends_name(game.key, game.colour, &state.profile.facts)));
            }
        }
        view
    }
}

impl ViewModel for FriendsView {
    type Screen = FriendList;

    fn of(list: &FriendList, state: &AppState) -> Self {
        let games = FriendGames::of(&state.profile.facts);
        let in_phase = |phase| games.0.iter().filter(move |game| game.phase() == phase);
        let under_way =
            games.0.iter().filter(|game| game.waits_for_player()).chain(in_phase(LinkPhase::Waiting));
        let undo = || Control::button(key!("button-restore-game"), FriendListAction::UndoDelete).once();
        Self {
            under_way: GameListView::of(under_way, list, state),
            buttons: [new_friend_game().primary()]
                .into_iter()
                .chain((!list.deleted.is_empty()).then(undo))
                .collect(),
            tallies: FriendTallies::of(&state.profile.facts).lines().join("\n"),
            finished: GameListView::of(in_phase(LinkPhase::Over).take(list.finished.0), list, state),
            more: show_more(in_phase(LinkPhase::Over).count() > list.finished.0, FriendListAction::More),
        }
    }
}

#[component]
pub(crate) fn FriendsScreen(screen: ScreenHandle<FriendsView, FriendListAction>) -> impl IntoView {
    let none = screen
        .select(|view| if view.under_way.above.is_empty() { t!("friends-none") } else { String::new() });
    let has_finished = screen.select(|view| !view.finished.above.is_empty() || !view.tallies.is_empty());
    view! {
        <section class="page friends">
            <Heading text=t!("friends-title") />
            <Notices />
            <Card title=t!("friends-under-way")>
                <Paragraph class="caption" text=none />
                <GameList list=screen.part(|view| view.under_way.clone()) />
                <Buttons class="chips" controls=screen.controls(|view| &view.buttons) />
                <PasteField />
            </Card>
            <Show when=move || has_finished.get()>
                <Card title=t!("friends-finished")>
                    <Paragraph text=screen.select(|view| view.tallies.clone()) />
                    <GameList list=screen.part(|view| view.finished.clone()) />
                    <Buttons class="chips" controls=screen.controls(|view| &view.more) />
                </Card>
            </Show>
        </section>
    }
}

#[component]
fn GameList(list: ScreenHandle<GameListView, FriendListAction>) -> impl IntoView {
    let named_game = list.select(|view| view.naming.as_ref().map(|naming| naming.0));
    let name = list.select(|view| view.naming.clone().unwrap_or_default().1);
    let field = move |id| {
        let on_save = Callback::new(move |name| list.send(FriendListAction::Name(id, name)));
        view! {
            <NameField id="friends-name" label=t!("friend-their-name") name on_save />
            <Notices only=AlertKind::Name />
        }
    };
    view! {
        <Buttons class="list paired" controls=list.controls(|view| &view.above) />
        <For each=move || named_game.get() key=|id| *id children=field />
        <Buttons class="list paired" controls=list.controls(|view| &view.below) />
    }
}

/// A link to the game that tells it from the others, and its two buttons.
fn row(game: &FriendGame, is_naming: bool, state: &AppState) -> [Control<FriendListAction>; 3] {
    let (id, facts) = (game.id(), &state.profile.facts);
    let turn = match (game.phase(), game.ending()) {
        (LinkPhase::YourTurn, _) => "turn",
        (LinkPhase::ToSend, _) => "send",
        (LinkPhase::Waiting, _) => "wait",
        (LinkPhase::Over, Some(Ending::Win | Ending::Loss)) if game.has_unknown_side() => "over",
        (LinkPhase::Over, Some(Ending::Win)) => "win",
        (LinkPhase::Over, Some(Ending::Loss)) => "loss",
        (LinkPhase::Over, _) => "draw",
    };
    let details = [
        Some(t!("friend-state", kind = turn)),
        facts.get(id).map(|fact| format_day(state.clock.day_of(fact.time))),
        game.is_disputed.then(|| t!("friend-two-ways")),
    ];
    let friend = friends_label(game.key, game.colour, facts);
    [
        Control::link(id, friend.clone(), game.route())
            .picture(game.game.position(), game.lineup())
            .detail(details_line(details))
            .class_if("waits", game.waits_for_player()),
        Control::new(id.wrapping_add(1), String::new(), FriendListAction::AskName(id))
            .icon(icons::EDIT)
            .name(t!("friends-rename", friend = friend))
            .expanded(is_naming)
            .once(),
        Control::new(!id, String::new(), FriendListAction::Delete(id))
            .icon(icons::DELETE)
            .name(t!("friends-delete", friend = friend)),
    ]
}
