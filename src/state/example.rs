//! Stepping through moves that the coach offers, on whichever screen they were offered.

use four_engine::{Column, Game, Story};

use super::board::{Drops, extended, ghosts};
use super::cast::{Cast, about};
use super::coach;
use super::stage::{Mood, Stage};
use super::tree::Step;
use crate::search::Query;
use crate::text::t;

/// More numbered discs than this would bury the board.
const MAX_GHOSTS: usize = 13;
const MOVE_MILLIS: u32 = 450;
/// Running out of safe moves is the point of a playout, so it stays long enough to be read.
const POINT_MILLIS: u32 = 3000;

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

    fn is_playing(&self) -> bool {
        self.is_playing && self.can_go_forward()
    }

    /// How long the board stays as it is while the line plays by itself.
    pub(crate) fn pause_millis(&self) -> Option<u32> {
        let position = extended(&self.example.start, &self.example.line[..self.shown]).position();
        self.is_playing().then(|| if coach::has_no_safe_move(position) { POINT_MILLIS } else { MOVE_MILLIS })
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
        let side = position.side_to_move();
        let block = position
            .immediate_threats(!side)
            .cells()
            .next()
            .filter(|_| position.immediate_threats(side).is_empty());
        stage.coach = match (kind, block) {
            _ if position.is_over() => coach::finish(self.cast, &Story::of(&stage.game, &[])),
            _ if coach::has_no_safe_move(position) => about!(mover, "example-no-safe-move"),
            (_, Some(cell)) => about!(mover, "example-must-block", column = cell.column),
            (ExampleKind::Chain, _) => t!("example-chain"),
            (ExampleKind::Fill, _) => t!("example-fill"),
            (ExampleKind::BestLine, _) => t!("example-line"),
        };
        if *kind == ExampleKind::Chain {
            let ghosts = ghosts(start.position(), line, self.cast);
            stage.board.markup.ghosts = ghosts.into_iter().skip(self.shown).take(MAX_GHOSTS).collect();
        }
        if *kind == ExampleKind::Fill {
            stage.board.show_threats(position);
        }
        if self.wanted().is_some() {
            stage.mood = Mood::Busy;
        }
        stage
    }
}
