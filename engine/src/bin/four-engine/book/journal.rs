//! The work done so far, in a file that survives an interruption.
//!
//! A line is a game and its score, or `played` and the seed of a sample game that is finished.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Context;
use four_engine::{Budget, Game, Position, Score, Solver};

const PLAYED: &str = "played";

#[derive(Default)]
struct Done {
    scores: HashMap<u64, Score>,
    seeds: HashSet<u64>,
}

pub struct Journal {
    file: File,
    done: Mutex<Done>,
}

impl Journal {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        // An interruption can leave half a line.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));

        let mut done = Done::default();
        for (line, number) in text.lines().zip(1..) {
            done.read(line).with_context(|| format!("line {number} is not a game and a score"))?;
        }
        file.set_len(text.len() as u64)?;
        Ok(Self { file, done: Mutex::new(done) })
    }

    pub fn score(&self, position: Position) -> Option<Score> {
        self.done().scores.get(&position.key()).copied()
    }

    pub fn has_played(&self, seed: u64) -> bool {
        self.done().seeds.contains(&seed)
    }

    /// Solves the position at the end of a game, unless that has been done.
    pub fn solve(&self, game: &Game, solver: &mut Solver) -> anyhow::Result<()> {
        let position = game.position();
        if position.is_over() || self.score(position).is_some() {
            return Ok(());
        }
        self.append(&format!("{game} {}", Budget::unlimited(|budget| solver.score(position, budget))))
    }

    pub fn mark_played(&self, seed: u64) -> anyhow::Result<()> {
        self.append(&format!("{PLAYED} {seed}"))
    }

    fn append(&self, line: &str) -> anyhow::Result<()> {
        let mut done = self.done();
        (&self.file).write_all(format!("{line}\n").as_bytes()).context("cannot write the journal")?;
        done.read(line).context("cannot read back the journal")
    }

    fn done(&self) -> MutexGuard<'_, Done> {
        self.done.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Done {
    fn read(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ')? {
            (PLAYED, seed) => {
                self.seeds.insert(seed.parse().ok()?);
            }
            (game, score) => {
                let position = game.parse::<Game>().ok()?.position();
                self.scores.insert(position.key(), Score::new(score.parse().ok()?)?);
            }
        }
        Some(())
    }
}
