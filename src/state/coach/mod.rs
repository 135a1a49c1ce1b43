//! The engine's facts as sentences and marks. Every claim here is one that the engine has proved.

mod explanation;
mod plan;
mod slip;
#[cfg(test)]
mod tests;

use four_engine::{Cell, Column, Finish, Game, Position, Reason, Score, Story, Verdict};

pub(crate) use self::explanation::{averted_danger, explain, idea};
pub(crate) use self::plan::{Detail, rule};
pub(crate) use self::slip::{slip, slip_name};
use super::board::{Board, Markup};
use super::cast::{Cast, Colour, about};
use super::context::Context;
use super::example::Example;
use super::knowledge::is_drawback;
use super::names;
use crate::text::{append, t};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Advice {
    pub text: String,
    pub markup: Markup,
    pub example: Option<Example>,
}

impl Advice {
    pub(crate) fn saying(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub(crate) fn add(&mut self, sentence: &str) {
        append(&mut self.text, sentence);
    }

    pub(crate) fn after(mut self, mut opening: String) -> Self {
        append(&mut opening, &self.text);
        self.text = opening;
        self
    }
}

/// The best move at the end of `game` and why, or as much as is known so far.
pub(crate) fn hint(cast: Cast, game: &Game, cx: &Context) -> Advice {
    let position = game.position();
    let Some(explanation) = cx.knowledge.hint(game) else {
        return if cx.lacks_book { at_a_glance(position) } else { Advice::saying(t!("hint-looking")) };
    };
    let mut advice = explain(cast, game, explanation, Detail::WithRule, &cx.knowledge);
    advice.markup.star = position.landing(explanation.column);
    if advice.markup.marks.is_empty() && advice.markup.ghosts.is_empty() {
        warn(position, &mut advice);
    }
    advice
}

/// What needs no search, for a hint that is kept waiting.
fn at_a_glance(position: Position) -> Advice {
    let side = position.side_to_move();
    let urgent = |side| position.immediate_threats(side).cells().next();
    let mut advice = Advice::saying(t!("hint-without-book"));
    match (urgent(side), urgent(!side)) {
        (Some(win), _) => advice.add(&t!("hint-completes", column = win.column)),
        (None, Some(block)) => advice.add(&t!("hint-must-block", column = block.column)),
        (None, None) => warn(position, &mut advice),
    }
    advice.markup.star = urgent(side).or(urgent(!side));
    advice
}

/// Points out a column that hands over the square above.
fn warn(position: Position, advice: &mut Advice) {
    let gift = |(column, _): (Column, _)| match Reason::on_the_board(
        position,
        column,
        four_engine::Prospect::Loss,
    ) {
        Some(Reason::GivesSquareAbove { square }) => Some(square),
        _ => None,
    };
    let is_elsewhere = |square: &Cell| advice.markup.star.is_none_or(|star| star.column != square.column);
    if let Some(square) = position.children().filter_map(gift).find(is_elsewhere) {
        advice.add(&t!("hint-avoid", column = square.column));
        advice.markup.marks = square.into();
    }
}

/// What a column leads to with best play, and for whom.
pub(crate) fn verdict(cast: Cast, position: Position, column: Column, score: Score) -> String {
    let whose = cast.who(position.side_to_move()).benefit();
    match score.verdict(position) {
        Verdict::WinsIn(moves) => t!("verdict-wins", column = column, whose = whose, moves = moves),
        Verdict::Draws => t!("verdict-draws", column = column, whose = whose),
        Verdict::LosesIn(moves) => t!("verdict-loses", column = column, whose = whose, moves = moves),
    }
}

/// What a move does that can be seen on the board.
pub(crate) fn reason(reason: Reason) -> String {
    match reason {
        Reason::CompletesFour { .. } => t!("reason-four"),
        Reason::Blocks { .. } => t!("reason-blocks"),
        Reason::TwoThreats { .. } => t!("reason-two-threats"),
        Reason::StackedThreats { .. } => t!("reason-stacked"),
        Reason::LeavesThreat { threat } => t!("reason-leaves-threat", column = threat.column),
        Reason::GivesSquareAbove { .. } => t!("reason-under-threat"),
        Reason::OnlyMove { .. } => String::new(),
    }
}

/// The point of a move, if it has one that speaks for it.
pub(crate) fn merit(position: Position, column: Column, score: Score) -> Option<Reason> {
    Reason::on_the_board(position, column, score.prospect()).filter(|&reason| !is_drawback(reason))
}

/// The marked threats in words.
pub(crate) fn threat_list(board: &Board) -> Vec<String> {
    let mut list = Vec::new();
    for colour in Colour::ALL {
        let (who, threats) = (board.cast.player(colour), board.threats[colour as usize]);
        for cell in threats.squares.cells() {
            let whose = board.cast.player(board.row_owner(cell.row)).benefit();
            list.push(about!(who, "threat-at", square = names::square(cell), whose = whose));
        }
        for column in Column::ALL.into_iter().filter(|column| threats.unsafe_columns[column.index()]) {
            list.push(about!(who, "threat-stay-out", column = column));
        }
    }
    if list.is_empty() {
        list.push(t!("threat-none"));
    }
    list
}

/// How the game was won.
pub(crate) fn finish(cast: Cast, story: &Story) -> String {
    let Some(side) = story.winner else { return String::new() };
    let (winner, loser) = (cast.who(side), cast.who(!side));
    match story.finish {
        Finish::UnblockedThreat { at } => about!(loser, "story-unblocked", number = at),
        Finish::TwoThreats { at } => about!(winner, "story-two-threats", number = at),
        Finish::StackedThreats { at } => about!(winner, "story-stacked", number = at),
        Finish::Chain { from } => about!(winner, "story-chain", number = from),
        Finish::RanOutOfSafeMoves { at } => about!(loser, "story-ran-out", number = at),
        Finish::PlayedUnderThreat { at } => about!(loser, "story-under-threat", number = at),
        _ => String::new(),
    }
}

/// Whether every move lets the other side make four.
pub(crate) fn has_no_safe_move(position: Position) -> bool {
    let loses_at_once =
        |(_, after): (_, Position)| !after.is_over() && after.immediate_threats(after.side_to_move()).any();
    !position.is_over() && position.children().all(loses_at_once)
}
