//! Compiles the page and the worker to wasm, and lists the site's files for `src/server/embedded.rs`.
//!
//! It is a crate of its own so that it can be linted without being run.

mod assets;
mod browser_half;
mod manifest;
#[path = "../src/server/packing.rs"]
mod packing;
mod phrases;

use std::path::PathBuf;
use std::{env, fs};

/// What the wasm is made from. `assets` names its own sources.
const INPUTS: &[&str] = &[
    "Cargo.lock",
    "Cargo.toml",
    "build",
    "build.rs",
    "content",
    "engine/Cargo.toml",
    "engine/src",
    "engine/starts.txt",
    "locales",
    "src",
];

pub fn run() -> anyhow::Result<()> {
    for input in INPUTS {
        println!("cargo::rerun-if-changed={input}");
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let list = if browser_half::has_target()? {
        assets::pack(&browser_half::build(&out)?, &out)?
    } else {
        println!(
            "cargo::warning=no {} target, so this binary cannot serve the game; scripts/run installs one",
            browser_half::TARGET
        );
        "&[]".to_owned()
    };
    Ok(fs::write(out.join("assets.rs"), list)?)
}
