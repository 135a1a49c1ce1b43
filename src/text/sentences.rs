//! Joining sentences.

/// Adds a sentence to a paragraph.
pub(crate) fn append(paragraph: &mut String, sentence: &str) {
    // Japanese leaves no space after its full stop.
    if !paragraph.is_empty() && !sentence.is_empty() && !paragraph.ends_with(['。', '！', '？', '\n']) {
        paragraph.push(' ');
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
