//! A game is the same game on every device. This works out what a deletion, a result or a copy from elsewhere means
//! for the copy that is here.

use std::cmp::Ordering;

use super::profile::Profile;
use crate::model::game::open_game::OpenGame;
use crate::model::id::derived_id;
use crate::model::record::fact::{FactKind, GameDeletion};
use crate::model::record::facts::Facts;

fn deletion_id(game: &OpenGame) -> u64 {
    derived_id(&[b'x'.into(), game.id])
}

fn deletion(game: &OpenGame, facts: &Facts) -> Option<GameDeletion> {
    if let FactKind::GameDeletion(deletion) = facts.kind(deletion_id(game))? { Some(*deletion) } else { None }
}

pub(crate) fn is_deleted(game: &OpenGame, facts: &Facts) -> bool {
    deletion(game, facts).is_some_and(|deletion| {
        let is_covered = game.rewrites < deletion.rewrites
            || (game.rewrites == deletion.rewrites && deletion.moves.starts_with(game.moves()));
        is_covered && !deletion.is_undone
    })
}

fn revise_deletion(game: &OpenGame, is_undone: bool, profile: &mut Profile) {
    let revision = deletion(game, &profile.facts).map_or(0, |known| known.revision.saturating_add(1));
    let deletion = GameDeletion { revision, is_undone, rewrites: game.rewrites, moves: game.moves() };
    profile.add_fact(deletion_id(game), FactKind::GameDeletion(deletion));
}

pub(crate) fn delete(game: &OpenGame, profile: &mut Profile) {
    revise_deletion(game, false, profile);
    profile.forget(game.id);
}

pub(crate) fn restore(game: OpenGame, profile: &mut Profile) {
    revise_deletion(&game, true, profile);
    if let Some(game) = news_of(game, profile) {
        profile.keep(game);
    }
}

/// The game as it ended, if it has a result that this copy does not know of.
pub(crate) fn finished(game: &OpenGame, facts: &Facts) -> Option<OpenGame> {
    let result = facts.game(game.result_id).filter(|result| !game.has_ended && !result.moves.is_empty())?;
    let moves = result.moves.game()?;
    let mut game = game.clone();
    game.finish_as(moves);
    Some(game)
}

/// Ends the unfinished copies of the game that has this result.
pub(crate) fn finish_copies(result_id: u64, profile: &mut Profile) {
    let copies = profile.games.unfinished().filter(|copy| copy.result_id == result_id);
    for copy in Vec::from_iter(copies.filter_map(|copy| finished(copy, &profile.facts))) {
        profile.keep(copy);
    }
}

/// What is to be kept of a copy from elsewhere, if it has anything new. A copy whose moves were taken back and
/// replaced gives way. Two that were simply played on differently are both kept, and share one result.
pub(crate) fn news_of(mut theirs: OpenGame, profile: &Profile) -> Option<OpenGame> {
    let original = profile.game(theirs.result_id).or(profile.game(theirs.id));
    let Some(original) = original else { return Some(theirs) };
    let copies = || profile.games.iter().filter(|ours| ours.result_id == original.result_id);
    if original.has_all_moves_of(&theirs) || copies().any(|ours| ours.has_all_moves_of(&theirs)) {
        return None;
    }
    let replaced = match (
        copies().find(|ours| theirs.has_all_moves_of(ours)),
        theirs.rewrites.cmp(&original.rewrites),
    ) {
        (Some(continued), _) => continued,
        (None, Ordering::Greater) => original,
        (None, Ordering::Less) => return None,
        (None, Ordering::Equal) => {
            theirs.fork();
            return Some(theirs);
        }
    };
    theirs.round.assisted |= replaced.round.assisted;
    Some(OpenGame { id: replaced.id, rewrites: theirs.rewrites.max(replaced.rewrites), ..theirs })
}
