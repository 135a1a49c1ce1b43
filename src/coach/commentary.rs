//! What the coach says and draws.

use crate::machine::board::Markup;
use crate::machine::board_view::BoardView;
use crate::machine::example::Example;
use crate::machine::remark::Remark;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Commentary {
    pub remark: Remark,
    pub markup: Markup,
    pub example: Option<Example>,
}

impl Commentary {
    pub(crate) fn saying(remark: impl Into<Remark>) -> Self {
        Self { remark: remark.into(), ..Self::default() }
    }

    pub(crate) fn add(&mut self, sentence: &str) {
        self.remark.add(sentence);
    }

    /// Adds something to notice on the board. The first such sentence is shown without "Why?".
    pub(crate) fn point_out(&mut self, sentence: &str) {
        if self.remark.reason.is_empty() {
            self.remark.reason = sentence.into();
        } else {
            self.add(sentence);
        }
    }

    /// Sets the line above the remark, which says what the remark is about.
    pub(crate) fn with_context(mut self, context: String) -> Self {
        self.remark.context = context;
        self
    }

    pub(crate) fn show_on(self, view: &mut BoardView) {
        view.board.mark_up(self.markup, view.game.position());
        (view.coach, view.example) = (self.remark, self.example);
    }
}
