//! The board: a model goes in, and taps come out. Without a callback it is a diagram.

mod drops;
mod slot;
pub(crate) mod view;
