//! What a screen reader is to say: each thing once, in the order in which it happened.

use std::collections::VecDeque;

use four_engine::Game;

use super::input::ChangeCause;
use crate::components::board::words;
use crate::machine::action::Topic;
use crate::machine::board::Drops;
use crate::machine::board_view::{BoardView, Mood};
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::model::people::preferences::Choice;
use crate::text::{paragraph, t};

/// An entry must stay on the page until a screen reader has fetched it, however soon the next ones come.
const ENTRIES_KEPT: usize = 8;
/// A board that has gained or lost more moves than a round has is summed up afresh.
const ROUND: usize = 2;

#[derive(Default)]
pub(crate) struct Narrator {
    /// The latest things to say, each with its number. The last is the newest.
    pub log: VecDeque<(u64, String)>,
    entries: u64,
    /// The board as the player has heard of it, or `None` if they have yet to hear of this screen's.
    told: Option<BoardView>,
    preface: String,
    /// How many rows have been asked for, one after the other.
    rows_asked: usize,
    /// The player has tried a move or asked for a hint, and is answered even if nothing changes.
    pub awaits_answer: bool,
}

/// How a board differs from the one that was told.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    None,
    /// Discs have been added to this many.
    Dropped(usize),
    TakenBack,
    NewPosition,
}

impl Change {
    fn between(told: Option<&BoardView>, view: &BoardView) -> Self {
        let leads_to = |short: &Game, long: &Game| {
            long.cells().starts_with(short.cells()) && long.len() <= short.len() + ROUND
        };
        match told.filter(|told| told.board.lineup.blue == view.board.lineup.blue) {
            Some(told) if told.game == view.game => Self::None,
            Some(told) if leads_to(&told.game, &view.game) => Self::Dropped(told.game.len()),
            Some(told) if leads_to(&view.game, &told.game) => Self::TakenBack,
            _ => Self::NewPosition,
        }
    }
}

impl Narrator {
    pub(super) fn leave_screen(&mut self) {
        *self = Self { entries: self.entries, ..Self::default() };
    }

    /// Says what the last input has announced, and what it has changed on the board if there is one.
    pub(super) fn narrate(&mut self, shows_a_board: bool, cause: ChangeCause, state: &mut AppState) {
        let mut speech = vec![state.effects.take_announcement()];
        if shows_a_board {
            let (view, is_announced) = (&state.board_view, !speech[0].is_empty());
            let change = Change::between(self.told.as_ref(), view);
            if cause == ChangeCause::PlayerActed || change != Change::None {
                self.rows_asked = 0;
            }
            speech.extend(self.news(view, change, cause, is_announced));
            let is_playing = cause == ChangeCause::PlayerActed || matches!(change, Change::Dropped(_));
            let has_told_turn =
                self.told.is_some() && view.board.drops == Drops::Open && !paragraph(&speech).is_empty();
            if is_playing && has_told_turn && !state.preferences().knows_of_asking {
                speech.push(t!("announce-asking"));
                state.profile.choose(Choice::KnowsOfAsking(true));
            }
        }
        self.say(paragraph(&speech));
    }

    fn news(
        &mut self,
        view: &BoardView,
        change: Change,
        cause: ChangeCause,
        is_announced: bool,
    ) -> Vec<String> {
        if std::mem::replace(&mut self.preface, view.preface.clone()) != view.preface
            && !view.preface.is_empty()
        {
            self.told = None;
            return vec![view.preface.clone()];
        }
        if self.told.is_none() && !view.preface.is_empty() && cause != ChangeCause::PlayerActed {
            return Vec::new();
        }
        // While the screen is busy only discs are told. The rest waits until it has settled.
        if view.mood == Mood::Busy {
            let Some(told) = &mut self.told else { return Vec::new() };
            told.status.clone_from(&view.status);
            if !matches!(change, Change::Dropped(_)) {
                return Vec::new();
            }
            (told.game, self.awaits_answer) = (view.game.clone(), false);
            return discs(view, change, is_announced);
        }
        let mut told =
            self.told.replace(view.clone()).filter(|_| change != Change::NewPosition).unwrap_or_default();
        if std::mem::take(&mut self.awaits_answer) && change == Change::None && view.question.is_none() {
            told.coach = Remark::default();
        }
        if cause == ChangeCause::CatchingUp && (change == Change::None || view.board.occupied().is_empty()) {
            return Vec::new();
        }
        let mut news = discs(view, change, is_announced);
        if view.status != told.status || (is_announced && change != Change::None) {
            news.push(t!("announce-status", status = view.status));
        }
        news.extend(coach(view, told, change));
        news
    }

    pub(super) fn answer(&mut self, topic: Topic, view: &BoardView) -> String {
        let rows_asked = std::mem::take(&mut self.rows_asked);
        match topic {
            Topic::LastMoves => words::last_moves(view),
            Topic::Board => paragraph(&[words::position(&view.board), words::four(&view.board)]),
            Topic::NextRow => {
                self.rows_asked = rows_asked + 1;
                let mut rows = words::rows(&view.board);
                rows.swap_remove(rows_asked % rows.len())
            }
            Topic::Lines(column) => words::lines_through(&view.board, column),
            Topic::Coach => {
                let status = t!("announce-status", status = view.status);
                paragraph(&[status, paragraph(&remark(view)), words::marks(&view.board)])
            }
        }
    }

    fn say(&mut self, mut speech: String) {
        if speech.is_empty() {
            return;
        }
        // A screen reader takes an exact repeat for an echo, so a repeat differs by a space.
        if self.log.back().is_some_and(|last| last.1 == speech) {
            speech.push('\u{a0}');
        }
        if self.log.len() == ENTRIES_KEPT {
            self.log.pop_front();
        }
        self.entries += 1;
        self.log.push_back((self.entries, speech));
    }
}

/// Tells how the discs have changed, and the four if there is one.
fn discs(view: &BoardView, change: Change, is_announced: bool) -> Vec<String> {
    let mut news = match change {
        Change::None => return Vec::new(),
        Change::Dropped(before) => (before..view.game.len()).map(|index| words::drop(view, index)).collect(),
        Change::TakenBack if is_announced => Vec::new(),
        Change::TakenBack => vec![words::last_move(view)],
        Change::NewPosition if view.board.occupied().is_empty() => Vec::new(),
        Change::NewPosition if view.game.is_empty() => vec![words::position(&view.board)],
        Change::NewPosition => vec![words::position(&view.board), words::last_move(view)],
    };
    news.push(words::four(&view.board));
    news
}

/// What the coach says or marks that the player has not heard yet.
fn coach(view: &BoardView, mut told: BoardView, change: Change) -> Vec<String> {
    // Advice is about one position, so it is news even if its words are the same as before.
    if change != Change::None && view.board.markup.star.is_some() {
        told.coach = Remark::default();
    }
    let parts = remark(view).into_iter().zip(remark(&told));
    let mut news: Vec<String> = parts.filter(|(now, before)| now != before).map(|part| part.0).collect();
    if view.board.markup.marks != told.board.markup.marks {
        news.push(words::marked("ring", view.board.markup.marks));
    }
    news.push(words::marked(
        "cross",
        words::crosses_in_reach(&view.board) - words::crosses_in_reach(&told.board),
    ));
    news.extend(view.threats.iter().filter(|threat| !told.threats.contains(threat)).cloned());
    news
}

/// The parts of the coach's remark that are on show.
fn remark(view: &BoardView) -> [String; 5] {
    let Remark { context, sentence, reason, detail, note, .. } = view.coach.clone();
    [context, sentence, reason, if view.shows_detail { detail } else { String::new() }, note]
}
