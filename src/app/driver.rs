//! Runs the app in a browser: passes it inputs, has the page drawn again, and carries out its commands.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::runtime::Runtime;
use super::split::{self, SecondFile};
use super::state::App;
use crate::components::handle::{AppHandle, AppHost};
use crate::components::late::LateViewsHandle;
use crate::components::watchers::{PageWatchers, Shown};
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::command::{Command, DeviceCommand, ExportedFile};
use crate::machine::input::{DeviceEvent, Input};
use crate::machine::request::StorageRequest;
use crate::machine::route::Route;
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::model::clock::Clock;
use crate::model::game::tree::TreeStep;
use crate::platform::focus::{self, FocusMove};
use crate::platform::port::AppPort;
use crate::platform::storage::BrowserStorage;
use crate::platform::{
    address, dom, engine_client, files, install, language, share, sound, theme, vibration,
};
use crate::text::{paragraph, t};

/// What has changed the app, as far as drawing and the focus care.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Tap,
    /// Or a game that is resumed.
    NewGame,
    Other,
}

#[derive(Clone, Copy)]
pub(crate) struct Driver {
    runtime: StoredValue<Runtime<BrowserStorage>>,
    watchers: PageWatchers,
    second_file: StoredValue<Option<SecondFile>>,
    pub(super) late_views: LateViewsHandle,
}

impl Default for Driver {
    /// With no storage, as on the server.
    fn default() -> Self {
        Self {
            runtime: StoredValue::new(Runtime::new(None, 0)),
            watchers: PageWatchers::default(),
            second_file: StoredValue::new(SecondFile::AT_START),
            late_views: LateViewsHandle(RwSignal::new(None)),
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

    /// What the screens see of this.
    pub(super) fn handle(self) -> AppHandle {
        AppHandle::new(self, self.watchers)
    }

    pub(crate) fn read<T>(self, read: impl FnOnce(&App) -> T) -> T {
        read(&self.runtime.read_value().app)
    }

    /// As [`AppHandle::select`], for what only the shell may see.
    pub(crate) fn select<T: Shown>(self, read: impl Fn(&App) -> T + Send + Sync + 'static) -> ReadSignal<T> {
        self.watchers.rest.watch(self.read(&read), Box::new(move || Some(self.read(&read))))
    }

    /// Has the page follow the app.
    pub(crate) fn redraw(self) {
        self.watchers.answer.notify();
        self.watchers.rest.notify();
    }

    fn redraw_keeping_focus(self) {
        self.redraw();
        focus::keep(FocusMove::IfLost);
    }

    /// Changes the app, has the page drawn again, and carries out what the app asks for.
    fn run(self, cause: Cause, change: impl FnOnce(&mut Runtime<BrowserStorage>, Clock) -> Vec<Command>) {
        let place = |app: &App| {
            (
                app.state.is_loaded,
                app.screens_opened,
                app.state.route.clone(),
                app.state.profile.facts.iter().len(),
            )
        };
        let (was_loaded, opened, route, facts) = self.read(place);
        let commands = change(&mut self.runtime.write_value(), dom::clock());
        let (_, now_opened, new_route, new_facts) = self.read(place);
        let focus_move = match cause {
            Cause::NewGame => FocusMove::ToBoard,
            // A game by link changes its address at each move.
            _ if now_opened != opened && new_route != route => FocusMove::ToHeading,
            Cause::Tap | Cause::Other => FocusMove::IfLost,
        };
        if cause != Cause::Other && (route, new_route) == (Route::Play, Route::Play) {
            self.watchers.answer.notify();
            dom::after_frame(move || self.redraw_keeping_focus());
        } else {
            self.redraw();
        }
        if was_loaded {
            focus::keep(focus_move);
        }
        if new_facts > facts {
            install::ask_to_keep_storage();
        }
        for command in commands {
            self.perform(command);
        }
    }

    fn perform(self, command: Command) {
        match command {
            Command::Ask(job) => engine_client::ask(self, job),
            Command::StopWorker => engine_client::stop(),
            Command::After(millis, timer) => {
                dom::after(millis, move || self.dispatch(DeviceEvent::Elapsed(timer)))
            }
            Command::AfterFrame => dom::after_frame(move || self.dispatch(DeviceEvent::FrameDrawn)),
            Command::PlaySound(sound) => sound::play(sound),
            Command::Vibrate(sound) => vibration::play(sound),
            Command::PushAddress(fragment) => address::push(&fragment),
            Command::ReplaceAddress(fragment) => address::replace(&fragment),
            Command::GoBack => address::go_back(),
            Command::Share(link) => share::hand_over(self, link),
            Command::Copy(text) => share::copy(self, text, t!("copied")),
            Command::Download(file) => self.download(&file),
            Command::FetchPack => spawn_local(async move { _ = self.fetch_pack().await }),
            Command::LoadScreens => self.load_screens(),
            Command::UseLanguage(chosen) => language::switch(self, chosen),
            Command::UseAppearance(appearance) => theme::apply(appearance),
            Command::Device(DeviceCommand::Import) => self.import_record(files::FileField::on_page()),
            Command::Device(DeviceCommand::Reset) => self.reset_record(),
            Command::Device(DeviceCommand::Install) => install::install(self),
            Command::Device(DeviceCommand::Reload) => dom::reload(),
        }
    }

    /// Gives whether the pack is there now.
    async fn fetch_pack(self) -> bool {
        let lacks_pack = || self.read(|app| app.state.pack.puzzles().is_none());
        if lacks_pack() {
            let bytes = dom::fetch(&dom::root_data("puzzles").unwrap_or_default()).await;
            // Another attempt may have brought it meanwhile.
            if lacks_pack() {
                self.dispatch(DeviceEvent::Pack(bytes));
            }
        }
        !lacks_pack()
    }

    pub(super) fn load_pack(self) {
        dom::keep_trying(async move || self.fetch_pack().await);
    }

    pub(super) fn load_screens(self) {
        spawn_local(async move {
            if let Ok(code) = split::load_screens().await {
                self.second_file.set_value(Some(code));
                self.late_views.0.maybe_update(|views| views.replace(code.late_views).is_none());
                let runtime = &mut *self.runtime.write_value();
                runtime.request_server = Some(code.serve_request);
                let app = &mut runtime.app;
                (app.screens.opener, app.address_reader) = (Some(code.open_screen), Some(code.read_address));
                (app.state.coach, app.example_opener) = (Some(code.coach), Some(code.open_example));
            }
            self.dispatch(DeviceEvent::ScreensAnswered);
        });
    }

    fn download(self, file: &ExportedFile) {
        if files::download(file).is_err() {
            self.dispatch(DeviceEvent::Alert(AlertKind::Record, t!("export-failed")));
        }
    }

    pub(crate) fn import_record(self, field: Option<files::FileField>) {
        spawn_local(async move {
            let (Some(field), Some(SecondFile { import, .. })) = (field, self.second_file.get_value()) else {
                return;
            };
            let Some(bytes) = field.take_bytes().await else { return };
            self.run(Cause::Other, |runtime, clock| {
                import(runtime, bytes.as_deref().map_err(|&error| error), clock)
            });
            focus::reveal_answer();
        });
    }

    pub(crate) fn reset_record(self) {
        let players = self.read(|app| app.state.profile.players.clone());
        let whose =
            if players.is_shared() { t!("reset-only", player = players.owner.name()) } else { String::new() };
        if dom::confirm(&paragraph(&[t!("reset-confirm"), whose, t!("reset-export-first")])) {
            self.dispatch(Action::Request(StorageRequest::Reset));
            focus::reveal_answer();
        }
    }
}

impl AppPort for Driver {
    fn dispatch(self, input: impl Into<Input>) {
        let input = input.into();
        let action = if let Input::Player(action) = &input { Some(action) } else { None };
        let cause = match action {
            Some(Action::Tap(_)) => Cause::Tap,
            Some(Action::Game(_)) => Cause::NewGame,
            _ => Cause::Other,
        };
        let is_step = matches!(action, Some(Action::Step(_)));
        let is_why = action == Some(&Action::Why);
        let discs = |app: &App| app.state.board_view.board.discs;
        let before = action.map(|_| self.read(discs));
        self.run(cause, |runtime, clock| runtime.dispatch(input, clock));
        if is_step || before.is_some_and(|before| before != self.read(discs)) {
            focus::reveal_board();
        } else if is_why {
            focus::reveal_remark();
        }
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

    fn takes_two_drops_running(self) -> bool {
        self.read(|app| app.front().takes_two_drops_running(&app.state))
    }
}

impl AppHost for Driver {
    fn show(&self, look: &mut dyn FnMut(&dyn Screen, &AppState)) {
        self.read(|app| look(app.screens.current(), &app.state));
    }

    fn send(&self, action: Action) {
        self.dispatch(action);
    }
}
