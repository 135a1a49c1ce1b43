//! The file that holds the puzzles. `docs/puzzles.md` gives its layout.
//!
//! The reader replays every game, so a pack that loads holds only legal positions and answers.

use super::{Puzzle, Theme};
use crate::{Column, Game};

const MAGIC: [u8; 4] = *b"4PUZ";
const VERSION: u8 = 1;

const COUNT_BITS: usize = 16;
const THEME_BITS: usize = 4;
const DIFFICULTY_BITS: usize = 8;
/// A column's number, which leaves 0 free to end a list of moves.
const COLUMN_BITS: usize = 3;
/// Difficulties are stored as multiples of this.
const DIFFICULTY_STEP: u16 = 10;

/// A list of puzzles. The default pack is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzlePack {
    puzzles: Vec<Puzzle>,
}

/// Why bytes are not a pack, or puzzles cannot become one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    /// The file does not begin as a pack does.
    #[error("not a puzzle pack")]
    NotAPack,
    /// The file's format has an unknown version.
    #[error("the puzzle pack has version {0}, and only version {VERSION} can be read")]
    Version(u8),
    /// The file was cut short or changed.
    #[error("the puzzle pack is damaged")]
    Damaged,
    /// The puzzles would not be read back as they are.
    #[error("a pack holds up to 65,535 puzzles, with legal answers and difficulties in tens up to 2550")]
    DoesNotFit,
}

impl PuzzlePack {
    /// The pack that comes with this crate, as a file. Its puzzles are in order of difficulty.
    pub const BUNDLED: &[u8] = include_bytes!("../../puzzles.bin");

    /// Reads a pack's file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, PackError> {
        let rest = file.strip_prefix(&MAGIC).ok_or(PackError::NotAPack)?;
        let (&[version, a, b, c, d], content) = rest.split_first_chunk().ok_or(PackError::Damaged)?;
        if version != VERSION {
            return Err(PackError::Version(version));
        }
        if u32::from_le_bytes([a, b, c, d]) != adler2::adler32_slice(content) {
            return Err(PackError::Damaged);
        }
        Reader { content, bits_read: 0 }.pack().ok_or(PackError::Damaged)
    }

    /// Writes the file of a pack that holds these puzzles, in this order.
    pub fn encode(puzzles: &[Puzzle]) -> Result<Vec<u8>, PackError> {
        let mut writer = Writer::default();
        writer.number(puzzles.len(), COUNT_BITS);
        for puzzle in puzzles {
            writer.puzzle(puzzle);
        }
        let checksum = adler2::adler32_slice(&writer.content).to_le_bytes();
        let file = [&MAGIC[..], &[VERSION], &checksum, &writer.content].concat();
        let reads_back = Self::from_bytes(&file).is_ok_and(|pack| pack.puzzles == puzzles);
        reads_back.then_some(file).ok_or(PackError::DoesNotFit)
    }

    /// Every puzzle, in the order of the file.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }
}

struct Reader<'a> {
    content: &'a [u8],
    bits_read: usize,
}

impl Reader<'_> {
    fn pack(mut self) -> Option<PuzzlePack> {
        let mut puzzles = Vec::new();
        for _ in 0..self.number(COUNT_BITS)? {
            puzzles.push(self.puzzle()?);
        }
        (self.bits_read.div_ceil(8) == self.content.len()).then_some(PuzzlePack { puzzles })
    }

    fn puzzle(&mut self) -> Option<Puzzle> {
        let theme = *Theme::ALL.get(usize::from(self.number(THEME_BITS)?))?;
        let difficulty = self.number(DIFFICULTY_BITS)? * DIFFICULTY_STEP;
        let column = Column::from_number(self.number(COLUMN_BITS)? as u8)?;
        let mut game = Game::new();
        while let Some(played) = Column::from_number(self.number(COLUMN_BITS)? as u8) {
            game.play(played).ok()?;
        }
        let _ = game.position().play(column).ok()?;
        Some(Puzzle { game, column, theme, difficulty })
    }

    fn number(&mut self, bits: usize) -> Option<u16> {
        let mut number = 0;
        for place in 0..bits {
            let byte = self.content.get(self.bits_read / 8)?;
            number |= u16::from(byte >> (self.bits_read % 8) & 1) << place;
            self.bits_read += 1;
        }
        Some(number)
    }
}

#[derive(Default)]
struct Writer {
    content: Vec<u8>,
    bits_written: usize,
}

impl Writer {
    fn puzzle(&mut self, puzzle: &Puzzle) {
        self.number(puzzle.theme as usize, THEME_BITS);
        self.number((puzzle.difficulty / DIFFICULTY_STEP).into(), DIFFICULTY_BITS);
        self.number(puzzle.column.number().into(), COLUMN_BITS);
        for cell in puzzle.game.cells() {
            self.number(cell.column.number().into(), COLUMN_BITS);
        }
        self.number(0, COLUMN_BITS);
    }

    fn number(&mut self, number: usize, bits: usize) {
        self.content.resize((self.bits_written + bits).div_ceil(8), 0);
        for place in 0..bits {
            self.content[self.bits_written / 8] |= ((number >> place & 1) as u8) << (self.bits_written % 8);
            self.bits_written += 1;
        }
    }
}
