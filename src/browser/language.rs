//! Fetches the player's catalogue, and puts the page in their language.

use std::cell::Cell;

use js_sys::Array;
use leptos::prelude::{document, window};

use super::{Handle, dom, offline};
use crate::state::action::Action;
use crate::state::alerts::Subject;
use crate::text::{self, Catalogue, Language, key, t};

/// How long the page stays wordless for a late catalogue, before it shows English meanwhile.
const PATIENCE_MILLIS: i32 = 3000;

thread_local! {
    /// A catalogue that arrives after the player has chosen again is dropped.
    static WANTED: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

fn of_browser() -> Language {
    let tags = Array::from(&dom::property(&window().navigator(), "languages"));
    tags.iter().find_map(|tag| Language::of_tag(&tag.as_string()?)).unwrap_or(Language::ENGLISH)
}

/// Takes the catalogue that the loader has fetched, so that even the first notice is in that language.
#[cfg(feature = "hydrate")]
pub(crate) fn begin_in_language(source: Option<String>) {
    let language = dom::root_data("language").and_then(|code| Language::of_tag(&code));
    translate_with(language.and_then(|language| read(language, source)));
}

/// A host may answer with a page of its own.
fn read(language: Language, source: Option<String>) -> Option<Catalogue> {
    Some(Catalogue::new(language, source?.into())).filter(|catalogue| catalogue.has(key!("app-name")))
}

fn address(language: Language) -> Option<String> {
    dom::root_data(&format!("locale-{}", language.code))
}

fn translate_with(catalogue: Option<Catalogue>) {
    text::translate_with(catalogue);
    document().document_element().map(|root| root.set_attribute("lang", text::language().code));
    address(text::language()).filter(|_| text::has_content()).inspect(|url| offline::keep_offline(url));
}

pub(super) fn switch(app: Handle, chosen: Option<Language>) {
    let language = chosen.unwrap_or_else(of_browser);
    WANTED.set(language);
    if language == text::language() {
        reveal();
    } else {
        dom::after(PATIENCE_MILLIS, Box::new(reveal));
    }
    app.dispatch(Action::Dismiss(Subject::Language));
    if language != text::language() || !text::has_content() {
        fetch(app, language, language);
    }
}

/// Fetches a catalogue for as long as `wanted` is the player's choice.
fn fetch(app: Handle, language: Language, wanted: Language) {
    let arrive = move |bytes: Option<Vec<u8>>| {
        if WANTED.get() != wanted {
            return;
        }
        let catalogue = read(language, bytes.and_then(|bytes| String::from_utf8(bytes).ok()));
        let has_failed = catalogue.is_none();
        translate_with(catalogue);
        app.dispatch(Action::LanguageChanged);
        reveal();
        if has_failed && language != Language::ENGLISH {
            app.dispatch(Action::Alert(Subject::Language, t!("alert-language", language = language.name)));
            fetch(app, Language::ENGLISH, wanted);
        } else if has_failed && language == wanted {
            app.dispatch(Action::Alert(Subject::Language, t!("alert-content")));
        }
    };
    dom::fetch(&address(language).unwrap_or_default(), Box::new(arrive));
}

/// The page's first script hides what the server rendered, if that is not what the player is to see.
fn reveal() {
    super::focus::after_render(Box::new(|| dom::set_root_data("waiting", None)));
}
