//! Moving about in a review or a best line.

use four_engine::{Column, Position, Side};

use super::event::Step;
use super::machine::Session;
use super::study::Study;
use crate::model::knowledge::best_column;
use crate::model::round::Round;
use crate::model::sound::Sound;

impl Session {
    /// The column that [`Step::Best`] would play, once it is known.
    pub fn best_step(&self) -> Option<Column> {
        let position = self.study.as_ref()?.shown().position();
        Some(best_column(position, &self.knowledge.scores(position)?)?.0)
    }

    pub(super) fn begin_study(&mut self, study: Option<Study>) {
        if let Some(study) = study {
            self.settled = study.game.len();
            self.study = Some(study);
            self.pending.start_over();
        }
    }

    pub(super) fn try_move(&mut self, column: Column) {
        let Some(study) = &mut self.study else { return };
        let before = study.shown().len();
        if study.try_move(column)
            && let Some(&cell) = study.shown().cells().last()
        {
            let drop = study.seats.describe_drop(Side::after(before), cell);
            self.settled = self.settled.min(before);
            self.say(drop);
            self.sound(Sound::Drop(cell.row.index()));
        }
    }

    pub(super) fn step(&mut self, step: Step) {
        let best = self.best_step();
        let Some(study) = &mut self.study else { return };
        match step {
            Step::Forward if study.is_review() => study.go_to(study.cursor() + 1),
            Step::Forward | Step::Best => {
                if let Some(column) = best {
                    self.try_move(column);
                }
                return;
            }
            Step::Back => study.back(),
            Step::To(moves) => study.go_to(moves),
            Step::TryAgain => study.try_again(),
            Step::NextError => study.next_error(),
            Step::PlayOn if study.shown().position().is_over() => {}
            Step::PlayOn => {
                self.table.interrupt_with(Round::set_up(
                    study.shown().clone(),
                    study.seats,
                    self.settings.level,
                ));
                return self.arrive("Playing on.");
            }
            Step::Close => return self.arrive("Back at the game."),
        }
        self.settled = Position::CELLS;
    }
}
