//! The state machine.

use four_engine::{Column, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::coaching::best_column;
use super::errand::{Analyses, Errand};
use super::{
    Effect, Ending, Event, Ledger, Link, LinkError, Notice, Round, Seats, Settings, Sound, Starter, Step,
    Study, Table, Topic,
};
use crate::search::{Answer, Question, Reply};

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) settings: Settings,
    table: Table,
    ledger: Ledger,
    pub(super) study: Option<Study>,
    /// A hint has been asked for in this position.
    pub(super) hint: bool,
    pub(super) errand: Errand,
    pub(super) analyses: Analyses,
    /// How many of the discs on the board were put there without falling.
    pub(super) settled: usize,
    notices: Vec<Notice>,
    speech: String,
    is_loaded: bool,
    is_installable: bool,
    rng: Xoshiro256PlusPlus,
    /// The time of the event in hand, in milliseconds since 1970, and its effects so far.
    now: u64,
    effects: Vec<Effect>,
}

impl Session {
    pub fn new(seed: u64) -> Self {
        Self {
            settings: Settings::default(),
            table: Table::default(),
            ledger: Ledger::default(),
            study: None,
            hint: false,
            errand: Errand::default(),
            analyses: Analyses::default(),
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

    /// The column that [`Step::Best`] would play, once it is known.
    pub fn best_step(&self) -> Option<Column> {
        let position = self.study.as_ref()?.shown().position();
        Some(best_column(position, &self.analyses.complete(position)?)?.0)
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
        if !self.errand.has_stalled() {
            self.dismiss(Topic::Stalled);
        }
        if self.errand.pursue(self.wanted(), self.rng.next_u32()) {
            self.effects.push(Effect::Ask(self.errand.request()));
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
                if self.errand.has_stalled() {
                    self.errand.start_over();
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
            Event::RetryWorker => self.errand.start_over(),
            Event::Installable(is_installable) => self.is_installable = is_installable,
            Event::Notify(notice) => self.notify(notice),
            Event::Dismiss(topic) => self.dismiss(topic),
        }
    }

    /// What the worker should be doing. Asking for it after every event covers undo, links and all.
    fn wanted(&self) -> Option<Question> {
        let (game, _) = self.on_the_board();
        let unscored = |game: four_engine::Game| {
            self.analyses.complete(game.position()).is_none().then_some(Question::Columns(game))
        };
        match (&self.study, self.round()) {
            (Some(study), _) if study.is_trying() => {
                unscored(game.prefix(game.len() - 1)).or_else(|| unscored(game))
            }
            (Some(study), _) if !study.is_complete() => Some(Question::Review(study.game.clone())),
            (Some(_), _) => unscored(game),
            (None, Some(round)) if round.awaits_computer() => Some(Question::Move(game, round.level)),
            _ if self.shows_verdicts() => unscored(game),
            _ => None,
        }
    }

    fn receive(&mut self, Reply { id, answer }: Reply) {
        let Some(question) = self.errand.question(id) else { return };
        let made_sense = match (question, answer) {
            (_, Answer::Working) => return,
            (Question::Move(..), Answer::Move(column)) => self.play(column),
            (Question::Columns(game), Answer::Column(column, score))
                if game.position().play(column).is_ok() =>
            {
                self.analyses.learn(game.position(), column, score);
                true
            }
            (Question::Review(game), Answer::Review(index, review)) if index < game.len() => {
                self.study.iter_mut().for_each(|study| study.learn(index, review));
                true
            }
            _ => false,
        };
        if !made_sense {
            self.worker_failed();
        } else if self.wanted() != self.errand.question(id) {
            self.errand.succeed();
        }
    }

    fn worker_failed(&mut self) {
        self.effects.push(Effect::StopWorker);
        if self.errand.is_pending() {
            self.errand.fail();
        }
        if self.errand.has_stalled() {
            self.notify(Notice::new(Topic::Stalled, "The computer is not answering. Your game is safe."));
        }
    }

    /// Plays for whoever's turn it is; returns whether the move was legal.
    fn play(&mut self, column: Column) -> bool {
        let id = self.now.max(1) * 1000 + u64::from(self.rng.next_u32() % 1000);
        let Some(round) = &mut self.table.current else { return false };
        let side = round.position().side_to_move();
        let Some(cell) = round.play(column, id) else { return false };

        let (seats, awaits_computer) = (round.seats, round.awaits_computer());
        let ending = round
            .ending()
            .map(|ending| if seats.two_players && ending == Ending::Loss { Ending::Win } else { ending });
        let drop = seats.describe_drop(side, cell);
        self.say(if awaits_computer { drop } else { format!("{drop} {}.", self.status()) });
        self.sound(Sound::Drop(cell.row.index()));
        if let Some(ending) = ending {
            self.sound(Sound::End(ending));
        }
        self.hint = false;
        if seats.is_human(side) {
            self.notices.retain(|notice| !notice.topic.is_passing());
        }
        true
    }

    fn travel(&mut self, is_possible: fn(&Round) -> bool, go: fn(&mut Round), news: &str) {
        if let Some(round) =
            self.table.current.as_mut().filter(|round| self.study.is_none() && is_possible(round))
        {
            go(round);
            self.arrive(news);
        }
    }

    /// The board has jumped to another position of play.
    fn arrive(&mut self, news: &str) {
        (self.study, self.hint) = (None, false);
        if let Some(round) = &self.table.current {
            (self.settings.level, self.settled) = (round.level, round.played());
        }
        self.errand.start_over();
        self.notices.retain(|notice| !notice.topic.is_passing());
        self.say(format!("{news} {}.", self.status()));
    }

    pub(super) fn next_seats(&self) -> Seats {
        let yellow_starts = match self.settings.starter {
            Starter::Player => false,
            Starter::Computer => true,
            // A game in which nobody has moved is nobody's turn at starting.
            Starter::Turns => self.round().is_some_and(|round| round.seats.yellow_starts == round.is_blank()),
        };
        Seats { yellow_starts, two_players: self.settings.two_players }
    }

    fn set_level(&mut self, settings: Settings) {
        if let Some(round) = &mut self.table.current {
            round.level = settings.level;
        }
    }

    fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings);
        self.set_level(settings);
        let seats = self.next_seats();
        let seats_changed = (old.starter, old.two_players) != (settings.starter, settings.two_players);
        if let Some(round) = self.table.current.as_mut().filter(|round| seats_changed && round.is_blank()) {
            round.seats = seats;
        }
    }

    fn open(&mut self, link: Result<Link, LinkError>, topic: Topic, subject: &str) {
        self.dismiss(topic);
        let link = match link {
            Ok(link) => link,
            Err(error) => {
                return self.notify(Notice::new(topic, format!("{subject} cannot be opened: {error}.")));
            }
        };
        let level = link.level.unwrap_or(self.settings.level);
        if link.game.is_empty() {
            let starter =
                link.yellow_starts.map(|yellow| if yellow { Starter::Computer } else { Starter::Player });
            return self.change_settings(Settings {
                level,
                starter: starter.unwrap_or(self.settings.starter),
                two_players: link.two_players.unwrap_or(self.settings.two_players),
                ..self.settings
            });
        }
        let seats = link.seats();
        self.table.interrupt_with(Round::set_up(link.game, seats, level));
        self.arrive("Position opened.");
    }

    fn begin_study(&mut self, study: Option<Study>) {
        if let Some(study) = study {
            self.settled = study.game.len();
            self.study = Some(study);
            self.errand.start_over();
        }
    }

    fn try_move(&mut self, column: Column) {
        let Some(study) = &mut self.study else { return };
        let before = study.shown().len();
        if study.try_move(column)
            && let Some(&cell) = study.shown().cells().last()
        {
            let drop = study.seats.describe_drop(Side::after(before), cell);
            self.settled = self.settled.min(before);
            self.say(drop);
            self.sound(Sound::Drop(cell.row.index()));
        }
    }

    fn step(&mut self, step: Step) {
        let best = self.best_step();
        let Some(study) = &mut self.study else { return };
        match step {
            Step::Forward if study.is_review() => study.go_to(study.cursor() + 1),
            Step::Forward | Step::Best => return best.into_iter().for_each(|column| self.try_move(column)),
            Step::Back => study.back(),
            Step::To(moves) => study.go_to(moves),
            Step::TryAgain => study.try_again(),
            Step::NextError => study.next_error(),
            Step::PlayOn if study.shown().position().is_over() => {}
            Step::PlayOn => {
                self.table.interrupt_with(Round::set_up(study.shown().clone(), study.seats, study.level));
                return self.arrive("Playing on.");
            }
            Step::Close => return self.arrive("Back at the game."),
        }
        self.settled = four_engine::Position::CELLS;
    }

    fn notify(&mut self, notice: Notice) {
        self.dismiss(notice.topic);
        self.notices.push(notice);
    }

    fn dismiss(&mut self, topic: Topic) {
        self.notices.retain(|notice| notice.topic != topic);
    }

    /// A screen reader speaks only what has changed, so a repeat differs by a space.
    fn say(&mut self, text: String) {
        self.speech = if self.speech == text { text + "\u{a0}" } else { text };
    }

    fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.effects.push(Effect::Play(sound));
        }
    }
}
