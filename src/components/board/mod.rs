//! The board, and the layout round it. A model goes in and taps come out; without a callback it is a diagram.

pub(crate) mod controls;
mod description;
pub(crate) mod drawing;
mod drops;
pub(crate) mod layout;
mod remark;
mod slot;
mod strokes;
pub(crate) mod view;
pub(crate) mod words;
