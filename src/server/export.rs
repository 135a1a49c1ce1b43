//! The site as static files.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::paths::SERVICE_WORKER;
use super::site::Site;

/// Lists what an export wrote, so that the next one knows what it may replace.
const RECEIPT: &str = ".four-in-a-row-export";
/// What file managers leave in any folder that they show.
const CLUTTER: [&str; 6] =
    [".ds_store", ".localized", ".directory", "desktop.ini", "thumbs.db", "ehthumbs.db"];

pub fn write(site: &Site, folder: &Path) -> anyhow::Result<()> {
    let present = files_in(folder).with_context(|| format!("cannot use {} as a folder", folder.display()))?;
    let receipt = fs::read_to_string(folder.join(RECEIPT)).unwrap_or_default();
    let is_ours = |file: &Path| {
        !file.is_symlink() && receipt.lines().chain([RECEIPT]).any(|path| folder.join(path) == file)
    };
    if let Some(stranger) = present.iter().find(|file| !is_ours(file)) {
        bail!(
            "{} holds other files, such as {}; choose a new or empty folder",
            folder.display(),
            stranger.display()
        );
    }

    let paths: String = site.files.iter().map(|file| format!("{}\n", file.path)).collect();
    // An interrupted export leaves files of both releases, and both are ours.
    put(folder, RECEIPT, (receipt.clone() + &paths).as_bytes())?;
    // The service worker announces a release, so it comes when all the rest is in place.
    debug_assert_eq!(site.files.last().map(|file| file.path), Some(SERVICE_WORKER));
    for file in &site.files {
        put(folder, file.path, &file.plain)?;
    }
    for stale in
        present.iter().filter(|file| !paths.lines().chain([RECEIPT]).any(|path| folder.join(path) == **file))
    {
        fs::remove_file(stale).with_context(|| format!("cannot remove {}", stale.display()))?;
        // This removes the folder only if it is now empty.
        let _ = stale.parent().map(fs::remove_dir);
    }
    put(folder, RECEIPT, paths.as_bytes())
}

fn put(folder: &Path, path: &str, bytes: &[u8]) -> anyhow::Result<()> {
    let file = folder.join(path);
    fs::create_dir_all(file.parent().unwrap_or(folder))
        .and_then(|()| fs::write(&file, bytes))
        .with_context(|| format!("cannot write {}", file.display()))
}

/// macOS also writes `._NAME` beside each file on a disk that cannot hold its attributes.
fn is_clutter(name: &str) -> bool {
    name.starts_with("._") || CLUTTER.iter().any(|clutter| name.eq_ignore_ascii_case(clutter))
}

fn files_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            files.extend(files_in(&entry.path())?);
        } else if !is_clutter(&entry.file_name().to_string_lossy()) {
            files.push(entry.path());
        }
    }
    Ok(files)
}
