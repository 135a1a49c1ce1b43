//! An export file as compact text for the clipboard. It has only letters and digits, of either case, so that no chat
//! or mail program takes part of it for markup, and it may be broken into lines.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::error::{FileError, MAX_FILE_BYTES};
use crate::model::game::link_fields::is_line_break;
use crate::storage::packed::COMPRESSION_LEVEL;

const START: &str = "fourinarowrecord";
/// The code itself has no letter after V.
const END: char = 'z';
/// WhatsApp's messages end at 65,536 characters.
pub(crate) const MAX_COPIED_CHARS: usize = 60_000;

/// Returns `None` if the text would be too long for a message.
pub(crate) fn write(file: &str) -> Option<String> {
    let code = BASE32_DNSSEC.encode(&compress_to_vec_zlib(file.as_bytes(), COMPRESSION_LEVEL));
    Some(format!("FourInARowRecord{code}{END}")).filter(|text| text.len() <= MAX_COPIED_CHARS)
}

/// Finds such a text in a whole message, and returns its file. Returns `None` if there is none.
pub(super) fn read(message: &str) -> Option<Result<String, FileError>> {
    // A file is JSON, and a name in it may say anything.
    if message.trim_ascii_start().starts_with('{') {
        return None;
    }
    let mut text: String = message.chars().filter(|&symbol| !is_line_break(symbol)).collect();
    text.make_ascii_lowercase();
    // The words "Four in a Row record" may stand before or after it, but only a code begins with zlib's header.
    let mut starts = text.rmatch_indices(START).map(|(place, _)| &text[place + START.len()..]);
    let rest = starts.find(|rest| matches!(rest.as_bytes(), [b'f', b'0'..=b'3', ..]))?;
    let Some((code, _)) = rest.split_once(END) else { return Some(Err(FileError::CutShort)) };
    let bytes = BASE32_DNSSEC.decode(code.as_bytes()).ok();
    let file = bytes.and_then(|bytes| decompress_to_vec_zlib_with_limit(&bytes, MAX_FILE_BYTES).ok());
    Some(file.and_then(|file| String::from_utf8(file).ok()).ok_or(FileError::Damaged))
}
