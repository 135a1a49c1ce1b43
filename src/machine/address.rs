//! Reading the fragment of an address.

use four_engine::{LineName, Repertoire};
use percent_encoding::percent_decode_str;

use super::route::{FriendAddress, PuzzleSource, Route, Sheet};
use crate::model::clock::Day;
use crate::model::game::link::GameLink;
use crate::model::game::link_fields::{first_word, without_wrapping};
use crate::model::game::reading;
use crate::model::people::friend::link::FriendLink;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::model::training::lesson::Lesson;
use crate::model::training::study::OpenStudy;
use crate::model::training::weakness::Weakness;
use crate::text::t;

/// What a fragment asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Address {
    Screen(Route),
    Sheet(Sheet),
    Game(GameLink),
    Study(OpenStudy),
    /// The address cannot be opened. This holds the reason, and the route to show instead.
    Refused(String, Route),
}

impl Address {
    pub(crate) fn parse(fragment: &str) -> Self {
        let path = fragment.trim_start_matches('#');
        let refuse = |cause: String, route| Self::Refused(t!("link-refused", cause = cause), route);
        match FriendLink::find(path) {
            Some(Ok(link)) => return Self::Screen(link.route()),
            Some(Err(cause)) => return refuse(cause, Route::Friends),
            None => {}
        }
        let (screen, rest) =
            path.trim_start_matches('/').split_once('/').unwrap_or((path.trim_start_matches('/'), ""));
        let word = |text: &str| without_wrapping(text).trim_end_matches('/').to_ascii_lowercase();
        Self::Screen(match (word(screen).as_str(), word(rest).as_str()) {
            ("" | "play", "") => Route::Play,
            ("options", "") => return Self::Sheet(Sheet::Settings),
            ("opponents", "") => return Self::Sheet(Sheet::Opponents),
            ("record", "") => Route::Record,
            ("help", "") => Route::Help,
            ("players", "") => Route::Players,
            ("friend", "") => Route::Friend(FriendAddress::New),
            ("friend", _) => return refuse(t!("friend-link-damaged"), Route::Friends),
            ("friends", "") => Route::Friends,
            ("friends", line) => Route::Friend(FriendAddress::Kept(line.parse().unwrap_or_default())),
            ("learn", "") => Route::Learn,
            ("learn", name) => {
                return Lesson::named(name).map_or(refuse(t!("link-no-lesson"), Route::Learn), |lesson| {
                    Self::Screen(Route::Lesson(lesson))
                });
            }
            ("openings", "") => Route::Openings,
            ("openings", "practice") => Route::OpeningPractice(None),
            ("openings", name) => {
                match LineName::parse(name).and_then(|name| Repertoire::bundled().line(name)) {
                    Some(line) => Route::OpeningPractice(Some(line.name)),
                    None => return refuse(t!("link-no-opening"), Route::Openings),
                }
            }
            ("puzzles", "") => Route::Puzzles(PuzzleSource::Rated),
            ("puzzles", "daily") => Route::Puzzles(PuzzleSource::Daily(None)),
            ("puzzles", path) if path.starts_with("daily/") => match day(&path["daily/".len()..]) {
                Some(day) => Route::Puzzles(PuzzleSource::Daily(Some(day))),
                None => return refuse(t!("link-no-date"), Route::Puzzles(PuzzleSource::Daily(None))),
            },
            ("puzzles", "missed") => Route::Puzzles(PuzzleSource::Missed),
            ("puzzles", path) if path.starts_with("practice/") => {
                match Weakness::ALL.into_iter().find(|weakness| weakness.name() == &path["practice/".len()..])
                {
                    Some(weakness) => Route::Puzzles(PuzzleSource::Practice(weakness)),
                    None => return refuse(t!("link-no-screen"), Route::Puzzles(PuzzleSource::Rated)),
                }
            }
            ("puzzles", "history") => Route::PuzzleHistory,
            ("puzzles", "mistakes") => Route::Puzzles(PuzzleSource::Mistakes),
            ("puzzles", _) => match reading::linked_game(rest) {
                Ok(game) => Route::Puzzles(PuzzleSource::Shared(game)),
                Err(error) => return refuse(reading::cause(&error), Route::Puzzles(PuzzleSource::Rated)),
            },
            ("analyse", "") => Route::Analyse,
            ("analyse", "setup") => Route::SetUp,
            ("analyse", _) => {
                return OpenStudy::parse(rest).map_or_else(
                    |cause| refuse(cause, Route::Analyse),
                    |study| Self::Study(OpenStudy { saved_as: 0, ..study }),
                );
            }
            ("review", _) => {
                let fields = GameLink::fields(&format!("moves={rest}"));
                match GameLink::read(&fields) {
                    Some(Ok(link)) if !link.game.is_empty() => {
                        Route::Review(ReviewedGame::of_link(link, &fields))
                    }
                    Some(Err(cause)) => return refuse(cause, Route::Play),
                    _ => return refuse(t!("read-no-moves"), Route::Play),
                }
            }
            _ => {
                let is_bare_moves = path.starts_with(|symbol: char| symbol.is_ascii_digit());
                let text = if is_bare_moves { format!("moves={path}") } else { path.to_owned() };
                return match GameLink::read(&GameLink::fields(&text)) {
                    Some(Ok(link)) => Self::Game(link),
                    Some(Err(cause)) => refuse(cause, Route::Play),
                    None if path.starts_with('/') => refuse(t!("link-no-screen"), Route::Play),
                    None => Self::Screen(Route::Play),
                };
            }
        })
    }
}

/// Reads a date such as `2027-03-02`, which may have a chat's words after it.
fn day(text: &str) -> Option<Day> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    Day::of(first_word(&text).parse().ok()?)
}
