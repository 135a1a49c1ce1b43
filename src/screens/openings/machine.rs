//! Which variation is practised next.

use four_engine::{LineName, OpeningLine, Repertoire, Variation};

use super::drill::Drill;
use crate::machine::action::ScreenAction;
use crate::machine::route::Route;
use crate::machine::screen::{Resumable, Screen};
use crate::machine::state::AppState;
use crate::model::people::work::Lifespan;
use crate::model::training::exercise::Help;
use crate::model::training::openings::{OpeningMemory, Standing};

#[derive(Clone, Debug)]
pub(crate) struct Practice {
    /// The line that the address names. Without one, whatever is due comes first, and then what is new.
    pub line: Option<LineName>,
    pub drill: Option<Drill>,
}

/// What the button after a drill leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NextStep {
    FromMemory,
    /// A variation of this line, beginning after its first `start` moves.
    Drill {
        line: LineName,
        variation: usize,
        start: usize,
        standing: Standing,
    },
}

impl Practice {
    pub(crate) fn new(line: Option<LineName>) -> Self {
        Self { line, drill: None }
    }

    pub(super) fn find_work(&mut self, state: &mut AppState) {
        if self.drill.is_none() {
            self.go_on(state);
        }
    }

    pub(super) fn next_step(&self, state: &AppState) -> Option<NextStep> {
        if self.drill.as_ref().is_some_and(Drill::is_shown) {
            return Some(NextStep::FromMemory);
        }
        let (memory, today) = (OpeningMemory::of(&state.profile.facts), state.clock.today());
        let lines = || {
            Repertoire::bundled().lines().iter().filter(|line| self.line.is_none_or(|name| name == line.name))
        };
        let first_that_is = |standing| {
            let start = |variation: &Variation| {
                let mut moves = variation.new_moves.iter().copied();
                moves
                    .find(|&played| memory.standing(variation.game.position_after(played), today) == standing)
            };
            lines().find_map(|line| {
                let (variation, start) = line
                    .variations
                    .iter()
                    .enumerate()
                    .find_map(|(index, variation)| Some((index, start(variation)?)))?;
                Some(NextStep::Drill { line: line.name, variation, start, standing })
            })
        };
        first_that_is(Standing::Due)
            .or_else(|| first_that_is(Standing::New))
            .or_else(|| self.revision(lines().next()?))
    }

    /// The next variation of a known line. If the address names such a line, each of its variations is drilled once.
    fn revision(&self, line: &OpeningLine) -> Option<NextStep> {
        let variation = self.drill.as_ref().and_then(Drill::place).map_or(0, |place| place.1 + 1);
        let start = *line.variations.get(variation)?.new_moves.first()?;
        Some(NextStep::Drill { line: self.line?, variation, start, standing: Standing::Known })
    }

    fn go_on(&mut self, state: &mut AppState) {
        self.drill = match self.next_step(state) {
            Some(NextStep::FromMemory) => self.drill.as_ref().map(Drill::without_help),
            Some(NextStep::Drill { line, variation, start, standing }) => {
                Repertoire::bundled().line(line).map(|line| {
                    let game = &line.variations[variation].game;
                    match standing {
                        Standing::New => Drill::new(game.clone(), start, Help::Move),
                        Standing::Due | Standing::Known => Drill::new(
                            if state.toss_coin() { game.mirrored() } else { game.clone() },
                            start,
                            Help::None,
                        ),
                    }
                })
            }
            None => None,
        };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PracticeAction {
    /// Goes on to the next step, if the drill is solved.
    Next,
}

impl ScreenAction for PracticeAction {
    type Screen = Practice;

    fn update(self, practice: &mut Practice, state: &mut AppState) {
        if practice.drill.as_ref().is_some_and(|drill| drill.exercise.is_solved()) {
            practice.go_on(state);
        }
    }
}

impl Resumable for Practice {
    type Work = Option<Drill>;

    fn work(&self) -> Option<Drill> {
        self.drill.clone()
    }

    fn resume(&mut self, drill: Option<Drill>, _: Option<&Route>, _: &mut AppState) {
        self.drill = drill
            .filter(|drill| drill.place().is_some_and(|place| self.line.is_none_or(|line| line == place.0)));
    }

    /// A drill is stored while in hand. A shown one stays stored once solved, so that it is not shown again. In all
    /// other cases the facts say what comes next.
    fn lifespan(&self) -> Lifespan {
        let is_in_hand = |drill: &Drill| match (drill.is_shown(), drill.exercise.is_solved()) {
            (true, is_solved) => is_solved || drill.exercise.is_under_way(),
            (false, is_solved) => !is_solved,
        };
        if self.drill.as_ref().is_some_and(is_in_hand) { Lifespan::Device } else { Lifespan::Screen }
    }
}

/// The map of the repertoire. All that it shows follows from the facts, so it has no state.
pub(crate) struct OpeningMap;

impl Screen for OpeningMap {}
