//! The app above the screens: an [`Input`] goes in, and [`Command`]s come out.

mod routing;

use four_engine::{Column, PuzzlePack};

use crate::app::engine_requests::EngineRequests;
use crate::app::narration::{ChangeCause, show_and_narrate};
use crate::app::screens::Screens;
use crate::coach::in_play::PLAY_COACH;
use crate::coach::walkthrough::{ExampleOpener, OpenExample, Walkthrough};
use crate::machine::action::Action;
use crate::machine::address::Address;
use crate::machine::alerts::AlertKind;
use crate::machine::board::Drops;
use crate::machine::command::{Command, Timer};
use crate::machine::game_in_play;
use crate::machine::input::{DeviceEvent, Input};
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::model::clock::Clock;
use crate::model::people::preferences::Preferences;
use crate::model::training::puzzles::history;
use crate::model::training::puzzles::pack::Pack;
use crate::model::training::study::OpenStudy;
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

pub(crate) struct App {
    pub state: AppState,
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

impl App {
    pub(crate) fn new(seed: u64) -> Self {
        let (mut state, screens) = (AppState::new(seed), Screens::default());
        state.coach = if cfg!(shipped_wasm) { None } else { Some(PLAY_COACH) };
        state.board_view = screens.current().board_view(&state).unwrap_or_default();
        Self {
            state,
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
        let is_new_day = std::mem::replace(&mut self.state.clock, clock).today() != clock.today();
        // The screen learns of a new day before an action that depends on it.
        if is_new_day && self.state.is_loaded {
            self.advance();
        }
        let was_loaded = std::mem::replace(&mut self.state.is_loaded, true);
        let cause = if was_loaded { ChangeCause::of(&input) } else { ChangeCause::CatchingUp };
        if cause == ChangeCause::PlayerActed {
            self.state.alerts.dismiss_replies();
            self.requests.retry_if_stalled();
        }
        let refusal = self.full_column_tapped(&input);
        match input {
            Input::Player(_) if refusal.is_some() => {}
            Input::Player(action) => self.act(action),
            Input::Device(event) => self.hear(event),
        }
        self.advance();
        self.requests.ask(self.front().wanted(&self.state), &mut self.state);
        self.apply_preferences();

        let view = self.front().board_view(&self.state);
        self.shows_a_board = view.is_some();
        if let Some(view) = view.as_ref().filter(|_| self.state.route != Route::Puzzles(PuzzleSource::Rated))
        {
            history::note_seen(view.game.position(), &self.state.pack, &mut self.state.profile);
        }
        let speech = show_and_narrate(view, refusal, cause, &mut self.state);
        self.screens.keep_work(self.walkthrough.as_deref(), &mut self.state);
        self.note_screen_under_settings();
        if !speech.is_empty() {
            // A screen reader speaks only what has changed, so a repeat differs by a space.
            self.speech = if speech == self.speech { speech + "\u{a0}" } else { speech };
        }
        std::mem::take(&mut self.state.commands)
    }

    /// The machine that the board belongs to.
    pub(crate) fn front(&self) -> &dyn Screen {
        front(self.walkthrough.as_deref(), &self.screens)
    }

    fn front_mut(&mut self) -> (&mut dyn Screen, &mut AppState) {
        match &mut self.walkthrough {
            Some(walkthrough) => (&mut **walkthrough, &mut self.state),
            None => (self.screens.current_mut(), &mut self.state),
        }
    }

    fn full_column_tapped(&self, input: &Input) -> Option<Column> {
        let (Input::Player(Action::Tap(tap)), board) = (input, &self.state.board_view.board) else {
            return None;
        };
        (board.drops == Drops::Open && !board.takes(tap.column)).then_some(tap.column)
    }

    fn act(&mut self, action: Action) {
        let shows_a_board = self.shows_a_board;
        let (front, state) = self.front_mut();
        match action {
            // The stage is then still that of the last screen with a board.
            Action::OpenExample | Action::Analyse | Action::PlayOn if !shows_a_board => {}
            Action::Tap(tap) => front.tap(tap, state),
            Action::Step(step) => front.step(step),
            Action::Hint => front.hint(state),
            Action::Choose(choice) => {
                state.profile.choose(choice);
                game_in_play::follow_choice(choice, state);
                self.screens.current_mut().follow_choice(choice, &mut self.state);
            }
            Action::Game(action) => {
                game_in_play::act(action, state);
                state.go(Route::Play);
            }
            Action::Screen(action) => {
                self.walkthrough = None;
                action.update(self.screens.current_mut(), &mut self.state);
            }
            Action::Why => state.board_view.shows_detail ^= true,
            Action::OpenExample => {
                self.walkthrough = self.example_opener.and_then(|open| open(None, &mut self.state))
            }
            Action::CloseExample => self.walkthrough = None,
            Action::Analyse => self.analyse(),
            Action::PlayOn => {
                game_in_play::play_on(self.screens.current().lineup_to_play_on(&self.state), &mut self.state);
            }
            Action::Share => {
                let link = self.screens.current().share(&self.state);
                self.state.commands.extend(link.map(Command::Share));
            }
            Action::Go(route) => state.go(route),
            Action::OpenSettings => self.sheet.open(&mut self.state),
            Action::CloseSettings => self.sheet.close(&mut self.state),
            Action::Refuse(kind, cause) => state.alerts.raise(kind, cause),
            Action::Dismiss(kind) => state.alerts.dismiss(kind),
            Action::Retry(AlertKind::Pack) => state.fetch_pack(),
            Action::Retry(AlertKind::Language) => self.applied = None,
            // Any action gives a stalled worker another chance.
            Action::Retry(_) => {}
            Action::Request(request) => state.requests.push(request),
            Action::Device(command) => state.commands.push(Command::Device(command)),
        }
    }

    fn hear(&mut self, event: DeviceEvent) {
        let (state, front) = (&mut self.state, front(self.walkthrough.as_deref(), &self.screens));
        match event {
            DeviceEvent::Address(fragment) => self.open_address(&fragment),
            DeviceEvent::Refresh | DeviceEvent::FrameDrawn | DeviceEvent::LanguageChanged => {}
            DeviceEvent::Found(id, finding) => self.requests.receive(id, finding, front, state),
            DeviceEvent::WorkerFailed => self.requests.fail(state),
            DeviceEvent::Book(is_there) => state.lacks_book = !is_there,
            DeviceEvent::Elapsed(Timer::MoveDue(id)) => self.requests.let_move_land(id, front, state),
            DeviceEvent::Elapsed(Timer::Wait(wait)) if state.is_latest_wait(wait) => {
                self.screens.current_mut().wake(state);
                if let Some(walkthrough) = &mut self.walkthrough {
                    walkthrough.wake(state);
                }
            }
            DeviceEvent::Elapsed(Timer::Wait(_)) => {}
            DeviceEvent::Pack(bytes) => {
                let pack = bytes.and_then(|bytes| PuzzlePack::from_bytes(&bytes).ok());
                state.pack = pack.map_or(Pack::Failed, Pack::ready);
            }
            DeviceEvent::ScreensAnswered => self.finish_loading(),
            DeviceEvent::Shared(fragment) => self.screens.current_mut().note_shared(&fragment, state),
            DeviceEvent::Installable(is_installable) => state.is_installable = is_installable,
            DeviceEvent::Offline(offline) => state.offline = offline,
            DeviceEvent::Alert(kind, text) => state.alerts.raise(kind, text),
        }
    }

    /// Lets the screen act on whatever has become known, and follows it wherever that leads.
    fn advance(&mut self) {
        let had_study_to_open = self.state.study_to_open.is_some();
        loop {
            // Puzzles raises it again for as long as it holds.
            self.state.alerts.dismiss(AlertKind::Pack);
            self.screens.current_mut().advance(&mut self.state);
            let Some(navigation) = self.state.navigation.take() else { break };
            self.navigate(navigation);
        }
        if let Some(example) =
            self.example_opener.and_then(|open| self.screens.resume_example(open, &mut self.state))
        {
            self.walkthrough = Some(example);
        }
        if had_study_to_open && self.state.study_to_open.is_none() && self.sheet == Sheet::Closed {
            self.state.commands.push(Command::ReplaceAddress(self.state.route.fragment()));
        }
        if let Some(walkthrough) = &mut self.walkthrough {
            walkthrough.advance(&mut self.state);
        }
    }

    fn analyse(&mut self) {
        let (screen, state) = (self.screens.current_mut(), &mut self.state);
        let shown = state.board_view.game.clone();
        game_in_play::note_help_with(&shown, state);
        // The solver's view of a puzzle is the greatest hint of all.
        if let Some(exercise) = screen.exercise() {
            exercise.note_help();
        }
        state.study_to_open =
            Some(OpenStudy::of(&screen.whole_game(state), &shown, state.board_view.board.lineup.blue));
        state.go(Route::Analyse);
    }

    /// Whichever tab has chosen them.
    fn apply_preferences(&mut self) {
        let now = self.state.preferences();
        let applied = self.applied.replace(now);
        if applied.is_none_or(|applied| applied.appearance != now.appearance) {
            self.state.commands.push(Command::UseAppearance(now.appearance));
        }
        if applied.is_none_or(|applied| applied.language != now.language) {
            self.state.commands.push(Command::UseLanguage(now.language));
        }
    }
}

fn front<'a>(walkthrough: Option<&'a dyn OpenExample>, screens: &'a Screens) -> &'a dyn Screen {
    walkthrough.map_or(screens.current(), |walkthrough| walkthrough)
}
