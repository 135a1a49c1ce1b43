//! The site as static files.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, bail};

use super::site::{SERVICE_WORKER, Site};

/// Lists what an export wrote, so that the next one knows what it may replace.
const RECEIPT: &str = ".four-in-a-row-export";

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
    }
    put(folder, RECEIPT, paths.as_bytes())
}

fn put(folder: &Path, path: &str, bytes: &[u8]) -> anyhow::Result<()> {
    let file = folder.join(path);
    fs::create_dir_all(file.parent().unwrap_or(folder))
        .and_then(|()| fs::write(&file, bytes))
        .with_context(|| format!("cannot write {}", file.display()))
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
        } else {
            files.push(entry.path());
        }
    }
    Ok(files)
}
