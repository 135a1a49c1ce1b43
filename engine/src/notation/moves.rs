//! Lists of moves: columns or squares, bare, separated, numbered or in a program's brackets.

use super::ReadError;
use crate::{Column, Game};

/// Reads a text whose characters have been made plain.
pub fn read(text: &str) -> Result<Game, ReadError> {
    let list = text.trim_start_matches([' ', '\n', '"', '*', '(', '[', '{']);
    let opening = &text[..text.len() - list.len()];
    let moves = list.trim_end_matches([' ', '\n', '"', '*', ')', ']', '}', '.', ',', ';', ':', '!', '?']);
    let is_numbered = matches!(moves.as_bytes(), [b'1', b'.' | b')', ..]);
    // `[4453]` and `(4 4 5 3)` are a person's brackets.
    let is_programs = (opening.contains('[') && (moves.len() == 1 || moves.contains([' ', ',', '\n'])))
        || (opening.contains(['(', '{']) && moves.contains(','));
    let read = |from_zero| {
        let numbering = is_numbered.then(|| Numbering::new(list[moves.len()..].starts_with(['.', ')'])));
        Reader { rest: moves, from_zero, numbering, ..Reader::default() }.read()
    };
    if !is_programs
        || is_numbered
        || moves.contains(|symbol: char| symbol == '7' || symbol.is_ascii_alphabetic())
    {
        read(false)
    } else if moves.contains('0') {
        read(true)
    } else {
        let from_one = read(false)?;
        Err(ReadError::Ambiguous { from_zero: read(true)?, from_one })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    Digit,
    Letter,
    Square,
}

#[derive(Default)]
struct Reader<'a> {
    rest: &'a str,
    from_zero: bool,
    numbering: Option<Numbering>,
    game: Game,
    /// That of the first move.
    spelling: Option<Spelling>,
    /// Whether anything stands between the first two moves.
    uses_separators: Option<bool>,
}

impl Reader<'_> {
    fn read(mut self) -> Result<Game, ReadError> {
        let mut separated = true;
        while let Some(symbol) = self.rest.chars().next() {
            let number = self.game.len() + 1;
            if separated
                && let Some(numbering) = &mut self.numbering
                && let Some(rest) = numbering.skip_label(self.rest, number)?
            {
                self.rest = rest;
                continue;
            }
            self.rest = &self.rest[symbol.len_utf8()..];
            if separated
                && matches!(symbol, '-' | '+')
                && let Some((size, _)) = leading_number(self.rest)
            {
                let size = size.min(99) as i8;
                return Err(ReadError::Score { number, value: if symbol == '-' { -size } else { size } });
            }
            match symbol {
                ' ' | '\n' | ',' | ';' | '"' | '-' | '→' => separated = true,
                // A commentator's marks.
                '!' | '?' if !separated && self.is_at_word_end() => {}
                '+' | '#' if !separated && self.spelling == Some(Spelling::Square) => {}
                _ => {
                    self.play(symbol, separated)?;
                    separated = false;
                }
            }
        }
        Ok(self.game)
    }

    /// A `?` between two digits is more likely a character that was lost than a comment.
    fn is_at_word_end(&self) -> bool {
        !self.rest.starts_with(|symbol: char| symbol.is_ascii_digit())
    }

    fn play(&mut self, symbol: char, separated: bool) -> Result<(), ReadError> {
        let number = self.game.len() + 1;
        let column = match symbol {
            '0'..='6' if self.from_zero => Column::from_number(symbol as u8 - b'0' + 1),
            _ => Column::from_char(symbol),
        };
        let column = column.ok_or(ReadError::NotAColumn { number, symbol })?;
        let (spelling, row) = match self.rest.as_bytes() {
            _ if symbol.is_ascii_digit() => (Spelling::Digit, None),
            [row @ b'0'..=b'9', ..] => (Spelling::Square, Some(row - b'0')),
            _ => (Spelling::Letter, None),
        };
        // Squares and numbered moves cannot be taken for a score, however they are spaced.
        let spacing_matters = number > 1 && spelling != Spelling::Square && self.numbering.is_none();
        if *self.spelling.get_or_insert(spelling) != spelling
            || (spacing_matters && *self.uses_separators.get_or_insert(separated) != separated)
        {
            return Err(ReadError::Mixed { number });
        }
        if self.numbering.as_ref().is_some_and(|numbering| !numbering.covers(number)) {
            return Err(ReadError::Numbering { number });
        }
        let lands = self.game.play(column).map_err(|cause| ReadError::Illegal { number, cause })?;
        if let Some(written) = row {
            if written != lands.row.number() {
                return Err(ReadError::WrongRow { number, written, lands });
            }
            self.rest = &self.rest[1..];
        }
        Ok(())
    }
}

/// The labels of a list that numbers either every move, `1.4 2.4`, or every pair, `1. d1 d2 2. e1`.
struct Numbering {
    fits_moves: bool,
    fits_pairs: bool,
    /// The move that the latest label stands before.
    labelled: usize,
    /// Whether the text ended in a full stop, which may have been a label's.
    had_final_stop: bool,
}

impl Numbering {
    fn new(had_final_stop: bool) -> Self {
        Self { fits_moves: true, fits_pairs: true, labelled: 0, had_final_stop }
    }

    /// What follows the label at the start of `text`, if there is one. `number` is the next move's.
    fn skip_label<'a>(&mut self, text: &'a str, number: usize) -> Result<Option<&'a str>, ReadError> {
        let Some((label, after)) = leading_number(text) else { return Ok(None) };
        let rest = after.trim_start_matches(['.', ')', '…']);
        // `2... c1` resumes a pair.
        let has_ellipsis = after.len() - rest.len() > 1;
        let fits_moves = self.fits_moves && label == number && number == self.labelled + 1;
        let fits_pairs = self.fits_pairs && 2 * label == number + usize::from(!has_ellipsis);
        let fits = (fits_moves || fits_pairs) && number > self.labelled;
        if rest.len() == after.len() {
            let may_be_label = after.is_empty() && self.had_final_stop && fits;
            return if may_be_label { Err(ReadError::Numbering { number }) } else { Ok(None) };
        }
        if !fits {
            return Err(ReadError::Numbering { number });
        }
        *self = Self { fits_moves, fits_pairs, labelled: number, ..*self };
        Ok(Some(rest))
    }

    /// Whether the latest label can stand for this move too.
    fn covers(&self, number: usize) -> bool {
        number == self.labelled
            || (self.fits_pairs && number == self.labelled + 1 && number.is_multiple_of(2))
    }
}

/// The number that `text` starts with, capped at 999, and what follows it.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let value = digits.bytes().fold(0, |value, digit| (value * 10 + usize::from(digit - b'0')).min(999));
    (!digits.is_empty()).then_some((value, rest))
}
