//! The page's end of the worker: starts it, carries messages, and notices when it fails or hangs.

use std::cell::RefCell;

use gloo_timers::callback::Interval;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::dom::{listen, on};
use super::offline;
use super::port::AppPort;
use super::timing::after;
use crate::machine::event::DeviceEvent;
use crate::model::game::query::{Finding, Job};
use crate::worker::protocol::WorkerMessage;

/// Seconds without a message before a worker counts as hung. Loading may need the network, so it gets longer.
const SILENCE_WHILE_WORKING: u32 = 3;
const SILENCE_WHILE_LOADING: u32 = 10;

#[derive(Default)]
struct EngineClient {
    url: String,
    worker: Option<Worker>,
    /// Counts the workers that have been stopped, so that late messages from one of them are ignored.
    generation: u32,
    is_ready: bool,
    job: Option<Job>,
    silent_seconds: u32,
}

thread_local! {
    static CLIENT: RefCell<EngineClient> = RefCell::default();
}

/// Must be called before any other function of this module.
pub(crate) fn connect(app: impl AppPort, url: String) {
    CLIENT.with_borrow_mut(|client| client.url = url);
    Interval::new(1000, move || keep_watch(app)).forget();
}

/// Starts the worker ahead of the first job, unless a job has started it already.
pub(crate) fn prepare(app: impl AppPort) {
    CLIENT.with_borrow_mut(|client| {
        if client.worker.is_none() && client.generation == 0 {
            client.spawn(app);
        }
    });
}

pub(crate) fn is_starting() -> bool {
    CLIENT.with_borrow(|client| client.worker.is_some() && !client.is_ready)
}

pub(crate) fn ask(app: impl AppPort, job: Option<Job>) {
    CLIENT.with_borrow_mut(|client| {
        if client.job.is_none() {
            client.silent_seconds = 0;
        }
        client.job = job;
        if client.worker.is_none() && client.job.is_some() {
            client.spawn(app);
        }
        client.post();
    });
}

pub(crate) fn stop() {
    CLIENT.with_borrow_mut(|client| {
        client.worker.take().inspect(Worker::terminate);
        (client.generation, client.is_ready, client.job) = (client.generation + 1, false, None);
    });
}

impl EngineClient {
    fn spawn(&mut self, app: impl AppPort) {
        let generation = self.generation;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        self.worker = Worker::new_with_options(&self.url, &options).ok();
        let Some(worker) = &self.worker else {
            return after(0, move || hear(app, generation, None));
        };
        listen(worker, "message", move |message: &MessageEvent| {
            hear(app, generation, serde_wasm_bindgen::from_value(message.data()).ok());
        });
        for event in ["messageerror", "error"] {
            on(worker, event, move || hear(app, generation, None));
        }
    }

    /// Sends the current job to the worker. A message with no job lets the worker rest.
    fn post(&self) {
        if let Some(worker) = self.worker.as_ref().filter(|_| self.is_ready)
            && let Ok(job) = serde_wasm_bindgen::to_value(&self.job)
        {
            let _ = worker.post_message(&job);
        }
    }
}

/// Handles a message from the worker. `None` stands for an error or an unreadable message, and counts as a failure.
fn hear(app: impl AppPort, generation: u32, message: Option<WorkerMessage>) {
    let event = CLIENT.with_borrow_mut(|client| match message {
        _ if generation != client.generation => None,
        Some(WorkerMessage::Ready) if !client.is_ready => {
            (client.is_ready, client.silent_seconds) = (true, 0);
            client.post();
            None
        }
        Some(WorkerMessage::Book(is_there)) => Some(DeviceEvent::Book(is_there)),
        Some(WorkerMessage::Finding(id, finding)) => {
            client.job.as_ref().filter(|job| job.id == id)?;
            client.silent_seconds = 0;
            (finding != Finding::Working).then_some(DeviceEvent::Found(id, finding))
        }
        _ => Some(DeviceEvent::WorkerFailed),
    });
    // The book is the last file that a launch asks for.
    if matches!(event, Some(DeviceEvent::Book(_))) {
        offline::report_loaded();
    }
    if let Some(event) = event {
        app.report(event);
    }
}

/// Runs once a second to detect a hung worker. It counts calls rather than elapsed time, so that a phone's sleep is not
/// taken for a hang.
fn keep_watch(app: impl AppPort) {
    let is_hung = CLIENT.with_borrow_mut(|client| {
        client.silent_seconds = if client.job.is_some() { client.silent_seconds + 1 } else { 0 };
        client.silent_seconds > if client.is_ready { SILENCE_WHILE_WORKING } else { SILENCE_WHILE_LOADING }
    });
    if is_hung {
        app.report(DeviceEvent::WorkerFailed);
    }
}
