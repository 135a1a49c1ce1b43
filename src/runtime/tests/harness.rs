//! Stand-ins for a browser's storage, clock, history, timers and worker.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use four_engine::{Book, Column, PuzzlePack, Solver};

use crate::runtime::Runtime;
use crate::saves::{Area, Blocked, Storage};
use crate::search::{Analyst, Answer, Finding, Job, Query, Question, WorkerMessage};
use crate::state::action::{Action, Command};
use crate::state::alerts::Subject;
use crate::state::app::App;
use crate::state::board::Tap;
use crate::state::clock::Clock;
use crate::state::play::PlayAction;
use crate::state::preferences::Setting;
use crate::state::profile::Profile;

static BOOK: LazyLock<Book> = LazyLock::new(Book::bundled);
pub const DAY_MILLIS: i64 = 86_400_000;

type Values = BTreeMap<String, String>;

/// One browser profile. Clones share it, as tabs do.
#[derive(Clone, Default)]
pub struct Device(Rc<RefCell<DeviceState>>);

#[derive(Default)]
pub struct DeviceState {
    pub values: Values,
    pub refuses_reads: bool,
    /// How many more writes succeed, if there is a limit.
    pub writes_left: Option<usize>,
    /// How many more reads succeed, if there is a limit.
    pub reads_left: Option<usize>,
    pub bytes_written: usize,
    pub bytes_read: usize,
    /// From a Monday noon.
    pub millis: i64,
    pub offset_minutes: i32,
    tabs_opened: u64,
}

impl Device {
    /// Devices with one number draw the same random ids.
    pub fn numbered(number: u64) -> Self {
        let device = Self::default();
        device.state().tabs_opened = number << 32;
        device
    }

    pub fn state(&self) -> std::cell::RefMut<'_, DeviceState> {
        self.0.borrow_mut()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.state().values.get(key).cloned()
    }

    pub fn put(&self, key: &str, value: &str) {
        self.state().values.insert(key.into(), value.into());
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.state().values.keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    pub fn fill_up(&self) {
        self.state().writes_left = Some(0);
    }

    pub fn recover(&self) {
        let mut state = self.state();
        (state.refuses_reads, state.writes_left, state.reads_left) = (false, None, None);
    }

    pub fn clock(&self) -> Clock {
        let state = self.state();
        Clock { millis: 1_799_064_000_000 + state.millis, offset_minutes: state.offset_minutes }
    }
}

fn spend(allowance: &mut Option<usize>) -> Result<(), Blocked> {
    if let Some(left) = allowance {
        *left = left.checked_sub(1).ok_or(Blocked)?;
    }
    Ok(())
}

struct TabStorage {
    device: Device,
    own: Rc<RefCell<Values>>,
}

impl Storage for TabStorage {
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, Blocked> {
        let mut device = self.device.state();
        if device.refuses_reads {
            return Err(Blocked);
        }
        spend(&mut device.reads_left)?;
        let value = if area == Area::Tab {
            self.own.borrow().get(key).cloned()
        } else {
            device.values.get(key).cloned()
        };
        device.bytes_read += value.as_ref().map_or(0, String::len);
        Ok(value)
    }

    fn set(&mut self, area: Area, key: &str, value: Option<&str>) -> Result<(), Blocked> {
        let (mut device, mut own) = (self.device.state(), self.own.borrow_mut());
        spend(&mut device.writes_left)?;
        device.bytes_written += value.map_or(0, str::len);
        let values = if area == Area::Tab { &mut *own } else { &mut device.values };
        match value {
            Some(value) => values.insert(key.into(), value.into()),
            None => values.remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Blocked> {
        if self.device.state().refuses_reads { Err(Blocked) } else { Ok(self.device.keys("")) }
    }
}

/// Version 1's view of the same storage.
impl crate::saves::Store for Device {
    fn get(&self, key: &str) -> Result<Option<String>, Blocked> {
        Ok(Device::get(self, key.trim_start_matches("four-in-a-row.")))
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Blocked> {
        self.put(key.trim_start_matches("four-in-a-row."), value);
        Ok(())
    }
}

pub struct Tab {
    pub device: Device,
    pub job: Option<Job>,
    /// The fragments in the browser's history, the one on show last.
    pub history: Vec<String>,
    /// Those that the harness does not carry out.
    pub commands: Vec<Command>,
    runtime: Runtime,
    timers: Vec<Action>,
    own_storage: Rc<RefCell<Values>>,
    analyst: Option<Analyst>,
}

pub fn column(number: u8) -> Column {
    Column::from_number(number).unwrap()
}

impl Tab {
    pub fn new() -> Self {
        Self::open(&Device::default())
    }

    pub fn started() -> Self {
        let mut tab = Self::new();
        tab.new_game();
        tab
    }

    pub fn at(fragment: &str) -> Self {
        Self::load(&Device::default(), Rc::default(), fragment)
    }

    pub fn open(device: &Device) -> Self {
        Self::load(device, Rc::default(), "")
    }

    pub fn load(device: &Device, own: Rc<RefCell<Values>>, fragment: &str) -> Self {
        device.state().tabs_opened += 1;
        let storage = TabStorage { device: device.clone(), own: own.clone() };
        let runtime = Runtime::new(Some(Box::new(storage)), device.state().tabs_opened);
        let (job, history, commands, timers, analyst) = Default::default();
        let mut tab = Self {
            device: device.clone(),
            job,
            history,
            commands,
            runtime,
            timers,
            own_storage: own,
            analyst,
        };
        tab.visit(fragment);
        tab
    }

    pub fn reload(&mut self) {
        *self = Self::load(&self.device, self.own_storage.clone(), self.address());
    }

    pub fn visit(&mut self, fragment: &str) {
        self.history.push(fragment.into());
        self.send(Action::Address(fragment.into()));
    }

    pub fn go_back(&mut self) {
        self.history.pop();
        self.send(Action::Address(self.address().into()));
    }

    pub fn address(&self) -> &str {
        self.history.last().unwrap()
    }

    pub fn send(&mut self, action: Action) {
        let commands = self.runtime.dispatch(action, self.device.clock());
        self.perform(commands);
    }

    fn perform(&mut self, commands: Vec<Command>) {
        for command in commands {
            match command {
                Command::Ask(job) => self.job = job,
                Command::After(_, action) => self.timers.push(action),
                Command::PushAddress(fragment) => self.history.push(fragment),
                Command::ReplaceAddress(fragment) => *self.history.last_mut().unwrap() = fragment,
                Command::GoBack => self.go_back(),
                Command::FetchPack => self.load_pack(),
                other => self.commands.push(other),
            }
        }
    }

    pub fn load_pack(&mut self) {
        self.send(Action::Pack(Some(PuzzlePack::BUNDLED.to_vec())));
    }

    pub fn fire_timers(&mut self) {
        for action in std::mem::take(&mut self.timers) {
            self.send(action);
        }
    }

    /// Lets a real worker answer until there is nothing left to ask. Messages go as text.
    pub fn think(&mut self) {
        let mut analyst = self.analyst.take().unwrap_or_else(|| {
            let mut solver = Solver::with_table_bytes(4 << 20);
            solver.set_book(BOOK.clone());
            Analyst::new(solver)
        });
        while let Some(job) = self.job.clone() {
            analyst.ask(Job::parse(&job.to_string()));
            while self.job.as_ref() == Some(&job) && analyst.is_busy() {
                for message in analyst.think() {
                    let Some(WorkerMessage::Finding(id, finding)) =
                        WorkerMessage::parse(&message.to_string())
                    else {
                        panic!("{message} does not read back")
                    };
                    self.send(Action::Found(id, finding));
                }
            }
            if self.wants_computer_move() {
                self.fire_timers();
            }
            assert_ne!(self.job.as_ref(), Some(&job), "the worker has finished, and the page still waits");
        }
        self.analyst = Some(analyst);
    }

    /// Thinks and waits until nothing more happens by itself.
    pub fn settle(&mut self) {
        self.think();
        while !self.timers.is_empty() {
            self.fire_timers();
            self.think();
        }
    }

    pub fn wants_computer_move(&self) -> bool {
        matches!(self.job, Some(Job { query: Query::Question(Question::Move(..)), .. }))
    }

    pub fn computer_move(&self, number: u8) -> Action {
        Action::Found(self.job.as_ref().unwrap().id, Finding::Answer(Answer::Move(column(number))))
    }

    pub fn tap(&mut self, number: u8) {
        self.send(Action::Tap(Tap { column: column(number), row: None }));
    }

    /// Plays these columns, standing in for the computer on its turns.
    pub fn play(&mut self, moves: &str) {
        for number in moves.bytes().map(|digit| digit - b'0') {
            if self.wants_computer_move() {
                self.send(self.computer_move(number));
                self.fire_timers();
            } else {
                self.tap(number);
            }
        }
    }

    pub fn act(&mut self, action: PlayAction) {
        self.send(Action::Play(action));
    }

    pub fn new_game(&mut self) {
        self.act(PlayAction::NewGame);
    }

    pub fn win(&mut self) {
        self.new_game();
        self.play("1212121");
    }

    pub fn lose(&mut self) {
        self.new_game();
        self.play("12121272");
    }

    pub fn back_to_my_game(&mut self) {
        self.send(Action::Refresh);
        self.act(PlayAction::Resume(self.profile().game_to_return_to().expect("no game to return to").id));
    }

    pub fn choose(&mut self, setting: Setting, option: &str) {
        self.send(Action::Choose(
            setting,
            setting.options().iter().position(|&known| known == option).unwrap(),
        ));
    }

    pub fn export(&mut self) -> String {
        self.runtime.export(self.device.clock())
    }

    /// Returns what the player is told.
    pub fn import(&mut self, file: impl AsRef<[u8]>) -> String {
        let commands = self.runtime.import(Ok(file.as_ref()), self.device.clock());
        self.perform(commands);
        self.alert(Subject::Record).unwrap().to_owned()
    }

    pub fn reset(&mut self) {
        let commands = self.runtime.reset(self.device.clock());
        self.perform(commands);
    }

    pub fn app(&self) -> &App {
        &self.runtime.app
    }

    pub fn profile(&self) -> &Profile {
        &self.app().cx.profile
    }

    pub fn moves(&self) -> &str {
        &self.app().stage.board.moves
    }

    pub fn status(&self) -> &str {
        &self.app().stage.status
    }

    pub fn coach(&self) -> &str {
        &self.app().stage.coach
    }

    pub fn wins(&self) -> u32 {
        self.profile().wins()
    }

    /// The streak now, and the best.
    pub fn streaks(&self) -> (u32, u32) {
        let totals = self.profile().facts.totals();
        (totals.streak(self.profile().device), totals.best_streak)
    }

    pub fn alert(&self, subject: Subject) -> Option<&str> {
        self.app().cx.alerts.text(subject)
    }
}
