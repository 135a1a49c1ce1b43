//! Two people at one device.

use crate::app::tests::harness::{DRAWN, Device, Tab};
use crate::machine::request::StorageRequest;
use crate::model::game::lineup::Colour;
use crate::model::people::pair_scores::PairScore;
use crate::model::people::preferences::Choice;
use crate::screens::play::score_bar::{tally, who};
use crate::screens::play::{PairingAction, PlayAction};
use crate::screens::record::RecordPage;

const STARTER_WINS: &str = "1212121";

fn seat(tab: &mut Tab, [blue, yellow]: [&str; 2]) {
    tab.choose(Choice::TwoPlayers(true));
    for (colour, name) in [(Colour::Blue, blue), (Colour::Yellow, yellow)] {
        tab.send(PairingAction::Seat(colour, Some(tab.key_prefix_of(name))));
    }
}

fn score(tab: &Tab) -> String {
    tally(&tab.app().state)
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
    assert_eq!(score(&tab), "Ann 0 – 0 Ben");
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
fn correcting_a_guests_name_keeps_the_match() {
    let mut tab = Tab::new();
    tab.choose(Choice::TwoPlayers(true));
    tab.send(PairingAction::Length(3));
    tab.play(STARTER_WINS);
    tab.send(PairingAction::NameGuest(Colour::Yellow, "Granny".into()));
    assert_eq!((&*score(&tab), tab.status()), ("Blue 1 – 0 Granny", "Granny’s turn"));
}

#[test]
fn a_score_outlives_the_other_player() {
    let mut tab = Tab::of_family(1, &["Ann", "Ben"]);
    seat(&mut tab, ["Ann", "Ben"]);
    tab.play(STARTER_WINS);
    tab.request(StorageRequest::DeletePlayer);
    assert_eq!(pairs(&mut tab), ["Ben 0-0-1 Ann"]);
}

#[test]
fn a_result_reaches_the_other_player_without_the_second_file() {
    let mut tab = Tab::of_family(1, &["Ann", "Ben"]);
    seat(&mut tab, ["Ann", "Ben"]);
    let mut tab = Tab::without_screens(&tab.device, "");
    tab.play(STARTER_WINS);
    tab.reload();
    tab.switch_to("Ben");
    assert_eq!(pairs(&mut tab), ["Ann 1-0-0 Ben"]);
}
