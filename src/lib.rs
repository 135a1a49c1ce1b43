//! Four in a Row, the app. `docs/architecture.md` is the map.

pub mod browser;
pub mod components;
#[cfg(feature = "hydrate")]
mod entry;
mod runtime;
pub mod saves;
pub mod search;
#[cfg(feature = "ssr")]
pub mod server;
pub mod state;
mod text;
