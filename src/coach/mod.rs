//! The engine's facts as sentences and marks. Every claim here is one that the engine has proved.

mod cases;
pub(crate) mod commentary;
pub(crate) mod consequence;
pub(crate) mod exercise;
pub(crate) mod explanation;
pub(crate) mod helper;
pub(crate) mod hint;
pub(crate) mod openings;
pub(crate) mod people;
pub(crate) mod plan;
pub(crate) mod reasons;
pub(crate) mod rule;
pub(crate) mod slip;
#[cfg(test)]
mod tests;
pub(crate) mod threats;
pub(crate) mod walkthrough;
