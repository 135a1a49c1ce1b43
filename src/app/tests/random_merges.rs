//! Three people, who may be on any of three devices, with imports, deletions, renames and wrong clocks in any order.
//! The model knows who each player really is, and answers every question truly.

use std::cell::Cell;
use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::harness::{DAY_MILLIS, Device, Tab, seeded};
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::machine::request::{FileOwner, StorageRequest};
use crate::model::people::player_list::KeyPrefix;
use crate::model::people::profile::Profile;
use crate::model::record::experience::Experience;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::game_rating::GameRating;
use crate::model::training::puzzles::rating::PuzzleRating;
use crate::screens::play::PlayAction;
use crate::screens::record::RecordAction;

const PEOPLE: usize = 3;
const DEVICES: usize = 3;
/// Anybody may take any of these, so that a name says nothing of who somebody is.
const NAMES: [&str; 4] = ["Ann", "Ben", "Mia", "Leo"];

#[derive(Clone, Debug)]
enum Step {
    Play(&'static str),
    Undo,
    Answer(usize),
    DeleteGame,
    /// Switches to this person, who is added first if they are not on the device.
    Become(usize),
    Rename(usize),
    DeletePlayer,
    /// Imports what the tab with this index exports: all its players, or only the one on show.
    Import(usize, bool),
    UndoImport,
    Reload,
    SetClock(i64),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        12 => prop::sample::select(&["1212121", "12121272", "141573", "44"][..]).prop_map(Step::Play),
        2 => Just(Step::Undo),
        1 => (0..3usize).prop_map(Step::Answer),
        2 => Just(Step::DeleteGame),
        6 => (0..PEOPLE).prop_map(Step::Become),
        3 => (0..NAMES.len()).prop_map(Step::Rename),
        1 => Just(Step::DeletePlayer),
        6 => (0..2 * DEVICES, any::<bool>()).prop_map(|(source, all)| Step::Import(source, all)),
        1 => Just(Step::UndoImport),
        2 => Just(Step::Reload),
        4 => (-20_000..20_000i64).prop_map(Step::SetClock),
    ]
}

struct World {
    /// Two tabs on each device.
    tabs: Vec<Tab>,
    /// For each device, who each of its players is.
    people: [BTreeMap<KeyPrefix, usize>; DEVICES],
    /// Who played each finished game.
    played_by: BTreeMap<u64, usize>,
    questions: usize,
}

/// All that a record shows, and the facts behind it.
fn shown(profile: &Profile) -> impl PartialEq + std::fmt::Debug + use<> {
    let is_own = |fact: &&Fact| !matches!(fact.kind, FactKind::SamePerson(_));
    let facts = &profile.facts;
    let ratings = (GameRating::of(facts).history.clone(), PuzzleRating::of(facts).current());
    (Vec::from_iter(facts.iter().filter(is_own).cloned()), facts.totals().clone(), ratings)
}

impl World {
    fn new() -> Self {
        let devices: Vec<Device> = (1..=DEVICES as u64).map(Device::numbered).collect();
        let mut tabs: Vec<Tab> = (0..2 * DEVICES).map(|index| Tab::open(&devices[index / 2])).collect();
        // Each device begins with a named player who has played, so no record is open to just anybody.
        let mut played_by = BTreeMap::new();
        for (person, tab) in tabs.iter_mut().step_by(2).enumerate() {
            tab.request(StorageRequest::Rename(NAMES[0].into()));
            tab.win();
            played_by.insert(tab.profile().current.unwrap(), person);
        }
        let people = std::array::from_fn(|device| BTreeMap::from([(KeyPrefix::FIRST, device)]));
        Self { tabs, people, played_by, questions: 0 }
    }

    /// Lets the tab catch up, and returns who is on show there.
    fn person_at(&mut self, index: usize) -> usize {
        let tab = &mut self.tabs[index];
        tab.send(DeviceEvent::Refresh);
        let players = &tab.profile().players;
        self.people[index / 2].retain(|&key_prefix, _| players.get(key_prefix).is_some());
        self.people[index / 2][&players.owner.key_prefix]
    }

    fn key_prefix_of(&self, person: usize, device: usize) -> Option<KeyPrefix> {
        self.people[device].iter().find(|known| *known.1 == person).map(|known| *known.0)
    }

    fn play(&mut self, index: usize, moves: &str) {
        let person = self.person_at(index);
        let tab = &mut self.tabs[index];
        tab.new_game();
        tab.play(moves);
        self.played_by.insert(tab.profile().current.unwrap(), person);
    }

    fn become_person(&mut self, index: usize, person: usize) {
        self.person_at(index);
        if let Some(key_prefix) = self.key_prefix_of(person, index / 2) {
            return self.tabs[index].request(StorageRequest::SwitchTo(key_prefix));
        }
        let tab = &mut self.tabs[index];
        let name = NAMES.into_iter().find(|name| tab.profile().players.named(name).is_none()).unwrap();
        tab.request(StorageRequest::AddPlayer(name.into()));
        self.people[index / 2].insert(tab.profile().players.owner.key_prefix, person);
        self.play(index, "1212121");
    }

    fn import(&mut self, index: usize, source: usize, all: bool) {
        let on_show = self.person_at(source);
        let (file, owners): (String, Vec<usize>) = if all {
            (self.tabs[source].export_all(), self.people[source / 2].values().copied().collect())
        } else {
            (self.tabs[source].export(), vec![on_show])
        };
        self.person_at(index);
        self.tabs[index].import(file);
        while let Some(place) = self.tabs[index].record_in_question() {
            let owner =
                self.key_prefix_of(owners[place], index / 2).map_or(FileOwner::NewPlayer, FileOwner::Player);
            self.tabs[index].request(StorageRequest::AnswerImport(owner));
            self.questions += 1;
        }
        let answer = self.tabs[index].alert(AlertKind::Record).unwrap();
        assert_eq!(answer.lines().count(), owners.len(), "{answer}");
        let (players, people) = (&self.tabs[index].profile().players.all, &mut self.people[index / 2]);
        let added: Vec<_> =
            players.iter().map(|player| player.key_prefix).filter(|key| !people.contains_key(key)).collect();
        let missing: Vec<_> =
            owners.into_iter().filter(|owner| !people.values().any(|known| known == owner)).collect();
        assert_eq!(added.len(), missing.len(), "a person is on the device twice, or not at all");
        people.extend(added.into_iter().zip(missing));
    }

    fn perform(&mut self, index: usize, step: Step) {
        self.person_at(index);
        let tab = &mut self.tabs[index];
        match step {
            Step::Play(moves) => self.play(index, moves),
            Step::Undo => tab.send(PlayAction::Undo),
            Step::Answer(answer) => tab.send(PlayAction::Answer(Experience::ALL[answer])),
            Step::DeleteGame => {
                tab.visit("#/record");
                let game = tab.profile().games.unfinished().next().map(|game| game.id);
                game.into_iter().for_each(|id| tab.send(RecordAction::Discard(id)));
                tab.visit("");
            }
            Step::Become(person) => self.become_person(index, person),
            Step::Rename(name) if tab.profile().players.named(NAMES[name]).is_none() => {
                tab.request(StorageRequest::Rename(NAMES[name].into()));
            }
            Step::DeletePlayer if tab.profile().players.is_shared() => {
                tab.request(StorageRequest::DeletePlayer)
            }
            Step::Rename(_) | Step::DeletePlayer => {}
            Step::Import(source, all) => self.import(index, source, all),
            Step::UndoImport => tab.request(StorageRequest::UndoImport),
            Step::Reload => tab.reload(),
            Step::SetClock(days) => tab.device.state().millis = days * DAY_MILLIS,
        }
    }

    /// Every person's record as this tab shows it, having checked that it holds only their own games.
    fn records(&mut self, index: usize) -> Vec<impl PartialEq + std::fmt::Debug + use<>> {
        self.person_at(index);
        let mut records = BTreeMap::new();
        for (key_prefix, person) in self.people[index / 2].clone() {
            let tab = &mut self.tabs[index];
            tab.request(StorageRequest::SwitchTo(key_prefix));
            let profile = tab.profile();
            for id in profile
                .facts
                .games()
                .map(|game| game.0)
                .chain(profile.games.unfinished().map(|game| game.result_id))
            {
                assert_eq!(self.played_by[&id], person, "a game has reached somebody else");
            }
            records.insert(person, shown(profile));
        }
        records.into_values().collect()
    }
}

#[test]
fn devices_with_the_same_facts_show_the_same_record_and_nobody_gets_anothers_unasked() {
    let cases = std::env::var("PROPTEST_CASES").map_or(30, |cases| cases.parse().unwrap());
    let (steps, questions) = (prop::collection::vec((0..2 * DEVICES, step()), 1..120), Cell::new(0));
    let run = TestRunner::new(ProptestConfig { cases, ..seeded(28) }).run(&steps, |steps| {
        let mut world = World::new();
        for (index, step) in steps {
            world.perform(index, step);
        }
        (0..2 * DEVICES).for_each(|index| drop(world.records(index)));
        for (device, source) in [(0, 1), (0, 2), (1, 0), (2, 0)] {
            world.import(2 * device, 2 * source, true);
        }
        let first = world.records(0);
        for index in 1..2 * DEVICES {
            assert_eq!(world.records(index), first, "tab {index}");
        }
        questions.set(questions.get() + world.questions);
        Ok(())
    });
    run.unwrap();
    assert!(questions.get() > 100, "too few imports asked to prove much: {}", questions.get());
}
