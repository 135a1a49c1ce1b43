//! Single facts of a move or a game, a sentence each.

use four_engine::{Column, Finish, Game, Position, Reason, Score, Story, Verdict};

use crate::model::game::knowledge::is_drawback;
use crate::model::game::lineup::{Lineup, about};
use crate::text::t;

/// What a column leads to with best play, and for whom.
pub(crate) fn verdict(lineup: Lineup, position: Position, column: Column, score: Score) -> String {
    let whose = lineup.who(position.side_to_move()).benefit();
    match score.verdict(position) {
        Verdict::WinsIn(moves) => t!("verdict-wins", column = column, whose = whose, moves = moves),
        Verdict::Draws => t!("verdict-draws", column = column, whose = whose),
        Verdict::LosesIn(moves) => t!("verdict-loses", column = column, whose = whose, moves = moves),
    }
}

/// Describes an effect of a move that can be seen on the board.
pub(crate) fn reason(reason: Reason) -> String {
    match reason {
        Reason::CompletesFour { .. } => t!("reason-four"),
        Reason::Blocks { .. } => t!("reason-blocks"),
        Reason::TwoThreats { .. } => t!("reason-two-threats"),
        Reason::StackedThreats { .. } => t!("reason-stacked"),
        Reason::LeavesThreat { threat } => t!("reason-leaves-threat", column = threat.column),
        Reason::GivesSquareAbove { .. } => t!("reason-under-threat"),
    }
}

/// The move's visible effect, unless that effect is a drawback.
pub(crate) fn merit(position: Position, column: Column, score: Score) -> Option<Reason> {
    Reason::on_the_board(position, column, score.prospect()).filter(|&reason| !is_drawback(reason))
}

/// How the game was won.
pub(crate) fn finish(lineup: Lineup, game: &Game) -> String {
    let story = Story::of(game, &[]);
    let Some(side) = story.winner else {
        return if story.finish == Finish::Draw { t!("story-draw") } else { String::new() };
    };
    let (winner, loser) = (lineup.who(side), lineup.who(!side));
    if let Some(number) = missed_four(game) {
        return about!(loser, "story-missed-four", number = number);
    }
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

/// The number of the last move but one, if its player could have made four instead.
pub(crate) fn missed_four(game: &Game) -> Option<usize> {
    let before = game.len().checked_sub(2)?;
    let position = game.prefix(before).position();
    position.immediate_threats(position.side_to_move()).any().then_some(before + 1)
}

/// Whether every move lets the other side make four.
pub(crate) fn has_no_safe_move(position: Position) -> bool {
    let loses_at_once =
        |(_, after): (_, Position)| !after.is_over() && after.immediate_threats(after.side_to_move()).any();
    !position.is_over() && position.children().all(loses_at_once)
}
