//! Games by link between two players on each of two devices, with two tabs each. Links arrive late, twice, out of
//! order and forged. Players open their own links, answer one invitation twice over, and move in browsers that have
//! never seen the game. A model keeps its own list of who plays whom, and of the moves that each player must have.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;

use super::harness::{Device, Tab, column, seeded};
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::model::game::lineup::Colour;
use crate::model::game::series::{GameKey, Line};
use crate::model::people::friend::games::{FriendGame, FriendGames, LinkPhase};
use crate::model::people::friend::link::FriendLink;
use crate::model::people::preferences::Choice;
use crate::screens::friend::FriendAction;

const NAMES: [&str; 4] = ["Ann", "Ben", "Cem", "Dee"];

#[derive(Clone, Debug)]
enum Step {
    /// Invites both players of the other device, with a fair start if the flag is set.
    Invite(bool),
    /// Moves in one of the player's games, and sends the link if the flag is set.
    Move(Index, u8, bool),
    /// Opens the page's address in a new browser, and moves and sends from there.
    MoveElsewhere(Index, u8),
    TakeBack(Index),
    Resign(Index),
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
        1 => any::<bool>().prop_map(Step::Invite),
        40 => (index(), 1..=2u8, proptest::bool::weighted(0.8)).prop_map(|(game, number, sends)| Step::Move(game, number, sends)),
        3 => (index(), 1..=2u8).prop_map(|(game, number)| Step::MoveElsewhere(game, number)),
        4 => index().prop_map(Step::TakeBack),
        1 => index().prop_map(Step::Resign),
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

#[derive(Default)]
struct Model {
    /// Who sent each invitation, and who gave each answer, by series.
    authors: BTreeMap<u64, usize>,
    /// The lines that each player has sent or received at home.
    delivered: [BTreeSet<Line>; 4],
    /// The moves that each player has made at home and not sent. They may be gone again.
    unsent: [BTreeSet<Line>; 4],
    mail: Vec<FriendLink>,
    read: [BTreeSet<String>; 4],
    notices: BTreeSet<String>,
    new_browsers: u64,
}

fn player(tab: &Tab) -> usize {
    NAMES.iter().position(|&name| name == tab.player()).unwrap()
}

fn on_the_board(tab: &Tab) -> FriendLink {
    FriendLink::find(tab.address()).unwrap().unwrap()
}

fn view(tab: &Tab) -> (String, String) {
    (tab.moves().into(), tab.status().into())
}

/// Each colour keeps to two columns of its own, so that games end soon.
fn tap_as(colour: Colour, number: u8, tab: &mut Tab) {
    tab.tap(number + 4 * u8::from(colour == Colour::Yellow));
}

impl Model {
    /// The player's colour in this game, if it is theirs. An invitation is for both players of the other device.
    fn colour(&self, key: GameKey, player: usize) -> Option<Colour> {
        let (inviter, is_answered) =
            (self.authors[&key.invitation().series], key.series != key.invitation().series);
        let is_invited =
            if is_answered { self.authors[&key.series] == player } else { inviter / 2 != player / 2 };
        (inviter == player).then_some(Colour::Blue).or(is_invited.then_some(Colour::Yellow))
    }

    fn post(&mut self, tab: &mut Tab, player: usize) -> FriendLink {
        let link = FriendLink::find(&tab.send_link()).unwrap().unwrap();
        self.authors.entry(link.line.key.series).or_insert(player);
        assert_eq!(self.colour(link.line.key, player), Some(link.sender), "a move was made for the friend");
        self.mail.push(link.clone());
        link
    }

    fn send(&mut self, tab: &mut Tab) {
        let link = self.post(tab, player(tab));
        self.note(player(tab), &link);
    }

    fn note(&mut self, player: usize, link: &FriendLink) {
        self.delivered[player].extend(link.before.map(|before| before.line).into_iter().chain([link.line]));
        self.read[player].insert(link.code());
    }

    fn open(&mut self, tab: &mut Tab, link: &FriendLink) {
        let me = player(tab);
        tab.visit(&link.route().fragment());
        if tab.status() == "Choose a player" {
            tab.send(FriendAction::ForPlayer(tab.key_prefix_of(NAMES[me])));
        }
        assert_eq!((player(tab), tab.screen_name()), (me, "friend"));
        self.note(me, link);
        self.notices.extend(tab.alert(AlertKind::Reply).map(str::to_owned));
        // A browser that has not sent a move cannot know the side. The player does, and corrects it.
        let colour = self.colour(link.line.key, me).unwrap();
        if tab.status().ends_with(" wins") || (link.sender == colour && on_the_board(tab).reader() != colour)
        {
            tab.send(FriendAction::ChooseSide(colour));
        }
    }

    fn check(&self, tab: &Tab) {
        let (me, games) = (player(tab), FriendGames::of(&tab.profile().facts));
        for &line in &self.delivered[me] {
            assert!(games.through(line).is_some(), "a move is lost: {line:?}");
        }
        for game in &games.0 {
            let is_delivered = self.delivered[me].contains(&game.line());
            assert!(is_delivered || self.unsent[me].contains(&game.line()), "a move is made up: {game:?}");
            assert!(game.has_resigned(game.colour) || game.is_sent == is_delivered, "{game:?}");
            assert!(
                !game.is_seated || self.colour(game.key, me) == Some(game.colour),
                "the sides have changed"
            );
        }
        assert_eq!((tab.wins(), tab.profile().facts.games().count()), (0, 0));
    }

    fn mail_of(&self, player: usize) -> Vec<FriendLink> {
        self.mail.iter().filter(|link| self.colour(link.line.key, player).is_some()).cloned().collect()
    }

    /// Notes the line on the board as the player's own work.
    fn note_unsent(&mut self, tab: &Tab) {
        let line = on_the_board(tab).line;
        self.authors.entry(line.key.series).or_insert(player(tab));
        self.unsent[player(tab)].insert(line);
    }

    fn perform(&mut self, tab: &mut Tab, step: Step) {
        tab.send(DeviceEvent::Refresh);
        let (me, games) = (player(tab), FriendGames::of(&tab.profile().facts));
        let mail = self.mail_of(me);
        let own: Vec<_> =
            games.0.iter().filter(|game| self.colour(game.key, me) == Some(game.colour)).collect();
        let show = |tab: &mut Tab, index: Index, fits: fn(&FriendGame) -> bool| {
            let fitting: Vec<_> = own.iter().filter(|game| fits(game)).collect();
            let game = **fitting.get(index.index(fitting.len().max(1)))?;
            tab.visit(&game.route().fragment());
            Some(game)
        };
        match step {
            Step::Invite(is_fair) => {
                tab.choose(Choice::FairStart(is_fair));
                tab.visit("#/friend");
                tab.tap(1);
                self.send(tab);
            }
            Step::Move(index, number, sends) => {
                let Some(game) = show(tab, index, |game| game.ending().is_none()) else { return };
                tap_as(game.colour, number, tab);
                if tab.moves().len() > game.game.len() {
                    assert_eq!(game.line().to_move(), game.colour);
                    self.note_unsent(tab);
                    if sends {
                        self.send(tab);
                    }
                }
            }
            Step::MoveElsewhere(index, number) => {
                let Some(game) = show(tab, index, |game| game.ending().is_none()) else { return };
                self.new_browsers += 1;
                let mut elsewhere =
                    Tab::load(&Device::numbered(9 + self.new_browsers), Default::default(), tab.address());
                assert_eq!(view(&elsewhere), view(tab));
                tap_as(game.colour, number, &mut elsewhere);
                if elsewhere.moves() != tab.moves() {
                    self.post(&mut elsewhere, me);
                }
            }
            Step::TakeBack(index) => {
                let Some(game) = show(tab, index, |game| game.line().played() > 0) else { return };
                tab.send(FriendAction::TakeBack);
                if tab.moves().len() < game.game.len() {
                    assert!(
                        !self.delivered[me].contains(&game.line()),
                        "a move that was sent has been taken back"
                    );
                    self.delivered[me].extend(game.line().parent());
                }
            }
            Step::Resign(index) => {
                if show(tab, index, |game| game.ending().is_none()).is_some() {
                    tab.resign();
                }
            }
            Step::Send(index) => {
                if show(tab, index, FriendGame::can_be_sent).is_some() {
                    self.send(tab);
                }
            }
            Step::Rematch(index) => {
                if show(tab, index, |game| game.ending().is_some()).is_some() {
                    tab.send(FriendAction::Rematch);
                    self.note_unsent(tab);
                }
            }
            Step::OpenLatest => {
                if let Some(link) = mail.iter().rfind(|link| !self.read[me].contains(&link.code())) {
                    self.open(tab, link);
                }
            }
            Step::OpenAny(index) if !mail.is_empty() => self.open(tab, index.get(&mail)),
            Step::OpenForged(index, number) if !mail.is_empty() => {
                let link = index.get(&mail);
                let mut game = link.line.game().unwrap();
                let is_friends_move =
                    self.colour(link.line.key, me) != Some(link.sender) && !link.has_resigned;
                game.undo();
                if is_friends_move && link.line.played() > 1 && game.play(column(number)).is_ok() {
                    self.mail.push(FriendLink { line: Line::new(link.line.key, &game), ..link.clone() });
                    self.open(tab, &self.mail.last().unwrap().clone());
                }
            }
            Step::OpenAny(_) | Step::OpenForged(..) => {}
            Step::Reload => {
                let before = (tab.player(), view(tab));
                tab.reload();
                assert_eq!((tab.player(), view(tab)), before);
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

    /// Has every player send what they owe and open all their links. Both friends must then have the same endings.
    fn check_agreement(&mut self, tabs: &mut [Tab; 4]) -> usize {
        for tab in tabs.iter_mut() {
            let games = FriendGames::of(&tab.profile().facts);
            for game in games.0.iter().filter(|game| game.phase() == LinkPhase::ToSend) {
                tab.visit(&game.route().fragment());
                self.send(tab);
            }
        }
        let mut endings = BTreeMap::<GameKey, Vec<BTreeSet<_>>>::new();
        for (me, tab) in tabs.iter_mut().enumerate() {
            self.mail_of(me).iter().for_each(|link| self.open(tab, link));
            self.check(tab);
            let mut own = BTreeMap::<GameKey, BTreeSet<_>>::new();
            for game in FriendGames::of(&tab.profile().facts).0.iter().filter(|game| game.ending().is_some())
            {
                own.entry(game.key).or_default().insert((game.line(), game.ending_for_blue()));
            }
            own.into_iter().for_each(|(key, ends)| endings.entry(key).or_default().push(ends));
        }
        for (key, seen) in &endings {
            assert!(seen.len() == 2 && seen[0] == seen[1], "the friends disagree on {key:?}: {seen:?}");
        }
        endings.len()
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
                ([0, 0, 1, 1].map(|device| Tab::open(&devices[device])), Model::default());
            for (index, step) in [(0, Step::Invite(false))].into_iter().chain(steps) {
                model.perform(&mut tabs[index], step);
                model.check(&tabs[index]);
            }
            for (tab, name) in tabs.iter_mut().zip(NAMES) {
                tab.switch_to(name);
            }
            let endings = model.check_agreement(&mut tabs);
            let mut seen = seen.borrow_mut();
            seen.0.extend(model.notices);
            seen.1 += endings;
            Ok(())
        });
    run.unwrap();
    let (notices, endings) = seen.into_inner();
    for kind in ["your own link", "an older link", "does not match", "not made in this browser"] {
        assert!(notices.iter().any(|notice| notice.contains(kind)), "no link was {kind}");
    }
    assert!(endings > 20, "too few games ended to prove much: {endings}");
}
