//! Where the site's files are published, and as what type.

use std::str::FromStr;

use url::Url;

pub const INDEX: &str = "index.html";
pub const NOT_FOUND: &str = "404.html";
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

/// The whole address of the game's page, which ends with a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(pub String);

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_a_page = |url: &Url| {
            let has_login = !url.username().is_empty() || url.password().is_some();
            matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none() && !has_login
        };
        let url = Url::parse(text).ok().filter(is_a_page);
        let url = url.ok_or("it must be a plain web address, such as https://example.org/game/")?;
        Ok(Self(format!("{}/", url.as_str().trim_end_matches(INDEX).trim_end_matches('/'))))
    }
}

/// Some programs escape the `#` of a link. For such a path, this is the relative address that was meant.
pub fn unescaped_link(path: &str) -> Option<String> {
    let fragment = path.trim_start_matches(INDEX).strip_prefix("%23")?;
    Some(format!("./{}#{fragment}", "../".repeat(fragment.matches('/').count())))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_a_web_address_that_ends_with_a_slash() {
        for typed in
            ["https://Example.org/game", " https://example.org/game/", "https://example.org/game/index.html"]
        {
            assert_eq!(typed.parse(), Ok(PublicUrl("https://example.org/game/".into())));
        }
        for typed in [
            "example.org",
            "/game/",
            "ftp://example.org",
            "https://example.org/#/help",
            "https://me:secret@example.org",
        ] {
            assert!(typed.parse::<PublicUrl>().is_err(), "{typed}");
        }
    }

    #[test]
    fn an_escaped_link_leads_to_the_page_under_any_prefix() {
        for (path, fragment) in
            [("%23/friend/abc", "/friend/abc"), ("%23moves=4453", "moves=4453"), ("index.html%23//x", "//x")]
        {
            let asked = Url::parse(&format!("https://example.org/game/{path}")).unwrap();
            let meant = asked.join(&unescaped_link(path).unwrap()).unwrap();
            assert_eq!(meant.as_str(), format!("https://example.org/game/#{fragment}"));
        }
        assert_eq!(unescaped_link("pkg/%23"), None);
    }
}
