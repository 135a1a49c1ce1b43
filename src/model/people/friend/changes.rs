//! What the player's moves, resignations and deletions add to the facts.

use std::collections::HashSet;

use four_engine::Column;

use super::games::{FriendGame, FriendGames, LinkPhase};
use super::known::{Step, lines, seat, seat_id, take_seat};
use super::link::FriendLink;
use super::names::{inherit_name, name_id};
use crate::model::game::lineup::Colour;
use crate::model::game::series::{GameKey, Line};
use crate::model::people::profile::Profile;
use crate::model::record::facts::Facts;

/// Plays `column` and returns the new line, if it is the player's turn and the move is legal. `random` names the new
/// series if the move answers an invitation.
pub(crate) fn play(game: &FriendGame, column: Column, random: u64, profile: &mut Profile) -> Option<Line> {
    let mut next = Some(game.game.clone()).filter(|_| game.phase() == LinkPhase::YourTurn)?;
    next.play(column).ok()?;
    let key = if game.line().is_invitation() { game.key.answered(random) } else { game.key };
    inherit_name(key, Colour::Blue, profile);
    let line = Line::new(key, &next);
    Step::Move(line).keep(profile);
    Some(line)
}

/// Records that the player has handed this link over, which settles their side.
pub(crate) fn note_sent(link: &FriendLink, profile: &mut Profile) {
    take_seat(link.line.key, seat(link.line.key, &profile.facts).unwrap_or(link.sender), profile);
    link.mark_sent(profile);
}

/// An invitation that nobody has answered is deleted instead.
pub(crate) fn can_resign(game: &FriendGame) -> bool {
    let has_begun = game.line().played() > usize::from(game.key.round == 0);
    has_begun && matches!(game.phase(), LinkPhase::YourTurn | LinkPhase::Waiting)
}

pub(crate) fn resign(game: &FriendGame, profile: &mut Profile) {
    if can_resign(game) {
        Step::Resignation(game.key, game.colour).keep(profile);
    }
}

pub(crate) fn can_take_back(game: &FriendGame) -> bool {
    game.phase() == LinkPhase::ToSend && game.line().played() > 0
}

/// Takes back an unsent move or resignation, and returns the line that is left.
pub(crate) fn take_back(game: &FriendGame, profile: &mut Profile) -> Option<Line> {
    let line = Some(game.line()).filter(|_| can_take_back(game))?;
    if game.has_resigned(game.colour) {
        Step::Resignation(game.key, game.colour).discard(profile);
        return Some(line);
    }
    let parent = line.parent()?;
    Step::Move(line).discard(profile);
    // Taking back an invitation leaves nothing to keep.
    if !line.is_invitation() {
        Step::Move(parent).mark_sent(profile);
    }
    Some(parent)
}

/// Seats the player at `colour`, and returns the line that is left. What they have played here for the other side, and
/// not sent, is taken back. A move that came with the page's address is the friend's, and stays.
pub(crate) fn choose_side(game: &FriendGame, colour: Colour, profile: &mut Profile) -> Line {
    let mut line = game.line();
    if colour != game.colour && game.phase() == LinkPhase::ToSend {
        let has_parent =
            line.parent().is_some_and(|parent| Step::Move(parent).standing(&profile.facts).is_some());
        if has_parent || game.has_resigned(game.colour) {
            line = take_back(game, profile).unwrap_or(line);
        }
        Step::Move(line).mark_sent(profile);
    }
    take_seat(line.key, colour, profile);
    line
}

/// Returns the rematch's first line. The friend may have begun the rematch already.
pub(crate) fn begin_rematch(game: &FriendGame, profile: &mut Profile) -> Line {
    let rematch = game.line().rematch();
    if FriendGames::of(&profile.facts).through(rematch).is_none() {
        take_seat(game.key, game.colour, profile);
    }
    Step::Move(rematch).keep(profile);
    rematch
}

/// Drops the lines that lead to this game and to no other. A result that has been sent or received still counts.
pub(crate) fn delete(game: &FriendGame, profile: &mut Profile) {
    let games = FriendGames::of(&profile.facts);
    let is_shared = |line| games.0.iter().any(|other| other != game && other.line().leads_through(line));
    let is_its_own = |&line: &Line| game.line().leads_through(line) && !is_shared(line);
    for line in Vec::from_iter(lines(&profile.facts).map(|known| known.line).filter(is_its_own)) {
        Step::Move(line).discard(profile);
    }
}

/// The ids of the facts that are needed only by finished or deleted games.
pub(crate) fn spent_facts(facts: &Facts) -> HashSet<u64> {
    let games = FriendGames::of(facts);
    let under_way: HashSet<GameKey> =
        games.0.iter().filter(|game| game.phase() != LinkPhase::Over).map(|game| game.key).collect();
    let series: HashSet<u64> =
        under_way.iter().flat_map(|key| [key.series, key.invitation().series]).collect();
    let mut spent = HashSet::new();
    for line in lines(facts).map(|known| known.line).filter(|line| !under_way.contains(&line.key)) {
        spent.insert(line.id());
        spent.extend(Colour::ALL.map(|colour| Step::Resignation(line.key, colour).id()));
        if !series.contains(&line.key.series) {
            spent.extend(Colour::ALL.map(|colour| name_id(line.key, colour)));
            spent.insert(seat_id(line.key));
        }
    }
    spent
}
