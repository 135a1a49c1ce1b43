//! Fetches the player's catalogue, and puts the page in their language.

use std::cell::Cell;

use js_sys::Array;
use leptos::prelude::{document, window};

use super::{Handle, dom, offline};
use crate::state::action::Action;
use crate::state::alerts::Subject;
use crate::text::{self, Catalogue, Language, key, t};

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
    address(text::language()).inspect(|url| offline::keep_offline(url));
}

pub(super) fn switch(app: Handle, chosen: Option<Language>) {
    // The page's first script hides what the server rendered, if that is not what the player is to see.
    super::focus::after_render(Box::new(|| dom::set_root_data("waiting", None)));
    let language = chosen.unwrap_or_else(of_browser);
    WANTED.set(language);
    let apply = move |catalogue: Option<Catalogue>| {
        let has_failed = catalogue.is_none() && language != Language::ENGLISH;
        translate_with(catalogue);
        app.dispatch(Action::LanguageChanged);
        if has_failed {
            app.dispatch(Action::Alert(Subject::Language, t!("alert-language", language = language.name)));
        }
    };
    match address(language) {
        _ if language == text::language() => app.dispatch(Action::Dismiss(Subject::Language)),
        None => apply(None),
        Some(url) => dom::fetch(
            &url,
            Box::new(move |bytes| {
                if WANTED.get() == language {
                    apply(read(language, bytes.and_then(|bytes| String::from_utf8(bytes).ok())));
                }
            }),
        ),
    }
}
