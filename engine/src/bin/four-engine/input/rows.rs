//! The rows of a table, read by `csv_core`. A field in quotes may hold delimiters and line breaks.

use std::collections::BTreeMap;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use four_engine::MAX_TEXT_BYTES;

const DELIMITERS: [u8; 4] = *b"\t;,|";

/// The delimiters that a row may have, the likeliest first. A row with no other is divided by spaces.
pub fn delimiters(row: &str) -> impl Iterator<Item = u8> {
    let mut present = DELIMITERS.into_iter().filter(|delimiter| row.as_bytes().contains(delimiter));
    [present.next().unwrap_or(b' ')].into_iter().chain(present)
}

/// Splits rows into fields. It keeps a reader for each delimiter, because making one takes longer than
/// answering a row.
#[derive(Default)]
pub struct Splitter {
    readers: BTreeMap<u8, Reader>,
}

impl Splitter {
    /// The fields of one row, without their quotes. A quote that is never closed is ignored.
    pub fn fields(&mut self, row: &str, delimiter: u8) -> Vec<String> {
        let input = csv_line(row, delimiter);
        let (mut text, mut ends) = (vec![0; input.len()], vec![0; input.len()]);
        let (result, _, _, count) = self.reader(delimiter).read_record(&input, &mut text, &mut ends);
        if result != ReadRecordResult::Record
            && let Some((before, after)) = row.rsplit_once('"')
        {
            return self.fields(&format!("{before}{after}"), delimiter);
        }
        let starts = [0].into_iter().chain(ends.iter().copied());
        let fields =
            starts.zip(&ends[..count]).map(|(start, &end)| String::from_utf8_lossy(&text[start..end]));
        // Several spaces may line the fields up.
        fields.filter(|field| delimiter != b' ' || !field.is_empty()).map(String::from).collect()
    }

    /// How many lines the next row takes. `line` returns the line so many ahead.
    ///
    /// A row whose quote is not properly closed takes one line, so that a stray quote swallows no row below it.
    pub fn length(&mut self, delimiter: u8, mut line: impl FnMut(usize) -> Option<String>) -> usize {
        let reader = self.reader(delimiter);
        let (mut lines, mut bytes) = (0, 0);
        while bytes <= MAX_TEXT_BYTES
            && let Some(text) = line(lines).filter(|text| lines == 0 || can_continue_field(text, delimiter))
        {
            let input = csv_line(&text, delimiter);
            (lines, bytes) = (lines + 1, bytes + input.len());
            let (result, ..) =
                reader.read_record(&input, &mut vec![0; input.len()], &mut vec![0; input.len()]);
            if result == ReadRecordResult::Record {
                return lines;
            }
        }
        1
    }

    /// A reader that is at the start of a row.
    fn reader(&mut self, delimiter: u8) -> &mut Reader {
        let reader = self
            .readers
            .entry(delimiter)
            .or_insert_with(|| ReaderBuilder::new().delimiter(delimiter).build());
        reader.reset();
        reader
    }
}

/// Whether a line can continue a field in quotes. A closing quote must end its field, which `csv_core` does not check.
fn can_continue_field(line: &str, delimiter: u8) -> bool {
    line.replace("\"\"", "").split_once('"').is_none_or(|(_, rest)| {
        rest.split(char::from(delimiter)).next().unwrap_or_default().trim().is_empty()
    })
}

/// Ends a line and removes the spaces before its quotes. People type `1, "a, b"`, but in CSV a quote opens a field
/// only directly after the delimiter.
fn csv_line(line: &str, delimiter: u8) -> Vec<u8> {
    line.split_inclusive(char::from(delimiter))
        .map(|piece| Some(piece.trim_start()).filter(|rest| rest.starts_with('"')).unwrap_or(piece))
        .flat_map(str::bytes)
        .chain(*b"\n")
        .collect()
}
