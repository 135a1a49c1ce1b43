//! What the player has chosen. Each setting is one of a few named values, and is saved alone.

use four_engine::{RatedPlayer, Theme};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::model::game::lineup::Who;
use crate::model::game::opponent::Opponent;
use crate::text::{Language, names, t};

/// Makes [`Setting`], [`Choice`] and [`Preferences`] from one list, so that none of them can lack a setting.
macro_rules! settings {
    ($($(#[$attribute:meta])* $setting:ident { $field:ident: $value:ty = $default:expr })*) => {
        /// One field of [`Preferences`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum Setting {
            $($(#[$attribute])* $setting),*
        }

        /// A setting with a value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Choice {
            $($setting($value)),*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct Preferences {
            $(pub $field: $value),*
        }

        impl Default for Preferences {
            fn default() -> Self {
                Self { $($field: $default),* }
            }
        }

        impl Preferences {
            pub(crate) fn get(self, setting: Setting) -> Choice {
                match setting {
                    $(Setting::$setting => Choice::$setting(self.$field)),*
                }
            }

            pub(crate) fn set(&mut self, choice: Choice) {
                match choice {
                    $(Choice::$setting(value) => self.$field = value),*
                }
            }
        }

        impl Setting {
            pub(crate) fn choices(self) -> Vec<Choice> {
                match self {
                    $(Self::$setting => <$value>::values().map(Choice::$setting).collect()),*
                }
            }
        }

        impl Choice {
            pub(crate) fn setting(self) -> Setting {
                match self {
                    $(Self::$setting(_) => Setting::$setting),*
                }
            }

            /// The value's name in storage.
            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$setting(value) => SettingValue::name(value)),*
                }
            }

            /// The value as a list shows it.
            fn label(self) -> String {
                match self {
                    $(Self::$setting(value) => SettingValue::label(value)),*
                }
            }
        }
    };
}

// A setting's name in storage is its variant's name in kebab case, unless `serialize` gives another.
settings! {
    #[strum(serialize = "level")]
    Opponent { opponent: Opponent = Opponent::default() }
    Starter { starter: Starter = Starter::Automatic }
    TwoPlayers { two_players: bool = false }
    /// Every column's verdict stays on show in play.
    Verdicts { verdicts: bool = false }
    /// Analyse and Review mark the threats. A game has a switch of its own.
    Threats { threats: bool = false }
    /// The first tap shows a disc, and the second drops it.
    ConfirmMoves { confirm_moves: bool = false }
    /// A new game by link begins from a fair start.
    FairStart { fair_start: bool = false }
    Sound { sound: bool = false }
    Vibration { vibration: bool = false }
    /// The keys 1 to 7 drop discs.
    NumberKeys { number_keys: bool = true }
    #[strum(serialize = "theme")]
    Appearance { appearance: Appearance = Appearance::System }
    /// `None` follows the browser.
    Language { language: Option<Language> = None }
    PuzzleTheme { puzzle_theme: Option<Theme> = None }
    PuzzleDifficulty { puzzle_difficulty: Difficulty = Difficulty::Normal }
    /// The player has been told that this browser will erase their record.
    KnowsOfErasing { knows_of_erasing: bool = false }
    /// A screen reader has told the player how to ask about the board.
    KnowsOfAsking { knows_of_asking: bool = false }
    HidesRating { hides_rating: bool = false }
    /// Analyse shows no verdicts and no advice.
    QuietAnalysis { quiet_analysis: bool = false }
    /// Whose likely moves Analyse and hints tell of.
    Crowd { crowd: Crowd = Crowd::LikeMe }
}

impl Preferences {
    /// A choice as a list shows it. Two people go by their colours, and one does not.
    pub(crate) fn label(self, choice: Choice) -> String {
        match choice {
            Choice::Starter(Starter::Player) if !self.two_players => Who::You.label(),
            Choice::Starter(Starter::Computer) if !self.two_players => Who::Computer(self.opponent).label(),
            _ => choice.label(),
        }
    }
}

impl Setting {
    /// The setting's name in storage.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn choice_named(self, name: &str) -> Option<Choice> {
        self.choices().into_iter().find(|choice| choice.name() == name)
    }
}

/// What a setting can hold.
trait SettingValue: Copy {
    fn values() -> impl Iterator<Item = Self>;

    /// The value's name in storage.
    fn name(self) -> &'static str;

    /// The value as a list shows it.
    fn label(self) -> String;
}

impl SettingValue for bool {
    fn values() -> impl Iterator<Item = Self> {
        [false, true].into_iter()
    }

    fn name(self) -> &'static str {
        if self { "on" } else { "off" }
    }

    /// A switch shows its value without words.
    fn label(self) -> String {
        String::new()
    }
}

impl SettingValue for Opponent {
    fn values() -> impl Iterator<Item = Self> {
        Self::all()
    }

    fn name(self) -> &'static str {
        self.name()
    }

    fn label(self) -> String {
        self.label()
    }
}

impl SettingValue for Option<Language> {
    fn values() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Language::ALL.iter().copied().map(Some))
    }

    fn name(self) -> &'static str {
        self.map_or("browser", |language| language.code)
    }

    fn label(self) -> String {
        self.map_or_else(|| t!("language-browser"), |language| language.name.into())
    }
}

impl SettingValue for Option<Theme> {
    fn values() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Theme::ALL.map(Some))
    }

    fn name(self) -> &'static str {
        self.map_or("any", Theme::name)
    }

    fn label(self) -> String {
        self.map_or_else(|| t!("puzzles-any-theme"), names::theme)
    }
}

/// An enum whose derives list and name its values, so that it only has to supply their labels.
trait Labelled: Copy + IntoEnumIterator + Into<&'static str> {
    fn words(self) -> String;
}

impl<T: Labelled> SettingValue for T {
    fn values() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    fn name(self) -> &'static str {
        self.into()
    }

    fn label(self) -> String {
        self.words()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Starter {
    /// Even matches go by turns, and the player starts every other kind of game.
    Automatic,
    Player,
    /// The computer starts, or yellow in a two-player game.
    Computer,
    Turns,
}

impl Labelled for Starter {
    fn words(self) -> String {
        match self {
            Self::Automatic => t!("starter-automatic"),
            Self::Player => t!("starter-player"),
            Self::Computer => t!("starter-computer"),
            Self::Turns => t!("starter-turns"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Appearance {
    System,
    Light,
    Dark,
}

impl Labelled for Appearance {
    fn words(self) -> String {
        match self {
            Self::System => t!("theme-system"),
            Self::Light => t!("theme-light"),
            Self::Dark => t!("theme-dark"),
        }
    }
}

/// How hard rated puzzles are, compared with those that suit the player's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Difficulty {
    Easier,
    Normal,
    Harder,
}

impl Labelled for Difficulty {
    fn words(self) -> String {
        t!("difficulty-name", kind = self.name())
    }
}

/// People of some rating, as the rated player models them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub(crate) enum Crowd {
    #[strum(serialize = "mine")]
    LikeMe,
    #[strum(serialize = "400")]
    Rated400,
    #[strum(serialize = "800")]
    Rated800,
    #[strum(serialize = "1200")]
    Rated1200,
    #[strum(serialize = "1600")]
    Rated1600,
}

impl Crowd {
    /// Returns `None` for people with the player's own rating.
    pub(crate) fn player(self) -> Option<RatedPlayer> {
        self.name().parse().ok()
    }
}

impl Labelled for Crowd {
    fn words(self) -> String {
        self.player().map_or_else(|| t!("crowd-like-me"), |player| player.to_string())
    }
}
