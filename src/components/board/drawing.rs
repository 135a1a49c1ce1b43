//! The lines and the arrow that are drawn over a board. They follow from its discs and marks.

use four_engine::{Bitboard, Cell};

use crate::machine::board::BoardModel;
use crate::model::game::lineup::Colour;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Drawing {
    /// Each four that has won the game.
    pub fours: Vec<Bitboard>,
    /// The lines of four that explain the marked squares: Blue's first, then Yellow's.
    pub lines: [Vec<Bitboard>; 2],
    /// The square to play, at which an arrow points down its column.
    pub arrow: Option<Cell>,
    pub crosses: Bitboard,
}

impl Drawing {
    pub(crate) fn of(board: &BoardModel) -> Self {
        let markup = &board.markup;
        let advice = markup.star.filter(|&star| !markup.is_hindsight && board.disc(star).is_none());
        let lines_of = |colour: Colour| {
            // Numbered discs lead to one side's win, and the other side's lines would only distract.
            if markup.ghosts.last().is_some_and(|last| last.colour != colour) {
                return Vec::new();
            }
            let ghosts = markup.ghosts.iter().filter(|ghost| ghost.colour == colour).map(|ghost| ghost.cell);
            let imagined: Bitboard = ghosts.chain(advice.filter(|_| colour == board.mover)).collect();
            let (own, others) = (board.discs[colour as usize], board.discs[colour.other() as usize]);
            // Beside crosses the threats' own marks are enough, and a line through each would hide them.
            let threats =
                if markup.shows_crosses { Bitboard::EMPTY } else { board.threats[colour as usize].squares };
            let marked = markup.marks | threats;
            lines_where(|line| {
                let gaps = line - own - imagined;
                let is_threat = gaps.count() <= 1 && (gaps & others).is_empty() && (gaps - marked).is_empty();
                // A line that is marked as a whole may be one that is only begun, or that has just been blocked.
                let is_marked_whole =
                    (line - markup.marks).is_empty() && (line & own).count() > (line & others).count();
                (line - own).any() && (is_marked_whole || (is_threat && ((line - own) & marked).any()))
            })
        };
        Self {
            fours: lines_where(|line| (line - board.winning_line).is_empty()),
            lines: Colour::ALL.map(lines_of),
            // The arrow is left out when there are numbered discs, because it would cross their numbers.
            arrow: advice.filter(|_| markup.ghosts.is_empty()),
            crosses: board.crosses,
        }
    }
}

fn lines_where(is_drawn: impl Fn(Bitboard) -> bool) -> Vec<Bitboard> {
    Bitboard::LINES.into_iter().filter(|&line| is_drawn(line)).collect()
}

pub(crate) fn ends(line: Bitboard) -> Option<[Cell; 2]> {
    Some([line.cells().next()?, line.cells().last()?])
}
