//! Four in a Row, the app. `docs/architecture.md` is the map.

// The type of a view nests as deeply as its markup.
#![recursion_limit = "256"]

mod app;
mod coach;
pub mod components;
mod model;
mod platform;
mod screens;
mod storage;
mod text;
mod worker;

#[cfg(feature = "hydrate")]
mod page_entry;
#[cfg(feature = "ssr")]
pub mod server;
#[cfg(feature = "worker")]
mod worker_entry;

// The build script sets `shipped_wasm`. Any other program gets these, on any target.
#[cfg(not(shipped_wasm))]
mod released;
#[cfg(not(shipped_wasm))]
pub use self::released::paths::{browser, saves, search, state};
