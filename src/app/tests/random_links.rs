//! Games by link between two players on each of two devices, with two tabs each. Links arrive late, twice, out of
//! order and forged, and a model keeps its own list of the moves that each player must have.

use std::collections::{BTreeMap, BTreeSet};

use four_engine::Game;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;

use super::harness::{Tab, column, seeded};
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::model::game::lineup::Colour;
use crate::model::people::friend::games::{FriendGame, FriendGames};
use crate::model::people::friend::link::FriendLink;
use crate::model::record::fact::GameKey;
use crate::screens::friend::FriendAction;

const NAMES: [&str; 4] = ["Ann", "Ben", "Cem", "Dee"];

#[derive(Clone, Debug)]
enum Step {
    /// Begins a game against this player of the other device.
    Begin(usize, u8),
    /// Moves in one of the player's games, and sends the link if the flag is set.
    Move(Index, u8, bool),
    TakeBack(Index),
    Send(Index),
    Rematch(Index),
    OpenLatest,
    OpenAny(Index),
    /// Opens a link altered as if the friend had played this column instead of their last move, in another browser.
    OpenForged(Index, u8),
    Reload,
    Switch(usize),
    ExportAndImport,
}

fn step() -> impl Strategy<Value = Step> {
    let index = any::<Index>;
    prop_oneof![
        1 => (0..2usize, 1..=2u8).prop_map(|(friend, number)| Step::Begin(friend, number)),
        40 => (index(), 1..=2u8, proptest::bool::weighted(0.8)).prop_map(|(game, number, sends)| Step::Move(game, number, sends)),
        4 => index().prop_map(Step::TakeBack),
        8 => index().prop_map(Step::Send),
        4 => index().prop_map(Step::Rematch),
        30 => Just(Step::OpenLatest),
        12 => index().prop_map(Step::OpenAny),
        1 => (index(), 1..=7u8).prop_map(|(link, number)| Step::OpenForged(link, number)),
        4 => Just(Step::Reload),
        8 => (0..2usize).prop_map(Step::Switch),
        1 => Just(Step::ExportAndImport),
    ]
}

type Line = (GameKey, String);

#[derive(Default)]
struct Model {
    /// Blue's player and Yellow's, by series.
    pairs: BTreeMap<u64, [usize; 2]>,
    /// The lines that each player has sent or received.
    sent_or_received: [BTreeSet<Line>; 4],
    unsent: [BTreeSet<Line>; 4],
    mail: Vec<FriendLink>,
    notices: BTreeSet<String>,
}

fn player(tab: &Tab) -> usize {
    NAMES.iter().position(|&name| name == tab.player()).unwrap()
}

fn line(game: &FriendGame) -> Line {
    (game.key, game.game.to_string())
}

impl Model {
    fn receiver(&self, link: &FriendLink) -> usize {
        self.pairs[&link.key.series][link.key.receiver(link.game.len()) as usize]
    }

    fn send(&mut self, tab: &mut Tab) {
        let link = FriendLink::find(&tab.send_link()).unwrap().unwrap();
        self.note(player(tab), &link);
        self.mail.push(link);
    }

    fn note(&mut self, player: usize, link: &FriendLink) {
        let before = (!link.before.is_empty()).then(|| (link.key.before(), link.before.to_string()));
        for line in before.into_iter().chain([(link.key, link.game.to_string())]) {
            self.unsent[player].remove(&line);
            self.sent_or_received[player].insert(line);
        }
    }

    fn open(&mut self, tab: &mut Tab, link: &FriendLink) {
        let reader = player(tab);
        tab.visit(&link.route().fragment());
        assert_eq!(player(tab), reader);
        assert!(tab.moves().starts_with(&link.game.to_string()));
        self.note(reader, link);
        self.notices.extend(tab.alert(AlertKind::Reply).map(str::to_owned));
    }

    fn check(&self, tab: &Tab) {
        let player = player(tab);
        let lines: Vec<&Line> = self.sent_or_received[player].union(&self.unsent[player]).collect();
        let is_end = |line: &&&Line| {
            !lines.iter().any(|other| other != *line && other.0 == line.0 && other.1.starts_with(&line.1))
        };
        let games = FriendGames::of(&tab.profile().facts);
        let kept: BTreeSet<Line> = games.0.iter().map(line).collect();
        assert_eq!(kept, lines.iter().filter(is_end).map(|&line| line.clone()).collect());
        for game in &games.0 {
            assert_eq!(self.pairs[&game.key.series][game.colour as usize], player, "the sides have changed");
            assert_eq!(game.is_sent, self.sent_or_received[player].contains(&line(game)));
        }
        assert_eq!((tab.wins(), tab.profile().facts.games().count()), (0, 0));
    }

    fn perform(&mut self, tab: &mut Tab, step: Step) {
        tab.send(DeviceEvent::Refresh);
        let (me, games) = (player(tab), FriendGames::of(&tab.profile().facts));
        let show = |tab: &mut Tab, index: Index, fits: fn(&FriendGame) -> bool| {
            let fitting: Vec<_> = games.0.iter().filter(|game| fits(game)).collect();
            let game = (!fitting.is_empty()).then(|| (*index.get(&fitting)).clone())?;
            tab.visit(&game.route().fragment());
            Some(game)
        };
        let mail: Vec<FriendLink> =
            self.mail.iter().filter(|link| self.pairs[&link.key.series].contains(&me)).cloned().collect();
        match step {
            Step::Begin(friend, number) => {
                tab.visit("#/friend");
                tab.tap(number);
                let series = FriendLink::find(&tab.share().fragment).unwrap().unwrap().key.series;
                self.pairs.insert(series, [me, (me / 2 * 2 + 2 + friend) % 4]);
                self.send(tab);
            }
            Step::Move(index, number, sends) => {
                let Some(game) = show(tab, index, |game| game.ending().is_none()) else { return };
                // Each colour keeps to two columns of its own, so that games end soon.
                let number = number + 4 * u8::from(game.colour == Colour::Yellow);
                let mut next = game.game.clone();
                let is_own_turn = self.pairs[&game.key.series][game.key.receiver(next.len()) as usize] == me;
                let has_moved = is_own_turn && next.play(column(number)).is_ok();
                tab.tap(number);
                assert_eq!(tab.moves(), next.to_string());
                if has_moved {
                    self.unsent[me].insert((game.key, next.to_string()));
                    if sends {
                        self.send(tab);
                    }
                }
            }
            Step::TakeBack(index) => {
                let Some(game) = show(tab, index, |game| !game.game.is_empty()) else { return };
                tab.send(FriendAction::TakeBack);
                if self.unsent[me].remove(&line(&game)) {
                    let before = (game.key, game.game.prefix(game.game.len() - 1).to_string());
                    self.unsent[me].remove(&before);
                    self.sent_or_received[me].insert(before);
                }
            }
            Step::Send(index) => {
                if show(tab, index, FriendGame::has_own_link).is_some() {
                    self.send(tab);
                }
            }
            Step::Rematch(index) => {
                let Some(game) = show(tab, index, |game| game.ending().is_some()) else { return };
                tab.send(FriendAction::Rematch);
                self.unsent[me].insert((game.key.rematch(), String::new()));
            }
            Step::OpenLatest => {
                let is_unread = |link: &&FriendLink| {
                    !self.sent_or_received[me].contains(&(link.key, link.game.to_string()))
                };
                if let Some(link) = mail.iter().rfind(is_unread) {
                    self.open(tab, link);
                }
            }
            Step::OpenAny(index) if !mail.is_empty() => self.open(tab, index.get(&mail)),
            Step::OpenForged(index, number) if !mail.is_empty() => {
                let link = index.get(&mail);
                let mut game: Game = link.game.prefix(link.game.len().saturating_sub(1));
                if self.receiver(link) == me && !link.game.is_empty() && game.play(column(number)).is_ok() {
                    self.open(tab, &FriendLink { game, ..link.clone() });
                }
            }
            Step::OpenAny(_) | Step::OpenForged(..) => {}
            Step::Reload => {
                let before = (tab.player(), tab.moves().to_owned(), tab.status().to_owned());
                tab.reload();
                assert_eq!((tab.player(), tab.moves().to_owned(), tab.status().to_owned()), before);
            }
            Step::Switch(player) => tab.switch_to(NAMES[me / 2 * 2 + player]),
            Step::ExportAndImport => {
                let mut elsewhere = Tab::new();
                elsewhere.import(tab.export());
                self.check(&elsewhere);
                tab.import(elsewhere.export());
            }
        }
    }
}

#[test]
fn whatever_order_links_come_in_no_move_is_lost_or_made_for_the_friend() {
    let cases = std::env::var("PROPTEST_CASES").map_or(12, |cases| cases.parse().unwrap());
    let config = ProptestConfig { cases, max_shrink_iters: 300, ..seeded(20) };
    let seen = std::cell::RefCell::new((BTreeSet::new(), 0));
    let run =
        TestRunner::new(config).run(&proptest::collection::vec((0..4usize, step()), 300..700), |steps| {
            let devices =
                [0, 1].map(|number| Tab::of_family(number as u64 + 1, &NAMES[2 * number..][..2]).device);
            let (mut tabs, mut model) =
                (Vec::from_iter((0..4).map(|index| Tab::open(&devices[index / 2]))), Model::default());
            for (index, step) in [(0, Step::Begin(0, 1))].into_iter().chain(steps) {
                model.perform(&mut tabs[index], step);
                model.check(&tabs[index]);
            }
            for (player, name) in NAMES.into_iter().enumerate() {
                let mut tab = Tab::open(&devices[player / 2]);
                tab.switch_to(name);
                model.check(&tab);
            }
            let mut seen = seen.borrow_mut();
            seen.0.extend(model.notices);
            seen.1 += model.mail.iter().filter(|link| link.key.round > 0).count();
            Ok(())
        });
    run.unwrap();
    let (notices, rematch_links) = seen.into_inner();
    for kind in ["your own link", "an older link", "does not match"] {
        assert!(notices.iter().any(|notice| notice.contains(kind)), "no link was {kind}");
    }
    assert!(rematch_links > 5, "too few games ended to prove much: {rematch_links}");
}
