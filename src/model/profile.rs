//! All that is kept for the player, as this tab knows it, and what storage does not have yet.

use std::cmp::Reverse;

use four_engine::Level;

use super::facts::fact::{Fact, FactKind};
use super::facts::game_result::Origin;
use super::facts::set::Facts;
use super::id::derived_id;
use super::open_game::OpenGame;
use super::preferences::{Choice, Preferences, Setting};

/// Finished and blank games stay open for a while, since another tab may still show one.
const SPENT_GAMES_KEPT: usize = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Profile {
    pub facts: Facts,
    /// How far the stored win count is ahead of the facts, as after damage to them.
    pub surplus_wins: u32,
    pub device: u32,
    pub preferences: Preferences,
    pub games: Vec<OpenGame>,
    /// The id of the game on this tab's board.
    pub current: Option<u64>,
    /// This tab has played that game, and does not merely follow it.
    pub has_played_current: bool,
    pub level_change: LevelChange,
    /// The study on the analysis board.
    pub draft: String,
    pub unsaved: Unsaved,
}

/// A level that has been chosen since a game's last move. Each field has the id of its game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LevelChange {
    /// For a game that another tab is playing. It holds once this tab moves.
    pub proposed: Option<(u64, Level)>,
    /// The level that the game had at its last move.
    pub last_played: Option<(u64, Level)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unsaved {
    pub facts: Vec<Fact>,
    /// Ids of games that have changed or gone.
    pub games: Vec<u64>,
    pub settings: Vec<Setting>,
    pub current: bool,
    pub draft: bool,
}

impl Profile {
    pub(crate) fn wins(&self) -> u32 {
        self.facts.totals().wins.saturating_add(self.surplus_wins)
    }

    pub(crate) fn is_all_saved(&self) -> bool {
        self.unsaved == Unsaved::default()
    }

    /// The fact that keeps the wins that only the stored count knows of.
    pub(crate) fn surplus_fact(&self) -> Option<Fact> {
        let earlier = self.facts.iter().filter(|fact| matches!(fact.kind, FactKind::UnlistedWins(_))).count();
        let id = derived_id(&[self.device.into(), self.surplus_wins.into(), earlier as u64]);
        (self.surplus_wins > 0).then_some(Fact {
            id,
            order: 0,
            kind: FactKind::UnlistedWins(self.surplus_wins),
        })
    }

    pub(crate) fn add_fact(&mut self, id: u64, kind: FactKind) {
        let order = self.facts.get(id).map_or(self.facts.next_order(), |known| known.order);
        let fact = Fact { id, order, kind };
        if self.facts.lacks(&fact) {
            self.unsaved.facts.push(fact.clone());
            self.facts.add(vec![fact]);
        }
    }

    pub(crate) fn choose(&mut self, choice: Choice) {
        let setting = choice.setting();
        self.preferences.set(choice);
        if !self.unsaved.settings.contains(&setting) {
            self.unsaved.settings.push(setting);
        }
    }

    pub(crate) fn set_draft(&mut self, draft: String) {
        self.unsaved.draft |= self.draft != draft;
        self.draft = draft;
    }

    pub(crate) fn game(&self, id: u64) -> Option<&OpenGame> {
        self.games.iter().find(|game| game.id == id)
    }

    pub(crate) fn current_game(&self) -> Option<&OpenGame> {
        self.game(self.current?)
    }

    /// Puts a new or changed game on this tab's board.
    pub(crate) fn play(&mut self, mut game: OpenGame) {
        game.recency = self.games.iter().map(|game| game.recency).max().unwrap_or(0).saturating_add(1);
        self.show(game.id);
        self.keep(game);
        self.forget_spent_games();
    }

    pub(crate) fn show(&mut self, id: u64) {
        self.unsaved.current = true;
        (self.current, self.has_played_current) = (Some(id), true);
    }

    pub(crate) fn keep(&mut self, game: OpenGame) {
        self.forget(game.id);
        self.games.push(game);
    }

    pub(crate) fn forget(&mut self, id: u64) {
        self.games.retain(|game| game.id != id);
        if !self.unsaved.games.contains(&id) {
            self.unsaved.games.push(id);
        }
    }

    fn forget_spent_games(&mut self) {
        let spent = || self.games.iter().filter(|game| !game.is_unfinished());
        if let Some(oldest) =
            spent().min_by_key(|game| game.recency).filter(|_| spent().count() > SPENT_GAMES_KEPT)
        {
            self.forget(oldest.id);
        }
    }

    /// The unfinished games that are not on the board: the player's own first, and the latest first.
    pub(crate) fn games_set_aside(&self) -> Vec<&OpenGame> {
        let is_set_aside = |game: &&OpenGame| game.is_unfinished() && Some(game.id) != self.current;
        let mut games: Vec<&OpenGame> = self.games.iter().filter(is_set_aside).collect();
        games.sort_unstable_by_key(|game| Reverse(precedence(game)));
        games
    }

    /// Where Back to my game leads. Pressing it again and again goes round all the player's own games.
    pub(crate) fn game_to_return_to(&self) -> Option<&OpenGame> {
        let games = self.games_set_aside();
        let left = self.current_game().filter(|game| game.origin == Origin::Own && game.is_unfinished());
        let follows = |game: &&&OpenGame| left.is_none_or(|left| precedence(game) < precedence(left));
        games.iter().filter(|game| game.origin == Origin::Own).find(follows).or(games.first()).copied()
    }

    /// Takes in a game as another tab has stored it. Where the two have parted, both are kept.
    pub(crate) fn receive(&mut self, stored: OpenGame) {
        let id = stored.id;
        let is_unsaved = self.unsaved.games.contains(&id);
        let Some(place) = self.games.iter().position(|game| game.id == id) else {
            // A game that this tab has dropped stays dropped, unless it has been taken up again.
            if !is_unsaved || stored.is_unfinished() {
                self.unsaved.games.retain(|&unsaved| unsaved != id);
                self.games.push(stored);
            }
            return;
        };
        let mut ours = self.games.remove(place);
        self.unsaved.games.retain(|&unsaved| unsaved != id);
        if stored.has_all_moves_of(&ours) || (stored.rewrites > ours.rewrites && !is_unsaved) {
            self.games.push(stored);
        } else if ours.has_all_moves_of(&stored) {
            ours.rewrites = ours.rewrites.max(stored.rewrites);
            self.keep(ours);
        } else {
            ours.fork();
            if self.current == Some(id) {
                self.show(ours.id);
            }
            self.games.push(stored);
            if self.game(ours.id).is_none() {
                self.keep(ours);
            }
        }
    }

    /// Reset ends the games whose results it wipes.
    pub(crate) fn forget_finished_games(&mut self) {
        let finished: Vec<u64> =
            self.games.iter().filter(|game| game.round.is_over()).map(|game| game.id).collect();
        for id in finished {
            self.forget(id);
        }
    }
}

fn precedence(game: &OpenGame) -> (bool, u32, u64) {
    (game.origin == Origin::Own, game.recency, game.id)
}
