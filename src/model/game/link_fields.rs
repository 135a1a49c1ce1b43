//! The `name=value&…` part of any link, as it arrives from a chat or a mail program.

/// Characters that a sentence or a chat program may leave around a link.
const WRAPPING: &str = ".,;:!?()[]<>\"' \t\r\n";

/// The names are in lower case, and the values are decoded.
pub(crate) struct LinkFields(Vec<(String, String)>);

impl LinkFields {
    pub(crate) fn parse(text: &str) -> Self {
        let fields = form_urlencoded::parse(text.as_bytes()).map(|(name, value)| {
            // Mail programs turn `&` into `&amp;`.
            let name = first_word(&name).to_ascii_lowercase().replace("amp;", "");
            (name, value.trim_ascii().to_owned())
        });
        Self(fields.collect())
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|field| field.0 == name)
    }

    /// The last non-empty value with this name.
    pub(crate) fn value(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|field| field.0 == name && !field.1.is_empty()).map(|field| field.1.as_str())
    }

    /// The first word of a value, without any message text that follows the link.
    pub(crate) fn word(&self, name: &str) -> Option<&str> {
        self.value(name).map(first_word).filter(|word| !word.is_empty())
    }
}

pub(crate) fn without_wrapping(text: &str) -> &str {
    text.trim_matches(|symbol| WRAPPING.contains(symbol))
}

pub(crate) fn without_trailing_words(text: &str) -> &str {
    text.split_ascii_whitespace().next().unwrap_or_default()
}

pub(crate) fn first_word(text: &str) -> &str {
    without_wrapping(without_trailing_words(text))
}

/// Whether a mail or chat program may have put this into a long code, to break it into lines or to quote it.
pub(crate) fn is_line_break(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{ad}' | '\u{200b}' | '>')
}
