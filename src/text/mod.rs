//! Every sentence that a player reads, looked up by key in the catalogue of their language.

mod catalogue;
mod keys;
mod language;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

pub(crate) use self::catalogue::{Arguments, Catalogue};
pub(crate) use self::keys::Key;
pub(crate) use self::language::Language;

/// English is built in, so that there is always something to fall back on. The browser's copy lacks
/// the help and the lessons, which come with a fetched catalogue.
const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

thread_local! {
    static FALLBACK: Catalogue = Catalogue::new(Language::ENGLISH, ENGLISH.into());
    static TRANSLATION: RefCell<Option<Catalogue>> = const { RefCell::new(None) };
}

/// The key of a message. One that `locales/en.ftl` lacks fails the build.
macro_rules! key {
    ($name:literal) => {
        const { $crate::text::Key::checked($name) }
    };
}

/// A message with its arguments filled in: `t!("column-full", column = 4)`.
macro_rules! t {
    ($name:literal $(, $argument:ident = $value:expr)* $(,)?) => {
        $crate::text::say($crate::text::key!($name), &[$((stringify!($argument), &$value)),*])
    };
}
pub(crate) use {key, t};

pub(crate) fn say(key: Key, arguments: Arguments<'_>) -> String {
    let translated = TRANSLATION.with_borrow(|catalogue| catalogue.as_ref()?.format(key, arguments));
    translated.or_else(|| FALLBACK.with(|english| english.format(key, arguments))).unwrap_or_default()
}

/// Changes the language of all that is said from now on. `None` is English.
pub(crate) fn translate_with(catalogue: Option<Catalogue>) {
    TRANSLATION.set(catalogue);
}

/// Whether the help and the lessons can be read.
pub(crate) fn has_content() -> bool {
    !key!("help-play").text().is_empty()
}

pub(crate) fn language() -> Language {
    TRANSLATION.with_borrow(|catalogue| catalogue.as_ref().map_or(Language::ENGLISH, Catalogue::language))
}

/// Adds a sentence to a paragraph.
pub(crate) fn append(paragraph: &mut String, sentence: &str) {
    // Japanese leaves no space after its full stop.
    if !paragraph.is_empty() && !sentence.is_empty() && !paragraph.ends_with(['。', '！', '？']) {
        paragraph.push(' ');
    }
    paragraph.push_str(sentence);
}

pub(crate) fn paragraph(sentences: &[String]) -> String {
    let mut paragraph = String::new();
    sentences.iter().for_each(|sentence| append(&mut paragraph, sentence));
    paragraph
}

/// Text as HTML that shows exactly that text.
pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
