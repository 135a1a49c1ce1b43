//! Builds the browser half and lists the site's files for `src/server/embedded.rs`.

#[cfg(feature = "embed")]
#[path = "build/mod.rs"]
mod embed;

#[cfg(feature = "embed")]
fn main() -> anyhow::Result<()> {
    embed::run()
}

#[cfg(not(feature = "embed"))]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}
