//! Who plays which side, and what they are called.

use fluent_bundle::FluentValue;
use four_engine::{Outcome, Position, Side};
use internment::Intern;
use serde::{Deserialize, Serialize};

use super::opponent::Opponent;
use crate::text::{Argument, names, t};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

    /// The name used in CSS classes and as a message's selector.
    pub(crate) fn name(self) -> &'static str {
        ["blue", "yellow"][self as usize]
    }
}

/// The player of a side. As a message's argument, it selects the sentence for that player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Who {
    You,
    Computer(Opponent),
    Colour(Colour),
    /// Somebody with a name. It is interned so that a lineup can be copied.
    Named(Colour, Intern<String>),
}

impl Argument for Who {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(match self {
            Self::You => "you",
            Self::Computer(_) => "computer",
            Self::Colour(colour) | Self::Named(colour, _) => colour.name(),
        })
    }
}

impl Who {
    /// The name as the subject of a sentence: "the computer".
    pub(crate) fn name(self) -> String {
        self.given_name().unwrap_or_else(|| t!("name", who = self))
    }

    /// The name on its own: "Computer".
    pub(crate) fn label(self) -> String {
        self.given_name().unwrap_or_else(|| t!("name-label", who = self))
    }

    /// The phrase that says whom a verdict is for: "for the computer".
    pub(crate) fn benefit(self) -> String {
        self.given_name()
            .map_or_else(|| t!("name-for", who = self), |name| t!("name-for-player", player = name))
    }

    /// The status while it is their turn.
    pub(crate) fn turn(self) -> String {
        self.given_name()
            .map_or_else(|| t!("status-turn", who = self), |name| t!("status-turn-of", player = name))
    }

    /// The status once they have won.
    pub(crate) fn victory(self) -> String {
        self.given_name()
            .map_or_else(|| t!("status-won", who = self), |name| t!("status-won-by", player = name))
    }

    fn given_name(self) -> Option<String> {
        if let Self::Named(_, name) = self { Some(name.to_string()) } else { None }
    }
}

/// A sentence about one player: [`t!`] with `$who` and `$name` given.
macro_rules! about {
    ($who:expr, $name:tt $(, $argument:ident = $value:expr)* $(,)?) => {{
        let who: $crate::model::game::lineup::Who = $who;
        $crate::text::t!($name, who = who, name = who.name() $(, $argument = $value)*)
    }};
}
pub(crate) use about;

/// Who plays each colour, and which colour starts. A game keeps this from its first disc to its review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lineup {
    pub blue: Side,
    /// Blue's player, then yellow's.
    by_colour: [Who; 2],
}

impl Default for Lineup {
    fn default() -> Self {
        Self::new(false, Some(Opponent::default()))
    }
}

impl Lineup {
    /// The player as blue against the computer, or with no `opponent` two people at one device.
    pub(crate) fn new(yellow_starts: bool, opponent: Option<Opponent>) -> Self {
        let blue = Side::second_if(yellow_starts);
        match opponent {
            Some(opponent) => Self { blue, by_colour: [Who::You, Who::Computer(opponent)] },
            None => Self::colours(blue),
        }
    }

    /// Two people, who go by their colours.
    pub(crate) fn colours(blue: Side) -> Self {
        Self { blue, by_colour: Colour::ALL.map(Who::Colour) }
    }

    /// The player as blue against a nameless opponent.
    pub(crate) fn exercise(blue: Side) -> Self {
        Self::friends(blue, Colour::Blue)
    }

    /// The player against a friend, who goes by their colour.
    pub(crate) fn friends(blue: Side, own: Colour) -> Self {
        let who = |colour| if colour == own { Who::You } else { Who::Colour(colour) };
        Self { blue, by_colour: Colour::ALL.map(who) }
    }

    /// Gives the player of `colour` a name, if they have one.
    pub(crate) fn naming(mut self, colour: Colour, name: Option<String>) -> Self {
        if let Some(name) = name {
            self.by_colour[colour as usize] = Who::Named(colour, Intern::new(name));
        }
        self
    }

    /// If `plays_yellow`, the player and the computer swap colours. Who moves first does not change.
    pub(crate) fn playing_yellow_if(self, plays_yellow: bool) -> Self {
        match self.by_colour {
            [Who::You, computer @ Who::Computer(_)] if plays_yellow => {
                Self { blue: !self.blue, by_colour: [computer, Who::You] }
            }
            _ => self,
        }
    }

    pub(crate) fn plays_yellow(self) -> bool {
        self.player(Colour::Yellow) == Who::You
    }

    /// The side that results are recorded for: the player's, or blue's in a two-player game.
    pub(crate) fn own_side(self) -> Side {
        if self.plays_yellow() { !self.blue } else { self.blue }
    }

    /// `None` unless the computer plays.
    pub(crate) fn opponent(self) -> Option<Opponent> {
        if let Who::Computer(opponent) = self.who(!self.own_side()) { Some(opponent) } else { None }
    }

    pub(crate) fn is_human(self, side: Side) -> bool {
        !matches!(self.who(side), Who::Computer(_))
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

    /// How the game ended, in words, if it has.
    pub(crate) fn result(self, position: Position) -> Option<String> {
        Some(match position.outcome()? {
            Outcome::Won { winner, .. } => self.who(winner).victory(),
            Outcome::Draw => t!("status-draw"),
        })
    }

    /// "Against Classic", "Even match" or "Two players".
    pub(crate) fn title(self) -> String {
        match self.opponent() {
            None => t!("play-two-players"),
            Some(Opponent::Level(level)) => t!("review-against", level = names::level(level)),
            Some(Opponent::EvenMatch) => Opponent::EvenMatch.label(),
        }
    }
}
