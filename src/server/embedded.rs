//! The files that the build script put in the binary.

pub struct Asset {
    /// The name by which the sources refer to the file.
    pub name: &'static str,
    /// Where it is published, with its hash in the name.
    pub path: &'static str,
    pub hash: &'static str,
    pub plain: &'static [u8],
    pub brotli: &'static [u8],
    pub gzip: &'static [u8],
}

/// The list is empty if there was no wasm target to build with.
#[cfg(feature = "embed")]
pub const ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

#[cfg(not(feature = "embed"))]
pub const ASSETS: &[Asset] = &[];
