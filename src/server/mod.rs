//! Renders the page and serves files. It has no API and no state.

mod cli;
mod development;
mod embedded;
mod export;
mod listen;
mod packing;
mod page;
mod paths;
mod release;
mod render;
mod routes;
mod site;

pub use self::cli::run;
