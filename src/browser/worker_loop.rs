//! The worker's end: thinks in slices, and reads its messages between them.

use std::cell::RefCell;
use std::rc::Rc;

use four_engine::Book;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessagePort};

use super::dom::{call, listen, property, settle};
use crate::search::{Request, Thinker};

/// The worker's first message. Anything sent to it sooner could be lost.
pub const READY: &str = "ready";

struct Loop {
    scope: DedicatedWorkerGlobalScope,
    /// A message to ourselves queues behind the page's, and has none of a timer's delay.
    next_slice: MessagePort,
    is_slice_queued: bool,
    thinker: Thinker,
}

impl Loop {
    fn queue_slice(&mut self) {
        if self.thinker.is_busy() && !self.is_slice_queued {
            self.is_slice_queued = self.next_slice.post_message(&JsValue::NULL).is_ok();
        }
    }

    fn slice(&mut self) {
        self.is_slice_queued = false;
        for reply in self.thinker.think() {
            let _ = self.scope.post_message(&reply.to_string().into());
        }
        self.queue_slice();
    }
}

pub fn serve(book_url: &str) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let channel = MessageChannel::new().unwrap_throw();
    let state = Loop {
        scope: scope.clone(),
        next_slice: channel.port2(),
        is_slice_queued: false,
        thinker: Thinker::default(),
    };
    let state = Rc::new(RefCell::new(state));

    let for_slices = Rc::clone(&state);
    listen(&channel.port1(), "message", Box::new(move |_| for_slices.borrow_mut().slice()));
    channel.port1().start();

    let for_requests = Rc::clone(&state);
    let on_request = move |message: JsValue| {
        let mut state = for_requests.borrow_mut();
        state.thinker.ask(property(&message, "data").as_string().and_then(|text| Request::parse(&text)));
        state.queue_slice();
    };
    listen(&scope, "message", Box::new(on_request));
    let _ = scope.post_message(&READY.into());

    // Without the book every answer is the same, only slower.
    let read_book = move |bytes: Result<JsValue, JsValue>| {
        if let Some(book) =
            bytes.ok().and_then(|bytes| Book::from_bytes(&Uint8Array::new(&bytes).to_vec()).ok())
        {
            state.borrow_mut().thinker.set_book(book);
        }
    };
    settle(
        call(&scope, "fetch", &[&book_url.into()]),
        Box::new(|response| {
            settle(response.and_then(|response| call(&response, "arrayBuffer", &[])), Box::new(read_book))
        }),
    );
}
