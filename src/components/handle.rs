//! How a component sees the app and acts on it.

use std::any::Any;
use std::marker::PhantomData;

use leptos::prelude::*;

use super::watchers::{PageWatchers, Shown, Watchers};
use crate::machine::action::Action;
use crate::machine::screen::Screen;
use crate::machine::state::AppState;

/// Whatever runs the app.
pub(crate) trait AppHost: Send + Sync + 'static {
    /// Shows `look` the screen that is on show, and what all screens share.
    fn show(&self, look: &mut dyn FnMut(&dyn Screen, &AppState));
    fn send(&self, action: Action);
}

/// The shell provides it as context.
#[derive(Clone, Copy)]
pub(crate) struct AppHandle {
    host: StoredValue<Box<dyn AppHost>>,
    watchers: PageWatchers,
}

pub(crate) fn use_app() -> AppHandle {
    expect_context()
}

impl AppHandle {
    pub(crate) fn new(host: impl AppHost, watchers: PageWatchers) -> Self {
        Self { host: StoredValue::new(Box::new(host)), watchers }
    }

    pub(crate) fn send(self, action: impl Into<Action>) {
        self.host.read_value().send(action.into());
    }

    /// Something that follows from what all screens share.
    pub(crate) fn select<T: Shown + Default>(
        self,
        read: impl Fn(&AppState) -> T + Send + Sync + 'static,
    ) -> ReadSignal<T> {
        self.watch(self.watchers.rest, Box::new(move |_, state| Some(read(state))))
    }

    /// As [`Self::select`], for the little that must show in the very frame after a move.
    pub(crate) fn select_at_once<T: Shown + Default>(
        self,
        read: impl Fn(&AppState) -> T + Send + Sync + 'static,
    ) -> ReadSignal<T> {
        self.watch(self.watchers.answer, Box::new(move |_, state| Some(read(state))))
    }

    /// Reads it once, as an event handler does.
    pub(crate) fn read<T: Default>(self, read: impl Fn(&AppState) -> T) -> T {
        self.look(&|_, state| Some(read(state))).unwrap_or_default()
    }

    fn watch<T: Shown + Default>(self, watchers: Watchers, read: Box<Selector<'static, T>>) -> ReadSignal<T> {
        watchers.watch(self.look(&read).unwrap_or_default(), Box::new(move || self.look(&read)))
    }

    fn look<T>(self, read: &dyn Fn(&dyn Screen, &AppState) -> Option<T>) -> Option<T> {
        let mut seen = None;
        self.host.read_value().show(&mut |screen, state| seen = read(screen, state));
        seen
    }
}

type Selector<'a, T> = dyn Fn(&dyn Screen, &AppState) -> Option<T> + Send + Sync + 'a;

/// A screen's view of its own machine.
pub(crate) struct ScreenHandle<M>(AppHandle, PhantomData<fn(&M)>);

pub(crate) fn use_screen<M>() -> ScreenHandle<M> {
    ScreenHandle(use_app(), PhantomData)
}

impl<M: Any> ScreenHandle<M> {
    /// Something that follows from the machine. It keeps its value while the screen is being taken down.
    pub(crate) fn select<T: Shown + Default>(
        &self,
        read: impl Fn(&M, &AppState) -> T + Send + Sync + 'static,
    ) -> ReadSignal<T> {
        self.0.watch(
            self.0.watchers.rest,
            Box::new(move |screen, state| Some(read((screen as &dyn Any).downcast_ref()?, state))),
        )
    }
}
