//! Every sentence that a player reads, looked up by key in the catalogue of their language.

mod argument;
mod catalogue;
mod language;
mod messages;
pub(crate) mod names;
mod sentences;
#[cfg(test)]
mod tests;
pub(crate) mod typed_name;

pub(crate) use self::argument::Argument;
pub(crate) use self::catalogue::Catalogue;
pub(crate) use self::language::Language;
pub(crate) use self::messages::{Key, key, language, say, t, translate_with};
pub(crate) use self::sentences::{append, details_line, list, paragraph};
