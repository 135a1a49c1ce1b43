//! A legal list of moves.

use crate::{Cell, Column, IllegalMove, Position};

/// The moves played so far. It parses from and prints as its columns, such as `4453`.
/// For text that a person wrote, use [`read_game`](crate::read_game).
///
/// ```
/// use four_engine::{Column, Game};
///
/// let mut game: Game = "445".parse()?;
/// assert_eq!(game.play(Column::CENTRE)?.to_string(), "d3");
/// game.undo();
/// assert_eq!(game.to_string(), "445");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    cells: Vec<Cell>,
    position: Position,
}

impl Game {
    /// A game with no moves.
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops a disc and says where it landed. A refused move changes nothing.
    pub fn play(&mut self, column: Column) -> Result<Cell, IllegalMove> {
        let next = self.position.play(column)?;
        let cell = self.position.landing(column).ok_or(IllegalMove::ColumnFull(column))?;
        self.position = next;
        self.cells.push(cell);
        Ok(cell)
    }

    /// Takes the last move back and says where its disc lay; `None` if no move has been played.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.cells.pop()?;
        self.position =
            Position { mover: self.position.opponent - cell.into(), opponent: self.position.mover };
        Some(cell)
    }

    /// The board after the last move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The board after so many moves, or after all of them if there are fewer.
    pub fn position_after(&self, moves: usize) -> Position {
        let played = self.cells.iter().take(moves);
        played.fold(Position::new(), |position, &cell| position.with_disc(cell.into()))
    }

    /// The game as it stood after so many moves.
    pub fn prefix(&self, moves: usize) -> Self {
        Self { cells: self.cells[..moves.min(self.len())].to_vec(), position: self.position_after(moves) }
    }

    /// The game with as many moves of `line` added as are legal.
    pub fn extended(&self, line: &[Column]) -> Self {
        let mut game = self.clone();
        let _ = line.iter().try_for_each(|&column| game.play(column).map(drop));
        game
    }

    /// The game seen in a mirror.
    pub fn mirrored(&self) -> Self {
        Self {
            cells: self.cells.iter().map(|cell| cell.mirrored()).collect(),
            position: self.position.mirrored(),
        }
    }

    /// Where each disc landed, in order of play.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// How many moves have been played.
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether no move has been played.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }
}
