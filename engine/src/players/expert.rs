//! Expert uses the solver, but only to a limited depth.

use crate::score::win_with_disc;
use crate::{Budget, Column, Paused, Position, Solver};

/// It sees every forced win, for either side, that takes no more than this many of the winner's moves.
const SIGHT: i32 = 14;

/// The moves that look best that far ahead: the fastest wins, else all that do not lose, else the slowest losses.
pub fn sound_moves(
    position: Position,
    solver: &mut Solver,
    budget: &mut Budget,
) -> Result<Vec<Column>, Paused> {
    let discs = position.disc_count() as i32;
    let win_in_sight = win_with_disc(discs + 2 * SIGHT - 1).max(1);
    let loss_in_sight = -win_with_disc(discs + 2 * SIGHT).max(1);
    let decided = solver.reaches(position, win_in_sight, budget)?
        || !solver.reaches(position, loss_in_sight + 1, budget)?;
    let wanted = if decided { solver.score(position, budget)?.value().into() } else { loss_in_sight + 1 };

    let mut columns = Vec::new();
    for (column, child) in position.children() {
        if !solver.reaches(child, 1 - wanted, budget)? {
            columns.push(column);
        }
    }
    Ok(columns)
}
