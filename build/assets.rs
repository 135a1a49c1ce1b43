//! Names each file after its content, compresses it, and writes the list as Rust source.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Context;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::browser_half::Module;
use super::packing::{Packed, hash, rename_within, short_hash, with_unix_lines};
use super::{manifest, phrases};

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
const PREVIEW: &str = "screenshots/preview.png";
const PREVIEW_SOURCE: &str = "public/preview.svg";
const JAPANESE: &str = "locales/ja.ftl";

/// The picture in a chat's preview of a link. Chats do not show SVG.
fn preview() -> anyhow::Result<Vec<u8>> {
    println!("cargo::rerun-if-changed={PREVIEW_SOURCE}");
    let drawing = Tree::from_data(&fs::read(PREVIEW_SOURCE)?, &Options::default())?;
    let size = drawing.size().to_int_size();
    let mut picture = Pixmap::new(size.width(), size.height()).context("the preview has no size")?;
    resvg::render(&drawing, Transform::identity(), &mut picture.as_mut());
    Ok(picture.encode_png()?)
}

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

pub fn pack(modules: &[Module], out: &Path) -> anyhow::Result<String> {
    let mut list = AssetList { out, paths: Vec::new(), source: String::new() };
    for module in modules {
        // Its files import each other in a circle, so they keep their names and their folder has the hash.
        let folder =
            short_hash(&module.iter().flat_map(|file| hash(&file.1).into_bytes()).collect::<Vec<_>>());
        for (name, bytes) in module {
            list.add(format!("pkg/{name}"), format!("pkg/{folder}/{name}"), bytes)?;
        }
    }
    let preview = preview()?;
    list.add(PREVIEW.into(), PREVIEW.replace(".png", &format!("-{}.png", short_hash(&preview))), &preview)?;
    let catalogues = catalogues()?;
    for (name, source) in FILES.iter().copied().chain(catalogues.iter().map(|path| (&**path, &**path))) {
        println!("cargo::rerun-if-changed={source}");
        let mut bytes = fs::read(source).with_context(|| format!("cannot read {source}"))?;
        let (stem, extension) = name.rsplit_once('.').context("no extension")?;
        if TEXT_EXTENSIONS.contains(&extension) {
            bytes = rename_within(&with_unix_lines(str::from_utf8(&bytes)?), &list.paths).into_bytes();
        }
        if name == JAPANESE {
            bytes = phrases::mark_breaks(String::from_utf8(bytes)?).into_bytes();
        }
        let hashed = format!("{stem}-{}.{extension}", short_hash(&bytes));
        list.add(name.to_owned(), if name == MANIFEST { name.to_owned() } else { hashed }, &bytes)?;
    }
    let english = rename_within(&fs::read_to_string(format!("public/{MANIFEST}"))?, &list.paths);
    for path in &catalogues {
        let language = path.trim_start_matches("locales/").trim_end_matches(".ftl");
        let name = format!("manifest-{language}.webmanifest");
        let translated = manifest::translate(&english, language, &fs::read_to_string(path)?)?;
        list.add(name.clone(), name, translated.as_bytes())?;
    }
    Ok(format!(
        "&[
{}]",
        list.source
    ))
}

struct AssetList<'a> {
    out: &'a Path,
    /// Each file's name, and its published path.
    paths: Vec<(String, String)>,
    source: String,
}

impl AssetList<'_> {
    fn add(&mut self, name: String, path: String, bytes: &[u8]) -> anyhow::Result<()> {
        let packed = Packed::new(bytes)?;
        write!(self.source, "Asset {{ name: {name:?}, path: {path:?}, hash: {:?}", hash(bytes))?;
        for (field, content) in [("plain", bytes), ("brotli", &packed.brotli), ("gzip", &packed.gzip)] {
            let file = self.out.join(format!("{}.{field}", self.paths.len()));
            fs::write(&file, content)?;
            write!(self.source, ", {field}: include_bytes!({file:?})")?;
        }
        self.source += " },
";
        self.paths.push((name, path));
        Ok(())
    }
}
