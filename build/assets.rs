//! Names each file after its content, compresses it, and writes the list as Rust source.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Context;

use super::browser_half::BrowserHalf;
use super::packing::{Packed, hash, rename_within};

/// A file comes after those that it names.
const PUBLIC: [&str; 7] = [
    "icons/icon.svg",
    "icons/icon-192.png",
    "icons/icon-512.png",
    "icons/maskable-512.png",
    "icons/apple-touch-icon.png",
    "worker.js",
    MANIFEST,
];
/// Browsers know an installed app by this address, so it never changes.
const MANIFEST: &str = "manifest.webmanifest";

pub fn pack(half: &BrowserHalf, out: &Path) -> anyhow::Result<String> {
    let read = |path: &str| fs::read(path).with_context(|| format!("cannot read {path}"));
    let mut files = vec![
        ("pkg/four_in_a_row.wasm", half.wasm.clone()),
        ("pkg/four_in_a_row.js", half.glue.clone()),
        ("book.bin", read("engine/book.bin")?),
    ];
    for name in PUBLIC {
        files.push((name, read(&format!("public/{name}"))?));
    }

    let mut paths: Vec<(&str, String)> = Vec::new();
    let mut list = String::from("&[\n");
    for (index, (name, mut bytes)) in files.into_iter().enumerate() {
        if name == "worker.js" || name == MANIFEST {
            bytes = rename_within(str::from_utf8(&bytes)?, &paths).into_bytes();
        }
        let packed = Packed::new(&bytes)?;
        let (stem, extension) = name.rsplit_once('.').context("no extension")?;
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
