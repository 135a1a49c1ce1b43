//! Reads JSON for serde's derived types. `serde_json` does the same, but its floats and error messages
//! do not fit the wasm's budget; a test holds this to its results. No stored number is a fraction.

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};

/// Deeper than any format of ours, and far short of the end of the stack.
const MAX_DEPTH: u8 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Error {
    #[error("it ends too soon")]
    CutShort,
    #[error("it is not JSON of the right shape")]
    Invalid,
}

/// Serde's own versions of these would each bring in the code that words them.
impl de::Error for Error {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::Invalid
    }

    fn invalid_type(_: de::Unexpected<'_>, _: &dyn de::Expected) -> Self {
        Self::Invalid
    }

    fn invalid_value(_: de::Unexpected<'_>, _: &dyn de::Expected) -> Self {
        Self::Invalid
    }
}

pub(super) fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let mut reader = Reader { rest: text, depth: 0, is_first: false };
    let value = T::deserialize(&mut reader)?;
    if reader.peek().is_err() { Ok(value) } else { Err(Error::Invalid) }
}

struct Reader<'a> {
    rest: &'a str,
    depth: u8,
    /// An array or object has just opened, so no comma is due.
    is_first: bool,
}

enum Token {
    Null,
    Bool(bool),
    Whole(u64),
    /// Negative, fractional or too large, which only a field that is skipped may be.
    OtherNumber,
    Text(String),
    Array,
    Object,
}

impl Reader<'_> {
    fn peek(&mut self) -> Result<u8, Error> {
        self.rest = self.rest.trim_ascii_start();
        self.rest.bytes().next().ok_or(Error::CutShort)
    }

    fn take(&mut self, word: &str) -> Result<(), Error> {
        self.peek()?;
        let error = if word.starts_with(self.rest) { Error::CutShort } else { Error::Invalid };
        self.rest = self.rest.strip_prefix(word).ok_or(error)?;
        Ok(())
    }

    fn token(&mut self) -> Result<Token, Error> {
        let (word, token) = match self.peek()? {
            b'"' => return self.text().map(Token::Text),
            b'-' | b'0'..=b'9' => {
                let length = self.rest.bytes().take_while(|byte| b"0123456789+-.eE".contains(byte)).count();
                let number = &self.rest[..length];
                (number, number.parse().map_or(Token::OtherNumber, Token::Whole))
            }
            b'n' => ("null", Token::Null),
            b't' => ("true", Token::Bool(true)),
            b'f' => ("false", Token::Bool(false)),
            b'[' => ("[", Token::Array),
            _ => ("{", Token::Object),
        };
        if matches!(token, Token::Array | Token::Object) {
            (self.depth, self.is_first) = (self.depth + 1, true);
        }
        if self.depth > MAX_DEPTH { Err(Error::Invalid) } else { self.take(word).map(|()| token) }
    }

    fn text(&mut self) -> Result<String, Error> {
        self.take("\"")?;
        let mut text = String::new();
        loop {
            let end =
                self.rest.bytes().position(|byte| matches!(byte, b'"' | b'\\')).ok_or(Error::CutShort)?;
            let (plain, rest) = self.rest.split_at(end);
            text += plain;
            let (symbol, length) = match rest.as_bytes() {
                [b'"', ..] => {
                    self.rest = &rest[1..];
                    return Ok(text);
                }
                [_, b'u', _, _, _, _, ..] => {
                    let code = rest.get(2..6).and_then(|digits| u32::from_str_radix(digits, 16).ok());
                    // No format of ours has text outside ASCII, so half of a surrogate pair may be lost.
                    (char::from_u32(code.ok_or(Error::Invalid)?).unwrap_or(char::REPLACEMENT_CHARACTER), 6)
                }
                [_] | [_, b'u', ..] => return Err(Error::CutShort),
                _ => {
                    let place = b"\"\\/bfnrt".iter().position(|&known| known == rest.as_bytes()[1]);
                    (char::from(b"\"\\/\x08\x0c\n\r\t"[place.ok_or(Error::Invalid)?]), 2)
                }
            };
            text.push(symbol);
            self.rest = &rest[length..];
        }
    }

    /// Whether the open array or object has another item.
    fn has_more(&mut self) -> Result<bool, Error> {
        let is_first = std::mem::take(&mut self.is_first);
        match self.peek()? {
            b']' | b'}' => Ok(false),
            _ if is_first => Ok(true),
            _ => self.take(",").map(|()| true),
        }
    }

    fn close(&mut self, bracket: &str) -> Result<(), Error> {
        self.depth -= 1;
        self.take(bracket)
    }
}

impl<'de> de::Deserializer<'de> for &mut Reader<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.token()? {
            Token::Null | Token::OtherNumber => visitor.visit_unit(),
            Token::Bool(value) => visitor.visit_bool(value),
            Token::Whole(value) => visitor.visit_u64(value),
            Token::Text(text) => visitor.visit_string(text),
            Token::Array => visitor.visit_seq(&mut *self).and_then(|value| self.close("]").map(|()| value)),
            Token::Object => visitor.visit_map(&mut *self).and_then(|value| self.close("}").map(|()| value)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.peek()? == b'n' {
            self.take("null").and(visitor.visit_none())
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        let Token::Object = self.token()? else { return Err(Error::Invalid) };
        visitor.visit_map(&mut *self).and_then(|value| self.close("}").map(|()| value))
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(&self.text()?)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_enum(StrDeserializer::new(&self.text()?))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map ignored_any
    }
}

impl<'de> SeqAccess<'de> for Reader<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        if self.has_more()? { seed.deserialize(self).map(Some) } else { Ok(None) }
    }
}

impl<'de> MapAccess<'de> for Reader<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        self.take(":")?;
        seed.deserialize(self)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::Value;

    use super::*;
    use crate::state::{Record, Table};

    const RECORD: &str = include_str!("../../tests/fixtures/v1/record.json");
    const GAME: &str = include_str!("../../tests/fixtures/v1/game.json");

    fn value() -> impl Strategy<Value = Value> {
        let leaf = prop_oneof![
            Just(Value::Null),
            any::<bool>().prop_map(Value::from),
            any::<u64>().prop_map(Value::from),
            any::<String>().prop_map(Value::from),
            "[\u{1}-~]{0,9}".prop_map(Value::from)
        ];
        leaf.prop_recursive(4, 40, 5, |inner| {
            let object =
                proptest::collection::btree_map(".{0,4}", inner.clone(), 0..5).prop_map(Value::from_iter);
            prop_oneof![proptest::collection::vec(inner, 0..5).prop_map(Value::from), object]
        })
    }

    #[test]
    fn every_cut_of_a_value_is_cut_short() {
        for length in 0..GAME.trim_end().len() {
            assert_eq!(from_str::<Table>(&GAME[..length]), Err(Error::CutShort), "{}", &GAME[..length]);
        }
    }

    proptest! {
        #![proptest_config(crate::runtime::tests::harness::seeded(2))]

        #[test]
        fn it_reads_what_serde_json_writes(value in value()) {
            prop_assert_eq!(from_str(&value.to_string()), Ok(value.clone()));
            prop_assert_eq!(from_str(&format!("{value:#}")), Ok(value));
        }

        #[test]
        fn it_agrees_with_serde_json_on_a_damaged_record(place in 0..RECORD.len() - 3, cut in 0..3usize, patch in "[\\]\\[{}\",:\\\\ 1né]{0,2}") {
            let text = format!("{}{patch}{}", &RECORD[..place], &RECORD[place + cut..]);
            let (ours, theirs) = (from_str::<Record>(&text).ok(), serde_json::from_str::<Record>(&text).ok());
            // A leading zero is read here, where serde_json is stricter.
            let has_leading_zero = text.as_bytes().windows(3).any(|three| matches!(three, [b':' | b',' | b'[' | b' ', b'0', b'0'..=b'9']));
            prop_assert!(ours == theirs || has_leading_zero, "{}", text);
        }
    }
}
