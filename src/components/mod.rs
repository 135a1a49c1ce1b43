//! The board and the controls that screens share. They draw view models and send actions, and hold no rules.

pub(crate) mod board;
pub(crate) mod buttons;
pub(crate) mod card;
pub(crate) mod control;
pub(crate) mod controls;
pub(crate) mod face;
pub(crate) mod fields;
pub(crate) mod friend_links;
pub(crate) mod handle;
pub(crate) mod icons;
pub(crate) mod modal;
pub(crate) mod move_list;
pub(crate) mod notices;
pub(crate) mod paging;
mod picture;
pub(crate) mod progress;
pub(crate) mod score;
pub(crate) mod text;
pub(crate) mod tools;
