//! What the coach says, checked against a plain grid and the solver.

mod cases;
mod explanations;
mod helper;
mod moments;
mod reasons;
mod rules_of_thumb;
mod slips;
mod story;
mod threats;
