//! Players: who is playing on this device, and adding, changing and deleting one.

mod machine;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::machine::{PlayersAction, PlayersPage};
pub(crate) use self::view::PlayersScreen;
