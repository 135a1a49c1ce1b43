//! The opening book: exact scores of the positions that take longest to solve.

mod coder;
mod index;
mod tree;

use std::fmt;
use std::sync::Arc;

use self::coder::{Decoder, Encoder};
use self::index::Index;
use self::tree::Walk;
use crate::{Position, Score};

const MAGIC: [u8; 4] = *b"4ROW";
const VERSION: u8 = 1;
/// This limits the memory that a damaged file can ask for.
const MAX_POSITIONS: usize = 1 << 20;

/// Exact scores of early positions. The default book is empty, and a clone is cheap.
///
/// ```
/// use four_engine::{Book, Position, Score};
///
/// assert_eq!(Book::bundled().get(Position::new()), Score::new(1));
/// ```
#[derive(Clone, Default)]
pub struct Book {
    index: Option<Arc<Index>>,
    len: usize,
    depth: usize,
}

/// Why bytes are not a book, or scores cannot become one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    /// The file does not begin as a book does.
    #[error("not an opening book")]
    NotABook,
    /// The file's format has an unknown version.
    #[error("the opening book has version {0}, and only version {VERSION} can be read")]
    Version(u8),
    /// The file was cut short or changed.
    #[error("the opening book is damaged")]
    Damaged,
    /// The scores lack the empty board, contradict one another or are too many.
    #[error("the scores do not make a book")]
    BadScores,
}

impl Book {
    /// The book that comes with this crate, as a file.
    pub const BUNDLED: &[u8] = include_bytes!("../../book.bin");

    /// The book that comes with this crate. Each call unpacks it anew, so keep it or clone it.
    pub fn bundled() -> Self {
        // A test reads these bytes, and a missing book would cost only time.
        Self::from_bytes(Self::BUNDLED).unwrap_or_default()
    }

    /// Reads a book's file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, BookError> {
        let rest = file.strip_prefix(&MAGIC).ok_or(BookError::NotABook)?;
        let (&[version, a, b, c, d], content) = rest.split_first_chunk().ok_or(BookError::Damaged)?;
        if version != VERSION {
            return Err(BookError::Version(version));
        }
        if u32::from_le_bytes([a, b, c, d]) != adler2::adler32_slice(content) {
            return Err(BookError::Damaged);
        }
        Self::decode(content).ok_or(BookError::Damaged)
    }

    fn decode(content: &[u8]) -> Option<Self> {
        let (&[a, b, c, d, root], body) = content.split_first_chunk()?;
        let len = u32::from_le_bytes([a, b, c, d]) as usize;
        let mut walk = Walk::new(Decoder::new(body), len.min(MAX_POSITIONS));
        walk.run(Score::new(root as i8)?, |_| None)?;
        let depth = walk.entries.last()?.0.disc_count();
        (walk.entries.len() == len).then(|| Self { index: Some(Arc::new(walk.index)), len, depth })
    }

    /// Writes the file of a book that holds every position that `source` scores and that can be
    /// reached from the empty board through such positions.
    pub fn encode(source: impl Fn(Position) -> Option<Score>) -> Result<Vec<u8>, BookError> {
        let root = source(Position::new()).ok_or(BookError::BadScores)?;
        let mut walk = Walk::new(Encoder::new(), MAX_POSITIONS);
        walk.run(root, &source).ok_or(BookError::BadScores)?;
        if walk.entries.iter().any(|&(position, score)| source(position) != Some(score)) {
            return Err(BookError::BadScores);
        }
        let len = walk.entries.len() as u32;
        let content = [&len.to_le_bytes()[..], &[root.value() as u8], &walk.coder.finish()].concat();
        Ok([&MAGIC[..], &[VERSION], &adler2::adler32_slice(&content).to_le_bytes(), &content].concat())
    }

    /// The score of a position, if the book has it or its mirror.
    pub fn get(&self, position: Position) -> Option<Score> {
        self.index.as_ref()?.get(position)
    }

    /// How many positions it holds, counting a position and its mirror as one.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The most discs in any of its positions.
    pub(crate) fn depth(&self) -> usize {
        self.depth
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("len", &self.len).field("depth", &self.depth).finish_non_exhaustive()
    }
}
