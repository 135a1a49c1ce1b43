//! One variation on the board: shown move by move, or played from memory.

use four_engine::{Game, LineName, Position, Repertoire, Variation};
use serde::{Deserialize, Serialize};

use crate::machine::board_view::BoardView;
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::model::record::fact::FactKind;
use crate::model::training::exercise::{Exercise, Feedback, Help};
use crate::model::training::openings::OpeningMemory;
use crate::model::training::task::{Answers, Task, Until};
use crate::text::t;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Drill {
    pub exercise: Exercise,
    /// How many moves were on the board when the player last failed to find the next one unaided.
    stumbled_at: Option<usize>,
}

impl Drill {
    /// A drill of `game` that begins after its first `start` moves.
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

    /// The drill's line, and the index of its variation. A stored drill may have none if the repertoire has changed.
    pub(super) fn place(&self) -> Option<(LineName, usize)> {
        let Task { start, until: Until::EndOf(game), .. } = self.exercise.task() else { return None };
        let is_valid = start.len() < game.len() && *start == game.prefix(start.len());
        let is_this = |variation: &Variation| {
            is_valid && (variation.game == *game || variation.game.mirrored() == *game)
        };
        let mut lines = Repertoire::bundled().lines().iter();
        lines.find_map(|line| Some((line.name, line.variations.iter().position(is_this)?)))
    }

    pub(super) fn advance(&mut self, state: &mut AppState) {
        let before = self.exercise.game().clone();
        let was_judging = matches!(self.exercise.feedback(), Feedback::Judging(_));
        state.advance_exercise(&mut self.exercise);
        if self.is_shown() {
            return;
        }
        let has_stumbled = self.stumbled_at == Some(before.len());
        if self.exercise.game().len() > before.len() {
            if was_judging && !has_stumbled {
                note_try(before.position(), true, state);
            }
        } else if !has_stumbled {
            let is_missed = self.exercise.wants_a_move()
                && (matches!(self.exercise.feedback(), Feedback::Wrong { .. })
                    || self.exercise.help() > Help::None);
            let is_other_way = matches!(self.exercise.feedback(), Feedback::OtherWay(_));
            // Another winning move is not a miss, so a known move stays known. One not yet known becomes due.
            if is_missed
                || (is_other_way && !OpeningMemory::of(&state.profile.facts).remembers(before.position()))
            {
                note_try(before.position(), false, state);
            }
            if is_missed || is_other_way {
                self.stumbled_at = Some(before.len());
            }
        }
    }

    pub(super) fn board_view(&self, state: &AppState) -> BoardView {
        let last = self.exercise.game().cells().last();
        let reply = last.map_or(String::new(), |cell| t!("puzzle-last-move", column = cell.column));
        let sentence = if self.is_shown() { String::new() } else { t!("openings-recall") };
        let goal = Remark { context: reply, ..sentence.into() };
        self.exercise.board_view(self.exercise.lineup(), goal, state)
    }
}

fn note_try(position: Position, is_remembered: bool, state: &mut AppState) {
    let day = state.clock.today();
    if OpeningMemory::of(&state.profile.facts).is_changed_by(position, is_remembered, day) {
        let id = state.new_id();
        state.profile.add_fact(id, FactKind::OpeningTry { position: position.key(), day, is_remembered });
    }
}
