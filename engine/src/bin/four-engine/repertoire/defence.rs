//! The second player's moves against column 4 that score best against people.
//!
//! Perfect play wins for the first player whatever is done, so the moves are chosen by simulation. Rated players play
//! seeded games, and while a game is still a common one the second player tries the moves that have scored best so far.

use std::collections::HashMap;

use four_engine::{Budget, Column, Game, MoveReview, Position, RatedPlayer, Slip, Solver, Trap, Verdict};
use indicatif::ProgressBar;

use crate::simulation::{self, Contestant};

const MOST_MOVES: usize = 40;
const MOVES_A_LINE: usize = 5;
/// Each game is between two players of one of these ratings.
pub const RATINGS: [u16; 4] = [600, 800, 1000, 1200];
const GAMES: usize = 40_000;
/// A position that a smaller share of games comes to is not worth learning, and is left to the rated player.
const LEAST_SHARE: f64 = 0.012;
/// How readily a move is tried that has scored less so far.
const CURIOSITY: f64 = 0.35;
/// A move that loses within so many moves is no defence, however seldom people would see it.
const PLAIN_LOSS: u8 = 6;
/// A wrong reply that is rarer than this is no trap.
const LEAST_TRAP_CHANCE: f64 = 0.05;

/// A move with the points that it has scored, and in how many games.
#[derive(Clone, Copy)]
struct Candidate {
    after: Position,
    points: f64,
    games: f64,
}

struct Search {
    solver: Solver,
    /// By the key of the position in which the second player is to move.
    candidates: HashMap<u64, Vec<Candidate>>,
    /// How often people play each column, by game.
    chances: HashMap<String, [f64; 7]>,
}

/// The games of each line, the commonest first.
pub fn lines(bar: &ProgressBar) -> Vec<Vec<Game>> {
    let mut search =
        Search { solver: Solver::with_bundled_book(), candidates: HashMap::new(), chances: HashMap::new() };
    let mut simulation = simulation::seeded(1);
    for rating in bar.wrap_iter(RATINGS.into_iter().cycle().take(GAMES)) {
        let contestant = Contestant { player: RatedPlayer::nearest(rating.into()), helper: None };
        let (mut game, mut share, mut tried) = (Game::new().extended(&[Column::CENTRE]), 1.0, Vec::new());
        while share >= LEAST_SHARE && !game.position().is_over() {
            let (index, column) = search.pick(game.position(), CURIOSITY);
            tried.push((game.position().key(), index));
            game = game.extended(&[column]);
            let Some(reply) = simulation.choose(contestant, &game) else { break };
            share *= search.share_of_reply(&game, reply);
            game = game.extended(&[reply]);
        }
        let points = 1.0 - simulation.share([contestant; 2], &game, 1);
        for (key, index) in tried {
            let candidate = &mut search.candidates.get_mut(&key).expect("it was picked from these")[index];
            (candidate.points, candidate.games) = (candidate.points + points, candidate.games + 1.0);
        }
    }
    into_lines(&search.commonest())
}

impl Search {
    /// The move with the highest upper bound on its score. With no curiosity, it is the move that was tried most.
    fn pick(&mut self, position: Position, curiosity: f64) -> (usize, Column) {
        let candidates =
            self.candidates.entry(position.key()).or_insert_with(|| sound_moves(position, &mut self.solver));
        let total: f64 = candidates.iter().map(|candidate| candidate.games).sum();
        let promise = |Candidate { points, games, .. }: Candidate| {
            if curiosity == 0.0 { games } else { points / games + curiosity * (total.ln() / games).sqrt() }
        };
        let index = (0..candidates.len())
            .max_by(|&one, &other| promise(candidates[one]).total_cmp(&promise(candidates[other])));
        let index = index.expect("a best move is sound");
        let column = position.children().find(|(_, after)| after.key() == candidates[index].after.key());
        (index, column.expect("a candidate is a move").0)
    }

    /// How often people play `reply`, or on a symmetrical board its mirror.
    fn share_of_reply(&mut self, game: &Game, reply: Column) -> f64 {
        let chances = self.chances.entry(game.to_string()).or_insert_with(|| people(game, &mut self.solver));
        let is_twinned = game.position() == game.position().mirrored() && reply != Column::CENTRE;
        chances[reply.index()] + if is_twinned { chances[reply.mirrored().index()] } else { 0.0 }
    }

    /// The games up to each move to learn, in the order of how often they come up.
    fn commonest(&mut self) -> Vec<Game> {
        let (mut chosen, mut open) =
            (Vec::<Game>::new(), vec![(Game::new().extended(&[Column::CENTRE]), 1.0_f64)]);
        while chosen.len() < MOST_MOVES
            && let Some(next) = (0..open.len()).max_by(|&one, &other| open[one].1.total_cmp(&open[other].1))
        {
            let (game, share) = open.swap_remove(next);
            let game = game.extended(&[self.pick(game.position(), 0.0).1]);
            let is_symmetrical = game.position() == game.position().mirrored();
            for (reply, turn) in
                game.position().children().filter(|&(reply, _)| !is_symmetrical || reply <= Column::CENTRE)
            {
                let share = share * self.share_of_reply(&game, reply);
                let is_chosen =
                    chosen.iter().any(|other| other.position_after(other.len() - 1).key() == turn.key());
                match open.iter_mut().find(|other| other.0.position().key() == turn.key()) {
                    Some(other) => other.1 += share,
                    None if share >= LEAST_SHARE && !is_chosen && !turn.is_over() => {
                        open.push((game.extended(&[reply]), share))
                    }
                    None => {}
                }
            }
            chosen.push(game);
        }
        chosen
    }
}

/// The moves that keep the result, and in a lost position are no plain slip. Each starts as if it had won one game.
fn sound_moves(position: Position, solver: &mut Solver) -> Vec<Candidate> {
    let scores = Budget::unlimited(|budget| solver.column_scores(position, budget));
    let mut moves = Vec::from_iter(position.children().filter(|&(column, _)| {
        MoveReview::from_scores(position, column, &scores).is_some_and(|review| {
            let is_plain_loss = matches!(review.played.verdict(position), Verdict::LosesIn(..=PLAIN_LOSS));
            review.played == review.best
                || !(review.grade().is_error()
                    || is_plain_loss
                    || Slip::of(position, column, review).is_some())
        })
    }));
    moves.sort_by_key(|(_, after)| after.key());
    moves.dedup_by_key(|(_, after)| after.key());
    moves.into_iter().map(|(_, after)| Candidate { after, points: 1.0, games: 1.0 }).collect()
}

/// How often players of these ratings play each column.
fn people(game: &Game, solver: &mut Solver) -> [f64; 7] {
    let each = RATINGS.map(|rating| {
        Budget::unlimited(|budget| RatedPlayer::nearest(rating.into()).chances(game, solver, budget))
    });
    std::array::from_fn(|index| each.iter().map(|chances| chances[index]).sum::<f64>() / each.len() as f64)
}

/// Gathers the moves into games that each run on to a move with none after it, and the games into lines.
fn into_lines(moves: &[Game]) -> Vec<Vec<Game>> {
    let (mut lines, mut taught, mut in_line) = (Vec::<Vec<Game>>::new(), Vec::<&Game>::new(), MOVES_A_LINE);
    while let Some(mut game) = moves.iter().find(|game| !taught.contains(game)) {
        if in_line >= MOVES_A_LINE {
            lines.push(Vec::new());
            in_line = 0;
        }
        loop {
            taught.push(game);
            in_line += 1;
            let goes_on =
                |next: &&Game| next.len() == game.len() + 2 && next.cells().starts_with(game.cells());
            let Some(next) = moves.iter().find(goes_on) else { break };
            game = next;
        }
        lines.last_mut().expect("a line was begun").push(game.clone());
    }
    lines
}

/// The commonest wrong reply to the last move of `game`, where one that loses quickly comes first. If no reply makes
/// things worse, as when an earlier one has lost already, it is simply the commonest.
pub fn trap(game: &Game, book: &[Game], solver: &mut Solver) -> Option<Trap> {
    let (position, chances) = (game.position(), people(game, solver));
    let scores = Budget::unlimited(|budget| solver.column_scores(position, budget));
    let trap_of = |(error, after): (Column, Position)| {
        let review = MoveReview::from_scores(position, error, &scores)
            .filter(|_| chances[error.index()] >= LEAST_TRAP_CHANCE)?;
        let is_quick = matches!(review.played.verdict(position), Verdict::LosesIn(..=PLAIN_LOSS));
        let percent = (100.0 * chances[error.index()]).round() as u8;
        Some((is_quick && review.played < review.best, review.grade().is_error(), percent, error, after))
    };
    let (.., percent, error, after) =
        position.children().filter_map(trap_of).max_by_key(|trap| (trap.0, trap.1, trap.2))?;
    // Where the chapter goes on, the answer is its move.
    let learned = book.iter().find(|game| {
        game.len() > after.disc_count() && game.position_after(after.disc_count()).key() == after.key()
    });
    let is_learned = |next: Position| {
        learned.is_some_and(|game| game.position_after(next.disc_count()).key() == next.key())
    };
    let scores = Budget::unlimited(|budget| solver.column_scores(after, budget));
    let (answer, _) =
        after.children().max_by_key(|&(answer, next)| (is_learned(next), scores[answer.index()]))?;
    Some(Trap { error, percent, answer, score: scores[answer.index()]? })
}
