//! The exercise, and what is built on it: puzzles, lessons and openings, with their schedule. Studies are here too.

pub(crate) mod course;
pub(crate) mod exercise;
pub(crate) mod lesson;
pub(crate) mod openings;
pub(crate) mod practice;
pub(crate) mod puzzles;
pub(crate) mod repetition;
pub(crate) mod saved_studies;
pub(crate) mod study;
pub(crate) mod task;
pub(crate) mod weakness;
