//! One thing that a player has done.

use four_engine::Player;
use serde::{Deserialize, Serialize};

use super::experience::Experience;
use super::game_result::GameResult;
use super::unlisted_games::UnlistedGames;
use crate::model::clock::{Day, Time};
use crate::model::game::lineup::Colour;
use crate::model::game::moves::Moves;
use crate::model::game::series::{GameKey, Line};
use crate::model::game::tally::Ending;

/// Facts compare in the order in which they happened.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fact {
    /// The clock's time, or else just after the latest fact that the device knew. So a clock that was set back cannot
    /// change a device's own order.
    pub time: Time,
    /// Facts with one id are the same fact.
    pub id: u64,
    pub kind: FactKind,
}

/// Many kinds have no field for the puzzle or exercise that they describe. The fact's id is derived from it.
///
/// A kind is stored as its place in this list and its fields in order. So a released kind never changes, and a new one
/// goes just before `Unknown`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum FactKind {
    Game(GameResult),
    /// The player left the game with this result id, or took help in it, when the computer was about to win.
    Forfeit {
        game: u64,
        computer: Player,
    },
    GameDeletion(GameDeletion),
    UnlistedGames(Box<UnlistedGames>),
    /// Facts were lost, and by this fact's time the player had won this many games on `device`, or for `None` in all.
    /// Games that a backup brings back are among them, and so do not count twice.
    WinCount {
        device: Option<u32>,
        wins: u32,
    },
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
    /// The player tried to recall the move that leads to the position with the key `after`.
    OpeningTry {
        after: u64,
        day: Day,
        is_remembered: bool,
    },
    FriendLine(Box<FriendLine>),
    /// The player's colour in a series of games by link. A correction has a greater revision.
    FriendSeat {
        revision: u32,
        plays_yellow: bool,
    },
    /// The name of the player or of a friend in games by link.
    FriendName(Box<NameRevision>),
    /// The player's answer to the first screen's question of how well they know the game.
    Experience {
        answer: Experience,
        device: u32,
    },
    /// The misses and hints that the first solve of a daily puzzle took.
    DailyEffort(Effort),
    /// The player has said that these two ids, from different devices, belong to one person.
    SamePerson([u64; 2]),
    FriendResignation(Box<FriendResignation>),
    /// A link has said how an earlier game of its series ended for blue.
    FriendResult {
        game: GameKey,
        ending: Ending,
    },
    #[serde(skip)]
    Unknown(Box<UnknownFact>),
}

/// An unfinished game was deleted, or brought back. The greatest revision stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GameDeletion {
    pub revision: u32,
    pub is_undone: bool,
    /// How far the game had come. A copy that has been played further is not deleted.
    pub rewrites: u32,
    pub moves: Moves,
}

/// The wrong moves and the hints of one exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Effort {
    pub misses: u8,
    pub hints: u8,
}

/// How far a move or a resignation has come. The order of the fields decides which of two states wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Delivery {
    /// Its link has been sent or received, so it cannot be taken back.
    pub is_sent: bool,
    pub revision: u32,
    /// It was taken back, or its game was deleted.
    pub is_dropped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct FriendLine {
    pub delivery: Delivery,
    pub line: Line,
}

/// A resignation belongs to no line, so it stands even if a move crosses it on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct FriendResignation {
    pub delivery: Delivery,
    pub game: GameKey,
    pub colour: Colour,
}

/// One version of a name. A name that the player typed wins over any that comes in a link.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct NameRevision {
    pub is_typed: bool,
    pub revision: u32,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Encounter {
    Seen,
    Solved,
    Missed,
}

/// One save of a study. `saved_studies.rs` says how a later one replaces it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    pub outlives_reset: bool,
    /// The kind and its fields, as they are stored.
    pub bytes: Vec<u8>,
}

impl Fact {
    pub(crate) fn game(&self) -> Option<&GameResult> {
        if let FactKind::Game(game) = &self.kind { Some(game) } else { None }
    }

    /// The one fact that two with the same id make. It is the same in either order.
    pub(super) fn merged(&self, other: &Self) -> Self {
        let kind = if let (Some(ours), Some(theirs)) = (self.game(), other.game()) {
            FactKind::Game(ours.merged(theirs))
        } else {
            std::cmp::max_by_key(&self.kind, &other.kind, |&kind| (kind.is_known(), kind)).clone()
        };
        Self { time: self.time.min(other.time), id: self.id, kind }
    }
}

impl FactKind {
    pub(crate) fn is_known(&self) -> bool {
        !matches!(self, Self::Unknown(_))
    }

    pub(crate) fn study(&self) -> Option<&SavedStudy> {
        if let Self::Study(study) = self { Some(study) } else { None }
    }

    /// Reset wipes results and progress, and keeps what the player has written. Games by link outlive it here, and
    /// `spent_facts` picks out those that are over.
    pub(crate) fn outlives_reset(&self) -> bool {
        match self {
            Self::Study(_)
            | Self::FriendLine(_)
            | Self::FriendSeat { .. }
            | Self::FriendName(_)
            | Self::FriendResignation(_)
            | Self::GameDeletion(_)
            | Self::SamePerson(_) => true,
            Self::Unknown(unknown) => unknown.outlives_reset,
            Self::Game(_)
            | Self::Forfeit { .. }
            | Self::UnlistedGames(_)
            | Self::WinCount { .. }
            | Self::Puzzle { .. }
            | Self::Daily { .. }
            | Self::LessonStep
            | Self::GameSearched
            | Self::Mistake(_)
            | Self::MistakeTry { .. }
            | Self::Unrated(_)
            | Self::Mended
            | Self::DailyOffItsDay
            | Self::MistakeAgain { .. }
            | Self::OpeningTry { .. }
            | Self::Experience { .. }
            | Self::FriendResult { .. }
            | Self::DailyEffort(_) => false,
        }
    }
}
