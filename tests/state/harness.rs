use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use four_engine::{Book, Column, Solver};
use four_in_a_row::saves::{Blocked, Store, Vault};
use four_in_a_row::search::{Answer, Reply, Request, Thinker};
use four_in_a_row::state::{Effect, Event, Session, Settings, Sound, Topic};

static BOOK: LazyLock<Book> = LazyLock::new(|| Book::from_bytes(Book::BUNDLED).unwrap());

/// One browser's storage. Clones share it, as tabs do.
#[derive(Clone, Default)]
pub struct Disk(Rc<RefCell<DiskState>>);

#[derive(Default)]
struct DiskState {
    values: BTreeMap<String, String>,
    refuses_reads: bool,
    refuses_writes: bool,
    clock: u64,
}

impl Disk {
    pub fn read(&self, name: &str) -> Option<String> {
        self.0.borrow().values.get(&format!("four-in-a-row.{name}")).cloned()
    }

    pub fn write(&self, name: &str, value: &str) {
        self.0.borrow_mut().values.insert(format!("four-in-a-row.{name}"), value.into());
    }

    pub fn refuse(&self, reads: bool, writes: bool) {
        let mut state = self.0.borrow_mut();
        (state.refuses_reads, state.refuses_writes) = (reads, writes);
    }

    fn tick(&self) -> u64 {
        self.0.borrow_mut().clock += 1;
        1_800_000_000_000 + self.0.borrow().clock
    }
}

impl Store for Disk {
    fn get(&self, key: &str) -> Result<Option<String>, Blocked> {
        let state = self.0.borrow();
        if state.refuses_reads { Err(Blocked) } else { Ok(state.values.get(key).cloned()) }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Blocked> {
        let mut state = self.0.borrow_mut();
        if state.refuses_writes {
            return Err(Blocked);
        }
        state.values.insert(key.into(), value.into());
        Ok(())
    }
}

/// Does for a session what `browser::runtime` does, with the worker in the test's hands.
pub struct Tab {
    pub session: Session,
    pub disk: Disk,
    pub request: Option<Request>,
    pub sounds: Vec<Sound>,
    pub workers_stopped: u32,
    vault: Vault<Disk>,
}

pub fn column(number: u8) -> Column {
    Column::from_number(number).unwrap()
}

impl Tab {
    pub fn new() -> Self {
        Self::open(&Disk::default())
    }

    pub fn started() -> Self {
        let mut tab = Self::new();
        tab.send(Event::NewGame);
        tab
    }

    pub fn at(fragment: &str) -> Self {
        let mut tab = Self::new();
        tab.send(Event::Link(fragment.into()));
        tab
    }

    pub fn open(disk: &Disk) -> Self {
        let mut vault = Vault::new(disk.clone());
        let (settings, table, ledger) = (vault.settings(), vault.table(), vault.ledger());
        let session = Session::new(disk.tick());
        let mut tab = Self {
            session,
            disk: disk.clone(),
            request: None,
            sounds: Vec::new(),
            workers_stopped: 0,
            vault,
        };
        tab.send(Event::Loaded { settings, table });
        tab.send(Event::LedgerRead(ledger));
        tab
    }

    pub fn reload(&mut self) {
        *self = Self::open(&self.disk);
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.session.handle(event, self.disk.tick()) {
            match effect {
                Effect::Ask(request) => self.request = request,
                Effect::StopWorker => self.workers_stopped += 1,
                Effect::Play(sound) => self.sounds.push(sound),
                Effect::SaveSettings(settings) => self.vault.save_settings(&settings),
                Effect::SaveTable(table) => self.vault.save_table(table),
                Effect::Record(entry) => {
                    let ledger = self.vault.change_ledger(&mut |ledger| ledger.note(entry.clone()));
                    self.send(Event::LedgerRead(ledger));
                }
            }
        }
        if let Some(notice) = self.vault.take_notice() {
            self.send(Event::Notify(notice));
        }
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.session.settings();
        change(&mut settings);
        self.send(Event::Set(settings));
    }

    pub fn reply(&self, number: u8) -> Event {
        Event::Reply(Reply { id: self.request.as_ref().unwrap().id, answer: Answer::Move(column(number)) })
    }

    /// Plays these columns, standing in for the computer on its turns.
    pub fn play(&mut self, moves: &str) {
        for number in moves.bytes().map(|digit| digit - b'0') {
            let event =
                if self.status() == "Thinking" { self.reply(number) } else { Event::Drop(column(number)) };
            self.send(event);
        }
    }

    pub fn win(&mut self) {
        self.send(Event::NewGame);
        self.play("1212121");
    }

    /// Lets a real worker answer until there is nothing left to ask. Messages go as text.
    pub fn think(&mut self) {
        let mut solver = Solver::with_table_bytes(4 << 20);
        solver.set_book(BOOK.clone());
        let mut thinker = Thinker::new(solver);
        while let Some(request) = self.request.clone() {
            thinker.ask(Request::parse(&request.to_string()));
            while self.request.as_ref() == Some(&request) {
                assert!(thinker.is_busy(), "the worker has finished, and the page still waits");
                for reply in thinker.think() {
                    self.send(Event::Reply(Reply::parse(&reply.to_string()).unwrap()));
                }
            }
        }
    }

    pub fn moves(&self) -> String {
        self.session.scene().game.to_string()
    }

    pub fn status(&self) -> String {
        self.session.scene().status
    }

    pub fn advice(&self) -> String {
        self.session.scene().advice.text
    }

    pub fn wins(&self) -> u32 {
        self.session.ledger().wins
    }

    pub fn notice(&self, topic: Topic) -> Option<&str> {
        self.session.notices().iter().find(|notice| notice.topic == topic).map(|notice| notice.text.as_str())
    }
}
