//! Games by link, between browsers that have storage of their own.

mod fairness;
mod games;
mod links;
mod names;
mod sides;

use super::FriendBoard;
use super::buttons::{chips, tools};
use crate::app::tests::harness::{Device, Tab};
use crate::machine::alerts::AlertKind;
use crate::model::game::series::Line;
use crate::model::people::friend::games::{FriendGame, FriendGames};
use crate::model::people::friend::link::FriendLink;
use crate::model::people::friend::tallies::FriendTallies;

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

fn read(link: &str) -> FriendLink {
    FriendLink::find(link).unwrap().unwrap()
}

fn with_moves(link: &str, moves: &str) -> String {
    let line = Line::new(read(link).line.key, &moves.parse().unwrap());
    FriendLink { line, sender: line.to_move().other(), ..read(link) }.route().fragment()
}

fn opened(number: u64, link: &str) -> Tab {
    let mut tab = browser(number);
    tab.visit(link);
    tab
}

fn shown(tab: &Tab) -> &FriendGame {
    &tab.machine::<FriendBoard>().shown
}

fn games(tab: &Tab) -> Vec<String> {
    FriendGames::of(&tab.profile().facts).0.iter().map(|game| game.game.to_string()).collect()
}

fn tallies(tab: &Tab) -> Vec<String> {
    FriendTallies::of(&tab.profile().facts).lines()
}

fn press(tab: &mut Tab, label: &str) {
    let (board, state) = (tab.machine(), &tab.app().state);
    tab.press([tools(board, state), chips(board, state)].concat(), label);
}

fn notice(tab: &Tab) -> &str {
    tab.alert(AlertKind::Reply).unwrap_or_default()
}
