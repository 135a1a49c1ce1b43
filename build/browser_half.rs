//! Compiles this crate to wasm and binds it to JavaScript, with no tool but cargo.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};
use wasm_bindgen_cli_support::Bindgen;

use super::packing::without_comments;
use super::trim::trim;

pub const TARGET: &str = "wasm32-unknown-unknown";

pub struct BrowserHalf {
    pub wasm: Vec<u8>,
    pub glue: Vec<u8>,
}

pub fn has_target() -> anyhow::Result<bool> {
    let output =
        Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    let folder = PathBuf::from(String::from_utf8(output.stdout)?.trim());
    // A missing folder counts as changed, so installing the target is noticed.
    println!("cargo::rerun-if-changed={}", folder.display());
    Ok(folder.is_dir())
}

pub fn build(out: &Path) -> anyhow::Result<BrowserHalf> {
    // `out` is TARGET/PROFILE/build/CRATE/out. The outer cargo has locked its own profile's folder,
    // and one folder beside it serves every profile.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("browser-half");
    let mut cargo = Command::new(env::var("CARGO")?);
    // Cargo leaves out link-time optimisation while an rlib is built too.
    cargo.args(["rustc", "--lib", "--crate-type", "cdylib", "--profile", "browser"]);
    cargo.args(["--no-default-features", "--features", "hydrate"]);
    cargo.args(["--target", TARGET, "--target-dir"]).arg(&target_dir);
    // Inlining a little more than "z" does compresses better.
    cargo.args(["--", "-Cllvm-args=-inline-call-penalty=70"]);
    // These are meant for the server, or for clippy.
    for setting in ["CARGO_ENCODED_RUSTFLAGS", "RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CLIPPY_ARGS"] {
        cargo.env_remove(setting);
    }
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("CARGO_FEATURE_")) {
        cargo.env_remove(name);
    }
    // Panic messages would otherwise publish the builder's home folder.
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    if let Some(home) = cargo_home {
        cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("--remap-path-prefix={}=", home.display()));
    }
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the browser half did not compile");

    let mut bound = Bindgen::new()
        .input_path(target_dir.join(TARGET).join("browser/four_in_a_row.wasm"))
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(true)
        .generate_output()?;
    // Only the written glue is indented, which is how its items are told apart.
    bound.emit(out.join("bound"))?;
    let glue = fs::read_to_string(out.join("bound/four_in_a_row.js"))?;
    let glue = trim(bound.wasm_mut(), &glue)?;
    Ok(BrowserHalf { wasm: bound.wasm_mut().emit_wasm(), glue: without_comments(&glue).into() })
}
