//! Lists of moves: columns or squares, bare, separated, numbered, with variations or in a program's brackets.

use super::caption::{self, Claim, Colour, REMARK};
use super::numbering::Numbering;
use super::symbols::{has_content, leading_number};
use super::{ReadError, Reading, TextError, remarks};
use crate::{Column, Game, Side};

/// The most moves in a game with its variations. A study in the page has the same limit.
pub const MAX_TREE_MOVES: usize = 500;

/// Reads a text whose characters are plain and whose captions are marked. `claims` are made outside it.
pub fn read(text: &str, claims: &[Claim]) -> Result<Reading, TextError> {
    let text = remarks::marked(text);
    let [opening, moves, closing] = remarks::unwrapped(&text);
    let claims: Vec<_> = caption::claims_in(opening)
        .chain(caption::claims_in(closing))
        .chain(claims.iter().copied())
        .collect();
    if matches!(text.trim(), "" | "-" | "\"\"") {
        return Reader { claims, ..Reader::default() }.read();
    }
    let is_numbered = matches!(moves.as_bytes(), [b'1', b'.' | b')', ..]);
    // A program's list may count columns from 0. `[4453]` and `(4 4 5 3)` were written by a person.
    let is_programs = (opening.contains('[') && (moves.len() == 1 || moves.contains([' ', ',', '\n'])))
        || (opening.contains(['(', '{']) && moves.contains(','));
    let read = |from_zero| {
        let numbering = is_numbered.then(|| Numbering::new(closing.starts_with('.')));
        let line = Line { numbering, ..Line::default() };
        Reader { rest: moves, from_zero, line, claims: claims.clone(), ..Reader::default() }.read()
    };
    if !has_content(moves) {
        Err(without_moves(&text).into())
    } else if !is_programs
        || is_numbered
        || moves.contains(|symbol: char| symbol == '7' || symbol.is_ascii_alphabetic())
    {
        read(false)
    } else if moves.contains('0') {
        read(true)
    } else {
        let from_one = read(false)?.game;
        Err(ReadError::Ambiguous { from_zero: read(true)?.game, from_one }.into())
    }
}

/// The fault of a text such as `?` or `Moves:`, which is not the empty board.
fn without_moves(text: &str) -> ReadError {
    match text.trim().chars().next() {
        Some(symbol) if !has_content(text) && !text.contains(caption::is_mark) => {
            ReadError::NotAColumn { number: 1, symbol }
        }
        _ => ReadError::NoMoves,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    Digit,
    Letter,
    Square,
}

/// What stands between the last move and the next.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    None,
    Separator,
    /// A variation, a remark or the start of a line, which may have spaces around it or none.
    Break,
}

/// The main line or a variation, as far as it has been read.
#[derive(Default)]
struct Line {
    game: Game,
    numbering: Option<Numbering>,
    /// Whether anything stands between its first two moves.
    uses_separators: Option<bool>,
}

#[derive(Default)]
struct Reader<'a> {
    rest: &'a str,
    from_zero: bool,
    line: Line,
    /// The lines that wait for a variation to end, the main line first.
    outer_lines: Vec<Line>,
    /// How the first move is spelled. Every later move must match it.
    spelling: Option<Spelling>,
    /// All that has been read, in digits and round brackets.
    tree: String,
    tree_moves: usize,
    claims: Vec<Claim>,
}

impl Reader<'_> {
    fn read(mut self) -> Result<Reading, TextError> {
        let mut gap = Gap::Break;
        while let Some(symbol) = self.rest.chars().next() {
            gap = self.step(symbol, gap).map_err(|error| match error {
                TextError::Read(error) if !self.outer_lines.is_empty() => TextError::Variation(error),
                error => error,
            })?;
        }
        if !self.outer_lines.is_empty() || self.tree.ends_with(')') {
            return Err(TextError::Brackets { number: self.number() });
        }
        let game = self.line.game;
        let fits = |yellow_starts: &bool| {
            let side_of = |colour| Side::ALL[usize::from((colour == Colour::Yellow) != *yellow_starts)];
            self.claims.iter().all(|claim| claim.fits(&game, side_of))
        };
        let yellow_starts = [false, true].into_iter().find(fits).ok_or(TextError::Caption)?;
        Ok(Reading { game, yellow_starts, variations: self.tree.contains('(').then_some(self.tree) })
    }

    /// The number of the next move, from 1.
    fn number(&self) -> usize {
        self.line.game.len() + 1
    }

    /// Takes `symbol`, or the label or square that it starts, and gives the gap after it.
    fn step(&mut self, symbol: char, gap: Gap) -> Result<Gap, TextError> {
        let number = self.number();
        let is_square = self.spelling == Some(Spelling::Square);
        // Where a line break has vanished, a label touches the square before it.
        if (gap != Gap::None || is_square)
            && let Some(numbering) = &mut self.line.numbering
            && let Some(rest) = numbering.skip_label(self.rest, number)?
        {
            self.rest = rest;
            return Ok(Gap::Break);
        }
        self.rest = &self.rest[symbol.len_utf8()..];
        if gap != Gap::None
            && matches!(symbol, '-' | '+')
            && let Some((size, _)) = leading_number(self.rest)
        {
            let size = size.min(99) as i8;
            return Err(ReadError::Score { number, value: if symbol == '-' { -size } else { size } }.into());
        }
        let separated = if gap == Gap::None { Gap::Separator } else { gap };
        if let Some(claim) = Claim::of_mark(symbol) {
            self.note(claim);
            return Ok(separated);
        }
        Ok(match symbol {
            ' ' | '\n' | ',' | ';' | '"' | '-' | '→' => separated,
            REMARK if self.may_end_in_score() => separated,
            REMARK => Gap::Break,
            '(' | ')' => {
                self.bracket(symbol)?;
                Gap::Break
            }
            // Annotations such as `d1!` and `e2+` are skipped.
            '!' | '?' if gap == Gap::None && self.is_at_word_end() => gap,
            '+' | '#' if gap == Gap::None && is_square => gap,
            _ => {
                self.play(symbol, gap)?;
                Gap::None
            }
        })
    }

    /// A `?` between two digits is more likely a character that was lost than a comment.
    fn is_at_word_end(&self) -> bool {
        !self.rest.starts_with(|symbol: char| symbol.is_ascii_digit())
    }

    /// Whether all that is left is a number that a score could be, as in `4453 (won) 2`.
    fn may_end_in_score(&self) -> bool {
        matches!(leading_number(self.rest.trim_start()), Some((0..=21, "")))
    }

    /// A caption among the moves says who is to move there, not at the end.
    fn note(&mut self, claim: Claim) {
        self.claims.push(match (claim, self.line.game.position().side_to_move()) {
            (Claim::ToMove(colour), Side::First) => Claim::Began(colour),
            (Claim::ToMove(Colour::Yellow), Side::Second) => Claim::Began(Colour::Blue),
            (Claim::ToMove(_), Side::Second) => Claim::Began(Colour::Yellow),
            _ => claim,
        });
    }

    /// Opens or closes a variation.
    fn bracket(&mut self, symbol: char) -> Result<(), TextError> {
        let number = self.number();
        let fault = TextError::Brackets { number };
        if self.tree.ends_with('(') || (symbol == ')' && self.tree.ends_with(')')) {
            return Err(fault);
        }
        if symbol == '(' {
            let numbering = self.line.numbering.and_then(|labels| labels.of_variation(self.rest, number));
            let variation = Line { game: self.line.game.clone(), numbering, uses_separators: None };
            self.outer_lines.push(std::mem::replace(&mut self.line, variation));
        } else {
            self.line = self.outer_lines.pop().ok_or(fault)?;
        }
        self.tree.push(symbol);
        Ok(())
    }

    fn play(&mut self, symbol: char, gap: Gap) -> Result<(), TextError> {
        let number = self.number();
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
        let Line { game, numbering, uses_separators } = &mut self.line;
        // Squares and numbered moves cannot be taken for a score, however they are spaced.
        let spacing_matters =
            !game.is_empty() && gap != Gap::Break && spelling != Spelling::Square && numbering.is_none();
        let separated = gap == Gap::Separator;
        if *self.spelling.get_or_insert(spelling) != spelling
            || (spacing_matters && *uses_separators.get_or_insert(separated) != separated)
        {
            return Err(ReadError::Mixed { number }.into());
        }
        if numbering.is_some_and(|numbering| !numbering.covers(number)) {
            return Err(ReadError::Numbering { number }.into());
        }
        let lands = game.play(column).map_err(|cause| ReadError::Illegal { number, cause })?;
        if let Some(written) = row {
            if written != lands.row.number() {
                return Err(ReadError::WrongRow { number, written, lands }.into());
            }
            self.rest = &self.rest[1..];
        }
        self.tree.push(char::from(b'0' + column.number()));
        self.tree_moves += 1;
        if self.tree_moves > MAX_TREE_MOVES { Err(TextError::TooManyMoves) } else { Ok(()) }
    }
}
