//! What the app asks of the worker, and what comes back.

use four_engine::{Column, Explanation, Game, Lure, MoveReview, Player, Prospect, RatedPlayer, Score};
use serde::{Deserialize, Serialize};

/// A question for the worker. Each is about the position at the end of its game, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Query {
    Move(Game, Player),
    /// The score of each column.
    Scores(Game),
    /// Win, draw or loss for each column, which comes much sooner than the scores.
    Prospects(Game),
    /// Why this column, or for `None` the best column, has its result.
    Explain(Game, Option<Column>),
    /// The game played to its end by both sides' best moves.
    BestLine(Game),
    /// A review of each move, last first.
    Review(Game),
    /// How likely this player is to find a better move than the game's last.
    Improvement(Game, Player),
    /// The sound move that this opponent is likeliest to answer wrongly.
    Trap(Game, Player),
    /// How often this player plays each column.
    Habits(Game, RatedPlayer),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Job {
    pub id: u32,
    pub seed: u32,
    pub query: Query,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Finding {
    Move(Column),
    Score(Column, Score),
    Prospect(Column, Prospect),
    Explanation(Explanation),
    Line(Game),
    /// The review of the move with this index.
    Review(usize, MoveReview),
    /// The chance of finding a better move, in per cent.
    Improvement(u8),
    Trap(Option<Lure>),
    /// In per cent, left to right.
    Habits([u8; 7]),
    /// Nothing new, but the worker is alive.
    Working,
}
