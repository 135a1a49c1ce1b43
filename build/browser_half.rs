//! Compiles this crate to wasm and binds it to JavaScript, with no tool but cargo.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

pub const TARGET: &str = "wasm32-unknown-unknown";

/// Files that name each other, each with its content.
pub type Module = Vec<(String, Vec<u8>)>;

pub fn has_target() -> anyhow::Result<bool> {
    let output =
        Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    let folder = PathBuf::from(String::from_utf8(output.stdout)?.trim());
    // A missing folder counts as changed, so installing the target is noticed.
    println!("cargo::rerun-if-changed={}", folder.display());
    Ok(folder.is_dir())
}

/// The page's module and the worker's.
pub fn build(out: &Path) -> anyhow::Result<[Module; 2]> {
    let (first_wasm, mut page) = split(&compile("hydrate", out)?, out)?;
    page.extend(bind(&first_wasm, "four_in_a_row", out)?);
    Ok([page, bind(&compile("worker", out)?, "search", out)?])
}

/// Parts the wasm at its split points. Returns the first part, which is yet to be bound, and all the rest.
fn split(wasm: &Path, out: &Path) -> anyhow::Result<(PathBuf, Module)> {
    let (whole, first) = (fs::read(wasm)?, out.join("first.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (out, &first);
    (options.link_name, options.main_module) = ("./split.js", "./four_in_a_row.js");
    let parts = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:?}"))?;

    // Streaming would refuse a host that does not know wasm's media type.
    let link = fs::read_to_string(out.join("split.js"))?
        .replace("instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),");
    let mut files = vec![("split.js".to_owned(), link.into_bytes())];
    for part in parts.split_modules {
        // wasm-bindgen strips the first part in the same way.
        let stripped = walrus::ModuleConfig::new()
            .generate_name_section(false)
            .generate_producers_section(false)
            .parse_file(&part)?
            .emit_wasm();
        files.push((part.file_name().unwrap_or_default().display().to_string(), stripped));
    }
    Ok((first, files))
}

fn bind(wasm: &Path, name: &str, out: &Path) -> anyhow::Result<Module> {
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        // The later parts import the table and the stack pointer.
        .keep_lld_exports(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(true)
        .generate(out)?;
    Ok(vec![
        (format!("{name}.wasm"), fs::read(out.join(format!("{name}_bg.wasm")))?),
        (format!("{name}.js"), fs::read(out.join(format!("{name}.js")))?),
    ])
}

/// `feature` gives the module its entry point.
fn compile(feature: &str, out: &Path) -> anyhow::Result<PathBuf> {
    // `out` is TARGET/PROFILE/build/CRATE/out. The outer cargo has locked its own profile's folder,
    // and one folder beside it serves every profile.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("browser-half");
    let mut cargo = Command::new(env::var("CARGO")?);
    // Cargo leaves out link-time optimisation while an rlib is built too.
    cargo.args(["rustc", "--lib", "--crate-type", "cdylib", "--profile", "browser"]);
    cargo.args(["--no-default-features", "--features", feature]);
    cargo.args(["--target", TARGET, "--target-dir"]).arg(&target_dir);
    if feature == "hydrate" {
        // The splitter follows relocations.
        cargo.args(["--", "--cfg", "split_wasm", "-Clink-arg=--emit-relocs"]);
    }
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
