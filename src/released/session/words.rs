//! The engine's facts in plain words.

use four_engine::{Cell, Grade, Level, Outcome, Position, Prospect, Reason, Side};

use super::study::Study;
use crate::model::round::Seats;

pub fn level_title(level: Level) -> &'static str {
    ["Beginner", "Easy", "Classic", "Hard", "Expert", "Perfect"][level as usize]
}

pub fn level_blurb(level: Level) -> &'static str {
    match level {
        Level::Beginner => "Beginner is just learning. Try a diagonal!",
        Level::Easy => "Easy looks only as far as your reply.",
        Level::Classic => "Classic looks five moves ahead.",
        Level::Hard => "Hard looks eight moves ahead.",
        Level::Expert => "Expert is very strong, but can be beaten.",
        Level::Perfect => "Perfect never makes a mistake.",
    }
}

pub fn grade_name(grade: Grade) -> &'static str {
    ["best", "good", "mistake", "blunder"][grade as usize]
}

impl Study {
    /// Who stood to win after so many moves.
    pub fn standing(&self, moves: usize) -> String {
        let winner = match self.score_for_blue(moves).map(|score| score.prospect()) {
            None => return "not scored yet".into(),
            Some(Prospect::Draw) => return "a draw with best play".into(),
            Some(Prospect::Win) => self.seats.blue(),
            Some(Prospect::Loss) => !self.seats.blue(),
        };
        format!(
            "{} {}",
            self.seats.object(winner),
            if moves == self.game.len() { "won" } else { "stood to win" }
        )
    }
}

impl Seats {
    /// A side's name on its own: "You", "Computer", "Blue" or "Yellow".
    pub fn name(self, side: Side) -> &'static str {
        match (self.two_players, side == self.blue()) {
            (false, true) => "You",
            (false, false) => "Computer",
            (true, true) => "Blue",
            (true, false) => "Yellow",
        }
    }

    /// A side's name inside a sentence.
    pub(super) fn object(self, side: Side) -> &'static str {
        match self.name(side) {
            "You" => "you",
            "Computer" => "the computer",
            colour => colour,
        }
    }

    /// Whose turn it is, or how the game ended.
    pub(super) fn status(self, position: Position) -> &'static str {
        match position.outcome() {
            Some(Outcome::Draw) => "Draw",
            Some(Outcome::Won { winner, .. }) => match self.name(winner) {
                "You" => "You win",
                "Computer" => "Computer wins",
                "Blue" => "Blue wins",
                _ => "Yellow wins",
            },
            None => match self.name(position.side_to_move()) {
                "You" => "Your turn",
                "Computer" => "Thinking",
                "Blue" => "Blue’s turn",
                _ => "Yellow’s turn",
            },
        }
    }

    pub(super) fn describe_drop(self, side: Side, cell: Cell) -> String {
        format!("{}: column {}, row {}.", self.name(side), cell.column, cell.row)
    }

    /// What a move of `side` does, to follow "It".
    pub(super) fn describe_reason(self, side: Side, reason: Reason) -> String {
        let other = self.object(!side);
        match reason {
            Reason::CompletesFour { .. } => "completes four".into(),
            Reason::Blocks { .. } => "blocks a line".into(),
            Reason::TwoThreats { .. } => "makes two threats at once".into(),
            Reason::StackedThreats { .. } => "makes two threats, one above the other".into(),
            Reason::LeavesThreat { threat } => {
                format!("lets {other} complete four in column {}", threat.column)
            }
            Reason::GivesSquareAbove { .. } => format!("gives {other} the square above"),
            Reason::OnlyMove { keeps: Prospect::Win } => "is the only move that keeps the win".into(),
            Reason::OnlyMove { .. } => "is the only move that keeps the draw".into(),
        }
    }
}
