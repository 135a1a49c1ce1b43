//! What the two friends are called. Only the name that a player has typed for links ever leaves their device.

use super::games::FriendGame;
use super::known::seat;
use super::link::FriendLink;
use crate::model::game::lineup::Colour;
use crate::model::game::person::MAX_NAME_CODE_POINTS;
use crate::model::game::series::GameKey;
use crate::model::id::derived_id;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{FactKind, FriendLine, NameRevision};
use crate::model::record::facts::Facts;
use crate::text::t;
use crate::text::typed_name::{isolated, shortened};

pub(super) fn name_id(key: GameKey, colour: Colour) -> u64 {
    derived_id(&[b'N'.into(), key.series, colour as u64])
}

/// The id of the fact with the name that the player has chosen for all their links.
fn own_name_id() -> u64 {
    derived_id(&[b'N'.into()])
}

fn given(id: u64, facts: &Facts) -> Option<&NameRevision> {
    if let FactKind::FriendName(given) = facts.kind(id)? { Some(given) } else { None }
}

fn text(id: u64, facts: &Facts) -> String {
    given(id, facts).map_or(String::new(), |given| shortened(&given.name, MAX_NAME_CODE_POINTS))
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

/// The name that goes out in the player's links, which is empty until they have typed one.
pub(crate) fn own_name(facts: &Facts) -> String {
    text(own_name_id(), facts)
}

/// The name of whoever plays against `own` in this series, or an empty string.
pub(crate) fn friends_name(key: GameKey, own: Colour, facts: &Facts) -> String {
    text(name_id(key, own.other()), facts)
}

/// The same for a list or a tally, with a placeholder if they have no name.
pub(crate) fn friends_label(key: GameKey, own: Colour, facts: &Facts) -> String {
    let name = friends_name(key, own, facts);
    if name.is_empty() { t!("friend-unnamed") } else { isolated(&name) }
}

/// The friend's name for use in a sentence, if they have one.
pub(crate) fn named_friend(game: &FriendGame, facts: &Facts) -> Option<String> {
    Some(isolated(&friends_name(game.key, game.colour, facts))).filter(|name| !name.is_empty())
}

pub(crate) fn name_friend(game: &FriendGame, name: &str, profile: &mut Profile) {
    give(name_id(game.key, game.colour.other()), name, true, profile);
}

pub(crate) fn name_self(name: &str, profile: &mut Profile) {
    give(own_name_id(), name, true, profile);
}

/// Gives a colour in this series the name that it has in the invitation, unless it has one.
pub(super) fn inherit_name(key: GameKey, colour: Colour, profile: &mut Profile) {
    let (id, facts) = (name_id(key, colour), &profile.facts);
    if let Some(name) = given(name_id(key.invitation(), colour), facts).filter(|_| given(id, facts).is_none())
    {
        profile.add_fact(id, FactKind::FriendName(Box::new(name.clone())));
    }
}

/// Takes the sender's name from a link. `known` are the lines of the same invitation from before it was opened.
pub(super) fn take_name(link: &FriendLink, known: &[FriendLine], profile: &mut Profile) {
    let (key, id) = (link.line.key, name_id(link.line.key, link.sender));
    if link.name.is_empty() {
        // A name that was typed on an invitation is meant for one friend, so only the first answer gets it.
        let is_first_answer = known.iter().all(|known| known.line.key == key.invitation());
        if is_first_answer && seat(key, &profile.facts) == Some(link.reader()) {
            inherit_name(key, link.sender, profile);
        }
    } else if given(id, &profile.facts).is_none() || known.iter().all(|known| known.line != link.line) {
        // A link that has been opened before does not bring an older name back.
        give(id, &link.name, false, profile);
    }
}
