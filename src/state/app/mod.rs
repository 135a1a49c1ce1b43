//! The app above the screens: an [`Action`] goes in, [`Command`]s come out, and a [`Stage`] says
//! what the board shows.

mod engine;
mod narration;
mod navigation;
mod sharing;

use self::engine::EngineRequests;
pub(crate) use self::navigation::{Screen, Sheet};
use super::action::{Action, Command, Offline};
use super::alerts::Subject;
use super::analysis::{Analysis, Mode};
use super::board::{Drops, Tap};
use super::clock::Clock;
use super::context::Context;
use super::example::Walkthrough;
use super::exercise::Exercise;
use super::play::Play;
use super::preferences::{Preferences, Setting};
use super::puzzles::{Pack, Source, State};
use super::review::Focus;
use super::route::Route;
use super::stage::Stage;
use super::tree::Step;
use crate::text::t;

pub(crate) struct App {
    pub cx: Context,
    pub route: Route,
    pub screen: Screen,
    pub sheet: Sheet,
    /// These two outlive navigation.
    pub play: Play,
    pub analysis: Analysis,
    /// It stands in front of the screen that offered it.
    pub walkthrough: Option<Walkthrough>,
    /// As of the last action.
    pub stage: Stage,
    /// The latest thing for a screen reader to say.
    pub speech: String,
    /// The page is alive, and not just as the server rendered it.
    pub is_loaded: bool,
    pub is_installable: bool,
    pub offline: Offline,
    requests: EngineRequests,
    /// The preferences that the device was last told of.
    applied: Option<Preferences>,
}

impl App {
    pub(crate) fn new(seed: u64) -> Self {
        let (cx, play) = (Context::new(seed), Play::default());
        Self {
            stage: play.stage(false, &cx),
            cx,
            route: Route::Play,
            screen: Screen::Play,
            sheet: Sheet::Closed,
            play,
            analysis: Analysis::default(),
            walkthrough: None,
            speech: String::new(),
            is_loaded: false,
            is_installable: false,
            offline: Offline::default(),
            requests: EngineRequests::default(),
            applied: None,
        }
    }

    pub(crate) fn handle(&mut self, action: Action, clock: Clock) -> Vec<Command> {
        self.cx.clock = clock;
        let is_players = action.is_players();
        let is_quiet = !self.is_loaded || matches!(action, Action::Refresh | Action::LanguageChanged);
        if is_players {
            self.cx.alerts.dismiss_replies();
            self.requests.forgive();
        }
        if !std::mem::replace(&mut self.is_loaded, true) {
            self.analysis = Analysis::resume(&self.cx.profile.draft);
        }
        let before = (self.analysis.study.clone(), self.analysis.mode.clone());
        let refusal = self.refusal(&action);
        if refusal.is_none() {
            self.apply(action);
        }
        self.advance();
        if (&self.analysis.study, &self.analysis.mode) != (&before.0, &before.1) {
            self.cx.profile.set_draft(self.analysis.draft());
        }
        self.ask_worker();
        self.apply_preferences();
        self.restage(refusal, is_players, is_quiet);
        std::mem::take(&mut self.cx.commands)
    }

    pub(crate) fn shows_a_board(&self) -> bool {
        !matches!(self.screen, Screen::Learn | Screen::Record { .. } | Screen::Help)
    }

    /// Whether a second tap straight after a drop would drop another disc.
    pub(crate) fn takes_two_drops_running(&self) -> bool {
        match &self.screen {
            Screen::Play => self.cx.profile.current_game().is_some_and(|game| game.round.seats.two_players),
            Screen::Review(review) => !matches!(review.focus, Focus::Retry(..)),
            Screen::Analyse => true,
            _ => false,
        }
    }

    /// Whether the key for a step is for going through moves just now.
    pub(crate) fn takes(&self, step: Step) -> bool {
        let tree = match &self.screen {
            _ if self.walkthrough.is_some() => None,
            Screen::Review(review) if !matches!(review.focus, Focus::Retry(..)) => Some(&review.tree),
            Screen::Analyse if !matches!(self.analysis.mode, Mode::SettingUp(_)) => {
                Some(&self.analysis.study.tree)
            }
            _ => return false,
        };
        // Up and down scroll the page unless there is a variation to go to.
        !matches!(step, Step::PreviousVariation | Step::NextVariation)
            || tree.is_some_and(|tree| tree.target(step).is_some())
    }

    /// The full column that an action taps, if it does.
    fn refusal(&self, action: &Action) -> Option<four_engine::Column> {
        let board = &self.stage.board;
        match *action {
            Action::Tap(Tap { column, .. }) if board.drops == Drops::Open && !board.takes(column) => {
                Some(column)
            }
            _ => None,
        }
    }

    fn apply(&mut self, action: Action) {
        let cx = &mut self.cx;
        match action {
            Action::Tap(_) if self.walkthrough.is_some() => {}
            Action::Tap(tap) => self.tap(tap),
            Action::Step(step) => match (&mut self.walkthrough, &mut self.screen) {
                (Some(walkthrough), _) => walkthrough.step(step),
                (_, Screen::Review(review)) => review.step(step),
                (_, Screen::Analyse) => self.analysis.step(step),
                _ => {}
            },
            Action::Hint if matches!(self.screen, Screen::Play) => self.play.hint(cx),
            Action::Hint => self.exercise().into_iter().for_each(Exercise::hint),
            Action::Choose(setting, option) => self.choose(setting, option),
            Action::Play(action) => {
                self.play.act(action, cx);
                if action.shows_a_game() {
                    self.go(Route::Play);
                }
            }
            Action::Analysis(action) => {
                self.walkthrough = None;
                self.analysis.act(action, cx);
            }
            Action::Continue
            | Action::ReadLesson(_)
            | Action::Guide(_)
            | Action::TryAgain(_)
            | Action::Summary => {
                self.walkthrough = None;
                self.screen.act(action);
            }
            Action::OpenExample => {
                let cast = self.stage.board.cast;
                self.walkthrough = self.stage.example.clone().map(|example| Walkthrough::new(example, cast));
                self.play_on_walkthrough();
            }
            Action::CloseExample => self.walkthrough = None,
            Action::Analyse => self.analyse(),
            Action::PlayOn => self.play_on(),
            Action::Share => self.share(),

            Action::Go(route) => self.go(route),
            Action::OpenSettings => self.open_settings(),
            Action::CloseSettings => self.close_settings(),
            Action::Address(fragment) => self.open_address(&fragment),
            Action::Dismiss(subject) => cx.alerts.dismiss(subject),
            Action::Retry(Subject::Pack) => self.fetch_pack(),
            Action::Retry(Subject::Language) => self.applied = None,
            Action::Retry(_) | Action::Refresh | Action::LanguageChanged => {}
            Action::Device(command) => cx.commands.push(Command::Device(command)),

            Action::Found(id, finding) => self.receive(id, finding),
            Action::WorkerFailed => self.worker_failed(),
            Action::MoveDue(id) => self.move_is_due(id),
            Action::Book(is_there) => cx.lacks_book = !is_there,
            Action::Waited(wait) if cx.is_latest_wait(wait) => {
                self.exercise().into_iter().for_each(Exercise::wake);
                self.walkthrough.iter_mut().for_each(Walkthrough::tick);
                self.play_on_walkthrough();
            }
            Action::Waited(_) => {}
            Action::Pack(bytes) => {
                let pack = bytes.and_then(|bytes| four_engine::PuzzlePack::from_bytes(&bytes).ok());
                cx.pack = pack.map_or(Pack::Failed, Pack::Ready);
            }
            Action::Installable(is_installable) => self.is_installable = is_installable,
            Action::Offline(offline) => self.offline = offline,
            Action::Alert(subject, text) => cx.alerts.raise(subject, text),
        }
    }

    fn tap(&mut self, tap: Tap) {
        match &mut self.screen {
            Screen::Play => self.play.tap(tap.column, &mut self.cx),
            Screen::Review(review) => review.tap(tap.column),
            Screen::Analyse => self.analysis.tap(tap, &mut self.cx),
            _ => self.exercise().into_iter().for_each(|exercise| exercise.tap(tap.column)),
        }
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        match &mut self.screen {
            Screen::Review(review) => review.exercise(),
            Screen::Puzzles(puzzles) => puzzles.exercise(),
            Screen::Lesson(run) => Some(&mut run.exercise),
            _ => None,
        }
    }

    fn play_on_walkthrough(&mut self) {
        if let Some(millis) = self.walkthrough.as_ref().and_then(Walkthrough::pause_millis) {
            self.cx.wait(millis);
        }
    }

    fn choose(&mut self, setting: Setting, option: usize) {
        self.cx.profile.choose(setting, option);
        self.play.apply(setting, &mut self.cx);
        if setting == Setting::PuzzleTheme {
            self.go(Route::Puzzles(Source::Rated));
            self.enter(Route::Puzzles(Source::Rated));
        }
    }

    /// Lets the screen act on whatever has become known.
    fn advance(&mut self) {
        let cx = &mut self.cx;
        cx.alerts.dismiss(Subject::Pack);
        match &mut self.screen {
            Screen::Review(review) => review.advance(cx),
            Screen::Lesson(run) => run.advance(cx),
            Screen::Puzzles(puzzles) => {
                puzzles.advance(cx);
                match (&puzzles.state, &puzzles.source) {
                    (State::NoPuzzle, Source::Shared(game)) => {
                        let game = game.clone();
                        self.analyse_instead(&game);
                    }
                    (State::Waiting, Source::Rated | Source::Daily) if matches!(cx.pack, Pack::Failed) => {
                        cx.alerts.raise(Subject::Pack, t!("alert-pack"));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn fetch_pack(&mut self) {
        self.cx.pack = Pack::Loading;
        self.cx.commands.push(Command::FetchPack);
    }

    /// Whichever tab has chosen them.
    fn apply_preferences(&mut self) {
        let now = self.cx.profile.preferences;
        let applied = self.applied.replace(now);
        let has_changed = |setting| applied.is_none_or(|applied| applied.get(setting) != now.get(setting));
        if has_changed(Setting::Appearance) {
            self.cx.commands.push(Command::UseAppearance(now.option(Setting::Appearance)));
        }
        if has_changed(Setting::Language) {
            self.cx.commands.push(Command::UseLanguage(now.language()));
        }
    }

    fn next_stage(&self) -> Stage {
        let cx = &self.cx;
        let (mut stage, has_threat_switch) = match (&self.walkthrough, &self.screen) {
            (Some(walkthrough), _) => (walkthrough.stage(), false),
            (_, Screen::Review(review)) => (review.stage(cx), !matches!(review.focus, Focus::Retry(..))),
            (_, Screen::Puzzles(puzzles)) => (puzzles.stage(cx), false),
            (_, Screen::Lesson(run)) => (run.stage(cx), false),
            (_, Screen::Analyse) => {
                (self.analysis.stage(cx), !matches!(self.analysis.mode, Mode::SettingUp(_)))
            }
            _ => (self.play.stage(self.requests.has_stalled(), cx), cx.profile.current_game().is_some()),
        };
        if has_threat_switch && cx.is_on(Setting::Threats) {
            stage.show_threats();
        }
        stage
    }
}
