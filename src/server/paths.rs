//! Where the site's files are published, and as what type.

use std::str::FromStr;

pub const INDEX: &str = "index.html";
pub const SERVICE_WORKER: &str = "service-worker.js";

/// A URL path that begins and ends with a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Base(pub String);

impl FromStr for Base {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = |symbol: char| symbol.is_alphanumeric() || "/-._~%@+".contains(symbol);
        if !text.starts_with('/')
            || text.contains("//")
            || !text.chars().all(is_plain)
            || text.split('/').any(|part| matches!(part, "." | ".."))
        {
            return Err("it must be a plain URL path, such as /game/");
        }
        Ok(Self(format!("{}/", text.trim_end_matches('/'))))
    }
}

pub fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("ftl") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webp") => "image/webp",
        _ => "application/octet-stream",
    }
}
