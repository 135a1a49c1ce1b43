//! The tabs, and the way to Record, Help and Settings.

use leptos::prelude::*;

use crate::components::buttons::Buttons;
use crate::components::control::Control;
use crate::components::handle::use_app;
use crate::components::icons;
use crate::machine::action::Action;
use crate::machine::route::{PuzzleSource, Route};
use crate::text::{key, language, t};

#[component]
pub(super) fn NavigationBar() -> impl IntoView {
    // The links are worded again only when one of these changes, and not at each move.
    let place = use_app().select(|state| (tab_of(&state.route), state.is_loaded, language()));
    let tab = move |route: Route, icon| {
        let is_current = place.read().0 == route;
        Control::link(route.screen_name(), route.title(), route).icon(icon).current_if(is_current)
    };
    // Where several people share the device, the last tab shows who is playing.
    let player = use_app().select(|state| {
        let (players, is_current) = (&state.profile.players, state.route == Route::Players);
        let link = || {
            let link = Control::link("players", players.owner.label(), Route::Players);
            link.portrait(players.owner.picture()).name(t!("players-switch", player = players.owner.name()))
        };
        Vec::from_iter(players.is_shared().then(|| link().current_if(is_current)))
    });
    let tabs = Memo::new(move |_| {
        let tabs = [
            tab(Route::Play, icons::PLAY),
            tab(Route::Puzzles(PuzzleSource::Rated), icons::PUZZLES),
            tab(Route::Learn, icons::LEARN),
            tab(Route::Analyse, icons::ANALYSE),
        ];
        tabs.into_iter().chain(player.get()).collect()
    });
    let utilities = Memo::new(move |_| {
        let settings = Control::button(key!("settings-title"), Action::OpenSettings).icon(icons::SETTINGS);
        vec![
            tab(Route::Record, icons::RECORD),
            tab(Route::Help, icons::HELP),
            settings.ready_if(place.read().1),
        ]
    });
    view! {
        <nav>
            <Buttons class="tabs" controls=tabs />
            <Buttons class="utilities" controls=utilities />
        </nav>
    }
}

/// Where the tab that a route lies under leads.
fn tab_of(route: &Route) -> Route {
    match route {
        Route::Play | Route::Review(_) | Route::Friend(_) | Route::Friends => Route::Play,
        Route::Puzzles(_) | Route::PuzzleHistory => Route::Puzzles(PuzzleSource::Rated),
        Route::Learn | Route::Lesson(_) | Route::Openings | Route::OpeningPractice(_) => Route::Learn,
        Route::Analyse | Route::SetUp => Route::Analyse,
        Route::Record | Route::Help | Route::Players => route.clone(),
    }
}
