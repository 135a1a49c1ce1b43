//! The layer above the screens: the list of screens, the shell, the effect loop and the late loading of code.

pub(crate) mod driver;
mod engine_requests;
pub(crate) mod input;
mod late;
mod narration;
mod nav_bar;
mod open_screen;
mod question;
mod routing;
pub(crate) mod runtime;
pub(crate) mod screen_list;
pub(crate) mod shell;
mod speech_log;
pub(crate) mod start;
#[cfg(feature = "ssr")]
#[warn(dead_code)]
pub(crate) mod style;
#[cfg(test)]
#[warn(dead_code)]
pub(crate) mod tests;
mod transition;
pub(crate) mod update;
mod work_keeper;
