//! What the service worker is told about its release.

use std::collections::BTreeMap;

use serde::Serialize;

use super::embedded::Asset;
use super::packing::{short_hash, with_unix_lines};

const SERVICE_WORKER_SOURCE: &str = include_str!("../../public/service-worker.js");

#[derive(Default, Serialize)]
pub struct Release {
    /// A hash of the page and of every file. The page contains it, and the cache is named after it.
    pub mark: String,
    /// The path and hash of each file that offline play needs.
    needed: BTreeMap<&'static str, &'static str>,
    /// The path and hash of each language's catalogue, which is cached only for those who use it.
    languages: BTreeMap<&'static str, &'static str>,
    /// Files that are cached if the host serves them, and whose hashes are not checked.
    extras: Vec<&'static str>,
}

impl Release {
    pub fn new(unmarked_page: &str, assets: &[Asset]) -> Self {
        let contents: String = assets.iter().map(|asset| asset.hash).chain([unmarked_page]).collect();
        let mut release = Self { mark: short_hash(contents.as_bytes()), ..Self::default() };
        for asset in assets {
            match asset.name.split('/').next() {
                // A browser fetches the manifest only to install the game.
                Some(name) if name == "screenshots" || name.starts_with("manifest-") => {}
                Some("icons" | "manifest.webmanifest") => release.extras.push(asset.path),
                Some("locales") => release.languages.extend([(asset.path, asset.hash)]),
                _ => release.needed.extend([(asset.path, asset.hash)]),
            }
        }
        release
    }

    pub fn service_worker(&self) -> serde_json::Result<String> {
        Ok(with_unix_lines(SERVICE_WORKER_SOURCE).replace("__RELEASE__", &serde_json::to_string(self)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asset(name: &'static str, hash: &'static str) -> Asset {
        Asset { name, path: name, hash, plain: &[], brotli: &[], gzip: &[] }
    }

    #[test]
    fn the_mark_covers_the_page_and_every_file() {
        let mark = |page, hash| Release::new(page, &[asset("puzzles.bin", hash)]).mark;
        assert_eq!(mark("<p>Help", "a"), mark("<p>Help", "a"));
        assert_ne!(mark("<p>Help", "a"), mark("<p>Help!", "a"));
        assert_ne!(mark("<p>Help", "a"), mark("<p>Help", "b"));
    }

    #[test]
    fn a_file_is_kept_according_to_its_folder() {
        let names =
            ["puzzles.bin", "locales/de.ftl", "icons/a.png", "manifest.webmanifest", "screenshots/a.png"];
        let release = Release::new("", &names.map(|name| asset(name, "hash")));
        assert_eq!(release.needed, [("puzzles.bin", "hash")].into());
        assert_eq!(release.languages, [("locales/de.ftl", "hash")].into());
        assert_eq!(release.extras, ["icons/a.png", "manifest.webmanifest"]);
    }
}
