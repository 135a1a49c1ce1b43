//! Joining sentences.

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
