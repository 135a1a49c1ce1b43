//! The tabs, and the way to Record, Help and Settings.

use leptos::prelude::*;

use crate::components::buttons::Buttons;
use crate::components::control::Control;
use crate::components::handle::ScreenHandle;
use crate::components::icons;
use crate::machine::action::Action;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::state::AppState;
use crate::text::{key, t};

#[derive(Clone, PartialEq)]
pub(super) struct NavBarView {
    tabs: Vec<Control>,
    utilities: Vec<Control>,
}

impl NavBarView {
    pub(super) fn of(state: &AppState) -> Self {
        let current = tab_of(&state.route);
        let tab = |route: Route, icon| {
            let is_current = route == current;
            Control::link(route.screen_name(), route.title(), route).icon(icon).current_if(is_current)
        };
        let mut tabs = vec![
            tab(Route::Play, icons::PLAY),
            tab(Route::Puzzles(PuzzleSource::Rated), icons::PUZZLES),
            tab(Route::Learn, icons::LEARN),
            tab(Route::Analyse, icons::ANALYSE),
        ];
        // Where several people share the device, the last tab shows who is playing.
        if state.profile.players.is_shared() {
            let player = &state.profile.players.owner;
            let link = Control::link("players", player.label(), Route::Players).portrait(player.picture());
            tabs.push(
                link.name(t!("players-switch", player = player.name())).current_if(current == Route::Players),
            );
        }
        let settings = Control::button(key!("settings-title"), Action::OpenSettings).icon(icons::SETTINGS);
        let settings = settings.ready_if(state.device.is_loaded);
        Self {
            tabs,
            utilities: vec![tab(Route::Record, icons::RECORD), tab(Route::Help, icons::HELP), settings],
        }
    }
}

#[component]
pub(super) fn NavBar(nav_bar: ScreenHandle<NavBarView>) -> impl IntoView {
    view! {
        <nav>
            <Buttons class="tabs" controls=nav_bar.controls(|view| &view.tabs) />
            <Buttons class="utilities" controls=nav_bar.controls(|view| &view.utilities) />
        </nav>
    }
}

pub(super) fn is_tab(route: &Route) -> bool {
    tab_of(route) == *route
}

/// The route of the tab that `route` belongs under.
fn tab_of(route: &Route) -> Route {
    match route {
        Route::Play | Route::Review(_) | Route::Friend(_) | Route::Friends => Route::Play,
        Route::Puzzles(_) | Route::PuzzleHistory => Route::Puzzles(PuzzleSource::Rated),
        Route::Learn | Route::Lesson(_) | Route::Openings | Route::OpeningPractice(_) => Route::Learn,
        Route::Analyse | Route::SetUp => Route::Analyse,
        Route::Record | Route::Help | Route::Players => route.clone(),
    }
}
