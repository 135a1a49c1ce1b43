//! One variation on the board: shown move by move, or played from memory.

use four_engine::{Game, LineName, Repertoire, Variation};
use serde::{Deserialize, Serialize};

use crate::model::context::Context;
use crate::model::exercise::{Exercise, Feedback, Help};
use crate::model::openings::{OpeningMemory, note_try};
use crate::model::remark::Remark;
use crate::model::stage::Stage;
use crate::model::task::{Answers, Task, Until};
use crate::text::t;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Drill {
    pub exercise: Exercise,
    /// How many moves were on the board when the player last failed to find the next one unaided.
    stumbled_at: Option<usize>,
}

impl Drill {
    /// `game` from after so many of its moves.
    pub(super) fn new(game: Game, start: usize, guidance: Help) -> Self {
        let task =
            Task { start: game.prefix(start), first_move: Answers::Repertoire, until: Until::EndOf(game) };
        Self { exercise: Exercise::guided(task, guidance), stumbled_at: None }
    }

    pub(super) fn without_help(&self) -> Self {
        Self { exercise: Exercise::new(self.exercise.task().clone()), stumbled_at: None }
    }

    pub(super) fn is_shown(&self) -> bool {
        self.exercise.guidance() != Help::None
    }

    /// Its line and its place there. A stored drill has none if the repertoire has changed since.
    pub(super) fn place(&self) -> Option<(LineName, usize)> {
        let Task { start, until: Until::EndOf(game), .. } = self.exercise.task() else { return None };
        let is_sound = start.len() < game.len() && *start == game.prefix(start.len());
        let is_this = |variation: &Variation| {
            is_sound && (variation.game == *game || variation.game.mirrored() == *game)
        };
        let mut lines = Repertoire::bundled().lines().iter();
        lines.find_map(|line| Some((line.name, line.variations.iter().position(is_this)?)))
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        let before = self.exercise.game().clone();
        let was_judging = matches!(self.exercise.feedback(), Feedback::Judging(_));
        self.exercise.advance(cx);
        if self.is_shown() {
            return;
        }
        let has_stumbled = self.stumbled_at == Some(before.len());
        if self.exercise.game().len() > before.len() {
            if was_judging && !has_stumbled {
                note_try(before.position(), true, cx);
            }
        } else if !has_stumbled {
            let is_missed = self.exercise.wants_a_move()
                && (matches!(self.exercise.feedback(), Feedback::Wrong { .. })
                    || self.exercise.help() > Help::None);
            let is_other_way = matches!(self.exercise.feedback(), Feedback::OtherWay(_));
            // Another winning move is no miss, so it takes nothing away. The line's move is still to be asked for.
            if is_missed
                || (is_other_way && !OpeningMemory::of(&cx.profile.facts).remembers(before.position()))
            {
                note_try(before.position(), false, cx);
            }
            if is_missed || is_other_way {
                self.stumbled_at = Some(before.len());
            }
        }
    }

    pub(super) fn stage(&self, cx: &Context) -> Stage {
        let last = self.exercise.game().cells().last();
        let reply = last.map_or(String::new(), |cell| t!("puzzle-last-move", column = cell.column));
        let sentence = if self.is_shown() { String::new() } else { t!("openings-recall") };
        let goal = Remark { context: reply, ..sentence.into() };
        self.exercise.stage(self.exercise.lineup(), goal, cx)
    }
}
