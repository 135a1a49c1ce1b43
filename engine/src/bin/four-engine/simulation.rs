//! Seeded games between rated players, for the commands that measure fairness.

use four_engine::{Budget, Column, Game, Helper, Outcome, RatedPlayer, Side, Solver, seeded_rng};
use rand::Rng;
use rand::seq::IndexedRandom;

/// A rated player, who chooses again whenever their helper warns.
#[derive(Clone, Copy)]
pub struct Contestant {
    pub player: RatedPlayer,
    pub helper: Option<Helper>,
}

pub struct Simulation<R> {
    solver: Solver,
    rng: R,
}

pub fn seeded(seed: u64) -> Simulation<impl Rng> {
    Simulation { solver: Solver::with_bundled_book(), rng: seeded_rng(seed) }
}

impl<R: Rng> Simulation<R> {
    /// The first contestant's share of the points in games from `start`, with half a point for a draw.
    pub fn share(&mut self, contestants: [Contestant; 2], start: &Game, games: u16) -> f64 {
        let points: f64 = (0..games).map(|_| self.points(contestants, start.clone())).sum();
        points / f64::from(games)
    }

    fn points(&mut self, contestants: [Contestant; 2], mut game: Game) -> f64 {
        while let Some(column) = self.choose(contestants[game.len() % 2], &game)
            && game.play(column).is_ok()
        {}
        points_of(Side::First, &game)
    }

    pub fn choose(&mut self, Contestant { player, helper }: Contestant, game: &Game) -> Option<Column> {
        let chances = Budget::unlimited(|budget| player.chances(game, &mut self.solver, budget));
        let is_warned =
            |column| helper.is_some_and(|helper| helper.warning(game.position(), column).is_some());
        let chance = |&column: &Column| if is_warned(column) { 0.0 } else { chances[column.index()] };
        Column::ALL.choose_weighted(&mut self.rng, chance).ok().copied()
    }
}

/// What a finished game is worth to `side`: one for a win, and a half for a draw.
pub fn points_of(side: Side, game: &Game) -> f64 {
    match game.position().outcome() {
        Some(Outcome::Won { winner, .. }) => f64::from(winner == side),
        _ => 0.5,
    }
}
