//! Which screen is on show, and keeping the browser's address and history in step with it.

use four_engine::Game;

use super::App;
use crate::state::Seats;
use crate::state::action::{Action, Command};
use crate::state::alerts::Subject;
use crate::state::analysis::Study;
use crate::state::facts::Origin;
use crate::state::learn::LessonRun;
use crate::state::puzzles::{Pack, Puzzles};
use crate::state::review::Review;
use crate::state::route::{Address, Route, SETTINGS};
use crate::text::t;

const FIRST_PAST_GAMES: usize = 20;

pub(crate) enum Screen {
    Play,
    Review(Box<Review>),
    Puzzles(Puzzles),
    Learn,
    Lesson(Box<LessonRun>),
    Analyse,
    /// With so many of the latest games listed.
    Record {
        past_games: usize,
    },
    Help,
}

/// The settings, which lie over whichever screen is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    Closed,
    /// It has its own entry in the history, so closing it goes back.
    Pushed,
    /// The browser has been asked to go back.
    Closing,
    /// An address opened it.
    Addressed,
}

impl Screen {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Review(_) => "review",
            Self::Puzzles(_) => "puzzles",
            Self::Learn => "learn",
            Self::Lesson(_) => "lesson",
            Self::Analyse => "analyse",
            Self::Record { .. } => "record",
            Self::Help => "help",
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match (self, action) {
            (Self::Puzzles(puzzles), Action::Continue) => puzzles.next(),
            (Self::Record { past_games }, Action::Continue) => *past_games = past_games.saturating_mul(2),
            (Self::Lesson(run), Action::Continue) => run.next(),
            (Self::Lesson(run), Action::ReadLesson(is_reading)) => run.is_reading = is_reading,
            (Self::Lesson(run), Action::Guide(guidance)) => run.restart_with(guidance),
            (Self::Review(review), Action::TryAgain(number)) => review.try_again(number),
            (Self::Review(review), Action::Summary) => review.summarise(),
            _ => {}
        }
    }
}

impl App {
    /// Follows a link of the app's own.
    pub(super) fn go(&mut self, route: Route) {
        self.walkthrough = None;
        if route != self.route {
            self.cx.commands.push(Command::PushAddress(route.fragment()));
            self.enter(route);
        }
    }

    /// Shows a screen in place of the address that the browser has.
    fn redirect(&mut self, route: Route) {
        self.cx.commands.push(Command::ReplaceAddress(route.fragment()));
        self.enter(route);
    }

    pub(super) fn enter(&mut self, route: Route) {
        self.screen = match &route {
            Route::Play => Screen::Play,
            Route::Review(subject) => {
                self.note_help_with(&subject.game);
                Screen::Review(Box::new(Review::new(subject.clone())))
            }
            Route::Puzzles(source) => {
                if matches!(self.cx.pack, Pack::Failed) {
                    self.fetch_pack();
                }
                Screen::Puzzles(Puzzles::new(source.clone()))
            }
            Route::Learn => Screen::Learn,
            Route::Lesson(lesson) => LessonRun::new(*lesson, &self.cx.profile.facts)
                .map_or(Screen::Learn, |run| Screen::Lesson(Box::new(run))),
            Route::Analyse => Screen::Analyse,
            Route::Record => Screen::Record { past_games: FIRST_PAST_GAMES },
            Route::Help => Screen::Help,
        };
        self.cx.alerts.dismiss_replies();
        // Coming back to a board does not drop its discs, or celebrate its win, again.
        self.stage.board.fallen = Default::default();
        (self.route, self.sheet, self.walkthrough) = (route, Sheet::Closed, None);
    }

    /// Looking at the game in play with the solver counts as help in it.
    fn note_help_with(&mut self, game: &Game) {
        if self.cx.profile.current_game().is_some_and(|current| current.round.game() == *game) {
            self.play.note_help(&mut self.cx);
        }
    }

    pub(super) fn open_address(&mut self, fragment: &str) {
        match Address::parse(fragment) {
            Address::Screen(route) if route == self.route => self.sheet = Sheet::Closed,
            Address::Screen(route) => self.enter(route),
            Address::Settings if self.sheet == Sheet::Closed => self.sheet = Sheet::Addressed,
            Address::Settings => {}
            // The address loses its moves, so that a reload resumes and does not open them again.
            Address::Game(link) => {
                self.redirect(Route::Play);
                self.play.open_link(link, &mut self.cx);
            }
            Address::Study(study) => {
                self.redirect(Route::Analyse);
                self.analysis.open(study, &mut self.cx);
            }
            Address::Refused(cause, route) => {
                self.redirect(route);
                self.cx.alerts.raise(Subject::Reply, cause);
            }
        }
    }

    pub(super) fn open_settings(&mut self) {
        if self.sheet == Sheet::Closed {
            self.sheet = Sheet::Pushed;
            self.cx.commands.push(Command::PushAddress(SETTINGS.into()));
        }
    }

    pub(super) fn close_settings(&mut self) {
        let (sheet, command) = match self.sheet {
            Sheet::Pushed => (Sheet::Closing, Command::GoBack),
            Sheet::Addressed => (Sheet::Closed, Command::ReplaceAddress(self.route.fragment())),
            Sheet::Closed | Sheet::Closing => return,
        };
        self.sheet = sheet;
        self.cx.commands.push(command);
    }

    pub(super) fn analyse(&mut self) {
        let shown = self.stage.game.clone();
        let whole = if let Screen::Review(review) = &self.screen {
            review.subject.game.clone()
        } else {
            shown.clone()
        };
        self.note_help_with(&shown);
        // The solver's view of a puzzle is the greatest hint of all.
        if let Some(exercise) = self.exercise() {
            exercise.hint();
            self.advance();
        }
        self.analysis.open(Study::of(&whole, &shown, self.stage.board.cast.blue), &mut self.cx);
        self.go(Route::Analyse);
    }

    pub(super) fn analyse_instead(&mut self, game: &Game) {
        self.redirect(Route::Analyse);
        self.analysis.open(Study::of(game, game, four_engine::Side::First), &mut self.cx);
        self.cx.alerts.raise(Subject::Reply, t!("puzzles-not-a-puzzle"));
    }

    /// From a review the players keep their seats. From analysis the player takes the side to move.
    pub(super) fn play_on(&mut self) {
        let game = self.stage.game.clone();
        let level = self.cx.profile.preferences.level();
        let (seats, level) = match &self.screen {
            _ if game.position().is_over() => return,
            Screen::Review(review) => (review.subject.seats, review.subject.level),
            _ => (Seats { yellow_starts: game.len() % 2 == 1, two_players: false }, level),
        };
        self.play.begin(Origin::Practice, game, seats, level, &mut self.cx);
        self.go(Route::Play);
    }
}
