//! What a screen is: its trait, the state that all screens share, actions, commands, routes and what the board shows.

pub(crate) mod action;
pub(crate) mod address;
pub(crate) mod alerts;
pub(crate) mod board;
pub(crate) mod board_view;
pub(crate) mod command;
pub(crate) mod device;
pub(crate) mod event;
pub(crate) mod example;
pub(crate) mod game_in_play;
pub(crate) mod navigation;
pub(crate) mod page_length;
pub(crate) mod remark;
pub(crate) mod request;
pub(crate) mod results;
pub(crate) mod route;
pub(crate) mod screen;
pub(crate) mod sound;
pub(crate) mod state;
pub(crate) mod today;
