//! The moves to learn by heart: the exceptions to the follow-up rule, and a little for other games.

mod against_perfect;
mod name;
mod objection;
mod trap;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use self::against_perfect::{Advice, Departure, Stage};
pub use self::name::{Family, LineName};
pub use self::objection::{Objection, ObjectionKind};
pub use self::trap::Trap;
use crate::{Column, Game, Position};

/// A few moves that are learned together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningLine {
    /// What it is called.
    pub name: LineName,
    /// The games in which its moves come up.
    pub variations: Vec<Variation>,
}

/// One game of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// From the empty board to the learner's last move, which against Perfect makes four.
    pub game: Game,
    /// The moves to learn that no earlier variation has, counted from 0.
    pub new_moves: Vec<usize>,
}

/// A move to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    /// The move. On a symmetrical board its mirror is as good.
    pub column: Column,
    /// The first line that has it.
    pub line: LineName,
    /// What is wrong with the rule's move, if something short can be said.
    pub objection: Option<Objection>,
    /// The trap that a move of the defence sets, if it sets one.
    pub trap: Option<Trap>,
}

impl BookMove {
    fn mirrored(self) -> Self {
        let (objection, trap) = (self.objection.map(Objection::mirrored), self.trap.map(Trap::mirrored));
        Self { column: self.column.mirrored(), objection, trap, ..self }
    }
}

/// Lines, with mirrors and transpositions merged. `four-engine repertoire make` works them out.
///
/// ```
/// use four_engine::{Game, Repertoire};
///
/// let position = "43".parse::<Game>()?.position();
/// assert_eq!(Repertoire::bundled().move_at(position).map(|known| known.column.number()), Some(6));
/// # Ok::<(), four_engine::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Repertoire {
    lines: Vec<OpeningLine>,
    moves: HashMap<Position, BookMove>,
    /// Perfect's choices, wherever an exception can still come.
    replies: HashMap<Position, Vec<Column>>,
}

impl Repertoire {
    /// The repertoire that comes with the crate.
    pub fn bundled() -> &'static Self {
        static BUNDLED: LazyLock<Repertoire> = LazyLock::new(|| {
            let mut repertoire = Repertoire::default();
            for row in include_str!("../../repertoire.txt").lines() {
                repertoire.add(row).expect("a test reads the bundled repertoire");
            }
            repertoire
        });
        &BUNDLED
    }

    /// `docs/openings.md` describes the rows.
    fn add(&mut self, row: &str) -> Option<()> {
        let mut fields = row.split(' ');
        let (name, game): (_, Game) = (fields.next()?, fields.next()?.parse().ok()?);
        let columns = |digits: &str| Vec::from_iter(digits.chars().filter_map(Column::from_char));
        if name == "replies" {
            let (position, replies) = (game.position(), columns(fields.next()?));
            self.replies.insert(position.mirrored(), replies.iter().map(|reply| reply.mirrored()).collect());
            self.replies.insert(position, replies);
            return Some(());
        }
        let (line, mut new_moves) = (LineName::parse(name)?, Vec::new());
        for field in fields {
            let (number, reason) = field.split_once(':').unwrap_or((field, ""));
            let played = number.parse::<usize>().ok()?.checked_sub(1)?;
            let (position, column) = (game.position_after(played), game.cells().get(played)?.column);
            let trap = Trap::parse(reason);
            let objection =
                columns(reason).first_chunk().map(|&[by_rule, reply]| Objection { by_rule, reply });
            let known = BookMove { column, line, objection: objection.filter(|_| trap.is_none()), trap };
            self.moves.extend([(position.mirrored(), known.mirrored()), (position, known)]);
            new_moves.push(played);
        }
        if self.lines.last().is_none_or(|last| last.name != line) {
            self.lines.push(OpeningLine { name: line, variations: Vec::new() });
        }
        self.lines.last_mut()?.variations.push(Variation { game, new_moves });
        Some(())
    }

    /// The lines in the order to learn them: those against Perfect, the most rewarding first, and then the rest.
    pub fn lines(&self) -> &[OpeningLine] {
        &self.lines
    }

    /// The line with this name.
    pub fn line(&self, name: LineName) -> Option<&OpeningLine> {
        self.lines.iter().find(|line| line.name == name)
    }

    /// The move to learn for this position, if it has one.
    pub fn move_at(&self, position: Position) -> Option<BookMove> {
        self.moves.get(&position).copied()
    }

    /// Whether this is the move to learn, or on a symmetrical board its mirror.
    pub fn plays(&self, position: Position, column: Column) -> bool {
        self.move_at(position).is_some_and(|known| Advice::Learned(known).allows(position, column))
    }
}
