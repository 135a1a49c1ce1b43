//! Which of the repertoire's moves the player knows, and which are due.

use std::collections::HashMap;
use std::sync::Arc;

use four_engine::{Position, Repertoire, Variation};

use super::repetition::Repetition;
use crate::model::clock::Day;
use crate::model::record::fact::FactKind;
use crate::model::record::facts::Facts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// The move has never been tried from memory.
    New,
    Due,
    Known,
}

pub(crate) struct OpeningMemory {
    /// Each move's schedule, by the key of the position before the move.
    moves: HashMap<u64, Repetition>,
    /// The last day on which a new move was tried from memory.
    pub last_learned: Option<Day>,
}

impl OpeningMemory {
    pub(crate) fn of(facts: &Facts) -> Arc<Self> {
        facts.derived(Self::derive)
    }

    /// A miss restarts a move's schedule. Remembering a move advances its schedule only if it was due.
    fn derive(facts: &Facts) -> Self {
        let mut memory = Self { moves: HashMap::new(), last_learned: None };
        for fact in facts.iter() {
            let FactKind::OpeningTry { position, day, is_remembered } = fact.kind else { continue };
            let repetition = memory.moves.entry(position).or_insert_with(|| {
                memory.last_learned = Some(day);
                Repetition::default()
            });
            if !is_remembered {
                *repetition = Repetition::default();
            } else if repetition.is_due(day) {
                *repetition = repetition.after_round(day);
            }
        }
        memory
    }

    pub(crate) fn standing(&self, position: Position, today: Day) -> Standing {
        match self.moves.get(&position.key()) {
            None => Standing::New,
            Some(repetition) if repetition.is_due(today) => Standing::Due,
            Some(_) => Standing::Known,
        }
    }

    /// Whether the latest try at the move was right, however long ago.
    pub(crate) fn remembers(&self, position: Position) -> bool {
        self.moves.get(&position.key()).is_some_and(|repetition| repetition.rounds > 0)
    }

    /// Whether a try at the move after `position` changes what is known, and so is worth keeping.
    pub(crate) fn is_changed_by(&self, position: Position, is_remembered: bool, today: Day) -> bool {
        let standing = self.standing(position, today);
        let is_news = if is_remembered {
            standing != Standing::Known
        } else {
            standing == Standing::New || self.remembers(position)
        };
        is_news && Repertoire::bundled().move_at(position).is_some_and(|known| known.is_learned)
    }

    /// The positions before the learner's moves, one for each move that there is to learn.
    pub(crate) fn turns(variation: &Variation) -> impl Iterator<Item = Position> {
        variation.new_moves.iter().map(|&played| variation.game.position_after(played))
    }

    /// Whether some moves of a variation have been tried from memory, and others never.
    pub(crate) fn has_half_learned_line(&self) -> bool {
        let is_half_learned = |variation| {
            let tried = Self::turns(variation).filter(|turn| self.moves.contains_key(&turn.key())).count();
            (1..Self::turns(variation).count()).contains(&tried)
        };
        Repertoire::bundled().lines().iter().flat_map(|line| &line.variations).any(is_half_learned)
    }

    /// How many of the repertoire's moves have this standing.
    pub(crate) fn count(&self, standing: Standing, today: Day) -> usize {
        let variations = Repertoire::bundled().lines().iter().flat_map(|line| &line.variations);
        variations.flat_map(Self::turns).filter(|&turn| self.standing(turn, today) == standing).count()
    }
}
