//! Whether a position is a puzzle, and of which theme.

use super::{Puzzle, Theme, difficulty};
use crate::{
    Bitboard, Column, ColumnScores, Explanation, ExplanationKind, Game, Position, Prospect, Threats, Verdict,
    forcing_chain,
};

/// A person can see any loss within so many of the opponent's moves.
const SOON: u8 = 3;
/// A person can see a loss this far ahead if every reply is forced.
const SOON_BY_CHAIN: usize = 5;

impl Puzzle {
    /// The puzzle at the end of `game`, given its exact scores and [`Explanation::of_best`].
    ///
    /// There is one if exactly one of several columns keeps a win or a draw, and either the coach
    /// proves the win in the way of a [`Theme`] or every other column loses soon. The difficulty is
    /// judged from the board alone, so it is rougher than a pack's.
    pub fn recognise(game: &Game, scores: &ColumnScores, best: &Explanation) -> Option<Self> {
        let (position, column) = (game.position(), best.column);
        let result = scores[column.index()]?.prospect();
        let after = position.play(column).ok()?;
        let mut rivals = None;
        for (other, _) in position.children().filter(|&(other, _)| other != column) {
            rivals = rivals.max(Some(scores[other.index()]?.prospect()));
        }
        if rivals? >= result {
            return None;
        }

        let theme = if after.opponent.has_four() {
            Theme::Finish
        } else if position.immediate_threats(!position.side_to_move()).any() {
            Theme::Block
        } else {
            forcing_win(after, best)
                .or_else(|| defence(position, column, scores))
                .or_else(|| waiting_win(position, best))?
        };
        let difficulty = difficulty::estimate(position, theme, scores, best);
        Some(Self { game: game.clone(), column, theme, difficulty })
    }
}

fn forcing_win(after: Position, best: &Explanation) -> Option<Theme> {
    let threats = after.threats(!after.side_to_move());
    let urgent = threats & after.playable();
    if urgent.has_several() {
        Some(Theme::TwoThreats)
    } else if (urgent.above() & threats).any() {
        Some(Theme::StackedThreats)
    } else {
        (best.kind == ExplanationKind::Chain).then_some(Theme::Chain)
    }
}

fn defence(position: Position, column: Column, scores: &ColumnScores) -> Option<Theme> {
    let mut wrong = 0;
    for (other, after) in position.children().filter(|&(other, _)| other != column) {
        let Verdict::LosesIn(moves) = scores[other.index()]?.verdict(position) else { return None };
        if moves > SOON && forcing_chain(after)?.len().div_ceil(2) > SOON_BY_CHAIN {
            return None;
        }
        wrong += 1;
    }
    let under_threats = Threats::of(position).unsafe_columns(position.side_to_move()).count();
    Some(if 2 * under_threats >= wrong { Theme::StayOut } else { Theme::OnlyDefence })
}

/// A plan counts where the square that it wins on is a threat by the time that the waiting begins.
fn waiting_win(position: Position, best: &Explanation) -> Option<Theme> {
    if best.kind != ExplanationKind::Plan || best.score.prospect() != Prospect::Win {
        return None;
    }
    let square = best.winning_square(position)?;
    let waiting = best.line.iter().try_fold(position, |position, &column| position.play(column).ok())?;
    let theme = if Bitboard::ODD_ROWS.contains(square) { Theme::OddThreat } else { Theme::EvenThreat };
    waiting.threats(position.side_to_move()).contains(square).then_some(theme)
}
