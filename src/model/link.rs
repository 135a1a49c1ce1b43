//! Links: `#moves=4453&level=classic&first=computer&players=2`.

use four_engine::{Game, Level, NotationError};
use percent_encoding::percent_decode_str;

use super::preferences::Starter;
use super::round::Seats;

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
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), LinkError> {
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

    pub(crate) fn starter(&self) -> Option<Starter> {
        self.yellow_starts.map(|yellow| if yellow { Starter::Computer } else { Starter::Player })
    }

    pub fn seats(&self) -> Seats {
        Seats { yellow_starts: self.yellow_starts == Some(true), two_players: self.two_players == Some(true) }
    }

    /// The fragment that opens this game.
    pub fn fragment(game: &Game, seats: Seats, level: Level) -> String {
        Self::fragment_against(game, seats, level.name())
    }

    pub(crate) fn fragment_against(game: &Game, seats: Seats, level: &str) -> String {
        let first = if seats.yellow_starts { "&first=computer" } else { "" };
        if seats.two_players {
            format!("#moves={game}{first}&players=2")
        } else {
            format!("#moves={game}&level={level}{first}")
        }
    }
}

/// The parts of a fragment that are ours, decoded, with their names in lower case.
pub(crate) fn parts(fragment: &str) -> Vec<(&'static str, String)> {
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

pub(crate) fn unwrap(text: &str) -> &str {
    text.trim_matches(|symbol| u8::try_from(symbol).is_ok_and(|byte| WRAPPING.contains(&byte)))
}

fn quote(value: &str) -> String {
    match value.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.to_owned(),
    }
}
