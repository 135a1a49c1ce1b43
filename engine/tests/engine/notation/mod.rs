//! Reading and writing games.

mod boards;
mod games;
mod text;
