//! Whose each record in a file is.

use super::record_file::{PlayerRecord, RecordFile};
use crate::model::household::{Locker, MAX_PLAYERS};
use crate::model::profile::Profile;
use crate::model::request::FileOwner;

/// Whether a record looks like a player's.
type Sign<'a> = dyn Fn(&PlayerRecord, &Profile) -> bool + 'a;

/// For each record, its owner if that is clear. `profiles` are all the device's.
pub(crate) fn clear_owners(records: &[PlayerRecord], profiles: &[&Profile]) -> Vec<Option<FileOwner>> {
    let mut owners = vec![None; records.len()];
    // The surest comes first.
    let signs: [&Sign; 4] = [
        &|record, profile| record.person.id != 0 && record.person.id == profile.household.owner.person.id,
        &|record, profile| profile.household.named(&record.person.name) == Some(&profile.household.owner),
        &shares_a_game,
        // Somebody who is alone here takes a file with no name, and on a new device any record.
        &|record, profile| {
            let is_new = profile.household.owner.person.name.is_empty() && !profile.facts.has_activity();
            profiles.len() == 1 && (is_new || (records.len() == 1 && record.person.name.is_empty()))
        },
    ];
    for fits in signs {
        for (index, record) in records.iter().enumerate() {
            let fitting = profiles.iter().filter(|profile| fits(record, profile));
            let free: Vec<FileOwner> = fitting
                .map(|profile| FileOwner::Member(profile.household.owner.locker))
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
    members: impl ExactSizeIterator<Item = Locker>,
) -> Vec<FileOwner> {
    let newcomers = owners.iter().filter(|&&owner| owner == Some(FileOwner::NewPlayer)).count();
    let newcomer = (members.len() + newcomers < MAX_PLAYERS).then_some(FileOwner::NewPlayer);
    members.map(FileOwner::Member).filter(|&owner| !owners.contains(&Some(owner))).chain(newcomer).collect()
}

/// A game between two people is in both their records, and so says nothing.
fn shares_a_game(record: &PlayerRecord, profile: &Profile) -> bool {
    let is_here = |id| profile.facts.game(id).is_some_and(|game| !game.two_players);
    match &record.record {
        RecordFile::First(ledger) => ledger.record.games.iter().any(|entry| is_here(entry.id)),
        RecordFile::Second { facts, .. } => facts.iter().any(|fact| is_here(fact.id)),
    }
}
