//! Writes the `key!` macro, with a rule for each English message so that an unknown key fails the build. With the
//! feature `embed` it also builds the browser half, through the crate in `build/`.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::Entry;

const CATALOGUE: &str = "locales/en.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    write_message_keys()?;
    #[cfg(feature = "embed")]
    four_in_a_row_build::run()?;
    Ok(())
}

/// Writes the macro `key!`, which accepts only the keys of the English catalogue, and a copy of that catalogue
/// without its comments for the wasm.
fn write_message_keys() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let source = fs::read_to_string(CATALOGUE)?;
    let catalogue = fluent_syntax::parser::parse_runtime(source.as_str())
        .map_err(|(_, errors)| format!("{CATALOGUE}: {errors:?}"))?;
    let mut rules = String::new();
    for entry in &catalogue.body {
        if let Entry::Message(message) = entry {
            writeln!(rules, "({0:?}) => {{ $crate::text::Key({0:?}) }};", message.id.name)?;
        }
    }
    let unknown = format!("($name:literal) => {{ compile_error!(concat!(\"{CATALOGUE} lacks \", $name)) }};");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("en.ftl"), fluent_syntax::serializer::serialize(&catalogue))?;
    Ok(fs::write(out.join("message_keys.rs"), format!("macro_rules! key {{\n{rules}{unknown}\n}}\n"))?)
}
