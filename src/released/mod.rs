//! Public items that only the programs of earlier releases use. Nothing else imports them, and the page's
//! wasm is built without them.

mod backup;
mod browser;
pub(crate) mod handle;
mod ledger;
mod link;
pub(crate) mod paths;
mod protocol;
mod session;
mod session_of_app;
mod table;
mod thinker;
mod vault;
mod versioned;
