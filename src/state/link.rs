//! Links: `#moves=4453&level=classic&first=computer&players=2`.

use four_engine::{Game, Level, NotationError};
use percent_encoding::percent_decode_str;

use super::Seats;

/// What a sentence or a chat program leaves around a link.
const WRAPPING: &[u8] = b".,;:!?()[]<>\"' \t\r\n";
const QUOTED_CHARS: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub game: Game,
    pub level: Option<Level>,
    pub yellow_starts: Option<bool>,
    pub two_players: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{0}")]
    Moves(#[from] NotationError),
    #[error("“{0}” is not a level; {all}", all = four_engine::UnknownLevel)]
    Level(String),
    #[error("“first” must be “player” or “computer”, not “{0}”")]
    First(String),
    #[error("“players” must be 1 or 2, not “{0}”")]
    Players(String),
    #[error("it has no moves")]
    Empty,
}

impl Link {
    /// Reads a URL's fragment. `None` if it has none of our parts, as in `#help`.
    pub fn from_fragment(fragment: &str) -> Option<Result<Self, LinkError>> {
        let parts = parts(fragment);
        let mut link = Self::default();
        let outcome = parts.iter().try_for_each(|(name, value)| link.set(name, value));
        (!parts.is_empty()).then(|| outcome.map(|()| link))
    }

    /// Reads what a player pasted: a link, or moves alone.
    pub fn from_pasted(text: &str) -> Result<Self, LinkError> {
        if text.contains('=') || text.contains('/') {
            let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
            return Self::from_fragment(fragment).unwrap_or(Err(LinkError::Empty));
        }
        let game: Game = unwrap(text).parse()?;
        if game.is_empty() { Err(LinkError::Empty) } else { Ok(Self { game, ..Self::default() }) }
    }

    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), LinkError> {
        match (name, value.to_ascii_lowercase().as_str()) {
            (_, "") => {}
            ("moves", _) => self.game = value.parse()?,
            ("level", _) => self.level = Some(value.parse().map_err(|_| LinkError::Level(quote(value)))?),
            ("first", "computer") => self.yellow_starts = Some(true),
            ("first", "player") => self.yellow_starts = Some(false),
            ("first", _) => return Err(LinkError::First(quote(value))),
            (_, "1") => self.two_players = Some(false),
            (_, "2") => self.two_players = Some(true),
            _ => return Err(LinkError::Players(quote(value))),
        }
        Ok(())
    }

    pub fn seats(&self) -> Seats {
        Seats { yellow_starts: self.yellow_starts == Some(true), two_players: self.two_players == Some(true) }
    }

    /// The fragment that opens this game.
    pub fn fragment(game: &Game, seats: Seats, level: Level) -> String {
        let first = if seats.yellow_starts { "&first=computer" } else { "" };
        if seats.two_players {
            format!("#moves={game}{first}&players=2")
        } else {
            format!("#moves={game}&level={level}{first}")
        }
    }
}

/// The parts of a fragment that are ours, decoded, with their names in lower case.
pub(super) fn parts(fragment: &str) -> Vec<(&'static str, String)> {
    let fragment = percent_decode_str(fragment.trim_start_matches('#')).decode_utf8_lossy().replace('+', " ");
    let part = |part: &str| {
        let (name, value) = part.split_once('=')?;
        // Mail programs turn `&` into `&amp;`.
        let name = name.trim_ascii().to_ascii_lowercase();
        let name = name.strip_prefix("amp;").unwrap_or(&name);
        let name = ["moves", "level", "first", "players"].into_iter().find(|&known| known == name)?;
        Some((name, value.trim_ascii().to_owned()))
    };
    unwrap(&fragment).split('&').filter_map(part).collect()
}

pub(super) fn unwrap(text: &str) -> &str {
    text.trim_matches(|symbol| u8::try_from(symbol).is_ok_and(|byte| WRAPPING.contains(&byte)))
}

fn quote(value: &str) -> String {
    match value.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.to_owned(),
    }
}
