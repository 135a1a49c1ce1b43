//! A finished game.

use std::collections::HashMap;

use four_engine::{Level, Side};

use crate::model::clock::Day;
use crate::model::game::moves::Moves;
use crate::model::game::open_game::OpenGame;
use crate::model::game::origin::Origin;
use crate::model::game::tally::Ending;
use crate::model::id::derived_id;

/// The fields are in the order that decides between two endings of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameResult {
    /// How often two players have taken the ending back. Against the computer the best one stands.
    pub replays: u8,
    /// For blue.
    pub ending: Ending,
    /// Empty for a game whose moves version 1 did not keep.
    pub moves: Moves,
    pub assisted: bool,
    /// In an even match, the level that earlier releases take it for.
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

    /// Whether it goes into the win count and the totals.
    pub(crate) fn counts(&self) -> bool {
        self.origin == Origin::Own && !self.two_players
    }

    /// Whether its moves, if it has any, are legal and end as it says.
    pub(crate) fn is_consistent(&self) -> bool {
        let ending = self.moves.game().and_then(|game| Ending::of(game.position(), self.own_side()));
        self.moves.is_empty() || ending == Some(self.ending)
    }
}

/// Of the fact that says which streak the game with this id carried on.
pub(crate) fn streak_id(game: u64) -> u64 {
    derived_id(&[b's'.into(), game])
}

/// Of the fact that says that the player had Yellow in the game with this id.
pub(crate) fn yellow_id(game: u64) -> u64 {
    derived_id(&[b'y'.into(), game])
}

/// Of the fact that says that the game with this id was an even match.
pub(crate) fn match_id(game: u64) -> u64 {
    derived_id(&[b'e'.into(), game])
}

/// Of the fact that says how the game with this id ended before it had help.
pub(crate) fn first_ending_id(game: u64) -> u64 {
    derived_id(&[b'f'.into(), game])
}

/// Of the fact that says who played the two-player game with this id.
pub(crate) fn pairing_id(game: u64) -> u64 {
    derived_id(&[b'p'.into(), game])
}

/// Those of `games` that one of `results` has ended, as they ended. A result can get here without the game's
/// last moves: from another device, or when storage took the one and refused the other.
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
