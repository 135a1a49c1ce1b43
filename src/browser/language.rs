//! Fetches the player's catalogue, and puts the page in their language.

use std::cell::Cell;

use js_sys::Array;
use leptos::prelude::{document, window};

use super::{Handle, dom, offline};
use crate::state::action::Action;
use crate::state::alerts::Subject;
use crate::text::{self, Catalogue, Language, key, t};

/// How long the page stays wordless for a catalogue, before it shows English meanwhile.
const PATIENCE_MILLIS: i32 = 3000;

thread_local! {
    /// A catalogue that arrives after the player has chosen again is dropped.
    static WANTED: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

fn of_browser() -> Language {
    let tags = Array::from(&dom::property(&window().navigator(), "languages"));
    tags.iter().find_map(|tag| Language::of_tag(&tag.as_string()?)).unwrap_or(Language::ENGLISH)
}

pub(super) fn switch(app: Handle, chosen: Option<Language>) {
    let language = chosen.unwrap_or_else(of_browser);
    WANTED.set(language);
    let Some(url) = dom::root_data(&format!("locale-{}", language.code)) else { return apply(app, None) };
    dom::after(PATIENCE_MILLIS, Box::new(reveal));
    dom::fetch(
        &url.clone(),
        Box::new(move |bytes| {
            let source = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
            let catalogue = source.map(|source| Catalogue::new(language, source.into()));
            // A host may answer with a page of its own.
            match catalogue.filter(|catalogue| catalogue.has(key!("app-name"))) {
                _ if WANTED.get() != language => {}
                Some(catalogue) => {
                    offline::keep_offline(&url);
                    apply(app, Some(catalogue));
                }
                None => {
                    apply(app, None);
                    app.dispatch(Action::Alert(
                        Subject::Language,
                        t!("alert-language", language = language.name),
                    ));
                }
            }
        }),
    );
}

fn apply(app: Handle, catalogue: Option<Catalogue>) {
    let before = text::language();
    text::translate_with(catalogue);
    if text::language() != before {
        document().document_element().map(|root| root.set_attribute("lang", text::language().code));
        app.dispatch(Action::LanguageChanged);
    }
    super::focus::after_render(Box::new(reveal));
}

/// The page's first script hides what the server rendered, if that is not what the player is to see.
fn reveal() {
    dom::set_root_data("waiting", None);
}
