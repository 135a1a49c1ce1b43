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
    /// One more than that of any fact known when it was made: the order of play, with no clock.
    pub order: u32,
    /// Facts with one id are the same fact.
    pub id: u64,
    pub kind: FactKind,
}

/// Of two facts with one id, the one whose kind is greater stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FactKind {
    /// A later release made it. It is the least, so it never takes the place of a fact that is known.
    Unknown(Box<UnknownFact>),
    Game(GameResult),
    OldTotals(Box<OldTotals>),
    /// Wins that the stored count knew of, and no other fact did.
    UnlistedWins(u32),
    /// The first try at a puzzle. Where two devices have each had one, a miss stands.
    Puzzle {
        is_missed: bool,
        difficulty: u16,
    },
    /// The daily puzzle was solved on this date, its own, in a time zone so many hours ahead of UTC-12.
    Daily {
        day: Day,
        zone: u8,
    },
    /// An exercise of a lesson was solved. The id says which.
    LessonStep,
    /// A game was searched for mistakes. The id says which.
    GameSearched,
    /// The last of these moves was a slip of the player's.
    Mistake(Moves),
    MistakeTry {
        mistake: u64,
        day: Day,
        is_solved: bool,
    },
    Study(Box<SavedStudy>),
    /// The streak that a device's first game carried on. The id says which game.
    StreakBefore(u32),
    /// The player had Yellow against the computer. The id says in which game.
    PlayedYellow,
    /// A puzzle of the pack was seen where it is not rated. The id says which.
    Unrated(Encounter),
    /// A puzzle that had been missed was solved without help. The id says which.
    Mended,
    /// A daily puzzle was solved on another day than its own. The id says which.
    DailyOffItsDay,
    /// A mistake was made again in a later game. The last of these moves was the slip.
    MistakeAgain {
        mistake: u64,
        moves: Moves,
    },
    /// A game was an even match against this player. The id says which.
    EvenMatch(RatedPlayer),
    /// A game had this ending without help, before a better one with. The id says which.
    FirstEnding(Ending),
    /// The repertoire's move was asked for in the position with this key.
    OpeningTry {
        position: u64,
        day: Day,
        is_remembered: bool,
    },
    /// Who played a two-player game. The id says which.
    Pairing(Box<Pairing>),
    FriendLine(Box<FriendLine>),
    /// The player has Yellow, or else Blue, in a series of games by link. The id says which.
    FriendSeat {
        plays_yellow: bool,
    },
    /// The id says whose it is.
    FriendName(Box<NameRevision>),
    /// An answer to the first screen's question.
    Experience(Experience),
    /// What a daily puzzle took when it was first solved. The id says which.
    DailyEffort(Effort),
}

/// The wrong moves and the hints of one exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Effort {
    pub misses: u8,
    pub hints: u8,
}

/// A game by link, up to one of its moves. The fields are in the order that decides between two states of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FriendLine {
    /// Its link has been sent or received, so its last move stands.
    pub is_sent: bool,
    pub revision: u32,
    /// Its last move was taken back, or its game deleted.
    pub is_dropped: bool,
    pub game: GameKey,
    pub moves: Moves,
}

/// Names a game by link. A rematch is the next round of its series, so both friends name it alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameKey {
    pub series: u64,
    pub round: u16,
}

/// A name that the player has typed stands against any that comes in a link.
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

/// It counts for nothing here, and is kept and passed on as it came.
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

    /// Reset wipes results and progress, and keeps what the player has written. Games by link go only once they are over.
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
