//! Names, and invitations that several friends answer.

use super::{browser, exchange, games, notice, opened, play_on, read, shown, tallies};
use crate::app::tests::harness::{DAY_MILLIS, Tab};
use crate::components::handle::ViewModel;
use crate::machine::alerts::AlertKind;
use crate::model::people::friend::games::FriendGames;
use crate::model::people::friend::names::{friends_label, named_friend};
use crate::screens::friend::list_view::FriendsView;
use crate::screens::friend::{FriendAction, FriendListAction};

fn friends(tab: &Tab) -> Vec<String> {
    let facts = &tab.profile().facts;
    FriendGames::of(facts).0.iter().map(|game| friends_label(game.key, game.colour, facts)).collect()
}

#[test]
fn only_a_name_that_was_typed_for_links_travels() {
    let mut ann = Tab::of_family(1, &["Ann Example"]);
    ann.visit("#/friend");
    ann.tap(4);
    ann.send(FriendAction::NameFriend("Smelly".into()));
    let length = ann.share().fragment.len();
    assert_eq!((&*read(&ann.share().fragment).name, ann.address().len()), ("", length));
    ann.name_for_links("Ann");
    assert_eq!((&*read(&ann.share().fragment).name, ann.address().len()), ("Ann", length));
    assert!(length < "#/friend/".len() + 36, "there is no room for another name");
}

#[test]
fn the_tally_follows_a_friend_from_game_to_game() {
    let mut tabs = [browser(1), browser(2)];
    for typed in ["Ben", " ben "] {
        tabs[0].visit("#/friend");
        tabs[0].name_for_links("Zoë & 花子");
        play_on(&mut tabs, 0, "12");
        tabs[1].name_for_links(typed);
        play_on(&mut tabs, 0, "12121");
    }
    assert_eq!(tallies(&tabs[0]), ["ben, by link: you won 2, lost 0, drew 0"]);
    assert_eq!(tallies(&tabs[1]), ["Zoë & 花子, by link: you won 0, lost 2, drew 0"]);
}

#[test]
fn a_typed_name_stands_against_links_and_a_long_one_is_refused() {
    let (mut tabs, _) = exchange("44");
    tabs[0].send(FriendAction::NameFriend("\u{202e}سارة".into()));
    tabs[1].name_for_links("S");
    play_on(&mut tabs, 0, "55");
    tabs[0].send(FriendAction::NameFriend("x".repeat(21)));
    assert_eq!(
        tabs[0].alert(AlertKind::Name),
        Some("That name is too long. It can have up to 20 characters.")
    );
    assert_eq!(named_friend(shown(&tabs[0]), &tabs[0].profile().facts).unwrap(), "\u{2068}سارة\u{2069}");
}

/// Ann's browser, her invitation, and the browser and answer of a friend with each of these names. All play column 4.
fn group(names: &[&str]) -> (Tab, String, Vec<(Tab, String)>) {
    let ([ann, _], mut links) = exchange("4");
    let answer = |(name, number): (&&str, u64)| {
        let mut friend = opened(number, &links[0]);
        friend.tap(4);
        friend.name_for_links(name);
        let link = friend.send_link();
        (friend, link)
    };
    let answers = names.iter().zip(3..).map(answer).collect();
    (ann, links.remove(0), answers)
}

#[test]
fn each_answer_to_an_invitation_is_a_game_with_its_own_friend_and_tally() {
    let (mut ann, _, answers) = group(&["Ben", "Cem"]);
    for (_, link) in &answers {
        ann.visit(link);
        assert_eq!((ann.status(), notice(&ann), shown(&ann).is_disputed), ("Your turn", "", false));
    }
    assert_eq!(
        (friends(&ann), games(&ann)),
        (vec!["Cem".to_owned(), "Ben".into()], vec!["44".to_owned(); 2])
    );
    for ((friend, link), moves) in answers.into_iter().zip(["1212121", "12121272"]) {
        ann.visit(&link);
        let mut tabs = [ann, friend];
        play_on(&mut tabs, 0, moves);
        [ann, _] = tabs;
    }
    assert_eq!(
        tallies(&ann),
        ["Cem, by link: you won 0, lost 1, drew 0", "Ben, by link: you won 1, lost 0, drew 0"]
    );
}

#[test]
fn a_name_typed_on_an_invitation_goes_to_the_first_answer_that_has_none() {
    for (names, expected) in [(["", ""], ["Friend", "Gran"]), (["Ben", ""], ["Friend", "Ben"])] {
        let (mut ann, _, answers) = group(&names);
        ann.send(FriendAction::NameFriend("Gran".into()));
        answers.iter().for_each(|(_, link)| ann.visit(link));
        assert_eq!(friends(&ann), expected);
    }
}

#[test]
fn somebody_elses_answer_neither_uses_the_invitation_up_nor_passes_for_ones_own() {
    let (_, invitation, mut answers) = group(&["Ben", "Cem"]);
    let mut dee = opened(9, &answers[0].1);
    dee.visit(&invitation);
    assert_eq!((dee.moves(), dee.status(), notice(&dee)), ("4", "Your turn", ""));

    let (cems_link, ben) = (answers[1].1.clone(), &mut answers[0].0);
    ben.visit(&cems_link);
    assert!(notice(ben).ends_with("It may be somebody else’s."));
    ben.visit(&invitation);
    assert_eq!((ben.moves(), ben.status()), ("44", "Their turn"));
}

#[test]
fn the_list_has_the_waiting_games_first_each_with_a_date_and_a_name_that_can_be_given_there() {
    let ([mut ann, _], _) = exchange("44");
    for sends in [false, true] {
        ann.device.state().millis += DAY_MILLIS;
        ann.visit("#/friend");
        ann.tap(4);
        if sends {
            ann.send_link();
        }
    }
    let id = shown(&ann).id();
    ann.visit("#/friends");
    ann.send(FriendListAction::Name(id, "Gran".into()));
    let rows = FriendsView::of(ann.machine(), &ann.app().state).under_way.above;
    let rows = rows.into_iter().filter_map(|row| Some(format!("{}: {}", row.look.text, row.look.detail?)));
    assert_eq!(
        Vec::from_iter(rows),
        [
            "Friend: Send your move · 2027-01-05",
            "Friend: Your turn · 2027-01-04",
            "Gran: Their turn · 2027-01-06"
        ]
    );
}
