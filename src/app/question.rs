//! What the app asks before a step that cannot be taken back: a disc that is to be confirmed, or a resignation.

use four_engine::{Column, Game};

use crate::coach::helper::warn;
use crate::machine::board::{Drops, Tap};
use crate::machine::board_view::{BoardView, Question};
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::text::t;

/// A question, and the game that it is about. It lapses when the board changes.
pub(super) struct OpenQuestion {
    pub question: Question,
    game: Game,
}

impl OpenQuestion {
    pub(super) fn about_resigning(state: &AppState) -> Self {
        Self { question: Question::Resign, game: state.board_view.game.clone() }
    }

    /// Whether this is `question` about the game that is on the board now. Another tab may have changed that.
    pub(super) fn is(&self, question: Question, screen: &dyn Screen, state: &AppState) -> bool {
        self.question == question && screen.board_view(state).is_some_and(|view| view.game == self.game)
    }

    /// Puts the question on the board, or returns false if it has lapsed.
    pub(super) fn show(&self, view: &mut BoardView) -> bool {
        if view.game != self.game {
            return false;
        }
        match self.question {
            Question::Resign => (view.coach, view.example) = (t!("resign-question").into(), None),
            _ if view.board.drops != Drops::Open => return false,
            Question::Confirm(column) => view.board.held = view.game.position().landing(column),
            Question::Sure(column, warning) => {
                view.board.held = view.game.position().landing(column);
                warn(warning, view.game.position(), view.board.lineup).show_on(view);
            }
        }
        view.question = Some(self.question);
        true
    }
}

/// Passes a tap on to the screen, or holds its disc and returns the question about it. A second tap on the same column
/// answers that question.
pub(super) fn tap_or_ask(
    tap: Tap,
    asked: Option<OpenQuestion>,
    screen: &mut dyn Screen,
    state: &mut AppState,
) -> Option<OpenQuestion> {
    let question = question_about(tap.column, screen, state)
        .filter(|&question| asked.is_none_or(|asked| !asked.is(question, screen, state)));
    let Some(question) = question else {
        screen.tap(tap, state);
        return None;
    };
    if let Question::Confirm(column) = question {
        state.announce(&t!("announce-held", column = column));
    }
    Some(OpenQuestion { question, game: screen.board_view(state)?.game })
}

fn question_about(column: Column, screen: &mut dyn Screen, state: &AppState) -> Option<Question> {
    let confirms = state.preferences().confirm_moves && screen.has_binding_moves(state);
    let warning = screen.warning(column, state).map(|warning| Question::Sure(column, warning));
    warning.or(confirms.then_some(Question::Confirm(column)))
}
