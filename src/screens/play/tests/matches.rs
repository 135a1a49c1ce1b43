//! Two people at one device.

use crate::app::tests::harness::{DRAWN, Device, Tab};
use crate::machine::action::Action;
use crate::machine::game_in_play::GameAction;
use crate::machine::request::StorageRequest;
use crate::model::game::lineup::Colour;
use crate::model::people::pair_scores::PairScore;
use crate::model::people::preferences::{Choice, Starter};
use crate::screens::play::score_bar::{tally, who};
use crate::screens::play::{PairingAction, PlayAction};
use crate::screens::record::RecordPage;

pub(super) const STARTER_WINS: &str = "1212121";

pub(super) fn seat(tab: &mut Tab, [blue, yellow]: [&str; 2]) {
    tab.choose(Choice::TwoPlayers(true));
    for (colour, name) in [(Colour::Blue, blue), (Colour::Yellow, yellow)] {
        tab.send(PairingAction::Seat(colour, Some(tab.key_prefix_of(name))));
    }
}

fn score(tab: &Tab) -> String {
    let [blue, yellow] = &tally(&tab.app().state)[..] else { panic!("there is no score") };
    format!("{} {} – {} {}", blue.name, blue.wins, yellow.wins, yellow.name)
}

/// The score of each pair of players, as the Record screen lists them.
fn pairs(tab: &mut Tab) -> Vec<String> {
    tab.visit("#/record");
    let all = PairScore::all(tab.profile())
        .into_iter()
        .chain(tab.machine::<RecordPage>().replies.other_pairs.clone());
    all.map(|PairScore { names: [a, b], tally, .. }| {
        format!("{a} {}-{}-{} {b}", tally.wins, tally.draws, tally.losses)
    })
    .collect()
}

#[test]
fn a_match_has_starts_by_turns_and_a_tally_of_its_own_with_draws() {
    let mut tab = Tab::of_family(1, &["Ann", "Ben"]);
    seat(&mut tab, ["Ann", "Ben"]);
    tab.send(PairingAction::Length(2));
    for (starter, moves, after, news) in [
        ("Ann’s turn", STARTER_WINS, "Ann 1 – 0 Ben", "Ben starts the next game."),
        ("Ben’s turn", STARTER_WINS, "Ann 1 – 1 Ben", "Ann starts the next game."),
        ("Ann’s turn", DRAWN, "Ann 1 – 1 Ben", "Ben starts the next game."),
        ("Ben’s turn", STARTER_WINS, "Ann 1 – 2 Ben", "Ben wins the match!"),
    ] {
        // A game that nobody has moved in uses up no start.
        tab.new_game();
        tab.new_game();
        assert_eq!(tab.status(), starter);
        tab.play(moves);
        tab.reload();
        assert_eq!((&*score(&tab), tab.coach()), (after, news));
    }
    assert_eq!((tab.status(), &*who(&tab.app().state)), ("Ben wins", "First to 2\nDraws: 1"));
    tab.new_game();
    assert_eq!((&*score(&tab), &*who(&tab.app().state), tab.wins()), ("Ann 0 – 0 Ben", "First to 2", 0));
}

#[test]
fn a_single_game_is_a_match_and_the_lifetime_score_goes_on() {
    let mut tab = Tab::new();
    tab.choose(Choice::TwoPlayers(true));
    for moves in [STARTER_WINS, DRAWN, STARTER_WINS] {
        tab.new_game();
        assert_eq!(score(&tab), "Blue 0 – 0 Yellow");
        tab.play(moves);
    }
    assert_eq!((&*score(&tab), pairs(&mut tab)), ("Blue 1 – 0 Yellow", vec!["Blue 2-1-0 Yellow".to_owned()]));
}

#[test]
fn a_match_outlives_a_game_against_the_computer_and_can_be_given_up() {
    let mut tab = Tab::of_family(1, &["Ann", "Ben"]);
    seat(&mut tab, ["Ann", "Ben"]);
    tab.send(PairingAction::Length(3));
    tab.play(STARTER_WINS);
    tab.choose(Choice::TwoPlayers(false));
    tab.win();
    tab.choose(Choice::TwoPlayers(true));
    assert_eq!((&*score(&tab), tab.status()), ("Ann 1 – 0 Ben", "Ben’s turn"));
    tab.send(PairingAction::NewMatch);
    assert_eq!(score(&tab), "Ann 0 – 0 Ben");
}

#[test]
fn an_ending_that_is_taken_back_counts_as_it_ends_at_last_for_both() {
    let mut tab = Tab::of_family(1, &["Ann", "Ben"]);
    seat(&mut tab, ["Ann", "Ben"]);
    tab.play(STARTER_WINS);
    tab.send(PlayAction::Undo);
    assert_eq!(
        (&*score(&tab), pairs(&mut tab.beside(""))),
        ("Ann 1 – 0 Ben", vec!["Ann 1-0-0 Ben".to_owned()])
    );
    assert_eq!(tab.coach(), "The earlier result counts until this game ends again.");
    tab.play("72");
    assert_eq!(score(&tab), "Ann 0 – 1 Ben");
    tab.switch_to("Ben");
    assert_eq!(pairs(&mut tab), ["Ann 0-0-1 Ben"]);
}

#[test]
fn each_pair_has_one_score_whoever_lent_the_board_and_whatever_the_colours_or_names() {
    let mut tab = Tab::of_family(1, &["Ann", "Ben", "Mia"]);
    for (host, players) in
        [("Ann", ["Ben", "Mia"]), ("Mia", ["Mia", "Ben"]), ("Ben", ["Mia", "Ben"]), ("Mia", ["Ann", "Mia"])]
    {
        tab.switch_to(host);
        seat(&mut tab, players);
        tab.play(STARTER_WINS);
    }
    tab.request(StorageRequest::Rename("Amelia".into()));
    let mut moved = Tab::open(&Device::numbered(2));
    moved.import(tab.export_all());
    for name in ["Ann", "Ben", "Amelia"] {
        for tab in [&mut tab, &mut moved] {
            tab.switch_to(name);
            let mut scores = pairs(tab);
            scores.sort();
            assert_eq!(
                (scores, tab.wins()),
                (vec!["Ann 1-0-0 Amelia".to_owned(), "Ben 1-0-2 Amelia".to_owned()], 0)
            );
        }
    }
}

#[test]
fn a_guest_may_have_a_name_and_nobody_plays_against_themselves() {
    let mut tab = Tab::of_family(1, &["Ann"]);
    tab.choose(Choice::TwoPlayers(true));
    assert_eq!(score(&tab), "Ann 0 – 0 Yellow");
    tab.send(PairingAction::NameGuest(Colour::Yellow, " Gran ".into()));
    tab.play(STARTER_WINS);
    tab.send(PairingAction::Seat(Colour::Yellow, Some(tab.key_prefix_of("Ann"))));
    tab.play(STARTER_WINS);
    assert_eq!((tab.status(), &*score(&tab)), ("Gran wins", "Gran 1 – 0 Ann"));
    assert_eq!(pairs(&mut tab), ["Ann 1-0-1 Gran"]);
}

#[test]
fn another_guests_name_begins_a_new_match() {
    let mut tab = Tab::new();
    tab.choose(Choice::TwoPlayers(true));
    tab.send(PairingAction::Length(3));
    tab.send(PairingAction::NameGuest(Colour::Blue, "Gran".into()));
    tab.play(STARTER_WINS);
    tab.send(PairingAction::NameGuest(Colour::Blue, " Gran".into()));
    assert_eq!(score(&tab), "Gran 1 – 0 Yellow");
    tab.send(PairingAction::NameGuest(Colour::Blue, "Joe".into()));
    assert_eq!((&*score(&tab), tab.status()), ("Joe 0 – 0 Yellow", "Joe’s turn"));
}

#[test]
fn an_undone_win_keeps_the_tally_and_the_record_in_step_through_a_new_game() {
    let mut tab = Tab::of_family(1, &["Ann", "Ben"]);
    seat(&mut tab, ["Ann", "Ben"]);
    tab.send(PairingAction::Length(2));
    tab.play(STARTER_WINS);
    tab.send(PlayAction::Undo);
    let after_undo = score(&tab);
    tab.new_game();
    assert_eq!([after_undo, score(&tab)], ["Ann 1 – 0 Ben"; 2]);
    assert_eq!(pairs(&mut tab), ["Ann 1-0-0 Ben"]);
}

/// Ann leads a first to two, and Ben has begun the second game with 7.
fn second_game() -> Tab {
    let mut tab = Tab::of_family(1, &["Ann", "Ben"]);
    seat(&mut tab, ["Ann", "Ben"]);
    tab.send(PairingAction::Length(2));
    tab.play(STARTER_WINS);
    tab.new_game();
    tab.play("7");
    tab
}

#[test]
fn a_match_has_one_board_whichever_of_its_players_is_on_show() {
    let mut tab = second_game();
    tab.switch_to("Ben");
    tab.send(PlayAction::Pick(None));
    tab.send(Action::Game(GameAction::Start));
    assert_eq!((tab.moves(), &*score(&tab)), ("7", "Ann 1 – 0 Ben"));
    tab.play("12");
    tab.switch_to("Ann");
    assert_eq!(tab.moves(), "712");
    tab.switch_to("Ben");
    tab.play("12121");
    tab.switch_to("Ann");
    assert_eq!(
        (tab.moves(), &*score(&tab), tab.coach()),
        ("71212121", "Ann 2 – 0 Ben", "Ann wins the match!")
    );
    assert_eq!(pairs(&mut tab), ["Ann 2-0-0 Ben"]);
}

#[test]
fn a_game_of_a_match_that_two_tabs_have_on_their_boards_ends_once() {
    let mut anns = second_game();
    let mut bens = anns.beside("");
    bens.switch_to("Ben");
    bens.send(PlayAction::Pick(None));
    bens.send(Action::Game(GameAction::Start));
    anns.play("3");
    bens.play("1212121");
    anns.play("43434");
    assert_eq!((anns.moves(), &*score(&anns)), ("71212121", "Ann 2 – 0 Ben"));
    assert_eq!([pairs(&mut anns), pairs(&mut bens)], [["Ann 2-0-0 Ben"]; 2]);
}

#[test]
fn the_loser_starts_the_next_game_unless_the_two_take_turns() {
    let second_wins = "12121272";
    for (starter, starts) in [
        (Starter::Player, ["Ann", "Ann", "Ben", "Ann", "Ann"]),
        (Starter::Turns, ["Ann", "Ben", "Ann", "Ben", "Ann"]),
    ] {
        let mut tab = Tab::of_family(1, &["Ann", "Ben"]);
        tab.choose(Choice::Starter(starter));
        seat(&mut tab, ["Ann", "Ben"]);
        for (place, moves) in [second_wins, STARTER_WINS, DRAWN, second_wins].into_iter().enumerate() {
            assert_eq!(tab.status(), format!("{}’s turn", starts[place]));
            tab.play(moves);
            assert_eq!(tab.coach(), format!("{} starts the next game.", starts[place + 1]));
            tab.new_game();
            tab.new_game();
        }
        tab.choose(Choice::Starter(Starter::Computer));
        assert_eq!(tab.status(), "Ben’s turn");
    }
}

#[test]
fn a_score_outlives_the_other_player() {
    let mut tab = Tab::of_family(1, &["Ann", "Ben"]);
    seat(&mut tab, ["Ann", "Ben"]);
    tab.play(STARTER_WINS);
    tab.request(StorageRequest::DeletePlayer);
    assert_eq!(pairs(&mut tab), ["Ben 0-0-1 Ann"]);
}
