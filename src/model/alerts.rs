//! Messages that stand until the player dismisses them or they stop being true.

/// A new alert replaces the old one of its subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    /// Storage refuses to read or write.
    Unsaved,
    /// Something stored could not be read.
    Damage,
    /// The worker has failed, and the player can try again.
    Stalled,
    Book,
    Pack,
    Language,
    /// A new release is ready.
    Update,
    /// The answer to what the player has just done. The next thing that they do ends it.
    Reply,
    /// The text is for the player to copy by hand.
    CopyByHand,
    /// These stand beside their controls.
    Paste,
    Study,
    Record,
    Name,
    NewName,
}

impl Subject {
    pub(crate) fn has_own_place(self) -> bool {
        matches!(self, Self::Paste | Self::Study | Self::Record | Self::Name | Self::NewName)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Alert {
    pub subject: Subject,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Alerts(Vec<Alert>);

impl Alerts {
    pub(crate) fn all(&self) -> &[Alert] {
        &self.0
    }

    pub(crate) fn text(&self, subject: Subject) -> Option<&str> {
        self.0.iter().find(|alert| alert.subject == subject).map(|alert| alert.text.as_str())
    }

    pub(crate) fn raise(&mut self, subject: Subject, text: String) {
        self.dismiss(subject);
        self.0.push(Alert { subject, text });
    }

    pub(crate) fn dismiss(&mut self, subject: Subject) {
        self.0.retain(|alert| alert.subject != subject);
    }

    pub(crate) fn dismiss_replies(&mut self) {
        let is_reply = |subject: Subject| {
            matches!(subject, Subject::Reply | Subject::CopyByHand) || subject.has_own_place()
        };
        self.0.retain(|alert| !is_reply(alert.subject));
    }
}
