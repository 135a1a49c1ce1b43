//! What the two friends are called, and the tally with each friend.

use indexmap::IndexMap;

use super::games::{FriendGame, FriendGames};
use super::link::FriendLink;
use crate::model::game::lineup::Colour;
use crate::model::game::person::MAX_NAME_CODE_POINTS;
use crate::model::game::tally::Tally;
use crate::model::id::derived_id;
use crate::model::people::identity::PersonKey;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{FactKind, GameKey, NameRevision};
use crate::model::record::facts::Facts;
use crate::text::t;
use crate::text::typed_name::{folded, isolated, shortened};

pub(crate) fn name_id(key: GameKey, colour: Colour) -> u64 {
    derived_id(&[b'N'.into(), key.series, colour as u64])
}

/// The id of the fact with the name that the player has chosen for all their links.
fn own_name_id() -> u64 {
    derived_id(&[b'N'.into()])
}

fn given(id: u64, facts: &Facts) -> Option<&NameRevision> {
    if let FactKind::FriendName(given) = facts.kind(id)? { Some(given) } else { None }
}

fn text(id: u64, facts: &Facts) -> Option<String> {
    given(id, facts).map(|given| shortened(&given.name, MAX_NAME_CODE_POINTS))
}

fn give(id: u64, name: &str, is_typed: bool, profile: &mut Profile) {
    let known = given(id, &profile.facts);
    if known.is_none_or(|known| known.name != name) {
        let revision = known.map_or(0, |known| known.revision.saturating_add(1));
        profile.add_fact(
            id,
            FactKind::FriendName(Box::new(NameRevision { is_typed, revision, name: name.into() })),
        );
    }
}

/// Returns an empty string if the friend has no name.
pub(crate) fn friends_name(game: &FriendGame, facts: &Facts) -> String {
    text(name_id(game.key, game.colour.other()), facts).unwrap_or_default()
}

/// The name that the player chose for links, or else their name on this device, or else the one that a link gave them.
pub(crate) fn own_name(game: &FriendGame, profile: &Profile) -> String {
    text(own_name_id(), &profile.facts)
        .or(Some(profile.players.owner.given_name()).filter(|name| !name.is_empty()))
        .or(text(name_id(game.key, game.colour), &profile.facts))
        .unwrap_or_default()
}

/// The friend's name for use in a sentence, if they have one.
pub(crate) fn named_friend(game: &FriendGame, facts: &Facts) -> Option<String> {
    Some(friends_name(game, facts)).filter(|name| !name.is_empty()).map(|name| isolated(&name))
}

/// The friend's name for a list or a tally, with a placeholder if they have none.
pub(crate) fn friends_label(game: &FriendGame, facts: &Facts) -> String {
    named_friend(game, facts).unwrap_or_else(|| t!("friend-unnamed"))
}

pub(crate) fn name_friend(game: &FriendGame, name: &str, profile: &mut Profile) {
    give(name_id(game.key, game.colour.other()), name, true, profile);
}

pub(crate) fn name_self(name: &str, profile: &mut Profile) {
    give(own_name_id(), name, true, profile);
}

/// A link with no new move may be an old one, so it only fills in names that are missing.
pub(super) fn take_names(link: &FriendLink, has_new_move: bool, profile: &mut Profile) {
    for (colour, name) in Colour::ALL.into_iter().zip(&link.names).filter(|(_, name)| !name.is_empty()) {
        let id = name_id(link.key, colour);
        if has_new_move || given(id, &profile.facts).is_none() {
            give(id, name, false, profile);
        }
    }
}

pub(crate) fn link_to(game: &FriendGame, profile: &Profile) -> FriendLink {
    let mut names = [own_name(game, profile), friends_name(game, &profile.facts)];
    names.rotate_left(game.colour as usize);
    let games = FriendGames::of(&profile.facts);
    let was_ended_here =
        |last: &&FriendGame| last.key == game.key.before() && last.has_own_link() && last.ending().is_some();
    let before = games.0.iter().find(was_ended_here).filter(|_| game.game.len() <= 1);
    FriendLink {
        key: game.key,
        game: game.game.clone(),
        names,
        before: before.map(|last| last.game.clone()).unwrap_or_default(),
    }
}

/// Friends are told apart by name.
fn friend_key(game: &FriendGame, facts: &Facts) -> PersonKey {
    match friends_name(game, facts) {
        name if name.is_empty() => PersonKey::Series(game.key.series),
        name => PersonKey::Named(folded(&name)),
    }
}

/// The player's results against each friend, with that friend's label.
pub(crate) struct FriendTallies(IndexMap<PersonKey, (String, Tally)>);

impl FriendTallies {
    /// A game with two contradictory endings counts once, with the ending that came first.
    pub(crate) fn of(facts: &Facts) -> Self {
        let games = FriendGames::of(facts);
        let ended = games.0.iter().filter_map(|game| Some((game.key, (game, game.ending()?))));
        let mut tallies = IndexMap::new();
        for (game, ending) in ended.collect::<IndexMap<_, _>>().into_values() {
            let entry = tallies.entry(friend_key(game, facts));
            entry.or_insert_with(|| (friends_label(game, facts), Tally::default())).1.count(ending, true);
        }
        Self(tallies)
    }

    pub(crate) fn against(&self, game: &FriendGame, facts: &Facts) -> Option<Tally> {
        Some(self.0.get(&friend_key(game, facts))?.1)
    }

    /// A line for each friend.
    pub(crate) fn lines(&self) -> Vec<String> {
        let line = |(friend, tally): &(String, Tally)| {
            t!("friend-tally", friend = friend, wins = tally.wins, losses = tally.losses, draws = tally.draws)
        };
        self.0.values().map(line).collect()
    }
}
