//! One game and its review as a single machine, in English, for programs that embed the game.
//! It shares its rounds, links, request tracking and scores with the app's screens.

pub(super) mod coaching;
pub(super) mod event;
pub(super) mod machine;
pub(super) mod notice;
mod play;
pub(super) mod scene;
mod steps;
pub(super) mod study;
mod view;
pub(super) mod words;
mod worker;
