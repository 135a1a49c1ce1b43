//! A reactive list of controls. It hides the type of their actions, so that one component can draw any list.

use leptos::prelude::*;

use super::control::{Control, ControlId, ControlLook};
use crate::machine::action::ViewAction;

#[derive(Clone, Copy)]
pub(crate) struct Controls {
    pub looks: Signal<Vec<ControlLook>>,
    /// Sends the action of the control with this id.
    pub press: Callback<ControlId>,
}

impl Controls {
    pub(super) fn fixed<A: Clone + Send + Sync + 'static>(
        controls: Vec<Control<A>>,
        send: impl Fn(ViewAction<A>) + Send + Sync + 'static,
    ) -> Self {
        let looks = Signal::stored(Control::looks(&controls));
        let press = Callback::new(move |id| {
            if let Some(action) = Control::action_of(id, &controls) {
                send(action);
            }
        });
        Self { looks, press }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.looks.read().is_empty()
    }
}
