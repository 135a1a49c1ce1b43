//! One thing that a player has done.

use four_engine::RatedPlayer;
use serde::{Deserialize, Serialize};

use super::experience::Experience;
use super::game_result::GameResult;
use super::old_totals::OldTotals;
use crate::model::clock::Day;
use crate::model::game::moves::Moves;
use crate::model::game::pairing::Pairing;
use crate::model::game::tally::Ending;

/// Facts compare in the order of play.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fact {
    /// The place in the order of play: one more than the greatest order known when the fact was made. It needs no
    /// clock.
    pub order: u32,
    /// Facts with one id are the same fact.
    pub id: u64,
    pub kind: FactKind,
}

/// When two facts have the same id, the one with the greater kind wins.
///
/// Many kinds have no field for the game, puzzle or exercise that they describe. The fact's id is derived from it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FactKind {
    /// A kind from a later release. It compares least, so it never replaces a fact of a known kind.
    Unknown(Box<UnknownFact>),
    Game(GameResult),
    OldTotals(Box<OldTotals>),
    /// Wins that were in the stored count but in no other fact.
    UnlistedWins(u32),
    /// The first try at a puzzle. If two devices each had a first try, a miss wins.
    Puzzle {
        is_missed: bool,
        difficulty: u16,
    },
    /// The daily puzzle of `day` was solved on time. `zone` is the time zone, in hours ahead of UTC-12.
    Daily {
        day: Day,
        zone: u8,
    },
    /// An exercise of a lesson was solved.
    LessonStep,
    /// A game was searched for mistakes.
    GameSearched,
    /// The last of these moves was a slip by the player.
    Mistake(Moves),
    MistakeTry {
        mistake: u64,
        day: Day,
        is_solved: bool,
    },
    Study(Box<SavedStudy>),
    /// The streak that a device's first game continued.
    StreakBefore(u32),
    /// The player had yellow in a game against the computer.
    PlayedYellow,
    /// A puzzle of the pack was seen or tried where it is not rated.
    Unrated(Encounter),
    /// A puzzle that had been missed was solved without help.
    Mended,
    /// A daily puzzle was solved on a day other than its own.
    DailyOffItsDay,
    /// A mistake was made again in a later game. The last of these moves was the slip.
    MistakeAgain {
        mistake: u64,
        moves: Moves,
    },
    /// A game was an even match against this opponent.
    EvenMatch(RatedPlayer),
    /// The ending that a game had without help, before the player took it back and reached a better one.
    FirstEnding(Ending),
    /// The player tried to recall the repertoire's move in the position with this key.
    OpeningTry {
        position: u64,
        day: Day,
        is_remembered: bool,
    },
    /// The people who played a two-player game.
    Pairing(Box<Pairing>),
    FriendLine(Box<FriendLine>),
    /// The player's colour in a series of games by link.
    FriendSeat {
        plays_yellow: bool,
    },
    /// The name of the player or of a friend in games by link.
    FriendName(Box<NameRevision>),
    /// The player's answer to the first screen's question of how well they know the game.
    Experience(Experience),
    /// The misses and hints that the first solve of a daily puzzle took.
    DailyEffort(Effort),
}

/// The wrong moves and the hints of one exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Effort {
    pub misses: u8,
    pub hints: u8,
}

/// A game by link, up to one of its moves. The order of the fields decides which of two states of a line wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FriendLine {
    /// The line's link has been sent or received, so its last move cannot be taken back.
    pub is_sent: bool,
    pub revision: u32,
    /// The line's last move was taken back, or its game was deleted.
    pub is_dropped: bool,
    pub game: GameKey,
    pub moves: Moves,
}

/// Identifies a game by link. A rematch is the next round of its series, so both friends derive the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameKey {
    pub series: u64,
    pub round: u16,
}

/// One version of a name. A name that the player typed wins over any that comes in a link.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NameRevision {
    pub is_typed: bool,
    pub revision: u32,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Encounter {
    Seen,
    Solved,
    Missed,
}

impl Encounter {
    pub(crate) const ALL: [Self; 3] = [Self::Seen, Self::Solved, Self::Missed];
}

/// One save of a study. `saved_studies.rs` says how a later one replaces it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SavedStudy {
    pub replaces: u64,
    pub yellow_starts: bool,
    pub name: String,
    /// Empty if this save deletes the study.
    pub tree: String,
}

/// A fact from a later release. It has no effect here, and is stored and exported unchanged.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct UnknownFact {
    /// The name of its kind.
    pub tag: String,
    pub fields: Vec<String>,
}

impl Fact {
    pub(crate) fn game(&self) -> Option<&GameResult> {
        if let FactKind::Game(game) = &self.kind { Some(game) } else { None }
    }

    pub(crate) fn experience(&self) -> Option<Experience> {
        if let FactKind::Experience(experience) = self.kind { Some(experience) } else { None }
    }
}

impl FactKind {
    pub(crate) fn study(&self) -> Option<&SavedStudy> {
        if let Self::Study(study) = self { Some(study) } else { None }
    }

    /// Reset wipes results and progress, and keeps what the player has written. Games by link outlive it here, and
    /// `spent_facts` picks out those that are over.
    pub(crate) fn outlives_reset(&self) -> bool {
        match self {
            Self::Study(_) | Self::FriendLine(_) | Self::FriendSeat { .. } | Self::FriendName(_) => true,
            Self::Unknown(unknown) => unknown.tag.starts_with(char::is_uppercase),
            Self::Game(_)
            | Self::OldTotals(_)
            | Self::UnlistedWins(_)
            | Self::Puzzle { .. }
            | Self::Daily { .. }
            | Self::LessonStep
            | Self::GameSearched
            | Self::Mistake(_)
            | Self::MistakeTry { .. }
            | Self::StreakBefore(_)
            | Self::PlayedYellow
            | Self::Unrated(_)
            | Self::Mended
            | Self::DailyOffItsDay
            | Self::MistakeAgain { .. }
            | Self::EvenMatch(_)
            | Self::FirstEnding(_)
            | Self::OpeningTry { .. }
            | Self::Pairing(_)
            | Self::Experience(_)
            | Self::DailyEffort(_) => false,
        }
    }
}
