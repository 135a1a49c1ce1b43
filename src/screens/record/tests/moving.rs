//! Moving a record by the clipboard, and Reset's question.

use four_engine::{Level, Player, Solver, seeded_rng};

use super::players::answer;
use super::results::file_of;
use crate::app::tests::harness::{Tab, after};
use crate::machine::command::Command;
use crate::machine::request::{ExportMedium, ExportScope, StorageRequest};
use crate::screens::record::RecordAction;
use crate::screens::record::file::question;

fn copy(tab: &mut Tab) -> Command {
    tab.request(StorageRequest::Export(ExportScope::OwnRecord, ExportMedium::Clipboard));
    tab.commands.pop().unwrap()
}

fn copied(tab: &mut Tab) -> String {
    let Command::CopyRecord(text) = copy(tab) else { panic!("nothing was copied") };
    text
}

#[test]
fn a_copied_record_survives_what_chat_and_mail_do_to_it() {
    let text = copied(&mut after(1, 7, 2));
    assert!(text.chars().all(|symbol| symbol.is_ascii_alphanumeric()) && text.len() < 800, "{text}");
    let wrapped = |start: &str| {
        let lines =
            text.as_bytes().chunks(11).map(|line| format!("{start}{}\r\n", str::from_utf8(line).unwrap()));
        lines.collect::<String>()
    };
    for message in [
        text.clone(),
        text.to_uppercase(),
        wrapped(""),
        wrapped("> "),
        wrapped("\u{200b}"),
        format!(
            "[12:03] Mum: my Four in a Row record from the tablet: “{text}”. That is my four in a row record, fine?"
        ),
    ] {
        let mut tab = after(2, 0, 0);
        tab.import(&message);
        assert_eq!(tab.wins(), 7, "{message}");
    }
}

#[test]
fn a_copied_record_that_is_cut_short_or_changed_is_refused_with_the_cause() {
    let text = copied(&mut after(1, 7, 2));
    for (message, cause) in [
        (text[..text.len() - 5].to_owned(), "its end is missing"),
        (format!("{}{}", &text[..60], &text[68..]), "It is damaged."),
        ("See you at four".into(), "not a Four in a Row record"),
    ] {
        assert!(Tab::new().import(message).contains(cause), "{cause}");
    }
}

#[test]
fn a_record_that_is_too_long_for_a_message_comes_as_a_file() {
    let (mut rng, mut solver) = (seeded_rng(1), Solver::with_table_bytes(0));
    let games: Vec<_> = (0..3000)
        .map(|_| Player::play_game([Level::Beginner; 2].map(Player::from), &mut rng, &mut solver))
        .collect();
    for (count, is_copied) in [(1000, true), (3000, false)] {
        let mut tab = Tab::new();
        tab.import(file_of(count, &games));
        let command = copy(&mut tab);
        assert_eq!(matches!(command, Command::CopyRecord(_)), is_copied);
        assert_eq!(matches!(command, Command::DownloadInstead(_)), !is_copied);
    }
}

#[test]
fn the_page_itself_asks_before_a_reset() {
    let mut tab = after(1, 2, 0);
    tab.visit("#/record");
    tab.send(RecordAction::Reset);
    for (label, wins) in [("Cancel", 2), ("Yes, reset my record", 0)] {
        tab.send(RecordAction::AskToReset(true));
        assert!(question(tab.machine(), &tab.app().state).starts_with("Reset your wins"));
        answer(&mut tab, label);
        assert_eq!((tab.wins(), question(tab.machine(), &tab.app().state)), (wins, String::new()));
    }
}
