//! What moves, links and deletions add to the facts.

use std::collections::HashSet;

use four_engine::Column;

use super::games::{FriendGame, FriendGames, LinkPhase, line_of, lines, seat, seat_fact};
use super::link::FriendLink;
use super::names::{name_id, take_names};
use crate::model::game::lineup::Colour;
use crate::model::game::moves::Moves;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{FactKind, FriendLine, GameKey};
use crate::model::record::facts::Facts;

/// How a received link relates to the moves that the player already has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// The link is the friend's latest, whether or not it has been opened before.
    Latest,
    Own,
    /// Later moves have been sent or received.
    Old,
    /// The link has moves by the player that were not made on this device.
    PlayedElsewhere,
    Contradiction,
}

/// Edits the state of a line. A line that is not known yet starts as unsent and not dropped.
fn change(key: GameKey, moves: Moves, profile: &mut Profile, edit: impl FnOnce(&mut FriendLine)) {
    let id = key.line_id(moves);
    let known = profile.facts.get(id).and_then(line_of);
    let mut line =
        known.unwrap_or(FriendLine { is_sent: false, revision: 0, is_dropped: false, game: key, moves });
    edit(&mut line);
    if known != Some(line) {
        line.revision = known.map_or(0, |known| known.revision.saturating_add(1));
        profile.add_fact(id, FactKind::FriendLine(Box::new(line)));
    }
}

fn mark_sent(key: GameKey, moves: Moves, profile: &mut Profile) {
    change(key, moves, profile, |line| (line.is_sent, line.is_dropped) = (true, false));
}

/// Records that the player has sent this link.
pub(crate) fn note_sent(link: &FriendLink, profile: &mut Profile) {
    note_game_before(link, profile);
    mark_sent(link.key, Moves::of(&link.game), profile);
}

/// Marks the previous game that a rematch link carries as sent. If that game has been deleted, it stays deleted.
fn note_game_before(link: &FriendLink, profile: &mut Profile) {
    if link.before.position().is_over() {
        change(link.key.before(), Moves::of(&link.before), profile, |line| {
            (line.is_sent, line.is_dropped) = (true, line.is_dropped && line.is_sent);
        });
    }
}

/// Keeps a line, which also restores it if it was deleted.
pub(crate) fn keep(key: GameKey, moves: Moves, profile: &mut Profile) {
    change(key, moves, profile, |line| line.is_dropped = false);
}

fn take_seat(game: &FriendGame, profile: &mut Profile) {
    profile.add_fact(game.key.seat_id(), seat_fact(game.colour));
}

/// Plays `column` and returns the new moves, if it is the player's turn and the move is legal.
pub(crate) fn play(game: &FriendGame, column: Column, profile: &mut Profile) -> Option<Moves> {
    let mut next = Some(game.game.clone()).filter(|_| game.phase() == LinkPhase::YourTurn)?;
    next.play(column).ok()?;
    take_seat(game, profile);
    keep(game.key, Moves::of(&next), profile);
    Some(Moves::of(&next))
}

pub(crate) fn can_take_back(game: &FriendGame) -> bool {
    game.phase() == LinkPhase::ToSend && !game.game.is_empty()
}

/// Takes back an unsent move, and returns the moves that are left.
pub(crate) fn take_back(game: &FriendGame, profile: &mut Profile) -> Option<Moves> {
    let before = can_take_back(game).then(|| game.moves().prefix(game.game.len() - 1))?;
    change(game.key, game.moves(), profile, |line| line.is_dropped = true);
    // Taking back the only move of a series' first game leaves nothing to keep.
    if !before.is_empty() || game.key.round > 0 {
        mark_sent(game.key, before, profile);
    }
    Some(before)
}

/// Returns the id of the rematch's empty line. The friend may have begun the rematch already.
pub(crate) fn begin_rematch(game: &FriendGame, profile: &mut Profile) -> u64 {
    take_seat(game, profile);
    keep(game.key.rematch(), Moves::default(), profile);
    game.key.rematch().line_id(Moves::default())
}

/// Drops the lines that lead to this game and to no other.
pub(crate) fn delete(game: &FriendGame, profile: &mut Profile) {
    let games = FriendGames::of(&profile.facts);
    let others = || games.0.iter().filter(|other| other.key == game.key && other.game != game.game);
    let is_its_own = |line: &FriendLine| {
        game.moves().starts_with(line.moves) && !others().any(|other| other.moves().starts_with(line.moves))
    };
    let own: Vec<FriendLine> =
        lines(&profile.facts).filter(|line| line.game == game.key).filter(is_its_own).collect();
    for line in own {
        change(game.key, line.moves, profile, |line| line.is_dropped = true);
    }
}

pub(crate) fn receive(link: &FriendLink, profile: &mut Profile) -> Arrival {
    let (key, moves) = (link.key, Moves::of(&link.game));
    let known: Vec<FriendLine> = lines(&profile.facts).filter(|line| line.game == key).collect();
    let standing = || known.iter().filter(|line| !line.is_dropped);
    let is_new = !standing().any(|line| line.moves.starts_with(moves));
    // Lines of a deleted game count too, so that deleting it and opening an old link cannot take a move back.
    let sent_since = known.iter().filter(|line| line.is_sent && line.moves.starts_with(moves));
    let latest =
        sent_since.filter(|line| is_new || !line.is_dropped).map(|line| line.moves).max().unwrap_or(moves);
    let shared = known.iter().filter(|line| moves.starts_with(line.moves)).map(|line| line.moves.len()).max();
    let colour = seat(key, &profile.facts);

    take_names(link, is_new && latest == moves, profile);
    note_game_before(link, profile);
    mark_sent(key, latest, profile);
    if latest != moves {
        Arrival::Old
    } else if is_new && standing().any(|line| !moves.starts_with(line.moves)) {
        Arrival::Contradiction
    } else if colour.is_some_and(|colour| colour != key.receiver(moves.len())) {
        Arrival::Own
    } else if colour.is_some() && shared.unwrap_or(0) + 1 < moves.len() {
        Arrival::PlayedElsewhere
    } else {
        Arrival::Latest
    }
}

/// The ids of the facts that are needed only by finished or deleted games.
pub(crate) fn spent_facts(facts: &Facts) -> HashSet<u64> {
    let games = FriendGames::of(facts);
    let under_way: HashSet<GameKey> =
        games.0.iter().filter(|game| game.phase() != LinkPhase::Over).map(|game| game.key).collect();
    let series: HashSet<u64> = under_way.iter().map(|key| key.series).collect();
    let mut spent = HashSet::new();
    for FriendLine { game, moves, .. } in lines(facts).filter(|line| !under_way.contains(&line.game)) {
        spent.insert(game.line_id(moves));
        if !series.contains(&game.series) {
            spent.extend(Colour::ALL.map(|colour| name_id(game, colour)).into_iter().chain([game.seat_id()]));
        }
    }
    spent
}
