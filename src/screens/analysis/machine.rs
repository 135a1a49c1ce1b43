//! The study on the board, and the ways to change it.

use four_engine::{Game, ReadError, Side, TextError, read_text};

use super::editor::Editor;
use super::setup::Setup;
use crate::machine::action::ScreenAction;
use crate::machine::alerts::AlertKind;
use crate::machine::board::BoardModel;
use crate::machine::command::Command;
use crate::machine::page_length::PageLength;
use crate::machine::route::Route;
use crate::machine::state::{AppState, Navigation};
use crate::model::game::lineup::{Colour, Lineup};
use crate::model::game::link_fields::{LinkFields, without_trailing_words};
use crate::model::game::reading;
use crate::model::game::tree::{MoveTree, TreeStep};
use crate::model::id::id_of_text;
use crate::model::people::friend::link::FriendLink;
use crate::model::training::study::OpenStudy;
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
    pub(crate) fn new(is_setting_up: bool, state: &mut AppState) -> Self {
        Self {
            editor: Editor::new(state),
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
    pub(super) fn open(&mut self, study: OpenStudy, is_unsaved_work: bool, state: &mut AppState) {
        self.editor.open(study, is_unsaved_work, state);
        (self.mode, self.typed_name) = (Mode::Exploring, None);
    }

    /// A single line can be had again from where it came from, and variations are somebody's work.
    pub(super) fn open_from_outside(&mut self, study: OpenStudy, state: &mut AppState) {
        let has_variations = study.tree.text().contains('(');
        self.open(study, has_variations, state);
    }

    /// Opens what release `89f14d3` has left on its board, once for each time that it changes.
    pub(super) fn take_over_old_draft(&mut self, state: &mut AppState) {
        let draft = state.profile.old_draft.clone();
        let hash = id_of_text(&draft);
        if draft.is_empty() || std::mem::replace(&mut self.old_draft_taken, hash) == hash {
            return;
        }
        if let Some(study) = OpenStudy::parse(&draft).ok().filter(|study| !study.tree.is_empty()) {
            self.open(study, true, state);
        }
        if let Some(discs) = LinkFields::parse(&draft).value("setup") {
            (self.setup, self.mode) = (Setup::parse(discs), Mode::SettingUp);
        }
    }

    /// Setting up has an address of its own, so that Back ends it and no more.
    pub(super) fn follow_mode(&self, state: &mut AppState) {
        match (self.mode == Mode::SettingUp, state.route == Route::SetUp) {
            _ if state.navigation.is_some() => {}
            (true, false) => state.go(Route::SetUp),
            (false, true) => state.navigation = Some(Navigation::Return(Route::Analyse)),
            _ => {}
        }
    }

    fn act(&mut self, action: AnalysisAction, state: &mut AppState) {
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
                        state,
                    );
                }
                Err(cause) => state.alerts.raise(AlertKind::Reply, cause),
            },
            AnalysisAction::SetUp => {
                self.setup = Setup::new(&BoardModel::new(&self.tree().game(), self.lineup()));
                self.mode = Mode::SettingUp;
            }
            AnalysisAction::CancelSetup => self.mode = Mode::Exploring,
            AnalysisAction::Paste(text) => self.paste(&text, state),
            AnalysisAction::Open(game) => self.open(OpenStudy::of(&game, &game, Side::First), false, state),
            AnalysisAction::Clear => self.open(OpenStudy::default(), false, state),
            AnalysisAction::Promote => {
                self.editor.edit(MoveTree::promote);
                state.announce(&t!("announce-promoted"));
            }
            AnalysisAction::Delete if self.tree().target(TreeStep::Back).is_some() => {
                self.editor.edit(MoveTree::delete);
                state.announce(&t!("announce-deleted"));
            }
            AnalysisAction::Undo => self.editor.undo(&state.profile.drafts),
            AnalysisAction::Redo => self.editor.redo(&state.profile.drafts),
            AnalysisAction::Copy(notation) => {
                let game = self.tree().game();
                state.commands.push(Command::Copy(match notation {
                    Notation::Moves => game.to_string(),
                    Notation::Squares => game.to_squares(),
                    Notation::Diagram => game.position().to_string(),
                }));
            }
            AnalysisAction::FinishSetup | AnalysisAction::Delete => {}
        }
    }

    fn paste(&mut self, text: &str, state: &mut AppState) {
        self.mode = Mode::Exploring;
        // A friend's game is for playing, so its link opens that, whatever board the message has beside it.
        match FriendLink::find(text) {
            Some(Ok(link)) => return state.go(link.route()),
            Some(Err(cause)) => {
                return state.alerts.raise(AlertKind::Paste, t!("paste-refused", cause = cause));
            }
            None => {}
        }
        let study = match (read_text(text), text.split_once("#/analyse/"), text.find('#')) {
            (Err(TextError::Read(ReadError::NoMoves)), _, Some(start)) => {
                let fragment = without_trailing_words(&text[start..]);
                return state.navigation = Some(Navigation::Address(fragment.into()));
            }
            (_, Some((_, link)), _) => {
                OpenStudy::parse(link.trim()).map(|study| OpenStudy { saved_as: 0, ..study })
            }
            (Ok(reading), ..) if reading.game.is_empty() => Err(t!("read-no-moves")),
            (Ok(reading), ..) => OpenStudy::of_reading(&reading),
            (Err(error), ..) => match readings(&error) {
                Some(readings) => {
                    self.mode = Mode::Asking(readings);
                    return state.alerts.raise(AlertKind::Paste, reading::cause(&error));
                }
                None => Err(reading::cause(&error)),
            },
        };
        match study {
            Ok(study) => {
                self.open_from_outside(study, state);
                state.announce(&t!("announce-opened"));
            }
            Err(cause) => state.alerts.raise(AlertKind::Paste, t!("paste-refused", cause = cause)),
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

    fn update(self, analysis: &mut Analysis, state: &mut AppState) {
        analysis.act(self, state);
    }
}
