//! What stands above the screens: the routes, the list of screens, the shell and the effect loop.

pub(crate) mod driver;
mod engine_requests;
mod narration;
mod navigation;
pub(crate) mod runtime;
mod screens;
pub(crate) mod shell;
mod split;
pub(crate) mod start;
pub(crate) mod state;
#[cfg(feature = "ssr")]
pub(crate) mod style;
#[cfg(test)]
pub(crate) mod tests;
mod work_keeper;
