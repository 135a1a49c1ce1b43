//! Which game by link is on the board. Its moves are facts, so it follows other tabs.

use four_engine::Column;

use crate::model::action::ScreenAction;
use crate::model::alerts::Subject;
use crate::model::context::{Context, Navigation};
use crate::model::facts::fact::GameKey;
use crate::model::facts::game_result::Moves;
use crate::model::friend::changes::{self, Arrival};
use crate::model::friend::games::{FriendGame, FriendGames, line_of, seat, seat_fact};
use crate::model::friend::link::{FriendLink, SERIES};
use crate::model::friend::names;
use crate::model::household::checked_name;
use crate::model::request::StorageRequest;
use crate::model::route::{FriendAddress, Route};
use crate::model::sound::Sound;
use crate::model::stage::Stage;
use crate::text::t;

pub(crate) struct FriendBoard {
    pub(super) shown: FriendGame,
    step: Opening,
}

/// How far the address has been dealt with.
enum Opening {
    /// The link may be for another player of this device, which the runtime is finding out.
    Asking(FriendLink),
    Arrived(FriendLink),
    /// The line with this id is to be shown.
    Finding(u64),
    Done,
}

impl FriendBoard {
    pub(crate) fn new(address: &FriendAddress, cx: &mut Context) -> Self {
        let link = FriendLink::find(&Route::Friend(address.clone()).fragment()).and_then(Result::ok);
        let step = match (address, link) {
            (&FriendAddress::Kept(line), _) => Opening::Finding(line),
            (_, Some(link))
                if cx.profile.household.is_shared() && seat(link.key, &cx.profile.facts).is_none() =>
            {
                let receiver = seat_fact(link.key.receiver(link.game.len()));
                cx.requests.push(StorageRequest::SwitchToHolder(link.key.seat_id(), receiver));
                Opening::Asking(link)
            }
            (_, Some(link)) => Opening::Arrived(link),
            (_, None) => Opening::Done,
        };
        Self { shown: FriendGame::blank(cx.new_id() % SERIES), step }
    }

    pub(super) fn follow_facts(&mut self, cx: &mut Context) {
        let (key, moves) = match std::mem::replace(&mut self.step, Opening::Done) {
            Opening::Asking(link) if !cx.requests.is_empty() => return self.step = Opening::Asking(link),
            Opening::Asking(link) | Opening::Arrived(link) => open(&link, cx),
            Opening::Finding(id) => match cx.profile.facts.get(id).and_then(line_of) {
                Some(line) => (line.game, line.moves),
                None => return leave(cx),
            },
            Opening::Done => (self.shown.key, self.shown.moves()),
        };
        if !self.show(key, moves, cx) {
            return leave(cx);
        }
        let route = self.route(cx);
        if cx.route != route && cx.navigation.is_none() {
            cx.navigation = Some(Navigation::Rename(route));
        }
    }

    /// Shows where these moves have led. Another tab may have taken the last one back, or deleted the game.
    fn show(&mut self, key: GameKey, moves: Moves, cx: &Context) -> bool {
        let games = FriendGames::of(&cx.profile.facts);
        let line = cx.profile.facts.get(key.line_id(moves)).and_then(line_of);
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

    /// The friend's link stays in the address, so that a chat app can hand it on to a real browser. The player's own
    /// never does, or a reload would count it as sent.
    fn route(&self, cx: &Context) -> Route {
        let game = &self.shown;
        if cx.profile.facts.get(game.id()).is_none() {
            Route::Friend(FriendAddress::New)
        } else if game.is_sent && !game.has_own_link() {
            let is_its_link = |link: &FriendLink| link.key == game.key && link.game == game.game;
            let arrived = FriendLink::find(&cx.route.fragment()).and_then(Result::ok).filter(is_its_link);
            arrived.map_or_else(|| game.route(), |link| link.route())
        } else {
            game.route()
        }
    }

    pub(super) fn drop_disc(&mut self, column: Column, cx: &mut Context) {
        let (key, seen) = (self.shown.key, self.shown.moves());
        // The tap was meant for the board as it was, before another tab had its say.
        if self.show(key, seen, cx)
            && self.shown.moves() == seen
            && let Some(moves) = changes::play(&self.shown, column, &mut cx.profile)
        {
            self.show(key, moves, cx);
            if let Some(ending) = self.shown.ending() {
                cx.sound(Sound::End(ending));
            }
        }
    }
}

fn leave(cx: &mut Context) {
    let cause = if cx.profile.household.is_shared() { t!("friend-not-yours") } else { t!("friend-not-here") };
    cx.navigation = Some(Navigation::Redirect(Route::Friends, cause));
}

fn open(link: &FriendLink, cx: &mut Context) -> (GameKey, Moves) {
    let (key, moves) = (link.key, Moves::of(&link.game));
    let notice = match changes::receive(link, &mut cx.profile) {
        Arrival::Latest => None,
        Arrival::Own => Some(t!("friend-own-link")),
        Arrival::Old => Some(t!("friend-old-link")),
        Arrival::PlayedElsewhere => Some(t!("friend-played-elsewhere")),
        Arrival::Contradiction => Some(t!("friend-contradiction")),
    };
    if let Some(notice) = notice {
        cx.alerts.raise(Subject::Reply, notice);
    }
    // A disc falls, and is spoken of, when the board has had all but that one.
    let games = FriendGames::of(&cx.profile.facts);
    if let Some(game) = games.through(key, moves).filter(|game| game.game == link.game) {
        cx.stage = Stage::new(link.game.prefix(moves.len().saturating_sub(1)), game.lineup(), String::new());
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
    type Machine = FriendBoard;

    fn update(self, board: &mut FriendBoard, cx: &mut Context) {
        let (key, seen) = (board.shown.key, board.shown.moves());
        if !board.show(key, seen, cx) || board.shown.moves() != seen {
            return;
        }
        let game = &board.shown.clone();
        match self {
            Self::TakeBack => {
                if let Some(moves) = changes::take_back(game, &mut cx.profile) {
                    board.show(key, moves, cx);
                    cx.announce(&t!("announce-undone"));
                }
            }
            Self::Copied if game.has_own_link() => {
                changes::note_sent(&names::link_to(game, &cx.profile), &mut cx.profile)
            }
            Self::Rematch if game.ending().is_some() => {
                let rematch = changes::begin_rematch(game, &mut cx.profile);
                cx.go(rematch);
            }
            Self::Copied | Self::Rematch => {}
            Self::NameSelf(typed) => {
                give_name(&typed, cx, |name, cx| names::name_self(name, &mut cx.profile))
            }
            Self::NameFriend(typed) => {
                give_name(&typed, cx, |name, cx| names::name_friend(game, name, &mut cx.profile))
            }
        }
    }
}

fn give_name(typed: &str, cx: &mut Context, give: impl FnOnce(&str, &mut Context)) {
    match checked_name(typed) {
        Ok(name) => give(&name, cx),
        Err(cause) => cx.alerts.raise(Subject::Name, cause),
    }
}
