//! The conversation between the page and its worker, and the worker's side of it.

pub(crate) mod analyst;
pub(crate) mod pending;
pub(crate) mod protocol;
