//! The screens' addresses. They live in the fragment, so any host and any path will do.

use super::analysis::Study;
use super::facts::Origin;
use super::learn::Lesson;
use super::puzzles::Source;
use super::review::ReviewedGame;
use super::{Link, reading};
use crate::text::t;

pub(crate) const SETTINGS: &str = "#options";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Route {
    #[default]
    Play,
    Review(ReviewedGame),
    Puzzles(Source),
    Learn,
    Lesson(Lesson),
    Analyse,
    Record,
    Help,
}

/// What a fragment asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Address {
    Screen(Route),
    Settings,
    Game(Link),
    Study(Study),
    /// Why it cannot be opened, and where the player lands.
    Refused(String, Route),
}

const ORIGINS: [(&str, Origin); 2] = [("&shared", Origin::Shared), ("&practice", Origin::Practice)];

impl Route {
    /// Empty for Play.
    pub(crate) fn fragment(&self) -> String {
        match self {
            Self::Play => String::new(),
            Self::Review(ReviewedGame { game, seats, level, origin }) => {
                let origin = ORIGINS.iter().find(|known| known.1 == *origin).map_or("", |known| known.0);
                Link::fragment(game, *seats, *level).replace("#moves=", "#/review/") + origin
            }
            Self::Puzzles(Source::Rated) => "#/puzzles".into(),
            Self::Puzzles(Source::Daily) => "#/puzzles/daily".into(),
            Self::Puzzles(Source::Mistakes) => "#/puzzles/mistakes".into(),
            Self::Puzzles(Source::Shared(game)) => format!("#/puzzles/{game}"),
            Self::Learn => "#/learn".into(),
            Self::Lesson(lesson) => format!("#/learn/{}", lesson.name),
            Self::Analyse => "#/analyse".into(),
            Self::Record => "#/record".into(),
            Self::Help => "#/help".into(),
        }
    }

    pub(crate) fn page_title(&self) -> String {
        if *self == Self::Play { t!("app-name") } else { t!("page-title", screen = self.title()) }
    }

    pub(crate) fn title(&self) -> String {
        match self {
            Self::Play => t!("tab-play"),
            Self::Review(_) => t!("button-review"),
            Self::Puzzles(Source::Daily) => t!("puzzles-daily-title"),
            Self::Puzzles(Source::Mistakes) => t!("puzzles-mistakes-title"),
            Self::Puzzles(_) => t!("tab-puzzles"),
            Self::Learn => t!("tab-learn"),
            Self::Lesson(lesson) => lesson.words("title"),
            Self::Analyse => t!("tab-analyse"),
            Self::Record => t!("tab-record"),
            Self::Help => t!("tab-help"),
        }
    }
}

impl Address {
    pub(crate) fn parse(fragment: &str) -> Self {
        let path = fragment.trim_start_matches('#');
        let refuse = |cause: String, route| Self::Refused(t!("link-refused", cause = cause), route);
        let (screen, rest) =
            path.trim_start_matches('/').split_once('/').unwrap_or((path.trim_start_matches('/'), ""));
        let word = |text: &str| super::link::unwrap(text).trim_end_matches('/').to_ascii_lowercase();
        Self::Screen(match (word(screen).as_str(), word(rest).as_str()) {
            ("" | "play", "") => Route::Play,
            ("options", "") => return Self::Settings,
            ("record", "") => Route::Record,
            ("help", "") => Route::Help,
            ("learn", "") => Route::Learn,
            ("learn", name) => {
                return Lesson::named(name).map_or(refuse(t!("link-no-lesson"), Route::Learn), |lesson| {
                    Self::Screen(Route::Lesson(lesson))
                });
            }
            ("puzzles", "") => Route::Puzzles(Source::Rated),
            ("puzzles", "daily") => Route::Puzzles(Source::Daily),
            ("puzzles", "mistakes") => Route::Puzzles(Source::Mistakes),
            ("puzzles", _) => match reading::linked_game(rest) {
                Ok(game) => Route::Puzzles(Source::Shared(game)),
                Err(error) => return refuse(reading::cause(&error), Route::Puzzles(Source::Rated)),
            },
            ("analyse", "") => Route::Analyse,
            ("analyse", _) => {
                return Study::parse(rest).map_or_else(
                    |cause| refuse(cause, Route::Analyse),
                    |study| Self::Study(Study { saved_as: 0, ..study }),
                );
            }
            ("review", _) => match reading::link(&format!("moves={rest}")) {
                Some(Ok(link)) if !link.game.is_empty() => {
                    let origin = ORIGINS
                        .iter()
                        .find(|known| rest.ends_with(known.0))
                        .map_or(Origin::Own, |known| known.1);
                    Route::Review(ReviewedGame {
                        seats: link.seats(),
                        level: link.level.unwrap_or_default(),
                        game: link.game,
                        origin,
                    })
                }
                Some(Err(cause)) => return refuse(cause, Route::Play),
                _ => return refuse(t!("read-no-moves"), Route::Play),
            },
            _ => {
                let is_bare_moves = path.starts_with(|symbol: char| symbol.is_ascii_digit());
                return match reading::link(&if is_bare_moves {
                    format!("moves={path}")
                } else {
                    path.to_owned()
                }) {
                    Some(Ok(link)) => Self::Game(link),
                    Some(Err(cause)) => refuse(cause, Route::Play),
                    None if path.starts_with('/') => refuse(t!("link-no-screen"), Route::Play),
                    None => Self::Screen(Route::Play),
                };
            }
        })
    }
}
