use four_engine::Level;
use four_in_a_row::saves::{ImportError, MAX_IMPORT_BYTES, export, import};
use four_in_a_row::state::{Ending, Entry, Ledger};

const FILE: &str = include_str!("../fixtures/v1/export.json");

/// Game `id` is a win unless 4 divides it.
fn ledger(ids: impl IntoIterator<Item = u64>) -> Ledger {
    let mut ledger = Ledger::default();
    for id in ids {
        let (result, moves) = if id % 4 == 0 { (Ending::Loss, "12121272") } else { (Ending::Win, "1212121") };
        ledger.note(Entry {
            id,
            level: Level::Easy,
            result,
            assisted: id % 4 == 1,
            computer_started: false,
            moves: moves.parse().unwrap(),
        });
    }
    ledger
}

fn merged(mut ours: Ledger, theirs: &Ledger) -> Ledger {
    ours.merge(import(export(theirs).as_bytes()).unwrap());
    ours
}

#[test]
fn totals_outlive_the_list_and_the_last_100_can_be_reviewed() {
    let ledger = ledger(1..=1202);
    assert_eq!(<[u32; 4]>::from(ledger.record.tally(Level::Easy)), [902, 601, 0, 300]);
    assert_eq!((ledger.wins, ledger.record.streak(), ledger.record.best_streak()), (902, 2, 3));
    assert!(ledger.record.recent().map(|entry| entry.id).eq((1103..=1202).rev()));
    assert!(export(&ledger).len() < MAX_IMPORT_BYTES / 10);
}

#[test]
fn a_new_phone_gets_everything_and_importing_twice_changes_nothing() {
    for old in [ledger(1..=9), ledger(1..=700), import(FILE.as_bytes()).unwrap()] {
        assert_eq!(merged(Ledger::default(), &old), old);
        assert_eq!(merged(old.clone(), &old), old);
        let both = merged(ledger(5001..=5003), &old);
        assert_eq!(merged(both.clone(), &old), both);
    }
}

#[test]
fn two_phones_add_up_and_shared_games_count_once() {
    assert_eq!(merged(ledger(5..=12), &ledger(1..=8)), ledger(1..=12));
    assert_eq!(merged(ledger(1..=600), &ledger(1..=1300)).wins, 975);
    assert_eq!(merged(ledger(1..=1300), &ledger(1..=600)).wins, 975);
    assert_eq!(merged(ledger(2001..=2004), &ledger(1..=800)).wins, 603);
}

#[test]
fn version_1_is_what_export_writes() {
    let ledger = import(FILE.as_bytes()).unwrap();
    assert_eq!((ledger.wins, export(&ledger).as_str()), (7, FILE));
}

#[test]
fn a_file_that_an_editor_saved_again_imports_the_same() {
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(FILE).unwrap()).unwrap();
    let windows = format!("\u{feff}{}", pretty.replace('\n', "\r\n").replace("  ", "\t"));
    let utf16 = |unit: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    for file in [
        pretty.clone().into_bytes(),
        windows.clone().into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(import(&file), import(FILE.as_bytes()));
    }
}

#[test]
fn a_bad_file_names_its_cause() {
    let cause = |file: &str| import(file.as_bytes()).unwrap_err();
    assert_eq!(cause(&(FILE.to_owned() + &" ".repeat(MAX_IMPORT_BYTES))), ImportError::TooLarge);
    assert_eq!(cause(" \n"), ImportError::Empty);
    assert_eq!(cause(&FILE.replace("\"version\":1", "\"version\":2")), ImportError::Newer);
    for foreign in [
        "{}",
        "[1,2]",
        "null",
        "hello",
        "\u{89}PNG",
        "{\"version\":1,\"app\":\"chess\"}",
        "{\"name\":\"x\",\"version\":\"1.0.0\"}",
    ] {
        assert_eq!(cause(foreign), ImportError::Foreign, "{foreign}");
    }
    for (file, words) in [
        (FILE[..200].to_owned(), "EOF"),
        (FILE.replacen("12121272", "1111111", 1), "move 7: column 1 is full"),
        (FILE.replace("\"wins\":7", "\"wins\":-7"), "-7"),
        (FILE.replace("classic", "wizard"), "the levels are"),
        (FILE.replace("\"version\":1,", ""), "version"),
    ] {
        assert!(matches!(cause(&file), ImportError::Damaged(detail) if detail.contains(words)), "{words}");
    }
}

#[test]
fn the_greatest_numbers_do_not_overflow() {
    let file =
        FILE.replace("\"wins\":7", "\"wins\":4294967295").replace("[3,2,1,4]", "[4294967295,4294967295,1,4]");
    let mut ours = ledger([u64::MAX]);
    ours.merge(import(file.as_bytes()).unwrap());
    assert_eq!((ours.wins, ours.record.tally(Level::Easy).wins), (u32::MAX, u32::MAX));
}

#[test]
fn a_backup_mends_a_lost_record_without_doubling_the_count() {
    let whole = ledger(1..=12);
    assert_eq!(merged(Ledger { wins: whole.wins, ..Ledger::default() }, &whole), whole);
}
