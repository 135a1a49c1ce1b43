//! Where the moves of a link end and a chat's words begin.

use super::symbols::{has_foreign_letter, has_word};

/// The moves at the start of a link's value. If words and then more moves follow, it returns the whole
/// value, so that the game is refused rather than cut short.
pub fn moves(value: &str) -> &str {
    let value = value.trim_start_matches(' ');
    let mut words = value.split('\n').next().unwrap_or_default().split_inclusive(' ');
    let first = words.next().unwrap_or_default();
    let shape = Shape::of(first);
    let length: usize = words.take_while(|word| could_be_moves(word, shape)).map(str::len).sum();
    let (moves, rest) = value.split_at(first.len() + length);
    let is_bare_number = rest.contains(|symbol: char| symbol.is_ascii_digit()) && !has_foreign_letter(rest);
    let has_more = shape.is_some() && rest.split([' ', '\n']).any(|word| Shape::of(word) == shape);
    let is_bare_letter = shape == Some(Shape::Letters) && Shape::of(rest) == Some(Shape::Letter);
    without_closing(if is_bare_number || is_bare_letter || has_more { value } else { moves })
}

fn could_be_moves(word: &str, first: Option<Shape>) -> bool {
    let word = word.trim_end();
    let has_digit = word.contains(|symbol: char| symbol.is_ascii_digit());
    let is_stray_letter = word.len() == 1 && has_foreign_letter(word) && !word.eq_ignore_ascii_case("i");
    (has_digit && !has_word(word))
        || is_stray_letter
        || matches!(word, "" | "-" | "," | ";" | "→")
        || (first == Some(Shape::Letter) && Shape::of(word) == first)
}

/// Takes off what ends the sentence around a link, and any bracket that the moves did not open.
fn without_closing(moves: &str) -> &str {
    let mut moves = moves.trim_end_matches([' ', '\n', '/']);
    let mut spare = moves.matches(')').count().saturating_sub(moves.matches('(').count());
    while spare > 0
        && let Some(rest) = moves.trim_end_matches(|symbol| ".,;:!?\"*]/ ".contains(symbol)).strip_suffix(')')
    {
        (moves, spare) = (rest.trim_end_matches('/'), spare - 1);
    }
    moves
}

/// How a word of moves is written.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Digit,
    Digits,
    Letter,
    Letters,
    Squares,
}

impl Shape {
    fn of(word: &str) -> Option<Self> {
        if has_foreign_letter(word) || word.contains(['0', '8', '9']) {
            return None;
        }
        let count = |is_counted: fn(&u8) -> bool| word.bytes().filter(is_counted).count();
        match (count(u8::is_ascii_digit), count(u8::is_ascii_alphabetic)) {
            (0, 0) => None,
            (1, 0) => Some(Self::Digit),
            (_, 0) => Some(Self::Digits),
            (0, 1) => Some(Self::Letter),
            (0, _) => Some(Self::Letters),
            _ => Some(Self::Squares),
        }
    }
}
