//! What the commands that print a line for each game ask about it.

use anyhow::ensure;
use four_engine::{Budget, Game, IllegalMove, Paused, Player, RatedPlayer, Solver};
use rand::Rng;

use crate::coach;

#[derive(Clone, Copy)]
pub enum Question {
    Move { player: Player, seed: u64 },
    Chances(RatedPlayer),
    Score,
    Prospect,
    Columns,
    Explain,
    Review(RatedPlayer),
}

impl Question {
    /// Refuses a game about which this cannot be asked.
    pub fn check(self, game: &Game) -> anyhow::Result<()> {
        let is_open = matches!(self, Self::Review(_)) || !game.position().is_over();
        ensure!(is_open, "after move {}: {}", game.len(), IllegalMove::GameOver);
        Ok(())
    }

    /// The seed of the generator that [`Self::answer`] is given.
    pub fn seed(self) -> u64 {
        if let Self::Move { seed, .. } = self { seed } else { 0 }
    }

    /// The line to print. After a pause it is asked again, with the same solver and a new budget.
    pub fn answer(
        self,
        game: &Game,
        rng: &mut (impl Rng + Clone),
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<String, Paused> {
        let position = game.position();
        let answer = match self {
            Self::Move { player, .. } => or_dash(player.choose(game, rng, solver, budget)?),
            Self::Chances(player) => {
                player.chances(game, solver, budget)?.map(|chance| format!("{chance:.6}")).join(" ")
            }
            Self::Score => solver.score(position, budget)?.to_string(),
            Self::Prospect => (solver.prospect(position, budget)? as i8 - 1).to_string(),
            Self::Columns => solver.column_scores(position, budget)?.map(or_dash).join(" "),
            Self::Explain => return coach::explain(game, solver, budget),
            Self::Review(player) => return coach::review(game, player, solver, budget),
        };
        Ok(format!("{game} {answer}"))
    }
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}
