//! The screens' addresses. They live in the fragment, so any host and any path will do.

use four_engine::Game;

use super::facts::game_result::Origin;
use super::lesson::Lesson;
use super::link::Link;
use super::reviewed_game::ReviewedGame;
use crate::text::t;

pub(crate) const SETTINGS_FRAGMENT: &str = "#options";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Route {
    #[default]
    Play,
    Review(ReviewedGame),
    Puzzles(PuzzleSource),
    Learn,
    Lesson(Lesson),
    Analyse,
    Record,
    Help,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleSource {
    /// The next unseen one near the player's rating.
    Rated,
    Daily,
    Mistakes,
    Shared(Game),
}

pub(crate) const ORIGINS: [(&str, Origin); 2] =
    [("&shared", Origin::Shared), ("&practice", Origin::Practice)];

impl Route {
    /// Routes with one name share a view. The page has it in `data-screen`.
    pub(crate) fn screen_name(&self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Review(_) => "review",
            Self::Puzzles(_) => "puzzles",
            Self::Learn => "learn",
            Self::Lesson(_) => "lesson",
            Self::Analyse => "analyse",
            Self::Record => "record",
            Self::Help => "help",
        }
    }

    /// Empty for Play.
    pub(crate) fn fragment(&self) -> String {
        match self {
            Self::Play => String::new(),
            Self::Review(ReviewedGame { game, seats, level, origin }) => {
                let origin = ORIGINS.iter().find(|known| known.1 == *origin).map_or("", |known| known.0);
                Link::fragment(game, *seats, *level).replace("#moves=", "#/review/") + origin
            }
            Self::Puzzles(PuzzleSource::Rated) => "#/puzzles".into(),
            Self::Puzzles(PuzzleSource::Daily) => "#/puzzles/daily".into(),
            Self::Puzzles(PuzzleSource::Mistakes) => "#/puzzles/mistakes".into(),
            Self::Puzzles(PuzzleSource::Shared(game)) => format!("#/puzzles/{game}"),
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
            Self::Puzzles(PuzzleSource::Daily) => t!("puzzles-daily-title"),
            Self::Puzzles(PuzzleSource::Mistakes) => t!("puzzles-mistakes-title"),
            Self::Puzzles(_) => t!("tab-puzzles"),
            Self::Learn => t!("tab-learn"),
            Self::Lesson(lesson) => lesson.words("title"),
            Self::Analyse => t!("tab-analyse"),
            Self::Record => t!("tab-record"),
            Self::Help => t!("tab-help"),
        }
    }
}
