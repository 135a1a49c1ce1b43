//! Names that people type, which are text of any script.

/// Removes control characters and bidirectional overrides, and trims blank characters from both ends.
pub(crate) fn visible(name: &str) -> String {
    let turns_text = |symbol: char| matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_blank =
        |symbol: char| symbol.is_whitespace() || matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let name: String = name.chars().filter(|&symbol| !symbol.is_control() && !turns_text(symbol)).collect();
    name.trim_matches(is_blank).into()
}

pub(crate) fn shortened(name: &str, max_chars: usize) -> String {
    visible(name).chars().take(max_chars).collect::<String>().trim_end().into()
}

/// Prepares a name for use in a sentence. A name that may run from right to left is wrapped in isolation marks, so that
/// the words around it keep their order.
pub(crate) fn isolated(name: &str) -> String {
    let may_turn = |symbol| matches!(symbol, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fefc}' | '\u{10800}'..='\u{1efff}');
    if name.chars().any(may_turn) { format!("\u{2068}{name}\u{2069}") } else { name.into() }
}

/// Normalises case and spacing, so that names that people would take for the same compare equal.
pub(crate) fn folded(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}
