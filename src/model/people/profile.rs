//! One player's data as this tab knows it, including the changes that have not been saved yet.

use super::drafts::Drafts;
use super::player_list::PlayerList;
use super::preferences::{Choice, Preferences, Setting};
use super::work::WorkInHand;
use crate::model::clock::Time;
use crate::model::game::open_game::OpenGame;
use crate::model::game::open_games::OpenGames;
use crate::model::game::origin::Origin;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::facts::Facts;

/// Finished and blank games stay open for a while, since another tab may still show one.
const SPENT_GAMES_KEPT: usize = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Profile {
    pub players: PlayerList,
    pub facts: Facts,
    /// The id that this device gives to the player's games. It changes at each Reset.
    pub device: u32,
    /// The time of the action in hand, which its facts get.
    pub now: Time,
    pub preferences: Preferences,
    pub games: OpenGames,
    /// The id of the game on this tab's board.
    pub current: Option<u64>,
    pub work: WorkInHand,
    pub drafts: Drafts,
    pub unsaved: Unsaved,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unsaved {
    pub facts: Vec<Fact>,
    pub settings: Vec<Setting>,
    pub current: bool,
}

impl Profile {
    pub(crate) fn wins(&self) -> u32 {
        self.facts.totals().wins()
    }

    pub(crate) fn is_all_saved(&self) -> bool {
        self.unsaved == Unsaved::default()
            && self.games.unsaved().is_empty()
            && self.work.is_saved()
            && self.drafts.unsaved.is_empty()
    }

    /// Whether there is no result, progress, study or unfinished game.
    pub(crate) fn is_empty(&self) -> bool {
        !self.facts.has_activity() && self.games.unfinished().next().is_none()
    }

    /// A fact that is known already is stored again, because the other copy may go when an import is undone.
    pub(crate) fn add_fact(&mut self, id: u64, kind: FactKind) {
        let time =
            self.facts.get(id).map_or(self.now.max(self.facts.latest_time().next()), |known| known.time);
        let fact = Fact { time, id, kind };
        self.unsaved.facts.push(fact.clone());
        if self.facts.lacks(&fact) {
            self.facts.add_one(fact);
        }
    }

    pub(crate) fn choose(&mut self, choice: Choice) {
        let setting = choice.setting();
        self.preferences.set(choice);
        if !self.unsaved.settings.contains(&setting) {
            self.unsaved.settings.push(setting);
        }
    }

    pub(crate) fn game(&self, id: u64) -> Option<&OpenGame> {
        self.games.get(id)
    }

    pub(crate) fn current_game(&self) -> Option<&OpenGame> {
        self.game(self.current?)
    }

    /// Puts a new or changed game on this tab's board.
    pub(crate) fn play(&mut self, mut game: OpenGame) {
        game.recency = self.games.next_recency();
        self.show(game.id);
        self.keep(game);
        while let Some(oldest) = self.games.oldest_spent_beyond(SPENT_GAMES_KEPT) {
            self.forget(oldest);
        }
    }

    pub(crate) fn show(&mut self, id: u64) {
        (self.current, self.unsaved.current) = (Some(id), true);
    }

    pub(crate) fn keep(&mut self, game: OpenGame) {
        self.games.unsaved_mut().insert(game.id);
        self.games.insert(game);
    }

    pub(crate) fn forget(&mut self, id: u64) {
        self.games.remove(id);
        self.games.unsaved_mut().insert(id);
    }

    /// The unfinished games that are not on the board: the player's own first, and the latest first.
    pub(crate) fn games_set_aside(&self) -> impl Iterator<Item = &OpenGame> {
        self.games.unfinished().filter(|game| Some(game.id) != self.current)
    }

    /// The game that "Back to my game" opens, which is never a shared one. Pressing it repeatedly cycles through the
    /// player's own unfinished games.
    pub(crate) fn game_to_return_to(&self) -> Option<&OpenGame> {
        let is_own = |game: &&OpenGame| game.origin == Origin::Own && game.is_unfinished();
        let next = self.current_game().filter(is_own).and_then(|left| self.games.after(left)).filter(is_own);
        next.or_else(|| self.games_set_aside().next().filter(|game| game.origin != Origin::Shared))
    }

    /// Merges a game that another tab has stored. If the two copies have diverged, both are kept.
    pub(crate) fn receive(&mut self, stored: OpenGame) {
        let id = stored.id;
        let Some(mut ours) = self.games.remove(id) else {
            // A game that this tab has removed stays removed, unless the stored copy is unfinished.
            if !self.games.unsaved().contains(&id) || stored.is_unfinished() {
                self.games.unsaved_mut().swap_remove(&id);
                self.games.insert(stored);
            }
            return;
        };
        let is_unsaved = self.games.unsaved_mut().swap_remove(&id);
        if stored.has_all_moves_of(&ours) || (stored.rewrites > ours.rewrites && !is_unsaved) {
            self.games.insert(stored);
        } else if ours.has_all_moves_of(&stored) {
            ours.rewrites = ours.rewrites.max(stored.rewrites);
            self.keep(ours);
        } else {
            // Tabs part only when storage has failed, and then each has played a game of its own.
            ours.fork();
            if !ours.has_ended {
                ours.result_id = ours.id;
            }
            if self.current == Some(id) {
                self.show(ours.id);
            }
            self.games.insert(stored);
            if self.game(ours.id).is_none() {
                self.keep(ours);
            }
        }
    }

    /// Removes the finished games and the exercises in hand, whose results and progress Reset has wiped.
    pub(crate) fn follow_reset(&mut self) {
        let finished: Vec<u64> =
            self.games.iter().filter(|game| game.round.is_over()).map(|game| game.id).collect();
        for id in finished {
            self.forget(id);
        }
        self.work.reset();
    }
}
