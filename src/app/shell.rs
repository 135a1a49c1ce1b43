//! Everything that is hydrated: the screen on show, and what stands round it.

use std::collections::VecDeque;
use std::sync::Arc;

use leptos::prelude::*;

use super::driver::Driver;
use super::nav_bar::{NavBar, NavBarView};
use super::speech_log::SpeechLog;
use super::update::App;
use crate::components::handle::{ScreenHandle, Shown};
use crate::machine::route::Sheet;
use crate::model::people::player_list::KeyPrefix;
use crate::screens::settings::{SettingsView, settings_sheet};
use crate::text::language;

#[derive(PartialEq)]
struct ShellView {
    identity: ScreenIdentity,
    name: &'static str,
    title: String,
    nav_bar: NavBarView,
    is_sheet_open: bool,
    speech: VecDeque<(u64, String)>,
}

/// A screen's view is built afresh when this changes, so its fixed words need no signals.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ScreenIdentity {
    name: &'static str,
    is_waiting: bool,
    language: &'static str,
    player: KeyPrefix,
}

impl ShellView {
    fn of(app @ App { state, .. }: &App) -> Self {
        let (name, is_waiting) = (state.route.screen_name(), app.late_screens.is_waiting());
        let player = state.profile.players.owner.key_prefix;
        Self {
            identity: ScreenIdentity { name, is_waiting, language: language().code, player },
            name: if state.device.is_loaded && !is_waiting { name } else { "loading" },
            title: state.route.page_title(),
            nav_bar: NavBarView::of(state),
            is_sheet_open: state.sheet == Some(Sheet::Settings),
            speech: app.narrator.log.clone(),
        }
    }
}

#[component]
pub(crate) fn Shell(driver: Driver) -> impl IntoView {
    provide_context(driver.app_handle());
    let shell = handle_of(driver, ShellView::of);
    let (identity, title) = (shell.select(|view| view.identity), shell.select(|view| view.title.clone()));
    Effect::new(move || document().set_title(&title.read()));
    let screen = move |_| driver.read(|app| app.screen.machine.view())(Arc::new(driver));
    let settings = move || handle_of(driver, |app| SettingsView::of(&app.state));
    view! {
        <main data-screen=shell.select(|view| view.name)>
            <For each=move || [identity.get()] key=|identity| *identity children=screen />
        </main>
        <NavBar nav_bar=shell.part(|view| view.nav_bar.clone()) />
        {settings_sheet(shell.select(|view| view.is_sheet_open), settings)}
        <SpeechLog log=shell.select(|view| view.speech.clone()) />
    }
}

/// Makes a handle for a part of the page that belongs to no screen.
fn handle_of<V: Shown>(driver: Driver, view_model: fn(&App) -> V) -> ScreenHandle<V> {
    ScreenHandle::new(move || Some(driver.follow(view_model)), move |action| driver.dispatch(action.into()))
}
