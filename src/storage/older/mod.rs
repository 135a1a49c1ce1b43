//! The values of version 1, and how they become facts.

pub(crate) mod first_version;
pub(crate) mod upgrade;
