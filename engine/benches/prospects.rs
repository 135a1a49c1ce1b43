//! Win, draw or loss for all seven columns, in seeded positions of 9 to 16 discs, with the book.
//!
//! Usage: `cargo bench -p four-engine --bench prospects -- [COUNT] [--check] [--list]`
//!
//! `--check` also compares every answer with the exact score, which takes several times as long.
//! `--list` only prints the positions, for timing them elsewhere.

use std::time::Duration;

use four_engine::{Budget, Column, Game, Level, Position, Score, Solver, seeded_rng};
use rand::seq::IndexedRandom;

/// Chooses a move from a position and a seed.
type Player = fn(Position, u64, &mut Solver) -> Option<Column>;

const SETS: [(&str, Player); 2] = [("random", any_quiet_move), ("played", easy_move)];

/// A move that neither wins nor lets the opponent win at once, as such positions need no search.
fn any_quiet_move(position: Position, seed: u64, _: &mut Solver) -> Option<Column> {
    let is_quiet =
        |child: Position| !child.is_over() && child.immediate_threats(child.side_to_move()).is_empty();
    let quiet: Vec<_> = position.children().filter(|&(_, child)| is_quiet(child)).collect();
    quiet.choose(&mut seeded_rng(seed << 8 | position.disc_count() as u64)).map(|&(column, _)| column)
}

fn easy_move(position: Position, seed: u64, solver: &mut Solver) -> Option<Column> {
    Budget::unlimited(|budget| Level::Easy.choose_seeded(position, seed, solver, budget))
}

fn games(player: Player, count: usize, solver: &mut Solver) -> Vec<Game> {
    let play = |seed: u64| {
        let mut game = Game::new();
        while game.len() < 9 + seed as usize % 8 {
            game.play(player(game.position(), seed, solver)?).ok()?;
        }
        (!game.position().is_over()).then_some(game)
    };
    (0..).filter_map(play).take(count).collect()
}

/// Unlike the wall clock, this stands still while other programs run.
#[cfg(unix)]
fn cpu_time() -> Duration {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

#[cfg(not(unix))]
fn cpu_time() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// The median, the 99th percentile and the greatest.
fn spread<T: Ord + Copy>(mut values: Vec<T>) -> [T; 3] {
    values.sort_unstable();
    [50, 99, 100].map(|percent| values[(values.len() * percent).div_ceil(100) - 1])
}

fn measure(name: &str, games: &[Game], solver: &mut Solver, check: bool) {
    let (mut times, mut nodes) = (Vec::new(), Vec::new());
    for game in games {
        let position = game.position();
        solver.clear();
        let (start, nodes_before) = (cpu_time(), solver.nodes());
        let prospects = Column::CENTRE_FIRST
            .map(|column| Budget::unlimited(|budget| solver.column_prospect(position, column, budget)));
        times.push(cpu_time().saturating_sub(start));
        nodes.push(solver.nodes() - nodes_before);

        if check {
            solver.clear();
            let scores = Budget::unlimited(|budget| solver.column_scores(position, budget));
            let expected = Column::CENTRE_FIRST.map(|column| scores[column.index()].map(Score::prospect));
            assert_eq!(prospects, expected, "wrong answer for {game}");
        }
    }
    let mean_nodes = nodes.iter().sum::<u64>() / games.len() as u64;
    let mean_time = times.iter().sum::<Duration>() / games.len() as u32;
    let times = spread(times).map(|time| format!("{time:.1?}")).join(" | ");
    let nodes = spread(nodes).map(|nodes| nodes.to_string()).join(" | ");
    println!("| {name} | {mean_time:.1?} | {times} | {mean_nodes} | {nodes} |");
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let has_flag = |flag| arguments.iter().any(|word| word == flag);
    let count = arguments.iter().find_map(|word| word.parse().ok()).unwrap_or(1000).max(1);
    let mut solver = Solver::with_bundled_book();
    if has_flag("--list") {
        return SETS
            .iter()
            .flat_map(|set| games(set.1, count, &mut solver))
            .for_each(|game| println!("{game}"));
    }
    println!("| Set | Mean time | Median | 99% | Worst | Mean nodes | Median | 99% | Worst |");
    println!("|---|---|---|---|---|---|---|---|---|");
    for (name, player) in SETS {
        measure(name, &games(player, count, &mut solver), &mut solver, has_flag("--check"));
    }
}
