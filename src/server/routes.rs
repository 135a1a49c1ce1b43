//! Answers to requests.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::paths::{INDEX, media_type, unescaped_link};
use super::site::{File, Site};

pub fn router(site: Site) -> Router {
    Router::new().fallback(respond).with_state(Arc::new(site))
}

async fn respond(State(site): State<Arc<Site>>, request: Request) -> Response {
    let path = request.uri().path().strip_prefix('/').unwrap_or("*");
    let file = site.files.iter().find(|file| file.path == if path.is_empty() { INDEX } else { path });
    let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
    let uncached = [(header::CACHE_CONTROL, "no-store")];
    let response = match (file, path) {
        (Some(file), _) if is_read => send(file, request.headers()),
        (_, "health") if is_read => (uncached, "ok\n").into_response(),
        (Some(_), _) | (_, "health") => (
            StatusCode::METHOD_NOT_ALLOWED,
            [(header::ALLOW, "GET, HEAD")],
            "Only GET and HEAD are served.\n",
        )
            .into_response(),
        _ => match unescaped_link(path) {
            Some(link) => (StatusCode::FOUND, uncached, [(header::LOCATION, link)]).into_response(),
            None => (StatusCode::NOT_FOUND, uncached, "There is no such file.\n").into_response(),
        },
    };
    let security = [
        (header::CONTENT_SECURITY_POLICY, format!("{}; frame-ancestors 'self'", site.security_policy)),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
        (header::REFERRER_POLICY, "no-referrer".into()),
    ];
    (security, response).into_response()
}

fn send(file: &File, headers: &HeaderMap) -> Response {
    let is_usable = |&(name, body): &(&str, &Bytes)| !body.is_empty() && accepts_encoding(headers, name);
    let compressed = [("br", &file.brotli), ("gzip", &file.gzip)].into_iter().find(is_usable);
    let (encoding, body) = compressed.unwrap_or(("identity", &file.plain));

    let etag = format!("\"{}-{encoding}\"", file.hash);
    let is_unchanged =
        list(headers, header::IF_NONE_MATCH).any(|tag| tag == "*" || tag.trim_start_matches("W/") == etag);
    let lifetime = if file.is_immutable { "public, max-age=31536000, immutable" } else { "no-cache" };
    let caching =
        [(header::ETAG, etag.as_str()), (header::CACHE_CONTROL, lifetime), (header::VARY, "Accept-Encoding")];
    if is_unchanged {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let encoding = compressed.map(|_| [(header::CONTENT_ENCODING, encoding)]);
    (caching, encoding, [(header::CONTENT_TYPE, media_type(file.path))], body.clone()).into_response()
}

/// The items of a comma-separated header.
fn list(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    headers
        .get_all(name)
        .into_iter()
        .filter_map(|value| value.to_str().ok())
        .flat_map(|value| value.split(','))
        .map(str::trim)
}

fn accepts_encoding(headers: &HeaderMap, encoding: &str) -> bool {
    list(headers, header::ACCEPT_ENCODING).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !is_refused
    })
}
