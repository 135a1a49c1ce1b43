//! Compiles this crate to wasm and binds it to JavaScript, with no tool but cargo.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};
use wasm_bindgen_cli_support::Bindgen;

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The feature that gives each module its entry point, and the name of its files.
const MODULES: [(&str, &str); 2] = [("hydrate", "four_in_a_row"), ("worker", "search")];

pub fn has_target() -> anyhow::Result<bool> {
    let output =
        Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    let folder = PathBuf::from(String::from_utf8(output.stdout)?.trim());
    // A missing folder counts as changed, so installing the target is noticed.
    println!("cargo::rerun-if-changed={}", folder.display());
    Ok(folder.is_dir())
}

/// Each file's name on the site, and its content.
pub fn build(out: &Path) -> anyhow::Result<Vec<(String, Vec<u8>)>> {
    let (bound, mut files) = (out.join("bound"), Vec::new());
    for (feature, name) in MODULES {
        Bindgen::new()
            .input_path(compile(feature, out)?)
            .out_name(name)
            .web(true)?
            .remove_name_section(true)
            .remove_producers_section(true)
            .omit_default_module_path(true)
            .generate(&bound)?;
        files.push((format!("pkg/{name}.wasm"), fs::read(bound.join(format!("{name}_bg.wasm")))?));
        files.push((format!("pkg/{name}.js"), fs::read(bound.join(format!("{name}.js")))?));
    }
    Ok(files)
}

fn compile(feature: &str, out: &Path) -> anyhow::Result<PathBuf> {
    // `out` is TARGET/PROFILE/build/CRATE/out. The outer cargo has locked its own profile's folder,
    // and one folder beside it serves every profile.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("browser-half");
    let mut cargo = Command::new(env::var("CARGO")?);
    // Cargo leaves out link-time optimisation while an rlib is built too.
    cargo.args(["rustc", "--lib", "--crate-type", "cdylib", "--profile", "browser"]);
    cargo.args(["--no-default-features", "--features", feature]);
    cargo.args(["--target", TARGET, "--target-dir"]).arg(&target_dir);
    // Each module leaves some of the crate unused.
    cargo.args(["--", "--cfg", "shipped_wasm", "--allow", "unused"]);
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
    Ok(target_dir.join(TARGET).join("browser/four_in_a_row.wasm"))
}
