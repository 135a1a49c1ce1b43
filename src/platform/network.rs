//! Fetching a file over a connection that may hang. It works in the page and in the worker.

use gloo_net::http::Request;
use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use js_sys::futures::{JsFuture, spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{AbortController, ReadableStreamDefaultReader, ReadableStreamReadResult};

/// A download that brings nothing for this long is given up. The service worker has the same limit.
const SILENCE_MILLIS: u32 = 8000;
const FIRST_RETRY_MILLIS: u32 = 1000;
const LONGEST_RETRY_MILLIS: u32 = 8000;

/// A file's bytes, or `None` if it could not be had or the host fell silent. A slow host may take as long as it needs.
pub(crate) async fn fetch(url: &str) -> Option<Vec<u8>> {
    let download = AbortController::new().ok()?;
    let request = Request::get(url).abort_signal(Some(&download.signal()));
    let response = unless_silent(&download, request.send()).await.ok()?;
    if !response.ok() {
        download.abort();
        return None;
    }
    let reader: ReadableStreamDefaultReader = response.body()?.get_reader().unchecked_into();
    let mut bytes = Vec::new();
    loop {
        let chunk: ReadableStreamReadResult =
            unless_silent(&download, JsFuture::from(reader.read())).await.ok()?.unchecked_into();
        if chunk.get_done() == Some(true) {
            return Some(bytes);
        }
        bytes.extend(Uint8Array::new(&chunk.get_value()).to_vec());
    }
}

/// Waits for one step of a download. If that is late it aborts the download, which frees its connection.
async fn unless_silent<T>(download: &AbortController, step: impl Future<Output = T>) -> T {
    let download = download.clone();
    // Dropping the timer cancels it.
    let _timer = Timeout::new(SILENCE_MILLIS, move || download.abort());
    step.await
}

/// Repeats `attempt`, less and less often, until it returns true. Each pause runs from the start of an
/// attempt, so one that has timed out is followed at once.
pub(crate) fn keep_trying(mut attempt: impl AsyncFnMut() -> bool + 'static) {
    spawn_local(async move {
        let mut millis = FIRST_RETRY_MILLIS;
        loop {
            let pause = TimeoutFuture::new(millis);
            if attempt().await {
                return;
            }
            pause.await;
            millis = (2 * millis).min(LONGEST_RETRY_MILLIS);
        }
    });
}
