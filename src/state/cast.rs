//! Who plays which side, and what they are called.

use std::fmt;

use four_engine::{Outcome, Position, Side};

use super::Seats;
use crate::text::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Colour {
    #[default]
    Blue,
    Yellow,
}

impl Colour {
    pub(crate) const ALL: [Self; 2] = [Self::Blue, Self::Yellow];

    /// In class names, and as a message's selector.
    pub(crate) fn name(self) -> &'static str {
        ["blue", "yellow"][self as usize]
    }
}

/// It prints as the selector by which a message picks the sentence for this player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    You,
    Computer,
    Colour(Colour),
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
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
    ($who:expr, $name:literal $(, $argument:ident = $value:expr)* $(,)?) => {{
        let who: $crate::state::cast::Who = $who;
        $crate::text::t!($name, who = who, name = who.name() $(, $argument = $value)*)
    }};
}
pub(crate) use about;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cast {
    pub blue: Side,
    /// Blue's player, then yellow's.
    players: [Who; 2],
}

impl Default for Cast {
    fn default() -> Self {
        Seats::default().into()
    }
}

impl From<Seats> for Cast {
    fn from(seats: Seats) -> Self {
        let blue = seats.blue();
        if seats.two_players {
            Self::colours(blue)
        } else {
            Self { blue, players: [Who::You, Who::Computer] }
        }
    }
}

impl Cast {
    pub(crate) fn colours(blue: Side) -> Self {
        Self { blue, players: Colour::ALL.map(Who::Colour) }
    }

    /// The player against a nameless opponent.
    pub(crate) fn exercise(blue: Side) -> Self {
        Self { blue, players: [Who::You, Who::Colour(Colour::Yellow)] }
    }

    pub(crate) fn colour(self, side: Side) -> Colour {
        if side == self.blue { Colour::Blue } else { Colour::Yellow }
    }

    pub(crate) fn player(self, colour: Colour) -> Who {
        self.players[colour as usize]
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
