//! A tab, with stand-ins for its history, timers and worker.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use four_engine::{Book, Column, Level, PuzzlePack, Solver};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::device::{StoredTexts, TabStorage};
use crate::app::input::Input;
use crate::app::open_screen::OpenScreen;
use crate::app::runtime::Runtime;
use crate::app::screen_list::{AnyScreenAction, ListedScreen};
use crate::app::update::App;
use crate::components::control::Control;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::board::{Markup, Tap};
use crate::machine::command::{Command, SharedLink, Timer};
use crate::machine::event::DeviceEvent;
use crate::machine::game_in_play::GameAction;
use crate::machine::request::{ExportMedium, ExportScope, FileOwner, ImportQuestion, StorageRequest};
use crate::model::game::knowledge::book_column;
use crate::model::game::query::{Finding, Job, Query};
use crate::model::people::player_list::KeyPrefix;
use crate::model::people::preferences::Choice;
use crate::model::people::profile::Profile;
use crate::screens::analysis::{AnalysisAction, StudyAction};
use crate::screens::friend::FriendAction;
use crate::screens::learn::LessonRun;
use crate::screens::openings::Practice;
use crate::screens::play::{PairingAction, PlayAction};
use crate::storage::file::record_file;
use crate::text::paragraph;
use crate::worker::analyst::Analyst;
use crate::worker::protocol::WorkerMessage;

pub use super::device::{DAY_MILLIS, Device};

static BOOK: LazyLock<Book> = LazyLock::new(Book::bundled);

pub struct Tab {
    pub device: Device,
    pub job: Option<Job>,
    /// The fragments in the browser's history, the one on show last.
    pub history: Vec<String>,
    /// The commands that the harness does not carry out.
    pub commands: Vec<Command>,
    /// No frame is drawn until the test says so.
    pub holds_frames: bool,

    runtime: Runtime<TabStorage>,
    timers: Vec<Timer>,
    pub own_storage: Rc<RefCell<StoredTexts>>,
    analyst: Option<Analyst>,
}

pub fn column(number: u8) -> Column {
    Column::from_number(number).unwrap()
}

/// Every test checks after every action that the coach says one sentence of at most 25 words.
fn assert_is_brief(sentence: &str) {
    let is_one = [". ", "! ", "? "].iter().all(|end| !sentence.trim_start_matches("Sure? ").contains(end));
    assert!(is_one && sentence.split(' ').count() <= 25, "the coach says too much: {sentence}");
}

fn through_serde<T: Serialize + DeserializeOwned>(message: &T) -> T {
    serde_json::from_value(serde_json::to_value(message).unwrap()).unwrap()
}

impl<A> From<A> for Input
where
    AnyScreenAction: From<A>,
{
    fn from(action: A) -> Self {
        Self::Screen(action.into())
    }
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

    /// Loads the page, and then the second wasm file, as a browser does.
    pub fn load(device: &Device, own: Rc<RefCell<StoredTexts>>, fragment: &str) -> Self {
        let mut tab = Self::load_first_file(device, own, fragment);
        tab.load_screens();
        tab
    }

    /// A tab that waits for the second wasm file until [`Self::load_screens`].
    pub fn without_screens(device: &Device, fragment: &str) -> Self {
        Self::load_first_file(device, Rc::default(), fragment)
    }

    fn load_first_file(device: &Device, own: Rc<RefCell<StoredTexts>>, fragment: &str) -> Self {
        device.state().tabs_opened += 1;
        let storage = TabStorage { device: device.clone(), own: own.clone() };
        let seed = device.state().tabs_opened;
        let runtime = Runtime::new(Some(storage), seed);
        let (job, history, commands, holds_frames, timers, analyst) = Default::default();
        let mut tab = Self {
            device: device.clone(),
            job,
            history,
            commands,
            holds_frames,
            runtime,
            timers,
            own_storage: own,
            analyst,
        };
        tab.visit(fragment);
        tab
    }

    /// Reloads the page. The history stays, and the pack is fetched again if the page had it.
    pub fn reload(&mut self) {
        let had_pack = self.app().state.pack.puzzles().is_some();
        let mut reloaded = Self::load(&self.device, self.own_storage.clone(), self.address());
        self.history.pop();
        reloaded.history.splice(..0, self.history.drain(..));
        reloaded.analyst = self.analyst.take();
        *self = reloaded;
        if had_pack {
            self.load_pack();
        }
    }

    /// Opens another tab on this device, with the pack loaded.
    pub fn beside(&self, fragment: &str) -> Self {
        Self::with_pack(&self.device, fragment)
    }

    pub fn with_pack(device: &Device, fragment: &str) -> Self {
        let mut tab = Self::load(device, Rc::default(), fragment);
        tab.load_pack();
        tab.think();
        tab
    }

    /// Makes this the window of an installed game, until the next reload.
    pub fn installed(mut self) -> Self {
        self.runtime.app.state.device.is_installed = true;
        self
    }

    pub fn visit(&mut self, fragment: &str) {
        self.history.push(fragment.into());
        self.send(DeviceEvent::Address(fragment.into()));
    }

    pub fn go_back(&mut self) {
        self.history.pop();
        self.send(DeviceEvent::Address(self.address().into()));
    }

    pub fn address(&self) -> &str {
        self.history.last().unwrap()
    }

    pub fn send(&mut self, input: impl Into<Input>) {
        let commands = self.runtime.dispatch(input.into(), self.device.clock());
        self.perform(commands);
        assert_is_brief(&self.app().state.board_view.coach.sentence);
    }

    fn perform(&mut self, commands: Vec<Command>) {
        for command in commands {
            match command {
                Command::Ask(job) => self.job = job,
                Command::After(_, timer) => self.timers.push(timer),
                Command::SaveAfterFrame if self.holds_frames => {}
                Command::SaveAfterFrame => self.draw_frame(),
                Command::PushAddress(fragment) => self.history.push(fragment),
                Command::ReplaceAddress(fragment) => *self.history.last_mut().unwrap() = fragment,
                Command::GoBackTo(fragment) if self.history.len() == 1 => self.history = vec![fragment],
                Command::GoBackTo(fragment) if self.history[self.history.len() - 2] == fragment => {
                    self.history.pop();
                }
                Command::GoBackTo(_) => self.go_back(),
                Command::RestartHistory(fragment) => self.history = vec![fragment],
                Command::FetchPack => self.load_pack(),
                other => self.commands.push(other),
            }
        }
    }

    pub fn save(&mut self) -> Option<DeviceEvent> {
        self.runtime.save()
    }

    pub fn draw_frame(&mut self) {
        if let Some(event) = self.save() {
            self.send(event);
        }
    }

    pub fn load_screens(&mut self) {
        self.commands.retain(|command| *command != Command::LoadScreens);
        self.send(Input::ScreensLoaded(Some(OpenScreen::any)));
    }

    pub fn load_pack(&mut self) {
        self.send(DeviceEvent::Pack(Some(PuzzlePack::BUNDLED.to_vec())));
    }

    pub fn fire_timers(&mut self) {
        for timer in std::mem::take(&mut self.timers) {
            self.send(DeviceEvent::Elapsed(timer));
        }
    }

    /// Lets a real worker answer until there is nothing left to ask. Messages go through serde.
    pub fn think(&mut self) {
        let mut analyst = self.analyst.take().unwrap_or_else(|| {
            let mut solver = Solver::with_table_bytes(4 << 20);
            solver.set_book(BOOK.clone());
            Analyst::new(solver)
        });
        while let Some(job) = self.job.clone() {
            analyst.ask(Some(through_serde(&job)));
            while self.job.as_ref() == Some(&job) && analyst.is_busy() {
                for message in analyst.think() {
                    let WorkerMessage::Finding(id, finding) = through_serde(&message) else {
                        panic!("{message:?} is no finding")
                    };
                    self.send(DeviceEvent::Found(id, finding));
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
        matches!(self.job, Some(Job { query: Query::Move(..), .. }))
    }

    pub fn computer_move(&self, number: u8) -> DeviceEvent {
        DeviceEvent::Found(self.job.as_ref().unwrap().id, Finding::Move(column(number)))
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

    /// The best and the worst column. The best is the repertoire's, if it has one here.
    pub fn best_and_worst(&self) -> Option<(u8, u8)> {
        let state = &self.app().state;
        let scores = state.knowledge.scores(state.board_view.game.position())?;
        let columns = || (1..=7).filter(|&number| scores[number as usize - 1].is_some());
        let score = |number: &u8| scores[*number as usize - 1];
        let known = book_column(&state.board_view.game).map(Column::number);
        known.or(columns().max_by_key(score)).zip(columns().min_by_key(score))
    }

    /// The move that the exercise on the board takes from the rule or the repertoire, if it follows them.
    pub fn advised(&self) -> Option<u8> {
        let exercise = match self.screen_name() {
            "lesson" => &self.machine::<LessonRun>().exercise,
            "opening-practice" => &self.machine::<Practice>().drill.as_ref()?.exercise,
            _ => return None,
        };
        Some(exercise.advised_column(exercise.advice()?)?.number())
    }

    /// Plays the exercise on the board to its end.
    pub fn solve(&mut self) {
        self.think();
        while self.status() != "Solved" {
            self.tap(self.advised().unwrap_or_else(|| self.best_and_worst().unwrap().0));
            self.settle();
            assert!(["Solved", "Your turn"].contains(&self.status()), "{}", self.status());
        }
    }

    /// Plays the exercise to its end, each time in whichever column the last hint stars.
    pub fn follow_the_coach(&mut self) {
        while self.status() != "Solved" {
            self.think();
            while self.app().state.board_view.board.markup.star.is_none() {
                self.take_hint();
                assert!(!self.coach().is_empty());
            }
            let played = self.moves().len();
            self.tap(self.app().state.board_view.board.markup.star.unwrap().column.number());
            self.settle();
            assert!(self.moves().len() > played, "the hint was refused at {}", self.moves());
        }
    }

    /// Presses Hint, and returns the coach's sentence and what it draws.
    pub fn take_hint(&mut self) -> (String, Markup) {
        self.send(Action::Hint);
        self.think();
        let view = &self.app().state.board_view;
        (view.coach.sentence.clone(), view.board.markup.clone())
    }

    pub fn guess_wrongly(&mut self) {
        self.think();
        self.tap(self.best_and_worst().unwrap().1);
        self.think();
        assert_eq!(self.status(), "Not that one");
    }

    /// Presses the one of these controls that has this text.
    pub fn press<A: Into<AnyScreenAction>>(&mut self, controls: Vec<Control<A>>, text: &str) {
        let control = controls.into_iter().find(|control| control.look.text == text);
        self.send(control.unwrap_or_else(|| panic!("“{text}” is not offered")).action);
    }

    /// Presses Share.
    pub fn share(&mut self) -> SharedLink {
        self.send(Action::Share);
        let Some(Command::Share(link)) = self.commands.pop() else { panic!("nothing was shared") };
        link
    }

    pub fn new_game(&mut self) {
        self.send(Action::Game(GameAction::NewGame));
    }

    pub fn win(&mut self) {
        self.new_game();
        self.play(if self.wants_computer_move() { "71212121" } else { "1212121" });
    }

    pub fn lose(&mut self) {
        self.new_game();
        self.play(if self.wants_computer_move() { "1212121" } else { "12121272" });
    }

    pub fn back_to_my_game(&mut self) {
        self.send(DeviceEvent::Refresh);
        self.send(Action::Game(GameAction::Resume(
            self.profile().game_to_return_to().expect("no game to return to").id,
        )));
    }

    pub fn choose(&mut self, choice: Choice) {
        self.send(Action::Choose(choice));
    }

    pub fn export(&mut self) -> String {
        self.request(StorageRequest::Export(ExportScope::OwnRecord, ExportMedium::Download));
        self.downloaded()
    }

    pub fn export_all(&mut self) -> String {
        self.request(StorageRequest::Export(ExportScope::AllPlayers, ExportMedium::Download));
        self.downloaded()
    }

    /// Returns what the player is told.
    pub fn import(&mut self, file: impl AsRef<[u8]>) -> String {
        self.request(StorageRequest::Import(record_file::decode(file.as_ref())));
        self.import_question()
            .map_or_else(|| self.alert(AlertKind::Record).unwrap().to_owned(), |question| question.text)
    }

    /// Imports a file for one player, and names that player if asked. Returns what the player is told.
    pub fn import_for(&mut self, name: &str, file: &str) -> String {
        self.import(file);
        if self.import_question().is_some() {
            self.request(StorageRequest::AnswerImport(FileOwner::Player(self.key_prefix_of(name))));
        }
        self.alert(AlertKind::Record).unwrap().to_owned()
    }

    /// The place in its file of the record that the import is asking about.
    pub fn record_in_question(&self) -> Option<usize> {
        self.runtime.record_in_question()
    }

    pub fn import_question(&self) -> Option<ImportQuestion> {
        self.runtime.import_question()
    }

    pub fn reset(&mut self) {
        self.request(StorageRequest::Reset);
    }

    pub fn request(&mut self, request: StorageRequest) {
        self.send(Action::Request(request));
    }

    /// Returns the text of the file that was downloaded last.
    pub fn downloaded(&mut self) -> String {
        let Some(Command::Download(file)) = self.commands.pop() else { panic!("nothing was downloaded") };
        file.text
    }

    /// A tab on a new device with these players, which shows the first.
    pub fn of_family(device: u64, names: &[&str]) -> Self {
        let mut tab = Self::open(&Device::numbered(device));
        tab.request(StorageRequest::Rename(names[0].into()));
        for &name in &names[1..] {
            tab.request(StorageRequest::AddPlayer(name.into()));
        }
        tab.switch_to(names[0]);
        tab
    }

    pub fn key_prefix_of(&self, name: &str) -> KeyPrefix {
        self.profile().players.named(name).expect("no such player").key_prefix
    }

    pub fn switch_to(&mut self, name: &str) {
        self.request(StorageRequest::SwitchTo(self.key_prefix_of(name)));
    }

    pub fn player(&self) -> String {
        self.profile().players.owner.label()
    }

    pub fn players(&self) -> Vec<String> {
        self.profile().players.all.iter().map(|player| player.label()).collect()
    }

    /// Whether all changes are stored, for every player that this tab has shown.
    pub fn is_all_saved(&self) -> bool {
        self.runtime.is_all_saved()
    }

    /// Sends the link of a game by link, as the share sheet does, and returns its fragment.
    pub fn send_link(&mut self) -> String {
        let fragment = self.share().fragment;
        self.send(DeviceEvent::Shared(fragment.clone()));
        fragment
    }

    /// Types the name that goes out in links. A game by link must be on show.
    pub fn name_for_links(&mut self, name: &str) {
        self.send(FriendAction::NameSelf(name.into()));
    }

    pub fn resign(&mut self) {
        self.send(Action::AskToResign);
        self.send(Action::Resign);
    }

    pub fn app(&self) -> &App {
        &self.runtime.app
    }

    pub fn screen_name(&self) -> &'static str {
        self.app().state.route.screen_name()
    }

    /// The machine of the screen on show.
    pub fn machine<S: ListedScreen>(&self) -> &S {
        S::find(self.app().screen.machine.typed()).expect("another screen is on show")
    }

    pub fn profile(&self) -> &Profile {
        &self.app().state.profile
    }

    pub fn moves(&self) -> &str {
        &self.app().state.board_view.board.moves
    }

    pub fn status(&self) -> &str {
        &self.app().state.board_view.status
    }

    /// All that the coach has to say, in the order of the page with "Why?" open.
    pub fn coach(&self) -> &'static str {
        let remark = self.app().state.board_view.coach.clone();
        paragraph(&[remark.heading().into(), remark.sentence, remark.reason, remark.detail, remark.note])
            .leak()
    }

    /// The latest thing that a screen reader was given to say.
    pub fn speech(&self) -> &str {
        self.app().narrator.log.back().map_or("", |entry| &entry.1)
    }

    /// The level of the game in play.
    pub fn level(&self) -> Level {
        self.profile().current_game().unwrap().round.rival.level().unwrap()
    }

    pub fn wins(&self) -> u32 {
        self.profile().wins()
    }

    /// The streak now, and the best.
    pub fn streaks(&self) -> (u32, u32) {
        let totals = self.profile().facts.totals();
        (totals.streak, totals.best_streak)
    }

    pub fn alert(&self, kind: AlertKind) -> Option<&str> {
        self.app().state.alerts.text(kind)
    }
}

pub fn seeded(seed: u64) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(seed);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}

pub const DRAWN: &str = "155132627537613217517156235423263444774664";

/// A tab on a device of its own, after `wins` wins and then `losses` losses.
pub fn after(device: u64, wins: usize, losses: usize) -> Tab {
    let mut tab = Tab::open(&Device::numbered(device));
    (0..wins).for_each(|_| tab.win());
    (0..losses).for_each(|_| tab.lose());
    tab
}

impl From<StudyAction> for AnyScreenAction {
    fn from(action: StudyAction) -> Self {
        Self::Analysis(AnalysisAction::Study(action))
    }
}

impl From<PairingAction> for AnyScreenAction {
    fn from(action: PairingAction) -> Self {
        Self::Play(PlayAction::Pairing(action))
    }
}
