//! Chooses the fewest exceptions with which the rule beats Perfect.
//!
//! A search with a limit finds the cheapest tree. A tree counts a transposition twice, so every move of every turn is
//! then tried again, with whatever is learned elsewhere for free, until nothing improves.

use std::collections::{BTreeMap, HashMap, HashSet};

use four_engine::Position;
use indicatif::ProgressBar;

use super::graph::{Graph, Turn};

type Cost = usize;

/// Maps the key of each exception's position to the position after its move.
pub type Exceptions = BTreeMap<u64, Position>;

/// The part of the tree that some exceptions lead through.
struct Reach {
    exceptions: Exceptions,
    /// The turns from which the rule alone is not enough.
    turns: Vec<Turn>,
    /// No game in it lets the win go.
    is_whole: bool,
}

/// The search for a tree gives up at so many exceptions.
const MOST_EXCEPTIONS: Cost = 1000;

pub fn fewest(graph: &mut Graph, bar: &ProgressBar) -> Option<Exceptions> {
    let start = Turn::new(Position::new(), None)?.by_rule[0];
    let first = Search::new(graph, Exceptions::new(), bar).complete(start, MOST_EXCEPTIONS)?;
    let mut best = reach(graph, &first, start, None);
    loop {
        let before = best.exceptions.len();
        let mut turns = best.turns.clone();
        turns.sort_by_key(|turn| std::cmp::Reverse(turn.position.disc_count()));
        for turn in turns.iter().filter(|turn| !turn.is_urgent) {
            for (_, after) in turn.position.children() {
                let mut trial = best.exceptions.clone();
                trial.insert(turn.position.key(), after);
                if turn.by_rule.iter().all(|by_rule| by_rule.key() == after.key()) {
                    trial.remove(&turn.position.key());
                }
                best = regrow(graph, &trial, start, after, best.exceptions.len(), bar).unwrap_or(best);
            }
        }
        if best.exceptions.len() == before {
            return Some(best.exceptions);
        }
    }
}

/// Chooses the part of the tree after `after` afresh, if that leaves fewer than `limit` exceptions in all.
fn regrow(
    graph: &mut Graph,
    trial: &Exceptions,
    start: Position,
    after: Position,
    limit: Cost,
    bar: &ProgressBar,
) -> Option<Reach> {
    let elsewhere = reach(graph, trial, start, Some(after.key())).exceptions;
    let room = limit.checked_sub(elsewhere.len()).filter(|&room| room > 0)?;
    // A tree that is dearer may still be better, once its transpositions count once.
    let whole = Search::new(graph, elsewhere, bar).complete(after, room + room / 2 + 2)?;
    Some(reach(graph, &whole, start, None)).filter(|reach| reach.is_whole && reach.exceptions.len() < limit)
}

/// The positions that the learner's move leads to.
fn follow(turn: &Turn, exceptions: &Exceptions) -> Vec<Position> {
    exceptions.get(&turn.position.key()).map_or_else(|| turn.by_rule.clone(), |&after| vec![after])
}

/// What a game can come to without going on from the position with the key `barrier`.
fn reach(graph: &mut Graph, exceptions: &Exceptions, start: Position, barrier: Option<u64>) -> Reach {
    let (mut reach, mut seen, mut open) = (
        Reach { exceptions: Exceptions::new(), turns: Vec::new(), is_whole: true },
        HashSet::new(),
        vec![start],
    );
    while let Some(after) = open.pop() {
        if Some(after.key()) == barrier || !seen.insert(after.key()) {
            continue;
        }
        reach.is_whole &= graph.next_turns(after).is_some();
        for turn in graph.next_turns(after).unwrap_or_default().iter() {
            if !graph.is_won_by_rule(turn) {
                reach.exceptions.extend(exceptions.get_key_value(&turn.position.key()));
                open.extend(follow(turn, exceptions));
                reach.turns.push(turn.clone());
            }
        }
    }
    reach
}

/// What is known of the cheapest tree after a move of the learner's.
#[derive(Clone, Copy)]
enum Bound {
    Exactly(Cost),
    AtLeast(Cost),
}

struct Search<'a> {
    graph: &'a mut Graph,
    free: Exceptions,
    bounds: HashMap<u64, Bound>,
    bar: &'a ProgressBar,
}

impl<'a> Search<'a> {
    fn new(graph: &'a mut Graph, free: Exceptions, bar: &'a ProgressBar) -> Self {
        Self { graph, free, bounds: HashMap::new(), bar }
    }

    /// The free exceptions with those of the cheapest tree after `after`, if it costs less than `limit`.
    fn complete(mut self, after: Position, limit: Cost) -> Option<Exceptions> {
        self.cost_after(after, limit)?;
        let (mut exceptions, mut seen, mut open) = (self.free.clone(), HashSet::new(), vec![after]);
        while let Some(after) = open.pop() {
            for turn in
                self.graph.next_turns(after).filter(|_| seen.insert(after.key())).unwrap_or_default().iter()
            {
                if !self.is_free(turn) {
                    let (_, exception) = self.choose(turn, limit)?;
                    exceptions.extend(exception.map(|after| (turn.position.key(), after)));
                    open.extend(follow(turn, &exceptions));
                }
            }
        }
        Some(exceptions)
    }

    fn is_free(&mut self, turn: &Turn) -> bool {
        self.free.contains_key(&turn.position.key()) || self.graph.is_won_by_rule(turn)
    }

    /// The cost of the cheapest tree from `turn`, with the position after its exception if it begins with one.
    fn choose(&mut self, turn: &Turn, limit: Cost) -> Option<(Cost, Option<Position>)> {
        if self.is_free(turn) {
            return (limit > 0).then_some((0, None));
        }
        // A low limit is quick to try, and the first tree that is found under one lowers it for the other moves.
        let mut trial = 2;
        loop {
            let best = self.choose_under(turn, trial.min(limit));
            if best.is_some() || trial >= limit {
                return best;
            }
            trial += trial / 2;
        }
    }

    fn choose_under(&mut self, turn: &Turn, limit: Cost) -> Option<(Cost, Option<Position>)> {
        let by_rule =
            turn.by_rule.iter().try_fold(0, |sum, &after| Some(sum + self.cost_after(after, limit - sum)?));
        let mut best = by_rule.map(|cost| (cost, None));
        for (_, after) in turn.position.children().filter(|_| !turn.is_urgent) {
            let limit = best.map_or(limit, |(cost, _)| cost);
            if let Some(cost) = self.cost_after(after, limit.saturating_sub(1)) {
                best = Some((cost + 1, Some(after)));
            }
        }
        best
    }

    /// The cost of the cheapest tree after a move of the learner's, if it is less than `limit`.
    fn cost_after(&mut self, after: Position, limit: Cost) -> Option<Cost> {
        match self.bounds.get(&after.key()).copied().unwrap_or(Bound::AtLeast(0)) {
            Bound::Exactly(cost) => return (cost < limit).then_some(cost),
            Bound::AtLeast(floor) if floor >= limit => return None,
            Bound::AtLeast(_) => self.bar.set_position(self.graph.size() as u64),
        }
        let turns = self.graph.next_turns(after)?;
        let cost = turns.iter().try_fold(0, |sum, turn| Some(sum + self.choose(turn, limit - sum)?.0));
        self.bounds.insert(after.key(), cost.map_or(Bound::AtLeast(limit), Bound::Exactly));
        cost
    }
}
