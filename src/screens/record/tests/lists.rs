//! The lists of past and unfinished games.

use four_engine::Level;

use crate::app::tests::harness::{DAY_MILLIS, DRAWN, Device, Tab, after};
use crate::machine::action::Action;
use crate::machine::game_in_play::GameAction;
use crate::model::people::preferences::Choice;
use crate::screens::record::games::UnfinishedView;
use crate::screens::record::machine::{RecordAction, RecordPage};
use crate::screens::review::ReviewAction;

fn listed(tab: &Tab) -> Vec<u64> {
    let page: &RecordPage = tab.machine();
    page.filter.games(&tab.profile().facts, page.past_games.0)
}

fn listed_moves(tab: &Tab) -> Vec<String> {
    listed(tab)
        .iter()
        .map(|&id| tab.profile().facts.game(id).unwrap().moves.game().unwrap().to_string())
        .collect()
}

#[test]
fn past_games_are_by_date_whenever_they_were_imported() {
    let play = |tab: &mut Tab, day: i64, moves: &str| {
        tab.device.state().millis = day * DAY_MILLIS;
        tab.new_game();
        tab.play(moves);
    };
    let (mut tab, mut old_phone) = (Tab::open(&Device::numbered(1)), Tab::open(&Device::numbered(2)));
    play(&mut tab, 5, "3434343");
    for (day, moves) in [(1, "1212121"), (2, "2323232"), (9, "4545454")] {
        play(&mut old_phone, day, moves);
    }
    tab.visit("#/record");
    tab.import(old_phone.export());
    assert_eq!(listed_moves(&tab), ["4545454", "3434343", "2323232", "1212121"]);
}

#[test]
fn past_games_are_filtered_by_opponent_and_result() {
    let mut tab = after(1, 1, 1);
    tab.send(Action::Game(GameAction::NewGameAgainst(Level::Easy.into())));
    tab.play("2323232");
    tab.choose(Choice::TwoPlayers(true));
    for moves in ["3434343", DRAWN] {
        tab.new_game();
        tab.play(moves);
    }
    tab.visit("#/record");
    for (opponent, result, expected) in [
        ("classic", "any", &["12121272", "1212121"][..]),
        ("any", "win", &["2323232", "1212121"]),
        ("any", "draw", &[DRAWN]),
        ("classic", "loss", &["12121272"]),
        ("two-players", "win", &["3434343"]),
        ("hard", "any", &[]),
    ] {
        tab.send(RecordAction::FilterOpponent(opponent.into()));
        tab.send(RecordAction::FilterResult(result.into()));
        tab.reload();
        assert_eq!(listed_moves(&tab), expected, "{opponent} {result}");
    }
}

#[test]
fn closing_a_review_leads_to_the_same_place_in_the_list() {
    for reloads in [false, true] {
        let mut tab = after(1, 30, 15);
        tab.visit("#/record");
        tab.send(RecordAction::FilterResult("win".into()));
        tab.send(RecordAction::MorePastGames);
        let games = listed(&tab);
        tab.send(RecordAction::Review(games[25]));
        if reloads {
            tab.reload();
        }
        tab.send(ReviewAction::Close);
        assert_eq!(
            (tab.address(), listed(&tab), tab.machine::<RecordPage>().reviewed),
            ("#/record", games.clone(), Some(games[25]))
        );
    }
}

#[test]
fn an_unfinished_game_has_its_date_and_its_deletion_can_be_undone() {
    let mut tab = Tab::started();
    tab.play("44");
    tab.new_game();
    tab.visit("#/record");
    let game = tab.profile().games_set_aside().next().unwrap().clone();
    assert_eq!(game.day, Some(tab.device.clock().today()));
    tab.send(RecordAction::Discard(game.id));
    assert_eq!(Tab::open(&tab.device).profile().games_set_aside().count(), 0);
    tab.reload();
    tab.send(RecordAction::UndoDiscard);
    tab.reload();
    tab.back_to_my_game();
    assert_eq!(tab.moves(), "44");
}

#[test]
fn the_unfinished_game_on_the_board_is_listed_and_can_be_deleted() {
    let mut tab = Tab::started();
    tab.play("44");
    tab.visit("#/record");
    let buttons = UnfinishedView::of(false, tab.machine(), &tab.app().state).games;
    tab.send(buttons[1].action.clone());
    tab.visit("");
    assert_eq!((tab.status(), tab.app().state.alerts.all()), ("Press Start", &[][..]));
}
