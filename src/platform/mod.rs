//! The adapters between the app and the browser. Only they and the page's entry point use `web_sys`.

pub(crate) mod address;
pub(crate) mod dom;
pub(crate) mod elements;
pub(crate) mod engine_client;
pub(crate) mod files;
pub(crate) mod formats;
pub(crate) mod input;
pub(crate) mod install;
pub(crate) mod language;
pub(crate) mod lifecycle;
pub(crate) mod network;
pub(crate) mod offline;
pub(crate) mod port;
pub(crate) mod scroll;
pub(crate) mod share;
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod theme;
pub(crate) mod timing;
pub(crate) mod vibration;
pub(crate) mod worker_loop;
