//! Fetches the player's catalogue, and puts the page in their language.

use std::cell::Cell;

use js_sys::futures::spawn_local;
use leptos::prelude::document;

use super::port::AppPort;
use super::{dom, offline};
use crate::model::action::Action;
use crate::model::alerts::Subject;
use crate::model::input::DeviceEvent;
use crate::text::{self, Catalogue, Language, key, t};

/// How long the page stays wordless for a late catalogue, before it shows English meanwhile.
const PATIENCE_MILLIS: u32 = 3000;

thread_local! {
    /// A catalogue that arrives after the player has chosen again is dropped.
    static WANTED: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// Takes the catalogue that the loader has fetched, so that even the first notice is in that language.
#[cfg(feature = "hydrate")]
pub(crate) fn begin_with(source: Option<String>) {
    let language = Language::negotiate(dom::root_data("language").as_slice());
    put_in_use(source.and_then(|source| read(language, source)));
}

/// A host may answer with a page of its own.
fn read(language: Language, source: String) -> Option<Catalogue> {
    Some(Catalogue::new(language, source)).filter(|catalogue| catalogue.has(key!("app-name").0))
}

/// English has none, being built in.
fn address(language: Language) -> Option<String> {
    dom::root_data(&format!("locale-{}", language.code))
}

fn put_in_use(catalogue: Option<Catalogue>) {
    text::translate_with(catalogue);
    document().document_element().map(|root| root.set_attribute("lang", text::language().code));
    if let Some(url) = address(text::language()) {
        offline::keep_offline(&url);
    }
}

/// `None` is the browser's.
pub(crate) fn switch(app: impl AppPort, chosen: Option<Language>) {
    let language = chosen.unwrap_or_else(|| Language::negotiate(&dom::browser_languages()));
    WANTED.set(language);
    app.dispatch(Action::Dismiss(Subject::Language));
    if language == text::language() {
        return reveal();
    }
    dom::after(PATIENCE_MILLIS, reveal);
    spawn_local(async move {
        let catalogue = fetch_catalogue(language).await;
        if WANTED.get() == language {
            put_in_use(catalogue);
            app.dispatch(DeviceEvent::LanguageChanged);
            reveal();
            if text::language() != language {
                app.dispatch(DeviceEvent::Alert(
                    Subject::Language,
                    t!("alert-language", language = language.name),
                ));
            }
        }
    });
}

async fn fetch_catalogue(language: Language) -> Option<Catalogue> {
    read(language, String::from_utf8(dom::fetch(&address(language)?).await?).ok()?)
}

/// The page's first script hides what the server rendered, if that is not what the player is to see.
fn reveal() {
    dom::after_render(|| dom::set_root_data("waiting", None));
}
