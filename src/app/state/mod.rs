//! The app above the screens: an [`Input`] goes in, and [`Command`]s come out.

mod routing;

use four_engine::{Column, PuzzlePack};

use crate::app::address::Address;
use crate::app::engine_requests::EngineRequests;
use crate::app::narration::{Occasion, restage};
use crate::app::screens::Screens;
use crate::coach::in_play::PLAY_COACH;
use crate::coach::walkthrough::{ExampleOpener, OpenExample, Walkthrough};
use crate::model::action::Action;
use crate::model::alerts::Subject;
use crate::model::board::Drops;
use crate::model::clock::Clock;
use crate::model::command::{Command, Timer};
use crate::model::context::Context;
use crate::model::game_in_play;
use crate::model::input::{DeviceEvent, Input};
use crate::model::preferences::Preferences;
use crate::model::puzzles::history;
use crate::model::puzzles::pack::Pack;
use crate::model::route::{PuzzleSource, Route};
use crate::model::screen::Screen;
use crate::model::study::OpenStudy;
use crate::screens::settings::Sheet;

/// What this page knows of the browser's history.
#[derive(PartialEq)]
enum History {
    /// No address has been read yet.
    Loading,
    /// The screen on show was opened by its address.
    Addressed,
    /// The app added the screen on show after the previous one, so Back leads there.
    Pushed,
}

pub(crate) struct AppState {
    pub cx: Context,
    pub screens: Screens,
    pub sheet: Sheet,
    /// It stands in front of the screen that offered it.
    pub walkthrough: Option<Box<dyn OpenExample>>,
    pub shows_a_board: bool,
    /// How often a screen has been opened. A change of address alone does not count.
    pub screens_opened: u64,
    /// The latest thing for a screen reader to say.
    pub speech: String,
    /// `None` until the second wasm file has arrived.
    pub(super) address_reader: Option<fn(&str) -> Address>,
    /// The same.
    pub(super) example_opener: Option<ExampleOpener>,
    /// It waits for that reader.
    unread_address: Option<String>,
    requests: EngineRequests,
    history: History,
    /// The preferences that the device was last told of.
    applied: Option<Preferences>,
}

impl AppState {
    pub(crate) fn new(seed: u64) -> Self {
        let (mut cx, screens) = (Context::new(seed), Screens::default());
        cx.coach = if cfg!(shipped_wasm) { None } else { Some(PLAY_COACH) };
        cx.stage = screens.current().stage(&cx).unwrap_or_default();
        Self {
            cx,
            screens,
            sheet: Sheet::Closed,
            walkthrough: None,
            shows_a_board: true,
            screens_opened: 0,
            speech: String::new(),
            address_reader: if cfg!(shipped_wasm) { None } else { Some(Address::parse) },
            example_opener: if cfg!(shipped_wasm) { None } else { Some(Walkthrough::open) },
            unread_address: None,
            requests: EngineRequests::default(),
            history: History::Loading,
            applied: None,
        }
    }

    pub(crate) fn handle(&mut self, input: Input, clock: Clock) -> Vec<Command> {
        let is_new_day = std::mem::replace(&mut self.cx.clock, clock).today() != clock.today();
        // The screen learns of a new day before an action that depends on it.
        if is_new_day && self.cx.is_loaded {
            self.advance();
        }
        let was_loaded = std::mem::replace(&mut self.cx.is_loaded, true);
        let occasion = if was_loaded { Occasion::of(&input) } else { Occasion::CatchingUp };
        if occasion == Occasion::PlayerActed {
            self.cx.alerts.dismiss_replies();
            self.requests.retry_if_stalled();
        }
        let refusal = self.full_column_tapped(&input);
        match input {
            Input::Player(_) if refusal.is_some() => {}
            Input::Player(action) => self.act(action),
            Input::Device(event) => self.hear(event),
        }
        self.advance();
        self.requests.ask(self.front().wanted(&self.cx), &mut self.cx);
        self.apply_preferences();

        let stage = self.front().stage(&self.cx);
        self.shows_a_board = stage.is_some();
        if let Some(stage) = stage.as_ref().filter(|_| self.cx.route != Route::Puzzles(PuzzleSource::Rated)) {
            history::note_seen(stage.game.position(), &self.cx.pack, &mut self.cx.profile);
        }
        let speech = restage(stage, refusal, occasion, &mut self.cx);
        self.screens.keep_work(self.walkthrough.as_deref(), &mut self.cx);
        self.note_screen_under_settings();
        if !speech.is_empty() {
            // A screen reader speaks only what has changed, so a repeat differs by a space.
            self.speech = if speech == self.speech { speech + "\u{a0}" } else { speech };
        }
        std::mem::take(&mut self.cx.commands)
    }

    /// The machine that the board belongs to.
    pub(crate) fn front(&self) -> &dyn Screen {
        front(self.walkthrough.as_deref(), &self.screens)
    }

    fn front_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        match &mut self.walkthrough {
            Some(walkthrough) => (&mut **walkthrough, &mut self.cx),
            None => (self.screens.current_mut(), &mut self.cx),
        }
    }

    fn full_column_tapped(&self, input: &Input) -> Option<Column> {
        let (Input::Player(Action::Tap(tap)), board) = (input, &self.cx.stage.board) else { return None };
        (board.drops == Drops::Open && !board.takes(tap.column)).then_some(tap.column)
    }

    fn act(&mut self, action: Action) {
        let shows_a_board = self.shows_a_board;
        let (front, cx) = self.front_mut();
        match action {
            // The stage is then still that of the last screen with a board.
            Action::OpenExample | Action::Analyse | Action::PlayOn if !shows_a_board => {}
            Action::Tap(tap) => front.tap(tap, cx),
            Action::Step(step) => front.step(step),
            Action::Hint => front.hint(cx),
            Action::Choose(choice) => {
                cx.profile.choose(choice);
                game_in_play::follow_choice(choice, cx);
                self.screens.current_mut().follow_choice(choice, &mut self.cx);
            }
            Action::Game(action) => {
                game_in_play::act(action, cx);
                cx.go(Route::Play);
            }
            Action::Screen(action) => {
                self.walkthrough = None;
                action.update(self.screens.current_mut(), &mut self.cx);
            }
            Action::Why => cx.stage.shows_detail ^= true,
            Action::OpenExample => {
                self.walkthrough = self.example_opener.and_then(|open| open(None, &mut self.cx))
            }
            Action::CloseExample => self.walkthrough = None,
            Action::Analyse => self.analyse(),
            Action::PlayOn => {
                game_in_play::play_on(self.screens.current().lineup_to_play_on(&self.cx), &mut self.cx);
            }
            Action::Share => {
                let link = self.screens.current().share(&self.cx);
                self.cx.commands.extend(link.map(Command::Share));
            }
            Action::Go(route) => cx.go(route),
            Action::OpenSettings => self.sheet.open(&mut self.cx),
            Action::CloseSettings => self.sheet.close(&mut self.cx),
            Action::Refuse(subject, cause) => cx.alerts.raise(subject, cause),
            Action::Dismiss(subject) => cx.alerts.dismiss(subject),
            Action::Retry(Subject::Pack) => cx.fetch_pack(),
            Action::Retry(Subject::Language) => self.applied = None,
            // Any action gives a stalled worker another chance.
            Action::Retry(_) => {}
            Action::Request(request) => cx.requests.push(request),
            Action::Device(command) => cx.commands.push(Command::Device(command)),
        }
    }

    fn hear(&mut self, event: DeviceEvent) {
        let (cx, front) = (&mut self.cx, front(self.walkthrough.as_deref(), &self.screens));
        match event {
            DeviceEvent::Address(fragment) => self.open_address(&fragment),
            DeviceEvent::Refresh | DeviceEvent::FrameDrawn | DeviceEvent::LanguageChanged => {}
            DeviceEvent::Found(id, finding) => self.requests.receive(id, finding, front, cx),
            DeviceEvent::WorkerFailed => self.requests.fail(cx),
            DeviceEvent::Book(is_there) => cx.lacks_book = !is_there,
            DeviceEvent::Elapsed(Timer::MoveDue(id)) => self.requests.let_move_land(id, front, cx),
            DeviceEvent::Elapsed(Timer::Wait(wait)) if cx.is_latest_wait(wait) => {
                self.screens.current_mut().wake(cx);
                if let Some(walkthrough) = &mut self.walkthrough {
                    walkthrough.wake(cx);
                }
            }
            DeviceEvent::Elapsed(Timer::Wait(_)) => {}
            DeviceEvent::Pack(bytes) => {
                let pack = bytes.and_then(|bytes| PuzzlePack::from_bytes(&bytes).ok());
                cx.pack = pack.map_or(Pack::Failed, Pack::ready);
            }
            DeviceEvent::ScreensAnswered => self.finish_loading(),
            DeviceEvent::Shared(fragment) => self.screens.current_mut().note_shared(&fragment, cx),
            DeviceEvent::Installable(is_installable) => cx.is_installable = is_installable,
            DeviceEvent::Offline(offline) => cx.offline = offline,
            DeviceEvent::Alert(subject, text) => cx.alerts.raise(subject, text),
        }
    }

    /// Lets the screen act on whatever has become known, and follows it wherever that leads.
    fn advance(&mut self) {
        let had_study_to_open = self.cx.study_to_open.is_some();
        loop {
            // Puzzles raises it again for as long as it holds.
            self.cx.alerts.dismiss(Subject::Pack);
            self.screens.current_mut().advance(&mut self.cx);
            let Some(navigation) = self.cx.navigation.take() else { break };
            self.navigate(navigation);
        }
        if let Some(example) =
            self.example_opener.and_then(|open| self.screens.resume_example(open, &mut self.cx))
        {
            self.walkthrough = Some(example);
        }
        if had_study_to_open && self.cx.study_to_open.is_none() && self.sheet == Sheet::Closed {
            self.cx.commands.push(Command::ReplaceAddress(self.cx.route.fragment()));
        }
        if let Some(walkthrough) = &mut self.walkthrough {
            walkthrough.advance(&mut self.cx);
        }
    }

    fn analyse(&mut self) {
        let (screen, cx) = (self.screens.current_mut(), &mut self.cx);
        let shown = cx.stage.game.clone();
        game_in_play::note_help_with(&shown, cx);
        // The solver's view of a puzzle is the greatest hint of all.
        if let Some(exercise) = screen.exercise() {
            exercise.note_help();
        }
        cx.study_to_open = Some(OpenStudy::of(&screen.whole_game(cx), &shown, cx.stage.board.lineup.blue));
        cx.go(Route::Analyse);
    }

    /// Whichever tab has chosen them.
    fn apply_preferences(&mut self) {
        let now = self.cx.preferences();
        let applied = self.applied.replace(now);
        if applied.is_none_or(|applied| applied.appearance != now.appearance) {
            self.cx.commands.push(Command::UseAppearance(now.appearance));
        }
        if applied.is_none_or(|applied| applied.language != now.language) {
            self.cx.commands.push(Command::UseLanguage(now.language));
        }
    }
}

fn front<'a>(walkthrough: Option<&'a dyn OpenExample>, screens: &'a Screens) -> &'a dyn Screen {
    walkthrough.map_or(screens.current(), |walkthrough| walkthrough)
}
