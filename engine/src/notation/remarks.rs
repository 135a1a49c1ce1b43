//! What stands around a list of moves and between them: a title, wrapping, and remarks in brackets.

use super::caption::{self, Claim, REMARK};
use super::symbols::{has_content, has_word, is_letter, words};
use crate::Column;

/// Words that announce moves. After any other, as in `Score: 2`, a number is something else.
const TITLES: &str =
    "moves,list,sequence,history,game,position,pos,line,opening,puzzle,züge,coups,jugadas,棋譜";

/// The text with a mark in place of each remark in brackets. The marks of its captions stay.
pub fn marked(text: &str) -> String {
    let mut marked = String::new();
    let mut openings = Vec::new();
    for symbol in text.chars() {
        if matches!(symbol, '(' | '[' | '{') {
            openings.push(marked.len());
        }
        marked.push(symbol);
        if matches!(symbol, ')' | ']' | '}')
            && let Some(start) = openings.pop()
        {
            let inside = &marked[start..];
            if (has_word(inside) && !is_row(inside))
                || (inside.contains(caption::is_mark) && !has_content(inside))
            {
                let claims = inside.chars().filter(|&symbol| Claim::of_mark(symbol).is_some());
                let marks: String = claims.chain([REMARK]).collect();
                marked.replace_range(start.., &marks);
            }
        }
        // Each closing bracket searches its contents again, so deeper nesting would be slow.
        if openings.len() > 64 {
            return text.to_owned();
        }
    }
    // `(Moves: 4453)` is no remark.
    if has_content(&marked) { marked } else { text.to_owned() }
}

/// `[empty, red, red, …]` is part of a board, and the labels under it are no game.
fn is_row(text: &str) -> bool {
    let mut cells: Vec<_> =
        words(text).iter().filter(|word| word.text.is_ascii()).map(|word| word.text).collect();
    let length = cells.len();
    cells.sort_unstable();
    cells.dedup();
    length >= Column::ALL.len() && cells.len() <= 3
}

/// What stands before the moves, the moves, and what stands after them.
pub fn unwrapped(text: &str) -> [&str; 3] {
    let is_padding = |symbol| matches!(symbol, ' ' | '\n' | '"' | '*') || caption::is_mark(symbol);
    let mut start = title_length(text);
    let mut end = text.len();
    // The title of `(Moves: 4453)` has taken the opening bracket.
    if start > 0 && is_in_brackets(text.trim()) {
        end = text.trim_end().len() - 1;
    }
    // Nobody wraps moves in more than three layers of brackets.
    for _ in 0..3 {
        let has_caption = text[..end].trim_start_matches([' ', '\n', '"', '*']).starts_with(caption::is_mark);
        let list = text[start..end].trim_start_matches(|symbol| {
            is_padding(symbol) || matches!(symbol, '[' | '{') || (has_caption && matches!(symbol, ':' | '!'))
        });
        start = end - list.len();
        let moves = list.trim_end_matches(|symbol| is_padding(symbol) || "]}.,;:!?".contains(symbol));
        end = start + moves.len();
        if !is_in_brackets(moves) {
            break;
        }
        (start, end) = (start + 1, end - 1);
    }
    [&text[..start], &text[start..end], &text[end..]]
}

/// The length of `Moves:` or `Game 12:` at the start of the text.
fn title_length(text: &str) -> usize {
    let Some((title, _)) = text.split_once(':') else { return 0 };
    let lower = title.to_ascii_lowercase();
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let name = lower.trim_end_matches(|symbol| is_digit(symbol) || matches!(symbol, ' ' | '#'));
    let words: Vec<_> = name.split(|symbol| !is_letter(symbol)).filter(|word| !word.is_empty()).collect();
    // The number of `Moves 44: 53` may be moves, and so may the first word of `dd moves: ec`.
    let is_title = !name.contains(is_digit)
        && (!lower.contains(is_digit) || matches!(words[..], [.., "game" | "puzzle"]))
        && words.first().is_some_and(|word| has_word(word) || *word == "a")
        && words.iter().any(|word| TITLES.split(',').any(|known| known == *word));
    if is_title { title.len() + 1 } else { 0 }
}

/// Whether one pair of round brackets holds all of the text, as it does not in `(3)4(5)`.
fn is_in_brackets(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) else { return false };
    let depth = inside.bytes().try_fold(0usize, |depth, byte| match byte {
        b'(' => Some(depth + 1),
        b')' => depth.checked_sub(1),
        _ => Some(depth),
    });
    depth == Some(0)
}
