//! Analyse: any position with both sides played by hand, its variations, and saved studies.

mod action;
mod editor;
mod machine;
mod pasted_games;
mod saving;
mod setup;
mod studies;
#[cfg(test)]
mod tests;
mod view;
mod work;

pub(crate) use self::action::AnalysisAction;
pub(crate) use self::machine::Analysis;
use self::machine::Mode;
#[cfg(test)]
pub(crate) use self::saving::StudyAction;
pub(crate) use self::view::AnalysisScreen;
#[cfg(test)]
pub(crate) use self::view::chips;
use crate::coach::hint::hint_against;
use crate::coach::people::show_habits;
use crate::coach::threats::show_threats_if_chosen;
use crate::machine::alerts::AlertKind;
use crate::machine::board::Tap;
use crate::machine::board_view::BoardView;
use crate::machine::command::SharedLink;
use crate::machine::remark::Remark;
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::model::game::query::Query;
use crate::model::game::tree::{MAX_MOVES, TreeError, TreeStep};
use crate::text::t;

impl Screen for Analysis {
    fn board_view(&self, state: &AppState) -> Option<BoardView> {
        if let Some(setup) = self.setup() {
            let (status, coach) =
                (t!("status-setup"), Remark::news(&[t!("setup-help"), t!("setup-help-more")]));
            return Some(BoardView {
                board: setup.board(),
                status,
                coach,
                colour: setup.brush,
                ..BoardView::default()
            });
        }
        let (game, lineup) = (self.tree().game(), self.lineup());
        let position = game.position();
        let status = lineup
            .result(position)
            .unwrap_or_else(|| t!("status-to-move", who = lineup.who(position.side_to_move())));
        let mut view = BoardView::new(game, lineup, status);
        if !state.preferences().quiet_analysis && !position.is_over() {
            hint_against(state.crowd().into(), lineup, &view.game, state).show_on(&mut view);
            view.board.show_verdicts(position, &state.knowledge);
            show_habits(&mut view, state);
        }
        show_threats_if_chosen(&mut view, state);
        Some(view)
    }

    /// The verdicts come first, so nothing that is said of people delays them.
    fn wanted(&self, state: &AppState) -> Option<Query> {
        let game = self.tree().game();
        let (knowledge, crowd) = (&state.knowledge, state.crowd());
        let is_coached =
            !state.preferences().quiet_analysis && self.setup().is_none() && !game.position().is_over();
        (knowledge.missing_hint_against(&game, crowd.into()))
            .or_else(|| knowledge.missing_habits(&game, crowd))
            .or_else(|| knowledge.missing_trap(&game, crowd.into()))
            .filter(|_| is_coached)
    }

    fn advance(&mut self, state: &mut AppState) {
        self.editor.keep_draft(state);
        self.follow_mode(state);
    }

    fn tap(&mut self, tap: Tap, state: &mut AppState) {
        if self.mode == Mode::SettingUp {
            return state.announce(&self.setup.tap(tap));
        }
        self.mode = Mode::Exploring;
        if self.editor.edit(|tree| tree.play(tap.column)) == Err(TreeError::TooLarge) {
            state.alerts.raise(AlertKind::Reply, t!("study-too-large", limit = MAX_MOVES));
        }
    }

    fn step(&mut self, step: TreeStep) {
        if self.setup().is_none() {
            self.editor.study.tree.step(step);
        }
    }

    fn takes_step(&self, step: TreeStep) -> bool {
        self.setup().is_none() && self.tree().takes_step(step)
    }

    fn share(&self, _: &AppState) -> Option<SharedLink> {
        let mut study = self.editor.study.clone();
        study.rename(self.name());
        Some(SharedLink::to(format!("#/analyse/{}", study.link())))
    }
}
