//! The screens' addresses. They live in the fragment, so any host and any path will do.

use four_engine::{Game, LineName};

use crate::model::clock::Day;
use crate::model::game::lineup::Colour;
use crate::model::game::origin::Origin;
use crate::model::game::series::Line;
use crate::model::people::friend::games::FriendGame;
use crate::model::people::friend::link::FriendLink;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::model::training::lesson::Lesson;
use crate::model::training::weakness::Weakness;
use crate::text::t;

/// What can lie over a screen. A sheet has an entry in the browser's history, so that Back closes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    Settings,
    /// The list of opponents, which only Play has.
    Opponents,
}

impl Sheet {
    pub(crate) fn fragment(self) -> &'static str {
        match self {
            Self::Settings => "#options",
            Self::Opponents => "#opponents",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(name(RouteKind), derive(strum::EnumIter)))]
pub(crate) enum Route {
    #[default]
    Play,
    Review(ReviewedGame),
    Puzzles(PuzzleSource),
    PuzzleHistory,
    Learn,
    Lesson(Lesson),
    Openings,
    /// Practice of one line, or for `None` of whatever is due or new.
    OpeningPractice(Option<LineName>),
    Analyse,
    /// Analyse, while a position is being set up. It has an address so that Back ends it.
    SetUp,
    Record,
    Help,
    Friend(FriendAddress),
    /// The list of games by link.
    Friends,
    Players,
}

/// Which game by link is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FriendAddress {
    New,
    /// The code of a link, which holds the whole game.
    Link(String),
    /// The id of a line that this player has.
    Kept(u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(name(PuzzleSourceKind), derive(strum::EnumIter)))]
pub(crate) enum PuzzleSource {
    /// The next unseen puzzle near the player's rating.
    Rated,
    /// The puzzle of this date, or for `None` of today.
    Daily(Option<Day>),
    Mistakes,
    /// The puzzles that were missed and have not been solved since, one after another.
    Missed,
    /// Unseen puzzles on one kind of slip. They are not rated.
    Practice(Weakness),
    Shared(Game),
}

impl Route {
    /// Routes with the same name share a view. The page shows the name in `data-screen`.
    pub(crate) fn screen_name(&self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Review(_) => "review",
            Self::Puzzles(_) => "puzzles",
            Self::PuzzleHistory => "puzzle-history",
            Self::Learn => "learn",
            Self::Lesson(_) => "lesson",
            Self::Openings => "openings",
            Self::OpeningPractice(_) => "opening-practice",
            Self::Analyse | Self::SetUp => "analyse",
            Self::Record => "record",
            Self::Help => "help",
            Self::Friend(_) => "friend",
            Self::Friends => "friends",
            Self::Players => "players",
        }
    }

    /// The fragment of this route's address, which is empty for Play.
    pub(crate) fn fragment(&self) -> String {
        match self {
            Self::Play => String::new(),
            Self::Review(game) => game.fragment(),
            Self::Puzzles(PuzzleSource::Rated) => "#/puzzles".into(),
            Self::Puzzles(PuzzleSource::Daily(None)) => "#/puzzles/daily".into(),
            Self::Puzzles(PuzzleSource::Daily(Some(day))) => format!("#/puzzles/daily/{day}"),
            Self::Puzzles(PuzzleSource::Missed) => "#/puzzles/missed".into(),
            Self::Puzzles(PuzzleSource::Practice(weakness)) => {
                format!("#/puzzles/practice/{}", weakness.name())
            }
            Self::PuzzleHistory => "#/puzzles/history".into(),
            Self::SetUp => "#/analyse/setup".into(),
            Self::Puzzles(PuzzleSource::Mistakes) => "#/puzzles/mistakes".into(),
            Self::Puzzles(PuzzleSource::Shared(game)) => format!("#/puzzles/{game}"),
            Self::Learn => "#/learn".into(),
            Self::Lesson(lesson) => format!("#/learn/{}", lesson.name),
            Self::Openings => "#/openings".into(),
            Self::OpeningPractice(None) => "#/openings/practice".into(),
            Self::OpeningPractice(Some(line)) => format!("#/openings/{line}"),
            Self::Analyse => "#/analyse".into(),
            Self::Record => "#/record".into(),
            Self::Help => "#/help".into(),
            Self::Friend(FriendAddress::New) => "#/friend".into(),
            Self::Friend(FriendAddress::Link(code)) => format!("#/friend/{code}"),
            Self::Friend(FriendAddress::Kept(line)) => format!("#/friends/{line}"),
            Self::Friends => "#/friends".into(),
            Self::Players => "#/players".into(),
        }
    }

    /// The slot that holds this route's work in hand. Two addresses for the same thing share a slot.
    pub(crate) fn work_slot(&self, today: Day) -> String {
        match self {
            Self::Play => "play".into(),
            Self::SetUp => Self::Analyse.work_slot(today),
            Self::Puzzles(PuzzleSource::Daily(None)) => {
                Self::Puzzles(PuzzleSource::Daily(Some(today))).work_slot(today)
            }
            // A review stays open while it changes the side that it looks at.
            Self::Review(reviewed) if reviewed.side.is_some() => {
                Self::Review(ReviewedGame { side: None, ..reviewed.clone() }).work_slot(today)
            }
            Self::Review(_)
            | Self::Puzzles(_)
            | Self::PuzzleHistory
            | Self::Learn
            | Self::Lesson(_)
            | Self::Openings
            | Self::OpeningPractice(_)
            | Self::Analyse
            | Self::Record
            | Self::Help
            | Self::Friend(_)
            | Self::Friends
            | Self::Players => self.fragment().replace("#/", ""),
        }
    }

    pub(crate) fn page_title(&self) -> String {
        if *self == Self::Play { t!("app-name") } else { t!("page-title", screen = self.title()) }
    }

    pub(crate) fn title(&self) -> String {
        match self {
            Self::Play => t!("tab-play"),
            Self::Review(_) => t!("button-review"),
            Self::Puzzles(PuzzleSource::Daily(_)) => t!("puzzles-daily-title"),
            Self::Puzzles(PuzzleSource::Missed) => t!("puzzles-missed-title"),
            Self::Puzzles(PuzzleSource::Practice(weakness)) => {
                t!("history-practise", theme = t!("weakness-name", kind = weakness.name()))
            }
            Self::PuzzleHistory => t!("history-title"),
            Self::Puzzles(PuzzleSource::Mistakes) => t!("puzzles-mistakes-title"),
            Self::Puzzles(_) => t!("tab-puzzles"),
            Self::Learn => t!("tab-learn"),
            Self::Lesson(lesson) => lesson.words("title"),
            Self::Openings => t!("openings-title"),
            Self::OpeningPractice(_) => t!("openings-practice-title"),
            Self::Analyse | Self::SetUp => t!("tab-analyse"),
            Self::Record => t!("tab-record"),
            Self::Help => t!("tab-help"),
            Self::Friend(_) => t!("friend-title"),
            Self::Friends => t!("friends-title"),
            Self::Players => t!("players-title"),
        }
    }
}

impl Line {
    pub(crate) fn route(self) -> Route {
        Route::Friend(FriendAddress::Kept(self.id()))
    }
}

impl FriendGame {
    pub(crate) fn route(&self) -> Route {
        self.line().route()
    }

    pub(crate) fn review(&self) -> Route {
        Route::Review(ReviewedGame {
            game: self.game.clone(),
            lineup: self.key.lineup(),
            origin: Origin::Own,
            is_only_watched: false,
            by_link: Some(self.colour),
            kept_as: Some(self.id()),
            given_discs: self.key.given_discs,
            side: None,
            resigner: Colour::ALL
                .into_iter()
                .find(|&colour| self.has_resigned(colour) && !self.has_resigned(colour.other())),
        })
    }
}

impl FriendLink {
    pub(crate) fn route(&self) -> Route {
        Route::Friend(FriendAddress::Link(self.code()))
    }
}
