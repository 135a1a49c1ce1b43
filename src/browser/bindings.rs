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

/// The parts of the page that are drawn at different times.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Play,
    Record,
}

pub struct Bindings {
    /// As last drawn.
    scene: Scene,
    refreshers: [Vec<Reader<()>>; 2],
}

impl Bindings {
    pub fn new(session: &Session) -> Self {
        Self { scene: session.scene(), refreshers: Default::default() }
    }

    pub fn add<T: Shown>(&mut self, part: Part, session: &Session, read: Reader<T>) -> ReadSignal<T> {
        let (shown, show) = signal(read(session, &self.scene));
        self.refreshers[part as usize].push(Box::new(move |session, scene| {
            let value = read(session, scene);
            if *shown.read_untracked() != value {
                *show.write() = value;
            }
        }));
        shown
    }

    pub fn refresh(&mut self, part: Part, session: &Session) {
        if part == Part::Play {
            self.scene = session.scene();
        }
        self.refreshers[part as usize].iter().for_each(|refresh| refresh(session, &self.scene));
    }
}
