//! Reads the part of Fluent's syntax that our catalogues use: messages, `{ $arguments }`, and one
//! selector round a whole message. A test holds it to the results of the real Fluent.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;

use super::{Key, Language};

pub(crate) type Arguments<'a> = &'a [(&'a str, &'a dyn Display)];

pub(crate) struct Catalogue {
    language: Language,
    source: Cow<'static, str>,
    /// Where each message's value stands in the source.
    messages: Vec<(Key, Range<usize>)>,
}

impl Catalogue {
    pub(crate) fn new(language: Language, source: Cow<'static, str>) -> Self {
        let mut messages: Vec<(Key, Range<usize>)> = Vec::new();
        let mut start = 0;
        for line in source.split_inclusive('\n') {
            let end = start + line.len();
            if let (Some(b'a'..=b'z'), Some(equals)) = (line.bytes().next(), line.find('=')) {
                messages.push((Key::named(line), start + equals + 1..end));
            } else if let Some((_, value)) = messages.last_mut().filter(|_| line.starts_with(' ')) {
                value.end = end;
            }
            start = end;
        }
        Self { language, source, messages }
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn has(&self, key: Key) -> bool {
        self.messages.iter().any(|message| message.0 == key)
    }

    pub(super) fn format(&self, key: Key, arguments: Arguments<'_>) -> Option<String> {
        let (_, range) = self.messages.iter().find(|message| message.0 == key)?;
        let value = self.source[range.clone()].trim_ascii();
        let selector = value.lines().next()?.trim_ascii_end().strip_suffix("->");
        let pattern = match selector {
            Some(selector) => self.variant(value, &argument(selector, arguments)?)?,
            None => value,
        };
        fill(pattern, arguments)
    }

    /// The line for this value or for its plural form, or else the one with the star.
    fn variant<'a>(&self, select: &'a str, value: &str) -> Option<&'a str> {
        let is_singular = value.parse().is_ok_and(|number| self.language.is_singular(number));
        let mut default = None;
        for (label, pattern) in select.lines().filter_map(|line| line.split_once(']')) {
            let (star, name) = label.split_once('[')?;
            if name == value || (is_singular && name == "one") {
                return Some(pattern.trim_ascii());
            }
            if star.ends_with('*') {
                default = Some(pattern.trim_ascii());
            }
        }
        default
    }
}

/// The value of the argument that a placeable such as `{ $column }` names.
fn argument(placeable: &str, arguments: Arguments<'_>) -> Option<String> {
    let name = placeable.split_once('$')?.1.trim_ascii();
    let value = arguments.iter().find(|argument| argument.0 == name);
    debug_assert!(value.is_some(), "no value for ${name}");
    Some(value?.1.to_string())
}

fn fill(pattern: &str, arguments: Arguments<'_>) -> Option<String> {
    let mut text = String::new();
    for (number, line) in pattern.lines().enumerate() {
        if number > 0 {
            text.push('\n');
        }
        let mut rest = line.trim_ascii();
        while let Some((before, inside)) = rest.split_once('{') {
            let (placeable, after) = inside.split_once('}')?;
            text += before;
            text += &argument(placeable, arguments)?;
            rest = after;
        }
        text += rest;
    }
    // A name such as "the computer" takes a capital where it opens the sentence.
    if let Some(first) = text.get_mut(..1).filter(|_| pattern.starts_with("{ $name }")) {
        first.make_ascii_uppercase();
    }
    Some(text)
}
