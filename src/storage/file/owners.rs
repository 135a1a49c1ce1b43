//! Works out which player each record in a file belongs to.

use super::record_file::{PlayerRecord, RecordFile};
use crate::machine::request::FileOwner;
use crate::model::people::player_list::{KeyPrefix, MAX_PLAYERS};
use crate::model::people::profile::Profile;

/// A test of whether a record belongs to the player with this profile.
type Sign<'a> = dyn Fn(&PlayerRecord, &Profile) -> bool + 'a;

/// Returns each record's owner, where that is clear. `profiles` are those of all the device's players.
pub(crate) fn clear_owners(records: &[PlayerRecord], profiles: &[&Profile]) -> Vec<Option<FileOwner>> {
    let mut owners = vec![None; records.len()];
    // The most reliable test comes first.
    let signs: [&Sign; 4] = [
        &|record, profile| record.person.id != 0 && record.person.id == profile.players.owner.person.id,
        &|record, profile| profile.players.named(&record.person.name) == Some(&profile.players.owner),
        &shares_a_game,
        // A device's only player gets a single nameless record, or any record if they have no name or activity yet.
        &|record, profile| {
            let is_new = profile.players.owner.person.name.is_empty() && !profile.facts.has_activity();
            profiles.len() == 1 && (is_new || (records.len() == 1 && record.person.name.is_empty()))
        },
    ];
    for fits in signs {
        for (index, record) in records.iter().enumerate() {
            let fitting = profiles.iter().filter(|profile| fits(record, profile));
            let free: Vec<FileOwner> = fitting
                .map(|profile| FileOwner::Player(profile.players.owner.key_prefix))
                .filter(|&owner| !owners.contains(&Some(owner)))
                .collect();
            if let (None, &[owner]) = (owners[index], &free[..]) {
                owners[index] = Some(owner);
            }
        }
    }
    owners
}

/// Who may own a record that has no owner yet. Two records of one file never go to one player.
pub(crate) fn possible_owners(
    owners: &[Option<FileOwner>],
    players: impl ExactSizeIterator<Item = KeyPrefix>,
) -> Vec<FileOwner> {
    let newcomers = owners.iter().filter(|&&owner| owner == Some(FileOwner::NewPlayer)).count();
    let newcomer = (players.len() + newcomers < MAX_PLAYERS).then_some(FileOwner::NewPlayer);
    players.map(FileOwner::Player).filter(|&owner| !owners.contains(&Some(owner))).chain(newcomer).collect()
}

/// Two-player games are ignored, because they are in both people's records.
fn shares_a_game(record: &PlayerRecord, profile: &Profile) -> bool {
    let is_here = |id| profile.facts.game(id).is_some_and(|game| !game.two_players);
    match &record.record {
        RecordFile::First(ledger) => ledger.record.games.iter().any(|entry| is_here(entry.id)),
        RecordFile::Second { facts, .. } => facts.iter().any(|fact| is_here(fact.id)),
    }
}
