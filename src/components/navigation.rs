//! The tabs, and the way to Record, Help and Settings.

use leptos::prelude::*;

use super::controls::{Buttons, Item, icons};
use super::table::sender;
use crate::browser::Handle;
use crate::state::action::Action;
use crate::state::app::{App, Screen};
use crate::state::puzzles::Source;
use crate::state::route::Route;
use crate::text::key;

#[component]
pub(super) fn Navigation(app: Handle) -> impl IntoView {
    let on_press = sender(app);
    view! {
        <nav>
            <Buttons class="tabs" items=app.select(tabs) on_press />
            <Buttons class="utilities" items=app.select(utilities) on_press />
        </nav>
    }
}

fn tab(id: u64, route: Route, icon: &'static str, is_current: bool) -> Item {
    Item::link(id, route.title(), route).icon(icon).current_if(is_current)
}

fn tabs(app: &App) -> Vec<Item> {
    let screen = &app.screen;
    vec![
        tab(0, Route::Play, icons::PLAY, matches!(screen, Screen::Play | Screen::Review(_))),
        tab(1, Route::Puzzles(Source::Rated), icons::PUZZLES, matches!(screen, Screen::Puzzles(_))),
        tab(2, Route::Learn, icons::LEARN, matches!(screen, Screen::Learn | Screen::Lesson(_))),
        tab(3, Route::Analyse, icons::ANALYSE, matches!(screen, Screen::Analyse)),
    ]
}

fn utilities(app: &App) -> Vec<Item> {
    vec![
        tab(0, Route::Record, icons::RECORD, app.route == Route::Record),
        tab(1, Route::Help, icons::HELP, app.route == Route::Help),
        Item::button(key!("settings-title"), Action::OpenSettings)
            .icon(icons::SETTINGS)
            .ready_if(app.is_loaded),
    ]
}
