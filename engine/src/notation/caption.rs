//! Words that say who began, who is to move or who won.
//!
//! Each caption is replaced by one character, its mark. So no reader takes the `X` of `X to move` for a
//! disc, and the reader of moves still sees where the caption stood.

use super::symbols::{Word, has_content, words};
use crate::{Game, Outcome, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    /// Red, which `x` and the number 1 also stand for.
    Red,
    /// The first colour, unless it plays against red.
    Blue,
    /// Yellow, which `o` and the number 2 also stand for.
    Yellow,
}

impl Colour {
    pub fn of_disc(symbol: char) -> Option<Self> {
        match symbol.to_ascii_lowercase() {
            'x' | 'r' | '🔴' | '🟥' | '❌' => Some(Self::Red),
            'b' | '🔵' | '🟦' => Some(Self::Blue),
            'o' | 'y' | '🟡' | '🟨' | '⭕' => Some(Self::Yellow),
            _ => None,
        }
    }

    fn named(word: &str) -> Option<Self> {
        match word {
            "red" => Some(Self::Red),
            "blue" => Some(Self::Blue),
            "yellow" => Some(Self::Yellow),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Began(Colour),
    ToMove(Colour),
    Won(Colour),
    /// The winner by order of play, as in `1-0`.
    Result(Option<Side>),
}

/// The first of the code points that Unicode keeps for a program's own use.
const FIRST_MARK: u32 = 0xfdd0;
#[rustfmt::skip]
const CLAIMS: [Claim; 12] = {
    use {Claim::*, Colour::*};
    [
        Began(Red), Began(Blue), Began(Yellow),
        ToMove(Red), ToMove(Blue), ToMove(Yellow),
        Won(Red), Won(Blue), Won(Yellow),
        Result(Some(Side::First)), Result(Some(Side::Second)), Result(None),
    ]
};
/// The mark of a remark in brackets, which claims nothing.
pub const REMARK: char = '\u{fdef}';

/// Makes a claim about a colour.
type Verb = fn(Colour) -> Claim;
/// A verb and the phrases for it, divided by commas.
type Phrases = (Verb, &'static str);
const AFTER_COLOUR: [Phrases; 3] = [
    (
        Claim::Began,
        "began,begins,started,starts,moved first,moves first,went first,goes first,played first,\
         plays first,to start,to begin,first",
    ),
    (
        Claim::ToMove,
        "to move,to play,to go,is to move,is to play,s turn,s move,turn,moves next,plays next,goes next,is next",
    ),
    (Claim::Won, "wins,won,has won"),
];
/// The phrases that stand before a colon and a colour, as in `To move: X`.
const BEFORE_COLOUR: [Phrases; 3] = [
    (Claim::Began, "first,first move,first player,starts,started,began"),
    (Claim::ToMove, "to move,to play,side to move,turn,current turn,next,next player,current player"),
    (Claim::Won, "winner"),
];
const RESULTS: [(&str, Option<Side>); 4] =
    [("1-0", Some(Side::First)), ("0-1", Some(Side::Second)), ("1/2-1/2", None), ("½-½", None)];

impl Claim {
    pub fn of_mark(symbol: char) -> Option<Self> {
        CLAIMS.get(u32::from(symbol).checked_sub(FIRST_MARK)? as usize).copied()
    }

    fn mark(self) -> Option<char> {
        char::from_u32(FIRST_MARK + CLAIMS.iter().position(|&claim| claim == self)? as u32)
    }

    /// Whether this can be true of a game in which `side_of` says when each colour moves.
    pub fn fits(self, game: &Game, side_of: impl Fn(Colour) -> Side) -> bool {
        let winner = game.position().outcome().map(|outcome| match outcome {
            Outcome::Won { winner, .. } => Some(winner),
            Outcome::Draw => None,
        });
        // A game that is not over may have been given up, or the caption is a forecast.
        match self {
            Self::Began(colour) => side_of(colour) == Side::First,
            Self::ToMove(colour) => side_of(colour) == game.position().side_to_move(),
            Self::Won(colour) => winner.is_none_or(|winner| winner == Some(side_of(colour))),
            Self::Result(result) => winner.is_none_or(|winner| winner == result),
        }
    }
}

pub fn is_mark(symbol: char) -> bool {
    (FIRST_MARK..=u32::from(REMARK)).contains(&u32::from(symbol))
}

pub fn claims_in(text: &str) -> impl Iterator<Item = Claim> {
    text.chars().filter_map(Claim::of_mark)
}

/// Whether a colour is named in words that were not understood.
pub fn names_colour(text: &str) -> bool {
    words(&text.to_ascii_lowercase()).iter().any(|word| Colour::named(word.text).is_some())
}

/// The text with a mark in place of each caption.
pub fn marked(text: &str) -> String {
    let lower = text.to_ascii_lowercase();
    let words = words(&lower);
    let mut marked = String::new();
    let (mut index, mut copied) = (0, 0);
    while index < words.len() {
        let rest = &words[index..];
        let Some((claim, length)) = colour_last(rest).or_else(|| colour_first(rest)) else {
            index += 1;
            continue;
        };
        marked.push_str(&text[copied..rest[0].start]);
        marked.extend(claim.mark());
        copied = rest[length - 1].end();
        // The caption's full stop is dropped too, or it would be read as an empty cell.
        if matches!(text.as_bytes()[copied..], [b'.'] | [b'.', b' ' | b'\n' | b')', ..]) {
            copied += 1;
        }
        index += length;
    }
    marked.push_str(&text[copied..]);
    with_result_marked(marked)
}

/// A result counts only after the last move, or two games would run into one.
fn with_result_marked(text: String) -> String {
    for (result, winner) in RESULTS {
        if let Some((before, after)) = text.rsplit_once(result)
            && before.ends_with([' ', '\n', ',', ';', '('])
            && has_content(before)
            && !after.contains(|symbol: char| symbol.is_ascii_digit())
            && let Some(mark) = Claim::Result(winner).mark()
        {
            return format!("{before}{mark}{after}");
        }
    }
    text
}

/// The claim of `Yellow began`, and how many words it takes.
fn colour_first(words: &[Word]) -> Option<(Claim, usize)> {
    let (colour, length) = colour(words)?;
    let Word { text, gap, start } = words[0];
    // The word starts no caption if it is a link's value (`first=yellow`), the last of some moves, or a
    // board's last cell before `Turn: O`.
    let is_taken = gap.ends_with('=')
        || (matches!(text, "1" | "2") && start > 0 && !gap.contains(['\n', '(', ']']))
        || colour_last(&words[length..]).is_some();
    if is_taken || !is_joined(words.get(length)?) {
        return None;
    }
    let (claim, rest) = phrase(&words[length..], &AFTER_COLOUR)?;
    Some((claim(colour), length + rest))
}

/// The claim of `To move: X`, and how many words it takes.
fn colour_last(words: &[Word]) -> Option<(Claim, usize)> {
    let (claim, length) = phrase(words, &BEFORE_COLOUR)?;
    let (colour, rest) = colour(&words[length..])?;
    // `Turn: 2` more likely counts the turns.
    let is_count = words[length - 1].text == "turn" && matches!(words[length].text, "1" | "2");
    (words[length].gap.trim_matches(' ') == ":" && !is_count).then_some((claim(colour), length + rest))
}

fn colour(words: &[Word]) -> Option<(Colour, usize)> {
    let has_title = words.first()?.text == "player" && is_joined(words.get(1)?);
    let colour = match words[usize::from(has_title)].text {
        "1" => Colour::Red,
        "2" => Colour::Yellow,
        // A bare `b` is more likely a column than Blue.
        "b" if !has_title => return None,
        word => Colour::named(word).or_else(|| Colour::of_disc(word.parse().ok()?))?,
    };
    Some((colour, 1 + usize::from(has_title)))
}

/// The longest of the phrases that the words start with.
fn phrase(words: &[Word], known: &[Phrases]) -> Option<(Verb, usize)> {
    let first =
        words.first().filter(|word| word.text.starts_with(|symbol: char| symbol.is_ascii_lowercase()))?;
    let is_next = |phrase: &&str| {
        phrase.starts_with(first.text)
            && phrase.split(' ').enumerate().all(|(index, part)| {
                words.get(index).is_some_and(|word| word.text == part && (index == 0 || is_joined(word)))
            })
    };
    let found = known.iter().flat_map(|&(claim, phrases)| {
        phrases.split(',').filter(is_next).map(move |phrase| (claim, phrase.split(' ').count()))
    });
    found.max_by_key(|&(_, length)| length)
}

/// Whether only spaces, an apostrophe or Markdown's stars stand before the word.
fn is_joined(word: &Word) -> bool {
    word.gap.bytes().all(|byte| matches!(byte, b' ' | b'"' | b'*'))
}
