//! Who plays which side, and what they are called.

use fluent_bundle::FluentValue;
use four_engine::{Outcome, Position, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Colour {
    #[default]
    Blue,
    Yellow,
}

impl Colour {
    pub(crate) const ALL: [Self; 2] = [Self::Blue, Self::Yellow];

    pub(crate) fn other(self) -> Self {
        if self == Self::Blue { Self::Yellow } else { Self::Blue }
    }

    /// In class names, and as a message's selector.
    pub(crate) fn name(self) -> &'static str {
        ["blue", "yellow"][self as usize]
    }
}

/// In a message it is the selector by which it picks the sentence for this player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Who {
    You,
    Computer,
    Colour(Colour),
}

impl Argument for Who {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(match self {
            Self::You => "you",
            Self::Computer => "computer",
            Self::Colour(colour) => colour.name(),
        })
    }
}

impl Who {
    /// As the subject of a sentence: "the computer".
    pub(crate) fn name(self) -> String {
        t!("name", who = self)
    }

    /// On its own: "Computer".
    pub(crate) fn label(self) -> String {
        t!("name-label", who = self)
    }

    /// Whose a verdict is: "for the computer".
    pub(crate) fn benefit(self) -> String {
        t!("name-for", who = self)
    }
}

/// A sentence about one player: [`t!`] with `$who` and `$name` given.
macro_rules! about {
    ($who:expr, $name:tt $(, $argument:ident = $value:expr)* $(,)?) => {{
        let who: $crate::model::players::Who = $who;
        $crate::text::t!($name, who = who, name = who.name() $(, $argument = $value)*)
    }};
}
pub(crate) use about;

use super::round::Seats;
use crate::text::{Argument, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Players {
    pub blue: Side,
    /// Blue's player, then yellow's.
    by_colour: [Who; 2],
}

impl Default for Players {
    fn default() -> Self {
        Seats::default().into()
    }
}

impl From<Seats> for Players {
    fn from(seats: Seats) -> Self {
        let blue = seats.blue();
        if seats.two_players {
            Self::colours(blue)
        } else {
            Self { blue, by_colour: [Who::You, Who::Computer] }
        }
    }
}

impl Players {
    pub(crate) fn colours(blue: Side) -> Self {
        Self { blue, by_colour: Colour::ALL.map(Who::Colour) }
    }

    /// The player against a nameless opponent.
    pub(crate) fn exercise(blue: Side) -> Self {
        Self { blue, by_colour: [Who::You, Who::Colour(Colour::Yellow)] }
    }

    /// The player against a friend, who goes by their colour.
    pub(crate) fn friends(blue: Side, own: Colour) -> Self {
        Self {
            blue,
            by_colour: Colour::ALL.map(|colour| if colour == own { Who::You } else { Who::Colour(colour) }),
        }
    }

    pub(crate) fn with_colours_swapped(self) -> Self {
        Self { blue: !self.blue, by_colour: [self.by_colour[1], self.by_colour[0]] }
    }

    pub(crate) fn colour(self, side: Side) -> Colour {
        if side == self.blue { Colour::Blue } else { Colour::Yellow }
    }

    pub(crate) fn player(self, colour: Colour) -> Who {
        self.by_colour[colour as usize]
    }

    pub(crate) fn who(self, side: Side) -> Who {
        self.player(self.colour(side))
    }

    /// How the game ended, if it has.
    pub(crate) fn result(self, position: Position) -> Option<String> {
        Some(match position.outcome()? {
            Outcome::Won { winner, .. } => t!("status-won", who = self.who(winner)),
            Outcome::Draw => t!("status-draw"),
        })
    }
}
