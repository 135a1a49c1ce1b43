//! The analysis board: both sides by hand, with variations.

mod setup;
mod study;

use four_engine::{Game, ReadError, Side, read_game};

pub(crate) use self::setup::Setup;
pub(crate) use self::study::{MAX_NAME_CHARS, Study, saved_studies};
use super::action::Command;
use super::alerts::Subject;
use super::board::{Board, Tap};
use super::cast::{Cast, Colour};
use super::context::Context;
use super::facts::{Body, SavedStudy};
use super::preferences::Setting;
use super::stage::Stage;
use super::tree::{MAX_MOVES, Step, TreeError};
use super::{coach, reading};
use crate::search::Query;
use crate::text::t;

/// How many deletions and replacements can be undone.
const UNDO_DEPTH: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnalysisAction {
    Paste(String),
    /// Picks one reading of an ambiguous paste.
    Open(Game),
    Promote,
    Delete,
    Undo,
    Clear,
    Save(String),
    OpenSaved(u64),
    DeleteSaved(u64),
    Copy(Notation),
    SetUp,
    Brush(Option<Colour>),
    Mover(Colour),
    FinishSetup,
    CancelSetup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Moves,
    Squares,
    Diagram,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Exploring,
    SettingUp(Setup),
    /// A pasted list may count its columns from 0 or from 1.
    Asking([Game; 2]),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Analysis {
    pub study: Study,
    pub mode: Mode,
    /// What Undo brings back, the latest last.
    earlier: Vec<Study>,
}

impl Analysis {
    pub(crate) fn resume(draft: &str) -> Self {
        let setup = draft.split_once("&setup=").map(|(_, discs)| Mode::SettingUp(Setup::parse(discs)));
        Self {
            study: Study::parse(draft).unwrap_or_default(),
            mode: setup.unwrap_or_default(),
            earlier: Vec::new(),
        }
    }

    /// What a reload comes back to.
    pub(crate) fn draft(&self) -> String {
        let setup = if let Mode::SettingUp(setup) = &self.mode {
            format!("&setup={}", setup.text())
        } else {
            String::new()
        };
        format!("{}&saved={}{setup}", self.study.link(), self.study.saved_as)
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn remember(&mut self) {
        if !self.study.tree.is_empty() {
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_DEPTH - 1));
            self.earlier.push(self.study.clone());
        }
    }

    /// Puts another study on the board. Undo brings the old one back, and one with variations is saved first.
    pub(crate) fn open(&mut self, study: Study, cx: &mut Context) {
        let (old, new) = (self.study.tree.text(), study.tree.text());
        if old.contains('(') && old != new && !study.tree.is_empty() {
            self.keep(cx);
        }
        if study != self.study {
            self.remember();
        }
        (self.study, self.mode) = (study, Mode::Exploring);
    }

    pub(crate) fn tap(&mut self, tap: Tap, cx: &mut Context) {
        if let Mode::SettingUp(setup) = &mut self.mode {
            return cx.announce(&setup.tap(tap));
        }
        self.mode = Mode::Exploring;
        if self.study.tree.play(tap.column) == Err(TreeError::TooLarge) {
            cx.alerts.raise(Subject::Reply, t!("study-too-large", limit = MAX_MOVES));
        }
    }

    pub(crate) fn step(&mut self, step: Step) {
        if !matches!(self.mode, Mode::SettingUp(_)) {
            self.study.tree.step(step);
        }
    }

    pub(crate) fn act(&mut self, action: AnalysisAction, cx: &mut Context) {
        match (action, &mut self.mode) {
            (AnalysisAction::Brush(brush), Mode::SettingUp(setup)) => setup.brush = brush,
            (AnalysisAction::Mover(mover), Mode::SettingUp(setup)) => setup.mover = mover,
            (AnalysisAction::Clear, Mode::SettingUp(setup)) => setup.clear(),
            (AnalysisAction::FinishSetup, Mode::SettingUp(setup)) => match setup.game() {
                Ok((game, yellow_starts)) => {
                    self.open(Study { yellow_starts, ..Study::of(&game, &game, Side::First) }, cx)
                }
                Err(cause) => cx.alerts.raise(Subject::Reply, cause),
            },
            (AnalysisAction::SetUp, _) => {
                self.mode = Mode::SettingUp(Setup::new(&Board::new(&self.study.tree.game(), self.cast())))
            }
            (AnalysisAction::CancelSetup, _) => self.mode = Mode::Exploring,
            (AnalysisAction::Paste(text), _) => self.paste(&text, cx),
            (AnalysisAction::Open(game), _) => self.open(Study::of(&game, &game, Side::First), cx),
            (AnalysisAction::Clear, _) => self.open(Study::default(), cx),
            (AnalysisAction::Promote, _) => {
                self.study.tree.promote();
                cx.announce(&t!("news-promoted"));
            }
            (AnalysisAction::Delete, _) if self.study.tree.target(Step::Back).is_some() => {
                self.remember();
                self.study.tree.delete();
                cx.announce(&t!("news-deleted"));
            }
            (AnalysisAction::Undo, _) => {
                self.study = self.earlier.pop().unwrap_or_else(|| self.study.clone())
            }
            (AnalysisAction::Save(name), _) => self.save(&name, cx),
            (AnalysisAction::OpenSaved(id), _) => {
                Study::open(id, &cx.profile.facts).into_iter().for_each(|study| self.open(study, cx))
            }
            (AnalysisAction::DeleteSaved(id), _) => self.delete_saved(id, cx),
            (AnalysisAction::Copy(notation), _) => {
                let game = self.study.tree.game();
                cx.commands.push(Command::Copy(match notation {
                    Notation::Moves => game.to_string(),
                    Notation::Squares => game.to_squares(),
                    Notation::Diagram => game.position().to_string(),
                }));
            }
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        self.mode = Mode::Exploring;
        let study = match (text.split_once("#/analyse/"), read_game(text)) {
            (Some((_, link)), _) => Study::parse(link.trim()).map(|study| Study { saved_as: 0, ..study }),
            (_, Ok(game)) if game.is_empty() => Err(t!("read-no-moves")),
            (_, Ok(game)) => Ok(Study {
                yellow_starts: text.contains("first=computer"),
                ..Study::of(&game, &game, Side::First)
            }),
            (_, Err(ReadError::Ambiguous { from_zero, from_one })) => {
                self.mode = Mode::Asking([from_zero, from_one]);
                return cx.alerts.raise(Subject::Paste, t!("read-ambiguous"));
            }
            (_, Err(ReadError::NotAColumn { symbol: '(', .. })) => Study::parse(text.trim()),
            (_, Err(error)) => Err(reading::cause(&error)),
        };
        match study {
            Ok(study) => {
                self.open(study, cx);
                cx.announce(&t!("news-opened"));
            }
            Err(cause) => cx.alerts.raise(Subject::Paste, t!("paste-refused", cause = cause)),
        }
    }

    fn save(&mut self, name: &str, cx: &mut Context) {
        if self.study.tree.is_empty() {
            return cx.alerts.raise(Subject::Study, t!("study-empty"));
        }
        self.study.rename(name);
        self.keep(cx);
        cx.alerts.raise(Subject::Study, t!("study-saved"));
    }

    fn keep(&mut self, cx: &mut Context) {
        if !self.study.is_saved(&cx.profile.facts) {
            let id = cx.new_id();
            cx.profile.add_fact(id, Body::Study(Box::new(self.study.as_saved())));
            self.study.saved_as = id;
        }
    }

    fn delete_saved(&mut self, replaces: u64, cx: &mut Context) {
        if let Some(study) = Study::open(replaces, &cx.profile.facts) {
            self.earlier.push(study);
            let (id, name, tree) = (cx.new_id(), String::new(), String::new());
            cx.profile.add_fact(
                id,
                Body::Study(Box::new(SavedStudy { replaces, yellow_starts: false, name, tree })),
            );
            cx.alerts.raise(Subject::Study, t!("study-deleted"));
        }
    }

    pub(crate) fn cast(&self) -> Cast {
        Cast::colours(self.study.blue())
    }

    pub(crate) fn wanted(&self, cx: &Context) -> Option<Query> {
        let game = self.study.tree.game();
        let wanted = cx.knowledge.missing_verdicts(&game).or_else(|| cx.knowledge.missing_hint(&game));
        wanted.filter(|_| !cx.is_on(Setting::QuietAnalysis) && !matches!(self.mode, Mode::SettingUp(_)))
    }

    pub(crate) fn stage(&self, cx: &Context) -> Stage {
        if let Mode::SettingUp(setup) = &self.mode {
            return Stage {
                board: setup.board(),
                status: t!("status-setup"),
                coach: t!("setup-help"),
                colour: setup.brush,
                ..Stage::default()
            };
        }
        let (game, cast) = (self.study.tree.game(), self.cast());
        let position = game.position();
        let status = cast
            .result(position)
            .unwrap_or_else(|| t!("status-to-move", who = cast.who(position.side_to_move())));
        let mut stage = Stage::new(game, cast, status);
        if !cx.is_on(Setting::QuietAnalysis) && !position.is_over() {
            stage.advise(coach::hint(cast, &stage.game, cx));
            stage.board.show_verdicts(position, &cx.knowledge);
        }
        stage
    }
}
