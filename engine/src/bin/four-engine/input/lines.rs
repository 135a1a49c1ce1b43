//! A stream of bytes as lines of text.

use std::io::{self, BufRead, ErrorKind};

use encoding_rs::{Decoder, UTF_8};
use four_engine::MAX_TEXT_BYTES;

/// Reading stops at a line that has not ended after so many bytes, since the input is then no list of games.
const MAX_SKIPPED_BYTES: usize = 16 << 20;
const BUFFER_BYTES: usize = 8 << 10;

pub struct Line {
    /// Counted from 1, blank lines included.
    pub number: usize,
    /// An overlong line is cut soon after [`MAX_TEXT_BYTES`].
    pub text: String,
}

/// Returns each line as soon as it has ended, so that a program on a pipe can wait for its answer.
pub struct Lines<R> {
    input: R,
    /// It is dropped at the end of the input, because a terminal would wait for more if it were read again.
    decoder: Option<Decoder>,
    decoded: String,
    /// How many bytes of `decoded` have been used.
    used: usize,
    number: usize,
    follows_return: bool,
    is_within_long_line: bool,
}

/// What ended a line.
#[derive(PartialEq)]
enum End {
    LineBreak,
    Limit,
    Input,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            // This decoder switches to UTF-16 if the input starts with that encoding's byte-order mark.
            decoder: Some(UTF_8.new_decoder()),
            decoded: String::with_capacity(BUFFER_BYTES),
            used: 0,
            number: 0,
            follows_return: false,
            is_within_long_line: false,
        }
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        if self.is_within_long_line && self.read_line(MAX_SKIPPED_BYTES, |_| {})? == End::Limit {
            return Err(io::Error::new(ErrorKind::InvalidData, format!("line {} does not end", self.number)));
        }
        let mut text = String::new();
        let end = self.read_line(MAX_TEXT_BYTES, |part| text.push_str(part))?;
        if end == End::Input && text.is_empty() {
            return Ok(None);
        }
        self.is_within_long_line = end == End::Limit;
        self.number += 1;
        Ok(Some(Line { number: self.number, text }))
    }

    /// A line ends with a line feed, a carriage return, or both.
    fn read_line(&mut self, limit: usize, mut keep: impl FnMut(&str)) -> io::Result<End> {
        let mut length = 0;
        while length <= limit {
            self.refill()?;
            let rest = &self.decoded[self.used..];
            if rest.is_empty() {
                return Ok(End::Input);
            }
            if std::mem::take(&mut self.follows_return) && rest.starts_with('\n') {
                self.used += 1;
            } else if let Some(end) = rest.find(['\n', '\r']) {
                keep(&rest[..end]);
                self.follows_return = rest[end..].starts_with('\r');
                self.used += end + 1;
                return Ok(End::LineBreak);
            } else {
                keep(rest);
                length += rest.len();
                self.used += rest.len();
            }
        }
        Ok(End::Limit)
    }

    /// Decodes more of the input once all that was decoded has been used.
    fn refill(&mut self) -> io::Result<()> {
        while self.used == self.decoded.len()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = self.input.fill_buf()?;
            let is_last = bytes.is_empty();
            self.decoded.clear();
            self.used = 0;
            let (_, read, _) = decoder.decode_to_string(bytes, &mut self.decoded, is_last);
            self.input.consume(read);
            if is_last {
                self.decoder = None;
            }
        }
        Ok(())
    }
}
