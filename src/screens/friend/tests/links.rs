//! What a link holds, and what it survives.

use four_engine::read_text;

use super::{browser, exchange, games, notice, opened, play_on, press, shown, tallies};
use crate::app::tests::harness::{DRAWN, Device, Tab};
use crate::machine::alerts::AlertKind;
use crate::model::people::friend::names::named_friend;
use crate::screens::friend::paste::open_pasted;
use crate::text::{Catalogue, Language, translate_with};

#[test]
fn the_friend_sees_the_last_disc_fall_and_hears_of_it() {
    let mut new_browser = browser(3);
    new_browser.visit(&exchange("445").1[2]);
    let board = &new_browser.app().state.board_view.board;
    assert_eq!(Vec::from_iter(board.fallen.cells()), [board.last.unwrap()]);
    let summary = "You are yellow. From the bottom: Column 4: blue, yellow. Column 5: blue.";
    assert!(
        new_browser.speech().starts_with(&format!("{summary} Move 3. Blue: column 5, row 1. Your turn."))
    );
}

#[test]
fn the_message_has_a_picture_of_the_board_and_a_short_link() {
    let ([mut ann, _], _) = exchange("445");
    let message = ann.share();
    let empty = "⚪⚪⚪⚪⚪⚪⚪\n".repeat(4);
    assert_eq!(
        message.text,
        format!(
            "Four in a Row: I played column 5. Your turn, with 🟡\n{empty}⚪⚪⚪🟡⚪⚪⚪\n⚪⚪⚪🔵🟦⚪⚪\n"
        )
    );
    let code = |link: &str| link.strip_prefix("#/friend/").unwrap().to_owned();
    let longest = code(&exchange(DRAWN).1[41]);
    assert!(code(&message.fragment).len() <= 44 && longest.len() <= 68, "{longest}");
    assert!(longest.bytes().all(|byte| byte.is_ascii_alphanumeric()));
}

#[test]
fn a_link_survives_what_chat_apps_do_to_it() {
    let link = &exchange("445").1[2];
    let (start, end) = link.split_at(20);
    for changed in [
        format!("{link}."),
        format!("{link})!"),
        format!("{link}/"),
        format!("{link}?fbclid=abc&amp;utm_source=x"),
        format!("{link}%20your%20turn"),
        format!("{link}thanks"),
        format!("{link}あなたの番"),
        format!("{start}\r\n> {end}"),
        format!("{start}%E2%80%8B{end}"),
        link.to_uppercase(),
        link.replace('/', "%2F"),
    ] {
        let opened = Tab::at(&changed);
        assert_eq!((opened.moves(), opened.status()), ("445", "Your turn"), "{changed}");
    }
}

#[test]
fn a_whole_message_can_be_pasted() {
    let ([mut ann, _], _) = exchange("445");
    let message = ann.share();
    let wrapped = format!(
        "https://chat.example/out?to=https%3A%2F%2Fgame.example%2F{}&h=1",
        message.fragment.replace('#', "%23")
    );
    for text in [format!("{}https://game.example/{} Good luck!", message.text, message.fragment), wrapped] {
        let mut tab = Tab::at("#/friends");
        tab.send(open_pasted(&text));
        assert_eq!((tab.moves(), tab.status()), ("445", "Your turn"));
    }
    let mut tab = Tab::at("#/friends");
    tab.send(open_pasted("4453"));
    assert_eq!(
        tab.alert(AlertKind::Paste),
        Some("That cannot be opened. It has no link to a game with a friend.")
    );
}

#[test]
fn a_link_that_is_cut_or_changed_is_refused_and_never_taken_for_another_game() {
    let link = &exchange("44536").1[4];
    let cut = (9..link.len()).map(|end| link[..end].to_owned());
    let changed = (11..link.len()).map(|at| {
        format!("{}{}{}", &link[..at], if &link[at..=at] == "0" { 'g' } else { '0' }, &link[at + 1..])
    });
    for damaged in
        cut.chain(changed).chain([format!("#/friend/{}", "0".repeat(1_000_000)), "#/friend/<b>".into()])
    {
        let tab = Tab::at(&damaged);
        assert!(notice(&tab).contains("Ask your friend to send it again"), "{damaged:.60}");
        assert_eq!((tab.screen_name(), games(&tab).len()), ("friends", 0));
    }
    assert!(notice(&Tab::at(&format!("#/friend/0c{}", &link[11..]))).contains("newer version"));
}

#[test]
fn it_plays_where_storage_is_blocked() {
    let (device, (_, links)) = (Device::numbered(3), exchange("4"));
    device.state().refuses_reads = true;
    let mut tab = Tab::load(&device, Default::default(), &links[0]);
    tab.tap(5);
    assert_eq!(Tab::at(&tab.send_link()).moves(), "45");
    assert!(tab.alert(AlertKind::Unsaved).is_some());
}

#[test]
fn the_message_without_its_link_reads_as_its_board_in_every_language() {
    let (mut tabs, _) = exchange("1212121");
    press(&mut tabs[1], "Rematch");
    play_on(&mut tabs, 1, "4453");
    for &language in Language::ALL {
        let source = std::fs::read_to_string(format!("locales/{}.ftl", language.code)).unwrap();
        translate_with(Some(Catalogue::new(language, source)));
        let text = tabs[0].share().text;
        for text in [text.replace('\n', " "), text.replace('\n', ""), text] {
            let reading = read_text(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(
                (reading.game.position(), reading.yellow_starts),
                (shown(&tabs[0]).game.position(), true)
            );
        }
    }
}

#[test]
fn the_pages_address_opens_the_game_in_any_browser_as_its_player_has_it() {
    for before in ["", "4", "44"] {
        let (mut tabs, _) = exchange(before);
        let chat = &mut tabs[before.len() % 2];
        chat.tap(5);
        let mut usual = opened(3, chat.address());
        assert_eq!((usual.moves(), usual.status()), (chat.moves(), "Send your move"));
        assert!(notice(&usual).contains("If a friend sent you this address"));
        assert_eq!(usual.send_link(), chat.share().fragment);
        for tab in [&opened(4, usual.address()), &usual] {
            assert_eq!((tab.moves(), tab.status()), (chat.moves(), "Their turn"));
        }
        usual.reload();
        assert_eq!((usual.status(), notice(&usual)), ("Their turn", ""));
    }
}

#[test]
fn an_address_with_a_move_that_has_been_taken_back_does_not_play_it_again() {
    let ([mut ann, _], _) = exchange("44");
    ann.tap(5);
    let address = ann.address().to_owned();
    press(&mut ann, "Undo");
    ann.visit(&address);
    assert_eq!((ann.moves(), ann.status()), ("44", "Your turn"));
    ann.tap(6);
    let mut usual = opened(3, &ann.send_link());
    usual.visit(&address);
    assert_eq!(games(&usual), ["446"]);
}

#[test]
fn the_id_of_a_game_opens_it_where_it_is_kept_and_says_so_elsewhere() {
    let ([mut ann, _], _) = exchange("4");
    let address = shown(&ann).route().fragment();
    ann.visit(&address);
    assert_eq!(ann.moves(), "4");
    let stranger = Tab::at(&address);
    assert!(
        stranger.screen_name() == "friends" && notice(&stranger).starts_with("That game is not kept here")
    );
}

#[test]
fn a_link_of_each_version_opens_and_can_be_answered() {
    for (fixture, moves, results) in [("players-v1", "4", 0), ("v3", "43164", 1)] {
        let mut tab =
            Tab::at(std::fs::read_to_string(format!("tests/fixtures/{fixture}/link.txt")).unwrap().trim());
        if tab.status() != "Your turn" {
            press(&mut tab, "Rematch");
        }
        assert_eq!((tab.moves(), shown(&tab).key.round), (moves, 1));
        tab.tap(4);
        assert_eq!(opened(2, &tab.send_link()).moves(), format!("{moves}4"));
        assert_eq!(
            (named_friend(shown(&tab), &tab.profile().facts).unwrap(), tallies(&tab).len()),
            ("Ben".into(), results)
        );
    }
}
