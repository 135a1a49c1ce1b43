//! Stepping through moves that the coach offers, on whichever screen they were offered.

use four_engine::{Column, Game};

use super::board::{Drops, extended, ghosts};
use super::cast::{Cast, about};
use super::stage::{Mood, Stage};
use super::tree::Step;
use crate::search::Query;
use crate::text::{append, t};

/// More numbered discs than this would bury the board.
const MAX_GHOSTS: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExampleKind {
    /// Every reply is forced.
    Chain,
    /// A plan, played out until the board has filled.
    Fill,
    /// Best play, which the worker carries on to the end.
    BestLine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Example {
    pub kind: ExampleKind,
    pub start: Game,
    pub line: Vec<Column>,
}

#[derive(Clone, Debug)]
pub(crate) struct Walkthrough {
    example: Example,
    cast: Cast,
    /// How many moves of the line are on the board.
    shown: usize,
    /// It steps by itself until the player takes over.
    is_playing: bool,
    /// End was pressed, so a line that is still being worked out is followed to its end.
    is_at_end: bool,
}

impl Walkthrough {
    pub(crate) fn new(example: Example, cast: Cast) -> Self {
        Self { is_playing: example.kind == ExampleKind::Fill, example, cast, shown: 0, is_at_end: false }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.is_playing && self.can_go_forward()
    }

    pub(crate) fn can_go_back(&self) -> bool {
        self.shown > 0
    }

    pub(crate) fn can_go_forward(&self) -> bool {
        self.shown < self.example.line.len()
    }

    pub(crate) fn tick(&mut self) {
        self.shown += usize::from(self.is_playing());
    }

    pub(crate) fn step(&mut self, step: Step) {
        self.is_playing = false;
        self.shown = match step {
            Step::Back => self.shown.saturating_sub(1),
            Step::Forward => self.shown + 1,
            Step::Start => 0,
            Step::End => usize::MAX,
            _ => self.shown,
        };
        self.shown = self.shown.min(self.example.line.len());
        self.is_at_end = step == Step::End;
    }

    pub(crate) fn wanted(&self) -> Option<Query> {
        let game = extended(&self.example.start, &self.example.line);
        (self.example.kind == ExampleKind::BestLine && !game.position().is_over())
            .then_some(Query::BestLine(game))
    }

    /// Takes the whole game of which the line so far is the start. Returns whether it is that.
    pub(crate) fn complete(&mut self, game: &Game) -> bool {
        let Example { start, line, .. } = &mut self.example;
        let is_ours = game.position().is_over() && game.cells().starts_with(extended(start, line).cells());
        if is_ours {
            *line = game.cells()[start.len()..].iter().map(|cell| cell.column).collect();
            self.shown = if self.is_at_end { line.len() } else { self.shown };
        }
        is_ours
    }

    pub(crate) fn stage(&self) -> Stage {
        let Example { kind, start, line } = &self.example;
        let game = extended(start, &line[..self.shown]);
        let position = game.position();
        let mover = self.cast.who(position.side_to_move());
        let state = self.cast.result(position).unwrap_or_else(|| t!("status-to-move", who = mover));
        let mut stage = Stage::new(game, self.cast, t!("status-example", status = state));
        stage.board.drops = Drops::Closed;
        stage.board.markup.shows_rows = *kind == ExampleKind::Fill;
        stage.coach = match kind {
            ExampleKind::Chain => t!("example-chain"),
            ExampleKind::Fill => t!("example-fill"),
            ExampleKind::BestLine => t!("example-line"),
        };
        if *kind == ExampleKind::Chain {
            let ghosts = ghosts(start.position(), line, self.cast);
            stage.board.markup.ghosts = ghosts.into_iter().skip(self.shown).take(MAX_GHOSTS).collect();
        }
        if *kind == ExampleKind::Fill {
            stage.board.show_threats(position);
        }
        let loses_at_once = |(_, after): (_, four_engine::Position)| {
            !after.is_over() && after.immediate_threats(after.side_to_move()).any()
        };
        if !position.is_over() && position.children().all(loses_at_once) {
            append(&mut stage.coach, &about!(mover, "example-no-safe-move"));
        }
        if self.wanted().is_some() {
            stage.mood = Mood::Busy;
        }
        stage
    }
}
