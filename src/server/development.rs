//! The site under cargo-leptos, which builds the browser half itself and reloads the page.

use std::path::{Component, Path};

use axum::Router;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use four_engine::{Book, PuzzlePack};
use leptos::prelude::*;

use super::page::{Document, Page, version};
use super::paths::{SERVICE_WORKER, media_type};
use super::render::start_executor;

/// Returns the development site, or `None` unless cargo-leptos has built and started this binary.
pub fn router() -> anyhow::Result<Option<Router>> {
    if cfg!(feature = "embed") || std::env::var_os("LEPTOS_OUTPUT_NAME").is_none() {
        return Ok(None);
    }
    start_executor();
    let options = get_configuration(None)?.leptos_options;
    let root = options.site_root.clone();
    let page = Page { development: Some(options), version: version(), ..Page::default() };
    // cargo-leptos builds one module, which has the entry points of both the page and the worker.
    let worker = include_str!("../../public/worker.js").replace("pkg/search", "pkg/four_in_a_row");
    let script = |source: String| get(([(header::CONTENT_TYPE, "text/javascript")], source));
    // A release that was once served at this address would go on answering from its cache.
    let retire = include_str!("../../public/retire-service-worker.js");
    let router = Router::new()
        .route("/", get(leptos_axum::render_app_async(move || view! { <Document page=page.clone() /> })))
        .route("/worker.js", script(worker))
        .route("/book.bin", get(Book::BUNDLED))
        .route("/puzzles.bin", get(PuzzlePack::BUNDLED))
        .nest(
            "/locales",
            Router::new().fallback(|uri: Uri| std::future::ready(file(Path::new("locales"), uri.path()))),
        )
        .route(&format!("/{SERVICE_WORKER}"), script(retire.into()))
        .fallback(move |uri: Uri| std::future::ready(file(Path::new(&*root), uri.path())));
    Ok(Some(router))
}

/// Reads the file at each request, since cargo-leptos replaces files while the server runs.
fn file(root: &Path, path: &str) -> Response {
    let relative = Path::new(path.trim_start_matches('/'));
    let is_inside = relative.components().all(|part| matches!(part, Component::Normal(_)));
    match is_inside.then(|| std::fs::read(root.join(relative))) {
        Some(Ok(bytes)) => ([(header::CONTENT_TYPE, media_type(path))], bytes).into_response(),
        _ => (StatusCode::NOT_FOUND, "There is no such file.\n").into_response(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_site_are_served() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("site");
        std::fs::create_dir(&root).unwrap();
        std::fs::write(root.join("game.wasm"), "").unwrap();
        std::fs::write(folder.path().join("outside.js"), "").unwrap();

        assert_eq!(file(&root, "/game.wasm").headers()[header::CONTENT_TYPE], "application/wasm");
        for path in ["/missing.js", "/../outside.js", "/"] {
            assert_eq!(file(&root, path).status(), StatusCode::NOT_FOUND, "{path}");
        }
    }
}
