//! Which variation is practised next.

use four_engine::LineName;

use super::drill::{Drill, Pass, Place};
use crate::machine::action::ScreenAction;
use crate::machine::route::Route;
use crate::machine::screen::{Resumable, Screen};
use crate::machine::state::AppState;
use crate::model::people::work::Lifespan;
use crate::model::training::openings::{OpeningMemory, Standing, learned_turns, new_turns};

#[derive(Clone, Debug)]
pub(crate) struct Practice {
    /// The line that the address names. Without one, whatever is due comes first, and then what is new.
    pub line: Option<LineName>,
    pub drill: Option<Drill>,
}

impl Practice {
    /// The drill on the board and its place among the lines, unless all is done.
    pub(super) fn current(&self) -> Option<(&Drill, Place)> {
        self.drill.as_ref().and_then(|drill| Some((drill, drill.place()?)))
    }

    pub(crate) fn new(line: Option<LineName>) -> Self {
        Self { line, drill: None }
    }

    pub(super) fn find_work(&mut self, state: &mut AppState) {
        if self.drill.is_none() {
            self.go_on(state);
        }
    }

    /// The drill that follows the one on the board.
    pub(super) fn next_step(&self, state: &AppState) -> Option<(Place, Pass)> {
        let current = self.current();
        match current {
            Some((drill, place)) if drill.pass() == Pass::Shown && place.has_mirror() => {
                Some((place, Pass::Mirror))
            }
            Some((drill, place)) if !drill.is_won_from_memory() => Some((place, Pass::FromMemory)),
            _ => self.next_work(state).or_else(|| self.revision(current.map(|(_, place)| place))),
        }
    }

    /// The first variation with a move that is due, or else with one that is new.
    fn next_work(&self, state: &AppState) -> Option<(Place, Pass)> {
        let memory = OpeningMemory::of(&state.profile.facts);
        let has = |standing| {
            let mut places = Place::all().filter(|place| self.line.is_none_or(|line| line == place.line));
            places.find(|place| {
                new_turns(place.variation).any(|turn| memory.standing(turn, state.clock) == standing)
            })
        };
        let may_repeat = self.line.is_some() || memory.left_to_repeat(state.clock) > 0;
        let place = has(Standing::Due).filter(|_| may_repeat).or_else(|| has(Standing::New))?;
        let is_new = learned_turns(&place.variation.game)
            .any(|turn| memory.standing(turn, state.clock) == Standing::New);
        Some((place, if is_new { Pass::Shown } else { Pass::FromMemory }))
    }

    /// If the address names a line that is known, each of its variations is played once.
    fn revision(&self, done: Option<Place>) -> Option<(Place, Pass)> {
        let index = done.map_or(0, |place| place.index + 1);
        let place = Place::all().find(|place| Some(place.line) == self.line && place.index == index)?;
        Some((place, Pass::FromMemory))
    }

    fn go_on(&mut self, state: &mut AppState) {
        self.drill = self.next_step(state).map(|(place, pass)| Drill::new(place, pass, state));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PracticeAction {
    /// Goes on to the next step, if the drill is solved.
    Next,
    /// Plays on for both sides, over moves that need no practice.
    SkipAhead,
}

impl ScreenAction for PracticeAction {
    type Screen = Practice;

    fn update(self, practice: &mut Practice, state: &mut AppState) {
        let Some(drill) = &mut practice.drill else { return };
        match (self, drill.skip_target(state)) {
            (Self::Next, _) if drill.exercise.is_solved() => practice.go_on(state),
            (Self::SkipAhead, Some(moves)) => drill.exercise.skip_to(moves),
            (Self::Next | Self::SkipAhead, _) => {}
        }
    }
}

impl Resumable for Practice {
    type Work = Option<Drill>;

    fn work(&self) -> Option<Drill> {
        self.drill.clone()
    }

    /// A link to the practice says what comes next, so a drill of anything else gives way. A reload keeps any drill.
    fn resume(&mut self, drill: Option<Drill>, from: Option<&Route>, state: &mut AppState) {
        let promised = from.and(self.next_work(state)).filter(|_| self.line.is_none());
        let is_repetition = OpeningMemory::of(&state.profile.facts).left_to_repeat(state.clock) > 0;
        let fits = |place: Place| match promised {
            Some((next, _)) if is_repetition => next == place,
            Some((next, _)) => next.line == place.line,
            None => self.line.is_none_or(|line| line == place.line),
        };
        self.drill = drill.filter(|drill| drill.place().is_some_and(fits));
    }

    /// A drill is stored until its game has been won from memory. After that the facts say what comes next.
    fn lifespan(&self) -> Lifespan {
        let is_in_hand = |drill: &Drill| {
            let is_untouched =
                drill.pass() == Pass::Shown && !drill.exercise.is_under_way() && !drill.exercise.is_solved();
            !is_untouched && !drill.is_won_from_memory()
        };
        if self.drill.as_ref().is_some_and(is_in_hand) { Lifespan::Device } else { Lifespan::Screen }
    }
}

/// The map of the repertoire. All that it shows follows from the facts, so it has no state.
pub(crate) struct OpeningMap;

impl Screen for OpeningMap {}
