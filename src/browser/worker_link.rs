//! The page's end of the worker: starts it, carries messages, and notices when it fails or hangs.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::{Worker, WorkerOptions, WorkerType};

use super::Handle;
use super::dom::{after, listen, property};
use crate::search::{Answer, Finding, Job, WorkerMessage};
use crate::state::action::Action;

/// Seconds without a word before a worker counts as hung. Loading may need the network, so it gets longer.
const SILENCE_WHILE_WORKING: u32 = 3;
const SILENCE_WHILE_LOADING: u32 = 10;

#[derive(Default)]
struct EngineClient {
    url: String,
    worker: Option<Worker>,
    /// Counts workers, so that the last words of an old one are ignored.
    generation: u32,
    is_ready: bool,
    job: Option<Job>,
    silent_seconds: u32,
}

thread_local! {
    static CLIENT: RefCell<EngineClient> = RefCell::default();
}

/// Starts the worker ahead of the first question.
pub fn prepare(app: Handle, url: String) {
    CLIENT.with_borrow_mut(|client| {
        client.url = url;
        client.spawn(app);
    });
    keep_watch(app);
}

pub fn ask(app: Handle, job: Option<Job>) {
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

pub fn stop() {
    CLIENT.with_borrow_mut(|client| {
        client.worker.take().inspect(Worker::terminate);
        (client.generation, client.is_ready, client.job) = (client.generation + 1, false, None);
    });
}

impl EngineClient {
    fn spawn(&mut self, app: Handle) {
        let generation = self.generation;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        self.worker = Worker::new_with_options(&self.url, &options).ok();
        let Some(worker) = &self.worker else {
            return after(0, Box::new(move || hear(app, generation, &JsValue::NULL)));
        };
        for event in ["message", "messageerror", "error"] {
            listen(worker, event, Box::new(move |event| hear(app, generation, &property(&event, "data"))));
        }
    }

    /// An empty message lets the worker rest.
    fn post(&self) {
        if let Some(worker) = self.worker.as_ref().filter(|_| self.is_ready) {
            let _ = worker.post_message(&self.job.as_ref().map(Job::to_string).unwrap_or_default().into());
        }
    }
}

/// Anything but a message of ours, an error event's missing data included, is a failure.
fn hear(app: Handle, generation: u32, data: &JsValue) {
    let message = data.as_string().and_then(|text| WorkerMessage::parse(&text));
    let action = CLIENT.with_borrow_mut(|client| match message {
        _ if generation != client.generation => None,
        Some(WorkerMessage::Ready) if !client.is_ready => {
            (client.is_ready, client.silent_seconds) = (true, 0);
            client.post();
            None
        }
        Some(WorkerMessage::Book(is_there)) => Some(Action::Book(is_there)),
        Some(WorkerMessage::Finding(id, finding)) => {
            client.job.as_ref().filter(|job| job.id == id)?;
            client.silent_seconds = 0;
            (finding != Finding::Answer(Answer::Working)).then_some(Action::Found(id, finding))
        }
        _ => Some(Action::WorkerFailed),
    });
    action.into_iter().for_each(|action| app.dispatch(action));
}

/// Counts ticks and not time, so that a phone that has slept does not blame its worker.
fn keep_watch(app: Handle) {
    let is_hung = CLIENT.with_borrow_mut(|client| {
        client.silent_seconds = if client.job.is_some() { client.silent_seconds + 1 } else { 0 };
        client.silent_seconds > if client.is_ready { SILENCE_WHILE_WORKING } else { SILENCE_WHILE_LOADING }
    });
    if is_hung {
        app.dispatch(Action::WorkerFailed);
    }
    after(1000, Box::new(move || keep_watch(app)));
}
