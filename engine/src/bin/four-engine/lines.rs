//! Where positions come from: the arguments, or standard input however it was saved.

use std::io::{self, BufRead, BufReader};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub struct Line {
    /// Counted from 1, blank lines included.
    pub number: usize,
    pub text: String,
}

pub fn read(arguments: Vec<String>) -> Box<dyn Iterator<Item = io::Result<Line>>> {
    if !arguments.is_empty() {
        return Box::new(arguments.into_iter().zip(1..).map(|(text, number)| Ok(Line { number, text })));
    }
    // A byte-order mark picks the encoding: PowerShell writes UTF-16.
    let input = DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin());
    let texts = BufReader::new(input).split(b'\n').flat_map(|chunk| match chunk {
        Ok(bytes) => {
            let text = String::from_utf8_lossy(&bytes);
            // Old Macs end a line with a carriage return alone.
            text.trim_end_matches('\r').split('\r').map(|text| Ok(text.to_owned())).collect()
        }
        Err(error) => vec![Err(error)],
    });
    let lines = texts.zip(1..).map(|(text, number)| text.map(|text| Line { number, text }));
    Box::new(lines.filter(|line| !line.as_ref().is_ok_and(|line| is_blank(&line.text))))
}

/// A spreadsheet writes an empty row as commas.
fn is_blank(text: &str) -> bool {
    text.chars().all(|symbol| symbol.is_whitespace() || matches!(symbol, ',' | '\u{feff}'))
}
