//! The button under a list that shows only its start.

use super::control::Control;
use crate::machine::action::Action;
use crate::text::key;

pub(crate) fn show_more(has_more: bool, action: impl Into<Action>) -> Vec<Control> {
    Vec::from_iter(has_more.then(|| Control::button(key!("button-show-more"), action)))
}
