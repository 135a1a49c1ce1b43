//! The repertoire in words: what a move is for, and where a game left it.

use four_engine::{BookMove, Column, Departure, Game, Position, Prospect, Purpose, Repertoire, Side};

use super::commentary::Commentary;
use crate::model::game::lineup::{Lineup, about};
use crate::text::{names, paragraph, t};

/// Names the opening line, if `column` is the repertoire's move in this position.
pub(crate) fn line_of(position: Position, column: Column) -> Option<String> {
    let known =
        Repertoire::bundled().move_at(position).filter(|_| Repertoire::bundled().plays(position, column))?;
    Some(t!("opening-move", name = names::line(known.line)))
}

/// Says that a guess is as good as the repertoire's move, and which move the repertoire plays.
pub(crate) fn other_way(guess: Column, prospect: Prospect, known: BookMove) -> String {
    let (name, column) = (names::line(known.line), known.column);
    match prospect {
        Prospect::Win => t!("opening-wins-too", guess = guess, name = name, column = column),
        Prospect::Draw | Prospect::Loss => {
            t!("opening-holds-too", guess = guess, name = name, column = column)
        }
    }
}

/// Adds a reason that helps to remember the move.
pub(crate) fn add_purpose(position: Position, column: Column, commentary: &mut Commentary) {
    let Some((purpose, cell)) = Purpose::of(position, column).zip(position.landing(column)) else { return };
    commentary.add(&match purpose {
        Purpose::Blocks => t!("reason-blocks"),
        Purpose::TwoThreats(_) => t!("reason-two-threats"),
        Purpose::Forces(square) => t!("purpose-forces", column = square.column),
        Purpose::Threatens(square) => t!("plan-new-threat", square = names::square(square)),
        Purpose::Stops(square) => t!("purpose-stops", square = names::square(square)),
        Purpose::Prepares { square, .. } => t!("purpose-prepares", square = names::square(square)),
        Purpose::ClaimsRow => t!("purpose-row", row = cell.row),
        Purpose::Pairs(_) => t!("purpose-pairs"),
        Purpose::Spoils(_) => t!("purpose-spoils"),
        Purpose::Lines(lines) => t!("purpose-lines", lines = lines),
    });
    commentary.markup.marks = purpose.cells();
}

/// The last place where `game` left a line that one of these sides plays.
pub(crate) fn departure(game: &Game, learners: &[Side]) -> Option<Departure> {
    let departures = learners.iter().filter_map(|&side| Repertoire::bundled().departure(game, side));
    // Before its first move a game is in no line.
    departures.filter(|departure| departure.number > 1).max_by_key(|departure| departure.number)
}

pub(crate) fn tell_departure(lineup: Lineup, Departure { line, number, missed, .. }: Departure) -> String {
    paragraph(&[
        about!(
            lineup.who(Side::after(number - 1)),
            "opening-left",
            opening = names::line(line),
            number = number
        ),
        missed.map_or(String::new(), |column| t!("opening-left-move", column = column)),
    ])
}
