//! What a player can do to the study on the board, pasting included.

use four_engine::{Game, ReadError, Side, TextError, read_text};

use super::machine::{Analysis, Mode};
use super::pasted_games::PastedGames;
use super::saving::StudyAction;
use super::setup::Setup;
use crate::machine::action::{ScreenAction, ViewAction};
use crate::machine::alerts::AlertKind;
use crate::machine::board::BoardModel;
use crate::machine::command::Command;
use crate::machine::navigation::Navigation;
use crate::machine::state::AppState;
use crate::model::game::lineup::Colour;
use crate::model::game::link_fields::without_trailing_words;
use crate::model::game::reading;
use crate::model::game::tree::{MoveTree, TreeStep};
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
    Study(StudyAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Moves,
    Squares,
    Diagram,
}

impl ScreenAction for AnalysisAction {
    type Screen = Analysis;

    fn update(self, analysis: &mut Analysis, state: &mut AppState) {
        analysis.act(self, state);
    }
}

impl From<StudyAction> for ViewAction<AnalysisAction> {
    fn from(action: StudyAction) -> Self {
        Self::Screen(AnalysisAction::Study(action))
    }
}

impl Analysis {
    fn act(&mut self, action: AnalysisAction, state: &mut AppState) {
        let is_setting_up = self.mode == Mode::SettingUp;
        match action {
            AnalysisAction::Brush(brush) => self.setup.brush = brush,
            AnalysisAction::Mover(mover) => self.setup.mover = mover,
            AnalysisAction::Clear if is_setting_up => self.setup.clear(),
            AnalysisAction::FinishSetup if is_setting_up => match self.setup.game() {
                Ok((game, yellow_starts)) => {
                    if game.position().is_over() {
                        state.alerts.raise(AlertKind::Reply, t!("setup-order-guessed"));
                    }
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
            AnalysisAction::Clear => {
                self.pasted = None;
                self.open(OpenStudy::default(), false, state);
            }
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
                state.command(Command::Copy(match notation {
                    Notation::Moves => game.to_string(),
                    Notation::Squares => game.to_squares(),
                    Notation::Diagram => game.position().to_string(),
                }));
            }
            AnalysisAction::Study(action) => action.apply(self, state),
            AnalysisAction::FinishSetup | AnalysisAction::Delete => {}
        }
    }

    fn paste(&mut self, text: &str, state: &mut AppState) {
        self.mode = Mode::Exploring;
        // A friend's link opens their game for playing, even if the pasted message also contains a board.
        match FriendLink::find(text) {
            Some(Ok(link)) => return state.go(link.route()),
            Some(Err(cause)) => {
                return state.alerts.raise(AlertKind::Paste, t!("paste-refused", cause = cause));
            }
            None => {}
        }
        let list = match PastedGames::read(text).transpose() {
            Ok(list) => list,
            Err(cause) => return state.alerts.raise(AlertKind::Paste, t!("paste-refused", cause = cause)),
        };
        let first = list.as_ref().and_then(PastedGames::first).map(Game::to_string);
        let text = first.as_deref().unwrap_or(text);
        let study = match (read_text(text), text.split_once("#/analyse/"), text.find('#')) {
            (Err(TextError::Read(ReadError::NoMoves)), _, Some(start)) => {
                let fragment = without_trailing_words(&text[start..]);
                return state.navigate(Navigation::Address(fragment.into()));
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
                if let Some(list) = &list {
                    state.alerts.raise(AlertKind::Reply, t!("pasted-opened", count = list.count()));
                }
                self.pasted = list;
                self.open_from_outside(study, state);
                state.announce(&t!("announce-opened"));
            }
            Err(cause) => state.alerts.raise(AlertKind::Paste, t!("paste-refused", cause = cause)),
        }
    }
}

/// The two games that an ambiguous text may mean, each with its label.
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
