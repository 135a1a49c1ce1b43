//! The games against Perfect for as long as an exception can still come.

use std::collections::{BTreeMap, BTreeSet};

use four_engine::{Column, Game, Plan};

use super::choice::Exceptions;
use super::graph::{Graph, best_replies};

/// The games that need one set of exceptions.
#[derive(Clone)]
pub struct Route {
    /// The keys of the exceptions' positions.
    pub exceptions: BTreeSet<u64>,
    /// The share of all games against Perfect.
    pub share: f64,
    /// One of the games, up to where the rule is enough.
    pub game: Game,
}

pub struct Trunk<'a> {
    graph: &'a mut Graph,
    exceptions: &'a Exceptions,
    /// Perfect's choices, by the key of the position in which it has them.
    pub replies: BTreeMap<u64, (Game, Vec<Column>)>,
    pub routes: Vec<Route>,
}

impl<'a> Trunk<'a> {
    pub fn new(graph: &'a mut Graph, exceptions: &'a Exceptions) -> Self {
        let mut trunk = Self { graph, exceptions, replies: BTreeMap::new(), routes: Vec::new() };
        trunk.walk(Route { exceptions: BTreeSet::new(), share: 1.0, game: Game::new() });
        trunk
    }

    fn walk(&mut self, mut route: Route) {
        let key = route.game.position().key();
        route.exceptions.extend(self.exceptions.contains_key(&key).then_some(key));
        let moves = self.moves(&route.game);
        for &column in &moves {
            let (game, share) = (route.game.extended(&[column]), route.share / moves.len() as f64);
            let exceptions = route.exceptions.clone();
            if self.graph.is_won_after(game.position()) {
                match self.routes.iter_mut().find(|route| route.exceptions == exceptions) {
                    Some(route) => route.share += share,
                    None => self.routes.push(Route { exceptions, share, game }),
                }
                continue;
            }
            let replies = self.best_replies(&game);
            self.replies.entry(game.position().key()).or_insert_with(|| (game.clone(), replies.clone()));
            for &reply in &replies {
                let (share, game) = (share / replies.len() as f64, game.extended(&[reply]));
                self.walk(Route { exceptions: exceptions.clone(), share, game });
            }
        }
    }

    /// The exception's move, or else the rule's moves.
    fn moves(&self, game: &Game) -> Vec<Column> {
        let position = game.position();
        match self.exceptions.get(&position.key()) {
            Some(after) => Vec::from_iter(
                position.children().find(|child| child.1.key() == after.key()).map(|child| child.0),
            ),
            None => Plan::FOLLOW_UP.advice(game).into_iter().flat_map(|advice| advice.columns()).collect(),
        }
    }

    fn best_replies(&mut self, game: &Game) -> Vec<Column> {
        best_replies(game.position(), &mut self.graph.solver).into_iter().map(|reply| reply.0).collect()
    }

    /// Plays a route's game to the win.
    pub fn finish(&mut self, mut game: Game) -> Game {
        while let Some(&reply) = self.best_replies(&game).first() {
            game = game.extended(&[reply]);
            game = game.extended(&self.moves(&game)[..1]);
        }
        game
    }
}
