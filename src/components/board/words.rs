//! A board in words. They tell what a sighted player sees and no more, so they are never help.

use four_engine::{Bitboard, Cell, Column, Row, Side};

use super::drawing::{Drawing, ends};
use crate::machine::board::BoardModel;
use crate::machine::board_view::BoardView;
use crate::model::game::lineup::{Colour, Who};
use crate::text::{list, names, paragraph, t};

const LAST_MOVES: usize = 3;

/// The discs, a sentence for each column that has any.
pub(crate) fn position(board: &BoardModel) -> String {
    let own = Colour::ALL.into_iter().find(|&colour| board.lineup.player(colour) == Who::You);
    let mut sentences = Vec::from_iter(own.map(|colour| t!("spoken-own-colour", colour = colour.name())));
    sentences.push(if board.occupied().any() { t!("spoken-from-bottom") } else { t!("spoken-empty-board") });
    for column in Column::ALL {
        sentences
            .extend(stack(board, column).map(|discs| t!("spoken-column", column = column, discs = discs)));
    }
    paragraph(&sentences)
}

/// What is in a column, and where a disc would land.
pub(crate) fn column(board: &BoardModel, column: Column) -> String {
    let discs = stack(board, column).unwrap_or_else(|| content(None));
    match board.landing(column) {
        Some(cell) => {
            let kind = if board.crosses.contains(cell) { "cross" } else { "plain" };
            t!("spoken-landing", kind = kind, discs = discs, row = cell.row)
        }
        None => t!("announce-status", status = discs),
    }
}

/// A column's squares, from the bottom to its highest disc. A position that is being set up can have gaps.
fn stack(board: &BoardModel, column: Column) -> Option<String> {
    let squares = Row::ALL.map(|row| board.disc(Cell { column, row }));
    let top = squares.iter().rposition(Option::is_some)?;
    Some(list(squares[..=top].iter().copied().map(content)))
}

fn content(disc: Option<Colour>) -> String {
    t!("spoken-content", content = disc.map_or("empty", Colour::name))
}

/// A sentence for each row, from the bottom to the highest one with a disc.
pub(crate) fn rows(board: &BoardModel) -> Vec<String> {
    let top = board.occupied().cells().map(|cell| cell.row.index()).max().unwrap_or(0);
    let sentence = |&row: &Row| {
        let [blue, yellow] = board.discs.map(|discs| {
            list(discs.cells().filter(|cell| cell.row == row).map(|cell| cell.column.to_string()))
        });
        let kind = match (blue.is_empty(), yellow.is_empty()) {
            (false, false) => "both",
            (false, true) => "blue",
            (true, false) => "yellow",
            (true, true) => "empty",
        };
        t!("spoken-row", kind = kind, row = row, blue = blue, yellow = yellow)
    };
    Row::ALL[..=top].iter().map(sentence).collect()
}

/// The discs that could share a four with the square where a disc would land, one direction at a time.
pub(crate) fn lines_through(board: &BoardModel, column: Column) -> String {
    let Some(here) = board.landing(column) else { return t!("announce-column-full", column = column) };
    let mut sentences = vec![t!("spoken-square", column = column, row = here.row)];
    for direction in ["across", "upright", "rising", "falling"] {
        let fours = Bitboard::LINES
            .into_iter()
            .filter(|&four| four.contains(here) && direction_of(four) == direction);
        let reach: Vec<Cell> = fours.fold(Bitboard::EMPTY, |reach, four| reach | four).cells().collect();
        let is_told = |&cell: &Cell| cell == here || board.disc(cell).is_some();
        let span = reach.iter().position(is_told).zip(reach.iter().rposition(is_told));
        if let Some((first, last)) = span.filter(|(first, last)| first < last) {
            let square =
                |&cell: &Cell| if cell == here { t!("spoken-here") } else { content(board.disc(cell)) };
            sentences.push(t!(
                "spoken-line",
                kind = direction,
                squares = list(reach[first..=last].iter().map(square))
            ));
        }
    }
    if sentences.len() == 1 {
        sentences.push(t!("spoken-no-lines"));
    }
    paragraph(&sentences)
}

fn direction_of(four: Bitboard) -> &'static str {
    match ends(four) {
        Some([from, to]) if from.row == to.row => "across",
        Some([from, to]) if from.column == to.column => "upright",
        Some([from, to]) if from.row.index() < to.row.index() => "rising",
        _ => "falling",
    }
}

/// The move with this index, as it is told when its disc falls.
pub(crate) fn drop(view: &BoardView, index: usize) -> String {
    let (cell, player) = (view.game.cells()[index], view.board.lineup.who(Side::after(index)));
    t!("announce-drop", player = player.label(), column = cell.column, row = cell.row)
}

pub(crate) fn last_move(view: &BoardView) -> String {
    moves_backwards(view).next().unwrap_or_else(|| t!("spoken-no-moves"))
}

/// The last few moves, with the latest first.
pub(crate) fn last_moves(view: &BoardView) -> String {
    let earlier = moves_backwards(view).take(LAST_MOVES).skip(1);
    paragraph(&[last_move(view)].into_iter().chain(earlier).collect::<Vec<_>>())
}

fn moves_backwards(view: &BoardView) -> impl Iterator<Item = String> {
    (0..view.game.len()).rev().map(|index| t!("spoken-move", number = index + 1, drop = drop(view, index)))
}

/// The four that has won the game. Of several, it tells the first.
pub(crate) fn four(board: &BoardModel) -> String {
    Drawing::of(board).fours.first().map_or_else(String::new, |&four| line("four", four))
}

fn line(kind: &str, four: Bitboard) -> String {
    ends(four).map_or_else(String::new, |[from, to]| {
        t!("drawn-line", kind = kind, from = names::square(from), to = names::square(to))
    })
}

/// Names the squares that carry one kind of mark, or says nothing if there are none.
pub(crate) fn marked(kind: &str, squares: Bitboard) -> String {
    if kind == "ring" && Bitboard::LINES.contains(&squares) {
        return line(kind, squares);
    }
    let squares = squares
        .cells()
        .map(names::square)
        .reduce(|first, next| t!("list-squares", first = first, next = next));
    squares.map_or_else(String::new, |squares| t!("drawn-squares", kind = kind, squares = squares))
}

/// The crosses on squares where a disc would land.
pub(crate) fn crosses_in_reach(board: &BoardModel) -> Bitboard {
    let landings = Column::ALL.into_iter().filter_map(|column| board.landing(column));
    board.crosses & landings.fold(Bitboard::EMPTY, |squares, cell| squares | cell.into())
}

/// All that is drawn on the board besides its discs.
pub(crate) fn marks(board: &BoardModel) -> String {
    let (drawing, markup) = (Drawing::of(board), &board.markup);
    let mut sentences = vec![four(board), marked("ring", markup.marks), marked("cross", board.crosses)];
    for colour in Colour::ALL {
        sentences.push(marked(colour.name(), board.threats[colour as usize].squares));
        sentences.extend(drawing.lines[colour as usize].iter().map(|&four| line(colour.name(), four)));
    }
    sentences.push(marked("star", markup.star.into_iter().collect()));
    sentences.extend(markup.ghosts.iter().map(|ghost| {
        let colour = content(Some(ghost.colour));
        t!("drawn-ghost", number = ghost.number, colour = colour, square = names::square(ghost.cell))
    }));
    paragraph(&sentences)
}
