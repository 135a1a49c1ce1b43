//! Results, streaks, and the file that carries them.

use four_engine::{Level, Player, Side, Solver, seeded_rng};

use crate::app::tests::harness::{DAY_MILLIS, DRAWN, Tab, after};
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::model::clock::{Day, Time};
use crate::model::game::moves::Moves;
use crate::model::game::origin::Origin;
use crate::model::game::rival::Rival;
use crate::model::game::tally::Ending;
use crate::model::id::derived_id;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::game_result::GameResult;
use crate::screens::play::PlayAction;
use crate::storage::file::record_file;

/// An export file with this many games, which cycle through `moves`.
pub(super) fn file_of(games: u32, moves: &[four_engine::Game]) -> String {
    let fact = |order: u32| {
        let game = &moves[order as usize % moves.len()];
        let result = GameResult {
            replays: 0,
            ending: Ending::of(game.position(), Side::First).unwrap(),
            moves: Moves::of(game),
            is_unaided: false,
            rival: Rival::Computer(Level::Perfect.into()),
            origin: Origin::Own,
            moves_second: false,
            plays_yellow: false,
            given_discs: 0,
            is_resigned: false,
            day: Day(21_000),
            device: u32::MAX - 1,
            unaided_ending: None,
        };
        Fact {
            id: derived_id(&[order.into()]),
            time: Time(Day(21_000).start().0 + 187_321 * u64::from(order)),
            kind: FactKind::Game(result),
        }
    };
    let mut profile = Profile::default();
    profile.facts.add((1..=games).map(fact).collect());
    record_file::write(&[&profile])
}

#[test]
fn an_import_adds_up_at_any_size_and_a_second_changes_nothing() {
    for (here, (wins, losses)) in [(30, (300, 300)), (700, (700, 0))] {
        let (mut tab, file) = (after(1, here, 0), after(2, wins, losses).export());
        assert!(
            tab.import(&file).starts_with(&format!("Record imported, with {} new games.", wins + losses))
        );
        assert_eq!(tab.import(&file), "Everything in that record is here already.");
        tab.reload();
        assert_eq!(
            (tab.wins() as usize, tab.profile().facts.games().count()),
            (here + wins, here + wins + losses)
        );
        assert_eq!(tab.device.get("wins").unwrap(), (here + wins).to_string());
    }
}

#[test]
fn a_streak_has_no_limit_and_outlives_export_reset_and_import() {
    let mut tab = after(1, 700, 0);
    let file = tab.export();
    tab.reset();
    assert_eq!((tab.wins(), tab.streaks()), (0, (0, 0)));
    let mut new_phone = after(2, 0, 0);
    for tab in [&mut tab, &mut new_phone] {
        tab.import(&file);
        assert_eq!(tab.streaks(), (700, 700));
        tab.win();
        assert_eq!(tab.streaks(), (701, 701));
    }
}

#[test]
fn the_order_of_play_decides_and_the_clock_only_labels() {
    let mut tab = Tab::new();
    tab.device.state().millis = 3650 * DAY_MILLIS;
    tab.lose();
    tab.device.state().millis = -30_000 * DAY_MILLIS;
    tab.lose();
    tab.send(PlayAction::Undo);
    tab.play("1");
    tab.win();
    tab.reload();
    let tally = tab.profile().facts.totals().levels[Level::Classic as usize];
    assert_eq!((<[u32; 4]>::from(tally), tab.streaks()), ([2, 1, 0, 1], (2, 2)));
}

#[test]
fn two_tabs_that_finish_in_the_same_instant_have_two_wins() {
    let mut first = Tab::started();
    first.play("121212");
    let mut second = Tab::open(&first.device);
    second.new_game();
    second.play("121212");
    // Neither sees the other's write before it makes its own.
    let before = first.device.state().values.clone();
    first.play("1");
    let firsts = std::mem::replace(&mut first.device.state().values, before);
    second.play("1");
    for (key, value) in firsts {
        first.device.state().values.entry(key).or_insert(value);
    }
    first.send(DeviceEvent::Refresh);
    assert_eq!((first.wins(), first.device.get("wins").unwrap().as_str()), (2, "2"));
}

#[test]
fn reset_also_ends_the_game_that_it_wipes_in_every_tab() {
    let mut tab = after(1, 1, 0);
    let mut other = Tab::open(&tab.device);
    tab.reset();
    for tab in [&mut tab, &mut other] {
        tab.send(PlayAction::Undo);
        assert_eq!((tab.status(), tab.wins()), ("Press Start", 0));
    }
    other.win();
    assert_eq!(other.wins(), 1);
}

#[test]
fn an_import_that_storage_refuses_says_so_and_changes_nothing() {
    let mut tab = after(1, 2, 0);
    tab.device.fill_up();
    assert!(tab.import(after(2, 5, 0).export()).starts_with("Nothing was saved"));
    assert_eq!(tab.wins(), 2);
}

#[test]
fn a_bad_file_is_refused_in_a_players_words() {
    let first = include_str!("../../../../tests/fixtures/v1/export.json");
    let second = include_str!("../../../../tests/fixtures/v2/export.json");
    let fourth = file_of(3, &[DRAWN.parse().unwrap()]);
    for (file, cause) in [
        (first[..200].to_owned(), "its end is missing"),
        (fourth[..fourth.len() - 9].to_owned(), "its end is missing"),
        (first.replacen("\"loss\"", "\"win\"", 1), "the moves of game 1 do not lead to its result"),
        (second.replacen(" 1HHH", " 2HHH", 1), "do not lead to its result"),
        (fourth.replacen("\"eJ", "\"eJA", 1), "It is damaged."),
        (first.replacen("12121272", "1111111", 1), "It is damaged."),
        (second.replacen("\"g ", "\"x ", 1), "It is damaged."),
        (fourth.replace("\"version\": 4", "\"version\": 5"), "newer version"),
        (first.replace("\"wins\":7", "\"wins\":-7"), "It is damaged."),
        (first.replace("classic", "wizard"), "It is damaged."),
        ("[1,2]".into(), "not a Four in a Row record"),
        ("null".into(), "not a Four in a Row record"),
        ("{\"version\":1,\"app\":\"chess\"}".into(), "not a Four in a Row record"),
        (" \n".into(), "It is empty."),
        ("{\"name\":\"x\"}".into(), "not a Four in a Row record"),
        ("\u{89}PNG".into(), "not a Four in a Row record"),
    ] {
        let mut tab = after(1, 1, 0);
        let message = tab.import(&file);
        assert!(message.contains(cause) && message.ends_with("Nothing has changed."), "{message}");
        assert_eq!(tab.profile().facts.iter().len(), 1);
    }
}

#[test]
fn a_file_that_an_editor_saved_again_imports_the_same() {
    let windows = format!("\u{feff}{}", after(2, 3, 1).export().replace('\n', "\r\n\t"));
    let utf16 = |unit: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    for file in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), windows.into_bytes()] {
        assert_eq!(Tab::new().import(file), "Record imported, with 4 new games. Game rating: 500 → 1178.");
    }
}

#[test]
fn ten_thousand_of_the_longest_games_fit_in_a_megabyte_of_utf_16() {
    let mut tab = Tab::new();
    tab.import(file_of(10_000, &[DRAWN.parse().unwrap()]));
    let characters = tab.device.size();
    assert!(2 * characters < 1_000_000, "{characters}");
    assert_eq!(Tab::new().import(tab.export()), "Record imported, with 10000 new games.");
}

#[test]
fn a_game_reads_and_writes_no_more_storage_after_ten_thousand_than_after_a_hundred() {
    let (mut rng, mut solver) = (seeded_rng(1), Solver::with_table_bytes(0));
    let games: Vec<_> = (0..20)
        .map(|_| Player::play_game([Level::Easy; 2].map(Player::from), &mut rng, &mut solver))
        .collect();
    let traffic = |count| {
        let mut tab = Tab::new();
        tab.import(file_of(count, &games));
        let bytes = |tab: &Tab| {
            let state = tab.device.state();
            state.bytes_read + state.bytes_written
        };
        let before = bytes(&tab);
        (0..40).for_each(|_| tab.win());
        assert!(tab.device.keys("batch.").len() < 30);
        assert_eq!(tab.alert(AlertKind::Unsaved), None);
        bytes(&tab) - before
    };
    assert!(traffic(10_000) < traffic(100) * 11 / 10);
}

#[test]
fn a_streak_is_the_players_on_whichever_devices_in_the_order_of_play() {
    let (mut phone, mut laptop) = (after(1, 0, 0), after(2, 0, 0));
    for (hour, (is_on_the_phone, wins)) in
        [(true, true), (false, true), (true, true), (false, false), (true, true), (true, true)]
            .into_iter()
            .enumerate()
    {
        let tab = if is_on_the_phone { &mut phone } else { &mut laptop };
        tab.device.state().millis = hour as i64 * DAY_MILLIS / 24;
        if wins { tab.win() } else { tab.lose() }
    }
    let files = [phone.export(), laptop.export()];
    phone.import(&files[1]);
    laptop.import(&files[0]);
    assert_eq!([phone.streaks(), laptop.streaks()], [(2, 3); 2]);
}
