//! Looking a message up, in the player's language or else in English.

use std::cell::RefCell;

use super::argument::Argument;
use super::catalogue::Catalogue;
use super::language::Language;

/// English is built in, so that there is always something to fall back on.
const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

thread_local! {
    static FALLBACK: Catalogue = Catalogue::new(Language::ENGLISH, ENGLISH.into());
    static TRANSLATION: RefCell<Option<Catalogue>> = const { RefCell::new(None) };
}

/// The name of a message. `key!("button-undo")` makes one, and fails the build if English lacks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key(pub &'static str);

impl Key {
    pub(crate) fn text(self) -> String {
        say(self.0, &[])
    }
}

include!(concat!(env!("OUT_DIR"), "/message_keys.rs"));

/// A message with its arguments filled in: `t!("column-full", column = 4)`.
macro_rules! t {
    ($name:tt $(, $argument:ident = $value:expr)* $(,)?) => {
        $crate::text::say($crate::text::key!($name).0, &[$((stringify!($argument), &$value)),*])
    };
}
pub(crate) use key;
pub(crate) use t;

/// Looks up a message whose name is known only at run time, such as a lesson's. Otherwise use [`t!`].
pub(crate) fn say(name: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let arguments = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
    let translated = TRANSLATION.with_borrow(|catalogue| catalogue.as_ref()?.format(name, &arguments));
    translated.or_else(|| FALLBACK.with(|english| english.format(name, &arguments))).unwrap_or_default()
}

/// Changes the language of all later messages. `None` means English.
pub(crate) fn translate_with(catalogue: Option<Catalogue>) {
    TRANSLATION.set(catalogue);
}

pub(crate) fn language() -> Language {
    TRANSLATION.with_borrow(|catalogue| catalogue.as_ref().map_or(Language::ENGLISH, Catalogue::language))
}
