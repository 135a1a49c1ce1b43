//! Works out which player each record in a file belongs to.

use super::player_record::PlayerRecord;
use crate::machine::request::FileOwner;
use crate::model::game::person::Person;
use crate::model::people::identity::main_id;
use crate::model::people::player_list::{KeyPrefix, MAX_PLAYERS};
use crate::model::people::profile::Profile;
use crate::text::typed_name::folded;

/// A test of whether a record belongs to the player with this profile.
type Sign<'a> = dyn Fn(&PlayerRecord, &Profile) -> bool + 'a;

/// Returns each record's owner, where that is clear. `profiles` are those of all the device's players.
pub(crate) fn clear_owners(records: &[PlayerRecord], profiles: &[&Profile]) -> Vec<Option<FileOwner>> {
    let mut owners = vec![None; records.len()];
    // The most reliable test comes first.
    let is_alone = profiles.len() == 1;
    let signs: [&Sign; 5] = [
        &|record, profile| record.person.id != 0 && record.person.id == person(profile).id,
        &|record, profile| {
            let [theirs, ours] = [record.person.id, person(profile).id].map(|id| main_id(id, &profile.facts));
            (theirs != 0 && theirs == ours) || (theirs == 0 && shares_a_game(record, profile))
        },
        // An empty record has nothing to lose, but one that bears another name is waiting for somebody else.
        &|record, profile| {
            let name = folded(&record.person.name);
            profile.is_empty() && !name.is_empty() && name == folded(&person(profile).name)
        },
        &|record, profile| {
            let is_nameless =
                person(profile).name.is_empty() || (records.len() == 1 && record.person.name.is_empty());
            is_alone && profile.is_empty() && is_nameless
        },
        &|record, profile| {
            is_alone && records.len() == 1 && [&record.person, person(profile)].into_iter().all(is_anonymous)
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

fn person(profile: &Profile) -> &Person {
    &profile.players.owner.person
}

fn is_anonymous(person: &Person) -> bool {
    person.id == 0 && person.name.is_empty()
}

/// A file from before its player had an id is known by its games. Two-player games are in both people's records.
fn shares_a_game(record: &PlayerRecord, profile: &Profile) -> bool {
    record.facts.iter().any(|fact| profile.facts.game(fact.id).is_some_and(|game| !game.rival.is_human()))
}
