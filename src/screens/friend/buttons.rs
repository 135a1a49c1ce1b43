//! The buttons round the board of a game by link.

use super::machine::{FriendAction, FriendBoard};
use crate::components::control::Control;
use crate::components::friend_links::{friends_link, new_friend_game};
use crate::components::icons;
use crate::components::tools::resign_chip;
use crate::machine::action::Action;
use crate::machine::state::AppState;
use crate::model::game::lineup::Colour;
use crate::model::people::friend::arrival::waiting_rematch;
use crate::model::people::friend::changes::{can_resign, can_take_back};
use crate::model::people::friend::games::{FriendGame, FriendGames, LinkPhase};
use crate::model::people::player_list::LocalPlayer;
use crate::model::people::preferences::Choice;
use crate::text::{key, t};

fn side_button(colour: Colour) -> Control<FriendAction> {
    Control::new(
        colour.name(),
        t!("friend-my-side", colour = colour.name()),
        FriendAction::ChooseSide(colour),
    )
    .once()
}

pub(super) fn tools(board: &FriendBoard, state: &AppState) -> Vec<Control<FriendAction>> {
    if board.asks_whose() {
        let player = |player: &LocalPlayer| {
            Control::new(player.key_prefix.0, player.label(), FriendAction::ForPlayer(player.key_prefix))
                .class("wide whose")
        };
        return state.profile.players.all.iter().map(player).collect();
    }
    let game = &board.shown;
    let label = if game.is_sent && game.can_be_sent() { t!("button-send-again") } else { t!("button-send") };
    let send = Control::new("send", label, Action::Share).once().ready_if(game.can_be_sent());
    let undo = Control::button(key!("button-undo"), FriendAction::TakeBack)
        .icon(icons::UNDO)
        .ready_if(can_take_back(game));
    let list = friends_link().text(t!("button-games")).icon(icons::GAMES);
    let rematch = Control::button(key!("button-rematch"), FriendAction::Rematch);
    let review = || Control::button(key!("button-review"), Action::Go(game.review())).icon(icons::REVIEW);
    match game.phase() {
        _ if board.is_blank() => {
            let is_on = state.preferences().fair_start;
            let fair_start = Control::button(key!("fair-start"), Action::Choose(Choice::FairStart(!is_on)));
            vec![send.class("wide"), fair_start.toggled(is_on).class("wide"), list]
        }
        LinkPhase::ToSend if game.ending().is_some() => {
            vec![send.primary(), rematch.class("wide"), undo, review()]
        }
        LinkPhase::Over if asks_for_side(game, state) => {
            Colour::ALL.map(|colour| side_button(colour).class("wide")).into_iter().chain([list]).collect()
        }
        LinkPhase::Over => vec![rematch.primary(), review().class("lit"), list],
        LinkPhase::ToSend => vec![send.primary(), undo, list],
        LinkPhase::YourTurn | LinkPhase::Waiting => vec![send.class("wide"), undo, list],
    }
}

fn asks_for_side(game: &FriendGame, state: &AppState) -> bool {
    game.has_unknown_side() && waiting_rematch(game, &state.profile.facts).is_none()
}

pub(super) fn chips(board: &FriendBoard, state: &AppState) -> Vec<Control<FriendAction>> {
    let game = &board.shown;
    if board.is_blank() || board.asks_whose() || game.has_unknown_side() {
        return Vec::new();
    }
    let games = FriendGames::of(&state.profile.facts);
    let other_ways = games.0.iter().filter(|other| other.key == game.key && other.game != game.game);
    let other_way = |other: &FriendGame| {
        let moves = t!("move-count", moves = other.game.len());
        Control::link(other.id(), t!("friend-other-way", moves = moves), other.route())
    };
    let is_over = game.phase() == LinkPhase::Over;
    let more = [
        (is_over && game.can_be_sent())
            .then(|| Control::button(key!("button-send-again"), Action::Share).once()),
        (is_over || game.phase() == LinkPhase::Waiting).then(|| new_friend_game().text(t!("friend-another"))),
        Some(side_button(game.colour.other())),
        can_resign(game).then(resign_chip),
    ];
    other_ways.map(other_way).chain(more.into_iter().flatten()).collect()
}
