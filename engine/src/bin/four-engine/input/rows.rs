//! The rows of a table, read by the `csv` crate. A field in quotes may hold delimiters and line breaks.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Cursor, Read, SeekFrom};

use csv::{ByteRecord, Position, Reader, ReaderBuilder, StringRecord};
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
    readers: BTreeMap<u8, Reader<Cursor<String>>>,
}

impl Splitter {
    /// The fields of one row, without their quotes.
    pub fn fields(&mut self, row: &str, delimiter: u8) -> csv::Result<Vec<String>> {
        let reader = self.readers.entry(delimiter).or_insert_with(|| reader(Cursor::default(), delimiter));
        *reader.get_mut().get_mut() = without_spaces_before_quotes(row, delimiter);
        reader.seek_raw(SeekFrom::Start(0), Position::new())?;
        let mut record = StringRecord::new();
        reader.read_record(&mut record)?;
        // Several spaces may line the fields up.
        Ok(record.iter().filter(|field| delimiter != b' ' || !field.is_empty()).map(str::to_owned).collect())
    }
}

/// How many lines the next row takes. `line` returns the line so many ahead.
///
/// A row whose quotes do not pair up takes one line, so that a stray quote cannot swallow the rows below it.
pub fn length(delimiter: u8, line: impl FnMut(usize) -> Option<String>) -> usize {
    let mut feed = LineFeed { line, delimiter, pending: VecDeque::new(), lines: 0, bytes: 0, quotes: 0 };
    let is_read = reader(&mut feed, delimiter).read_byte_record(&mut ByteRecord::new()).is_ok();
    if is_read && feed.quotes.is_multiple_of(2) { feed.lines.max(1) } else { 1 }
}

fn reader<R: Read>(input: R, delimiter: u8) -> Reader<R> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(input)
}

/// People type `1, "a, b"`, but in CSV a quote opens a field only directly after the delimiter.
fn without_spaces_before_quotes(row: &str, delimiter: u8) -> String {
    let pieces = row.split_inclusive(char::from(delimiter));
    pieces
        .map(|piece| Some(piece.trim_start()).filter(|rest| rest.starts_with('"')).unwrap_or(piece))
        .collect()
}

/// Hands a reader one line at a time, so that no line is waited for unless the row needs it.
struct LineFeed<F> {
    line: F,
    delimiter: u8,
    pending: VecDeque<u8>,
    lines: usize,
    bytes: usize,
    quotes: usize,
}

impl<F: FnMut(usize) -> Option<String>> Read for LineFeed<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.pending.is_empty()
            && self.bytes <= MAX_TEXT_BYTES
            && let Some(line) = (self.line)(self.lines)
        {
            self.lines += 1;
            self.bytes += line.len() + 1;
            self.quotes += line.matches('"').count();
            self.pending.extend(without_spaces_before_quotes(&line, self.delimiter).bytes().chain(*b"\n"));
        }
        self.pending.read(buffer)
    }
}
