//! The record that version 1 stored and exported.

use four_engine::{Game, Level, Player};
use serde::Deserialize;

use crate::model::clock::{Clock, Time};
use crate::model::game::moves::Moves;
use crate::model::game::origin::Origin;
use crate::model::game::rival::Rival;
use crate::model::game::tally::{Ending, Tally};
use crate::model::id::derived_id;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::facts::Facts;
use crate::model::record::game_result::GameResult;
use crate::model::record::unlisted_games::UnlistedGames;
use crate::storage::packed::to_bytes;

#[derive(Deserialize)]
struct ListedGame {
    /// Microseconds since 1970 at the first move, the last three digits random.
    id: u64,
    level: Level,
    result: Ending,
    assisted: bool,
    computer_started: bool,
    moves: Game,
}

/// The last 500 games, and totals of the rest.
#[derive(Deserialize)]
pub(super) struct FirstRecord {
    /// Oldest first.
    games: Vec<ListedGame>,
    /// For each level, the totals of the games that have left the list. `older_until` is the greatest id among them.
    older: [Tally; 6],
    older_until: u64,
    best_streak: u32,
}

impl FirstRecord {
    /// `wins` is the count that stood beside the record, and may hold wins that the record does not. The games keep
    /// their order, and come after `latest`. Those that `known` has with as good an ending are left out.
    pub(super) fn facts(
        &self,
        wins: u32,
        known: &Facts,
        mut latest: Time,
        device: u32,
        clock: Clock,
    ) -> Vec<Fact> {
        let mut facts = Vec::from_iter(unlisted_fact(self.unlisted(wins)));
        for game in &self.games {
            let played = Clock { millis: (game.id / 1000) as i64, ..clock };
            latest = played.time().max(latest.next());
            if known.game(game.id).is_some_and(|known| known.ending >= game.result) {
                continue;
            }
            let result = GameResult {
                replays: 0,
                ending: game.result,
                is_unaided: !game.assisted,
                moves: Moves::of(&game.moves),
                rival: Rival::Computer(Player::Level(game.level)),
                origin: Origin::Own,
                moves_second: game.computer_started,
                plays_yellow: false,
                given_discs: 0,
                is_resigned: false,
                day: played.today(),
                device,
                unaided_ending: (!game.assisted).then_some(game.result),
            };
            facts.push(Fact { time: latest, id: game.id, kind: FactKind::Game(result) });
        }
        facts
    }

    fn unlisted(&self, wins: u32) -> UnlistedGames {
        let listed_wins = self.games.iter().filter(|game| game.result == Ending::Win).count() as u32;
        let recorded = self.older.iter().fold(listed_wins, |wins, tally| wins.saturating_add(tally.wins));
        UnlistedGames {
            until: self.older_until,
            levels: self.older.map(Into::into),
            extra_wins: wins.saturating_sub(recorded),
            best_streak: self.best_streak,
            listed: self.games.iter().map(|game| game.id).collect(),
        }
    }
}

/// The id follows from the totals, so they are the same fact from whichever format they come.
pub(super) fn unlisted_fact(games: UnlistedGames) -> Option<Fact> {
    let id = derived_id(&Vec::from_iter(to_bytes(&games).into_iter().map(u64::from)));
    (games != UnlistedGames::default()).then(|| Fact {
        time: Time::default(),
        id,
        kind: FactKind::UnlistedGames(Box::new(games)),
    })
}
