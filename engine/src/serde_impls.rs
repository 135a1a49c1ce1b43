//! The serde forms of the types that have an invariant. Each is read through its own checked constructor.
//!
//! Players' records are stored in these forms, so they must not change.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Column, Explanation, Game, Level, RatedPlayer, Score};

/// Implements serde for `$name` by way of `$stored`. `$read` returns an error for a value that is not valid.
macro_rules! stored_as {
    ($name:ty, $stored:ty, $write:expr, $read:expr) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(<$stored>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

stored_as!(Game, String, Game::to_string, |text: String| text.parse::<Game>());
stored_as!(Level, String, Level::to_string, |text: String| text.parse::<Level>());
stored_as!(Explanation, String, Explanation::to_string, |text: String| text.parse::<Explanation>());
stored_as!(Column, char, |column: &Column| char::from(b'0' + column.number()), |digit| Column::from_char(
    digit
)
.ok_or("not a column"));
stored_as!(RatedPlayer, u16, |player: &RatedPlayer| player.rating(), RatedPlayer::new);
stored_as!(Score, i8, |score: &Score| score.value(), |value| Score::new(value).ok_or("not a score"));
