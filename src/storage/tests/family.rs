//! A family of three moves from two devices that `21aac48` filled to one new one.
//!
//! On the tablet, Ann beat Beginner and lost to Classic on 1 December, and lost to Beginner on the 10th. Ben won and
//! lost an even match, and Mia lost with a hint. On the phone, Ann beat Beginner and Easy on the 5th. There Ben is
//! called Benny, and on the 20th each of them beat Beginner.

use four_engine::Level;

use super::migration::device_with;
use crate::app::tests::harness::{Device, Tab};
use crate::machine::request::{FileOwner, StorageRequest};
use crate::model::people::pair_scores::PairScore;
use crate::model::people::preferences::Choice;
use crate::model::record::game_rating::GameRating;
use crate::model::training::saved_studies::SavedStudies;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/family-v2/{name}.json")).unwrap()
}

fn figures(tab: &mut Tab, name: &str) -> String {
    tab.switch_to(name);
    let (profile, (streak, best)) = (tab.profile(), tab.streaks());
    let score = |pair: &PairScore| {
        format!("{} {}-{} {}", pair.names[0], pair.tally.wins, pair.tally.losses, pair.names[1])
    };
    let mut scores: Vec<String> = PairScore::all(profile).iter().map(score).collect();
    scores.sort();
    format!(
        "{} wins, rating {}, streak {streak} of {best}, {} games, {} unfinished, {} studies, {}",
        tab.wins(),
        GameRating::of(&profile.facts).current(),
        profile.facts.games().count(),
        profile.games.unfinished().count(),
        SavedStudies::of(&profile.facts).standing.len(),
        scores.join(", ")
    )
}

/// The rating of somebody who has played these games on one device. `None` is an even match.
fn rating_after(games: &[(Option<Level>, bool)]) -> u16 {
    let mut tab = Tab::at("#level=match");
    for &(level, wins) in games {
        level.into_iter().for_each(|level| tab.choose(Choice::Opponent(level.into())));
        if wins { tab.win() } else { tab.lose() }
    }
    GameRating::of(&tab.profile().facts).current()
}

#[test]
fn each_old_device_shows_what_it_showed_before() {
    let mut tablet = Tab::open(&device_with(1, &fixture("tablet-storage")));
    let mut phone = Tab::open(&device_with(2, &fixture("phone-storage")));
    assert_eq!(
        [
            ["Ann", "Ben", "Mia"].map(|name| figures(&mut tablet, name)).to_vec(),
            ["Ann", "Benny"].map(|name| figures(&mut phone, name)).to_vec()
        ]
        .concat(),
        [
            "1 wins, rating 416, streak 0 of 1, 4 games, 1 unfinished, 0 studies, Ann 1-0 Ben",
            "1 wins, rating 500, streak 0 of 1, 4 games, 0 unfinished, 0 studies, Ann 1-0 Ben, Ben 0-1 Mia",
            "0 wins, rating 500, streak 0 of 0, 3 games, 0 unfinished, 1 studies, Ben 0-1 Mia",
            "3 wins, rating 814, streak 3 of 3, 5 games, 0 unfinished, 0 studies, Ann 1-1 Benny",
            "1 wins, rating 650, streak 1 of 1, 3 games, 0 unfinished, 0 studies, Ann 1-1 Benny",
        ]
    );
}

#[test]
fn every_figure_is_right_whether_or_not_the_old_devices_were_upgraded_first() {
    let [beginner, easy, classic] = [Level::Beginner, Level::Easy, Level::Classic].map(Some);
    let ann = rating_after(&[
        (beginner, true),
        (classic, false),
        (beginner, true),
        (easy, true),
        (beginner, false),
        (beginner, true),
    ]);
    let ben = rating_after(&[(None, true), (None, false), (beginner, true)]);
    let files = |name: &str| {
        let upgraded = Tab::open(&device_with(1, &fixture(&format!("{name}-storage")))).export_all();
        [fixture(&format!("{name}-export")), upgraded]
    };
    let (tablet, phone) = (files("tablet"), files("phone"));
    for (first, second) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let mut new = Tab::open(&Device::numbered(3));
        new.import(&tablet[first]);
        new.import(&phone[second]);
        for name in ["Ann", "Ben"] {
            assert!(new.import_question().is_some());
            new.request(StorageRequest::AnswerImport(FileOwner::Player(new.key_prefix_of(name))));
        }
        for file in tablet.iter().chain(&phone) {
            assert!(new.import(file).lines().all(|line| line.ends_with("is here already.")));
        }
        new.reload();
        assert_eq!(
            ["Ann", "Ben", "Mia"].map(|name| figures(&mut new, name)),
            [
                format!("4 wins, rating {ann}, streak 1 of 2, 9 games, 1 unfinished, 0 studies, Ann 2-1 Ben"),
                format!(
                    "2 wins, rating {ben}, streak 1 of 1, 7 games, 0 unfinished, 0 studies, Ann 2-1 Ben, Ben 0-1 Mia"
                ),
                "0 wins, rating 500, streak 0 of 0, 3 games, 0 unfinished, 1 studies, Ben 0-1 Mia".into(),
            ]
        );
    }
}
