//! The site under cargo-leptos, which builds the browser half itself and reloads the page.

use axum::Router;
use axum::http::header;
use axum::routing::get;
use four_engine::Book;
use leptos::config::get_configuration;
use leptos::prelude::*;

use super::page::{self, Page};
use super::site::SERVICE_WORKER;

/// `None` unless cargo-leptos has built and started this binary.
pub fn router() -> anyhow::Result<Option<Router>> {
    if cfg!(feature = "embed") || std::env::var_os("LEPTOS_OUTPUT_NAME").is_none() {
        return Ok(None);
    }
    let options = get_configuration(None)?.leptos_options;
    let page = Page::development(options.clone());
    // A release that was once served at this address would go on answering from its cache.
    let retire =
        ([(header::CONTENT_TYPE, "text/javascript")], include_str!("../../public/retire-service-worker.js"));
    let router = Router::new()
        .route("/", get(page::handler(page)))
        .route("/book.bin", get(Book::BUNDLED))
        .route(&format!("/{SERVICE_WORKER}"), get(retire))
        .fallback(leptos_axum::file_and_error_handler(|_| {
            view! {
                <html>
                    <head></head>
                    <body>"There is no such file."</body>
                </html>
            }
        }));
    Ok(Some(router.with_state(options)))
}
