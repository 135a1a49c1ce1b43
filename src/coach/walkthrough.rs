//! Stepping through moves that the coach offers, on whichever screen they were offered.

use four_engine::Game;
use serde::{Deserialize, Serialize};

use super::hint::hint;
use super::reasons::{finish, has_no_safe_move};
use crate::machine::board::{Drops, ghosts};
use crate::machine::board_view::{BoardView, Mood, WalkthroughPlace};
use crate::machine::example::{Example, ExampleKind};
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::model::game::lineup::{Lineup, about};
use crate::model::game::query::Query;
use crate::model::game::tree::TreeStep;
use crate::text::t;

/// More numbered discs than this would bury the board.
const MAX_GHOSTS: usize = 13;
const MOVE_MILLIS: u32 = 450;
/// A position with no safe move is the point of a playout, so it stays long enough for its remark to be read.
const POINT_MILLIS: u32 = 3000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Walkthrough {
    example: Example,
    /// The lineup of the screen on which the example was offered.
    #[serde(skip)]
    lineup: Lineup,
    /// How many moves of the line are on the board, or how many cases have gone before.
    shown: usize,
    /// Whether the line steps forward by itself, as it may until the player takes a step.
    is_playing: bool,
    /// End was pressed, so a line that is still being worked out is followed to its end.
    is_at_end: bool,
}

impl Walkthrough {
    pub(crate) fn of_example_on_offer(state: &mut AppState) -> Option<Self> {
        let example = state.board_view.example.clone()?;
        let walkthrough = Self {
            is_playing: example.kind == ExampleKind::Fill,
            example,
            lineup: state.board_view.board.lineup,
            shown: 0,
            is_at_end: false,
        };
        walkthrough.wait_for_next_move(state);
        Some(walkthrough)
    }

    /// Resumes a stored walkthrough after a reload, with the lineup of the screen behind it.
    pub(crate) fn resume(mut self, lineup: Lineup, state: &mut AppState) -> Self {
        (self.lineup, self.shown) = (lineup, self.shown.min(self.last_step()));
        self.wait_for_next_move(state);
        self
    }

    fn is_playing(&self) -> bool {
        self.is_playing && self.can_go_forward()
    }

    /// Sets the timer for the next move, if the line is playing by itself.
    fn wait_for_next_move(&self, state: &mut AppState) {
        if self.is_playing() {
            let position = self.game_shown().position();
            state.wait(if has_no_safe_move(position) { POINT_MILLIS } else { MOVE_MILLIS });
        }
    }

    fn can_go_forward(&self) -> bool {
        self.shown < self.last_step()
    }

    fn last_step(&self) -> usize {
        let moves = self.example.line.len();
        if self.example.kind == ExampleKind::Cases { moves.saturating_sub(2) } else { moves }
    }

    fn game_shown(&self) -> Game {
        let Example { kind, start, line } = &self.example;
        match (kind, line.split_first()) {
            (ExampleKind::Cases, Some((&first, replies))) if self.shown < replies.len() => {
                start.extended(&[first, replies[self.shown]])
            }
            _ => start.extended(&line[..self.shown]),
        }
    }

    fn line_so_far(&self) -> Game {
        self.example.start.extended(&self.example.line)
    }
}

impl Screen for Walkthrough {
    fn wake(&mut self, state: &mut AppState) {
        self.shown += usize::from(self.is_playing());
        self.wait_for_next_move(state);
    }

    fn takes_step(&self, step: TreeStep) -> bool {
        !step.changes_variation()
    }

    fn step(&mut self, step: TreeStep) {
        self.is_playing = false;
        self.shown = match step {
            TreeStep::Back => self.shown.saturating_sub(1),
            TreeStep::Forward => self.shown + 1,
            TreeStep::Start => 0,
            TreeStep::End => usize::MAX,
            _ => self.shown,
        };
        self.shown = self.shown.min(self.last_step());
        self.is_at_end = step == TreeStep::End;
    }

    fn wanted(&self, state: &AppState) -> Option<Query> {
        if self.example.kind == ExampleKind::Cases {
            return state.knowledge.missing_hint(&self.game_shown());
        }
        let game = self.line_so_far();
        let is_unknown = !game.position().is_over() && state.knowledge.best_line(&game).is_none();
        (self.example.kind == ExampleKind::BestLine && is_unknown).then_some(Query::BestLine(game))
    }

    fn advance(&mut self, state: &mut AppState) {
        let whole = state.knowledge.best_line(&self.line_so_far());
        if let Some(whole) = whole.filter(|_| self.example.kind == ExampleKind::BestLine) {
            let Example { start, line, .. } = &mut self.example;
            *line = whole.cells()[start.len()..].iter().map(|cell| cell.column).collect();
            self.shown = if self.is_at_end { line.len() } else { self.shown.min(line.len()) };
        }
    }

    fn board_view(&self, state: &AppState) -> Option<BoardView> {
        let Example { kind, start, line } = &self.example;
        let game = self.game_shown();
        let position = game.position();
        let mover = self.lineup.who(position.side_to_move());
        let turn = self.lineup.result(position).unwrap_or_else(|| t!("status-to-move", who = mover));
        let mut view = BoardView::new(game, self.lineup, t!("status-example", status = turn));
        view.board.drops = Drops::Closed;
        view.board.markup.shows_rows = *kind == ExampleKind::Fill;
        let side = position.side_to_move();
        let block = position
            .immediate_threats(!side)
            .cells()
            .next()
            .filter(|_| position.immediate_threats(side).is_empty());
        view.coach = match (kind, block) {
            _ if position.is_over() => finish(self.lineup, &view.game).into(),
            _ if has_no_safe_move(position) => about!(mover, "example-no-safe-move").into(),
            (ExampleKind::Cases, _) => {
                let reply = view.game.cells().last().map(|reply| t!("example-case", column = reply.column));
                let answer = hint(self.lineup, &view.game, state).with_context(reply.unwrap_or_default());
                view.board.markup = answer.markup;
                answer.remark
            }
            (_, Some(cell)) => about!(mover, "example-must-block", column = cell.column).into(),
            (ExampleKind::Chain, _) => t!("example-chain").into(),
            (ExampleKind::Fill, _) => t!("example-fill").into(),
            (ExampleKind::BestLine, _) => t!("example-line").into(),
        };
        if *kind == ExampleKind::Chain {
            let ghosts = ghosts(start.position(), line, self.lineup);
            view.board.markup.ghosts = ghosts.into_iter().skip(self.shown).take(MAX_GHOSTS).collect();
        }
        if *kind == ExampleKind::Fill {
            view.board.show_threats(position);
        }
        if self.wanted(state).is_some() {
            view.mood = Mood::Busy;
        }
        view.walkthrough =
            Some(WalkthroughPlace { can_go_back: self.shown > 0, can_go_forward: self.can_go_forward() });
        Some(view)
    }
}
