//! Standard input as lines of text, however it was saved.

use std::io::{self, BufRead, BufReader, ErrorKind};

use encoding_rs_io::DecodeReaderBytes;
use four_engine::MAX_TEXT_BYTES;

/// How much of an overlong line is passed over before the input is taken to be no list of positions.
const MAX_SKIPPED_BYTES: usize = 16 << 20;

pub struct Line {
    /// Counted from 1, blank lines included.
    pub number: usize,
    /// An overlong line is cut just past [`MAX_TEXT_BYTES`].
    pub text: String,
}

/// Gives each line as soon as it has ended, and never holds more than one.
pub struct Lines {
    input: Box<dyn BufRead>,
    number: usize,
    follows_return: bool,
    is_within_long_line: bool,
}

impl Lines {
    pub fn from_stdin() -> io::Result<Self> {
        let mut stdin = io::stdin().lock();
        // PowerShell writes UTF-16 with a byte-order mark. The decoder waits for three bytes to look
        // for one, which is more than `4` and Enter, so it gets only what starts like a mark.
        let input: Box<dyn BufRead> = match stdin.fill_buf()? {
            [] => Box::new(io::empty()),
            [0xfe | 0xff, ..] => Box::new(BufReader::new(DecodeReaderBytes::new(stdin))),
            _ => Box::new(stdin),
        };
        Ok(Self { input, number: 0, follows_return: false, is_within_long_line: false })
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        if self.is_within_long_line && self.read_line(MAX_SKIPPED_BYTES, |_| {})? == End::Limit {
            return Err(io::Error::new(ErrorKind::InvalidData, format!("line {} does not end", self.number)));
        }
        let mut bytes = Vec::new();
        let end = self.read_line(MAX_TEXT_BYTES + 1, |part| bytes.extend_from_slice(part))?;
        if end == End::Input && bytes.is_empty() {
            return Ok(None);
        }
        self.is_within_long_line = end == End::Limit;
        self.number += 1;
        Ok(Some(Line { number: self.number, text: String::from_utf8_lossy(&bytes).into_owned() }))
    }

    /// A line ends with a line feed, a carriage return as on old Macs, or both.
    fn read_line(&mut self, mut limit: usize, mut keep: impl FnMut(&[u8])) -> io::Result<End> {
        while limit > 0 {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                // A terminal would wait for more if it were asked again.
                self.input = Box::new(io::empty());
                return Ok(End::Input);
            }
            if std::mem::take(&mut self.follows_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let part = &buffer[..buffer.len().min(limit)];
            if let Some(end) = part.iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
                keep(&part[..end]);
                self.follows_return = part[end] == b'\r';
                self.input.consume(end + 1);
                return Ok(End::Line);
            }
            keep(part);
            let length = part.len();
            self.input.consume(length);
            limit -= length;
        }
        Ok(End::Limit)
    }
}

#[derive(PartialEq)]
enum End {
    Line,
    Limit,
    Input,
}
