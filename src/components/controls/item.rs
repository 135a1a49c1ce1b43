//! What one button or link says and does.

use crate::state::action::Action;
use crate::state::route::Route;
use crate::text::{Key, escape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ButtonState {
    #[default]
    Ready,
    /// It does nothing just now, but stays in the tab order so that the focus is not lost.
    Idle,
    Toggle(bool),
    /// The one of its list that is on show.
    Current,
}

/// A button or a link. It is boxed because screens pass many about, and moving one is then a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Item(Box<ItemFields>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ItemFields {
    /// An item keeps the focus for as long as it keeps this.
    pub(super) id: u64,
    pub text: String,
    pub detail: String,
    /// Read out in place of the two texts, if it is not empty.
    pub name: String,
    pub class: String,
    icon: &'static str,
    pub(super) state: ButtonState,
    pub action: Action,
    pub(super) is_link: bool,
}

impl std::ops::Deref for Item {
    type Target = ItemFields;

    fn deref(&self) -> &ItemFields {
        &self.0
    }
}

impl Item {
    pub(crate) fn new(id: u64, text: String, action: Action) -> Self {
        let (detail, name, class, icon, state, is_link) = Default::default();
        Self(Box::new(ItemFields { id, text, detail, name, class, icon, state, action, is_link }))
    }

    pub(crate) fn button(label: Key, action: Action) -> Self {
        Self::new(label.id(), label.text(), action)
    }

    pub(crate) fn link(id: u64, text: String, route: Route) -> Self {
        let mut item = Self::new(id, text, Action::Go(route));
        item.0.is_link = true;
        item
    }

    pub(crate) fn class(mut self, class: &str) -> Self {
        self.0.class = class.to_owned();
        self
    }

    /// The one next step that stands out.
    pub(crate) fn primary(self) -> Self {
        self.class("primary")
    }

    pub(crate) fn icon(mut self, icon: &'static str) -> Self {
        self.0.icon = icon;
        self
    }

    pub(crate) fn detail(mut self, detail: String) -> Self {
        self.0.detail = detail;
        self
    }

    pub(crate) fn name(mut self, name: String) -> Self {
        self.0.name = name;
        self
    }

    fn state(mut self, state: ButtonState) -> Self {
        self.0.state = state;
        self
    }

    pub(crate) fn ready_if(self, is_ready: bool) -> Self {
        if is_ready { self } else { self.state(ButtonState::Idle) }
    }

    pub(crate) fn toggled(self, is_on: bool) -> Self {
        self.state(ButtonState::Toggle(is_on))
    }

    pub(crate) fn current_if(self, is_current: bool) -> Self {
        if is_current { self.state(ButtonState::Current) } else { self }
    }

    pub(super) fn content(&self) -> String {
        let icon = if self.icon.is_empty() {
            String::new()
        } else {
            format!("<svg viewBox=\"0 0 24 24\" aria-hidden=\"true\"><path d=\"{}\"/></svg>", self.icon)
        };
        let detail = if self.detail.is_empty() {
            String::new()
        } else {
            format!(" <small>{}</small>", escape(&self.detail))
        };
        format!("{icon}<span>{}</span>{detail}", escape(&self.text))
    }
}
