//! The languages that have a catalogue in `locales/`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language {
    /// Names the catalogue, and is the page's `lang`.
    pub code: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    /// The whole numbers that take the plural form `one`.
    singular: &'static [u32],
}

impl Language {
    pub(crate) const ENGLISH: Self = Self::ALL[0];
    pub(crate) const ALL: &[Self] = &[
        Self { code: "en", name: "English", singular: &[1] },
        Self { code: "es", name: "Español", singular: &[1] },
        Self { code: "fr", name: "Français", singular: &[0, 1] },
        Self { code: "de", name: "Deutsch", singular: &[1] },
        Self { code: "pt", name: "Português", singular: &[0, 1] },
        Self { code: "ja", name: "日本語", singular: &[] },
    ];

    /// The language of a tag such as `pt-BR`, if we have it.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::ALL.iter().copied().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub(super) fn is_singular(self, number: u32) -> bool {
        self.singular.contains(&number)
    }
}
