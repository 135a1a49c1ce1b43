//! What a file adds to the record that is here.

use std::collections::HashSet;

use super::check::clashes;
use super::import_report::ImportReport;
use super::record_file::RecordFile;
use crate::model::clock::Clock;
use crate::model::game::open_game::OpenGame;
use crate::model::game::tally::Ending;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::facts::Facts;
use crate::model::record::game_result::{GameResult, ended_by, streak_id};
use crate::model::training::saved_studies::SavedStudies;
use crate::storage::older::upgrade;

/// This is more facts than storage can hold. A greater order in a file would use up the numbers that later facts need.
const GREATEST_IMPORTED_ORDER: u32 = 1 << 24;

pub(crate) struct Import {
    pub(crate) facts: Vec<Fact>,
    /// The open games that are new, have more moves in the file, or have been finished elsewhere.
    pub(crate) games: Vec<OpenGame>,
    /// How many of the profile's surplus wins get their games back.
    pub(crate) restored_wins: u32,
    pub report: ImportReport,
    /// Two facts of different kinds have the same id. Such an import must not be stored.
    pub has_clash: bool,
}

impl Import {
    /// `device` is the id to use for the device that a version 1 file came from.
    pub(crate) fn of(file: &RecordFile, here: &Profile, was_reset: bool, device: u32, clock: Clock) -> Self {
        let (theirs, their_games) = match file {
            RecordFile::First(ledger) => {
                let is_related = ledger.record.games.iter().any(|entry| here.facts.get(entry.id).is_some());
                let facts = upgrade::new_facts(ledger, &here.facts, device, clock);
                (if is_related { facts } else { with_own_streak(facts, &here.facts) }, &[][..])
            }
            RecordFile::Second { facts, games } => (renumbered(facts.clone(), &here.facts), &games[..]),
        };
        let mut merged = here.facts.clone();
        merged.add(theirs.clone());
        let is_replaced =
            |fact: &Fact| merged.get(fact.id).is_some_and(|kept| clashes(&kept.kind, &fact.kind));
        let has_clash = here.facts.iter().chain(&theirs).any(is_replaced);

        let studies = SavedStudies::of(&merged);
        let trimmed = theirs.iter().cloned().filter_map(|fact| studies.trimmed(fact));
        let facts: Vec<Fact> = trimmed.filter(|fact| here.facts.lacks(fact)).collect();
        let games = new_games(their_games, here, &facts, &merged);
        // A file may be older than a Reset, and then the win count does not include its games.
        let restored_wins = if was_reset { 0 } else { restored_wins(&facts, here, &merged) };
        let report = ImportReport::of(here, &merged, &theirs, &facts, &games, restored_wins);
        Self { facts, games, restored_wins, report, has_clash }
    }
}

/// This device's own games are missing here only because they were lost, and the win count still includes them.
fn restored_wins(new_facts: &[Fact], here: &Profile, merged: &Facts) -> u32 {
    let is_own_win =
        |game: &&GameResult| game.device == here.device && game.counts() && game.ending == Ending::Win;
    let own_wins = new_facts.iter().filter_map(Fact::game).filter(is_own_win).count() as u32;
    let added_wins = merged.totals().wins.saturating_sub(here.facts.totals().wins);
    here.surplus_wins.min(own_wins).min(added_wins)
}

/// The games of a version 1 file are ordered after those that are here, but must not continue their streak.
fn with_own_streak(mut facts: Vec<Fact>, known: &Facts) -> Vec<Fact> {
    if let Some(first) = facts.iter().find(|fact| fact.game().is_some() && known.games().next().is_some()) {
        facts.push(Fact { id: streak_id(first.id), order: 0, kind: FactKind::StreakBefore(0) });
    }
    facts
}

/// Renumbers the facts whose order is implausibly high. They keep their sequence, straight after all the others.
fn renumbered(mut facts: Vec<Fact>, known: &Facts) -> Vec<Fact> {
    facts.sort_by_key(|fact| fact.order);
    let believable = facts.partition_point(|fact| fact.order <= GREATEST_IMPORTED_ORDER);
    let first = known.next_order().max(facts[..believable].last().map_or(0, |fact| fact.order + 1));
    for (fact, order) in facts[believable..].iter_mut().zip(first..) {
        fact.order = known.get(fact.id).map_or(order.min(fact.order), |known| known.order);
    }
    facts
}

fn new_games(theirs: &[OpenGame], here: &Profile, new_facts: &[Fact], merged: &Facts) -> Vec<OpenGame> {
    let new_results = new_facts.iter().filter_map(|fact| Some((fact.id, fact.game()?)));
    let mut games = ended_by(here.games.unfinished(), new_results);
    let ended = ended_by(theirs.iter(), merged.games());
    let mut settled: HashSet<u64> = ended.iter().map(|game| game.id).collect();
    let ended_here: HashSet<u64> = games.iter().map(|game| game.id).collect();
    // The file lists the latest game first.
    for (game, recency) in theirs.iter().rev().zip(here.games.next_recency()..=u32::MAX) {
        let rewrites = here.game(game.id).map_or(0, |ours| ours.rewrites);
        if settled.insert(game.id) {
            let news = here.news_of(OpenGame { recency, rewrites, ..game.clone() });
            games.extend(news.filter(|game| !ended_here.contains(&game.id)));
        }
    }
    games
}
