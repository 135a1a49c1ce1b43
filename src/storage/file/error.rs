//! The reasons why a file is not imported, and their messages.

use super::check::FileFault;
use crate::model::game::person::MAX_PLAYER_NAME_CHARS;
use crate::model::game::tree::{MAX_MOVES, TreeError};
use crate::model::people::player_list::MAX_PLAYERS;
use crate::model::training::study::MAX_NAME_CHARS;
use crate::text::t;

/// A browser stores about 5 MB, and an export is at most half as long again.
pub(crate) const MAX_FILE_BYTES: usize = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileError {
    Unreadable,
    TooLarge,
    Empty,
    Foreign,
    Newer,
    CutShort,
    Damaged,
    TooManyPlayers,
    Faulty(FileFault),
}

impl From<FileFault> for FileError {
    fn from(fault: FileFault) -> Self {
        Self::Faulty(fault)
    }
}

impl FileError {
    pub(crate) fn message(self) -> String {
        t!("import-refused", cause = file_cause(self))
    }
}

fn file_cause(error: FileError) -> String {
    match error {
        FileError::Unreadable => t!("file-unreadable"),
        FileError::TooLarge => t!("file-too-large", limit = MAX_FILE_BYTES / 1_000_000),
        FileError::Empty => t!("file-empty"),
        FileError::Foreign => t!("file-foreign"),
        FileError::Newer => t!("file-newer"),
        FileError::CutShort => t!("file-cut-short"),
        FileError::Damaged => t!("file-damaged"),
        FileError::TooManyPlayers => t!("file-too-many-players", limit = MAX_PLAYERS),
        FileError::Faulty(fault) => match fault {
            FileFault::Contradiction(number) => t!("file-contradiction", number = number),
            FileFault::StudyMoves(number, TreeError::Damaged) => t!("file-study-moves", number = number),
            FileFault::StudyMoves(number, TreeError::TooLarge) => {
                t!("file-study-too-large", number = number, limit = MAX_MOVES)
            }
            FileFault::StudyName(number) => t!("file-study-name", number = number, limit = MAX_NAME_CHARS),
            FileFault::MistakeMoves => t!("file-mistake-moves"),
            FileFault::FriendMoves => t!("file-friend-moves"),
            FileFault::LongName => t!("file-long-name", limit = MAX_PLAYER_NAME_CHARS),
            FileFault::Count => t!("file-count"),
            FileFault::Clash => t!("file-clash"),
        },
    }
}
