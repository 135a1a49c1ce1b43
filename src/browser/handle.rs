//! How components see the app and act on it.

use leptos::prelude::*;
use leptos::reactive::graph::{AnySubscriber, Subscriber, ToAnySubscriber};

use super::{commands, dom, focus};
use crate::runtime::Runtime;
use crate::state::action::{Action, Command};
use crate::state::app::{App, Sheet};
use crate::state::clock::Clock;
use crate::text::Key;

/// What a signal can hold.
pub trait Shown: PartialEq + Send + Sync + 'static {}
impl<T: PartialEq + Send + Sync + 'static> Shown for T {}

type Change<'a> = Box<dyn FnOnce(&mut Runtime, Clock) -> Vec<Command> + 'a>;

/// What a component needs in order to draw the app and to send it actions.
#[derive(Clone, Copy)]
pub struct Handle {
    pub(super) runtime: StoredValue<Runtime, LocalStorage>,
    pub(super) changed: Trigger,
}

impl Default for Handle {
    fn default() -> Self {
        Self { runtime: StoredValue::new_local(Runtime::new(None, 0)), changed: Trigger::new() }
    }
}

impl Handle {
    /// Something that follows from the app. It lives as long as the component that asks for it.
    pub(crate) fn select<T: Shown>(self, read: impl Fn(&App) -> T + Send + Sync + 'static) -> Memo<T> {
        self.select_boxed(Box::new(read))
    }

    /// Boxing leaves one copy of the memo's code for each type, not one for each closure.
    #[inline(never)]
    fn select_boxed<T: Shown>(self, read: Box<dyn Fn(&App) -> T + Send + Sync>) -> Memo<T> {
        let memo = ArcMemo::new(move |_| {
            self.changed.track();
            self.read(&read)
        });
        unsubscribe_on_cleanup(memo.to_any_subscriber());
        memo.into()
    }

    /// A message in whichever language is chosen.
    pub(crate) fn words(self, key: Key) -> Memo<String> {
        self.select(move |_| key.text())
    }

    /// Reads the app once, as an event handler does.
    pub(crate) fn read<T>(self, read: impl FnOnce(&App) -> T) -> T {
        read(&self.runtime.read_value().app)
    }

    pub(crate) fn dispatch(self, action: Action) {
        let starts_a_game = matches!(action, Action::Play(action) if action.shows_a_game());
        let discs = |app: &App| app.stage.board.discs;
        let before = action.is_players().then(|| self.read(discs));
        let is_step = matches!(action, Action::Step(_));
        self.run(starts_a_game, Box::new(|runtime, clock| runtime.dispatch(action, clock)));
        if is_step || before.is_some_and(|before| before != self.read(discs)) {
            focus::reveal_board();
        }
    }

    /// Changes the app, carries out what it asks for, and has the page drawn again.
    pub(super) fn run(self, focuses_board: bool, change: Change<'_>) {
        let place = |app: &App| (app.is_loaded, app.route.clone(), app.cx.profile.facts.iter().len());
        let (was_loaded, route, facts) = self.read(place);
        let commands = change(&mut self.runtime.write_value(), dom::clock());
        let (_, new_route, new_facts) = self.read(place);
        self.changed.notify();
        focus::after_render(Box::new(move || self.dress_page()));
        if was_loaded {
            focus::keep(match new_route == route {
                _ if focuses_board => focus::Move::ToBoard,
                true => focus::Move::IfLost,
                false => focus::Move::ToHeading,
            });
        }
        if new_facts > facts {
            super::install::ask_to_keep_storage();
        }
        for command in commands {
            commands::perform(self, command);
        }
    }

    /// The parts of the page that are no component's to draw: its title, and whether the sheet is modal.
    fn dress_page(self) {
        let (title, has_sheet) = self.read(|app| (app.route.page_title(), app.sheet != Sheet::Closed));
        if document().title() != title {
            document().set_title(&title);
        }
        dom::find("dialog").into_iter().for_each(|dialog| dom::show_modal(&dialog, has_sheet));
    }
}

/// A trigger keeps even its dead subscribers, and the app's outlives every screen.
fn unsubscribe_on_cleanup(subscriber: AnySubscriber) {
    on_cleanup(move || subscriber.clear_sources(&subscriber));
}
