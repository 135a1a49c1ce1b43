//! Reads the game in one argument, line or field. Errors add advice on what spreadsheets do to moves.

use anyhow::{anyhow, bail};
use four_engine::{Game, ReadError, TextError, read_game, read_text};

pub fn game(text: &str) -> anyhow::Result<Game> {
    let error = match read_text(text) {
        Ok(reading) => return Ok(reading.game),
        // Unlike a web form, the command line keeps line breaks, so one line of spaced digits is always moves.
        Err(TextError::TwoReadings { .. }) => return Ok(read_game(text)?),
        Err(error) => error,
    };
    let cell = text.trim().trim_matches('"');
    if let Some(game) = whole_number(cell).and_then(|digits| digits.parse().ok()) {
        return Ok(game);
    }
    if is_formatted_number(cell) {
        bail!("{error}; if a spreadsheet has formatted it as a number, save the column as text");
    }
    Err(match (&error, second_field(text)) {
        (TextError::Read(ReadError::Score { .. }), Some(field)) => {
            anyhow!("the second field, {field}, looks like a score; {FIELD_ADVICE}")
        }
        (TextError::Read(ReadError::Mixed { .. } | ReadError::NotAColumn { .. }), Some(field)) => {
            anyhow!("{error}; if the second field, {field}, is a score, {FIELD_ADVICE}")
        }
        _ => error.into(),
    })
}

const FIELD_ADVICE: &str = "remove it, or start with a header such as 'position score'";

/// A number that follows a whole game, such as the `-2` of `4453 -2`.
fn second_field(text: &str) -> Option<&str> {
    let mut fields = text.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty());
    let (first, second) = (fields.next()?, fields.next()?);
    let stands_apart = first.len() > 1 || second.starts_with('-');
    (stands_apart && read_game(first).is_ok() && second.parse::<i8>().is_ok()).then_some(second)
}

/// The digits of `4453.0` or `4.453E+03`, where a float can have kept them all.
fn whole_number(cell: &str) -> Option<String> {
    let number = float(cell)?;
    (number.fract() == 0.0 && number < 1e15).then(|| number.to_string())
}

/// Whether the cell looks like a formatted number, such as `4.45E+20` or `43,443`.
fn is_formatted_number(cell: &str) -> bool {
    let groups: Vec<_> = cell.split([',', '.', ' ', '\u{a0}', '\u{202f}']).collect();
    let has_thousands = matches!(&groups[..], [first, rest @ ..]
        if first.len() <= 3 && !rest.is_empty() && rest.iter().all(|group| group.len() == 3))
        && groups.iter().all(|group| group.parse::<u16>().is_ok());
    has_thousands || float(cell).is_some()
}

fn float(cell: &str) -> Option<f64> {
    cell.parse().ok().filter(|_| cell.ends_with(".0") || cell.contains("E+") || cell.contains("e+"))
}

pub fn too_long(text: &str) -> anyhow::Error {
    match read_game(text) {
        Err(TextError::Read(error @ ReadError::Illegal { .. })) => {
            anyhow!("{error}, and the line is longer than 64 kB")
        }
        _ => anyhow!("the line is longer than 64 kB"),
    }
}
