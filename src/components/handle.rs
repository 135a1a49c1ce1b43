//! How a view sees the app and acts on it. A view reads memos of a view model, and never the app's own state.

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};

use super::control::Control;
use super::controls::Controls;
use crate::machine::action::{Action, NoAction, ViewAction};
use crate::machine::alerts::{AlertKind, Alerts};
use crate::machine::board_view::BoardView;
use crate::machine::state::AppState;
use crate::model::people::preferences::Preferences;
use crate::text::Language;

/// The bounds that a value needs in order to be held in a memo.
pub(crate) trait Shown: PartialEq + Send + Sync + 'static {}

impl<T: PartialEq + Send + Sync + 'static> Shown for T {}

/// A memo of something that outlives the calling view, such as a field of [`AppHandle`].
pub(crate) fn view_memo<T: Shown>(read: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    unsubscribed_on_cleanup(ArcMemo::new(move |_| read()))
}

/// Leptos leaves a disposed memo in the subscriber lists of its sources, which would grow with every screen.
fn unsubscribed_on_cleanup<T: Shown>(memo: ArcMemo<T>) -> Memo<T> {
    let subscriber = memo.to_any_subscriber();
    on_cleanup(move || subscriber.clear_sources(&subscriber));
    memo.into()
}

/// All that a screen's view shows besides the board, as plain data.
pub(crate) trait ViewModel: Shown {
    type Screen;

    fn of(screen: &Self::Screen, state: &AppState) -> Self;
}

/// What the components that all screens share can see and do. The shell provides it as context.
#[derive(Clone, Copy)]
pub(crate) struct AppHandle {
    pub board_view: Memo<BoardView>,
    pub wins: Memo<u32>,
    pub alerts: Memo<Alerts>,
    pub preferences: Memo<Preferences>,
    pub language: Memo<Language>,
    pub send: Callback<Action>,
}

pub(crate) fn use_app() -> AppHandle {
    expect_context()
}

impl AppHandle {
    pub(crate) fn send(self, action: Action) {
        self.send.run(action);
    }

    pub(crate) fn select_board<T: Shown>(self, select: fn(&BoardView) -> T) -> Memo<T> {
        view_memo(move || select(&self.board_view.read()))
    }

    /// Makes a memo of translated text, which is recomputed when the language changes.
    pub(crate) fn worded<T: Shown>(self, words: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
        view_memo(move || self.language.with(|_| words()))
    }

    /// Lets an event handler that has just sent an action find out whether the action was refused.
    pub(crate) fn has_alert(self, kind: AlertKind) -> bool {
        self.alerts.read_untracked().text(kind).is_some()
    }

    /// Wraps a list of buttons that never changes.
    pub(crate) fn fixed_controls(self, controls: Vec<Control>) -> Controls {
        Controls::fixed(controls, move |ViewAction::App(action)| self.send(action))
    }
}

/// A view model `V`, and the way to send the screen's own actions `A`.
pub(crate) struct ScreenHandle<V: Shown, A: 'static = NoAction> {
    view_model: Memo<V>,
    send: Callback<ViewAction<A>>,
}

impl<V: Shown, A> Clone for ScreenHandle<V, A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V: Shown, A> Copy for ScreenHandle<V, A> {}

impl<V: Shown, A> ScreenHandle<V, A> {
    /// `view_model` returns `None` once the screen has closed. The view then keeps the last one until it is removed.
    pub(crate) fn new(
        view_model: impl Fn() -> Option<V> + Send + Sync + 'static,
        send: impl Fn(ViewAction<A>) + Send + Sync + 'static,
    ) -> Self {
        let view_model = ArcMemo::new_owning(move |last: Option<V>| match view_model() {
            Some(next) => {
                let has_changed = last.as_ref() != Some(&next);
                (next, has_changed)
            }
            None => (last.expect("a view is built while its screen is open"), false),
        });
        // A memo is lazy, and this one must get its first value now.
        view_model.with_untracked(|_| ());
        Self { view_model: unsubscribed_on_cleanup(view_model), send: Callback::new(send) }
    }

    pub(crate) fn select<T: Shown>(self, select: impl Fn(&V) -> T + Send + Sync + 'static) -> Memo<T> {
        view_memo(move || select(&self.view_model.read()))
    }

    /// A handle for a child component, which sees only its own part of the view model.
    pub(crate) fn part<P: Shown>(
        self,
        select: impl Fn(&V) -> P + Send + Sync + 'static,
    ) -> ScreenHandle<P, A> {
        ScreenHandle { view_model: self.select(select), send: self.send }
    }

    /// Like [`Self::part`], for a child that is built only while its part is `Some`.
    pub(crate) fn optional_part<P: Shown>(
        self,
        select: impl Fn(&V) -> Option<P> + Send + Sync + 'static,
    ) -> ScreenHandle<P, A> {
        ScreenHandle::new(move || select(&self.view_model.read()), move |action| self.send(action))
    }

    /// Sends an action. One that a field reports while its view is being removed is ignored.
    pub(crate) fn send(self, action: impl Into<ViewAction<A>>) {
        self.send.try_run(action.into());
    }
}

impl<V: Shown, A: Clone + Send + Sync> ScreenHandle<V, A> {
    /// Follows a list of buttons in the view model.
    pub(crate) fn controls(
        self,
        list: impl Fn(&V) -> &[Control<A>] + Copy + Send + Sync + 'static,
    ) -> Controls {
        let looks = self.select(move |view_model| Control::looks(list(view_model)));
        let press = Callback::new(move |id| {
            let action = Control::action_of(id, list(&self.view_model.read_untracked()));
            if let Some(action) = action {
                self.send(action);
            }
        });
        Controls { looks: looks.into(), press }
    }

    /// Wraps a list of buttons that never changes.
    pub(crate) fn fixed_controls(self, controls: Vec<Control<A>>) -> Controls {
        Controls::fixed(controls, move |action| self.send(action))
    }
}
