//! What opening a link adds to the facts, and which player of a device it is for.

use super::games::{FriendGame, FriendGames, LinkPhase};
use super::known::{Step, lines, seat, take_seat};
use super::link::{FriendLink, Purpose};
use super::names::take_name;
use super::results::take_results;
use crate::model::game::lineup::Colour;
use crate::model::game::series::Line;
use crate::model::people::profile::Profile;
use crate::model::record::fact::FriendLine;
use crate::model::record::facts::Facts;

/// How an opened link relates to what the player already has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// The link is the latest, whether or not it has been opened before.
    Latest,
    Own,
    /// The link is the address of somebody's page, and only that says on which side the player is.
    Address,
    /// Later moves have been sent or received.
    Old,
    /// The link has moves by the player that were not made on this device.
    PlayedElsewhere,
    /// The player has answered the same invitation, in another game than this.
    OtherAnswer,
    Contradiction,
}

/// A reason to think that a link is for a player. The stronger compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    /// They sent the invitation that the link answers, or have answered the one that it holds.
    Invitation,
    Series,
}

pub(crate) fn claim(link: &FriendLink, facts: &Facts) -> Option<Claim> {
    let (key, seat) = (link.line.key, seat(link.line.key, facts));
    let standing = || lines(facts).filter(|known| !known.delivery.is_dropped);
    if seat.is_some_and(|colour| colour != link.reader()) {
        None
    } else if standing().any(|known| known.line.key.series == key.series) {
        Some(Claim::Series)
    } else {
        (seat.is_some() || standing().any(|known| known.follows(link.line, facts)))
            .then_some(Claim::Invitation)
    }
}

/// Takes in a link, and returns how it has arrived and the line to show.
pub(crate) fn receive(link: &FriendLink, profile: &mut Profile) -> (Arrival, Line) {
    let key = link.line.key;
    let known: Vec<FriendLine> =
        lines(&profile.facts).filter(|known| known.line.key.invitation() == key.invitation()).collect();
    note_answered_move(link, &known, profile);
    let colour = seat(key, &profile.facts);
    let is_own_page = link.purpose != Purpose::ForFriend && colour.is_none_or(|colour| colour == link.sender);
    take_results(link, profile);
    if is_own_page && link.purpose == Purpose::UnsentPage {
        return reopen_unsent(link, &known, profile);
    }
    let (arrival, latest) = compare(link, &known, &profile.facts);
    // A loser who has not seen the end is shown it before the rematch.
    let is_unseen = |&before: &Line| {
        let games = FriendGames::of(&profile.facts);
        let is_under_way = games
            .through(before)
            .is_some_and(|game| game.ending().is_none() || game.ended_elsewhere.is_some());
        is_under_way || Step::Move(before).delivery(&profile.facts).is_none()
    };
    let unseen_ending = link.before.map(|before| before.line).filter(is_unseen).filter(|_| !is_own_page);

    if latest == link.line {
        take_name(link, &known, profile);
        discard_overtaken(link, &known, profile);
    }
    FriendLink { line: latest, ..link.clone() }.mark_sent(profile);
    match (is_own_page, colour, arrival) {
        (true, None, _) => {
            take_seat(key, link.sender, profile);
            (Arrival::Address, latest)
        }
        (true, Some(_), Arrival::Own) => (Arrival::Latest, latest),
        _ => (arrival, unseen_ending.unwrap_or(latest)),
    }
}

/// A move that the link answers has reached the friend after all, as the page's address perhaps.
fn note_answered_move(link: &FriendLink, known: &[FriendLine], profile: &mut Profile) {
    let Some(answered) =
        link.line.parent().filter(|_| link.purpose == Purpose::ForFriend && !link.has_resigned)
    else {
        return;
    };
    let is_unsent =
        |known: &FriendLine| known.line == answered && !known.delivery.is_sent && !known.delivery.is_dropped;
    if answered.played() > 0 && known.iter().any(is_unsent) && seat(answered.key, &profile.facts).is_none() {
        take_seat(answered.key, link.reader(), profile);
        Step::Move(answered).mark_sent(profile);
    }
}

/// Returns how the link relates to the `known` lines, and the latest line that has been sent through it.
fn compare(link: &FriendLink, known: &[FriendLine], facts: &Facts) -> (Arrival, Line) {
    let (line, colour) = (link.line, seat(link.line.key, facts));
    let standing = || known.iter().filter(|known| !known.delivery.is_dropped);
    let is_new = !standing().any(|known| known.follows(line, facts));
    // Lines of a deleted game count too, so that deleting it and opening an old link cannot take a move back.
    let sent_since = known.iter().filter(|known| {
        known.delivery.is_sent && known.follows(line, facts) && (is_new || !known.delivery.is_dropped)
    });
    let latest = sent_since.map(|known| known.line).max_by_key(|line| line.moves).unwrap_or(line);
    let contradicts = |known: &FriendLine| {
        known.line.key == line.key && !line.leads_through(known.line) && !is_overtaken(known, link, facts)
    };
    let is_other_answer = |known: &FriendLine| seat(known.line.key, facts) == Some(Colour::Yellow);
    let shared =
        known.iter().filter(|known| line.leads_through(known.line)).map(|known| known.line.played()).max();
    let arrival = if latest != line && link.resigner().is_none() {
        Arrival::Old
    } else if is_new && standing().any(contradicts) {
        Arrival::Contradiction
    } else if colour == Some(link.sender) {
        Arrival::Own
    } else if is_new && colour.is_none() && known.iter().any(is_other_answer) {
        Arrival::OtherAnswer
    } else if colour.is_some() && shared.unwrap_or(0) + 1 < line.played() {
        Arrival::PlayedElsewhere
    } else {
        Arrival::Latest
    };
    (arrival, latest)
}

/// Whether `known` ends in an unsent move that the link makes void: its sender has resigned, or has since played that
/// turn themselves, which shows that the player had guessed the wrong side.
fn is_overtaken(known: &FriendLine, link: &FriendLink, facts: &Facts) -> bool {
    let FriendLine { delivery, line } = *known;
    let is_senders_move = line.to_move() != link.sender;
    let is_void = if is_senders_move {
        seat(line.key, facts).is_none() && line.played() <= link.line.played()
    } else {
        link.resigner().is_some()
    };
    is_void && !delivery.is_sent && line.key == link.line.key && !link.line.leads_through(line)
}

fn discard_overtaken(link: &FriendLink, known: &[FriendLine], profile: &mut Profile) {
    for known in known {
        if is_overtaken(known, link, &profile.facts) {
            Step::Move(known.line).discard(profile);
        }
    }
}

/// Opens the address of a page whose last move or resignation has yet to be sent. A reload does this too, so it changes
/// nothing that is known here already.
fn reopen_unsent(link: &FriendLink, known: &[FriendLine], profile: &mut Profile) -> (Arrival, Line) {
    let line = link.line;
    let step = link.resigner().map_or(Step::Move(line), |colour| Step::Resignation(line.key, colour));
    if step.delivery(&profile.facts).is_some() {
        return (Arrival::Latest, line);
    }
    let is_later = |known: &&FriendLine| {
        known.delivery.is_sent && known.line.key == line.key && known.line.played() >= line.played()
    };
    let later = known.iter().filter(is_later).map(|known| known.line).max_by_key(|line| line.moves);
    if let Some(later) = later.filter(|&later| later != line) {
        return (Arrival::Old, later);
    }
    if link.resigner().is_some() {
        Step::Move(line).mark_sent(profile);
    }
    step.keep(profile);
    (if seat(line.key, &profile.facts).is_none() { Arrival::Address } else { Arrival::Latest }, line)
}

/// The rematch of this game, if it waits for the player.
pub(crate) fn waiting_rematch(game: &FriendGame, facts: &Facts) -> Option<FriendGame> {
    let is_it = |other: &&FriendGame| other.key == game.key.rematch() && other.phase() == LinkPhase::YourTurn;
    FriendGames::of(facts).0.iter().find(is_it).filter(|rematch| rematch.is_sent).cloned()
}
