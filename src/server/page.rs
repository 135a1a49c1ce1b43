//! The HTML document round the game.

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;

use super::packing::{rename_within, with_unix_lines};
use super::paths::{Base, PublicUrl, SERVICE_WORKER};
use crate::app::driver::Driver;
use crate::app::shell::Shell;
use crate::app::style::STYLE;
use crate::screens::help::HelpText;
use crate::text::{Language, t};

const LOADER: &str = include_str!("../../public/loader.js");
const FIRST_PAINT: &str = include_str!("../../public/first-paint.js");
const UNESCAPE_LINK: &str = include_str!("../../public/unescape-link.js");

/// All that differs between one rendering of the page and another.
#[derive(Clone, Default)]
pub struct Page {
    /// Each file's name in the sources, and its published path if that differs.
    pub paths: Vec<(&'static str, String)>,
    pub base: Option<Base>,
    pub public_url: Option<PublicUrl>,
    /// The version as Settings shows it.
    pub version: String,
    /// The release's mark, by which the service worker recognises the page of its own release.
    pub mark: String,
    pub security_policy: Option<String>,
    /// A development build has live reload, and no service worker.
    pub development: Option<LeptosOptions>,
}

impl Page {
    fn path(&self, name: &str) -> String {
        self.paths.iter().find(|path| path.0 == name).map_or(name, |path| &path.1).to_owned()
    }

    /// Where the app finds what it fetches later, as attributes of the root.
    fn addresses(&self) -> Vec<AnyAttribute> {
        let translations = Language::ALL.iter().filter(|&&language| language != Language::ENGLISH);
        let catalogues = translations
            .map(|Language { code, .. }| (format!("data-locale-{code}"), format!("locales/{code}.ftl")));
        let files = catalogues.chain([("data-puzzles".to_owned(), "puzzles.bin".to_owned())]);
        files.map(|(name, file)| custom_attribute(name, self.path(&file)).into_any_attr()).collect()
    }
}

/// The package's version, and a label that whoever serves or exports the game may add.
pub fn version() -> String {
    let label = std::env::var("FOUR_IN_A_ROW_BUILD_LABEL").unwrap_or_default();
    format!("{} {label}", env!("CARGO_PKG_VERSION")).trim_end().into()
}

fn script(source: &str) -> String {
    minifier::js::minify(&with_unix_lines(source)).expect("the scripts are valid").to_string()
}

/// What a static host shows for a path that it does not have.
pub fn not_found_page() -> String {
    let page = view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>{t!("app-name")}</title>
                <script inner_html=script(UNESCAPE_LINK)></script>
            </head>
            <body>
                <p>"There is no such file."</p>
            </body>
        </html>
    };
    page.to_html()
}

/// What a chat shows of a link. Most chats need the picture's whole address.
#[component]
fn Preview(page: Page) -> impl IntoView {
    let site = page.public_url.clone().map_or(String::new(), |url| url.0);
    let tags = [
        ("og:type", "website".to_owned()),
        ("og:title", t!("app-name")),
        ("og:description", t!("page-description")),
        ("og:image", site + &page.path("screenshots/preview.png")),
    ];
    let tag =
        |(property, content)| view! { <meta {..custom_attribute("property", property)} content=content /> };
    view! {
        {tags.map(tag)}
        <meta name="twitter:card" content="summary_large_image" />
    }
}

/// The style is inline, so that the board is drawn from the first response.
#[component]
pub fn Document(page: Page) -> impl IntoView {
    let (is_release, addresses) = (page.development.is_none(), page.addresses());
    let style =
        minifier::css::minify(&with_unix_lines(STYLE)).expect("the style sheets are valid").to_string();
    view! {
        <!DOCTYPE html>
        <html lang="en" data-version=page.version.clone() {..addresses}>
            <head>
                <meta charset="utf-8" />
                // The policy is also in the page, because a static host sends no headers of ours.
                {page.security_policy.clone().map(|policy| {
                    view! { <meta http-equiv="Content-Security-Policy" content=policy /> }
                })}
                {page.base.clone().map(|base| view! { <base href=base.0 /> })}
                <title>{t!("app-name")}</title>
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="description" content=t!("page-description") />
                <Preview page=page.clone() />
                <meta name="referrer" content="no-referrer" />
                <meta id="light-bar" name="theme-color" content="#f7f3ea" media="(prefers-color-scheme: light)" />
                <meta id="dark-bar" name="theme-color" content="#0f1324" media="(prefers-color-scheme: dark)" />
                <link rel="manifest" href="manifest.webmanifest" />
                <link rel="icon" type="image/svg+xml" href=page.path("icons/icon.svg") />
                <link rel="apple-touch-icon" href=page.path("icons/apple-touch-icon.png") />
                // A partly loaded page would show its buttons in the wrong place, so drawing waits for all of it.
                <link rel="expect" href="#end-of-app" {..custom_attribute("blocking", "render")} />
                <style inner_html=style></style>
                <script inner_html=script(FIRST_PAINT)></script>
                <script type="module" inner_html=rename_within(&script(LOADER), &page.paths)></script>
                {page.development.map(|options| view! { <AutoReload options /> })}
            </head>
            <body data-service-worker=is_release.then_some(SERVICE_WORKER) data-release=page.mark>
                <noscript>
                    <p class="failure no-script">{t!("failure-no-script")}</p>
                </noscript>
                <Failure />
                <div id="app">
                    <Shell driver=Driver::default() />
                    // This copy of the help is not hydrated. `:target` shows it at `#/help`
                    // until the loader removes it.
                    <aside id="/help" class="page help">
                        <HelpText />
                    </aside>
                </div>
                <template id="end-of-app"></template>
            </body>
        </html>
    }
}

/// What the loader shows when the game cannot start or go on.
#[component]
fn Failure() -> impl IntoView {
    view! {
        <template
            id="failure"
            data-no-wasm=t!("failure-no-wasm")
            data-too-old=t!("failure-too-old")
            data-not-loaded=t!("failure-not-loaded")
            data-crashed=t!("failure-crashed")
            data-reload=t!("failure-reload")
        >
            <div class="failure" role="alert">
                <p></p>
                <button type="button" class="primary"></button>
            </div>
        </template>
    }
}
