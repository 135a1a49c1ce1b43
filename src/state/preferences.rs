//! What the player has chosen. Each setting is one of a few named options, and is saved alone.

use four_engine::{Level, Theme};

use super::{Settings, Starter};
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Level,
    Starter,
    TwoPlayers,
    /// Every column's verdict stays on show in play.
    Verdicts,
    Threats,
    Sound,
    Appearance,
    Language,
    PuzzleTheme,
    /// Analysis shows no verdicts and no advice.
    QuietAnalysis,
}

impl Setting {
    pub(crate) const ALL: [Self; 10] = [
        Self::Level,
        Self::Starter,
        Self::TwoPlayers,
        Self::Verdicts,
        Self::Threats,
        Self::Sound,
        Self::Appearance,
        Self::Language,
        Self::PuzzleTheme,
        Self::QuietAnalysis,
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
            Self::QuietAnalysis => "quiet-analysis",
        }
    }

    /// As stored.
    pub(crate) fn options(self) -> Vec<&'static str> {
        match self {
            Self::Level => Level::ALL.map(Level::name).to_vec(),
            Self::Starter => vec!["player", "computer", "turns"],
            Self::Appearance => vec!["system", "light", "dark"],
            Self::Language => {
                ["browser"].into_iter().chain(Language::ALL.iter().map(|known| known.code)).collect()
            }
            Self::PuzzleTheme => {
                ["any"].into_iter().chain(Theme::ALL.iter().map(|theme| theme.name())).collect()
            }
            _ => vec!["off", "on"],
        }
    }
}

/// The index of each setting's option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preferences([usize; Setting::ALL.len()]);

impl Default for Preferences {
    fn default() -> Self {
        Settings::default().into()
    }
}

impl Preferences {
    pub(crate) fn get(self, setting: Setting) -> usize {
        self.0[setting as usize]
    }

    pub(crate) fn set(&mut self, setting: Setting, option: usize) {
        self.0[setting as usize] = option.min(setting.options().len() - 1);
    }

    pub(crate) fn option(self, setting: Setting) -> &'static str {
        setting.options()[self.get(setting)]
    }

    pub(crate) fn is_on(self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    pub(crate) fn level(self) -> Level {
        Level::ALL[self.get(Setting::Level)]
    }

    pub(crate) fn starter(self) -> Starter {
        Starter::ALL[self.get(Setting::Starter)]
    }

    /// `None` follows the browser.
    pub(crate) fn language(self) -> Option<Language> {
        Language::of_tag(self.option(Setting::Language))
    }

    pub(crate) fn puzzle_theme(self) -> Option<Theme> {
        Theme::ALL.get(self.get(Setting::PuzzleTheme).checked_sub(1)?).copied()
    }
}

impl Settings {
    /// The option that each of these stands for.
    pub(crate) fn choices(self) -> [(Setting, usize); 5] {
        [
            (Setting::Level, self.level as usize),
            (Setting::Starter, self.starter as usize),
            (Setting::TwoPlayers, self.two_players.into()),
            (Setting::Verdicts, self.verdicts.into()),
            (Setting::Sound, self.sound.into()),
        ]
    }
}

impl From<Settings> for Preferences {
    fn from(settings: Settings) -> Self {
        let mut preferences = Self([0; Setting::ALL.len()]);
        settings.choices().into_iter().for_each(|(setting, option)| preferences.set(setting, option));
        preferences
    }
}

impl From<Preferences> for Settings {
    fn from(preferences: Preferences) -> Self {
        Self {
            level: preferences.level(),
            starter: preferences.starter(),
            two_players: preferences.is_on(Setting::TwoPlayers),
            verdicts: preferences.is_on(Setting::Verdicts),
            sound: preferences.is_on(Setting::Sound),
        }
    }
}
