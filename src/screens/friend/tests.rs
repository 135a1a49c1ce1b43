use four_engine::Side;

use super::list::FriendListAction;
use super::list_view::under_way;
use super::paste::open_pasted;
use super::view::{tally, tools};
use super::{FriendAction, FriendBoard};
use crate::app::tests::harness::{DRAWN, Device, Tab};
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::model::game::lineup::Who;
use crate::model::people::friend::games::FriendGames;
use crate::model::people::friend::link::FriendLink;
use crate::model::people::friend::names::FriendTallies;
use crate::model::people::preferences::Choice;
use crate::model::record::game_rating::GameRating;
use crate::screens::review::ReviewAction;

fn browser(number: u64) -> Tab {
    Tab::open(&Device::numbered(number))
}

/// Two browsers that have played these moves by link, and the links in order. The first began.
fn exchange(moves: &str) -> ([Tab; 2], Vec<String>) {
    let mut tabs = [browser(1), browser(2)];
    tabs[0].visit("#/friend");
    let links = play_on(&mut tabs, 0, moves);
    (tabs, links)
}

fn play_on(tabs: &mut [Tab; 2], starter: usize, moves: &str) -> Vec<String> {
    let turn = |(index, digit): (usize, u8)| {
        let mover = (starter + index) % 2;
        assert_eq!(tabs[mover].status(), "Your turn");
        tabs[mover].tap(digit - b'0');
        let link = tabs[mover].send_link();
        tabs[1 - mover].visit(&link);
        link
    };
    moves.bytes().enumerate().map(turn).collect()
}

fn with_moves(link: &str, moves: &str) -> String {
    FriendLink { game: moves.parse().unwrap(), ..FriendLink::find(link).unwrap().unwrap() }.route().fragment()
}

fn games(tab: &Tab) -> Vec<String> {
    FriendGames::of(&tab.profile().facts).0.iter().map(|game| game.game.to_string()).collect()
}

fn tallies(tab: &Tab) -> Vec<String> {
    FriendTallies::of(&tab.profile().facts).lines()
}

fn press(tab: &mut Tab, label: &str) {
    let tools = tools(&tab.machine::<FriendBoard>().shown);
    tab.send(tools.into_iter().find(|tool| tool.look.text == label).expect("no such button").action);
}

fn notice(tab: &Tab) -> &str {
    tab.alert(AlertKind::Reply).unwrap_or_default()
}

#[test]
fn a_whole_game_is_played_by_links_and_stays_apart_from_wins_and_rating() {
    let ([ann, ben], _) = exchange("1212121");
    assert_eq!([ann.status(), ben.status()], ["You win", "You lose"]);
    assert_eq!(tallies(&ann), ["Friend, by link: you won 1, lost 0, drew 0"]);
    assert_eq!(tallies(&ben), ["Friend, by link: you won 0, lost 1, drew 0"]);
    for tab in [ann, ben] {
        assert_eq!(
            (tab.wins(), GameRating::of(&tab.profile().facts).history.len(), notice(&tab)),
            (0, 1, "")
        );
    }
    assert!(exchange(DRAWN).0.iter().all(|tab| tab.status() == "Draw"));
}

#[test]
fn the_friend_sees_the_last_disc_fall_and_hears_of_it() {
    let mut new_browser = browser(3);
    new_browser.visit(&exchange("445").1[2]);
    let board = &new_browser.app().state.board_view.board;
    assert_eq!(Vec::from_iter(board.fallen.cells()), [board.last.unwrap()]);
    assert_eq!(new_browser.app().speech, "Blue: column 5, row 1. Your turn.");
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
    assert!(code(&message.fragment).len() <= 28 && longest.len() <= 53, "{longest}");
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
    let cut = (10..link.len()).map(|end| link[..end].to_owned());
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
    assert!(notice(&Tab::at(&format!("#/friend/08{}", &link[11..]))).contains("newer version"));
}

#[test]
fn the_players_own_link_does_not_let_them_move_for_the_friend() {
    let ([ann, _], links) = exchange("445");
    let mut tab = ann.beside(&links[2]);
    assert!(notice(&tab).starts_with("That is your own link"));
    tab.tap(1);
    assert_eq!((tab.moves(), tab.status()), ("445", "Send your move: done"));
}

#[test]
fn a_chat_apps_browser_that_first_saw_the_players_own_link_still_takes_the_reply() {
    let (_, links) = exchange("4453");
    let mut chat = browser(3);
    for link in &links[2..] {
        chat.visit(link);
    }
    assert_eq!(
        (chat.status(), chat.app().state.board_view.board.lineup.who(Side::First)),
        ("Your turn", Who::You)
    );
}

#[test]
fn an_old_link_takes_no_move_back_even_after_the_game_was_deleted() {
    let ([_, mut ben], links) = exchange("44536");
    for deletes in [false, true] {
        if deletes {
            let id = ben.machine::<FriendBoard>().shown.id();
            ben.visit("#/friends");
            ben.send(FriendListAction::Delete(id));
            assert!(games(&ben).is_empty());
        }
        ben.visit(&links[0]);
        assert_eq!((ben.moves(), ben.status()), ("44536", "Your turn"));
        assert!(notice(&ben).starts_with("That is an older link"));
    }
}

#[test]
fn a_link_that_contradicts_the_known_moves_says_so_and_keeps_both() {
    let ([mut ann, _], links) = exchange("4453");
    ann.tap(1);
    ann.visit(&with_moves(&links[3], "4457"));
    assert!(notice(&ann).starts_with("This link does not match"));
    assert!(ann.coach().contains("two versions"));
    assert_eq!(games(&ann), ["4457", "44531"]);

    let id = ann.machine::<FriendBoard>().shown.id();
    ann.visit("#/friends");
    ann.send(FriendListAction::Delete(id));
    assert_eq!(games(&ann), ["44531"]);
    ann.send(FriendListAction::UndoDelete);
    assert_eq!(games(&ann).len(), 2);
}

#[test]
fn a_game_that_has_ended_in_two_ways_counts_once() {
    let ([_, mut ben], links) = exchange("1212121");
    ben.visit(&with_moves(&links[6], "1212131"));
    assert_eq!(
        (games(&ben).len(), &tallies(&ben)[..]),
        (2, &["Friend, by link: you won 0, lost 1, drew 0".to_owned()][..])
    );
}

#[test]
fn a_link_with_a_move_that_the_player_did_not_make_here_says_so() {
    let ([mut ann, _], links) = exchange("44");
    ann.visit(&with_moves(&links[1], "4411"));
    assert!(notice(&ann).contains("not made in this browser"));
    assert_eq!((ann.moves(), ann.status()), ("4411", "Your turn"));
}

#[test]
fn a_move_can_be_taken_back_until_it_is_sent_or_copied() {
    let sendings: [fn(&mut Tab); 2] = [|tab| drop(tab.send_link()), |tab| tab.send(FriendAction::Copied)];
    for (before, send) in ["", "44"].into_iter().zip(sendings) {
        let ([mut ann, _], _) = exchange(before);
        ann.tap(1);
        // A share sheet that is closed again reports nothing.
        ann.share();
        ann.reload();
        assert_eq!(ann.status(), "Send your move");
        ann.send(FriendAction::TakeBack);
        ann.send(FriendAction::TakeBack);
        assert_eq!((ann.moves(), ann.status()), (before, "Your turn"));
        ann.tap(2);
        send(&mut ann);
        ann.send(FriendAction::TakeBack);
        assert_eq!(games(&ann), [format!("{before}2")]);
    }
}

#[test]
fn two_tabs_follow_each_other_and_make_one_move() {
    let ([mut ann, _], links) = exchange("44");
    let mut other = ann.beside(&links[1]);
    ann.tap(1);
    other.tap(2);
    assert_eq!((other.moves(), &games(&other)[..]), ("441", &["441".to_owned()][..]));
    other.send(FriendAction::TakeBack);
    ann.send(DeviceEvent::Refresh);
    assert_eq!((ann.moves(), ann.status()), ("44", "Your turn"));
}

#[test]
fn the_list_has_the_games_that_wait_for_the_player_first() {
    let ([mut ann, _], _) = exchange("44");
    for sends in [false, true] {
        ann.visit("#/friend");
        ann.tap(3);
        if sends {
            ann.send_link();
        }
    }
    let listed: Vec<String> =
        under_way(&ann.app().state).into_iter().filter_map(|entry| entry.look.detail).collect();
    assert_eq!(listed, ["Send your move · 1 move", "Your turn · 2 moves", "Their turn · 1 move"]);
}

#[test]
fn in_a_rematch_the_other_side_starts_whoever_offers_it() {
    for offering in [&[0][..], &[1], &[0, 1]] {
        let (mut tabs, _) = exchange("1212121");
        for &index in offering {
            press(&mut tabs[index], "Rematch");
        }
        if offering.contains(&0) {
            tabs[0].tap(4);
            assert_eq!((tabs[0].moves(), tabs[0].status()), ("", "Send your move"));
            let invitation = tabs[0].send_link();
            tabs[1].visit(&invitation);
        }
        play_on(&mut tabs, 1, "1212121");
        assert_eq!((tabs[1].status(), games(&tabs[0]).len()), ("You win", 2));
        assert_eq!(tally(&tabs[0].machine::<FriendBoard>().shown, &tabs[0].app().state), "You 1 – 1 Friend");
    }
}

#[test]
fn a_rematch_that_is_offered_before_the_last_move_is_sent_carries_that_move() {
    let ([mut ann, mut ben], _) = exchange("121212");
    ann.tap(1);
    press(&mut ann, "Rematch");
    ben.visit(&ann.send_link());
    assert_eq!(
        (ben.status(), &tallies(&ben)[0][..]),
        ("Your turn", "Friend, by link: you won 0, lost 1, drew 0")
    );
    assert_eq!(
        [&ann, &ben].map(|tab| under_way(&tab.app().state).len()),
        [2, 2],
        "one game, with its delete button"
    );
}

#[test]
fn both_can_review_the_game_as_themselves_and_come_back() {
    for (mut tab, side) in exchange("1212121").0.into_iter().zip(Side::ALL) {
        press(&mut tab, "Review");
        tab.send(ReviewAction::Close);
        assert_eq!(tab.screen_name(), "friend");
        press(&mut tab, "Review");
        tab.reload();
        assert_eq!(
            (tab.screen_name(), tab.app().state.board_view.board.lineup.who(side)),
            ("review", Who::You)
        );
    }
}

#[test]
fn a_game_under_way_has_no_hint_verdict_threat_or_review() {
    let ([mut ann, _], _) = exchange("4455");
    ann.choose(Choice::Verdicts(true));
    ann.choose(Choice::Threats(true));
    ann.send(Action::Hint);
    let view = &ann.app().state.board_view;
    assert_eq!(
        (&ann.job, view.board.labels, view.board.markup.star, view.threats.len()),
        (&None, [None; 7], None, 0)
    );
    let labels: Vec<String> =
        tools(&ann.machine::<FriendBoard>().shown).into_iter().map(|tool| tool.look.text).collect();
    assert_eq!(labels, ["Send link", "Undo", "Games"]);
}

#[test]
fn names_travel_and_the_tally_follows_a_friend_from_game_to_game() {
    let mut tabs = [Tab::of_family(1, &["Zoë & 花子"]), browser(2)];
    for typed in ["Ben", " ben "] {
        tabs[0].visit("#/friend");
        play_on(&mut tabs, 0, "12");
        tabs[1].send(FriendAction::NameSelf(typed.into()));
        play_on(&mut tabs, 0, "12121");
    }
    assert_eq!(tallies(&tabs[0]), ["ben, by link: you won 2, lost 0, drew 0"]);
    assert_eq!(tallies(&tabs[1]), ["Zoë & 花子, by link: you won 0, lost 2, drew 0"]);
}

#[test]
fn a_typed_name_stands_against_links_and_a_long_one_is_refused() {
    let (mut tabs, _) = exchange("44");
    tabs[0].send(FriendAction::NameFriend("\u{202e}سارة".into()));
    tabs[1].send(FriendAction::NameSelf("S".into()));
    play_on(&mut tabs, 0, "55");
    tabs[0].send(FriendAction::NameFriend("x".repeat(21)));
    assert_eq!(
        tabs[0].alert(AlertKind::Name),
        Some("That name is too long. It can have up to 20 characters.")
    );
    assert_eq!(
        tally(&tabs[0].machine::<FriendBoard>().shown, &tabs[0].app().state),
        "Against \u{2068}سارة\u{2069}"
    );
}

#[test]
fn a_reply_goes_to_the_player_whose_game_it_is() {
    let mut tabs = [Tab::of_family(1, &["Ann", "Mia"]), browser(2)];
    tabs[0].switch_to("Mia");
    tabs[0].visit("#/friend");
    let link = play_on(&mut tabs, 0, "4").remove(0);
    let [family, _] = &mut tabs;
    family.switch_to("Ann");
    family.visit(&with_moves(&link, "45"));
    assert_eq!((&*family.player(), family.moves(), family.status()), ("Mia", "45", "Your turn"));
    assert_eq!(notice(family), "This game is Mia’s, so Mia is playing now.");
    family.switch_to("Ann");
    assert!(games(family).is_empty());
}

#[test]
fn two_players_of_one_device_can_play_each_other_by_link() {
    let mut tabs = [Tab::of_family(1, &["Ann", "Mia"]), Tab::new()];
    tabs[1] = tabs[0].beside("");
    tabs[1].switch_to("Mia");
    tabs[0].visit("#/friend");
    play_on(&mut tabs, 0, "1212121");
    assert_eq!(
        tabs.each_ref().map(|tab| (tab.player(), tab.status())),
        [("Ann".into(), "You win"), ("Mia".into(), "You lose")]
    );
}

#[test]
fn reset_wipes_the_finished_games_and_a_file_brings_them_back() {
    let (mut tabs, _) = exchange("1212121");
    press(&mut tabs[1], "Rematch");
    play_on(&mut tabs, 1, "44");
    let [ann, _] = &mut tabs;
    let file = ann.export();
    ann.reset();
    ann.reload();
    assert_eq!((games(ann), ann.status()), (vec!["44".to_owned()], "Send your move: done"));
    assert!(ann.import(file).contains("Games by link that are new or further on: 1."));
    assert_eq!(tallies(ann).len(), 1);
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
fn the_address_of_a_game_that_is_kept_elsewhere_says_so() {
    let ([ann, _], _) = exchange("4");
    let stranger = Tab::at(ann.address());
    assert!(
        stranger.screen_name() == "friends" && notice(&stranger).starts_with("That game is not kept here")
    );
}
