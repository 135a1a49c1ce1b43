//! Lists the message keys, builds the browser half, and lists the site's files for `src/server/embedded.rs`.

#[cfg(feature = "embed")]
#[path = "build/mod.rs"]
mod embed;
#[path = "build/message_keys.rs"]
mod message_keys;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    message_keys::write()?;
    #[cfg(feature = "embed")]
    embed::run()?;
    Ok(())
}
