//! Boards of emoji, as they come out of a chat.

use super::caption::{Claim, Colour};
use super::symbols::is_letter;
use crate::Position;

const EMPTY: [char; 4] = ['⚪', '⚫', '⬜', '⬛'];

/// Turns names such as `:large_yellow_circle:` back into their emoji. Slack and Discord copy them so.
pub fn with_names_replaced(text: &str) -> String {
    let (mut replaced, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(':') {
        let emoji = after.split_once(':').and_then(|(name, after)| Some((named(name)?, after)));
        let (symbol, after) = emoji.unwrap_or((':', after));
        replaced.push_str(before);
        replaced.push(symbol);
        rest = after;
    }
    replaced + rest
}

fn named(name: &str) -> Option<char> {
    let mut words = name.split('_').filter(|&word| word != "large");
    let [circle, square] = match words.next()? {
        "white" => ['⚪', '⬜'],
        "black" => ['⚫', '⬛'],
        "red" => ['🔴', '🟥'],
        "blue" => ['🔵', '🟦'],
        "yellow" => ['🟡', '🟨'],
        _ => return None,
    };
    match (words.next()?, words.next()) {
        ("circle", None) => Some(circle),
        ("square", None) => Some(square),
        _ => None,
    }
}

/// Drops a disc that belongs to the sentence above a whole board, as in `Your turn, with 🟡`.
pub fn without_disc_in_sentence(text: &str) -> String {
    let is_disc = |symbol: char| !symbol.is_ascii() && Colour::of_disc(symbol).is_some();
    let is_cell = |symbol: char| is_disc(symbol) || EMPTY.contains(&symbol);
    let follows_a_word = |at: usize| text[..at].trim_end_matches(' ').ends_with(is_letter);
    match text.match_indices(is_cell).collect::<Vec<_>>().split_first() {
        Some((&(at, first), board))
            if board.len() == Position::CELLS && first.starts_with(is_disc) && follows_a_word(at) =>
        {
            text.replacen(first, " ", 1)
        }
        _ => text.to_owned(),
    }
}

/// Whose turn it is on a board of blue and yellow circles that has its last disc as a square.
pub fn turn_after_square(text: &str) -> Option<Claim> {
    let squares: Vec<&str> = text.matches(['🟦', '🟨']).collect();
    match squares[..] {
        _ if !text.contains('⚪') || text.contains(['🔴', '🟥']) => None,
        ["🟦"] => Some(Claim::ToMove(Colour::Yellow)),
        ["🟨"] => Some(Claim::ToMove(Colour::Blue)),
        _ => None,
    }
}
