//! The worker's end: thinks in slices, and reads its messages between them.

use std::cell::RefCell;
use std::rc::Rc;

use four_engine::Book;
use js_sys::futures::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessagePort};

use super::dom::{after, fetch, listen, property};
use crate::model::query::Job;
use crate::worker::analyst::Analyst;
use crate::worker::protocol::WorkerMessage;

const FIRST_RETRY_MILLIS: u32 = 1000;
const LONGEST_RETRY_MILLIS: u32 = 8000;

struct WorkerLoop {
    scope: DedicatedWorkerGlobalScope,
    /// A message to ourselves queues behind the page's, and has none of a timer's delay.
    next_slice: MessagePort,
    is_slice_queued: bool,
    analyst: Analyst,
}

impl WorkerLoop {
    fn post(&self, message: &WorkerMessage) {
        let _ = self.scope.post_message(&message.to_string().into());
    }

    fn queue_slice(&mut self) {
        if self.analyst.is_busy() && !self.is_slice_queued {
            self.is_slice_queued = self.next_slice.post_message(&JsValue::NULL).is_ok();
        }
    }

    fn slice(&mut self) {
        self.is_slice_queued = false;
        for message in self.analyst.think() {
            self.post(&message);
        }
        self.queue_slice();
    }
}

/// Answers the page's questions, in a worker.
pub fn serve(book_url: &str) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let channel = MessageChannel::new().unwrap_throw();
    let state = WorkerLoop {
        scope: scope.clone(),
        next_slice: channel.port2(),
        is_slice_queued: false,
        analyst: Analyst::default(),
    };
    let state = Rc::new(RefCell::new(state));

    let for_slices = Rc::clone(&state);
    listen(&channel.port1(), "message", move |_| for_slices.borrow_mut().slice());
    channel.port1().start();

    let for_requests = Rc::clone(&state);
    let on_request = move |message: JsValue| {
        let mut state = for_requests.borrow_mut();
        state.analyst.ask(property(&message, "data").as_string().and_then(|text| Job::parse(&text)));
        state.queue_slice();
    };
    listen(&scope, "message", on_request);
    state.borrow().post(&WorkerMessage::Ready);
    fetch_book(state, book_url.to_owned(), FIRST_RETRY_MILLIS);
}

/// Without the book every answer is the same, only slower, so the worker goes on while it tries again.
fn fetch_book(state: Rc<RefCell<WorkerLoop>>, url: String, retry_millis: u32) {
    spawn_local(async move {
        let book = fetch(&url).await.and_then(|bytes| Book::from_bytes(&bytes).ok());
        state.borrow().post(&WorkerMessage::Book(book.is_some()));
        match book {
            Some(book) => state.borrow_mut().analyst.set_book(book),
            None => after(retry_millis, move || {
                fetch_book(state, url, (2 * retry_millis).min(LONGEST_RETRY_MILLIS))
            }),
        }
    });
}
