//! One game of a line on the board: shown move by move, shown in the mirror, or played from memory.

use four_engine::{Column, Game, LineName, Position, Repertoire, Side, Variation};
use serde::{Deserialize, Serialize};

use crate::machine::state::AppState;
use crate::model::record::fact::FactKind;
use crate::model::training::exercise::{Exercise, Feedback, Help};
use crate::model::training::lesson::Lesson;
use crate::model::training::openings::{OpeningMemory, Standing, learned_turns, move_key, new_turns};
use crate::model::training::task::{Answers, Task, Until};

/// A new game of a line goes through these in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    Shown,
    /// The mirror image is shown, as far as the last new move.
    Mirror,
    FromMemory,
}

/// A variation's place in the repertoire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: LineName,
    pub index: usize,
    pub variation: &'static Variation,
}

impl Place {
    /// Every variation, in the order to learn them.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        Repertoire::bundled().lines().iter().flat_map(|line| {
            line.variations.iter().enumerate().map(|(index, variation)| Self {
                line: line.name,
                index,
                variation,
            })
        })
    }

    fn learner(self) -> Side {
        !self.variation.game.position().side_to_move()
    }

    /// Whether the opponent is the first to leave the middle. If the learner is, they keep to one side and never meet the
    /// mirror.
    pub(super) fn has_mirror(self) -> bool {
        let first_aside = self.variation.game.cells().iter().position(|cell| cell.column != Column::CENTRE);
        first_aside.is_some_and(|played| Side::after(played) != self.learner())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Drill {
    pub exercise: Exercise,
}

impl Drill {
    pub(super) fn new(place: Place, pass: Pass, state: &mut AppState) -> Self {
        let Variation { game, new_moves } = place.variation;
        let (game, guidance) = match pass {
            Pass::Shown => (game.clone(), Help::Move),
            Pass::Mirror => {
                (game.prefix(new_moves.last().map_or(0, |played| played + 1)).mirrored(), Help::Move)
            }
            Pass::FromMemory if place.has_mirror() && state.toss_coin() => (game.mirrored(), Help::None),
            Pass::FromMemory => (game.clone(), Help::None),
        };
        let start = game.prefix((place.learner() == Side::Second).into());
        let task = Task { start, first_move: Answers::Repertoire, until: Until::EndOf(game) };
        Self { exercise: Exercise::guided(task, guidance) }
    }

    /// The game that the drill follows.
    pub(super) fn set_game(&self) -> Option<&Game> {
        if let Until::EndOf(game) = &self.exercise.task().until { Some(game) } else { None }
    }

    /// A stored drill has no place if the repertoire has changed since.
    pub(super) fn place(&self) -> Option<Place> {
        let (game, start) = (self.set_game()?, &self.exercise.task().start);
        let is_this = |place: &Place| {
            let Variation { game: whole, new_moves } = place.variation;
            let has_new_moves = new_moves.last().is_some_and(|&played| played < game.len());
            has_new_moves
                && [whole.clone(), whole.mirrored()]
                    .iter()
                    .any(|whole| whole.cells().starts_with(game.cells()))
        };
        Place::all()
            .find(is_this)
            .filter(|_| start.len() < game.len() && game.cells().starts_with(start.cells()))
    }

    pub(super) fn is_mirrored(&self) -> bool {
        self.place()
            .zip(self.set_game())
            .is_some_and(|(place, game)| !place.variation.game.cells().starts_with(game.cells()))
    }

    pub(super) fn pass(&self) -> Pass {
        match self.exercise.guidance() {
            Help::None => Pass::FromMemory,
            _ if self.is_mirrored() => Pass::Mirror,
            _ => Pass::Shown,
        }
    }

    /// Whether it was played to its end from memory, with no slip and no hint.
    pub(super) fn is_won_from_memory(&self) -> bool {
        self.pass() == Pass::FromMemory && self.exercise.is_solved() && self.exercise.is_clean()
    }

    /// A miss counts at once. A move counts as remembered only when the whole game has been won from memory.
    pub(super) fn advance(&mut self, state: &mut AppState) {
        let was_solved = self.exercise.is_solved();
        state.advance_exercise(&mut self.exercise);
        let has_stumbled =
            matches!(self.exercise.feedback(), Feedback::Wrong { .. }) || self.exercise.help() > Help::None;
        if !was_solved && self.is_won_from_memory() {
            for turn in learned_turns(self.exercise.game()) {
                note_try(turn, true, state);
            }
        } else if has_stumbled && self.exercise.wants_a_move() && self.pass() == Pass::FromMemory {
            note_try(self.exercise.game().position(), false, state);
        }
    }

    /// How many moves Skip ahead would leave on the board. It stops one turn short of the next move to practise, so that
    /// the player still has to notice it, or else before the last disc.
    pub(super) fn skip_target(&self, state: &AppState) -> Option<usize> {
        let (facts, played) = (&state.profile.facts, self.exercise.game());
        let is_on_course = self.exercise.task().set_move(played.position()).is_some();
        if !(is_on_course && self.exercise.wants_a_move() && Lesson::RULE.is_done(facts)) {
            return None;
        }
        let (game, place, memory) = (self.set_game()?, self.place()?, OpeningMemory::of(facts));
        let is_practised = |turn: &Position| {
            new_turns(place.variation).any(|new| new.key() == turn.key())
                || memory.standing(*turn, state.clock) != Standing::Known
        };
        let ahead = learned_turns(game)
            .filter(is_practised)
            .map(Position::disc_count)
            .filter(|&moves| moves >= played.len());
        let target = ahead.min().map_or(game.len() - 1, |moves| moves.saturating_sub(2));
        (target > played.len()).then_some(target)
    }
}

fn note_try(position: Position, is_remembered: bool, state: &mut AppState) {
    if let Some(after) = move_key(position)
        && OpeningMemory::of(&state.profile.facts).is_changed_by(position, is_remembered, state.clock)
    {
        let (id, day) = (state.new_id(), state.clock.today());
        state.profile.add_fact(id, FactKind::OpeningTry { after, day, is_remembered });
    }
}
