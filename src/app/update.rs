//! The app above the screens: an [`Input`] goes in, and [`Command`]s come out.

use four_engine::{Column, PuzzlePack};

use super::engine_requests::EngineRequests;
use super::input::{ChangeCause, Input};
use super::late::LateScreens;
use super::narration::Narrator;
use super::open_screen::OpenScreen;
use super::question::{OpenQuestion, tap_or_ask};
use super::transition;
use crate::coach::walkthrough::Walkthrough;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::board::{Drops, Tap};
use crate::machine::board_view::Question;
use crate::machine::command::{Command, Timer};
use crate::machine::event::DeviceEvent;
use crate::machine::game_in_play;
use crate::machine::navigation::Destination;
use crate::machine::results::note_help_with;
use crate::machine::route::{PuzzleSource, Route, Sheet};
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::machine::today;
use crate::model::clock::Clock;
use crate::model::people::preferences::Preferences;
use crate::model::training::puzzles::history;
use crate::model::training::puzzles::pack::Pack;
use crate::model::training::study::OpenStudy;
use crate::screens::play::Play;

/// What this page knows of the browser's history.
#[derive(PartialEq)]
pub(super) enum History {
    /// No address has been read yet.
    Loading,
    /// The screen on show was opened by its address.
    Addressed,
    /// The app pushed the screen on show after this route, so Back leads to this route.
    PushedAfter(Route),
}

pub(crate) struct App {
    pub state: AppState,
    pub screen: OpenScreen,
    pub late_screens: LateScreens,
    /// The coach's example, which is shown in front of the screen that offered it.
    pub walkthrough: Option<Walkthrough>,
    pub shows_a_board: bool,
    /// How often a screen has been opened. A change of address alone does not count.
    pub screens_opened: u64,
    pub narrator: Narrator,
    pub(super) history: History,
    pub(super) question: Option<OpenQuestion>,
    requests: EngineRequests,
    /// The preferences that the device was last told of.
    applied: Option<Preferences>,
}

impl App {
    /// A new app shows Play as the server renders it.
    pub(crate) fn new(seed: u64) -> Self {
        let (mut state, screen) = (AppState::new(seed), OpenScreen::placeholder(Play::default()));
        state.board_view = screen.machine.board_view(&state).unwrap_or_default();
        Self {
            state,
            screen,
            late_screens: LateScreens::default(),
            walkthrough: None,
            shows_a_board: true,
            screens_opened: 0,
            narrator: Narrator::default(),
            history: History::Loading,
            question: None,
            requests: EngineRequests::default(),
            applied: None,
        }
    }

    pub(crate) fn handle(&mut self, input: Input, clock: Clock) -> Vec<Command> {
        self.state.profile.now = clock.time();
        let is_new_day = std::mem::replace(&mut self.state.clock, clock).today() != clock.today();
        // The screen learns of a new day before an action that depends on it.
        if is_new_day && self.state.device.is_loaded {
            self.advance();
        }
        let was_loaded = std::mem::replace(&mut self.state.device.is_loaded, true);
        let cause = if was_loaded { ChangeCause::of(&input) } else { ChangeCause::CatchingUp };
        let (refusal, mut asked) = (self.refused_column(&input), None);
        if cause == ChangeCause::PlayerActed {
            // The second half of a double tap leaves the question that the first has raised.
            asked = self.question.take_if(|_| refusal.is_none());
            self.state.alerts.dismiss_replies();
            self.requests.retry_if_stalled();
        }
        match input {
            _ if refusal.is_some() => {}
            Input::Action(action) => self.act(action, asked),
            Input::Screen(action) => {
                self.walkthrough = None;
                self.screen.machine.update(action, &mut self.state);
            }
            Input::Device(event) => self.hear(event),
            Input::ScreensLoaded(opener) => self.finish_loading(opener),
        }
        self.advance();
        self.requests.ask(self.front().wanted(&self.state), &mut self.state);
        self.apply_preferences();

        let mut view = self.front().board_view(&self.state);
        self.question.take_if(|question| !view.as_mut().is_some_and(|view| question.show(view)));
        if let Some(view) = &mut view {
            view.next_today = today::step_on_offer(view, &self.state);
        }
        self.shows_a_board = view.is_some();
        if let Some(view) = view.as_ref().filter(|_| self.state.route != Route::Puzzles(PuzzleSource::Rated))
        {
            history::note_seen(view.game.position(), &self.state.pack, &mut self.state.profile);
        }
        if let Some(view) = view {
            transition::show(view, refusal, cause, &mut self.state);
        }
        self.narrator.narrate(self.shows_a_board, cause, &mut self.state);
        self.screen.keep_work(self.walkthrough.as_ref(), &mut self.state);
        self.note_screen_under_settings();
        self.state.effects.take_commands()
    }

    /// The machine that the board belongs to.
    pub(crate) fn front(&self) -> &dyn Screen {
        front(self.walkthrough.as_ref(), &self.screen)
    }

    fn front_mut(&mut self) -> (&mut dyn Screen, &mut AppState) {
        match &mut self.walkthrough {
            Some(walkthrough) => (walkthrough, &mut self.state),
            None => (&mut *self.screen.machine, &mut self.state),
        }
    }

    /// The column of a tap that the board cannot take.
    fn refused_column(&self, input: &Input) -> Option<Column> {
        match *input {
            Input::Action(Action::RefuseTap(column)) => Some(column),
            Input::Action(Action::Tap(Tap { column, .. })) if self.shows_a_board => {
                let board = &self.state.board_view.board;
                (board.drops != Drops::Open || !board.takes(column)).then_some(column)
            }
            _ => None,
        }
    }

    /// `asked` is the question that was on the board until now.
    fn act(&mut self, action: Action, asked: Option<OpenQuestion>) {
        self.narrator.awaits_answer = matches!(action, Action::Tap(_) | Action::Hint);
        let shows_a_board = self.shows_a_board;
        let (front, state) = self.front_mut();
        match action {
            // On a screen with no board, `board_view` still holds an earlier screen's board.
            Action::OpenExample | Action::Analyse | Action::PlayOn | Action::Describe(_)
                if !shows_a_board => {}
            Action::Tap(tap) => self.question = tap_or_ask(tap, asked, front, state),
            Action::AskToResign => self.question = Some(OpenQuestion::about_resigning(state)),
            Action::Resign if asked.is_some_and(|asked| asked.is(Question::Resign, front, state)) => {
                front.resign(state)
            }
            Action::Resign | Action::Decline | Action::RefuseTap(_) => {}
            Action::Step(step) => front.step(step),
            Action::Hint => front.hint(state),
            Action::Choose(choice) => {
                state.profile.choose(choice);
                game_in_play::follow_choice(choice, state);
                self.screen.machine.follow_choice(choice, &mut self.state);
            }
            Action::Game(action) => {
                game_in_play::act(action, state);
                state.go(Route::Play);
            }

            Action::Describe(topic) => {
                let answer = self.narrator.answer(topic, &self.state.board_view);
                self.state.announce(&answer);
            }
            Action::Why => state.board_view.shows_detail ^= true,
            Action::More => state.board_view.shows_more ^= true,
            Action::Today => today::go_on(state),
            Action::OpenExample => self.walkthrough = Walkthrough::of_example_on_offer(state),
            Action::CloseExample => self.walkthrough = None,
            Action::Analyse => self.analyse(),
            Action::PlayOn => {
                game_in_play::play_on(self.screen.machine.lineup_to_play_on(&self.state), &mut self.state);
            }
            Action::Share => {
                if let Some(link) = self.screen.machine.share(&self.state) {
                    self.state.command(Command::Share(link));
                }
            }
            Action::Copied(text) => self.screen.machine.note_shared(&text, &mut self.state),
            Action::Go(route) => state.go(route),
            Action::OpenSettings => state.open_sheet(Sheet::Settings),
            Action::CloseSettings => state.close_sheet(),
            Action::Refuse(kind, cause) => state.alerts.raise(kind, cause),
            Action::Dismiss(kind) => state.alerts.dismiss(kind),
            Action::Retry(AlertKind::Pack) => state.fetch_pack(),
            Action::Retry(AlertKind::Language) => self.applied = None,
            // Any action gives a stalled worker another chance.
            Action::Retry(_) => {}
            Action::Request(request) => state.request(request),
            Action::Device(command) => state.command(Command::Device(command)),
        }
    }

    fn hear(&mut self, event: DeviceEvent) {
        let (state, front) = (&mut self.state, front(self.walkthrough.as_ref(), &self.screen));
        match event {
            DeviceEvent::Address(fragment) => self.open_address(&fragment),
            DeviceEvent::Refresh => self.screen.machine.refresh(state),
            DeviceEvent::LanguageChanged => {}
            DeviceEvent::Found(id, finding) => self.requests.receive(id, finding, front, state),
            DeviceEvent::WorkerFailed => self.requests.fail(state),
            DeviceEvent::Book(is_there) => state.device.lacks_book = !is_there,
            DeviceEvent::Elapsed(Timer::MoveDue(id)) => self.requests.let_move_land(id, front, state),
            DeviceEvent::Elapsed(Timer::Wait(wait)) if state.effects.is_latest_wait(wait) => {
                self.screen.machine.wake(state);
                if let Some(walkthrough) = &mut self.walkthrough {
                    walkthrough.wake(state);
                }
            }
            DeviceEvent::Elapsed(Timer::Wait(_)) => {}
            DeviceEvent::Pack(bytes) => {
                let pack = bytes.and_then(|bytes| PuzzlePack::from_bytes(&bytes).ok());
                state.pack = pack.map_or(Pack::Failed, Pack::ready);
            }

            DeviceEvent::Shared(fragment) => self.screen.machine.note_shared(&fragment, state),
            DeviceEvent::Installable(is_installable) => state.device.is_installable = is_installable,
            DeviceEvent::ErasesStorage => state.device.erases_storage = true,
            DeviceEvent::Offline(offline) => state.device.offline = offline,
            DeviceEvent::Alert(kind, text) => state.alerts.raise(kind, text),
        }
    }

    /// Lets the screen act on new findings, and follows any navigation that it asks for.
    fn advance(&mut self) {
        loop {
            // Puzzles raises this alert again for as long as the pack is missing.
            self.state.alerts.dismiss(AlertKind::Pack);
            self.screen.machine.advance(&mut self.state);
            let Some(navigation) = self.state.effects.take_navigation() else { break };
            self.navigate(navigation);
        }
        if let Some(example) = self.screen.resume_example(&mut self.state) {
            self.walkthrough = Some(example);
        }
        if let Some(walkthrough) = &mut self.walkthrough {
            walkthrough.advance(&mut self.state);
        }
    }

    fn analyse(&mut self) {
        let (screen, state) = (&mut *self.screen.machine, &mut self.state);
        let shown = state.board_view.game.clone();
        note_help_with(&shown, state);
        // Seeing the solver's analysis of an exercise counts as a hint.
        if let Some(exercise) = screen.exercise() {
            exercise.note_help();
        }
        let study = OpenStudy::of(&screen.whole_game(state), &shown, state.board_view.board.lineup.blue);
        state.go(Destination::Study(study));
    }

    /// Tells the device of a new theme or language, whichever tab has chosen it.
    fn apply_preferences(&mut self) {
        let now = self.state.preferences();
        let applied = self.applied.replace(now);
        if applied.is_none_or(|applied| applied.appearance != now.appearance) {
            self.state.command(Command::UseAppearance(now.appearance));
        }
        if applied.is_none_or(|applied| applied.language != now.language) {
            self.state.command(Command::UseLanguage(now.language));
        }
    }
}

fn front<'a>(walkthrough: Option<&'a Walkthrough>, screen: &'a OpenScreen) -> &'a dyn Screen {
    walkthrough.map_or(&*screen.machine, |walkthrough| walkthrough)
}
