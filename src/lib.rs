//! Four in a Row, the app. `docs/architecture.md` is the map.
//!
//! It is a library only so that it can be built as wasm. It has no interface for other programs.

// The type of a view nests as deeply as its markup.
#![recursion_limit = "256"]
// The server, the page and the worker each use a part of the crate. Dead code shows in a build of both wasm halves.
// Modules that such a build leaves out turn the warning on again.
#![cfg_attr(not(all(feature = "hydrate", feature = "worker")), allow(dead_code))]

mod app;
mod coach;
mod components;
mod machine;
mod model;
mod platform;
mod screens;
mod storage;
mod text;
mod worker;

#[cfg(feature = "hydrate")]
mod page_entry;
#[cfg(feature = "ssr")]
#[warn(dead_code)]
mod server;
#[cfg(feature = "worker")]
mod worker_entry;

#[cfg(feature = "ssr")]
#[doc(hidden)]
pub use self::server::run;
