//! Our solver beside `connect-four-ai`, on one thread. `docs/performance.md` has the method.
//!
//! Usage: `cargo bench -p four-engine --bench peer -- DIR [SET[:COUNT]]... [--alone]`

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use four_engine::{Book, Budget, Game, Score, Solver};

const DEFAULT_SETS: [&str; 7] =
    ["end-easy", "middle-easy", "begin-easy", "middle-medium", "begin-medium", "begin-hard:40", "openings"];

#[derive(Default)]
struct Tally {
    positions: u32,
    time: Duration,
    worst: Duration,
    nodes: u64,
}

impl Tally {
    /// Times `solve`, which returns scores and a node count, and fails on a wrong answer.
    fn measure(
        &mut self,
        moves: &str,
        expected: &[Option<i8>],
        solve: impl FnOnce() -> (Vec<Option<i8>>, u64),
    ) {
        let start = Instant::now();
        let (scores, nodes) = solve();
        let time = start.elapsed();
        assert_eq!(scores, expected, "wrong answer for {moves}");
        self.positions += 1;
        self.time += time;
        self.worst = self.worst.max(time);
        self.nodes += nodes;
    }

    fn cells(&self) -> String {
        let positions = self.positions.max(1);
        let (mean, worst) = (self.time / positions, self.worst);
        format!("{mean:.2?} | {worst:.2?} | {}", self.nodes / u64::from(positions))
    }
}

fn run_set(folder: &Path, set: &str, with_peer: bool) {
    let (name, count) = set
        .split_once(':')
        .map_or((set, usize::MAX), |(name, count)| (name, count.parse().expect("a count after the colon")));
    let path = folder.join(format!("{name}.txt"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let all_columns = name == "openings";

    let mut ours = Solver::new();
    let mut peer =
        if all_columns { connect_four_ai::Solver::new() } else { connect_four_ai::Solver::empty() };
    if all_columns {
        ours.set_book(Book::from_bytes(Book::BUNDLED).expect("the bundled book"));
    }

    // The two take turns, so that a busy spell of the machine slows both.
    let (mut our_tally, mut peer_tally) = (Tally::default(), Tally::default());
    for line in text.lines().take(count) {
        let (moves, scores) = line.split_once(' ').expect("a position and its scores");
        let expected: Vec<Option<i8>> = scores.split(' ').map(|score| score.parse().ok()).collect();

        let position = moves.parse::<Game>().expect("a legal game").position();
        ours.clear();
        our_tally.measure(moves, &expected, || {
            let before = ours.nodes();
            let scores = if all_columns {
                Budget::unlimited(|budget| ours.column_scores(position, budget))
                    .map(|score| score.map(Score::value))
                    .to_vec()
            } else {
                vec![Some(Budget::unlimited(|budget| ours.score(position, budget)).value())]
            };
            (scores, ours.nodes() - before)
        });

        if with_peer {
            let position = connect_four_ai::Position::from_moves(moves).expect("a legal game");
            peer.reset();
            peer_tally.measure(moves, &expected, || {
                let scores = if all_columns {
                    peer.get_all_move_scores(&position).to_vec()
                } else {
                    vec![Some(peer.solve(&position))]
                };
                (scores, peer.explored_positions as u64)
            });
        }
    }
    let (mean, worst) = (
        peer_tally.time.div_duration_f64(our_tally.time),
        peer_tally.worst.div_duration_f64(our_tally.worst),
    );
    println!("| {set} | {} | {} | {mean:.1}x | {worst:.1}x |", our_tally.cells(), peer_tally.cells());
}

fn main() {
    let (flags, words): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word.starts_with("--"));
    let Some((folder, sets)) = words.split_first() else {
        return eprintln!("Name the folder that holds the test positions; see docs/performance.md.");
    };
    // Cargo runs a benchmark in its crate's folder, and the documented command runs one above.
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    let sets =
        if sets.is_empty() { DEFAULT_SETS.to_vec() } else { sets.iter().map(String::as_str).collect() };

    println!(
        "| Set | Our mean | Our worst | Our nodes | Peer mean | Peer worst | Peer nodes | Mean ratio | Worst ratio |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for set in sets {
        run_set(&folder, set, !flags.iter().any(|flag| flag == "--alone"));
    }
}
