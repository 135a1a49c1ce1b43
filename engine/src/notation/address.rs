//! Finds the moves in a link, ours or another site's, among whatever words surround it.

use super::ReadError;

const PARAMETERS: [&str; 3] = ["moves", "pos", "position"];
const ROUTES: [&str; 3] = ["/analyse/", "/analyze/", "/puzzles/"];

/// The part of `text` that holds the moves; `None` if it is no address.
pub fn moves_in(text: &str) -> Result<Option<String>, ReadError> {
    let lower = text.to_ascii_lowercase();
    let hash = fragment_mark(&lower);
    // A fragment changes as one plays, so it is newer than a query before it.
    let start = hash.and_then(|hash| bare_moves(&lower, hash + 1)).or_else(|| last_parameter(&lower));
    let Some(start) = start else {
        return if hash.is_some() || lower.contains("://") { Err(ReadError::NoMoves) } else { Ok(None) };
    };
    let (before, rest) = text.split_at(start);
    let is_in_tag = before.contains('<');
    let ends = |symbol| matches!(symbol, '&' | '#' | '\n') || (is_in_tag && symbol == '>');
    let value = rest.split(ends).next().unwrap_or(rest);
    Ok(Some(without_words_after(value.trim_end_matches('/'))))
}

/// Where the `#` of an address stands. That of `puzzle #12` or `# a comment` is none.
fn fragment_mark(text: &str) -> Option<usize> {
    let (before, after) = text.split_once('#')?;
    let word = before.rsplit([' ', '\n']).next().unwrap_or(before);
    let is_first = !before.contains(|symbol: char| symbol.is_ascii_alphanumeric());
    let ends_address = word.contains('/') || (word.contains('.') && has_foreign_letter(word));
    let has_content = after.starts_with(|symbol: char| symbol.is_ascii_alphanumeric() || symbol == '/');
    (has_content && (is_first || ends_address || after.starts_with('/'))).then_some(before.len())
}

/// Where the moves of `#4453` or `#/analyse/4453` start. `#help` and `#/puzzles/daily` have none.
fn bare_moves(text: &str, fragment_start: usize) -> Option<usize> {
    let fragment = &text[fragment_start..];
    let rest = ROUTES.iter().find_map(|route| fragment.strip_prefix(route)).unwrap_or(fragment);
    let name = rest.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()?;
    let is_moves = name.starts_with(|symbol: char| symbol.is_ascii_digit()) || !has_foreign_letter(name);
    (is_moves && !name.is_empty()).then_some(text.len() - rest.len())
}

/// Where the value of the last `moves=` or `pos=` starts.
fn last_parameter(text: &str) -> Option<usize> {
    (0..text.len()).rev().filter(|&at| text.as_bytes()[at] == b'=').find_map(|equals| {
        let before = &text[..equals];
        let name = before.rsplit(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_').next()?;
        PARAMETERS.contains(&name).then_some(equals + 1)
    })
}

/// Moves may be spaced, so a link ends only at a word that cannot be one.
fn without_words_after(value: &str) -> String {
    let mut words = value.split([' ', '+']).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    let letters = |word: &str| word.bytes().filter(u8::is_ascii_alphabetic).count();
    let has_digit = |word: &str| word.bytes().any(|byte| byte.is_ascii_digit());
    let is_spelled_out = letters(first) == 1 && !has_digit(first);
    let mut moves = String::from(first);
    for word in words {
        let could_be_moves =
            has_digit(word) || matches!(word, "-" | ",") || (is_spelled_out && letters(word) == 1);
        if !could_be_moves || (has_foreign_letter(word) && letters(word) > 1) {
            break;
        }
        moves.push(' ');
        moves.push_str(word);
    }
    moves
}

fn has_foreign_letter(word: &str) -> bool {
    word.bytes().any(|byte| matches!(byte.to_ascii_lowercase(), b'h'..=b'z'))
}
