//! What the coach says: one sentence, and the text around it.

use crate::text::append;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Remark {
    /// What the remark is about. It is shown above the sentence, in small print.
    pub context: String,
    /// The move that led to the board, shown where there is no context. It is not spoken, because every move is.
    pub last_move: String,
    /// The main sentence, which has at most 25 words in English.
    pub sentence: String,
    /// The one thing to notice on the board, which needs no "Why?".
    pub reason: String,
    /// The longer explanation that "Why?" opens.
    pub detail: String,
    /// News that explains nothing, such as a rating's change. It is shown below the sentence, in small print.
    pub note: String,
}

impl From<String> for Remark {
    fn from(sentence: String) -> Self {
        Self { sentence, ..Self::default() }
    }
}

impl Remark {
    /// The small print above the sentence.
    pub(crate) fn heading(&self) -> &str {
        if self.context.is_empty() { &self.last_move } else { &self.context }
    }

    /// The first non-empty item becomes the sentence, and the rest become the note.
    pub(crate) fn news(items: &[String]) -> Self {
        let mut remark = Self::default();
        for item in items {
            append(if remark.sentence.is_empty() { &mut remark.sentence } else { &mut remark.note }, item);
        }
        remark
    }

    /// The first sentence added becomes the main one, and later ones go into the detail.
    pub(crate) fn add(&mut self, sentence: &str) {
        append(if self.sentence.is_empty() { &mut self.sentence } else { &mut self.detail }, sentence);
    }
}
