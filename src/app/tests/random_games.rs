//! Three tabs and two players on each of three devices, against a model that keeps its own list of what happened.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use four_engine::Level;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::harness::{DAY_MILLIS, Tab};
use crate::app::input::Input;
use crate::machine::action::Action;
use crate::machine::event::DeviceEvent;
use crate::machine::game_in_play::GameAction;
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::model::game::origin::Origin;
use crate::model::game::round::Round;
use crate::model::game::tally::Ending;
use crate::model::people::player_list::KeyPrefix;
use crate::model::people::preferences::{Choice, Setting};
use crate::screens::play::PlayAction;

const PLAYERS: [&str; 2] = ["Ann", "Ben"];
/// There is one record for each player of each device.
const RECORDS: usize = 6;

#[derive(Clone, Debug)]
enum Step {
    /// A few moves, for whoever's turn it is.
    Moves(Vec<u8>),
    Act(Input),
    BackToMyGame,
    Link(String),
    /// Whether the tab's saves wait for a frame from now on, while other tabs go on.
    HoldFrames(bool),
    DrawFrame,
    Refresh,
    Reload,
    Switch(usize),
    /// The tab imports what the tab with this index exports.
    Import(usize),
    RefuseReadsAfter(usize),
    RefuseWritesAfter(usize),
    Recover,
    SetClock(i64),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        // A narrow choice of columns makes wins and full columns common.
        50 => proptest::collection::vec(1..=4u8, 1..6).prop_map(Step::Moves),
        8 => Just(Step::Act(Action::Game(GameAction::NewGame).into())),
        4 => Just(Step::Act(PlayAction::Undo.into())),
        2 => Just(Step::Act(PlayAction::Redo.into())),
        3 => Just(Step::BackToMyGame),
        2 => "#moves=[1-8]{0,6}(&level=easy)?(&players=2)?".prop_map(Step::Link),
        2 => (0..6usize).prop_map(|level| Step::Act(Action::Choose(Choice::Opponent(Level::ALL[level].into())).into())),
        2 => Just(Step::Act(Action::Choose(Choice::Opponent(Opponent::EvenMatch)).into())),
        1 => (0..3usize).prop_map(|starter| Step::Act(Action::Choose(Setting::Starter.choices()[starter]).into())),
        3 => any::<bool>().prop_map(Step::HoldFrames),
        3 => Just(Step::DrawFrame),
        4 => Just(Step::Refresh),
        4 => Just(Step::Reload),
        5 => (0..PLAYERS.len()).prop_map(Step::Switch),
        2 => (0..9usize).prop_map(Step::Import),
        1 => (0..60usize).prop_map(Step::RefuseReadsAfter),
        2 => (0..6usize).prop_map(Step::RefuseWritesAfter),
        6 => Just(Step::Recover),
        1 => (-30_000..30_000i64).prop_map(Step::SetClock),
    ]
}

/// A game as the model names it: its id where it first ended, and the moves that ended it.
type Name = (u64, String);

#[derive(Default)]
struct Model {
    /// The name that each result id stands for.
    names: BTreeMap<u64, Name>,
    /// For each record, the best ending of each counted game that it must know of.
    endings: [BTreeMap<Name, Ending>; RECORDS],
    /// For each record, every line of moves that was made there, with its game's result id.
    lines: [BTreeSet<(u64, String)>; RECORDS],
    /// Lines that a player has taken back and played differently.
    rewritten: [BTreeSet<String>; RECORDS],
}

fn record_on_show(device: usize, tab: &Tab) -> usize {
    device * PLAYERS.len() + usize::from(tab.profile().players.owner.key_prefix != KeyPrefix::FIRST)
}

fn open_game(tab: &Tab) -> Option<OpenGame> {
    tab.profile().current_game().cloned()
}

fn whole_line(round: &Round) -> String {
    let mut round = round.clone();
    while round.can_redo() {
        round.redo();
    }
    round.game().to_string()
}

impl Model {
    fn make_move(&mut self, record: usize, tab: &mut Tab, number: u8) {
        // The model must see what the tab is about to see.
        tab.send(DeviceEvent::Refresh);
        let before = open_game(tab);
        tab.play(&number.to_string());
        let Some(after) = open_game(tab) else { return };
        let played = before.as_ref().map_or(0, |game| game.round.played());
        if after.round.played() == played {
            return;
        }
        assert_eq!(after.round.played(), played + 1);
        let line = after.round.game().to_string();
        if let Some(before) = before.as_ref().filter(|before| before.round.can_redo()) {
            self.rewritten[record].insert(whole_line(&before.round));
        }
        self.lines[record].insert((after.result_id, line.clone()));
        if let Some(ending) = after.round.ending() {
            let name = self.names.entry(after.result_id).or_insert((after.id, line)).clone();
            if after.origin == Origin::Own && !after.round.has_two_players() {
                let best = self.endings[record].entry(name).or_insert(ending);
                *best = ending.max(*best);
            }
        }
    }

    fn check(&self, record: usize, tab: &Tab) {
        let facts = &tab.profile().facts;
        let counted = facts.games().filter(|(_, game)| game.counts());
        let mut endings: Vec<_> = counted.map(|(id, game)| (self.names[&id].clone(), game.ending)).collect();
        endings.sort();
        assert_eq!(endings, Vec::from_iter(self.endings[record].clone()), "a result is lost or there twice");
        let wins = endings.iter().filter(|game| game.1 == Ending::Win).count();
        let prefix = if tab.player() == PLAYERS[0] {
            String::new()
        } else {
            format!("player-{}.", tab.key_prefix_of(PLAYERS[1]).0)
        };
        assert_eq!(
            (tab.wins() as usize, tab.device.get(&(prefix + "wins")).map_or(0, |wins| wins.parse().unwrap())),
            (wins, wins)
        );

        let finished = facts.games().map(|(_, game)| game.moves.game().unwrap().to_string());
        let open = tab.profile().games.iter().map(|game| whole_line(&game.round));
        let kept: Vec<String> = finished.chain(open).chain(self.rewritten[record].iter().cloned()).collect();
        // A game that ends again, no better, keeps its first ending.
        let lines = self.lines[record].iter().map(|line| &line.1);
        let ended_again =
            lines.clone().filter(|line| line.parse::<four_engine::Game>().unwrap().position().is_over());
        let replayed: Vec<&String> =
            ended_again.filter(|line| self.names.values().all(|name| name.1 != **line)).collect();
        for line in lines {
            assert!(
                kept.iter().chain(replayed.iter().copied()).any(|kept| kept.starts_with(line)),
                "the moves {line} are lost"
            );
        }
    }
}

/// Storage works again for long enough for every tab of the device to catch up.
fn recover(tabs: &mut [Tab]) {
    tabs[0].device.recover();
    for _ in 0..2 {
        tabs.iter_mut().for_each(|tab| tab.send(DeviceEvent::Refresh));
    }
}

fn perform(tabs: &mut [Tab], model: &mut Model, index: usize, step: Step) {
    let (device, tab) = (index / 3, &mut tabs[index]);
    let record = record_on_show(device, tab);
    match step {
        Step::Moves(numbers) => numbers.into_iter().for_each(|number| model.make_move(record, tab, number)),
        Step::Act(action) => tab.send(action),
        Step::BackToMyGame => {
            tab.profile()
                .game_to_return_to()
                .map(|game| game.id)
                .into_iter()
                .for_each(|id| tab.send(Action::Game(GameAction::Resume(id))));
        }
        Step::Link(fragment) => tab.visit(&fragment),
        Step::HoldFrames(holds) => tab.holds_frames = holds,
        Step::DrawFrame => tab.draw_frame(),
        Step::Refresh => tab.send(DeviceEvent::Refresh),
        Step::Switch(player) if tab.profile().players.is_shared() => tab.switch_to(PLAYERS[player]),
        // The tab has not been able to read the list of players.
        Step::Switch(_) => {}
        // A reload would lose changes that storage has refused, so the player waits until they are saved.
        Step::Reload if tab.is_all_saved() => tab.reload(),
        Step::Reload => {}
        Step::Import(source) => {
            recover(&mut tabs[source / 3 * 3..][..3]);
            let from = record_on_show(source / 3, &tabs[source]);
            model.check(from, &tabs[source]);
            // The file goes to the player of the same name, whoever is on show.
            let record = device * PLAYERS.len() + from % PLAYERS.len();
            let file = tabs[source].export();
            let mut answer = tabs[index].import_for(PLAYERS[from % PLAYERS.len()], &file);
            if answer.contains("stopped half-way") {
                tabs[index].device.recover();
                answer = tabs[index].import_for(PLAYERS[from % PLAYERS.len()], &file);
            }
            if !answer.contains("Nothing was saved") {
                // A game that was also played on in another record may give way to that copy.
                let elsewhere: BTreeSet<u64> = (0..RECORDS)
                    .filter(|&other| other != record)
                    .flat_map(|other| model.lines[other].iter().map(|line| line.0))
                    .collect();
                model.lines[record].retain(|line| !elsewhere.contains(&line.0));
                for (name, ending) in model.endings[from].clone() {
                    let best = model.endings[record].entry(name).or_insert(ending);
                    *best = ending.max(*best);
                }
            }
        }
        Step::RefuseReadsAfter(reads) => tab.device.state().reads_left = Some(reads),
        Step::RefuseWritesAfter(writes) => tab.device.state().writes_left = Some(writes),
        Step::Recover => tab.device.recover(),
        Step::SetClock(days) => tab.device.state().millis = days * DAY_MILLIS,
    }
}

#[test]
fn no_result_is_lost_or_counted_twice_and_no_move_is_lost() {
    let cases = std::env::var("PROPTEST_CASES").map_or(24, |cases| cases.parse().unwrap());
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let results = Cell::new(0);
    let run = TestRunner::new(config).run(&proptest::collection::vec((0..9usize, step()), 1..600), |steps| {
        let devices = [1, 2, 3].map(|number| Tab::of_family(number, &PLAYERS).device);
        let mut tabs: Vec<Tab> = (0..9).map(|index| Tab::open(&devices[index / 3])).collect();
        let mut model = Model::default();
        for (index, step) in steps {
            perform(&mut tabs, &mut model, index, step);
        }
        for (device, tabs) in tabs.chunks_mut(3).enumerate() {
            recover(tabs);
            let mut new_tab = Tab::open(&devices[device]);
            for name in PLAYERS {
                for tab in tabs.iter_mut().chain([&mut new_tab]) {
                    tab.switch_to(name);
                    model.check(record_on_show(device, tab), tab);
                }
            }
        }
        results.set(results.get() + model.names.len());
        Ok(())
    });
    run.unwrap();
    assert!(results.get() > 100, "too few games ended to prove much: {}", results.get());
}
