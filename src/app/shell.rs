//! Everything that is hydrated: the screen on show, and what stands round it.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::driver::Driver;
use super::navigation::NavigationBar;
use crate::components::text::Text;
use crate::screens::loading::LoadingScreen;
use crate::screens::play::PlayScreen;
use crate::screens::settings::{SettingsSheet, Sheet};
use crate::text::language;

#[component]
pub(crate) fn Shell(driver: Driver) -> impl IntoView {
    provide_context(driver.handle());
    provide_context(driver.late_views);
    // A screen is built afresh when this changes, so its fixed words need no signals.
    let identity = driver.select(|app| {
        let player = app.state.profile.players.owner.key_prefix;
        (app.state.route.screen_name(), app.screens.is_loading(), language().code, player)
    });
    let name = driver.select(|app| {
        if app.state.is_loaded && !app.screens.is_loading() {
            app.state.route.screen_name()
        } else {
            "loading"
        }
    });
    let title = driver.select(|app| app.state.route.page_title());
    Effect::new(move || document().set_title(&title.read()));
    let is_sheet_open = driver.select(|app| app.sheet != Sheet::Closed);
    let speech = driver.select(|app| app.speech.clone());
    // The first wasm file's views keep their types, for the reason that `board_layout` gives.
    let screen = move |_| match driver.read(|app| (app.screens.view(), app.screens.is_loading())) {
        (Some(view), _) => EitherOf3::A(view.run()),
        (None, true) => EitherOf3::B(LoadingScreen()),
        (None, false) => EitherOf3::C(PlayScreen()),
    };
    view! {
        <main data-screen=name>
            <For
                each=move || [identity.get()]
                key=|identity| *identity
                children=screen
            />
        </main>
        <NavigationBar />
        <SettingsSheet is_open=is_sheet_open />
        <p class="unseen" role="log" aria-atomic="true" aria-live="polite" data-testid="announcer">
            <Text text=speech />
        </p>
    }
}
