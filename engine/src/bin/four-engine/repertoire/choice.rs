//! Chooses a winning move for each turn, so that there is least to learn.
//!
//! A search with a limit finds the cheapest tree. A tree counts a transposition twice, so each turn is then
//! chosen again, with whatever is learned elsewhere for free, until nothing improves.

use std::collections::{BTreeMap, HashMap};

use four_engine::{Column, Position};
use indicatif::ProgressBar;

use super::graph::{Graph, Need, Turn};

type Cost = u32;

/// Maps a position's key to the move chosen there. A position shares its key with its mirror, so the position
/// that the move is meant for is kept with it.
pub type Choices = BTreeMap<u64, (Position, Column)>;

/// A move with a proof behind it is easier to remember than one without.
fn cost_of(need: Need) -> Cost {
    match need {
        Need::Memory => 4,
        Need::Cases | Need::Proof => 1,
        Need::Block => 0,
    }
}

pub fn cheapest(graph: &mut Graph, bar: &ProgressBar) -> Choices {
    let mut best =
        Search::new(graph, Choices::new(), bar).improve(Position::new(), Cost::MAX).unwrap_or_default();
    loop {
        let before = total(graph, &best);
        let mut turns: Vec<Position> = best.values().map(|choice| choice.0).collect();
        turns.sort_by_key(|position| std::cmp::Reverse(position.disc_count()));
        for position in turns {
            let mut elsewhere = reached(graph, &best, Some(position.key()));
            // The turns before this one stay among the free ones. That is harmless, as none of them can recur
            // after it.
            elsewhere.remove(&position.key());
            let (now, kept) = (total(graph, &best), total(graph, &elsewhere));
            if best.contains_key(&position.key())
                && let Some(other) = Search::new(graph, elsewhere, bar).improve(position, now - kept)
                && total(graph, &other) < now
            {
                best = other;
            }
        }
        if total(graph, &best) == before {
            return best;
        }
    }
}

fn total(graph: &mut Graph, choices: &Choices) -> Cost {
    choices.values().map(|&(position, _)| cost_of(graph.turn(position).need)).sum()
}

/// The choices that a game can come to without going on from the position with the key `barrier`.
fn reached(graph: &mut Graph, choices: &Choices, barrier: Option<u64>) -> Choices {
    let (mut reached, mut open) = (Choices::new(), vec![Position::new().key()]);
    while let Some(key) = open.pop() {
        if let Some(&(position, column)) = choices.get(&key)
            && reached.insert(key, (position, column)).is_none()
            && Some(key) != barrier
        {
            let turn = graph.turn(position);
            open.extend(graph.next_turns(&turn, column).iter().map(|next| next.key()));
        }
    }
    reached
}

struct Search<'a> {
    graph: &'a mut Graph,
    free: Choices,
    /// The cheapest move of each turn that has been settled.
    settled: HashMap<u64, (Cost, Position, Column)>,
    /// The least that other turns are known to cost.
    floors: HashMap<u64, Cost>,
    bar: &'a ProgressBar,
}

impl<'a> Search<'a> {
    fn new(graph: &'a mut Graph, free: Choices, bar: &'a ProgressBar) -> Self {
        Self { graph, free, settled: HashMap::new(), floors: HashMap::new(), bar }
    }

    /// The free choices with the cheapest tree from `position`, if that costs less than `limit`.
    fn improve(mut self, position: Position, limit: Cost) -> Option<Choices> {
        self.cost(position, limit)?;
        let mut choices = self.free;
        choices
            .extend(self.settled.into_iter().map(|(key, (_, position, column))| (key, (position, column))));
        Some(reached(self.graph, &choices, None))
    }

    fn floor(&self, position: Position) -> Cost {
        let key = position.key();
        match self.settled.get(&key) {
            _ if self.free.contains_key(&key) => 0,
            Some(settled) => settled.0,
            None => self.floors.get(&key).copied().unwrap_or(0),
        }
    }

    /// The cost of the cheapest tree from `position`, if it is less than `limit`.
    fn cost(&mut self, position: Position, mut limit: Cost) -> Option<Cost> {
        let (key, floor) = (position.key(), self.floor(position));
        if floor >= limit || self.free.contains_key(&key) || self.settled.contains_key(&key) {
            return (floor < limit).then_some(floor);
        }
        let turn = self.graph.turn(position);
        self.bar.set_position(self.graph.size() as u64);
        // Moves with few answers come first. They tend to give small trees, which lowers the limit for the rest.
        let mut moves = turn.moves.clone();
        moves.sort_by_cached_key(|&column| self.graph.next_turns(&turn, column).len());
        for column in moves {
            if let Some(cost) = self.cost_of_move(&turn, column, limit) {
                self.settled.insert(key, (cost, turn.position, column));
                limit = cost;
            }
        }
        self.floors.insert(key, limit);
        self.settled.get(&key).map(|settled| settled.0)
    }

    fn cost_of_move(&mut self, turn: &Turn, column: Column, limit: Cost) -> Option<Cost> {
        let next_turns = self.graph.next_turns(turn, column);
        let mut cost = cost_of(turn.need);
        for (index, &next) in next_turns.iter().enumerate() {
            let rest: Cost = next_turns[index + 1..].iter().map(|&later| self.floor(later)).sum();
            cost += self.cost(next, limit.checked_sub(cost + rest)?)?;
        }
        (cost < limit).then_some(cost)
    }
}
