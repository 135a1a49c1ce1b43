//! Builds the browser half and lists the site's files for `src/server/embedded.rs`.

#[cfg(feature = "embed")]
#[path = "build/mod.rs"]
mod embed;
#[path = "build/english.rs"]
mod english;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    english::write()?;
    #[cfg(feature = "embed")]
    embed::run()?;
    Ok(())
}
