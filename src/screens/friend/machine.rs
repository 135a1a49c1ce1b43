//! Which game by link is on the board. Its moves are facts, so it follows other tabs.

use four_engine::Column;

use crate::machine::action::ScreenAction;
use crate::machine::alerts::AlertKind;
use crate::machine::board_view::BoardView;
use crate::machine::navigation::Navigation;
use crate::machine::request::StorageRequest;
use crate::machine::route::{FriendAddress, Route};
use crate::machine::sound::Sound;
use crate::machine::state::AppState;
use crate::model::game::moves::Moves;
use crate::model::game::person::checked_name;
use crate::model::people::friend::changes::{self, Arrival};
use crate::model::people::friend::games::{FriendGame, FriendGames, line_of, seat, seat_fact};
use crate::model::people::friend::link::{FriendLink, SERIES};
use crate::model::people::friend::names;
use crate::model::record::fact::GameKey;
use crate::text::t;

pub(crate) struct FriendBoard {
    pub(super) shown: FriendGame,
    step: Opening,
}

/// How far the screen has got with opening the game in its address.
enum Opening {
    /// The link may be for another player of this device, which the runtime is finding out.
    Asking(FriendLink),
    Arrived(FriendLink),
    /// The line with this id is to be shown.
    Finding(u64),
    Done,
}

impl FriendBoard {
    pub(crate) fn new(address: &FriendAddress, state: &mut AppState) -> Self {
        let link = FriendLink::find(&Route::Friend(address.clone()).fragment()).and_then(Result::ok);
        let step = match (address, link) {
            (&FriendAddress::Kept(line), _) => Opening::Finding(line),
            (_, Some(link))
                if state.profile.players.is_shared() && seat(link.key, &state.profile.facts).is_none() =>
            {
                let receiver = seat_fact(link.key.receiver(link.game.len()));
                state.request(StorageRequest::SwitchToHolder(link.key.seat_id(), receiver));
                Opening::Asking(link)
            }
            (_, Some(link)) => Opening::Arrived(link),
            (_, None) => Opening::Done,
        };
        Self { shown: FriendGame::blank(state.new_id() % SERIES), step }
    }

    pub(super) fn follow_facts(&mut self, state: &mut AppState) {
        let (key, moves) = match std::mem::replace(&mut self.step, Opening::Done) {
            Opening::Asking(link) if state.effects.has_requests() => {
                return self.step = Opening::Asking(link);
            }
            Opening::Asking(link) | Opening::Arrived(link) => open(&link, state),
            Opening::Finding(id) => match state.profile.facts.get(id).and_then(line_of) {
                Some(line) => (line.game, line.moves),
                None => return leave(state),
            },
            Opening::Done => (self.shown.key, self.shown.moves()),
        };
        if !self.show(key, moves, state) {
            return leave(state);
        }
        let route = self.route(state);
        if state.route != route && !state.effects.has_navigation() {
            state.navigate(Navigation::Rename(route));
        }
    }

    /// Shows the game that these moves belong to, or returns false if it has gone. Another tab may have taken the last
    /// move back, or deleted the game.
    fn show(&mut self, key: GameKey, moves: Moves, state: &AppState) -> bool {
        let games = FriendGames::of(&state.profile.facts);
        let line = state.profile.facts.get(key.line_id(moves)).and_then(line_of);
        let was_unsent = line.is_none_or(|line| !line.is_sent);
        let before = moves.len().checked_sub(1).filter(|_| was_unsent).map(|length| moves.prefix(length));
        match games.through(key, moves).or_else(|| games.through(key, before?)) {
            Some(game) => self.shown = game.clone(),
            None if key.round == 0 && moves.len() <= 1 && was_unsent => {
                self.shown = FriendGame::blank(key.series)
            }
            None => return false,
        }
        true
    }

    /// The address to show. The friend's link stays there, so that a chat app can hand it on to a real browser. The
    /// player's own link is never shown there, or a reload would count it as sent.
    fn route(&self, state: &AppState) -> Route {
        let game = &self.shown;
        if state.profile.facts.get(game.id()).is_none() {
            Route::Friend(FriendAddress::New)
        } else if game.is_sent && !game.has_own_link() {
            let is_its_link = |link: &FriendLink| link.key == game.key && link.game == game.game;
            let arrived = FriendLink::find(&state.route.fragment()).and_then(Result::ok).filter(is_its_link);
            arrived.map_or_else(|| game.route(), |link| link.route())
        } else {
            game.route()
        }
    }

    pub(super) fn drop_disc(&mut self, column: Column, state: &mut AppState) {
        let (key, seen) = (self.shown.key, self.shown.moves());
        // The tap is ignored if another tab has changed the game, since it was meant for the board as it was.
        if self.show(key, seen, state)
            && self.shown.moves() == seen
            && let Some(moves) = changes::play(&self.shown, column, &mut state.profile)
        {
            self.show(key, moves, state);
            if let Some(ending) = self.shown.ending() {
                state.sound(Sound::End(ending));
            }
        }
    }
}

fn leave(state: &mut AppState) {
    let cause =
        if state.profile.players.is_shared() { t!("friend-not-yours") } else { t!("friend-not-here") };
    state.navigate(Navigation::Redirect(Route::Friends.into(), cause));
}

fn open(link: &FriendLink, state: &mut AppState) -> (GameKey, Moves) {
    let (key, moves) = (link.key, Moves::of(&link.game));
    let notice = match changes::receive(link, &mut state.profile) {
        Arrival::Latest => None,
        Arrival::Own => Some(t!("friend-own-link")),
        Arrival::Old => Some(t!("friend-old-link")),
        Arrival::PlayedElsewhere => Some(t!("friend-played-elsewhere")),
        Arrival::Contradiction => Some(t!("friend-contradiction")),
    };
    if let Some(notice) = notice {
        state.alerts.raise(AlertKind::Reply, notice);
    }
    // Starting from the board before the friend's move makes that disc fall and be announced.
    let games = FriendGames::of(&state.profile.facts);
    if let Some(game) = games.through(key, moves).filter(|game| game.game == link.game) {
        state.board_view =
            BoardView::new(link.game.prefix(moves.len().saturating_sub(1)), game.lineup(), String::new());
    }
    (key, moves)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FriendAction {
    TakeBack,
    /// The player has copied the link out of its field.
    Copied,
    Rematch,
    NameSelf(String),
    NameFriend(String),
}

impl ScreenAction for FriendAction {
    type Screen = FriendBoard;

    fn update(self, board: &mut FriendBoard, state: &mut AppState) {
        let (key, seen) = (board.shown.key, board.shown.moves());
        if !board.show(key, seen, state) || board.shown.moves() != seen {
            return;
        }
        let game = &board.shown.clone();
        match self {
            Self::TakeBack => {
                if let Some(moves) = changes::take_back(game, &mut state.profile) {
                    board.show(key, moves, state);
                    state.announce(&t!("announce-undone"));
                }
            }
            Self::Copied if game.has_own_link() => {
                changes::note_sent(&names::link_to(game, &state.profile), &mut state.profile)
            }
            Self::Rematch if game.ending().is_some() => {
                let rematch = changes::begin_rematch(game, &mut state.profile);
                state.go(Route::Friend(FriendAddress::Kept(rematch)));
            }
            Self::Copied | Self::Rematch => {}
            Self::NameSelf(typed) => {
                give_name(&typed, state, |name, state| names::name_self(name, &mut state.profile))
            }
            Self::NameFriend(typed) => {
                give_name(&typed, state, |name, state| names::name_friend(game, name, &mut state.profile))
            }
        }
    }
}

fn give_name(typed: &str, state: &mut AppState, give: impl FnOnce(&str, &mut AppState)) {
    match checked_name(typed) {
        Ok(name) => give(&name, state),
        Err(cause) => state.alerts.raise(AlertKind::Name, cause),
    }
}
