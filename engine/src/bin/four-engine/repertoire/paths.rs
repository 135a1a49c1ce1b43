//! Cuts the chosen moves into paths from the empty board, the commonest first.

use std::collections::{BTreeMap, HashMap, HashSet};

use four_engine::{Column, Game, Position};

use super::choice::Choices;
use super::graph::{Graph, Need, best_replies};

/// The moves from the empty board to the first move of a plan, a chain or a tactic.
pub struct Path {
    pub game: Game,
    /// How many of them come before the first move that has a proof.
    pub opening: usize,
}

struct Tree<'a> {
    graph: &'a mut Graph,
    choices: &'a Choices,
    /// The share of games against Perfect that reach each of the learner's turns, keyed by its position.
    shares: HashMap<u64, f64>,
}

pub fn against_perfect(graph: &mut Graph, choices: &Choices) -> Vec<Path> {
    let mut tree = Tree { graph, choices, shares: HashMap::new() };
    tree.spread(Position::new(), 1.0);
    // The turns that no path has passed yet, each with the first way there that was seen.
    let mut frontier = BTreeMap::from([(Position::new().key(), Game::new())]);
    let (mut passed, mut paths) = (HashSet::new(), Vec::new());
    while let Some(mut game) = tree.commonest(frontier.values().cloned().collect()) {
        loop {
            passed.insert(game.position().key());
            frontier.remove(&game.position().key());
            let next = tree.next_games(&game);
            let mut fresh = next.clone();
            fresh.retain(|next| !passed.contains(&next.position().key()));
            for next in &fresh {
                frontier.entry(next.position().key()).or_insert_with(|| next.clone());
            }
            match tree.commonest(if fresh.is_empty() { next } else { fresh }) {
                Some(next) => game = next,
                None => break,
            }
        }
        paths.push(tree.finish(game));
    }
    paths
}

impl Tree<'_> {
    fn column(&self, position: Position) -> Column {
        let (known, column) = self.choices[&position.key()];
        if known == position { column } else { column.mirrored() }
    }

    /// The learner's move and each of Perfect's answers to it.
    fn exchanges(&mut self, position: Position) -> Vec<([Column; 2], Position)> {
        let column = self.column(position);
        match position.play(column) {
            Ok(after) if self.graph.turn(position).need != Need::Proof => {
                let replies = best_replies(after, &mut self.graph.solver).into_iter();
                replies.map(|(reply, next)| ([column, reply], next)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn spread(&mut self, position: Position, share: f64) {
        *self.shares.entry(position.key()).or_default() += share;
        let exchanges = self.exchanges(position);
        for &(_, next) in &exchanges {
            self.spread(next, share / exchanges.len() as f64);
        }
    }

    fn next_games(&mut self, game: &Game) -> Vec<Game> {
        self.exchanges(game.position()).into_iter().map(|(moves, _)| extended(game, &moves)).collect()
    }

    /// The game that Perfect reaches most often. The earlier game wins a tie.
    fn commonest(&self, games: Vec<Game>) -> Option<Game> {
        let share = |game: &Game| self.shares[&game.position().key()];
        games.into_iter().min_by(|one, other| share(other).total_cmp(&share(one)))
    }

    fn finish(&mut self, game: Game) -> Path {
        let has_proof = |&moves: &usize| {
            matches!(self.graph.turn(game.position_after(moves)).need, Need::Cases | Need::Proof)
        };
        let opening = (0..game.len()).step_by(2).find(has_proof).unwrap_or(game.len());
        Path { game: extended(&game, &[self.column(game.position())]), opening }
    }
}

pub fn extended(game: &Game, moves: &[Column]) -> Game {
    let mut game = game.clone();
    for &column in moves {
        game.play(column).expect("only legal moves are chosen");
    }
    game
}
