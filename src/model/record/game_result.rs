//! A finished game.

use std::collections::HashMap;

use four_engine::{Level, Side};

use crate::model::clock::Day;
use crate::model::game::moves::Moves;
use crate::model::game::open_game::OpenGame;
use crate::model::game::origin::Origin;
use crate::model::game::tally::Ending;
use crate::model::id::derived_id;

/// The order of the fields decides which of two results of one game wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameResult {
    /// How many times a two-player game was ended again after an undo. It is 0 against the computer, where the best
    /// ending wins.
    pub replays: u8,
    /// The ending for the player, or for blue in a two-player game.
    pub ending: Ending,
    /// Empty for a game whose moves version 1 did not keep.
    pub moves: Moves,
    pub assisted: bool,
    /// The opponent's level. For an even match, it is the level that earlier releases count the game under.
    pub level: Level,
    pub origin: Origin,
    pub two_players: bool,
    pub yellow_starts: bool,
    pub day: Day,
    /// Streaks are counted for each device, so that a merge breaks none.
    pub device: u32,
}

impl GameResult {
    /// The side that `ending` is for.
    pub(crate) fn own_side(&self) -> Side {
        if self.yellow_starts { Side::Second } else { Side::First }
    }

    /// Whether the game goes into the win count and the totals.
    pub(crate) fn counts(&self) -> bool {
        self.origin == Origin::Own && !self.two_players
    }

    /// Whether the moves, if there are any, are legal and lead to `ending`.
    pub(crate) fn is_consistent(&self) -> bool {
        let ending = self.moves.game().and_then(|game| Ending::of(game.position(), self.own_side()));
        self.moves.is_empty() || ending == Some(self.ending)
    }
}

/// The id of this game's `StreakBefore` fact.
pub(crate) fn streak_id(game: u64) -> u64 {
    derived_id(&[b's'.into(), game])
}

/// The id of this game's `PlayedYellow` fact.
pub(crate) fn yellow_id(game: u64) -> u64 {
    derived_id(&[b'y'.into(), game])
}

/// The id of this game's `EvenMatch` fact.
pub(crate) fn even_match_id(game: u64) -> u64 {
    derived_id(&[b'e'.into(), game])
}

/// The id of this game's `FirstEnding` fact.
pub(crate) fn first_ending_id(game: u64) -> u64 {
    derived_id(&[b'f'.into(), game])
}

/// The id of this game's `Pairing` fact.
pub(crate) fn pairing_id(game: u64) -> u64 {
    derived_id(&[b'p'.into(), game])
}

/// Returns a finished copy of each of `games` that one of `results` ends. A result can arrive without its game's last
/// moves: from another device, or when storage accepted the result and refused the game.
pub(crate) fn ended_by<'a>(
    games: impl Iterator<Item = &'a OpenGame>,
    results: impl Iterator<Item = (u64, &'a GameResult)>,
) -> Vec<OpenGame> {
    let mut by_moves: HashMap<u128, Vec<&OpenGame>> = HashMap::new();
    for game in games.filter(|game| game.result.is_none()) {
        by_moves.entry(game.moves().0).or_default().push(game);
    }
    let mut ended = Vec::new();
    for (id, GameResult { moves, .. }) in results.filter(|_| !by_moves.is_empty()) {
        let mut begun_alike =
            (0..moves.len()).filter_map(|length| by_moves.get(&moves.prefix(length).0)).flatten();
        if let Some(&game) = begun_alike.find(|game| moves.id_with(game.id) == id)
            && let Some(moves) = moves.game()
        {
            let mut game = game.clone();
            game.finish_as(id, moves);
            ended.push(game);
        }
    }
    ended
}
