//! The worker's end: thinks in slices, and reads its messages between them.

use std::cell::RefCell;
use std::rc::Rc;

use four_engine::Book;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort};

use super::dom::{listen, on};
use super::network::{fetch, keep_trying};
use crate::worker::analyst::Analyst;
use crate::worker::protocol::WorkerMessage;

struct WorkerLoop {
    scope: DedicatedWorkerGlobalScope,
    /// The worker schedules a slice by posting to itself here. That queues behind the page's
    /// messages, and has none of a timer's delay.
    next_slice: MessagePort,
    is_slice_queued: bool,
    analyst: Analyst,
}

impl WorkerLoop {
    fn post(&self, message: &WorkerMessage) {
        if let Ok(message) = serde_wasm_bindgen::to_value(message) {
            let _ = self.scope.post_message(&message);
        }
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
pub(crate) fn serve(book_url: &str) {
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
    on(&channel.port1(), "message", move || for_slices.borrow_mut().slice());
    channel.port1().start();

    let for_requests = Rc::clone(&state);
    let on_request = move |message: &MessageEvent| {
        let mut state = for_requests.borrow_mut();
        state.analyst.ask(serde_wasm_bindgen::from_value(message.data()).ok());
        state.queue_slice();
    };
    listen(&scope, "message", on_request);
    state.borrow().post(&WorkerMessage::Ready);
    fetch_book(state, book_url.to_owned());
}

/// Fetches the opening book until it arrives. The worker goes on meanwhile, with the same answers but more slowly.
fn fetch_book(state: Rc<RefCell<WorkerLoop>>, url: String) {
    keep_trying(async move || {
        let book = fetch(&url).await.and_then(|bytes| Book::from_bytes(&bytes).ok());
        state.borrow().post(&WorkerMessage::Book(book.is_some()));
        let Some(book) = book else { return false };
        state.borrow_mut().analyst.set_book(book);
        true
    });
}
