//! The page's end of the worker: starts it, carries messages, and notices when it fails or hangs.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::{Worker, WorkerOptions, WorkerType};

use super::Handle;
use super::dom::{after, listen, property};
use super::worker_loop::READY;
use crate::search::{Answer, Question, Reply, Request};
use crate::state::Event;

/// The computer's disc waits for the player's to land, which also swallows a double click.
const MOVE_DELAY_MS: f64 = 400.0;
/// Seconds without a word before a worker counts as hung. Loading may need the network, so it gets longer.
const SILENCE_WHILE_WORKING: u32 = 3;
const SILENCE_WHILE_LOADING: u32 = 10;

#[derive(Default)]
struct Link {
    url: String,
    worker: Option<Worker>,
    /// Counts workers, so that the last words of an old one are ignored.
    generation: u32,
    is_ready: bool,
    request: Option<Request>,
    asked_at: f64,
    silent_seconds: u32,
}

thread_local! {
    static LINK: RefCell<Link> = RefCell::default();
}

/// Starts the worker ahead of the first question.
pub fn prepare(game: Handle, url: String) {
    LINK.with_borrow_mut(|link| {
        link.url = url;
        link.spawn(game);
    });
    keep_watch(game);
}

pub fn ask(game: Handle, request: Option<Request>) {
    LINK.with_borrow_mut(|link| {
        if link.request.is_none() {
            link.silent_seconds = 0;
        }
        (link.request, link.asked_at) = (request, js_sys::Date::now());
        if link.worker.is_none() && link.request.is_some() {
            link.spawn(game);
        }
        link.post();
    });
}

pub fn stop() {
    LINK.with_borrow_mut(|link| {
        link.worker.take().inspect(Worker::terminate);
        (link.generation, link.is_ready, link.request) = (link.generation + 1, false, None);
    });
}

impl Link {
    fn spawn(&mut self, game: Handle) {
        let generation = self.generation;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        self.worker = Worker::new_with_options(&self.url, &options).ok();
        let Some(worker) = &self.worker else {
            return after(0, Box::new(move || hear(game, generation, &JsValue::NULL)));
        };
        for event in ["message", "messageerror", "error"] {
            listen(worker, event, Box::new(move |event| hear(game, generation, &property(&event, "data"))));
        }
    }

    /// An empty message lets the worker rest.
    fn post(&self) {
        if let Some(worker) = self.worker.as_ref().filter(|_| self.is_ready) {
            let _ = worker
                .post_message(&self.request.as_ref().map(Request::to_string).unwrap_or_default().into());
        }
    }
}

/// Anything but a reply, an error event's missing data included, is a failure.
fn hear(game: Handle, generation: u32, data: &JsValue) {
    let text = data.as_string().unwrap_or_default();
    let news = LINK.with_borrow_mut(|link| {
        if generation != link.generation {
            return None;
        }
        if text == READY && !link.is_ready {
            (link.is_ready, link.silent_seconds) = (true, 0);
            link.post();
            return None;
        }
        let Some(reply) = Reply::parse(&text) else { return Some((Event::WorkerFailed, 0.0)) };
        let request = link.request.as_ref().filter(|request| request.id == reply.id)?;
        link.silent_seconds = 0;
        let waited = js_sys::Date::now() - link.asked_at;
        let delay = if matches!(request.question, Question::Move(..)) {
            MOVE_DELAY_MS - waited.max(0.0)
        } else {
            0.0
        };
        (reply.answer != Answer::Working).then_some((Event::Reply(reply), delay))
    });
    match news {
        Some((event, delay)) if delay > 0.0 => after(delay as i32, Box::new(move || game.send(event))),
        Some((event, _)) => game.send(event),
        None => {}
    }
}

/// Counts ticks and not time, so that a phone that has slept does not blame its worker.
fn keep_watch(game: Handle) {
    let is_hung = LINK.with_borrow_mut(|link| {
        link.silent_seconds = if link.request.is_some() { link.silent_seconds + 1 } else { 0 };
        link.silent_seconds > if link.is_ready { SILENCE_WHILE_WORKING } else { SILENCE_WHILE_LOADING }
    });
    if is_hung {
        game.send(Event::WorkerFailed);
    }
    after(1000, Box::new(move || keep_watch(game)));
}
