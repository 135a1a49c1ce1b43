//! Connects the app to the device: what it hears of, and how its commands are carried out.

use leptos::prelude::*;

use super::storage::BrowserStorage;
use super::{Handle, address, dom, files, input, install, language, share, sound, worker_link};
use crate::runtime::Runtime;
use crate::state::action::{Action, Command, DeviceCommand};
use crate::state::board::Tap;
use crate::state::play::PlayAction;

/// Connects a hydrated page to storage, its address, the worker and the service worker.
pub fn start(app: Handle, worker_url: String, install_offer: &js_sys::Promise) {
    let seed = (js_sys::Math::random() * 2f64.powi(53)) as u64;
    *app.runtime.write_value() = Runtime::new(Some(Box::new(BrowserStorage)), seed);
    worker_link::prepare(app, worker_url);
    address::watch(app);
    replay_early_tap(app);

    // A page in the back-forward cache hears no storage events, and a hidden one may miss midnight.
    let refresh = move |_| app.dispatch(Action::Refresh);
    dom::listen(&window(), "storage", Box::new(refresh));
    dom::listen(&window(), "pageshow", Box::new(refresh));
    dom::listen(&document(), "visibilitychange", Box::new(refresh));
    input::watch(app);
    install::watch(app, install_offer);
    // Before the worker asks for the book, which the service worker takes as the end of a launch.
    fetch_pack(app);
}

/// The loader notes a tap that came before the wasm. It was meant for the first screen, and so not
/// for a game that storage or a link has put there since.
fn replay_early_tap(app: Handle) {
    let tap = dom::root_data("tapped");
    dom::set_root_data("tapped", None);
    let is_first_screen =
        app.read(|app| app.route == Default::default() && app.cx.profile.current_game().is_none());
    if let Some(tap) = tap.filter(|_| is_first_screen) {
        let column = tap.parse().ok().and_then(four_engine::Column::from_number);
        app.dispatch(
            column.map_or(Action::Play(PlayAction::Start), |column| Action::Tap(Tap { column, row: None })),
        );
    }
}

fn fetch_pack(app: Handle) {
    let url = dom::root_data("puzzles").unwrap_or_default();
    dom::fetch(&url, Box::new(move |bytes| app.dispatch(Action::Pack(bytes))));
}

pub(super) fn perform(app: Handle, command: Command) {
    match command {
        Command::Ask(job) => worker_link::ask(app, job),
        Command::StopWorker => worker_link::stop(),
        Command::After(millis, action) => dom::after(millis as i32, Box::new(move || app.dispatch(action))),
        Command::Play(sound) => sound::play(sound),
        Command::PushAddress(fragment) => address::push(&fragment),
        Command::ReplaceAddress(fragment) => address::replace(&fragment),
        Command::GoBack => address::go_back(),
        Command::Share { text, fragment } => share::hand_over(app, text, address::page_url() + &fragment),
        Command::Copy(text) => share::copy(app, text, crate::text::t!("copied")),
        Command::FetchPack => fetch_pack(app),
        Command::UseLanguage(chosen) => language::switch(app, chosen),
        Command::UseAppearance(theme) => dom::set_root_data("theme", Some(theme)),
        Command::Device(DeviceCommand::Export) => files::export_record(app),
        Command::Device(DeviceCommand::Reset) => files::reset_record(app),
        Command::Device(DeviceCommand::Install) => install::install(app),
        Command::Device(DeviceCommand::Reload) => dom::reload(),
    }
}
