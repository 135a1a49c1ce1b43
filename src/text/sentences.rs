//! Joining sentences and words.

use super::messages::t;

/// Adds a sentence to a paragraph.
pub(crate) fn append(paragraph: &mut String, sentence: &str) {
    if !paragraph.is_empty() && !sentence.is_empty() && !paragraph.ends_with('\n') {
        // Japanese shows no space after its full stop, but a line may break there.
        paragraph.push(if paragraph.ends_with(['。', '！', '？']) { '\u{200b}' } else { ' ' });
    }
    paragraph.push_str(sentence);
}

pub(crate) fn paragraph(sentences: &[String]) -> String {
    let mut paragraph = String::new();
    for sentence in sentences {
        append(&mut paragraph, sentence);
    }
    paragraph
}

/// Joins items with commas.
pub(crate) fn list(items: impl Iterator<Item = String>) -> String {
    items.reduce(|first, rest| t!("list-comma", first = first, rest = rest)).unwrap_or_default()
}

/// Joins the details that there are into one line of small print.
pub(crate) fn details_line(details: impl IntoIterator<Item = Option<String>>) -> String {
    details.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
