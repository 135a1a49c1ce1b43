//! The tree of games against Perfect as a picture: a row for each move, and a box as wide as its share of the games.

use std::fmt::Write;

use four_engine::{Position, Repertoire};

use crate::machine::state::AppState;
use crate::model::training::openings::{OpeningMemory, Standing};

pub(super) const WIDTH: f64 = 1000.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Chart {
    /// For each [`Standing`], the SVG path of its boxes.
    pub paths: [String; 3],
    pub rows: usize,
}

impl Chart {
    pub(super) fn of(state: &AppState) -> Self {
        let (memory, today) = (OpeningMemory::of(&state.profile.facts), state.clock.today());
        let mut chart = Self::default();
        chart.draw(Position::new(), (0.0, WIDTH), 0, &|turn| memory.standing(turn, today));
        chart
    }

    /// Adds the boxes for `turn` and all that follows it. A forced block takes no row, and mirror images share a box.
    fn draw(
        &mut self,
        turn: Position,
        (mut left, width): (f64, f64),
        mut row: usize,
        standing: &impl Fn(Position) -> Standing,
    ) {
        if Repertoire::bundled().move_at(turn).is_some_and(|known| known.is_learned) {
            let _ = write!(self.paths[standing(turn) as usize], "M{left:.1} {row}h{width:.1}v1h-{width:.1}z");
            row += 1;
            self.rows = self.rows.max(row);
        }
        let turns = Repertoire::bundled().turns_against_perfect(turn);
        for (index, &next) in turns.iter().enumerate() {
            let is_twin = |other: &&Position| other.key() == next.key();
            if !turns[..index].iter().any(|other| is_twin(&other)) {
                let share = width * turns.iter().filter(is_twin).count() as f64 / turns.len() as f64;
                self.draw(next, (left, share), row, standing);
                left += share;
            }
        }
    }
}
