//! Messages that stand until the player dismisses them or they stop being true.

/// A new alert replaces any earlier one of the same kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AlertKind {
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
    /// The answer to what the player has just done. Their next action dismisses it.
    Reply,
    /// The text is for the player to copy by hand.
    CopyByHand,
    /// The answer to Export, Import, Copy or Reset.
    Record,
    /// A file has been downloaded, and can be handed to the share sheet too.
    Exported,
    /// This browser will erase the record, unless the game is installed.
    Erasable,
    /// The installed game is empty, and the player may have a record in their browser.
    RecordElsewhere,
    /// This kind and those below are shown beside the controls that they concern.
    Paste,
    Study,
    Name,
    NewName,
}

impl AlertKind {
    pub(crate) fn has_own_place(self) -> bool {
        matches!(self, Self::Paste | Self::Study | Self::Name | Self::NewName)
    }

    /// A screen that has the record's buttons shows these kinds beside them.
    pub(crate) fn is_about_the_record(self) -> bool {
        matches!(self, Self::Record | Self::Exported | Self::CopyByHand)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Alert {
    pub kind: AlertKind,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Alerts(Vec<Alert>);

impl Alerts {
    pub(crate) fn all(&self) -> &[Alert] {
        &self.0
    }

    pub(crate) fn text(&self, kind: AlertKind) -> Option<&str> {
        self.0.iter().find(|alert| alert.kind == kind).map(|alert| alert.text.as_str())
    }

    pub(crate) fn raise(&mut self, kind: AlertKind, text: String) {
        self.dismiss(kind);
        self.0.push(Alert { kind, text });
    }

    pub(crate) fn dismiss(&mut self, kind: AlertKind) {
        self.0.retain(|alert| alert.kind != kind);
    }

    /// Dismisses the replies, and the offers that belong to Play.
    pub(crate) fn leave_screen(&mut self) {
        self.dismiss_replies();
        self.dismiss(AlertKind::Erasable);
        self.dismiss(AlertKind::RecordElsewhere);
    }

    pub(crate) fn dismiss_replies(&mut self) {
        let is_reply =
            |kind: AlertKind| kind == AlertKind::Reply || kind.is_about_the_record() || kind.has_own_place();
        self.0.retain(|alert| !is_reply(alert.kind));
    }
}
