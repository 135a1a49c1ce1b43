//! Validates the facts of an imported file, so that none of them can corrupt the record that they join.

use crate::model::game::moves::Moves;
use crate::model::game::pairing::Pairing;
use crate::model::game::person::fits_limit;
use crate::model::game::tree::{MoveTree, TreeError};
use crate::model::people::friend::known::{Step, line_of};
use crate::model::record::fact::{Fact, FactKind};
use crate::model::training::study::{MAX_NAME_CHARS, clean_name};

/// Far more than a lifetime's games, and far below where a count would stop rising.
const MAX_COUNT: u64 = 100_000_000;
/// Histories with unlisted games are matched with each other, which takes long if there are thousands.
const MAX_HISTORIES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileFault {
    /// The moves of this game, counted from 1, do not lead to its result.
    Contradiction(usize),
    /// The moves of this study, counted from 1, are invalid.
    StudyMoves(usize, TreeError),
    StudyName(usize),
    MistakeMoves,
    /// A game by link has invalid moves.
    FriendMoves,
    /// The name of a player, a guest or a friend is too long.
    LongName,
    /// The file claims more games than anybody could have played.
    Count,
    /// The file has a fact whose id belongs to a fact of another kind.
    Clash,
}

pub(crate) fn check_facts(facts: &[Fact]) -> Result<(), FileFault> {
    if let Some(index) = facts.iter().filter_map(Fact::game).position(|game| !game.is_consistent()) {
        return Err(FileFault::Contradiction(index + 1));
    }
    for (study, number) in facts.iter().filter_map(|fact| fact.kind.study()).zip(1..) {
        MoveTree::parse(&study.tree).map_err(|error| FileFault::StudyMoves(number, error))?;
        if study.name.chars().count() > MAX_NAME_CHARS {
            return Err(FileFault::StudyName(number));
        }
    }
    if !facts.iter().all(|fact| has_legal_slip(&fact.kind)) {
        return Err(FileFault::MistakeMoves);
    }
    if facts.iter().any(has_illegal_line) {
        return Err(FileFault::FriendMoves);
    }
    for fact in facts {
        if let FactKind::FriendName(given) = &fact.kind {
            check_name(&given.name)?;
        } else if let Some(pairing) = fact.game().and_then(|game| game.rival.pairing()) {
            check_pairing(pairing)?;
        }
    }
    let histories = facts.iter().filter(|fact| matches!(fact.kind, FactKind::UnlistedGames(_))).count();
    let count: u64 = facts.iter().map(|fact| claimed_count(&fact.kind)).sum();
    if count > MAX_COUNT || histories > MAX_HISTORIES { Err(FileFault::Count) } else { Ok(()) }
}

pub(crate) fn check_name(name: &str) -> Result<(), FileFault> {
    fits_limit(name).then_some(()).ok_or(FileFault::LongName)
}

pub(crate) fn check_pairing(pairing: &Pairing) -> Result<(), FileFault> {
    pairing.people.iter().try_for_each(|person| check_name(&person.name))
}

/// A line or a resignation is looked up by its id, so the id must be the one derived from it.
fn has_illegal_line(fact: &Fact) -> bool {
    if let FactKind::FriendResignation(resignation) = &fact.kind {
        return Step::Resignation(resignation.game, resignation.colour).id() != fact.id;
    }
    line_of(fact).is_some_and(|known| known.line.game().is_none() || known.line.id() != fact.id)
}

/// Whether `new` would take the place of a fact of another kind.
pub(crate) fn clashes(new: &FactKind, known: &FactKind) -> bool {
    std::mem::discriminant(new) != std::mem::discriminant(known) && new.is_known() && known.is_known()
}

/// Repairs or drops a fact that an import would refuse. Such a fact in storage must not make
/// the player's own export unreadable.
pub(crate) fn exportable(mut fact: Fact) -> Option<Fact> {
    if let FactKind::Study(study) = &mut fact.kind {
        MoveTree::parse(&study.tree).ok()?;
        if study.name.chars().count() > MAX_NAME_CHARS {
            study.name = clean_name(&study.name);
        }
    }
    (has_legal_slip(&fact.kind) && !has_illegal_line(&fact) && claimed_count(&fact.kind) <= MAX_COUNT)
        .then_some(fact)
}

fn has_legal_slip(kind: &FactKind) -> bool {
    let is_legal = |moves: &Moves| !moves.is_empty() && moves.game().is_some();
    !matches!(kind, FactKind::Mistake(moves) | FactKind::MistakeAgain { moves, .. } if !is_legal(moves))
}

/// The number of games that a fact claims without listing them.
fn claimed_count(kind: &FactKind) -> u64 {
    if let FactKind::UnlistedGames(games) = kind {
        let counts = games.levels.as_flattened().iter().chain([&games.extra_wins, &games.best_streak]);
        counts.map(|&count| u64::from(count)).sum()
    } else if let FactKind::WinCount { wins, .. } = kind {
        (*wins).into()
    } else {
        0
    }
}
