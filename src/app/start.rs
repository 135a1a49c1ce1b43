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
use crate::platform::input::{clicks, keys};
use crate::platform::port::AppPort;
use crate::platform::storage::BrowserStorage;
use crate::platform::{address, dom, engine_client, install, lifecycle, offline};

/// The other downloads wait for the worker no longer than this.
const WORKER_PATIENCE_MILLIS: u32 = 2000;
const CHECK_MILLIS: u32 = 100;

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
    keys::watch(driver);
    clicks::watch(driver);
    install::watch(driver, install_offer);
    spawn_local(load_the_rest(driver));
}

/// On a first visit to Play the worker comes first, so that no other download delays the first reply. From the cache it
/// comes last, because the arrival of its book marks the end of a launch.
async fn load_the_rest(driver: Driver) {
    if !offline::is_served_from_cache() && driver.read(|app| app.state.route == Route::Play) {
        engine_client::prepare(driver);
        for _ in 0..WORKER_PATIENCE_MILLIS / CHECK_MILLIS {
            if !engine_client::is_starting() {
                break;
            }
            TimeoutFuture::new(CHECK_MILLIS).await;
        }
    }
    driver.load_screens();
    driver.load_pack();
    engine_client::prepare(driver);
    offline::watch(driver);
}

/// Replays a tap that the loader noted before the wasm was ready. The tap was meant for the first screen, so it is
/// dropped if storage or a link has put a game there since.
fn replay_early_tap(driver: Driver) {
    let (tap, has_fallen) = (dom::root_data("tapped"), dom::root_data("first-disc").is_some());
    dom::set_root_data("tapped", None);
    let is_first_screen =
        driver.read(|app| app.state.route == Route::Play && app.state.profile.current_game().is_none());
    if let Some(tap) = tap.filter(|_| is_first_screen) {
        let column = tap.parse().ok().and_then(Column::from_number);
        driver.act(
            column.map_or(Action::Game(GameAction::Start), |column| Action::Tap(Tap { column, row: None })),
        );
        if has_fallen {
            driver.leave_discs_at_rest();
        }
    }
}
