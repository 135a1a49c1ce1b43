//! The split point of the page's wasm. All that only [`Screens::open_any`] reaches goes into a second file.

use leptos::wasm_split::SplitLoaderError;

use super::screens::{Opener, Screens};

/// This is the attribute behind `#[lazy]`, which would panic if the file could not be fetched.
#[cfg(all(shipped_wasm, feature = "hydrate"))]
#[leptos::wasm_split::wasm_split(screens, wasm_split_path = leptos::wasm_split, fallible)]
pub(super) fn load_screens() -> Result<Opener, SplitLoaderError> {
    Ok(Screens::open_any)
}

/// Only the build script splits the wasm.
#[cfg(not(all(shipped_wasm, feature = "hydrate")))]
pub(super) async fn load_screens() -> Result<Opener, SplitLoaderError> {
    Ok(Screens::open_any)
}
