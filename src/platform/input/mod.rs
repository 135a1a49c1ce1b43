//! The player's clicks and keys, and the focus that receives them.

pub(crate) mod clicks;
pub(crate) mod focus;
pub(crate) mod keys;
