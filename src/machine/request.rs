//! What a screen asks of storage beyond its own player's profile. The runtime sees to these after the action.

use super::command::ExportedFile;
use crate::model::people::pair_scores::PairScore;
use crate::model::people::player_list::KeyPrefix;
use crate::model::record::fact::FactKind;
use crate::model::training::saved_studies::StudyOffer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StorageRequest {
    /// And go to Play.
    SwitchTo(KeyPrefix),
    /// Switches to whoever else has this fact, if anybody does.
    SwitchToHolder(u64, FactKind),
    /// With a name that has been checked. It switches to them.
    AddPlayer(String),
    Rename(String),
    ChoosePicture(u8),
    DeletePlayer,
    Reset,
    Export,
    ExportAll,
    /// The text of a file, or a sentence that says why it could not be read.
    Import(Result<String, String>),
    AnswerImport(FileOwner),
    /// Gives the two-player game with this result to the other players who played in it.
    ShareResult(u64),
    /// Of the pairs that this player is not in.
    ReadPairScores,
}

/// What a request has for the screen on show.
pub(crate) enum StorageReply {
    /// `None` once there is nothing more to ask.
    ImportQuestion(Option<ImportQuestion>),
    /// Studies that the imported file has, and that have been deleted here.
    StudyOffers(Vec<StudyOffer>),
    /// The record as it was before Reset.
    OldRecord(ExportedFile),
    /// The scores of pairs that this player is not in.
    OtherPairs(Vec<PairScore>),
}

/// Whose a record in a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileOwner {
    Player(KeyPrefix),
    NewPlayer,
    /// It is left out.
    Nobody,
}

/// Import asks this where it cannot tell whose a record is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ImportQuestion {
    pub text: String,
    pub answers: Vec<FileOwner>,
}
