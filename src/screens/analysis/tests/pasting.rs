//! What the paste field makes of a text. The engine's tests have every form of notation.

use super::tree;
use crate::app::tests::harness::Tab;
use crate::machine::alerts::AlertKind;
use crate::machine::command::Command;
use crate::screens::analysis::action::{AnalysisAction, Notation};
use crate::screens::analysis::machine::{Analysis, Mode};

fn paste(text: &str) -> Tab {
    let mut tab = Tab::at("#/analyse/11");
    tab.send(AnalysisAction::Paste(text.into()));
    tab
}

#[test]
fn the_field_reads_every_notation() {
    for (text, moves) in [
        ("d1d2d3", "444"),
        ("D1, d2, E1", "445"),
        ("d1 d2 e1 c1", "4453"),
        ("1. d1 d2 2. e1 c1", "4453"),
        ("1) D1 d2 2) E1? c1!", "4453"),
        ("1.4 2.4 3.5 4.3", "4453"),
        ("4-4-5-3", "4453"),
        (" 4 4 5 3\n", "4453"),
        ("\"ddec\"", "4453"),
        ("4 4 5 3 (Blue to move)", "4453"),
        ("Moves: 4453", "4453"),
        ("4453 1-0", "4453"),
        ("moves=4453", "4453"),
        ("４４５３", "4453"),
        ("\"4453\"", "4453"),
        ("“4453”", "4453"),
        ("https://solver.example/en/?pos=4453", "4453"),
        ("http://127.0.0.1:3000/#/review/4453&level=classic", "4453"),
        ("http://127.0.0.1:3000/?moves=4453", "4453"),
        ("http://127.0.0.1:3000/#4453", "4453"),
        ("http://127.0.0.1:3000/#moves=4453 is my game", "4453"),
        ("[0, 3, 3, 4]", "1445"),
    ] {
        assert_eq!(paste(text).moves(), moves, "{text}");
    }
}

#[test]
fn a_remark_in_brackets_is_passed_over_and_a_variation_is_kept() {
    for (text, expected) in [
        ("4 4 5 3 (Blue to move)", "4453"),
        ("44 (32) 53", "44(32)53"),
        ("Moves: 4453", "4453"),
        ("4453 1-0", "4453"),
    ] {
        let tab = paste(text);
        assert_eq!(
            (tree(&tab).as_str(), tab.moves(), tab.status()),
            (expected, "4453", "Blue to move"),
            "{text}"
        );
    }
    assert_eq!(paste("4453 (Yellow to move)").status(), "Yellow to move");
}

#[test]
fn a_bad_paste_names_the_cause_and_keeps_the_board() {
    for (text, cause) in [
        ("d1 d3", "lands in row 2, not in row 3"),
        ("44(32", "needs both its brackets"),
        ("44(1111111)53", "A variation has a fault. At move 9, column 1 is full."),
        ("", "no moves"),
        ("https://example.org/", "no moves"),
        ("?", "is not a column"),
        ("https://example.org/#/puzzles/daily/tomorrow", "not a date"),
    ] {
        let tab = paste(text);
        assert!(
            tab.alert(AlertKind::Paste).unwrap().contains(cause),
            "{text}: {:?}",
            tab.alert(AlertKind::Paste)
        );
        assert_eq!(tab.moves(), "11");
    }
}

#[test]
fn a_paste_that_can_be_read_in_two_ways_asks() {
    for (text, expected) in [
        ("[3, 3, 4, 2]", ["4453", "3342"]),
        ("4,1 4,2 5,1", ["445", "414251"]),
        ("1 4 4 2 5 3", ["4453", "144253"]),
    ] {
        let mut tab = paste(text);
        let Mode::Asking(readings) = tab.machine::<Analysis>().mode.clone() else {
            panic!("it guessed at {text}")
        };
        assert_eq!(readings.each_ref().map(|reading| reading.1.to_string()), expected);
        tab.send(AnalysisAction::Open(readings[0].1.clone()));
        assert_eq!(tab.moves(), expected[0]);
    }
}

#[test]
fn every_address_that_the_app_writes_can_be_pasted() {
    let with_moves = [
        "#moves=4453&level=hard&first=computer",
        "#moves=4453&players=2",
        "#moves=4453&level=easy&you=yellow",
        "#/review/4453&level=classic",
        "#/review/4453&level=easy&shared&watched",
        "#/puzzles/4453",
        "#/analyse/4453",
        "#/analyse/44(32)536&at=4453&name=A%20B",
    ];
    for fragment in with_moves {
        let tab = paste(&format!("https://example.org/game/{fragment}"));
        assert_eq!((tab.moves(), tab.alert(AlertKind::Paste)), ("4453", None), "{fragment}");
    }
    let screens = [
        "#/puzzles",
        "#/puzzles/daily",
        "#/puzzles/daily/2027-03-02",
        "#/puzzles/mistakes",
        "#/puzzles/missed",
        "#/puzzles/history",
        "#/friend",
        "#/friends",
        "#/players",
        "#/learn",
        "#/learn/blocking",
        "#/analyse",
        "#/analyse/setup",
        "#/record",
        "#/help",
        "#options",
    ];
    for fragment in screens {
        let tab = paste(&format!("https://example.org/game/{fragment}"));
        assert_eq!((tab.address(), tab.alert(AlertKind::Paste)), (fragment, None));
    }
}

#[test]
fn the_position_is_copied_in_three_notations_that_paste_back() {
    for notation in [Notation::Moves, Notation::Squares, Notation::Diagram] {
        let mut tab = Tab::at("#/analyse/4453");
        tab.send(AnalysisAction::Copy(notation));
        let Some(Command::Copy(text)) = tab.commands.pop() else { panic!("nothing copied") };
        assert_eq!(paste(&text).app().state.board_view.board.discs, tab.app().state.board_view.board.discs);
    }
}

#[test]
fn a_message_from_a_friend_opens_their_game_and_not_its_analysis() {
    let mut friend = Tab::at("#/friend");
    friend.tap(4);
    let message = friend.share();
    let mut tab = Tab::at("#/analyse");
    tab.send(AnalysisAction::Paste(format!("{}https://game.example/{}", message.text, message.fragment)));
    assert_eq!((tab.screen_name(), tab.moves(), tab.status()), ("friend", "4", "Your turn"));
}

#[test]
fn several_games_give_a_list_with_the_commonest_slip_which_outlives_a_review() {
    let mut tab = paste("1213161 ccccccc\r\n\r\n4 5 4 5 4 6 4\n4453\nd1 a1 d2 a2 d3 g1 d4\n");
    let list = |tab: &Tab| tab.machine::<Analysis>().pasted.as_ref().unwrap().view::<AnalysisAction>();
    assert_eq!(
        (tab.moves(), &*list(&tab).summary),
        (
            "1213161",
            "What the losers miss most often: Upright blocks, in 3 of 3 games. These lines hold no finished game: 4."
        )
    );
    tab.press(list(&tab).games, "Line 3: Blue wins");
    assert_eq!((tab.screen_name(), tab.moves()), ("review", "4545464"));
    tab.go_back();
    tab.reload();
    assert_eq!(list(&tab).games.len(), 3);
    assert_eq!(list(&paste("My games\n4727351")).summary, "These lines hold no finished game: 1.");
    assert!(
        paste(&"1213161\n".repeat(201)).alert(AlertKind::Paste).unwrap().ends_with("more than 200 lines.")
    );
}
