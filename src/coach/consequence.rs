//! What a move that gives away a win or a draw lets the other side do, where that is no plain slip.

use four_engine::{Bitboard, Column, Explanation, ExplanationKind, Game, Prospect};

use super::commentary::Commentary;
use crate::machine::board::ghosts;
use crate::model::game::lineup::Lineup;
use crate::text::{names, t};

/// Tells of `reply`, the best answer to `column` at the end of `game`. `better` is a move that would have kept the result.
/// The numbered discs begin with `column`.
pub(crate) fn consequence(
    lineup: Lineup,
    game: &Game,
    column: Column,
    better: Column,
    reply: &Explanation,
) -> Commentary {
    let (before, after) = (game.position(), game.extended(&[column]).position());
    let (side, other) = (before.side_to_move(), after.side_to_move());
    let end = game.extended(&[column, reply.column]).position();
    let lasting = |threats: Bitboard| (threats - end.immediate_threats(other)).cells().next();
    let awaited = reply.winning_square(after).filter(|&square| end.threats(other).contains(square));
    let (kind, square) = if reply.kind == ExplanationKind::Chain {
        ("chain", None)
    } else if let Some(square) = lasting(end.threats(other) - after.threats(other)) {
        ("threat", Some(square))
    } else if after.immediate_threats(side).any() {
        ("block", after.landing(reply.column))
    } else if let Some(square) = awaited {
        ("wait", Some(square))
    } else if after.landing(reply.column) == before.landing(better) {
        ("first", before.landing(better))
    } else if reply.column == column {
        ("on-top", after.landing(column))
    } else {
        ("takes", after.landing(reply.column))
    };
    let square_name = square.map_or(String::new(), names::square);
    let mut commentary = Commentary::saying(t!(
        "consequence",
        kind = kind,
        column = column,
        reply = reply.column,
        square = square_name
    ));
    let whose = lineup.who(other).benefit();
    commentary.add(&match reply.score.prospect() {
        Prospect::Win => t!("consequence-wins", whose = whose),
        Prospect::Draw | Prospect::Loss => t!("consequence-draws"),
    });
    let shown = if kind == "chain" { &reply.line[..] } else { &reply.line[..1] };
    commentary.markup.ghosts = ghosts(before, &[&[column], shown].concat(), lineup);
    commentary.markup.marks = square.map_or(reply.squares, Bitboard::from);
    commentary
}
