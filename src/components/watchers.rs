//! Turns plain state into signals.
//!
//! The app's state is no signal. Were it one, each action would wake every effect on the page to ask its
//! memo whether anything had changed. Here only the effects of a value that did change are woken.

use std::sync::{Arc, Weak};

use leptos::prelude::*;

/// What a signal can hold.
pub trait Shown: PartialEq + Send + Sync + 'static {}
impl<T: PartialEq + Send + Sync + 'static> Shown for T {}

type Watcher = dyn Fn() + Send + Sync;

#[derive(Clone, Copy, Default)]
pub(crate) struct Watchers(StoredValue<Vec<Weak<Watcher>>>);

/// The answer to a move is drawn in the next frame, and the rest of the page follows a frame later.
#[derive(Clone, Copy, Default)]
pub(crate) struct PageWatchers {
    pub answer: Watchers,
    pub rest: Watchers,
}

impl Watchers {
    /// Follows `read` for as long as the calling component lives. `None` leaves the value as it is.
    pub(crate) fn watch<T: Shown>(
        self,
        first: T,
        read: Box<dyn Fn() -> Option<T> + Send + Sync>,
    ) -> ReadSignal<T> {
        let (shown, show) = signal(first);
        let watcher: Arc<Watcher> = Arc::new(move || {
            if let Some(value) = read().filter(|value| *value != *shown.read_untracked()) {
                show.set(value);
            }
        });
        self.0.write_value().push(Arc::downgrade(&watcher));
        on_cleanup(move || drop(watcher));
        shown
    }

    /// Call it whenever the state has changed.
    pub(crate) fn notify(self) {
        self.0.write_value().retain(|watcher| watcher.upgrade().map(|watcher| watcher()).is_some());
    }
}
