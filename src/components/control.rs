//! What one button or link says and does.

use four_engine::{Bitboard, Position};

use super::face::Face;
use super::icons;
use crate::machine::action::{Action, NoAction, ViewAction};
use crate::machine::route::Route;
use crate::model::game::lineup::Lineup;
use crate::model::people::player_list::PICTURES;
use crate::text::Key;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ButtonState {
    #[default]
    Ready,
    /// The button does nothing just now, but stays in the tab order so that the focus is not lost.
    Idle,
    Toggle(bool),
    /// The button opens something, and the flag says whether that is open.
    Expanded(bool),
    /// The control is the selected entry of its list.
    Current,
}

/// A control keeps its DOM element, and so the focus, for as long as its id stays the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ControlId {
    Name(&'static str),
    Number(u64),
}

impl From<&'static str> for ControlId {
    fn from(name: &'static str) -> Self {
        Self::Name(name)
    }
}

impl From<u64> for ControlId {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

/// A button or a link of a screen whose own actions are `A`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Control<A = NoAction> {
    pub look: ControlLook,
    pub action: ViewAction<A>,
}

/// Everything that is needed to draw a control.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ControlLook {
    pub id: ControlId,
    pub text: String,
    pub detail: Option<String>,
    /// The name that a screen reader says in place of `text` and `detail`.
    pub name: Option<String>,
    pub class: String,
    pub icon: Option<&'static str>,
    /// The discs of a small board, by colour.
    pub picture: Option<[Bitboard; 2]>,
    pub state: ButtonState,
    /// A control with an address is drawn as a link, and one without as a button.
    pub href: Option<String>,
}

impl<A: Clone> Control<A> {
    pub(super) fn looks(controls: &[Self]) -> Vec<ControlLook> {
        controls.iter().map(|control| control.look.clone()).collect()
    }

    pub(super) fn action_of(id: ControlId, controls: &[Self]) -> Option<ViewAction<A>> {
        controls.iter().find(|control| control.look.id == id).map(|control| control.action.clone())
    }
}

impl<A> Control<A> {
    pub(crate) fn new(id: impl Into<ControlId>, text: String, action: impl Into<ViewAction<A>>) -> Self {
        let (detail, name, class, icon, picture, state, href) = Default::default();
        let look = ControlLook { id: id.into(), text, detail, name, class, icon, picture, state, href };
        Self { look, action: action.into() }
    }

    pub(crate) fn button(label: Key, action: impl Into<ViewAction<A>>) -> Self {
        Self::new(label.0, label.text(), action)
    }

    pub(crate) fn link(id: impl Into<ControlId>, text: String, route: Route) -> Self {
        let href = if route == Route::Play { "./".into() } else { route.fragment() };
        Self::new(id, text, Action::Go(route)).with(|look| look.href = Some(href))
    }

    fn with(mut self, change: impl FnOnce(&mut ControlLook)) -> Self {
        change(&mut self.look);
        self
    }

    pub(crate) fn text(self, text: String) -> Self {
        self.with(|look| look.text = text)
    }

    pub(crate) fn class(mut self, class: &str) -> Self {
        if !self.look.class.is_empty() {
            self.look.class.push(' ');
        }
        self.look.class.push_str(class);
        self
    }

    pub(crate) fn class_if(self, class: &str, applies: bool) -> Self {
        if applies { self.class(class) } else { self }
    }

    /// Highlights the control as the main next step.
    pub(crate) fn primary(self) -> Self {
        self.class("primary")
    }

    /// Makes the control ignore the second half of a double tap.
    pub(crate) fn once(self) -> Self {
        self.class("once")
    }

    pub(crate) fn icon(self, icon: &'static str) -> Self {
        self.with(|look| look.icon = Some(icon))
    }

    /// Shows the player picture with this index as the icon.
    pub(crate) fn portrait(self, picture: usize) -> Self {
        self.icon(icons::PORTRAITS[picture]).class(&format!("portrait portrait-{}", PICTURES[picture]))
    }

    pub(crate) fn face(self, face: Face) -> Self {
        self.icon(face.outline).class(&face.class())
    }

    pub(crate) fn picture(self, position: Position, lineup: Lineup) -> Self {
        let discs = [lineup.blue, !lineup.blue].map(|side| position.discs(side));
        self.class("pictured").with(|look| look.picture = Some(discs))
    }

    /// Marks the entry of a list that the player has just come back from. It gets the focus.
    pub(crate) fn returned_to_if(self, is_returned_to: bool) -> Self {
        self.class_if("returned-to", is_returned_to)
    }

    pub(crate) fn detail(self, detail: impl Into<Option<String>>) -> Self {
        self.with(|look| look.detail = detail.into())
    }

    pub(crate) fn name(self, name: impl Into<Option<String>>) -> Self {
        self.with(|look| look.name = name.into())
    }

    pub(crate) fn ready_if(self, is_ready: bool) -> Self {
        if is_ready { self } else { self.with(|look| look.state = ButtonState::Idle) }
    }

    pub(crate) fn toggled(self, is_on: bool) -> Self {
        self.with(|look| look.state = ButtonState::Toggle(is_on))
    }

    pub(crate) fn expanded(self, is_open: bool) -> Self {
        self.with(|look| look.state = ButtonState::Expanded(is_open))
    }

    pub(crate) fn current_if(self, is_current: bool) -> Self {
        if is_current { self.with(|look| look.state = ButtonState::Current) } else { self }
    }
}
