//! Reading and writing the single facts of games by link.

use crate::model::game::lineup::Colour;
use crate::model::game::series::{GameKey, Line};
use crate::model::id::derived_id;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{Delivery, Fact, FactKind, FriendLine, FriendResignation};
use crate::model::record::facts::Facts;

pub(crate) fn line_of(fact: &Fact) -> Option<FriendLine> {
    if let FactKind::FriendLine(line) = &fact.kind { Some(**line) } else { None }
}

/// All lines, the dropped ones included.
pub(super) fn lines(facts: &Facts) -> impl Iterator<Item = FriendLine> {
    facts.iter().filter_map(line_of)
}

/// A move or a resignation.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    Move(Line),
    Resignation(GameKey, Colour),
}

impl Step {
    pub(crate) fn id(self) -> u64 {
        match self {
            Self::Move(line) => line.id(),
            Self::Resignation(key, colour) => {
                derived_id(&[b'R'.into(), key.series, key.round.into(), colour as u64])
            }
        }
    }

    /// Returns `None` if the step has never been known here.
    pub(crate) fn delivery(self, facts: &Facts) -> Option<Delivery> {
        let kind = facts.kind(self.id())?;
        if let FactKind::FriendLine(line) = kind {
            Some(line.delivery)
        } else if let FactKind::FriendResignation(resignation) = kind {
            Some(resignation.delivery)
        } else {
            None
        }
    }

    /// The delivery of a step that has not been dropped.
    pub(super) fn standing(self, facts: &Facts) -> Option<Delivery> {
        self.delivery(facts).filter(|delivery| !delivery.is_dropped)
    }

    /// Keeps the step, which also restores it if it was dropped.
    pub(crate) fn keep(self, profile: &mut Profile) {
        self.change(profile, |delivery| delivery.is_dropped = false);
    }

    pub(super) fn mark_sent(self, profile: &mut Profile) {
        self.change(profile, |delivery| (delivery.is_sent, delivery.is_dropped) = (true, false));
    }

    pub(super) fn discard(self, profile: &mut Profile) {
        self.change(profile, |delivery| delivery.is_dropped = true);
    }

    pub(super) fn change(self, profile: &mut Profile, edit: impl FnOnce(&mut Delivery)) {
        let known = self.delivery(&profile.facts);
        let mut delivery = known.unwrap_or_default();
        edit(&mut delivery);
        if known != Some(delivery) {
            delivery.revision = known.map_or(0, |known| known.revision.saturating_add(1));
            let kind = match self {
                Self::Move(line) => FactKind::FriendLine(Box::new(FriendLine { delivery, line })),
                Self::Resignation(game, colour) => {
                    FactKind::FriendResignation(Box::new(FriendResignation { delivery, game, colour }))
                }
            };
            profile.add_fact(self.id(), kind);
        }
    }
}

impl FriendLine {
    /// Whether the player has gone on from `other` to this line. In a group, a player sees other people's answers to an
    /// invitation too, and those leave it open.
    pub(super) fn follows(self, other: Line, facts: &Facts) -> bool {
        self.line.leads_through(other)
            && (self.line.key == other.key || !self.delivery.is_sent || seat(self.line.key, facts).is_some())
    }
}

pub(super) fn seat_id(key: GameKey) -> u64 {
    derived_id(&[b'S'.into(), key.series])
}

fn own_seat(key: GameKey, facts: &Facts) -> Option<(u32, Colour)> {
    let &FactKind::FriendSeat { revision, plays_yellow } = facts.kind(seat_id(key))? else { return None };
    Some((revision, Colour::ALL[usize::from(plays_yellow)]))
}

/// The player's colour, once they have sent a move in this series or have said which it is. Whoever sent an invitation
/// is Blue in all its answers.
pub(crate) fn seat(key: GameKey, facts: &Facts) -> Option<Colour> {
    let invited = || own_seat(key.invitation(), facts).filter(|seat| seat.1 == Colour::Blue);
    Some(own_seat(key, facts).or_else(invited)?.1)
}

pub(super) fn take_seat(key: GameKey, colour: Colour, profile: &mut Profile) {
    let revision = own_seat(key, &profile.facts)
        .map_or(0, |(revision, known)| revision.saturating_add((known != colour).into()));
    profile.add_fact(seat_id(key), FactKind::FriendSeat { revision, plays_yellow: colour == Colour::Yellow });
}
