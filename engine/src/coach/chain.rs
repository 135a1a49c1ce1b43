//! Wins in which every move threatens four, so that every reply is forced.

use super::threats::{columns, must_block};
use crate::{Bitboard, Column, Position};

/// The shortest chain for the side to move: both sides' columns in turn, up to the winning disc.
/// Each of its moves threatens four and each reply blocks. A win at once is a chain of one.
pub fn forcing_chain(position: Position) -> Option<Vec<Column>> {
    chain_starting(position, &Column::CENTRE_FIRST)
}

/// The shortest chain that starts in one of these columns. The earlier column wins a tie.
pub(super) fn chain_starting(position: Position, firsts: &[Column]) -> Option<Vec<Column>> {
    let mut shortest = None;
    if !position.is_over() {
        extend(position, firsts, &mut Vec::new(), &mut shortest);
    }
    shortest
}

fn extend(
    position: Position,
    choices: &[Column],
    line: &mut Vec<Column>,
    shortest: &mut Option<Vec<Column>>,
) {
    let wins = position.mover.completing_cells() & position.playable();
    if let Some(&win) = choices.iter().find(|&&column| (wins & Bitboard::column(column)).any()) {
        *shortest = Some([line.as_slice(), &[win]].concat());
        return;
    }
    for &column in choices {
        if shortest.as_ref().is_some_and(|shortest| shortest.len() <= line.len() + 3) {
            return;
        }
        if let Some((reply, next)) = forced_reply(position, column) {
            line.extend([column, reply]);
            extend(next, &Column::CENTRE_FIRST, line, shortest);
            line.truncate(line.len() - 2);
        }
    }
}

/// The block that a move forces, and the position after it. The move must not itself win.
pub(super) fn forced_reply(position: Position, column: Column) -> Option<(Column, Position)> {
    let cell = position.playable() & Bitboard::column(column);
    let after = position.with_disc(cell);
    if cell.is_empty() || after.can_win_now() {
        return None;
    }
    let block = must_block(after).first();
    Some((columns(block).next()?, after.with_disc(block)))
}

/// Plays a line of moves, and returns the final position and the cell of the last disc.
pub(super) fn replay(start: Position, line: &[Column]) -> (Position, Bitboard) {
    line.iter().fold((start, Bitboard::EMPTY), |(position, _), &column| {
        let cell = position.playable() & Bitboard::column(column);
        (position.with_disc(cell), cell)
    })
}

/// The four that a line ends in; empty if it ends in none.
pub(super) fn final_four(start: Position, line: &[Column]) -> Bitboard {
    replay(start, line).0.opponent.fours()
}
