//! What a board shows. The one board component draws this, and knows nothing else.

use four_engine::{Bitboard, Cell, Column, Game, Outcome, Position, Prospect, Row, Side, Threats, Verdict};

use crate::model::game::knowledge::Knowledge;
use crate::model::game::lineup::{Colour, Lineup};

/// Whether the board accepts a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Drops {
    Open,
    /// The board accepts no disc for the moment.
    Waiting,
    Closed,
}

/// A press of a drop button, or of a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tap {
    pub column: Column,
    pub row: Option<Row>,
}

/// A numbered disc that shows a move which has not been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ghost {
    pub cell: Cell,
    pub colour: Colour,
    pub number: usize,
}

/// What a column does for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub prospect: Prospect,
    /// How many moves the winner needs, once that is known.
    pub moves: Option<u8>,
}

/// What people do with a column, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Habit {
    /// How often they play it.
    pub percent: u8,
    /// If it sets the best trap, how often they answer it wrongly.
    pub trap_percent: Option<u8>,
}

/// What the coach draws on a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Markup {
    pub marks: Bitboard,
    /// Where the recommended disc would land.
    pub star: Option<Cell>,
    /// The markup is about a move that has been played, so its star is not a move to make now.
    pub is_hindsight: bool,
    pub ghosts: Vec<Ghost>,
    /// Every threat is marked, with a cross on the square under it.
    pub shows_crosses: bool,
    /// Each row is marked with the colour that it favours.
    pub shows_rows: bool,
}

/// One side's threats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ThreatMarks {
    pub squares: Bitboard,
    pub on_own_rows: Bitboard,
    /// The columns that this side must stay out of.
    pub unsafe_columns: [bool; 7],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardModel {
    pub moves: String,
    pub lineup: Lineup,
    /// Blue's discs, then yellow's.
    pub discs: [Bitboard; 2],
    pub last: Option<Cell>,
    /// The discs that arrived by falling, rather than with a whole position.
    pub fallen: Bitboard,
    /// Where a disc that waits for a second tap would land.
    pub held: Option<Cell>,
    pub winning_line: Bitboard,
    pub mover: Colour,
    pub drops: Drops,
    pub open_columns: [bool; 7],
    /// The column of the latest tap that could not be taken, and how many such taps there have been.
    pub refusal: Option<(Column, u32)>,
    pub labels: [Option<Label>; 7],
    pub habits: [Option<Habit>; 7],
    pub markup: Markup,
    /// The squares that the rule stays out of.
    pub crosses: Bitboard,
    /// Blue's threats, then yellow's.
    pub threats: [ThreatMarks; 2],
}

impl Default for BoardModel {
    fn default() -> Self {
        Self::new(&Game::new(), Lineup::default())
    }
}

impl BoardModel {
    pub(crate) fn new(game: &Game, lineup: Lineup) -> Self {
        let position = game.position();
        Self {
            moves: game.to_string(),
            lineup,
            discs: [lineup.blue, !lineup.blue].map(|side| position.discs(side)),
            last: game.cells().last().copied(),
            fallen: Bitboard::EMPTY,
            held: None,
            winning_line: match position.outcome() {
                Some(Outcome::Won { line, .. }) => line,
                _ => Bitboard::EMPTY,
            },
            mover: lineup.colour(position.side_to_move()),
            drops: if position.is_over() { Drops::Closed } else { Drops::Open },
            open_columns: Column::ALL.map(|column| position.landing(column).is_some()),
            refusal: None,
            labels: [None; 7],
            habits: [None; 7],
            markup: Markup::default(),
            crosses: Bitboard::EMPTY,
            threats: Default::default(),
        }
    }

    pub(crate) fn disc(&self, cell: Cell) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.discs[colour as usize].contains(cell))
    }

    pub(crate) fn occupied(&self) -> Bitboard {
        self.discs[0] | self.discs[1]
    }

    /// The lowest empty square of a column.
    pub(crate) fn landing(&self, column: Column) -> Option<Cell> {
        Row::ALL.into_iter().map(|row| Cell { column, row }).find(|&cell| self.disc(cell).is_none())
    }

    pub(crate) fn takes(&self, column: Column) -> bool {
        self.drops != Drops::Closed && self.open_columns[column.index()]
    }

    /// Draws the board in emoji. The last disc played is a square.
    pub(crate) fn emoji(&self) -> String {
        let symbol = |cell| match (self.disc(cell), self.last == Some(cell)) {
            (None, _) => '⚪',
            (Some(Colour::Blue), false) => '🔵',
            (Some(Colour::Blue), true) => '🟦',
            (Some(Colour::Yellow), false) => '🟡',
            (Some(Colour::Yellow), true) => '🟨',
        };
        let line = |row| Column::ALL.map(|column| symbol(Cell { column, row })).into_iter().chain(['\n']);
        Row::ALL.into_iter().rev().flat_map(line).collect()
    }

    /// Odd rows favour the side that started, and even rows the other.
    pub(crate) fn row_owner(&self, row: Row) -> Colour {
        self.lineup.colour(Side::after(row.index()))
    }

    /// Labels each column with as much as is known of it.
    pub(crate) fn show_verdicts(&mut self, position: Position, knowledge: &Knowledge) {
        let (prospects, scores) = (knowledge.prospects_so_far(position), knowledge.scores_so_far(position));
        self.labels = std::array::from_fn(|index| {
            let moves = scores[index].and_then(|score| match score.verdict(position) {
                Verdict::WinsIn(moves) | Verdict::LosesIn(moves) => Some(moves),
                Verdict::Draws => None,
            });
            Some(Label { prospect: prospects[index]?, moves })
        });
    }

    /// Draws the coach's marks on the board, which shows `position`.
    pub(crate) fn mark_up(&mut self, markup: Markup, position: Position) {
        if markup.shows_crosses {
            let threats = Threats::of(position);
            self.crosses = threats.underneath();
            for (marks, side) in self.threats.iter_mut().zip([self.lineup.blue, !self.lineup.blue]) {
                (marks.squares, marks.on_own_rows) = (threats.squares(side), threats.favoured(side));
            }
        }
        self.markup = markup;
    }

    pub(crate) fn show_threats(&mut self, position: Position) {
        if position.is_over() {
            return;
        }
        let threats = Threats::of(position);
        self.threats = [self.lineup.blue, !self.lineup.blue].map(|side| ThreatMarks {
            squares: threats.squares(side),
            on_own_rows: threats.favoured(side),
            unsafe_columns: Column::ALL
                .map(|column| threats.unsafe_columns(side).any(|other| other == column)),
        });
    }
}

/// The discs of `line` as it would be played from `position`, numbered from 1.
pub(crate) fn ghosts(mut position: Position, line: &[Column], lineup: Lineup) -> Vec<Ghost> {
    let ghost = |(&column, number)| {
        let (cell, colour) = (position.landing(column)?, lineup.colour(position.side_to_move()));
        position = position.play(column).ok()?;
        Some(Ghost { cell, colour, number })
    };
    line.iter().zip(1..).map_while(ghost).collect()
}
