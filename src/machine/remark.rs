//! What the coach says: one sentence, and what stands round it.

use crate::text::append;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Remark {
    /// The move that it is about. It stands above, in small print.
    pub context: String,
    /// In English, at most 25 words.
    pub sentence: String,
    /// "Why?" opens it.
    pub detail: String,
    /// News that explains nothing, such as a rating's change. It stands below, in small print.
    pub note: String,
}

impl From<String> for Remark {
    fn from(sentence: String) -> Self {
        Self { sentence, ..Self::default() }
    }
}

impl Remark {
    /// The first that says anything is the sentence, and the others are its note.
    pub(crate) fn news(items: &[String]) -> Self {
        let mut remark = Self::default();
        for item in items {
            append(if remark.sentence.is_empty() { &mut remark.sentence } else { &mut remark.note }, item);
        }
        remark
    }

    /// The first that is added is the sentence, and the others are its detail.
    pub(crate) fn add(&mut self, sentence: &str) {
        append(if self.sentence.is_empty() { &mut self.sentence } else { &mut self.detail }, sentence);
    }
}
