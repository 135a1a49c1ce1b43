//! The HTML document round the game.

use std::pin::Pin;

use anyhow::Context;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use axum::response::Response;
use leptos::prelude::*;

use super::export::Base;
use super::packing::{hash, rename_within};
use super::site::SERVICE_WORKER;
use crate::browser::Handle;
use crate::components::App;

const LOADER: &str = include_str!("../../../public/loader.js");
const HELP: &str = include_str!("help.html");
/// Inline, so that the board is drawn from the first response.
const STYLE: &str = concat!(
    include_str!("../../../style/tokens.css"),
    include_str!("../../../style/base.css"),
    include_str!("../../../style/layout.css"),
    include_str!("../../../style/board.css"),
    include_str!("../../../style/discs.css"),
    include_str!("../../../style/controls.css"),
    include_str!("../../../style/coach.css"),
    include_str!("../../../style/cards.css"),
);

#[derive(Clone)]
pub struct Page {
    /// Each file's name in the sources, and its published path if that differs.
    paths: Vec<(&'static str, String)>,
    base: Option<Base>,
    /// A development build has live reload, and no service worker or security policy.
    development: Option<LeptosOptions>,
}

impl Page {
    pub fn release(paths: Vec<(&'static str, String)>, base: Option<Base>) -> Self {
        Self { paths, base, development: None }
    }

    pub fn development(options: LeptosOptions) -> Self {
        Self { paths: Vec::new(), base: None, development: Some(options) }
    }

    pub fn path(&self, name: &str) -> String {
        self.paths.iter().find(|path| path.0 == name).map_or(name, |path| &path.1).to_owned()
    }

    fn loader(&self) -> String {
        rename_within(LOADER, &self.paths)
    }

    /// Safari refuses wasm under `strict-dynamic`, so scripts are allowed by origin and by hash.
    pub fn security_policy(&self) -> String {
        let (script, style) = (hash(self.loader().as_bytes()), hash(STYLE.as_bytes()));
        format!(
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{script}'; style-src '{style}'; \
             object-src 'none'; base-uri 'self'; form-action 'none'"
        )
    }
}

/// Renders the page for each request.
pub fn handler(
    page: Page,
) -> impl Fn(Request<Body>) -> Pin<Box<dyn Future<Output = Response> + Send>> + Clone + Send + Sync {
    // leptos_axum starts its executor along with the route list, which one page has no other use for.
    leptos_axum::generate_route_list(|| ());
    leptos_axum::render_app_to_stream(move || view! { <Document page=page.clone() /> })
}

/// A release's page is the same for everyone, so it is rendered once.
pub async fn render(page: Page) -> anyhow::Result<String> {
    let bytes = to_bytes(handler(page)(Request::new(Body::empty())).await.into_body(), usize::MAX).await?;
    // What Leptos streams after the document is inline script for resources, of which there are none.
    let document = str::from_utf8(&bytes)?.split_inclusive("</html>").next().context("the page is empty")?;
    Ok(document.to_owned())
}

#[component]
fn Document(page: Page) -> impl IntoView {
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
                <title>"Four in a Row"</title>
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta
                    name="description"
                    content="Play Four in a Row against a friend or the computer, from a child’s level to perfect play. It works offline and shows you why you lost."
                />
                <meta name="referrer" content="no-referrer" />
                <meta name="theme-color" content="#f7f3ea" media="(prefers-color-scheme: light)" />
                <meta name="theme-color" content="#0f1324" media="(prefers-color-scheme: dark)" />
                <link rel="manifest" href="manifest.webmanifest" />
                <link rel="icon" type="image/svg+xml" href=page.path("icons/icon.svg") />
                <link rel="apple-touch-icon" href=page.path("icons/apple-touch-icon.png") />
                <style inner_html=STYLE></style>
                <script type="module" inner_html=page.loader()></script>
                {page.development.map(|options| view! { <AutoReload options /> })}
            </head>
            <body data-service-worker=is_release.then_some(SERVICE_WORKER)>
                <main>
                    <noscript>
                        <p class="failure">
                            "Four in a Row needs JavaScript, and it is turned off in this browser."
                        </p>
                    </noscript>
                    <div id="app">
                        <App game=Handle::default() />
                    </div>
                    <div class="cards help" id="help" inner_html=HELP></div>
                </main>
            </body>
        </html>
    }
}
