//! Finds the moves in a link, ours or another site's, among whatever words surround it.

use super::caption::{self, Claim, Colour};
use super::symbols::{has_content, has_foreign_letter};
use super::{ReadError, Reading, TextError, chat, read_linked};

const PARAMETERS: [&str; 3] = ["moves", "pos", "position"];
const STUDY_ROUTES: [&str; 2] = ["/analyse/", "/analyze/"];
const GAME_ROUTES: [&str; 4] = ["/review/", "/puzzles/", "/openings/", "/friend/"];

/// Removes a study's name from a link. Once decoded, a name could be mistaken for any other part of the link.
pub fn without_name(text: &str) -> String {
    let mut kept = String::new();
    for mut piece in text.split_inclusive("name=") {
        if kept.ends_with("&name=") || kept.ends_with("&amp;name=") {
            piece = piece.trim_start_matches(|symbol: char| symbol.is_ascii_alphanumeric() || symbol == '%');
        }
        kept.push_str(piece);
    }
    kept
}

/// The game of the link or links in `text`; `None` if it is no address.
pub fn read(text: &str) -> Option<Result<Reading, TextError>> {
    let lower = text.to_ascii_lowercase();
    let fragments = fragments(&lower);
    let starts = starts(&lower, &fragments);
    if starts.is_empty() {
        return (!fragments.is_empty() || lower.contains("://")).then(|| Err(ReadError::NoMoves.into()));
    }
    Some(read_links(text, &lower, &starts))
}

fn read_links(text: &str, lower: &str, starts: &[usize]) -> Result<Reading, TextError> {
    let is_in_tag = text[..starts[0]].contains('<');
    let mut found: Option<Reading> = None;
    for (index, &start) in starts.iter().enumerate() {
        // A link's parameters may stand on either side of its moves. Those between two links belong to the first.
        let from = if index == 0 { 0 } else { start };
        let to = starts.get(index + 1).copied().unwrap_or(text.len());
        let is_study = STUDY_ROUTES.iter().any(|route| lower[..start].ends_with(route));
        let link = Link { text: &text[from..to], lower: &lower[from..to], is_in_tag, is_study };
        let reading = link.read(start - from)?;
        match &found {
            Some(first) if first.game != reading.game => {
                return Err(TextError::TwoReadings { first: first.game.clone(), second: reading.game });
            }
            Some(_) => {}
            None => found = Some(reading),
        }
    }
    found.ok_or(ReadError::NoMoves.into())
}

/// One link with the words around it.
struct Link<'a> {
    text: &'a str,
    lower: &'a str,
    is_in_tag: bool,
    is_study: bool,
}

impl Link<'_> {
    fn read(&self, start: usize) -> Result<Reading, TextError> {
        let moves = self.moves_at(start);
        let around = self.text.chars().filter(|&symbol| caption::is_mark(symbol) && !moves.contains(symbol));
        let claims: Vec<_> = around.filter_map(Claim::of_mark).chain(self.starter()).collect();
        match self.part("at").filter(|_| self.is_study) {
            Some(at) => {
                let variations = read_linked(&moves, &[])?.variations;
                Ok(Reading { variations, ..read_linked(&self.moves_at(at), &claims)? })
            }
            None => read_linked(&moves, &claims),
        }
    }

    /// The moves of the part whose value starts here.
    fn moves_at(&self, start: usize) -> String {
        let rest = &self.text[start..];
        let ends = |&(at, symbol): &(usize, char)| match symbol {
            // No parameter starts with a digit, so `44&53` is a typing error, and not the game `44`.
            '&' | '#' => !rest[at + 1..].starts_with(|next: char| next.is_ascii_digit()),
            '>' => self.is_in_tag,
            ']' => rest[at + 1..].starts_with('('),
            _ => false,
        };
        let value = rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)].replace('+', " ");
        let moves = chat::moves(&value);
        // The link of an empty board may end a sentence.
        let is_empty = moves.len() <= 3
            && !has_content(moves)
            && moves.chars().all(|symbol| ".,;:!?\"".contains(symbol));
        if is_empty { String::new() } else { moves.to_owned() }
    }

    /// Who began, if the link says so.
    fn starter(&self) -> Option<Claim> {
        let is = |name, value| self.part(name).is_some_and(|start| self.lower[start..].starts_with(value));
        // The computer has Yellow, unless the player has.
        let are_swapped = is("you", "yellow") && !is("players", "2");
        let yellow_starts = is("first", "yellow") || is("first", "computer") != are_swapped;
        let colour = if yellow_starts { Colour::Yellow } else { Colour::Blue };
        self.part("first").or(self.part("you")).map(|_| Claim::Began(colour))
    }

    /// Where the value of the last part of this name starts.
    fn part(&self, name: &str) -> Option<usize> {
        parts(self.lower).filter(|part| part.0 == name).last().map(|part| part.1)
    }
}

/// The name of each `name=value`, and where its value starts.
fn parts(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.match_indices('=').filter_map(|(equals, _)| {
        let name =
            text[..equals].rsplit(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_').next()?;
        Some((name, equals + 1))
    })
}

/// Where the moves of each link start.
fn starts(text: &str, fragments: &[usize]) -> Vec<usize> {
    let named = parts(text).filter(|part| PARAMETERS.contains(&part.0)).map(|part| part.1);
    let mut starts: Vec<usize> = Vec::new();
    let mut all: Vec<_> =
        fragments.iter().filter_map(|&hash| bare_moves(text, hash + 1)).chain(named).collect();
    all.sort_unstable();
    for start in all {
        // A fragment changes as one plays, so it is newer than the query of the same address.
        if let Some(&last) = starts.last()
            && text[last..start].contains('#')
            && !text[last..start].contains([' ', '\n', '('])
        {
            starts.pop();
        }
        starts.push(start);
    }
    starts
}

/// The offset of the `#` in each address. The `#` in `puzzle #12` or `# a comment` does not count.
fn fragments(text: &str) -> Vec<usize> {
    let content_start = text.find(|symbol: char| symbol.is_ascii_alphanumeric()).unwrap_or(text.len());
    let mut fragments = Vec::new();
    let mut word_start = 0;
    for word in text.split_inclusive([' ', '\n', ']']) {
        if let Some((before, after)) = word.split_once('#') {
            let hash = word_start + before.len();
            let ends_address = before.contains('/') || (before.contains('.') && has_foreign_letter(before));
            let is_named = after.starts_with(|symbol: char| symbol.is_ascii_alphanumeric());
            if after.starts_with('/') || (is_named && (hash < content_start || ends_address)) {
                fragments.push(hash);
            }
        }
        word_start += word.len();
    }
    fragments
}

/// Where the moves of `#4453` or `#/analyse/4453` start. `#help` and `#/puzzles/daily` have none.
fn bare_moves(text: &str, fragment_start: usize) -> Option<usize> {
    let fragment = &text[fragment_start..];
    let rest = STUDY_ROUTES
        .iter()
        .chain(&GAME_ROUTES)
        .find_map(|route| fragment.strip_prefix(route))
        .unwrap_or(fragment);
    // A study may start with a variation.
    let name = rest.trim_start_matches('(').split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()?;
    let is_moves = name.starts_with(|symbol: char| symbol.is_ascii_digit()) || !has_foreign_letter(name);
    (is_moves && !name.is_empty()).then_some(text.len() - rest.len())
}
