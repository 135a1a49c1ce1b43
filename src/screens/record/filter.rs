//! Past games by date, and which of them the player wants to see.

use serde::{Deserialize, Serialize};

use crate::model::game::opponent::Opponent;
use crate::model::game::tally::Ending;
use crate::model::record::facts::Facts;
use crate::model::record::game_result::GameResult;
use crate::text::t;

const ANY: &str = "any";
const ENDINGS: [Ending; 3] = [Ending::Win, Ending::Draw, Ending::Loss];
const TWO_PLAYERS: &str = "two-players";

/// Each field holds the name of the chosen option. An unknown name lets all games through.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct GameFilter {
    pub opponent: String,
    pub result: String,
}

pub(super) fn ending_name(ending: Ending) -> &'static str {
    match ending {
        Ending::Win => "win",
        Ending::Draw => "draw",
        Ending::Loss => "loss",
    }
}

/// The ids of all finished games, the latest date first. Within a day, the order of play decides.
struct GamesByDate(Vec<u64>);

impl GamesByDate {
    fn derive(facts: &Facts) -> Self {
        // A game that two other people played on this player's board is left out.
        let is_own = |(_, game): &(u64, &GameResult)| {
            game.rival.pairing().is_none_or(|pairing| !pairing.is_between_others())
        };
        let mut games: Vec<_> = facts.games().filter(is_own).map(|(id, game)| (game.day, id)).collect();
        games.sort_by_key(|game| game.0);
        Self(games.into_iter().rev().map(|game| game.1).collect())
    }
}

impl GameFilter {
    pub(super) fn opponents() -> Vec<(&'static str, String)> {
        let levels = Opponent::all().map(|opponent| (opponent.name(), opponent.label()));
        [(ANY, t!("filter-any"))]
            .into_iter()
            .chain(levels)
            .chain([(TWO_PLAYERS, t!("play-two-players"))])
            .collect()
    }

    /// The options of the result filter. Between two players, a win means that Blue won.
    pub(super) fn results(&self) -> Vec<(&'static str, String)> {
        let option = |ending| {
            let result = ending_name(ending);
            (
                result,
                if self.opponent() == TWO_PLAYERS {
                    t!("past-duel", result = result)
                } else {
                    t!("filter-result-name", result = result)
                },
            )
        };
        [(ANY, t!("filter-any"))].into_iter().chain(ENDINGS.map(option)).collect()
    }

    pub(super) fn opponent(&self) -> &'static str {
        Opponent::all()
            .map(Opponent::name)
            .chain([TWO_PLAYERS])
            .find(|&name| name == self.opponent)
            .unwrap_or(ANY)
    }

    pub(super) fn result(&self) -> &'static str {
        ENDINGS.map(ending_name).into_iter().find(|&name| name == self.result).unwrap_or(ANY)
    }

    /// The ids of the latest `count` games that pass the filter.
    pub(super) fn games(&self, facts: &Facts, count: usize) -> Vec<u64> {
        let (opponent, result) = (self.opponent(), self.result());
        let passes = |game: &GameResult| {
            let against = game.rival.opponent().map_or(TWO_PLAYERS, Opponent::name);
            // A two-player game is won or lost by Blue, so it is not listed among the player's own wins or losses.
            let is_comparable =
                !game.rival.is_human() || opponent == TWO_PLAYERS || game.ending == Ending::Draw;
            [ANY, against].contains(&opponent)
                && (result == ANY || (is_comparable && result == ending_name(game.ending)))
        };
        let all = facts.derived(GamesByDate::derive);
        all.0.iter().copied().filter(|&id| facts.game(id).is_some_and(passes)).take(count).collect()
    }
}
