//! Everything that is hydrated: the screen on show, and what stands round it.

use leptos::either::Either;
use leptos::prelude::*;

use super::driver::Driver;
use super::navigation::NavigationBar;
use crate::components::text::Text;
use crate::screens::play::PlayScreen;
use crate::screens::settings::{SettingsSheet, Sheet};
use crate::text::language;

#[component]
pub(crate) fn Shell(driver: Driver) -> impl IntoView {
    provide_context(driver.handle());
    provide_context(driver.late_views);
    // A screen is built afresh when this changes, so its fixed words need no signals.
    let identity = driver.select(|app| {
        let player = app.cx.profile.household.owner.locker;
        (app.cx.route.screen_name(), app.screens.is_loading(), language().code, player)
    });
    let name = driver.select(|app| {
        if app.cx.is_loaded && !app.screens.is_loading() { app.cx.route.screen_name() } else { "loading" }
    });
    let title = driver.select(|app| app.cx.route.page_title());
    Effect::new(move || document().set_title(&title.read()));
    let is_sheet_open = driver.select(|app| app.sheet != Sheet::Closed);
    let speech = driver.select(|app| app.speech.clone());
    // A view whose type is erased brings a second copy of its hydration code, which the first wasm file can do without.
    let screen = move |_| match driver.read(|app| app.screens.view()) {
        Some(view) => Either::Left(view.run()),
        None => Either::Right(PlayScreen()),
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
