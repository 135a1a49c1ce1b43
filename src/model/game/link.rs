//! A link to a game: `#moves=4453&level=classic&first=computer&players=2`.

use four_engine::{Game, Side};
use percent_encoding::percent_decode_str;

use super::lineup::Lineup;
use super::link_fields::{LinkFields, without_wrapping};
use super::opponent::Opponent;
use super::reading;
use crate::text::t;

/// An error message quotes at most this many characters of an invalid value.
const QUOTED_CHARS: usize = 24;

/// The contents of a link to a game. A field that the link does not mention is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameLink {
    pub game: Game,
    pub opponent: Option<Opponent>,
    pub yellow_starts: Option<bool>,
    pub two_players: Option<bool>,
    pub plays_yellow: bool,
    /// How many of the moves a fair start made.
    pub given_discs: u8,
}

impl GameLink {
    /// Decodes the fragment before parsing it, because some programs encode all of it, `=` and `&` included.
    pub(crate) fn fields(fragment: &str) -> LinkFields {
        LinkFields::parse(without_wrapping(&percent_decode_str(fragment).decode_utf8_lossy()))
    }

    /// Returns `None` if the fields do not describe a game. The error is a sentence for the player.
    pub(crate) fn read(fields: &LinkFields) -> Option<Result<Self, String>> {
        let is_a_game = ["moves", "level", "first", "players"].into_iter().any(|name| fields.has(name));
        is_a_game.then(|| Self::checked(fields))
    }

    fn checked(fields: &LinkFields) -> Result<Self, String> {
        let game = fields.value("moves").map(reading::linked_game).transpose();
        let game = game.map_err(|error| reading::cause(&error))?.unwrap_or_default();
        Ok(Self {
            given_discs: fields.word("start").map_or(Ok(0), |word| read_given_discs(word, &game))?,
            game,
            opponent: fields.word("level").map(read_opponent).transpose()?,
            yellow_starts: fields.word("first").map(read_yellow_starts).transpose()?,
            two_players: fields.word("players").map(read_two_players).transpose()?,
            plays_yellow: fields.word("you").is_some_and(|colour| colour.eq_ignore_ascii_case("yellow")),
        })
    }

    /// `default` is the opponent where the link names none.
    pub(crate) fn lineup(&self, default: Opponent) -> Lineup {
        let opponent = (self.two_players != Some(true)).then(|| self.opponent.unwrap_or(default));
        Lineup::new(self.yellow_starts == Some(true), opponent).playing_yellow_if(self.plays_yellow)
    }

    /// The fragment that opens `game` in Play.
    pub(crate) fn fragment(game: &Game, lineup: Lineup, given_discs: u8) -> String {
        let first = if lineup.own_side() == Side::Second { "&first=computer" } else { "" };
        let colour = if lineup.plays_yellow() { "&you=yellow" } else { "" };
        let start = match game.len().min(given_discs.into()) {
            0 => String::new(),
            discs => format!("&start={discs}"),
        };
        match lineup.opponent() {
            Some(opponent) => format!("#moves={game}&level={}{first}{colour}{start}", opponent.name()),
            None => format!("#moves={game}{first}&players=2{start}"),
        }
    }
}

fn read_given_discs(word: &str, game: &Game) -> Result<u8, String> {
    word.parse().ok().filter(|&discs| usize::from(discs) <= game.len()).ok_or_else(|| t!("link-start"))
}

fn read_opponent(word: &str) -> Result<Opponent, String> {
    if word.eq_ignore_ascii_case(Opponent::EvenMatch.name()) {
        return Ok(Opponent::EvenMatch);
    }
    word.parse().map(Opponent::Level).map_err(|_| t!("link-level", value = quote(word)))
}

fn read_yellow_starts(word: &str) -> Result<bool, String> {
    match word.to_ascii_lowercase().as_str() {
        "player" => Ok(false),
        "computer" => Ok(true),
        _ => Err(t!("link-first", value = quote(word))),
    }
}

fn read_two_players(word: &str) -> Result<bool, String> {
    match word {
        "1" => Ok(false),
        "2" => Ok(true),
        _ => Err(t!("link-players")),
    }
}

fn quote(value: &str) -> String {
    match value.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.to_owned(),
    }
}
