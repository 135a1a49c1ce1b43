use four_engine::Level;
use four_in_a_row::state::{Event, Topic};

use crate::harness::Tab;

#[test]
fn every_spelling_of_a_link_opens_the_same() {
    for moves in ["4453", "4 4 5 3", "4,4,5,3", "4%204%205%203", "4+4+5+3", "ddec", "DDEC"] {
        for rest in [
            "&level=classic",
            "&level=Classic",
            "&level=classic.",
            "&amp;level=classic)",
            "%26level%3Dclassic",
            "&utm=x&level=classic",
        ] {
            let mut tab = Tab::at("level=easy");
            tab.send(Event::Link(format!("#moves={moves}{rest}")));
            assert_eq!(
                (tab.moves().as_str(), tab.session.settings().level),
                ("4453", Level::Classic),
                "{moves}{rest}"
            );
        }
    }
    assert_eq!(Tab::at("#moves=4453.").moves(), "4453");
}

#[test]
fn a_bad_link_names_the_cause_and_keeps_the_game() {
    let megabyte = format!("moves={}", "4".repeat(1_000_000));
    let long_level = format!("level={}", "é".repeat(500_000));
    for (fragment, cause) in [
        ("moves=48", "move 2: '8' is not a column"),
        ("moves=0123", "move 1: '0' is not a column"),
        ("moves=1111111", "move 7: column 1 is full"),
        ("moves=12121212", "move 8: the game is already over"),
        ("moves=44&level=wizard", "“wizard” is not a level"),
        ("moves=%3Cimg%3E", "move 1: '<' is not a column"),
        ("moves=%ff", "move 1: U+FFFD"),
        ("first=me", "“first” must be"),
        ("players=3", "“players” must be 1 or 2"),
        (&megabyte, "move 7: column 4 is full"),
        (&long_level, "…” is not a level"),
    ] {
        let mut tab = Tab::started();
        tab.play("35");
        tab.send(Event::Link(fragment.into()));
        let notice = tab.notice(Topic::Link).unwrap();
        assert!(notice.contains(cause) && notice.len() < 300, "{notice}");
        tab.reload();
        assert_eq!(tab.moves(), "35");
    }
}

#[test]
fn a_link_with_no_moves_only_sets_the_level() {
    assert_eq!(Tab::at("level=hard").status(), "Press Start");
    let mut tab = Tab::started();
    tab.play("35");
    tab.send(Event::Link("moves=&level=hard".into()));
    tab.send(Event::Link("#help".into()));
    assert_eq!((tab.moves().as_str(), tab.session.settings().level), ("35", Level::Hard));
    assert!(tab.session.notices().is_empty() && !tab.session.has_parked_game());
}

#[test]
fn a_game_in_progress_outlives_any_links_and_still_counts() {
    let mut tab = Tab::started();
    tab.play("121212");
    tab.send(Event::Link("moves=44&level=hard".into()));
    tab.play("55");
    tab.send(Event::Link("moves=66".into()));
    tab.send(Event::Link("moves=77".into()));
    tab.reload();
    tab.send(Event::Unpark);
    assert_eq!(tab.moves(), "4455");
    tab.send(Event::Unpark);
    tab.play("1");
    assert_eq!((tab.wins(), tab.session.settings().level), (1, Level::Classic));
}

#[test]
fn a_linked_position_never_counts() {
    let mut tab = Tab::at("moves=12");
    tab.send(Event::Undo);
    tab.play("1212121");
    tab.send(Event::Link("moves=1212121".into()));
    assert_eq!((tab.status().as_str(), tab.wins()), ("You win", 0));
}

#[test]
fn a_shared_link_opens_what_was_shared() {
    for (fragment, status) in [
        ("#moves=445&level=hard", "Thinking"),
        ("#moves=445&level=easy&first=computer", "Your turn"),
        ("#moves=445&players=2", "Yellow’s turn"),
        ("#moves=445&first=computer&players=2", "Blue’s turn"),
    ] {
        let tab = Tab::at(fragment);
        assert_eq!((tab.session.share_fragment().as_str(), tab.status().as_str()), (fragment, status));
    }
}

#[test]
fn the_field_takes_moves_or_a_link() {
    for text in [" 4 4 5 3\n", "https://example.org/game/#moves=4453&level=easy", "moves=4453", "\"ddec\""] {
        let mut tab = Tab::new();
        tab.send(Event::Pasted(text.into()));
        assert_eq!(tab.moves(), "4453", "{text}");
    }
    for (text, cause) in [("", "no moves"), ("https://example.org/", "no moves"), ("4453 2", "move 5")] {
        let mut tab = Tab::new();
        tab.send(Event::Pasted(text.into()));
        assert!(tab.notice(Topic::Paste).unwrap().contains(cause));
    }
}

#[test]
fn going_back_changes_places_with_a_newer_game() {
    let mut tab = Tab::started();
    tab.play("11");
    tab.send(Event::Link("moves=44".into()));
    tab.send(Event::NewGame);
    tab.play("22");
    for moves in ["11", "22"] {
        tab.send(Event::Unpark);
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn many_linked_games_do_not_push_out_the_players_own() {
    let mut tab = Tab::started();
    tab.play("11");
    for _ in 0..30 {
        tab.send(Event::Link("moves=4".into()));
        tab.play("4");
    }
    (0..20).for_each(|_| tab.send(Event::Unpark));
    assert_eq!(tab.moves(), "11");
}
