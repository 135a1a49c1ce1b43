//! The ideas that puzzles are about.

/// The idea that solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Complete four.
    Finish,
    /// Take the square where the opponent would complete four.
    Block,
    /// Make two threats, of which only one can be blocked.
    TwoThreats,
    /// Use two threats one above the other, so that blocking the lower opens the upper.
    StackedThreats,
    /// Force every reply until one is not enough.
    Chain,
    /// Find the one safe column, where others give away the square above.
    StayOut,
    /// Stop an attack before it becomes a threat.
    OnlyDefence,
    /// Win by waiting, with a threat in an odd row.
    OddThreat,
    /// Win by waiting, with a threat in an even row.
    EvenThreat,
}

impl Theme {
    /// In the order of their codes in a pack.
    pub const ALL: [Self; 9] = [
        Self::Finish,
        Self::Block,
        Self::TwoThreats,
        Self::StackedThreats,
        Self::Chain,
        Self::StayOut,
        Self::OnlyDefence,
        Self::OddThreat,
        Self::EvenThreat,
    ];

    /// The name in links and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Finish => "finish",
            Self::Block => "block",
            Self::TwoThreats => "two-threats",
            Self::StackedThreats => "stacked-threats",
            Self::Chain => "chain",
            Self::StayOut => "stay-out",
            Self::OnlyDefence => "only-defence",
            Self::OddThreat => "odd-threat",
            Self::EvenThreat => "even-threat",
        }
    }

    /// Whether the goal is to win, and the puzzle is played out. Otherwise the goal is not to
    /// lose, and one move solves it.
    pub const fn is_attack(self) -> bool {
        !matches!(self, Self::Block | Self::StayOut | Self::OnlyDefence)
    }
}
