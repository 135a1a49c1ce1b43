//! What the coach says and draws.

use crate::model::board::Markup;
use crate::model::example::Example;
use crate::model::stage::Stage;
use crate::text::append;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Commentary {
    pub text: String,
    pub markup: Markup,
    pub example: Option<Example>,
}

impl Commentary {
    pub(crate) fn saying(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub(crate) fn add(&mut self, sentence: &str) {
        append(&mut self.text, sentence);
    }

    pub(crate) fn after(mut self, mut opening: String) -> Self {
        append(&mut opening, &self.text);
        self.text = opening;
        self
    }

    pub(crate) fn show_on(self, stage: &mut Stage) {
        (stage.coach, stage.board.markup, stage.example) = (self.text, self.markup, self.example);
    }
}
