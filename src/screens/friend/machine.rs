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
use crate::model::game::lineup::Colour;
use crate::model::game::person::checked_name;
use crate::model::game::series::Line;
use crate::model::people::friend::arrival::{self, Arrival, Claim};
use crate::model::people::friend::games::{FriendGame, FriendGames};
use crate::model::people::friend::known::{Step, line_of, seat};
use crate::model::people::friend::link::{FriendLink, Purpose};
use crate::model::people::friend::{changes, names};
use crate::model::people::player_list::KeyPrefix;
use crate::model::people::profile::Profile;
use crate::text::t;

pub(crate) struct FriendBoard {
    pub(super) shown: FriendGame,
    opening: Opening,
}

/// How far the screen has got with opening the game in its address.
enum Opening {
    /// The link may be for another player of this device, which the runtime is finding out.
    Searching(FriendLink),
    /// Nobody here has the link's game, so the players are asked whose it is.
    AskingWhose(FriendLink),
    Arrived(FriendLink),
    /// The line with this id is to be shown.
    Finding(u64),
    Done,
}

impl Opening {
    fn of(link: FriendLink, state: &mut AppState) -> Self {
        let claim = arrival::claim(&link, &state.profile.facts);
        // Several players of one device may answer the same invitation, so it goes to nobody unasked.
        let is_invitation = link.line.is_invitation() && link.purpose == Purpose::ForFriend;
        if !state.profile.players.is_shared()
            || claim == Some(Claim::Series)
            || (is_invitation && claim.is_some())
        {
            Self::Arrived(link)
        } else if is_invitation {
            Self::AskingWhose(link)
        } else {
            state.request(StorageRequest::FindReader(link.clone()));
            Self::Searching(link)
        }
    }
}

impl FriendBoard {
    pub(crate) fn new(address: &FriendAddress, state: &mut AppState) -> Self {
        let link = FriendLink::find(&Route::Friend(address.clone()).fragment()).and_then(Result::ok);
        let line = link.as_ref().map_or_else(|| blank(state.new_id(), state), |link| link.line);
        let opening = match (address, link) {
            (&FriendAddress::Kept(line), _) => Opening::Finding(line),
            (_, Some(link)) => Opening::of(link, state),
            (_, None) => Opening::Done,
        };
        Self { shown: FriendGame::unkept(line), opening }
    }

    pub(super) fn asks_whose(&self) -> bool {
        matches!(self.opening, Opening::AskingWhose(_))
    }

    /// Whether the board is that of a new game, in which nobody has moved.
    pub(super) fn is_blank(&self) -> bool {
        self.shown.key.round == 0 && self.shown.line().played() == 0
    }

    pub(super) fn follow_facts(&mut self, state: &mut AppState) {
        let facts = &state.profile.facts;
        let line = match std::mem::replace(&mut self.opening, Opening::Done) {
            waiting @ Opening::AskingWhose(_) => return self.opening = waiting,
            waiting @ Opening::Searching(_) if state.effects.has_requests() => return self.opening = waiting,
            Opening::Searching(link)
                if arrival::claim(&link, facts).is_none() && seat(link.line.key, facts).is_none() =>
            {
                return self.opening = Opening::AskingWhose(link);
            }
            Opening::Searching(link) | Opening::Arrived(link) => open(&link, state),
            Opening::Finding(id) => match facts.get(id).and_then(line_of) {
                Some(known) => known.line,
                None => return leave(state),
            },
            Opening::Done => self.shown.line(),
        };
        if !self.show(line, state) {
            return leave(state);
        }
        let route = self.route(state);
        if state.route != route && !state.effects.has_navigation() {
            state.navigate(Navigation::Rename(route));
        }
    }

    /// Shows the game that this line belongs to, or returns false if it has gone. Another tab may have taken the last
    /// move back, or deleted the game.
    fn show(&mut self, line: Line, state: &AppState) -> bool {
        let (games, facts) = (FriendGames::of(&state.profile.facts), &state.profile.facts);
        let was_unsent = Step::Move(line).delivery(facts).is_none_or(|delivery| !delivery.is_sent);
        let parent = || games.through(line.parent().filter(|_| was_unsent)?);
        match games.through(line).or_else(parent) {
            Some(game) => self.shown = game.clone(),
            None if line.key.round == 0 && line.played() <= 1 && was_unsent => {
                self.shown = FriendGame::unkept(blank(line.key.series, state));
            }
            None => return false,
        }
        true
    }

    /// Catches up with other tabs, and returns whether the board is still as the player saw it. If not, what they have
    /// just done was meant for another board.
    pub(super) fn is_as_seen(&mut self, state: &AppState) -> bool {
        let seen = self.shown.line();
        !self.asks_whose() && self.show(seen, state) && self.shown.line() == seen
    }

    /// The address holds the game, so that a chat app can hand it on to another browser.
    fn route(&self, state: &AppState) -> Route {
        let page = FriendLink::for_page(&self.shown, &state.profile.facts);
        // The friend's link stays as it came, with their name.
        let is_the_same = |link: &FriendLink| {
            (link.line, link.sender, link.has_resigned, link.purpose)
                == (page.line, page.sender, page.has_resigned, page.purpose)
        };
        let arrived = FriendLink::find(&state.route.fragment()).and_then(Result::ok).filter(is_the_same);
        if self.is_blank() { Route::Friend(FriendAddress::New) } else { arrived.unwrap_or(page).route() }
    }

    pub(super) fn drop_disc(&mut self, column: Column, state: &mut AppState) {
        let random = state.new_id();
        if self.is_as_seen(state)
            && let Some(line) = changes::play(&self.shown, column, random, &mut state.profile)
        {
            self.show(line, state);
            if let Some(ending) = self.shown.ending() {
                state.sound(Sound::End(ending));
            }
        }
    }

    fn answer_whose(&mut self, player: KeyPrefix, state: &mut AppState) {
        let Opening::AskingWhose(link) = &self.opening else { return };
        if player == state.profile.players.owner.key_prefix {
            self.opening = Opening::Arrived(link.clone());
        } else {
            state.request(StorageRequest::GiveLink(player, link.clone()));
        }
    }
}

fn blank(random: u64, state: &AppState) -> Line {
    Line::blank(random, state.preferences().fair_start)
}

fn leave(state: &mut AppState) {
    let cause =
        if state.profile.players.is_shared() { t!("friend-not-yours") } else { t!("friend-not-here") };
    state.navigate(Navigation::Redirect(Route::Friends.into(), cause));
}

/// Takes the link in, and returns the line to show.
fn open(link: &FriendLink, state: &mut AppState) -> Line {
    let (arrival, line) = arrival::receive(link, &mut state.profile);
    let notice = match arrival {
        Arrival::Latest => None,
        Arrival::Own => Some(t!("friend-own-link")),
        Arrival::Address => Some(t!("friend-address", colour = link.sender.name())),
        Arrival::Old => Some(t!("friend-old-link")),
        Arrival::PlayedElsewhere => Some(t!("friend-played-elsewhere")),
        Arrival::OtherAnswer => Some(t!("friend-other-answer")),
        Arrival::Contradiction => Some(t!("friend-contradiction")),
    };
    if let Some(notice) = notice {
        state.alerts.raise(AlertKind::Reply, notice);
    }
    // Starting from the board before the friend's move makes that disc fall and be announced.
    let games = FriendGames::of(&state.profile.facts);
    let is_news = |game: &&FriendGame| game.line() == line && line.played() > 0 && !game.has_own_link();
    if let Some(game) = games.through(line).filter(is_news).filter(|game| game.resigned == [false; 2]) {
        state.board_view =
            BoardView::new(game.game.prefix(game.game.len() - 1), game.lineup(), String::new());
    }
    line
}

/// Checks a typed name, and passes it to `give`.
pub(super) fn give_name(typed: &str, state: &mut AppState, give: impl FnOnce(&str, &mut Profile)) {
    match checked_name(typed) {
        Ok(name) => give(&name, &mut state.profile),
        Err(cause) => state.alerts.raise(AlertKind::Name, cause),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FriendAction {
    TakeBack,
    Rematch,
    /// The player says which colour is theirs.
    ChooseSide(Colour),
    /// The link is for this player of the device.
    ForPlayer(KeyPrefix),
    NameSelf(String),
    NameFriend(String),
}

impl ScreenAction for FriendAction {
    type Screen = FriendBoard;

    fn update(self, board: &mut FriendBoard, state: &mut AppState) {
        let (is_as_seen, game) = (board.is_as_seen(state), board.shown.clone());
        match self {
            Self::ForPlayer(player) => board.answer_whose(player, state),
            Self::NameSelf(typed) => give_name(&typed, state, names::name_self),
            Self::NameFriend(typed) => {
                give_name(&typed, state, |name, profile| names::name_friend(&game, name, profile))
            }
            _ if !is_as_seen => {}
            Self::TakeBack => {
                if let Some(line) = changes::take_back(&game, &mut state.profile) {
                    board.show(line, state);
                    state.announce(&t!("announce-undone"));
                }
            }
            Self::ChooseSide(colour) if !board.is_blank() => {
                board.show(changes::choose_side(&game, colour, &mut state.profile), state);
            }
            Self::Rematch if game.ending().is_some() => {
                let rematch = changes::begin_rematch(&game, &mut state.profile);
                state.go(rematch.route());
            }
            Self::ChooseSide(_) | Self::Rematch => {}
        }
    }
}
