//! The web app manifest in another language.

use anyhow::Context;
use fluent_syntax::ast::{Entry, PatternElement};
use serde_json::Value;

/// Where the manifest has each message. These are plain text in every catalogue.
const TRANSLATED: [(&str, &str); 4] = [
    ("/name", "app-name"),
    ("/short_name", "app-name"),
    ("/description", "page-description"),
    ("/shortcuts/0/name", "puzzles-daily-title"),
];

/// Its `start_url` stays, by which browsers know it for the same app.
pub fn translate(english: &str, language: &str, catalogue: &str) -> anyhow::Result<String> {
    let mut manifest: Value = serde_json::from_str(english)?;
    manifest["lang"] = language.into();
    let catalogue = fluent_syntax::parser::parse(catalogue).unwrap_or_else(|(valid_part, _)| valid_part);
    for entry in catalogue.body {
        let Entry::Message(message) = entry else { continue };
        let Some([PatternElement::TextElement { value }]) =
            message.value.as_ref().map(|value| &value.elements[..])
        else {
            continue;
        };
        for (place, _) in TRANSLATED.iter().filter(|translated| translated.1 == message.id.name) {
            *manifest.pointer_mut(place).with_context(|| format!("the manifest lacks {place}"))? =
                (*value).into();
        }
    }
    Ok(manifest.to_string())
}
