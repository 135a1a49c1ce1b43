//! Tables, such as `position,score` rows: a header says which field holds the game.

use anyhow::{Context, ensure};
use four_engine::read_text;

use crate::shape;

/// What the field may be called, the surest first.
const NAMES: [&str; 7] = ["position", "positions", "pos", "moves", "sequence", "game", "games"];
const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

pub struct Header {
    delimiter: char,
    width: usize,
    game_field: usize,
}

impl Header {
    /// The header that this line is, if it is one.
    pub fn read(line: &str) -> Option<Self> {
        let line = line.trim_end().strip_suffix(':').unwrap_or(line);
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| line.contains(delimiter)).unwrap_or(' ');
        let is_padding =
            |symbol: char| symbol.is_whitespace() || matches!(symbol, '"' | '\'' | '#' | '\u{feff}');
        let names: Vec<_> = fields(line.trim_start_matches(['#', '\u{feff}']), delimiter)
            .map(|name| name.trim_matches(is_padding))
            .collect();
        let game_field =
            NAMES.iter().find_map(|known| names.iter().position(|name| name.eq_ignore_ascii_case(known)))?;
        // Neither `my game` nor `game 4453` is a header.
        let is_prose = delimiter == ' ' && (game_field > 0 || line.contains(['=', '/']));
        let has_data = names
            .get(1)
            .is_some_and(|name| name.len() > 1 && name.starts_with(|symbol: char| symbol.is_ascii_digit()));
        // `moves 4 4 5 3` and `Game 1: 4453` are no headers either, but `position 1 2 3 4 5 6 7` is.
        let others = names.get(1..).unwrap_or_default().join(" ");
        let has_moves = delimiter == ' '
            && !shape::is_labels(&others)
            && !others.is_empty()
            && read_text(&others).is_ok();
        let is_titled = line.contains(':') && read_text(line).is_ok();
        (!is_prose && !has_data && !has_moves && !is_titled).then_some(Self {
            delimiter,
            width: names.len(),
            game_field,
        })
    }

    pub fn has_other_fields(&self) -> bool {
        self.width > 1
    }

    /// The field of a row that holds its game.
    pub fn game_in<'a>(&self, row: &'a str) -> anyhow::Result<&'a str> {
        if self.width == 1 {
            return Ok(row);
        }
        let fields: Vec<_> = fields(row, self.delimiter).collect();
        // An empty cell is more often a gap in the data than the empty board.
        let game = fields.get(self.game_field).filter(|field| !field.trim_matches([' ', '"']).is_empty());
        // So is a dash, if the row has nothing else.
        let game = game.filter(|_| fields.iter().any(|field| field.trim_matches([' ', '"']) != "-"));
        let game = game.context("the row's position is missing")?;
        // `4,4,5,3,-2` is not the game `4`.
        let is_split =
            game.trim().len() <= 2 && fields.iter().skip(self.width).any(|field| !field.is_empty());
        ensure!(
            !is_split,
            "the row has {} fields and the header {}; put spaced moves in quotes",
            fields.len(),
            self.width
        );
        Ok(game)
    }
}

fn fields(row: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let splits = move |symbol| {
        is_quoted ^= symbol == '"';
        !is_quoted && symbol == delimiter
    };
    // Spaces may line the fields up.
    row.split(splits).filter(move |field| delimiter != ' ' || !field.is_empty())
}
