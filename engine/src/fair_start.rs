//! Starts from which neither side is favoured.

use crate::Game;

/// One start a line. `four-engine starts make` finds them.
const STARTS: &str = include_str!("../starts.txt");

/// Every fair start, each followed by its mirror image. A fair start is a few discs that are a draw with perfect play,
/// and from which rated players score about evenly. The first player is to move.
pub fn fair_starts() -> impl Iterator<Item = Game> {
    STARTS.lines().filter_map(|moves| moves.parse::<Game>().ok()).flat_map(|game| {
        let mirror = game.mirrored();
        [game, mirror]
    })
}

/// The fair start that a random number draws.
///
/// ```
/// assert_eq!(four_engine::fair_start(7).len(), 4);
/// ```
pub fn fair_start(lot: u64) -> Game {
    let mut starts: Vec<Game> = fair_starts().collect();
    starts.swap_remove((lot % starts.len() as u64) as usize)
}
