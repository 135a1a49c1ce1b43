//! The stored forms of three players, a match under way, and a game by link with its rematch.

use serde_json::Value;

use crate::app::tests::harness::{Device, Tab};
use crate::machine::alerts::AlertKind;
use crate::model::people::friend::games::FriendGames;
use crate::model::people::friend::names::named_friend;
use crate::model::people::friend::tallies::FriendTallies;
use crate::model::people::matches::score;
use crate::model::people::pair_scores::PairScore;
use crate::model::record::fact::{Fact, FactKind};
use crate::screens::friend::FriendAction;
use crate::storage::packed::pack;

#[test]
fn version_1_opens_whole_from_storage_and_from_a_file() {
    let device = Device::numbered(5);
    device.state().values =
        serde_json::from_str(include_str!("../../../tests/fixtures/players-v1/storage.json")).unwrap();
    let stored = Tab::open(&device);
    assert_eq!((&*stored.player(), stored.moves(), stored.status()), ("Mia", "44", "Grandpa Joe’s turn"));
    let mut imported = Tab::open(&Device::numbered(2));
    imported.import(include_str!("../../../tests/fixtures/players-v1/export.json"));
    imported.switch_to("Mia");

    for tab in [stored, imported] {
        let (profile, facts) = (tab.profile(), &tab.profile().facts);
        assert_eq!(
            (tab.players(), tab.alert(AlertKind::Damage)),
            (["Player 1", "Mia", "Grandpa Joe"].map(String::from).into(), None)
        );
        assert_eq!(profile.players.owner.picture(), 1);
        assert_eq!(
            score(profile.games.unfinished().next().unwrap().round.rival.pairing().unwrap(), facts).wins,
            1
        );
        assert_eq!(PairScore::all(profile)[0].names, ["Mia", "Grandpa Joe"]);
        assert_eq!(FriendTallies::of(facts).lines(), ["Ben, by link: you won 1, lost 0, drew 0"]);
        assert!(FriendGames::of(facts).0[0].waits_for_player());
    }
}

#[test]
fn a_version_1_link_opens() {
    let tab = Tab::at(include_str!("../../../tests/fixtures/players-v1/link.txt").trim());
    let (facts, games) = (&tab.profile().facts, FriendGames::of(&tab.profile().facts));
    assert_eq!(
        (tab.moves(), games.0[0].key.round, &*named_friend(&games.0[0], facts).unwrap()),
        ("4", 1, "Ben")
    );
}

#[test]
fn a_file_with_a_wrong_line_or_too_long_a_name_is_refused_with_the_cause() {
    let mut tab = Tab::at("#/friend");
    tab.tap(4);
    tab.send(FriendAction::NameFriend("Benjamin".into()));
    let spoil_line: fn(&mut FactKind) = |kind| {
        if let FactKind::FriendLine(line) = kind {
            line.line.moves.0 += 1;
        }
    };
    let spoil_name: fn(&mut FactKind) = |kind| {
        if let FactKind::FriendName(given) = kind {
            given.name = "b".repeat(5000);
        }
    };
    for (spoil, cause) in
        [(spoil_line, "games by link has wrong moves"), (spoil_name, "more than 20 characters")]
    {
        let mut facts: Vec<Fact> = tab.profile().facts.iter().cloned().collect();
        facts.iter_mut().for_each(|fact| spoil(&mut fact.kind));
        let mut file: Value = serde_json::from_str(&tab.export()).unwrap();
        file["players"][0]["facts"][0] = pack(&facts).into();
        assert!(Tab::new().import(file.to_string()).contains(cause), "{cause}");
    }
}
