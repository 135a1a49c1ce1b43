//! Which of the repertoire's moves the player knows, and which are due.

use std::collections::HashMap;
use std::sync::Arc;

use four_engine::{Family, Game, OpeningLine, Position, Repertoire, Variation};

use super::lesson::Lesson;
use super::repetition::Repetition;
use crate::model::clock::{Clock, Day};
use crate::model::record::fact::FactKind;
use crate::model::record::facts::Facts;

/// After a long break, the other moves that are due wait for the next days.
const REPEATS_A_DAY: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// The move has never been tried from memory.
    New,
    Due,
    Known,
}

struct MoveProgress {
    repetition: Repetition,
    first_try: Day,
}

/// Each move's progress, by the key of the position after it. A move that the repertoire has dropped counts for nothing.
pub(crate) struct OpeningMemory(HashMap<u64, MoveProgress>);

/// The key by which tries at the move to learn in `position` are stored.
pub(crate) fn move_key(position: Position) -> Option<u64> {
    Some(position.play(Repertoire::bundled().move_at(position)?.column).ok()?.key())
}

/// The positions before the moves that a variation is the first to teach.
pub(crate) fn new_turns(variation: &Variation) -> impl Iterator<Item = Position> {
    variation.new_moves.iter().map(|&played| variation.game.position_after(played))
}

pub(crate) fn line_turns(line: &OpeningLine) -> impl Iterator<Item = Position> {
    line.variations.iter().flat_map(new_turns)
}

pub(crate) fn family_turns(family: Family) -> impl Iterator<Item = Position> {
    Repertoire::bundled().lines().iter().filter(move |line| line.name.family == family).flat_map(line_turns)
}

/// The positions in `game` that have a move to learn, for the side that made its last move.
pub(crate) fn learned_turns(game: &Game) -> impl Iterator<Item = Position> {
    let turns = (1..=game.len()).rev().step_by(2).map(|moves| game.position_after(moves - 1));
    turns.filter(|&turn| Repertoire::bundled().move_at(turn).is_some())
}

impl OpeningMemory {
    pub(crate) fn of(facts: &Facts) -> Arc<Self> {
        facts.derived(Self::derive)
    }

    /// A miss restarts a move's schedule. Remembering a move advances its schedule only if it was due.
    fn derive(facts: &Facts) -> Self {
        let mut moves = HashMap::new();
        for fact in facts.iter() {
            let FactKind::OpeningTry { after, day, is_remembered } = fact.kind else { continue };
            let MoveProgress { repetition, .. } = moves
                .entry(after)
                .or_insert(MoveProgress { repetition: Repetition::default(), first_try: day });
            if !is_remembered {
                *repetition = Repetition::default();
            } else if repetition.is_due_on(day) {
                *repetition = repetition.after_round(day, fact.time);
            }
        }
        Self(moves)
    }

    fn progress(&self, position: Position) -> Option<&MoveProgress> {
        self.0.get(&move_key(position)?)
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether the player has begun the openings, or has learned the rule whose exceptions they are.
    pub(crate) fn is_reached(&self, facts: &Facts) -> bool {
        self.has_begun() || Lesson::RULE.is_done(facts)
    }

    pub(crate) fn standing(&self, position: Position, clock: Clock) -> Standing {
        match self.progress(position) {
            None => Standing::New,
            Some(progress) if progress.repetition.is_due(clock) => Standing::Due,
            Some(_) => Standing::Known,
        }
    }

    /// Whether the latest try at the move was right, however long ago.
    pub(crate) fn remembers(&self, position: Position) -> bool {
        self.progress(position).is_some_and(|progress| progress.repetition.rounds > 0)
    }

    /// Whether a try at the move after `position` changes what is known, and so is worth keeping.
    pub(crate) fn is_changed_by(&self, position: Position, is_remembered: bool, clock: Clock) -> bool {
        match self.standing(position, clock) {
            Standing::New => true,
            Standing::Due => is_remembered || self.remembers(position),
            Standing::Known => !is_remembered,
        }
    }

    /// How many of the repertoire's moves have this standing.
    pub(crate) fn count(&self, standing: Standing, clock: Clock) -> usize {
        let turns = Repertoire::bundled().lines().iter().flat_map(line_turns);
        turns.filter(|&turn| self.standing(turn, clock) == standing).count()
    }

    /// How many moves are left of today's share of those that are due.
    pub(crate) fn left_to_repeat(&self, clock: Clock) -> usize {
        let today = clock.today();
        let was_repeated = |progress: &&MoveProgress| {
            progress.first_try != today && progress.repetition.last_round() == Some(today)
        };
        let repeated = self.0.values().filter(was_repeated).count();
        self.count(Standing::Due, clock).min(REPEATS_A_DAY.saturating_sub(repeated))
    }

    /// The first line with a move that has never been tried.
    pub(crate) fn next_line(&self) -> Option<&'static OpeningLine> {
        Repertoire::bundled()
            .lines()
            .iter()
            .find(|line| line_turns(line).any(|turn| self.progress(turn).is_none()))
    }

    /// Whether a line was learned to its end on this day.
    pub(crate) fn has_learned_line_on(&self, day: Day) -> bool {
        let finished_on = |line| {
            line_turns(line)
                .try_fold(Day::default(), |latest, turn| Some(latest.max(self.progress(turn)?.first_try)))
        };
        Repertoire::bundled().lines().iter().any(|line| finished_on(line) == Some(day))
    }

    pub(crate) fn knows_family(&self, family: Family) -> bool {
        Repertoire::bundled().wins_family(family, &|turn| self.remembers(turn))
    }
}
