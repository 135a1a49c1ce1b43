//! The puzzle pack, which is fetched after the page.

use std::collections::HashMap;

use four_engine::{Position, Puzzle, PuzzlePack};

use crate::model::id::derived_id;

#[derive(Clone, Debug, Default)]
pub(crate) enum Pack {
    #[default]
    Loading,
    Failed,
    Ready {
        pack: PuzzlePack,
        /// Each puzzle's place, by its id.
        places: HashMap<u64, usize>,
    },
}

/// A puzzle and its mirror image have the same id.
pub(crate) fn puzzle_id(position: Position) -> u64 {
    derived_id(&[b'p'.into(), position.key()])
}

impl Pack {
    pub(crate) fn ready(pack: PuzzlePack) -> Self {
        let places = pack.puzzles().iter().map(|puzzle| puzzle_id(puzzle.game.position())).zip(0..).collect();
        Self::Ready { pack, places }
    }

    pub(crate) fn puzzles(&self) -> Option<&[Puzzle]> {
        if let Self::Ready { pack, .. } = self { Some(pack.puzzles()) } else { None }
    }

    pub(crate) fn get(&self, id: u64) -> Option<&Puzzle> {
        let Self::Ready { pack, places } = self else { return None };
        pack.puzzles().get(*places.get(&id)?)
    }
}
