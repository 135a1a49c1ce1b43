//! What the lines are called.

use std::fmt;

use crate::{Column, Game};

/// Lines that begin alike. Perfect's first two moves are always on top of the first player's, in the middle,
/// so its third names the first four families.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Perfect's third move is in the middle column.
    Tower,
    /// Perfect's third move is in column 3 or 5.
    Neighbour,
    /// Perfect's third move is in column 2 or 6.
    Wing,
    /// Perfect's third move is in column 1 or 7.
    Edge,
    /// The opponent's first or second move is one that Perfect would not play.
    Detour,
    /// The opponent starts in the middle. The moves are chosen for their chances against people.
    Defence,
    /// The opponent starts, and not in the middle.
    Second,
}

impl Family {
    /// Every family, with those against Perfect first.
    pub const ALL: [Self; 7] =
        [Self::Tower, Self::Neighbour, Self::Wing, Self::Edge, Self::Detour, Self::Defence, Self::Second];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Tower => "tower",
            Self::Neighbour => "neighbour",
            Self::Wing => "wing",
            Self::Edge => "edge",
            Self::Detour => "detour",
            Self::Defence => "defence",
            Self::Second => "second",
        }
    }

    /// The family of a game in which Perfect moved second.
    pub fn against_perfect(game: &Game) -> Self {
        let third_reply = game.cells().get(5).map_or(Column::CENTRE, |cell| cell.column);
        Self::ALL[third_reply.index().abs_diff(Column::CENTRE.index())]
    }

    /// Perfect's third move, on the left side of the board.
    pub(super) fn third_reply(self) -> Option<Column> {
        Column::ALL[..=Column::CENTRE.index()]
            .iter()
            .rev()
            .zip(Self::ALL)
            .find(|pair| pair.1 == self)
            .map(|pair| *pair.0)
    }

    /// In how many games of seven Perfect chooses it. Each of the seven columns is a best third move.
    pub const fn sevenths(self) -> u8 {
        match self {
            Self::Tower => 1,
            Self::Neighbour | Self::Wing | Self::Edge => 2,
            Self::Detour | Self::Defence | Self::Second => 0,
        }
    }

    /// Whether its lines are among those that beat Perfect.
    pub const fn is_against_perfect(self) -> bool {
        !matches!(self, Self::Detour | Self::Defence | Self::Second)
    }
}

/// The name of a line, such as `wing-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LineName {
    /// How the line begins.
    pub family: Family,
    /// Its place in the family. The first line to learn is number 1.
    pub number: u8,
}

impl LineName {
    /// Reads a name such as `wing-3`.
    pub fn parse(text: &str) -> Option<Self> {
        let (family, number) = text.split_once('-')?;
        let family = Family::ALL.into_iter().find(|known| known.name() == family)?;
        Some(Self { family, number: number.parse().ok()? })
    }
}

impl fmt::Display for LineName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.family.name(), self.number)
    }
}
