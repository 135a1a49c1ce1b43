//! The openings to learn by heart: enough to beat Perfect, and a little for other games.

mod name;
mod purpose;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::LazyLock;

pub use self::name::{Family, LineName};
pub use self::purpose::Purpose;
use crate::{Column, Game, Position, Side};

/// A few moves that are learned together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningLine {
    /// What it is called.
    pub name: LineName,
    /// The ways that the line can go, the commonest first.
    pub variations: Vec<Variation>,
}

/// One way that a line goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// From the empty board to the learner's last move, which against Perfect begins a plan.
    pub game: Game,
    /// How many of the moves come before the first that the coach can prove.
    pub opening: usize,
    /// The learner's moves that no earlier variation has, counted from 0. Forced blocks are left out.
    pub new_moves: Vec<usize>,
}

/// What the repertoire says of a position with the learner to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    /// The move. On a symmetrical board its mirror is as good.
    pub column: Column,
    /// The first line that has it.
    pub line: LineName,
    /// Whether the coach has a proof for it.
    pub has_proof: bool,
    /// Whether its line ends with it.
    pub is_last: bool,
    /// Whether it has to be learned. A forced block does not, unless a plan begins with it.
    pub is_learned: bool,
}

/// Where a game stopped following the repertoire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    /// The line that it was in.
    pub line: LineName,
    /// The number of the move that left it, from 1.
    pub number: usize,
    /// The line's move, if it was the learner who left the line.
    pub missed: Option<Column>,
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
    /// The moves by position key. A position shares its key with its mirror, so the position is kept too.
    moves: HashMap<u64, (Position, BookMove)>,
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

    /// A row is a line's name, a variation's opening and, against Perfect, its ending.
    fn add(&mut self, row: &str) -> Option<()> {
        let mut fields = row.split(' ');
        let (line, opening, ending) = (LineName::parse(fields.next()?)?, fields.next()?, fields.next());
        let game: Game = [opening, ending.unwrap_or_default()].concat().parse().ok()?;
        let mut new_moves = Vec::new();
        for played in (game.len().checked_sub(1)? % 2..game.len()).step_by(2) {
            let (position, column) = (game.position_after(played), game.cells()[played].column);
            if let Entry::Vacant(entry) = self.moves.entry(position.key()) {
                let (has_proof, is_last) = (played >= opening.len(), played + 1 == game.len());
                let is_learned = is_last || position.immediate_threats(!position.side_to_move()).is_empty();
                entry.insert((position, BookMove { column, line, has_proof, is_last, is_learned }));
                new_moves.extend(is_learned.then_some(played));
            }
        }
        // A row with nothing new to learn only holds a block that leads into another variation.
        if new_moves.is_empty() {
            return Some(());
        }
        if self.lines.last().is_none_or(|last| last.name != line) {
            self.lines.push(OpeningLine { name: line, variations: Vec::new() });
        }
        self.lines.last_mut()?.variations.push(Variation { game, opening: opening.len(), new_moves });
        Some(())
    }

    /// The lines in the order to learn them: those against Perfect, the commonest first, and then the rest.
    pub fn lines(&self) -> &[OpeningLine] {
        &self.lines
    }

    /// The line with this name.
    pub fn line(&self, name: LineName) -> Option<&OpeningLine> {
        self.lines.iter().find(|line| line.name == name)
    }

    /// The move for this position or its mirror, turned to fit.
    pub fn move_at(&self, position: Position) -> Option<BookMove> {
        let &(known, found) = self.moves.get(&position.key())?;
        Some(if known == position { found } else { BookMove { column: found.column.mirrored(), ..found } })
    }

    /// Whether this is the repertoire's move, or on a symmetrical board its mirror.
    pub fn plays(&self, position: Position, column: Column) -> bool {
        let after = |column| position.play(column).map(Position::key);
        self.move_at(position).is_some_and(|known| after(known.column) == after(column))
    }

    /// The share of games against Perfect that someone wins who knows the moves that `is_known` accepts, and
    /// blocks. Perfect takes each of its best replies equally often.
    pub fn share_won(&self, is_known: &impl Fn(Position) -> bool) -> f64 {
        self.share_from(Position::new(), is_known)
    }

    fn share_from(&self, position: Position, is_known: &impl Fn(Position) -> bool) -> f64 {
        if self.move_at(position).is_none_or(|known| known.is_learned && !is_known(position)) {
            return 0.0;
        }
        let turns = self.turns_against_perfect(position);
        let sum: f64 = turns.iter().map(|&turn| self.share_from(turn, is_known)).sum();
        if turns.is_empty() { 1.0 } else { sum / turns.len() as f64 }
    }

    /// Where each of Perfect's replies to the move at `position` leads, left to right; none where a line ends.
    pub fn turns_against_perfect(&self, position: Position) -> Vec<Position> {
        let known = self.move_at(position).filter(|known| !known.is_last);
        let Some(Ok(after)) = known.map(|known| position.play(known.column)) else { return Vec::new() };
        // The lines against Perfect hold only positions with the slowest win, so a reply that stays in them
        // is a best reply.
        let is_best =
            |&turn: &Position| self.move_at(turn).is_some_and(|next| next.line.family.is_against_perfect());
        Column::ALL.into_iter().filter_map(|reply| after.play(reply).ok()).filter(is_best).collect()
    }

    /// The last place where `game` left a line that `learner` plays. There is none if it never was in one, is in
    /// one still, or went to the end of one.
    pub fn departure(&self, game: &Game, learner: Side) -> Option<Departure> {
        let mut turns = (0..=game.len()).rev().filter(|&played| Side::after(played) == learner);
        let (played, known) =
            turns.find_map(|played| Some((played, self.move_at(game.position_after(played))?)))?;
        let column = game.cells().get(played)?.column;
        if !self.plays(game.position_after(played), column) {
            return Some(Departure { line: known.line, number: played + 1, missed: Some(known.column) });
        }
        (!known.is_last && played + 2 <= game.len()).then_some(Departure {
            line: known.line,
            number: played + 2,
            missed: None,
        })
    }
}
