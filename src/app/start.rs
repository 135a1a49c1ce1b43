//! Connects a hydrated page to storage, its address, the worker and the service worker.

use four_engine::Column;
use gloo_timers::future::TimeoutFuture;
use leptos::task::spawn_local;

use super::driver::Driver;
use super::runtime::Runtime;
use crate::machine::action::Action;
use crate::machine::board::Tap;
use crate::machine::game_in_play::GameAction;
use crate::machine::route::Route;
use crate::platform::port::AppPort;
use crate::platform::storage::BrowserStorage;
use crate::platform::{address, dom, engine_client, input, install, lifecycle, offline};

const FIRST_VISIT_PAUSE_MILLIS: u32 = 200;

pub(crate) fn start(
    mut runtime: Runtime<BrowserStorage>,
    driver: Driver,
    worker_url: String,
    install_offer: &js_sys::Promise,
) {
    runtime.app.state.device.is_installed = install::is_installed();
    driver.connect(runtime);
    engine_client::connect(driver, worker_url);
    address::watch(driver);
    replay_early_tap(driver);
    lifecycle::watch(driver);
    input::watch(driver);
    install::watch(driver, install_offer);
    spawn_local(load_the_rest(driver));
}

/// The screens and the pack are requested before the worker starts, because the arrival of its book marks the end of a
/// launch.
async fn load_the_rest(driver: Driver) {
    give_way().await;
    driver.load_screens();
    give_way().await;
    driver.load_pack();
    engine_client::prepare(driver);
    offline::watch(driver);
}

/// Pauses on a first visit, where downloads that all began at once would compete with the first frames and taps.
/// Anything that the player needs sooner is fetched on demand.
async fn give_way() {
    if !offline::is_served_from_cache() {
        TimeoutFuture::new(FIRST_VISIT_PAUSE_MILLIS).await;
    }
}

/// Replays a tap that the loader noted before the wasm was ready. The tap was meant for the first screen, so it is
/// dropped if storage or a link has put a game there since.
fn replay_early_tap(driver: Driver) {
    let tap = dom::root_data("tapped");
    dom::set_root_data("tapped", None);
    let is_first_screen =
        driver.read(|app| app.state.route == Route::Play && app.state.profile.current_game().is_none());
    if let Some(tap) = tap.filter(|_| is_first_screen) {
        let column = tap.parse().ok().and_then(Column::from_number);
        driver.act(
            column.map_or(Action::Game(GameAction::Start), |column| Action::Tap(Tap { column, row: None })),
        );
    }
}
