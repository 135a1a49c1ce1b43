//! One language's messages, as a Fluent bundle.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::language::Language;

pub(crate) struct Catalogue {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    /// A message that cannot be parsed is left out, and the others stay.
    pub(crate) fn new(language: Language, source: String) -> Self {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(valid_part, _)| valid_part);
        let mut bundle = FluentBundle::new(vec![language.identifier()]);
        // Isolation marks are off because no language here is written right to left, and they would break comparisons
        // with plain text.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        // This fails only if the name is taken already. The messages that call it then fall back to English.
        let _ = bundle.add_function("CAPITALIZE", capitalize);
        Self { language, bundle }
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.bundle.has_message(name)
    }

    /// `None` if the message is missing or faulty.
    pub(super) fn format(&self, name: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(name)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// Capitalises a name such as "the computer" where it opens a sentence.
fn capitalize<'a>(positional: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [FluentValue::String(text)] = positional else { return FluentValue::Error };
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
}
