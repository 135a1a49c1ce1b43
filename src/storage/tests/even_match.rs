//! The stored forms of even matches: a win, a loss that was taken back and won, and an unfinished game.

use four_engine::RatedPlayer;

use crate::app::tests::harness::{Device, Tab};
use crate::machine::alerts::AlertKind;
use crate::model::game::query::Query;
use crate::model::record::game_rating::GameRating;

#[test]
fn version_1_opens_whole_from_storage_and_from_a_file() {
    let device = Device::numbered(5);
    device.state().values =
        serde_json::from_str(include_str!("../../../tests/fixtures/even-match-v1/storage.json")).unwrap();
    let mut imported = Tab::open(&Device::numbered(2));
    imported.import(include_str!("../../../tests/fixtures/even-match-v1/export.json"));
    imported.back_to_my_game();

    for mut tab in [Tab::open(&device), imported] {
        let facts = &tab.profile().facts;
        assert_eq!((facts.totals().even_matches.wins, tab.alert(AlertKind::Damage)), (2, None));
        assert_eq!(
            GameRating::of(facts).current(),
            486,
            "the second game counts as the loss that it first was"
        );
        tab.tap(4);
        let Query::Move(_, opponent) = tab.job.as_ref().unwrap().query else { panic!("no move is wanted") };
        assert_eq!((tab.moves(), opponent), ("444", RatedPlayer::new(500).unwrap().into()));
    }
}
