//! What one button or link says and does.

use four_engine::{Bitboard, Position};

use super::face::Face;
use super::icons;
use crate::machine::action::Action;
use crate::machine::route::Route;
use crate::model::game::lineup::Lineup;
use crate::model::people::player_list::PICTURES;
use crate::text::Key;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ButtonState {
    #[default]
    Ready,
    /// It does nothing just now, but stays in the tab order so that the focus is not lost.
    Idle,
    Toggle(bool),
    /// Whether what it opens is open.
    Expanded(bool),
    /// The one of its list that is on show.
    Current,
}

/// A control keeps its element, and so the focus, for as long as it keeps this.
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub id: ControlId,
    pub text: String,
    pub detail: Option<String>,
    /// Read out in place of the two texts.
    pub name: Option<String>,
    pub class: String,
    pub icon: Option<&'static str>,
    /// The discs of a small board, by colour.
    pub picture: Option<[Bitboard; 2]>,
    pub state: ButtonState,
    pub action: Action,
    /// A link has one, and a button none.
    pub href: Option<String>,
}

impl Control {
    pub(crate) fn new(id: impl Into<ControlId>, text: String, action: impl Into<Action>) -> Self {
        let (detail, name, class, icon, picture, state, href) = Default::default();
        Self { id: id.into(), text, detail, name, class, icon, picture, state, action: action.into(), href }
    }

    pub(crate) fn button(label: Key, action: impl Into<Action>) -> Self {
        Self::new(label.0, label.text(), action)
    }

    pub(crate) fn link(id: impl Into<ControlId>, text: String, route: Route) -> Self {
        let href = if route == Route::Play { "./".into() } else { route.fragment() };
        Self { href: Some(href), ..Self::new(id, text, Action::Go(route)) }
    }

    pub(crate) fn class(mut self, class: &str) -> Self {
        if !self.class.is_empty() {
            self.class.push(' ');
        }
        self.class.push_str(class);
        self
    }

    pub(crate) fn class_if(self, class: &str, applies: bool) -> Self {
        if applies { self.class(class) } else { self }
    }

    /// The one next step that stands out.
    pub(crate) fn primary(self) -> Self {
        self.class("primary")
    }

    /// The second half of a double tap does not press it again.
    pub(crate) fn once(self) -> Self {
        self.class("once")
    }

    pub(crate) fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A player's picture, by its index.
    pub(crate) fn portrait(self, picture: usize) -> Self {
        self.icon(icons::PORTRAITS[picture]).class(&format!("portrait portrait-{}", PICTURES[picture]))
    }

    pub(crate) fn face(self, face: Face) -> Self {
        self.icon(face.outline).class(&face.class())
    }

    pub(crate) fn picture(self, position: Position, lineup: Lineup) -> Self {
        let discs = [lineup.blue, !lineup.blue].map(|side| position.discs(side));
        Self { picture: Some(discs), ..self.class("pictured") }
    }

    /// Marks the entry of a list that the player has just come back from. It gets the focus.
    pub(crate) fn returned_to_if(self, is_returned_to: bool) -> Self {
        self.class_if("returned-to", is_returned_to)
    }

    pub(crate) fn detail(self, detail: impl Into<Option<String>>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub(crate) fn name(self, name: impl Into<Option<String>>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub(crate) fn ready_if(self, is_ready: bool) -> Self {
        if is_ready { self } else { Self { state: ButtonState::Idle, ..self } }
    }

    pub(crate) fn toggled(self, is_on: bool) -> Self {
        Self { state: ButtonState::Toggle(is_on), ..self }
    }

    pub(crate) fn expanded(self, is_open: bool) -> Self {
        Self { state: ButtonState::Expanded(is_open), ..self }
    }

    pub(crate) fn current_if(self, is_current: bool) -> Self {
        if is_current { Self { state: ButtonState::Current, ..self } } else { self }
    }
}
