//! The study on the board, and the ways to change it.

use four_engine::{Game, ReadError, Side, read_game};

use super::setup::Setup;
use crate::model::action::ScreenAction;
use crate::model::alerts::Subject;
use crate::model::board::BoardModel;
use crate::model::command::Command;
use crate::model::context::Context;
use crate::model::facts::fact::{FactKind, SavedStudy};
use crate::model::players::{Colour, Players};
use crate::model::reading;
use crate::model::study::OpenStudy;
use crate::model::tree::TreeStep;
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
    pub study: OpenStudy,
    pub mode: Mode,
    /// What Undo brings back, the latest last.
    earlier: Vec<OpenStudy>,
    kept_draft: String,
}

impl Analysis {
    pub(crate) fn from_draft(draft: &str) -> Self {
        let setup = draft.split_once("&setup=").map(|(_, discs)| Mode::SettingUp(Setup::parse(discs)));
        let (study, mode) = (OpenStudy::parse(draft).unwrap_or_default(), setup.unwrap_or_default());
        let analysis = Self { study, mode, ..Self::default() };
        Self { kept_draft: analysis.draft(), ..analysis }
    }

    pub(super) fn setup(&self) -> Option<&Setup> {
        if let Mode::SettingUp(setup) = &self.mode { Some(setup) } else { None }
    }

    /// A visit that changes nothing stores nothing.
    pub(super) fn keep_draft(&mut self, cx: &mut Context) {
        let draft = self.draft();
        if draft != self.kept_draft {
            cx.profile.set_draft(draft.clone());
            self.kept_draft = draft;
        }
    }

    /// What a reload comes back to.
    fn draft(&self) -> String {
        let setup = self.setup().map_or(String::new(), |setup| format!("&setup={}", setup.text()));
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
    pub(crate) fn open(&mut self, study: OpenStudy, cx: &mut Context) {
        let (old, new) = (self.study.tree.text(), study.tree.text());
        if old.contains('(') && old != new && !study.tree.is_empty() {
            self.keep(cx);
        }
        if study != self.study {
            self.remember();
        }
        (self.study, self.mode) = (study, Mode::Exploring);
    }

    fn act(&mut self, action: AnalysisAction, cx: &mut Context) {
        match (action, &mut self.mode) {
            (AnalysisAction::Brush(brush), Mode::SettingUp(setup)) => setup.brush = brush,
            (AnalysisAction::Mover(mover), Mode::SettingUp(setup)) => setup.mover = mover,
            (AnalysisAction::Clear, Mode::SettingUp(setup)) => setup.clear(),
            (AnalysisAction::FinishSetup, Mode::SettingUp(setup)) => match setup.game() {
                Ok((game, yellow_starts)) => {
                    self.open(OpenStudy { yellow_starts, ..OpenStudy::of(&game, &game, Side::First) }, cx)
                }
                Err(cause) => cx.alerts.raise(Subject::Reply, cause),
            },
            (AnalysisAction::SetUp, _) => {
                self.mode =
                    Mode::SettingUp(Setup::new(&BoardModel::new(&self.study.tree.game(), self.players())))
            }
            (AnalysisAction::CancelSetup, _) => self.mode = Mode::Exploring,
            (AnalysisAction::Paste(text), _) => self.paste(&text, cx),
            (AnalysisAction::Open(game), _) => self.open(OpenStudy::of(&game, &game, Side::First), cx),
            (AnalysisAction::Clear, _) => self.open(OpenStudy::default(), cx),
            (AnalysisAction::Promote, _) => {
                self.study.tree.promote();
                cx.announce(&t!("announce-promoted"));
            }
            (AnalysisAction::Delete, _) if self.study.tree.target(TreeStep::Back).is_some() => {
                self.remember();
                self.study.tree.delete();
                cx.announce(&t!("announce-deleted"));
            }
            (AnalysisAction::Undo, _) => {
                self.study = self.earlier.pop().unwrap_or_else(|| self.study.clone())
            }
            (AnalysisAction::Save(name), _) => self.save(&name, cx),
            (AnalysisAction::OpenSaved(id), _) => {
                if let Some(study) = OpenStudy::open(id, &cx.profile.facts) {
                    self.open(study, cx);
                }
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
            (
                AnalysisAction::Brush(_)
                | AnalysisAction::Mover(_)
                | AnalysisAction::FinishSetup
                | AnalysisAction::Delete,
                _,
            ) => {}
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        self.mode = Mode::Exploring;
        let study = match (text.split_once("#/analyse/"), read_game(text)) {
            (Some((_, link)), _) => {
                OpenStudy::parse(link.trim()).map(|study| OpenStudy { saved_as: 0, ..study })
            }
            (_, Ok(game)) if game.is_empty() => Err(t!("read-no-moves")),
            (_, Ok(game)) => Ok(OpenStudy {
                yellow_starts: text.contains("first=computer"),
                ..OpenStudy::of(&game, &game, Side::First)
            }),
            (_, Err(ReadError::Ambiguous { from_zero, from_one })) => {
                self.mode = Mode::Asking([from_zero, from_one]);
                return cx.alerts.raise(Subject::Paste, t!("read-ambiguous"));
            }
            (_, Err(ReadError::NotAColumn { symbol: '(', .. })) => OpenStudy::parse(text.trim()),
            (_, Err(error)) => Err(reading::cause(&error)),
        };
        match study {
            Ok(study) => {
                self.open(study, cx);
                cx.announce(&t!("announce-opened"));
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
            cx.profile.add_fact(id, FactKind::Study(Box::new(self.study.as_saved())));
            self.study.saved_as = id;
        }
    }

    fn delete_saved(&mut self, replaces: u64, cx: &mut Context) {
        if let Some(study) = OpenStudy::open(replaces, &cx.profile.facts) {
            self.earlier.push(study);
            let (id, name, tree) = (cx.new_id(), String::new(), String::new());
            cx.profile.add_fact(
                id,
                FactKind::Study(Box::new(SavedStudy { replaces, yellow_starts: false, name, tree })),
            );
            cx.alerts.raise(Subject::Study, t!("study-deleted"));
        }
    }

    pub(crate) fn players(&self) -> Players {
        Players::colours(self.study.blue())
    }
}

impl ScreenAction for AnalysisAction {
    type Machine = Analysis;

    fn update(self, analysis: &mut Analysis, cx: &mut Context) {
        analysis.act(self, cx);
    }
}
