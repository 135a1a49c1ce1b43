//! The machine: its state, and what each event does to it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::event::{Effect, Event};
use super::notice::{Notice, Topic};
use super::study::Study;
use crate::model::knowledge::Knowledge;
use crate::model::link::Link;
use crate::model::round::{Round, Seats};
use crate::model::sound::Sound;
use crate::released::protocol::{Question, Request};
use crate::storage::first_version::{Ledger, Settings, Table};
use crate::worker::pending::PendingRequest;

#[derive(Clone, Debug)]
pub struct Session {
    pub(in crate::released) settings: Settings,
    pub(in crate::released) table: Table,
    pub(in crate::released) ledger: Ledger,
    pub(in crate::released) study: Option<Study>,
    /// A hint has been asked for in this position.
    pub(in crate::released) hint: bool,
    pub(in crate::released) pending: PendingRequest<Question>,
    pub(in crate::released) knowledge: Knowledge,
    /// How many of the discs on the board were put there without falling.
    pub(in crate::released) settled: usize,
    pub(in crate::released) notices: Vec<Notice>,
    pub(in crate::released) speech: String,
    pub(in crate::released) is_loaded: bool,
    pub(in crate::released) is_installable: bool,
    pub(in crate::released) rng: Xoshiro256PlusPlus,
    /// The time of the event in hand, in milliseconds since 1970, and its effects so far.
    pub(in crate::released) now: u64,
    pub(in crate::released) effects: Vec<Effect>,
}

impl Session {
    pub fn new(seed: u64) -> Self {
        Self {
            settings: Settings::default(),
            table: Table::default(),
            ledger: Ledger::default(),
            study: None,
            hint: false,
            pending: PendingRequest::default(),
            knowledge: Knowledge::default(),
            settled: 0,
            notices: Vec::new(),
            speech: String::new(),
            is_loaded: false,
            is_installable: false,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            now: 0,
            effects: Vec::new(),
        }
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub fn is_installable(&self) -> bool {
        self.is_installable
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn round(&self) -> Option<&Round> {
        self.table.current.as_ref()
    }

    pub fn has_parked_game(&self) -> bool {
        self.table.has_parked()
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// The latest thing for a screen reader to say.
    pub fn speech(&self) -> &str {
        &self.speech
    }

    /// Takes an event at a time in milliseconds since 1970.
    pub fn handle(&mut self, event: Event, now: u64) -> Vec<Effect> {
        self.now = now;
        let is_load = matches!(event, Event::Loaded { .. });
        let (settings, table) = (self.settings, self.table.clone());
        self.apply(event);

        let helped = self.study.is_none() && self.shows_verdicts();
        if let Some(round) = &mut self.table.current {
            round.assisted |= helped;
            self.effects.extend(round.take_entry().map(Effect::Record));
        }
        if !is_load && self.settings != settings {
            self.effects.push(Effect::SaveSettings(self.settings));
        }
        if !is_load && self.table != table {
            self.effects.push(Effect::SaveTable(self.table.clone()));
        }
        if !self.pending.has_stalled() {
            self.dismiss(Topic::Stalled);
        }
        let seed = self.rng.next_u32();
        if self.pending.replace(self.wanted()) {
            let request = self.pending.current().map(|(id, question)| Request { id, question, seed });
            self.effects.push(Effect::Ask(request));
        }
        std::mem::take(&mut self.effects)
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Loaded { settings, table } => {
                (self.settings, self.table, self.is_loaded) = (settings, table, true);
                // Another tab may have changed the level since the game was saved.
                self.set_level(settings);
                self.settled = self.round().map_or(0, Round::played);
            }
            Event::LedgerRead(ledger) => self.ledger = ledger,
            Event::NewGame => {
                self.table.current = Some(Round::new(self.next_seats(), self.settings.level));
                self.arrive("New game.");
            }
            Event::Drop(column) if self.study.is_some() => self.try_move(column),
            Event::Drop(column) if self.round().is_some_and(Round::awaits_human) => {
                if self.pending.has_stalled() {
                    self.pending.start_over();
                }
                if !self.play(column) {
                    self.say(format!("Column {column} is full."));
                }
            }
            Event::Drop(_) => {}
            Event::Undo => self.travel(Round::can_undo, Round::undo, "Move taken back."),
            Event::Redo => self.travel(Round::can_redo, Round::redo, "Move restored."),
            Event::Hint => self.hint = self.study.is_none() && self.round().is_some_and(Round::awaits_human),
            Event::Set(settings) => self.change_settings(settings),
            Event::Link(fragment) => {
                if let Some(link) = Link::from_fragment(&fragment) {
                    self.open(link, Topic::Link, "This link");
                }
            }
            Event::Pasted(text) => self.open(Link::from_pasted(&text), Topic::Paste, "That"),
            Event::Unpark if self.table.has_parked() => {
                self.table.unpark();
                self.arrive("Back at your game.");
            }
            Event::Unpark => {}
            Event::Review => {
                let finished = self.round().filter(|round| round.is_over());
                self.begin_study(finished.map(|round| Study::review(round.game(), round.seats, round.level)));
            }
            Event::ReviewEntry(id) => {
                let entry = self.ledger.record.recent().find(|entry| entry.id == id);
                self.begin_study(entry.map(|entry| {
                    let seats = Seats { yellow_starts: entry.computer_started, two_players: false };
                    Study::review(entry.moves.clone(), seats, entry.level)
                }));
            }
            Event::BestLine => {
                let hinted = self.round().filter(|_| self.hint);
                self.begin_study(
                    hinted.map(|round| Study::best_line(round.game(), round.seats, round.level)),
                );
            }
            Event::Study(step) => self.step(step),
            Event::Reply(reply) => self.receive(reply),
            Event::WorkerFailed => self.worker_failed(),
            Event::RetryWorker => self.pending.start_over(),
            Event::Installable(is_installable) => self.is_installable = is_installable,
            Event::Notify(notice) => self.notify(notice),
            Event::Dismiss(topic) => self.dismiss(topic),
        }
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.dismiss(notice.topic);
        self.notices.push(notice);
    }

    pub(super) fn dismiss(&mut self, topic: Topic) {
        self.notices.retain(|notice| notice.topic != topic);
    }

    /// A screen reader speaks only what has changed, so a repeat differs by a space.
    pub(super) fn say(&mut self, text: String) {
        self.speech = if self.speech == text { text + "\u{a0}" } else { text };
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.effects.push(Effect::Play(sound));
        }
    }
}
