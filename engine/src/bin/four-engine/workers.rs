//! The threads that search. Each takes a game of its own, or helps with the oldest when none waits.

use std::collections::VecDeque;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use four_engine::{Budget, Game, Solver, seeded_rng};

use crate::question::Question;

/// Threads that share a game see each other's results only between slices, so their slices are short.
const SHARED_SLICE: u64 = 2_000;
const LONE_SLICE: u64 = 2_000_000;

struct Job {
    game: Game,
    is_done: AtomicBool,
    answer: SyncSender<String>,
}

#[derive(Default)]
struct Jobs {
    waiting: VecDeque<Arc<Job>>,
    /// Oldest first.
    running: Vec<Arc<Job>>,
}

/// The threads run until the process ends.
#[derive(Default)]
pub struct Workers {
    jobs: Mutex<Jobs>,
    job_added: Condvar,
    nodes: AtomicU64,
}

impl Workers {
    pub fn start(question: Question, solver: Solver, threads: u16) -> io::Result<Arc<Self>> {
        let workers = Arc::new(Self::default());
        let slice = if threads > 1 { SHARED_SLICE } else { LONE_SLICE };
        let forks: Vec<_> = (1..threads).map(|_| solver.fork()).collect();
        for solver in forks.into_iter().chain([solver]) {
            let workers = Arc::clone(&workers);
            thread::Builder::new().spawn(move || workers.work(question, solver, slice))?;
        }
        Ok(workers)
    }

    /// Queues a game, and gives the channel on which its answer will come.
    pub fn ask(&self, game: Game) -> Receiver<String> {
        let (answer, receiver) = sync_channel(1);
        self.jobs().waiting.push_back(Arc::new(Job { game, is_done: AtomicBool::new(false), answer }));
        self.job_added.notify_all();
        receiver
    }

    /// How many positions have been searched since the last call.
    pub fn take_nodes(&self) -> u64 {
        self.nodes.swap(0, Relaxed)
    }

    fn work(&self, question: Question, mut solver: Solver, slice: u64) {
        let mut rng = seeded_rng(question.seed());
        let mut own_job: Option<Arc<Job>> = None;
        loop {
            own_job.take_if(|job| job.is_done.load(Relaxed));
            let job = own_job.clone().unwrap_or_else(|| self.next_job(&mut own_job));
            let mut budget = Budget::nodes(slice);
            let result = question.answer(&job.game, &mut rng, &mut solver, &mut budget);
            self.nodes.fetch_add(slice - budget.remaining(), Relaxed);
            if let Ok(text) = result
                && !job.is_done.swap(true, Relaxed)
            {
                self.jobs().running.retain(|other| !Arc::ptr_eq(other, &job));
                // The receiver is gone only if the process is ending.
                let _ = job.answer.send(text);
            }
        }
    }

    /// Takes a waiting job as the thread's own. If none is waiting, it returns the oldest running job, to
    /// help with for one slice.
    fn next_job(&self, own_job: &mut Option<Arc<Job>>) -> Arc<Job> {
        let mut jobs = self.jobs();
        loop {
            if let Some(job) = jobs.waiting.pop_front() {
                jobs.running.push(Arc::clone(&job));
                return Arc::clone(own_job.insert(job));
            }
            if let Some(job) = jobs.running.first() {
                return Arc::clone(job);
            }
            jobs = self.job_added.wait(jobs).unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn jobs(&self) -> MutexGuard<'_, Jobs> {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
