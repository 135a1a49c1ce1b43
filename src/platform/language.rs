//! Fetches the player's catalogue, and puts the page in their language.

use std::cell::Cell;

use leptos::prelude::document;

use super::port::AppPort;
use super::{dom, network, offline, timing};
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::text::{self, Catalogue, Language, key, t};

/// How long the page stays wordless for a late catalogue, before it shows English meanwhile.
const PATIENCE_MILLIS: u32 = 3000;

thread_local! {
    /// Counts the player's choices of language, so that a new choice ends the retries for the previous one.
    static CHOICES: Cell<u32> = const { Cell::new(0) };
}

/// Takes the catalogue that the loader has fetched, so that even the first notice is in that language.
#[cfg(feature = "hydrate")]
pub(crate) fn begin_with(source: Option<String>) {
    let language = Language::negotiate(dom::root_data("language").as_slice());
    put_in_use(source.and_then(|source| read(language, source)));
}

/// Parses a catalogue. Returns `None` for other text, such as an error page that a host has sent instead.
fn read(language: Language, source: String) -> Option<Catalogue> {
    Some(Catalogue::new(language, source)).filter(|catalogue| catalogue.has(key!("app-name").0))
}

/// The URL of a language's catalogue. English is built in, and has none.
fn address(language: Language) -> Option<String> {
    dom::root_data(&format!("locale-{}", language.code))
}

fn put_in_use(catalogue: Option<Catalogue>) {
    text::translate_with(catalogue);
    document().document_element().map(|root| root.set_attribute("lang", text::language().code));
    let manifest = match text::language() {
        Language::ENGLISH => "manifest.webmanifest".into(),
        Language { code, .. } => format!("manifest-{code}.webmanifest"),
    };
    let link =
        dom::find("link[rel=manifest]").filter(|link| link.get_attribute("href").as_ref() != Some(&manifest));
    link.map(|link| link.set_attribute("href", &manifest));
}

/// Switches to the chosen language, or to the browser's if that is `None`. If the catalogue cannot be fetched, the page
/// shows English and a notice until a retry succeeds.
pub(crate) fn switch(app: impl AppPort, chosen: Option<Language>) {
    let language = chosen.unwrap_or_else(|| Language::negotiate(&dom::browser_languages()));
    let choice = CHOICES.get() + 1;
    CHOICES.set(choice);
    offline::keep_language(address(language));
    app.act(Action::Dismiss(AlertKind::Language));
    if language == text::language() {
        return reveal();
    }
    timing::after(PATIENCE_MILLIS, reveal);
    let is_outdated = move || CHOICES.get() != choice;
    let mut has_failed = false;
    network::keep_trying(async move || {
        if is_outdated() {
            return true;
        }
        let catalogue = fetch_catalogue(language).await;
        if is_outdated() {
            return true;
        }
        // The player is told once, so that a notice that is dismissed stays away.
        if catalogue.is_some() || !has_failed {
            show(app, language, catalogue);
        }
        has_failed = text::language() != language;
        !has_failed
    });
}

/// Puts the page in `wanted`, or else says that it is in English.
fn show(app: impl AppPort, wanted: Language, catalogue: Option<Catalogue>) {
    put_in_use(catalogue);
    app.report(DeviceEvent::LanguageChanged);
    reveal();
    if text::language() == wanted {
        app.act(Action::Dismiss(AlertKind::Language));
        offline::check_cache();
    } else {
        app.report(DeviceEvent::Alert(AlertKind::Language, t!("alert-language", language = wanted.name)));
    }
}

async fn fetch_catalogue(language: Language) -> Option<Catalogue> {
    read(language, String::from_utf8(network::fetch(&address(language)?).await?).ok()?)
}

/// Shows the page, which `public/first-paint.js` hides if the server rendered another language or screen.
fn reveal() {
    timing::after_render(|| dom::set_root_data("waiting", None));
}
