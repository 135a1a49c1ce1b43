//! Names that people type, which are text of any script.

use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_segmentation::UnicodeSegmentation;

/// Whether this shows as a gap. The empty Braille pattern and the Hangul fillers do, though they are not white space.
fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{2800}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}')
}

/// Whether this has no shape of its own, like a zero-width space, a joiner or a variation selector.
fn is_ignorable(symbol: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(symbol)
}

/// Removes control characters and bidirectional overrides, and trims what is blank from both ends. It trims whole
/// graphemes, because an emoji can end in an ignorable character that decides how it is drawn.
pub(crate) fn visible(name: &str) -> String {
    let turns_text = |symbol: char| matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_blank = |grapheme: &&str| grapheme.chars().all(|symbol| is_gap(symbol) || is_ignorable(symbol));
    let name: String = name.chars().filter(|&symbol| !symbol.is_control() && !turns_text(symbol)).collect();
    let mut graphemes: Vec<_> = name.graphemes(true).skip_while(is_blank).collect();
    while graphemes.last().is_some_and(is_blank) {
        graphemes.pop();
    }
    graphemes.concat()
}

pub(crate) fn shortened(name: &str, max_chars: usize) -> String {
    visible(&visible(name).chars().take(max_chars).collect::<String>())
}

/// Prepares a name for use in a sentence. A name that may run from right to left is wrapped in isolation marks, so that
/// the words around it keep their order.
pub(crate) fn isolated(name: &str) -> String {
    let may_turn = |symbol| matches!(symbol, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fefc}' | '\u{10800}'..='\u{1efff}');
    if name.chars().any(may_turn) { format!("\u{2068}{name}\u{2069}") } else { name.into() }
}

/// Normalises case, spacing and the encoding of accents, and drops ignorable characters, so that names that people would
/// take for the same compare equal. The result is not for showing.
pub(crate) fn folded(name: &str) -> String {
    let words = name.split(is_gap).map(|word| word.replace(is_ignorable, "")).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join(" ").to_lowercase();
    DecomposingNormalizerBorrowed::new_nfd().normalize_iter(name.chars()).collect()
}
