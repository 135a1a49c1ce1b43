//! What a screen asks of storage beyond its own player's profile. The runtime serves these requests after the action.

use super::command::ExportedFile;
use crate::model::people::friend::link::FriendLink;
use crate::model::people::pair_scores::PairScore;
use crate::model::people::player_list::KeyPrefix;
use crate::model::training::saved_studies::StudyOffer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StorageRequest {
    /// Switches to this player and goes to Play.
    SwitchTo(KeyPrefix),
    /// Switches to another player if this link is more likely theirs.
    FindReader(FriendLink),
    /// Switches to this player, who says that the link is for them.
    GiveLink(KeyPrefix, FriendLink),
    /// Adds a player and switches to them. The name must have been checked already.
    AddPlayer(String),
    Rename(String),
    ChoosePicture(u8),
    DeletePlayer,
    Reset,
    Export(ExportScope, ExportMedium),
    /// The text of a file, or a sentence that says why it could not be read.
    Import(Result<String, String>),
    AnswerImport(FileOwner),
    UndoImport,
    /// Asks whether the latest import can still be undone.
    ReadLastImport,
    /// Copies the two-player result with this id to the records of the other players who played in it.
    ShareResult(u64),
    /// Reads the scores of the pairs that this player is not in.
    ReadPairScores,
    ReadRatings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExportScope {
    OwnRecord,
    AllPlayers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExportMedium {
    Download,
    Clipboard,
}

/// The answer to a request, which goes to the screen on show.
pub(crate) enum StorageReply {
    /// `None` once there is nothing more to ask.
    ImportQuestion(Option<ImportQuestion>),
    /// Studies that the imported file has, and that have been deleted here.
    StudyOffers(Vec<StudyOffer>),
    CanUndoImport(bool),
    /// The record as it was before Reset.
    OldRecord(ExportedFile),
    /// The scores of pairs that this player is not in.
    OtherPairs(Vec<PairScore>),
    /// The game rating of each player who has one.
    Ratings(Vec<(KeyPrefix, u16)>),
}

/// The player that a record in a file belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileOwner {
    Player(KeyPrefix),
    NewPlayer,
    /// The record is not imported.
    Nobody,
}

/// The question that an import asks when it cannot tell whose a record is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ImportQuestion {
    pub text: String,
    pub answers: Vec<FileOwner>,
}
