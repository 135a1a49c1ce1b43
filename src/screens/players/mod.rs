//! Players: who is playing on this device, and adding, changing and deleting one.

mod machine;
#[cfg(test)]
mod tests;
mod view;

#[cfg(test)]
pub(crate) use self::machine::PlayersAction;
pub(crate) use self::machine::PlayersPage;
pub(crate) use self::view::PlayersScreen;
