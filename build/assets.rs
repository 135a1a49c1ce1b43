//! Names each file after its content, compresses it, and writes the list as Rust source.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Context;

use super::packing::{Packed, hash, rename_within, with_unix_lines};

/// Each file's name on the site, and its source. A file comes after those that it names.
/// `src/server/release.rs` decides by the name's folder whether it is kept for offline play.
const FILES: &[(&str, &str)] = &[
    ("book.bin", "engine/book.bin"),
    ("puzzles.bin", "engine/puzzles.bin"),
    ("icons/icon.svg", "public/icons/icon.svg"),
    ("icons/icon-192.png", "public/icons/icon-192.png"),
    ("icons/icon-512.png", "public/icons/icon-512.png"),
    ("icons/maskable-512.png", "public/icons/maskable-512.png"),
    ("icons/apple-touch-icon.png", "public/icons/apple-touch-icon.png"),
    ("screenshots/phone.png", "public/screenshots/phone.png"),
    ("screenshots/desktop.png", "public/screenshots/desktop.png"),
    ("worker.js", "public/worker.js"),
    (MANIFEST, "public/manifest.webmanifest"),
];
const TEXT_EXTENSIONS: [&str; 4] = ["ftl", "js", "svg", "webmanifest"];
/// Browsers know an installed app by this address, so it never changes.
const MANIFEST: &str = "manifest.webmanifest";

/// English is in the wasm.
fn catalogues() -> anyhow::Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir("locales").context("cannot read locales")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        paths.extend((name.ends_with(".ftl") && name != "en.ftl").then(|| format!("locales/{name}")));
    }
    paths.sort();
    Ok(paths)
}

/// `files` are those that the build has made.
pub fn pack(mut files: Vec<(String, Vec<u8>)>, out: &Path) -> anyhow::Result<String> {
    let catalogues = catalogues()?;
    for (name, source) in FILES.iter().copied().chain(catalogues.iter().map(|path| (&**path, &**path))) {
        println!("cargo::rerun-if-changed={source}");
        files.push((name.to_owned(), fs::read(source).with_context(|| format!("cannot read {source}"))?));
    }

    let mut paths: Vec<(&str, String)> = Vec::new();
    let mut list = String::from("&[\n");
    for (index, (name, bytes)) in files.iter().enumerate() {
        let (name, mut bytes) = (name.as_str(), bytes.clone());
        let (stem, extension) = name.rsplit_once('.').context("no extension")?;
        if TEXT_EXTENSIONS.contains(&extension) {
            bytes = with_unix_lines(str::from_utf8(&bytes)?).into_bytes();
        }
        if name == "worker.js" || name == MANIFEST {
            bytes = rename_within(str::from_utf8(&bytes)?, &paths).into_bytes();
        }
        let packed = Packed::new(&bytes)?;
        let path = if name == MANIFEST {
            name.to_owned()
        } else {
            format!("{stem}-{}.{extension}", packed.short_hash)
        };

        write!(list, "Asset {{ name: {name:?}, path: {path:?}, hash: {:?}", hash(&bytes))?;
        for (field, content) in [("plain", &bytes), ("brotli", &packed.brotli), ("gzip", &packed.gzip)] {
            let file = out.join(format!("{index}.{field}"));
            fs::write(&file, content)?;
            write!(list, ", {field}: include_bytes!({file:?})")?;
        }
        list += " },\n";
        paths.push((name, path));
    }
    Ok(list + "]")
}
