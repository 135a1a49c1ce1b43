//! The button under a list that shows only its start.

use super::control::Control;
use crate::machine::action::ViewAction;
use crate::text::key;

pub(crate) fn show_more<A>(has_more: bool, action: impl Into<ViewAction<A>>) -> Vec<Control<A>> {
    Vec::from_iter(has_more.then(|| Control::button(key!("button-show-more"), action)))
}
