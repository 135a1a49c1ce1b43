//! The study on the board, and the ways to change it.

use four_engine::Game;

use super::editor::Editor;
use super::pasted_games::PastedGames;
use super::setup::Setup;
use crate::machine::board::BoardModel;
use crate::machine::navigation::Navigation;
use crate::machine::page_length::PageLength;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::model::game::tree::{MoveTree, TreeStep};
use crate::model::training::study::OpenStudy;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Exploring,
    SettingUp,
    /// The player is asked which of two readings of a paste is meant. Each reading has a label.
    Asking([(String, Game); 2]),
}

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    pub editor: Editor,
    pub mode: Mode,
    /// The position being set up. It is kept after the browser's Back ends the set-up, so that Forward restores it.
    pub(super) setup: Setup,
    /// What the field for the name holds, once the player has typed there.
    pub(super) typed_name: Option<String>,
    pub(super) listed: PageLength,
    pub(super) discarded_draft: Option<String>,
    /// The list stays until something else is pasted, or the board is cleared.
    pub(super) pasted: Option<PastedGames>,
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
            pasted: None,
        }
    }

    pub(super) fn tree(&self) -> &MoveTree {
        &self.editor.study.tree
    }

    pub(super) fn setup(&self) -> Option<&Setup> {
        (self.mode == Mode::SettingUp).then_some(&self.setup)
    }

    /// The line on the board to its end, if that finishes the game.
    pub(super) fn finished_game(&self) -> Option<Game> {
        let mut tree = self.tree().clone();
        tree.step(TreeStep::End);
        Some(tree.game()).filter(|game| game.position().is_over())
    }

    pub(crate) fn lineup(&self) -> Lineup {
        Lineup::colours(self.editor.study.blue())
    }

    /// Puts another study on the board. What was unsaved there stays as a draft.
    pub(super) fn open(&mut self, study: OpenStudy, is_unsaved_work: bool, state: &mut AppState) {
        self.editor.open(study, is_unsaved_work, state);
        (self.mode, self.typed_name) = (Mode::Exploring, None);
    }

    /// Opens a pasted or linked study. One with variations is kept as a draft, while a single
    /// line is easy to get again.
    pub(crate) fn open_from_outside(&mut self, study: OpenStudy, state: &mut AppState) {
        let has_variations = study.tree.text().contains('(');
        self.open(study, has_variations, state);
    }

    /// Keeps the address in step with the mode. Setting up has its own address, so that Back ends only the set-up.
    pub(super) fn follow_mode(&self, state: &mut AppState) {
        match (self.mode == Mode::SettingUp, state.route == Route::SetUp) {
            _ if state.effects.has_navigation() => {}
            (true, false) => state.go(Route::SetUp),
            (false, true) => state.navigate(Navigation::Return(Route::Analyse)),
            _ => {}
        }
    }
}
