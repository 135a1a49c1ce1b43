//! Stores columns as their numbers. Unlike a game's moves, they need not be legal from the empty board.

use four_engine::Column;
use serde::Deserialize;
use serde::de::Error;
use serde::{Deserializer, Serializer};

pub(crate) fn serialize<S: Serializer>(columns: &[Column], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&columns.iter().map(Column::to_string).collect::<String>())
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Column>, D::Error> {
    let columns: Option<_> = String::deserialize(deserializer)?.chars().map(Column::from_char).collect();
    columns.ok_or_else(|| D::Error::custom("not a column"))
}
