//! Turns a version 1 record into facts. Doing so again adds nothing.

use super::first_version::Ledger;
use crate::model::clock::Clock;
use crate::model::game::moves::Moves;
use crate::model::game::origin::Origin;
use crate::model::id::id_of_text;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::facts::Facts;
use crate::model::record::game_result::GameResult;
use crate::model::record::old_totals::OldTotals;
use crate::storage::fact_line;

/// The facts of `ledger` that `known` lacks. Its games follow those known, in the order of its list.
pub(crate) fn new_facts(ledger: &Ledger, known: &Facts, device: u32, clock: Clock) -> Vec<Fact> {
    let mut order = known.next_order();
    let mut facts = Vec::new();
    for entry in &ledger.record.games {
        // Version 1 named a game by the microsecond of its first move.
        let played = Clock { millis: (entry.id / 1000) as i64, ..clock };
        let known_game = known.game(entry.id);
        let kind = FactKind::Game(GameResult {
            replays: 0,
            ending: entry.result,
            moves: Moves::of(&entry.moves),
            assisted: entry.assisted,
            level: entry.level,
            origin: Origin::Own,
            two_players: false,
            yellow_starts: entry.computer_started,
            day: known_game.map_or(played.today(), |game| game.day),
            device: known_game.map_or(device, |game| game.device),
        });
        facts.push(Fact { id: entry.id, order, kind });
        order += u32::from(known_game.is_none());
    }
    let old = old_totals(ledger);
    if old != OldTotals::default() {
        let mut fact = Fact { id: 0, order: 0, kind: FactKind::OldTotals(Box::new(old)) };
        fact.id = id_of_text(&fact_line::write(&fact));
        facts.push(fact);
    }
    facts.retain(|fact| known.lacks(fact));
    facts
}

fn old_totals(Ledger { wins, record }: &Ledger) -> OldTotals {
    let recorded =
        record.older.iter().fold(record.listed_wins(), |wins, tally| wins.saturating_add(tally.wins));
    OldTotals {
        until: record.older_until,
        levels: record.older.map(Into::into),
        extra_wins: wins.saturating_sub(recorded),
        best_streak: record.best_streak,
        listed: record.games.iter().map(|entry| entry.id).collect(),
    }
}
