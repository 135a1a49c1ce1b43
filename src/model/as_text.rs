//! Stores a game or a level as its public notation, so that it is checked by the one parser.

use serde::Deserialize;
use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserializer, Serializer};

pub fn serialize<S: Serializer>(value: &dyn Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&value.to_string())
}

pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(|error: T::Err| D::Error::custom(error))
}
