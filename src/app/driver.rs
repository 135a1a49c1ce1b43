//! Runs the app in a browser: passes it inputs, has the page drawn again, and carries out its commands.

use four_engine::Bitboard;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::input::Input;
use super::late::download_screens;
use super::runtime::Runtime;
use super::screen_list::{AnyScreen, AnyScreenAction, ScreenHost};
use super::update::App;
use crate::components::handle::AppHandle;
use crate::machine::action::{Action, ViewAction};
use crate::machine::alerts::{Alert, AlertKind};
use crate::machine::command::{Command, DeviceCommand};
use crate::machine::event::DeviceEvent;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::game::tree::TreeStep;
use crate::platform::input::focus::{self, FocusMove};
use crate::platform::port::AppPort;
use crate::platform::storage::BrowserStorage;
use crate::platform::{
    address, dom, engine_client, files, install, language, network, scroll, share, sound, theme, timing,
    vibration,
};
use crate::text::{self, t};

#[derive(Clone, Copy)]
pub(crate) struct Driver {
    runtime: StoredValue<Runtime<BrowserStorage>>,
    /// The memos of the board and of the win count track this trigger.
    board_changed: Trigger,
    /// All other memos track this trigger. After a move in Play it fires a frame later, so that the disc shows sooner.
    page_changed: Trigger,
}

impl Default for Driver {
    /// A driver with no storage, as on the server.
    fn default() -> Self {
        Self {
            runtime: StoredValue::new(Runtime::new(None, 0)),
            board_changed: Trigger::new(),
            page_changed: Trigger::new(),
        }
    }
}

/// What the driver compares before and after an input, to move the focus and the scroll position.
struct Checkpoint {
    is_loaded: bool,
    screens_opened: u64,
    route: Route,
    facts: usize,
    discs: [Bitboard; 2],
    is_asking: bool,
    record_notice: Option<Alert>,
}

impl Checkpoint {
    fn of(App { state, screens_opened, .. }: &App) -> Self {
        Self {
            is_loaded: state.device.is_loaded,
            screens_opened: *screens_opened,
            route: state.route.clone(),
            facts: state.profile.facts.iter().len(),
            discs: state.board_view.board.discs,
            is_asking: state.board_view.question.is_some() && !state.board_view.awaits_second_tap(),
            record_notice: state.alerts.all().iter().find(|alert| alert.kind.is_about_the_record()).cloned(),
        }
    }
}

impl Driver {
    pub(crate) fn connected_runtime() -> Runtime<BrowserStorage> {
        Runtime::new(Some(BrowserStorage), dom::random_seed())
    }

    pub(super) fn connect(self, runtime: Runtime<BrowserStorage>) {
        self.runtime.set_value(runtime);
    }

    pub(super) fn read<T>(self, read: impl FnOnce(&App) -> T) -> T {
        read(&self.runtime.read_value().app)
    }

    /// As [`Self::read`], for a memo that is to run again whenever the page is redrawn.
    pub(super) fn follow<T>(self, read: impl FnOnce(&App) -> T) -> T {
        self.page_changed.track();
        self.read(read)
    }

    /// What the shared components see of the app.
    pub(super) fn app_handle(self) -> AppHandle {
        AppHandle {
            board_view: Memo::new(move |_| {
                self.board_changed.track();
                self.read(|app| app.state.board_view.clone())
            }),
            wins: Memo::new(move |_| {
                self.board_changed.track();
                self.read(|app| app.state.profile.wins())
            }),
            alerts: Memo::new(move |_| self.follow(|app| app.state.alerts.clone())),
            preferences: Memo::new(move |_| self.follow(|app| app.state.preferences())),
            language: Memo::new(move |_| self.follow(|_| text::language())),
            send: Callback::new(move |action| self.act(action)),
        }
    }

    /// Changes the app, has the page drawn again, and carries out what the app asks for.
    pub(super) fn dispatch(self, input: Input) {
        let before = self.read(Checkpoint::of);
        let begins_game = matches!(input, Input::Action(Action::Game(_)));
        let is_move = begins_game || matches!(input, Input::Action(Action::Tap(_)));
        let (is_step, asks_why) =
            (matches!(input, Input::Action(Action::Step(_))), matches!(input, Input::Action(Action::Why)));
        let opens_more = matches!(input, Input::Action(Action::More));
        let is_screen_action = matches!(input, Input::Screen(_));
        let is_from_player = input.is_from_player();
        let commands = self.runtime.write_value().dispatch(input, dom::clock());
        let after = self.read(Checkpoint::of);
        self.board_changed.notify();
        if is_move && before.route == Route::Play && after.route == Route::Play {
            timing::after_frame(move || {
                self.page_changed.notify();
                focus::keep(FocusMove::IfLost);
            });
        } else {
            self.page_changed.notify();
        }
        if before.is_loaded {
            // A game by link changes its address at each move, without opening a screen.
            let is_new_screen = after.screens_opened != before.screens_opened && after.route != before.route;
            focus::keep(match (begins_game, is_new_screen) {
                (true, _) => FocusMove::ToBoard,
                (false, true) => FocusMove::ToHeading,
                (false, false) if is_screen_action => FocusMove::Onward,
                (false, false) => FocusMove::IfLost,
            });
        }
        if after.record_notice != before.record_notice && after.record_notice.is_some() {
            scroll::reveal_answer();
        }
        // A record that was there at the start is worth keeping too.
        if after.facts > before.facts || (!before.is_loaded && after.facts > 0) {
            install::ask_to_keep_storage(self);
        }
        for command in commands {
            self.perform(command);
        }
        if is_step || (is_from_player && after.discs != before.discs) {
            scroll::reveal_board();
        } else if asks_why || (after.is_asking && !before.is_asking) {
            scroll::reveal_remark();
        } else if opens_more {
            scroll::reveal_more();
        }
    }

    /// Keeps the discs of the last input from falling. Call it before they are drawn.
    pub(super) fn leave_discs_at_rest(self) {
        self.runtime.write_value().app.state.board_view.board.fallen = Bitboard::EMPTY;
        self.board_changed.notify();
    }

    fn perform(self, command: Command) {
        match command {
            Command::Ask(job) => engine_client::ask(self, job),
            Command::StopWorker => engine_client::stop(),
            Command::After(millis, timer) => {
                timing::after(millis, move || self.report(DeviceEvent::Elapsed(timer)))
            }
            Command::SaveAfterFrame => timing::after_frame(move || self.save()),
            Command::PlaySound(sound) => sound::play(sound),
            Command::Vibrate(sound) => vibration::play(sound),
            Command::PushAddress(fragment) => address::push(self, &fragment),
            Command::ReplaceAddress(fragment) => address::replace(self, &fragment),
            Command::GoBackTo(fragment) => address::go_back_to(self, &fragment),
            Command::RestartHistory(fragment) => address::restart_history(self, &fragment),
            Command::Share(link) => share::hand_over(self, link),
            Command::Copy(text) => share::copy(self, text, AlertKind::Reply, t!("copied")),
            Command::CopyRecord(text) => share::copy(self, text, AlertKind::Record, t!("record-copied")),
            Command::Download(file) => files::download(self, file, String::new()),
            Command::DownloadInstead(file) => files::download(self, file, t!("record-too-long")),
            Command::FetchPack => spawn_local(async move { _ = self.fetch_pack().await }),
            Command::LoadScreens => self.load_screens(),
            Command::UseLanguage(chosen) => language::switch(self, chosen),
            Command::UseAppearance(appearance) => theme::apply(appearance),
            Command::Device(DeviceCommand::ShareFile) => files::share(self),
            Command::Device(DeviceCommand::Install) => install::install(self),
            Command::Device(DeviceCommand::Reload) => dom::reload(),
        }
    }

    fn save(self) {
        let news = self.runtime.write_value().save();
        if let Some(event) = news {
            self.report(event);
        }
    }

    /// Fetches the pack if it is missing, and returns whether it is loaded now.
    async fn fetch_pack(self) -> bool {
        let lacks_pack = || self.read(|app| app.state.pack.puzzles().is_none());
        if lacks_pack() {
            let bytes = network::fetch(&dom::root_data("puzzles").unwrap_or_default()).await;
            // Another attempt may have loaded the pack meanwhile.
            if lacks_pack() {
                self.report(DeviceEvent::Pack(bytes));
            }
        }
        !lacks_pack()
    }

    pub(super) fn load_pack(self) {
        network::keep_trying(async move || self.fetch_pack().await);
    }

    pub(super) fn load_screens(self) {
        spawn_local(async move { self.dispatch(Input::ScreensLoaded(download_screens().await.ok())) });
    }
}

impl AppPort for Driver {
    fn act(self, action: Action) {
        self.dispatch(action.into());
    }

    fn report(self, event: DeviceEvent) {
        self.dispatch(event.into());
    }

    fn shows_a_board(self) -> bool {
        self.read(|app| app.shows_a_board)
    }

    fn takes_digits(self) -> bool {
        self.read(|app| app.state.preferences().number_keys)
    }

    fn takes_step(self, step: TreeStep) -> bool {
        self.read(|app| app.front().takes_step(step))
    }

    fn awaits_second_tap(self) -> bool {
        self.read(|app| app.state.board_view.awaits_second_tap())
    }
}

impl ScreenHost for Driver {
    fn watch(&self, read: &mut dyn FnMut(AnyScreen<'_>, &AppState)) {
        self.follow(|app| read(app.screen.machine.typed(), &app.state));
    }

    fn send(&self, action: ViewAction<AnyScreenAction>) {
        self.dispatch(action.into());
    }
}
