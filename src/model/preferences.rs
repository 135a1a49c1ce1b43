//! What the player has chosen. Each setting is one of a few named choices, and is saved alone.

use four_engine::Theme;
use serde::{Deserialize, Serialize};

use crate::text::Language;
use super::opponent::Opponent;



#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub opponent: Opponent,
    pub starter: Starter,
    pub two_players: bool,
    /// Every column's verdict stays on show in play.
    pub verdicts: bool,
    pub threats: bool,
    pub sound: bool,
    pub vibration: bool,
    /// The keys 1 to 7 drop nothing.
    pub ignores_digits: bool,
    pub appearance: Appearance,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub puzzle_theme: Option<Theme>,
    pub puzzle_difficulty: Difficulty,
    pub hides_rating: bool,
    /// Analysis shows no verdicts and no advice.
    pub quiet_analysis: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Starter {
    #[default]
    Player,
    /// Yellow, when two people play.
    Computer,
    Turns,
}

impl Starter {
    pub const ALL: [Self; 3] = [Self::Player, Self::Computer, Self::Turns];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Appearance {
    #[default]
    System,
    Light,
    Dark,
}

impl Appearance {
    const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];
}

/// Of rated puzzles, beside what suits the rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easier,
    #[default]
    Normal,
    Harder,
}

impl Difficulty {
    const ALL: [Self; 3] = [Self::Easier, Self::Normal, Self::Harder];
}

/// One field of [`Preferences`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Level,
    Starter,
    TwoPlayers,
    Verdicts,
    Threats,
    Sound,
    Appearance,
    Language,
    PuzzleTheme,
    PuzzleDifficulty,
    HidesRating,
    QuietAnalysis,
    Vibration,
    NumberKeys,
}

/// A setting with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Opponent(Opponent),
    Starter(Starter),
    TwoPlayers(bool),
    Verdicts(bool),
    Threats(bool),
    Sound(bool),
    Appearance(Appearance),
    Language(Option<Language>),
    PuzzleTheme(Option<Theme>),
    PuzzleDifficulty(Difficulty),
    HidesRating(bool),
    QuietAnalysis(bool),
    Vibration(bool),
    NumberKeys(bool),
}

impl Setting {
    pub(crate) const ALL: [Self; 14] = [
        Self::Level,
        Self::Starter,
        Self::TwoPlayers,
        Self::Verdicts,
        Self::Threats,
        Self::Sound,
        Self::Appearance,
        Self::Language,
        Self::PuzzleTheme,
        Self::PuzzleDifficulty,
        Self::HidesRating,
        Self::QuietAnalysis,
        Self::Vibration,
        Self::NumberKeys,
    ];

    /// As stored.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Starter => "starter",
            Self::TwoPlayers => "two-players",
            Self::Verdicts => "verdicts",
            Self::Threats => "threats",
            Self::Sound => "sound",
            Self::Appearance => "theme",
            Self::Language => "language",
            Self::PuzzleTheme => "puzzle-theme",
            Self::PuzzleDifficulty => "puzzle-difficulty",
            Self::HidesRating => "hides-rating",
            Self::QuietAnalysis => "quiet-analysis",
            Self::Vibration => "vibration",
            Self::NumberKeys => "number-keys",
        }
    }

    pub(crate) fn choices(self) -> Vec<Choice> {
        let switch = |choice: fn(bool) -> Choice| vec![choice(false), choice(true)];
        match self {
            Self::Level => Opponent::all().map(Choice::Opponent).collect(),
            Self::Starter => Starter::ALL.map(Choice::Starter).into(),
            Self::TwoPlayers => switch(Choice::TwoPlayers),
            Self::Verdicts => switch(Choice::Verdicts),
            Self::Threats => switch(Choice::Threats),
            Self::Sound => switch(Choice::Sound),
            Self::Appearance => Appearance::ALL.map(Choice::Appearance).into(),
            Self::Language => none_or_one_of(Language::ALL).map(Choice::Language).collect(),
            Self::PuzzleTheme => none_or_one_of(&Theme::ALL).map(Choice::PuzzleTheme).collect(),
            Self::PuzzleDifficulty => Difficulty::ALL.map(Choice::PuzzleDifficulty).into(),
            Self::HidesRating => switch(Choice::HidesRating),
            Self::QuietAnalysis => switch(Choice::QuietAnalysis),
            Self::Vibration => switch(Choice::Vibration),
            Self::NumberKeys => switch(Choice::NumberKeys),
        }
    }

    pub(crate) fn choice_named(self, name: &str) -> Option<Choice> {
        self.choices().into_iter().find(|choice| choice.name() == name)
    }
}

fn none_or_one_of<T: Copy>(values: &[T]) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(values.iter().copied().map(Some))
}

impl Choice {
    pub(crate) fn setting(self) -> Setting {
        match self {
            Self::Opponent(_) => Setting::Level,
            Self::Starter(_) => Setting::Starter,
            Self::TwoPlayers(_) => Setting::TwoPlayers,
            Self::Verdicts(_) => Setting::Verdicts,
            Self::Threats(_) => Setting::Threats,
            Self::Sound(_) => Setting::Sound,
            Self::Appearance(_) => Setting::Appearance,
            Self::Language(_) => Setting::Language,
            Self::PuzzleTheme(_) => Setting::PuzzleTheme,
            Self::PuzzleDifficulty(_) => Setting::PuzzleDifficulty,
            Self::HidesRating(_) => Setting::HidesRating,
            Self::QuietAnalysis(_) => Setting::QuietAnalysis,
            Self::Vibration(_) => Setting::Vibration,
            Self::NumberKeys(_) => Setting::NumberKeys,
        }
    }

    /// As stored.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Opponent(opponent) => opponent.name(),
            Self::Starter(Starter::Player) => "player",
            Self::Starter(Starter::Computer) => "computer",
            Self::Starter(Starter::Turns) => "turns",
            Self::Appearance(Appearance::System) => "system",
            Self::Appearance(Appearance::Light) => "light",
            Self::Appearance(Appearance::Dark) => "dark",
            Self::Language(language) => language.map_or("browser", |language| language.code),
            Self::PuzzleTheme(theme) => theme.map_or("any", Theme::name),
            Self::PuzzleDifficulty(Difficulty::Easier) => "easier",
            Self::PuzzleDifficulty(Difficulty::Normal) => "normal",
            Self::PuzzleDifficulty(Difficulty::Harder) => "harder",
            Self::HidesRating(is_on)
            | Self::TwoPlayers(is_on)
            | Self::Verdicts(is_on)
            | Self::Threats(is_on)
            | Self::Sound(is_on)
            | Self::Vibration(is_on)
            | Self::NumberKeys(is_on)
            | Self::QuietAnalysis(is_on) => {
                if is_on {
                    "on"
                } else {
                    "off"
                }
            }
        }
    }
}

impl Preferences {
    pub(crate) fn get(self, setting: Setting) -> Choice {
        match setting {
            Setting::Level => Choice::Opponent(self.opponent),
            Setting::Starter => Choice::Starter(self.starter),
            Setting::TwoPlayers => Choice::TwoPlayers(self.two_players),
            Setting::Verdicts => Choice::Verdicts(self.verdicts),
            Setting::Threats => Choice::Threats(self.threats),
            Setting::Sound => Choice::Sound(self.sound),
            Setting::Appearance => Choice::Appearance(self.appearance),
            Setting::Language => Choice::Language(self.language),
            Setting::PuzzleTheme => Choice::PuzzleTheme(self.puzzle_theme),
            Setting::PuzzleDifficulty => Choice::PuzzleDifficulty(self.puzzle_difficulty),
            Setting::HidesRating => Choice::HidesRating(self.hides_rating),
            Setting::QuietAnalysis => Choice::QuietAnalysis(self.quiet_analysis),
            Setting::Vibration => Choice::Vibration(self.vibration),
            Setting::NumberKeys => Choice::NumberKeys(!self.ignores_digits),
        }
    }

    pub(crate) fn set(&mut self, choice: Choice) {
        match choice {
            Choice::Opponent(opponent) => self.opponent = opponent,
            Choice::Starter(starter) => self.starter = starter,
            Choice::TwoPlayers(is_on) => self.two_players = is_on,
            Choice::Verdicts(is_on) => self.verdicts = is_on,
            Choice::Threats(is_on) => self.threats = is_on,
            Choice::Sound(is_on) => self.sound = is_on,
            Choice::Appearance(appearance) => self.appearance = appearance,
            Choice::Language(language) => self.language = language,
            Choice::PuzzleTheme(theme) => self.puzzle_theme = theme,
            Choice::PuzzleDifficulty(difficulty) => self.puzzle_difficulty = difficulty,
            Choice::HidesRating(is_on) => self.hides_rating = is_on,
            Choice::QuietAnalysis(is_on) => self.quiet_analysis = is_on,
            Choice::Vibration(is_on) => self.vibration = is_on,
            Choice::NumberKeys(is_on) => self.ignores_digits = !is_on,
        }
    }
}
