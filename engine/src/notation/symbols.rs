//! Characters and words, as every form of notation sees them.

use percent_encoding::percent_decode_str;

use super::caption;

/// The text with its percent escapes decoded and each character in its plainest form.
pub fn plain(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().chars().filter_map(plain_symbol).collect()
}

/// Undoes what keyboards and word processors do to a character, and drops the invisible ones.
fn plain_symbol(symbol: char) -> Option<char> {
    Some(match symbol {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            return None;
        }
        // A byte-order mark, and what turns a character into an emoji or a key cap.
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{2018}'..='\u{201f}' | '«' | '»' | '「' | '」' | '\'' | '`' => '"',
        _ if caption::is_mark(symbol) => char::REPLACEMENT_CHARACTER,
        '、' => ',',
        '。' => '.',
        '\r' | '\u{2028}' | '\u{2029}' | '\n' => '\n',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    })
}

/// Whether a letter other than a to g stands in the text.
pub fn has_foreign_letter(text: &str) -> bool {
    text.chars().any(is_foreign_letter)
}

/// Whether the text holds a word of some language. One stray letter is more likely a slip of the finger.
pub fn has_word(text: &str) -> bool {
    has_foreign_letter(text) && text.chars().filter(|&symbol| is_letter(symbol)).count() > 1
}

/// Whether anything in the text could be a move or a word.
pub fn has_content(text: &str) -> bool {
    text.chars().any(|symbol| symbol.is_ascii_digit() || is_letter(symbol))
}

fn is_foreign_letter(symbol: char) -> bool {
    is_letter(symbol) && !matches!(symbol.to_ascii_lowercase(), 'a'..='g')
}

/// Whole blocks of scripts stand in for Unicode's table of letters, which would add to the page's size.
pub fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_alphabetic() || matches!(symbol, '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}

/// The number that `text` starts with, capped at 999, and what follows it.
pub fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let value = digits.bytes().fold(0, |value, digit| (value * 10 + usize::from(digit - b'0')).min(999));
    (!digits.is_empty()).then_some((value, rest))
}

/// A run of ASCII letters and digits, or one character that is not ASCII.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// What stands between the previous word and this one.
    pub gap: &'a str,
    pub start: usize,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

pub fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut end = 0;
    for (start, symbol) in text.char_indices() {
        if start >= end && (symbol.is_ascii_alphanumeric() || !symbol.is_ascii()) {
            let length = text[start..].bytes().take_while(u8::is_ascii_alphanumeric).count();
            let gap = &text[end..start];
            end = start + length.max(symbol.len_utf8());
            words.push(Word { text: &text[start..end], gap, start });
        }
    }
    words
}
