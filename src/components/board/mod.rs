//! The board: a model goes in, and taps come out. Without a callback it is a diagram.

pub(crate) mod drawing;
mod drops;
mod slot;
mod strokes;
pub(crate) mod view;
