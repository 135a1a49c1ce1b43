//! The study on the board, and the ways to change it.

use four_engine::{Game, ReadError, Side, TextError, read_text};

use super::editor::Editor;
use super::setup::Setup;
use crate::model::action::ScreenAction;
use crate::model::alerts::Subject;
use crate::model::board::BoardModel;
use crate::model::command::Command;
use crate::model::context::{Context, Navigation};
use crate::model::friend::link::FriendLink;
use crate::model::id::id_of_text;
use crate::model::lineup::{Colour, Lineup};
use crate::model::link_fields::{LinkFields, without_trailing_words};
use crate::model::page_length::PageLength;
use crate::model::reading;
use crate::model::route::Route;
use crate::model::study::OpenStudy;
use crate::model::tree::{MoveTree, TreeStep};
use crate::text::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnalysisAction {
    Paste(String),
    /// Picks one reading of an ambiguous paste.
    Open(Game),
    Promote,
    Delete,
    Undo,
    Redo,
    Clear,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Exploring,
    SettingUp,
    /// A paste can be read in two ways, each with the words that name it.
    Asking([(String, Game); 2]),
}

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    pub editor: Editor,
    pub mode: Mode,
    /// It stays after Back has ended it, so that Forward finds it again.
    pub(super) setup: Setup,
    /// What the field for the name holds, once the player has typed there.
    pub(super) typed_name: Option<String>,
    pub(super) listed: PageLength,
    pub(super) discarded_draft: Option<String>,
    /// A hash of the earlier release's draft that was taken over last.
    pub(super) old_draft_taken: u64,
}

impl Analysis {
    pub(crate) fn new(is_setting_up: bool, cx: &mut Context) -> Self {
        Self {
            editor: Editor::new(cx),
            mode: if is_setting_up { Mode::SettingUp } else { Mode::Exploring },
            setup: Setup::new(&BoardModel::default()),
            typed_name: None,
            listed: PageLength::default(),
            discarded_draft: None,
            old_draft_taken: 0,
        }
    }

    pub(super) fn tree(&self) -> &MoveTree {
        &self.editor.study.tree
    }

    pub(super) fn setup(&self) -> Option<&Setup> {
        (self.mode == Mode::SettingUp).then_some(&self.setup)
    }

    pub(crate) fn lineup(&self) -> Lineup {
        Lineup::colours(self.editor.study.blue())
    }

    /// Puts another study on the board. What was unsaved there stays as a draft.
    pub(super) fn open(&mut self, study: OpenStudy, is_unsaved_work: bool, cx: &mut Context) {
        self.editor.open(study, is_unsaved_work, cx);
        (self.mode, self.typed_name) = (Mode::Exploring, None);
    }

    /// A single line can be had again from where it came from, and variations are somebody's work.
    pub(super) fn open_from_outside(&mut self, study: OpenStudy, cx: &mut Context) {
        let has_variations = study.tree.text().contains('(');
        self.open(study, has_variations, cx);
    }

    /// Opens what release `89f14d3` has left on its board, once for each time that it changes.
    pub(super) fn take_over_old_draft(&mut self, cx: &mut Context) {
        let draft = cx.profile.old_draft.clone();
        let hash = id_of_text(&draft);
        if draft.is_empty() || std::mem::replace(&mut self.old_draft_taken, hash) == hash {
            return;
        }
        if let Some(study) = OpenStudy::parse(&draft).ok().filter(|study| !study.tree.is_empty()) {
            self.open(study, true, cx);
        }
        if let Some(discs) = LinkFields::parse(&draft).value("setup") {
            (self.setup, self.mode) = (Setup::parse(discs), Mode::SettingUp);
        }
    }

    /// Setting up has an address of its own, so that Back ends it and no more.
    pub(super) fn follow_mode(&self, cx: &mut Context) {
        match (self.mode == Mode::SettingUp, cx.route == Route::SetUp) {
            _ if cx.navigation.is_some() => {}
            (true, false) => cx.go(Route::SetUp),
            (false, true) => cx.navigation = Some(Navigation::Return(Route::Analyse)),
            _ => {}
        }
    }

    fn act(&mut self, action: AnalysisAction, cx: &mut Context) {
        let is_setting_up = self.mode == Mode::SettingUp;
        match action {
            AnalysisAction::Brush(brush) => self.setup.brush = brush,
            AnalysisAction::Mover(mover) => self.setup.mover = mover,
            AnalysisAction::Clear if is_setting_up => self.setup.clear(),
            AnalysisAction::FinishSetup if is_setting_up => match self.setup.game() {
                Ok((game, yellow_starts)) => {
                    self.open(
                        OpenStudy { yellow_starts, ..OpenStudy::of(&game, &game, Side::First) },
                        true,
                        cx,
                    );
                }
                Err(cause) => cx.alerts.raise(Subject::Reply, cause),
            },
            AnalysisAction::SetUp => {
                self.setup = Setup::new(&BoardModel::new(&self.tree().game(), self.lineup()));
                self.mode = Mode::SettingUp;
            }
            AnalysisAction::CancelSetup => self.mode = Mode::Exploring,
            AnalysisAction::Paste(text) => self.paste(&text, cx),
            AnalysisAction::Open(game) => self.open(OpenStudy::of(&game, &game, Side::First), false, cx),
            AnalysisAction::Clear => self.open(OpenStudy::default(), false, cx),
            AnalysisAction::Promote => {
                self.editor.edit(MoveTree::promote);
                cx.announce(&t!("announce-promoted"));
            }
            AnalysisAction::Delete if self.tree().target(TreeStep::Back).is_some() => {
                self.editor.edit(MoveTree::delete);
                cx.announce(&t!("announce-deleted"));
            }
            AnalysisAction::Undo => self.editor.undo(&cx.profile.drafts),
            AnalysisAction::Redo => self.editor.redo(&cx.profile.drafts),
            AnalysisAction::Copy(notation) => {
                let game = self.tree().game();
                cx.commands.push(Command::Copy(match notation {
                    Notation::Moves => game.to_string(),
                    Notation::Squares => game.to_squares(),
                    Notation::Diagram => game.position().to_string(),
                }));
            }
            AnalysisAction::FinishSetup | AnalysisAction::Delete => {}
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        self.mode = Mode::Exploring;
        // A friend's game is for playing, so its link opens that, whatever board the message has beside it.
        match FriendLink::find(text) {
            Some(Ok(link)) => return cx.go(link.route()),
            Some(Err(cause)) => return cx.alerts.raise(Subject::Paste, t!("paste-refused", cause = cause)),
            None => {}
        }
        let study = match (read_text(text), text.split_once("#/analyse/"), text.find('#')) {
            (Err(TextError::Read(ReadError::NoMoves)), _, Some(start)) => {
                let fragment = without_trailing_words(&text[start..]);
                return cx.navigation = Some(Navigation::Address(fragment.into()));
            }
            (_, Some((_, link)), _) => {
                OpenStudy::parse(link.trim()).map(|study| OpenStudy { saved_as: 0, ..study })
            }
            (Ok(reading), ..) if reading.game.is_empty() => Err(t!("read-no-moves")),
            (Ok(reading), ..) => OpenStudy::of_reading(&reading),
            (Err(error), ..) => match readings(&error) {
                Some(readings) => {
                    self.mode = Mode::Asking(readings);
                    return cx.alerts.raise(Subject::Paste, reading::cause(&error));
                }
                None => Err(reading::cause(&error)),
            },
        };
        match study {
            Ok(study) => {
                self.open_from_outside(study, cx);
                cx.announce(&t!("announce-opened"));
            }
            Err(cause) => cx.alerts.raise(Subject::Paste, t!("paste-refused", cause = cause)),
        }
    }
}

/// The two games that a refused text may mean.
fn readings(error: &TextError) -> Option<[(String, Game); 2]> {
    match error.clone() {
        TextError::Read(ReadError::Ambiguous { from_zero, from_one }) => {
            Some([(t!("read-from-zero"), from_zero), (t!("read-from-one"), from_one)])
        }
        TextError::TwoReadings { first, second } => {
            Some([(t!("read-first-way"), first), (t!("read-second-way"), second)])
        }
        _ => None,
    }
}

impl ScreenAction for AnalysisAction {
    type Machine = Analysis;

    fn update(self, analysis: &mut Analysis, cx: &mut Context) {
        analysis.act(self, cx);
    }
}
