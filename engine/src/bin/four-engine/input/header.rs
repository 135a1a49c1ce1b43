//! A table's header, such as `position,score`, which says which field of each row holds the game.

use anyhow::{Context, ensure};
use four_engine::read_text;

use super::rows::{self, Splitter};
use super::shape;

/// The names that the game's field may have. Where a header has several, the earliest here wins.
const NAMES: [&str; 7] = ["position", "positions", "pos", "moves", "sequence", "game", "games"];

pub struct Header {
    pub delimiter: u8,
    width: usize,
    game_field: usize,
}

impl Header {
    /// Reads a row as a header; `None` if it is not one.
    pub fn read(row: &str, splitter: &mut Splitter) -> Option<Self> {
        // Most rows hold none of the names, and need not be split.
        let lower = row.to_ascii_lowercase();
        if !NAMES.iter().any(|name| lower.contains(name)) {
            return None;
        }
        let row = row.trim_end().strip_suffix(':').unwrap_or(row);
        rows::delimiters(row).find_map(|delimiter| Self::with_delimiter(row, delimiter, splitter))
    }

    fn with_delimiter(row: &str, delimiter: u8, splitter: &mut Splitter) -> Option<Self> {
        let is_padding =
            |symbol: char| symbol.is_whitespace() || matches!(symbol, '"' | '\'' | '#' | '\u{feff}');
        let fields = splitter.fields(row.trim_start_matches(['#', '\u{feff}']), delimiter);
        let names: Vec<_> = fields.iter().map(|name| name.trim_matches(is_padding)).collect();
        let game_field =
            NAMES.iter().find_map(|known| names.iter().position(|name| name.eq_ignore_ascii_case(known)))?;
        // Neither `my game` nor a link is a header.
        let is_prose = delimiter == b' ' && (game_field > 0 || row.contains(['=', '/']));
        // `game 4453` and `4453,game` are rows of data.
        let is_number =
            |name: &&str| name.len() > 1 && name.starts_with(|symbol: char| symbol.is_ascii_digit());
        let has_data = names.iter().take(2).any(is_number);
        // `moves 4 4 5 3` and `Game 1: 4453` are no headers either, but `position 1 2 3 4 5 6 7` is.
        let others = names.get(1..).unwrap_or_default().join(" ");
        let has_moves = delimiter == b' '
            && !shape::is_labels(&others)
            && !others.is_empty()
            && read_text(&others).is_ok();
        let is_titled = row.contains(':') && read_text(row).is_ok();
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
    pub fn game_in(&self, row: &str, splitter: &mut Splitter) -> anyhow::Result<String> {
        let fields = splitter.fields(row, self.delimiter);
        // An empty cell is more often a gap in the data than the empty board. So is a row of dashes.
        let filled: Vec<_> =
            fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty()).collect();
        let is_dashes = filled.len() > 1 && filled.iter().all(|&field| field == "-");
        let game = fields.get(self.game_field).filter(|game| !game.trim().is_empty() && !is_dashes);
        let game = game.context("the row's position is missing")?;
        // `4,4,5,3,-2` is not the game `4`.
        let is_split = game.trim().len() <= 2
            && fields.iter().skip(self.width).any(|field| !field.is_empty())
            && !row.contains(&format!("\"{game}\""));
        ensure!(
            !is_split,
            "the row has {} fields and the header {}; put spaced moves in quotes",
            fields.len(),
            self.width
        );
        Ok(game.clone())
    }
}
