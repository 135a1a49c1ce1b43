//! The part of the English catalogue that is compiled in.

use std::path::PathBuf;
use std::{env, fs, io};

const CATALOGUE: &str = "locales/en.ftl";

/// The help and the lessons' sentences are content, which the page fetches once it is playable.
/// The failures and the description are the server's.
fn is_needed_to_play(key: &str) -> bool {
    let is_lesson = key.starts_with("lesson-") && !key.ends_with("-title");
    !is_lesson && !["help-", "failure-", "page-description"].iter().any(|start| key.starts_with(start))
}

/// The server, which renders the help, gets all of it.
pub fn write() -> io::Result<()> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let is_browser = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let mut is_kept = false;
    let mut built_in = String::new();
    for line in fs::read_to_string(CATALOGUE)?.lines() {
        let is_indented = line.starts_with(' ');
        if !is_indented {
            let key = line.split_once(" =").map(|(key, _)| key).filter(|key| !key.starts_with('#'));
            is_kept = key.is_some_and(|key| !is_browser || is_needed_to_play(key));
        }
        if is_kept {
            built_in += &format!("{}{}\n", if is_indented { " " } else { "" }, line.trim_start());
        }
    }
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("en.ftl"), built_in)
}
