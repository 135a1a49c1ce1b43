//! The signals through which components see the session.
//!
//! Derived signals or memos would wake all of the page's bindings at every event, which is most of the
//! cost of a move. These are set only when their value changes.

use leptos::prelude::*;

use crate::state::{Scene, Session};

/// What a signal can hold.
pub trait Shown: PartialEq + Send + Sync + 'static {}
impl<T: PartialEq + Send + Sync + 'static> Shown for T {}

/// Boxing leaves one copy of the signal code for each type, not one for each closure.
pub type Reader<T> = Box<dyn Fn(&Session, &Scene) -> T + Send + Sync>;

#[derive(Default)]
pub struct Bindings(Vec<Reader<()>>);

impl Bindings {
    pub fn add<T: Shown>(&mut self, session: &Session, read: Reader<T>) -> ReadSignal<T> {
        let (shown, show) = signal(read(session, &session.scene()));
        self.0.push(Box::new(move |session, scene| {
            let value = read(session, scene);
            if *shown.read_untracked() != value {
                *show.write() = value;
            }
        }));
        shown
    }

    pub fn refresh(&self, session: &Session) {
        let scene = session.scene();
        self.0.iter().for_each(|refresh| refresh(session, &scene));
    }
}
