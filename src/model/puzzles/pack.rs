//! The puzzle pack, which is fetched after the page.

use four_engine::{Puzzle, PuzzlePack};

#[derive(Clone, Debug, Default)]
pub(crate) enum Pack {
    #[default]
    Loading,
    Failed,
    Ready(PuzzlePack),
}

impl Pack {
    pub(crate) fn puzzles(&self) -> Option<&[Puzzle]> {
        if let Self::Ready(pack) = self { Some(pack.puzzles()) } else { None }
    }
}
