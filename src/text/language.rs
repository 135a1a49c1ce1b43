//! The languages that have a catalogue in `locales/`.

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use unic_langid::LanguageIdentifier;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language {
    /// The code names the catalogue's file, and is the page's `lang`.
    pub code: &'static str,
    /// The language's name in that language.
    pub name: &'static str,
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl Language {
    pub(crate) const ENGLISH: Self = Self::ALL[0];
    pub(crate) const ALL: &[Self] = &[
        Self { code: "en", name: "English" },
        Self { code: "es", name: "Español" },
        Self { code: "fr", name: "Français" },
        Self { code: "de", name: "Deutsch" },
        Self { code: "pt", name: "Português" },
        Self { code: "ja", name: "日本語" },
    ];

    /// Picks the language that best suits a browser's tags, such as `pt-BR`, which come in order of preference.
    pub(crate) fn negotiate(tags: &[String]) -> Self {
        let available: Vec<LanguageIdentifier> = Self::ALL.iter().map(|known| known.identifier()).collect();
        let wanted = convert_vec_str_to_langids_lossy(tags);
        let best = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Lookup);
        Self::ALL.iter().copied().find(|known| best.contains(&&known.identifier())).unwrap_or_default()
    }

    /// The locale for dates and numbers: the browser's variety of this language, such as `en-GB`, if it has one.
    pub(crate) fn variety(self, tags: &[String]) -> String {
        let mut wanted = convert_vec_str_to_langids_lossy(tags).into_iter();
        wanted.find(|tag| tag.language == self.code).unwrap_or_else(|| self.identifier()).to_string()
    }

    pub(super) fn identifier(self) -> LanguageIdentifier {
        self.code.parse().unwrap_or_default()
    }
}
