//! Hashing and compression. The build script uses it for the assets, and the server for the page.

use std::fmt::Display;
use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

pub struct Packed {
    /// Each compressed form is empty if it saves too little to be worth sending.
    pub brotli: Vec<u8>,
    pub gzip: Vec<u8>,
}

impl Packed {
    pub fn new(bytes: &[u8]) -> io::Result<Self> {
        let worthwhile = |packed: &Vec<u8>| packed.len() < bytes.len() * 9 / 10;
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        gzip.write_all(bytes)?;
        let gzip = Some(gzip.finish()?).filter(worthwhile).unwrap_or_default();

        let mut brotli = Vec::new();
        if !gzip.is_empty() {
            brotli::BrotliCompress(&mut &*bytes, &mut brotli, &brotli::enc::BrotliEncoderParams::default())?;
        }
        Ok(Self { brotli, gzip })
    }
}

/// A hash that is short enough to go in a file's name.
pub fn short_hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))[..12].to_owned()
}

/// A hash in the `sha256-…` form that security policies and `integrity` options use.
pub fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)))
}

/// Points each `"./name"` in a script or a manifest at the file's published path.
pub fn rename_within(text: &str, paths: &[(impl Display, String)]) -> String {
    paths.iter().fold(text.to_owned(), |text, (name, path)| {
        text.replace(&format!("\"./{name}\""), &format!("\"./{path}\""))
    })
}

/// A checkout may have CRLF line ends. Browsers read those as LF before they hash an inline script or style.
pub fn with_unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
