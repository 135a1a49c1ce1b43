//! Messages that stand until the player dismisses them or they stop being true.

/// A new notice replaces the old one of its topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Storage,
    Link,
    /// The worker has failed, and the player can try again.
    Stalled,
    Shared,
    /// The text is a link to copy by hand.
    CopyLink,
    /// A new release is ready.
    Update,
    Paste,
    Record,
}

/// A notice stands next to what caused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Board,
    Paste,
    Record,
}

impl Topic {
    pub fn place(self) -> Place {
        match self {
            Self::Paste => Place::Paste,
            Self::Record => Place::Record,
            _ => Place::Board,
        }
    }

    /// Whether the next move makes it stale.
    pub(super) fn is_passing(self) -> bool {
        matches!(self, Self::Link | Self::Shared | Self::CopyLink)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub topic: Topic,
    pub text: String,
}

impl Notice {
    pub fn new(topic: Topic, text: impl Into<String>) -> Self {
        Self { topic, text: text.into() }
    }
}
