//! The HTML document round the game.

use leptos::prelude::*;

use super::packing::{hash, rename_within, with_unix_lines, without_comments};
use super::paths::{Base, SERVICE_WORKER};
use crate::browser::Handle;
use crate::components::App;
use crate::text::{Language, t};

const LOADER: &str = include_str!("../../../public/loader.js");
const FIRST_PAINT: &str = include_str!("../../../public/first-paint.js");
/// Inline, so that the board is drawn from the first response.
const STYLE: &str = concat!(
    include_str!("../../../style/tokens.css"),
    include_str!("../../../style/base.css"),
    include_str!("../../../style/shell.css"),
    include_str!("../../../style/table.css"),
    include_str!("../../../style/board.css"),
    include_str!("../../../style/discs.css"),
    include_str!("../../../style/marks.css"),
    include_str!("../../../style/controls.css"),
    include_str!("../../../style/panel.css"),
    include_str!("../../../style/play.css"),
    include_str!("../../../style/review.css"),
    include_str!("../../../style/learn.css"),
    include_str!("../../../style/pages.css"),
);

#[derive(Clone)]
pub struct Page {
    /// Each file's name in the sources, and its published path if that differs.
    paths: Vec<(&'static str, String)>,
    base: Option<Base>,
    style: &'static str,
    loader: &'static str,
    /// A development build has live reload, and no service worker or security policy.
    development: Option<LeptosOptions>,
}

impl Page {
    pub fn release(paths: Vec<(&'static str, String)>, base: Option<Base>) -> Self {
        Self { paths, base, style: STYLE, loader: LOADER, development: None }
    }

    pub fn development(options: LeptosOptions) -> Self {
        Self { development: Some(options), ..Self::release(Vec::new(), None) }
    }

    fn path(&self, name: &str) -> String {
        self.paths.iter().find(|path| path.0 == name).map_or(name, |path| &path.1).to_owned()
    }

    fn loader(&self) -> String {
        rename_within(&without_comments(self.loader), &self.paths)
    }

    fn style(&self) -> String {
        without_css_comments(&with_unix_lines(self.style))
    }

    /// Where the app finds what it fetches later, as attributes of the root.
    fn addresses(&self) -> String {
        let catalogues = Language::ALL
            .iter()
            .map(|Language { code, .. }| (format!("locale-{code}"), format!("locales/{code}.ftl")));
        let files = catalogues.chain([("puzzles".to_owned(), "puzzles.bin".to_owned())]);
        files.map(|(name, file)| format!(" data-{name}=\"{}\"", self.path(&file))).collect()
    }

    /// Safari refuses wasm under `strict-dynamic`, so scripts are allowed by origin and by hash.
    pub fn security_policy(&self) -> String {
        let (script, style) = (hash(self.loader().as_bytes()), hash(self.style().as_bytes()));
        let first = hash(without_comments(FIRST_PAINT).as_bytes());
        format!(
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{first}' '{script}'; style-src '{style}'; \
             object-src 'none'; base-uri 'self'; form-action 'none'"
        )
    }

    /// The service worker knows its release's page by `mark`.
    pub fn render(&self, mark: &str) -> String {
        let (page, mark) = (self.clone(), mark.to_owned());
        let html = with_unix_lines(&Owner::new().with(|| view! { <Document page mark /> }.to_html()));
        html.replacen("<html", &format!("<html{}", self.addresses()), 1)
    }
}

/// Also without indentation and blank lines, which the page's budget has no room for.
fn without_css_comments(css: &str) -> String {
    let code: String =
        css.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code)).collect();
    code.lines()
        .map(str::trim)
        .collect::<Vec<_>>()
        .join(" ")
        .replace("; ", ";")
        .replace(" { ", "{")
        .replace(";}", "}")
        .replace(": ", ":")
}

#[component]
fn Document(page: Page, mark: String) -> impl IntoView {
    let is_release = page.development.is_none();
    view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                // A static host sends no headers of ours.
                {is_release
                    .then(|| {
                        view! { <meta http-equiv="Content-Security-Policy" content=page.security_policy() /> }
                    })}
                {page.base.clone().map(|base| view! { <base href=base.0 /> })}
                <title>{t!("app-name")}</title>
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="description" content=t!("page-description") />
                <meta name="referrer" content="no-referrer" />
                <meta name="theme-color" content="#f7f3ea" media="(prefers-color-scheme: light)" />
                <meta name="theme-color" content="#0f1324" media="(prefers-color-scheme: dark)" />
                <link rel="manifest" href="manifest.webmanifest" />
                <link rel="icon" type="image/svg+xml" href=page.path("icons/icon.svg") />
                <link rel="apple-touch-icon" href=page.path("icons/apple-touch-icon.png") />
                <style inner_html=page.style()></style>
                <script inner_html=without_comments(FIRST_PAINT)></script>
                <script type="module" inner_html=page.loader()></script>
                {page.development.map(|options| view! { <AutoReload options /> })}
            </head>
            <body data-service-worker=is_release.then_some(SERVICE_WORKER) data-release=mark>
                <noscript>
                    <p class="failure no-script">{t!("failure-no-script")}</p>
                </noscript>
                <Failure />
                <div id="app">
                    <App game=Handle::default() />
                </div>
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crlf_checkout_gives_the_same_page_and_its_policy_allows_what_is_inline() {
        let crlf = |text| &*with_unix_lines(text).replace('\n', "\r\n").leak();
        let page = Page { style: crlf(STYLE), loader: crlf(LOADER), ..Page::release(Vec::new(), None) };
        let html = page.render("");
        assert_eq!(html, Page::release(Vec::new(), None).render(""));
        assert!(!html.contains('\r'));
        for (open, close) in
            [("<style>", "</style>"), ("<script>", "</script>"), ("<script type=\"module\">", "</script>")]
        {
            let inline = html.split_once(open).unwrap().1.split_once(close).unwrap().0;
            assert!(page.security_policy().contains(&hash(inline.as_bytes())), "{open}");
        }
    }
}
