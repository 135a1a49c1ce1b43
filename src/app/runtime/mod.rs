//! The effect loop: catch up with storage, let the app act, save. The browser and the tests both run
//! this one, and differ only in how they carry out the [`Command`]s that it returns.

mod files;
mod importing;
mod players;
mod switching;

use crate::app::state::AppState;
use crate::model::alerts::Subject;
use crate::model::clock::Clock;
use crate::model::command::{Command, Timer};
use crate::model::input::{DeviceEvent, Input};
use crate::model::profile::Profile;
use crate::model::query::Finding;
use crate::model::request::{FileOwner, StorageRequest};
use crate::storage::backend::Storage;
use crate::storage::format::Trouble;
use crate::storage::record_file::PlayerRecord;
use crate::storage::saves::Saves;
use crate::text::{append, t};

pub(super) type RequestServer<S> = fn(&mut Runtime<S>, StorageRequest, Clock) -> Vec<Command>;

/// A player other than the one on show.
struct Account<S> {
    saves: Saves<S>,
    profile: Profile,
}

pub(crate) struct Runtime<S> {
    pub app: AppState,
    /// `None` on the server.
    saves: Option<Saves<S>>,
    /// A save waits for [`DeviceEvent::FrameDrawn`].
    awaits_frame: bool,
    /// Other players, for as long as storage refuses what this tab has for them.
    unsaved_accounts: Vec<Account<S>>,
    /// The records of a file, with their owners so far, while the player is asked for the others.
    pending_import: Vec<(PlayerRecord, Option<FileOwner>)>,
    /// `None` until the second wasm file has arrived.
    pub(super) request_server: Option<RequestServer<S>>,
}

impl<S: Storage> Runtime<S> {
    pub(crate) fn new(storage: Option<S>, seed: u64) -> Self {
        let saves = storage.map(|storage| Saves::new(storage, !seed));
        let request_server: Option<RequestServer<S>> =
            if cfg!(shipped_wasm) { None } else { Some(Self::serve) };
        let (awaits_frame, unsaved_accounts, pending_import) = Default::default();
        Self {
            app: AppState::new(seed),
            saves,
            awaits_frame,
            unsaved_accounts,
            pending_import,
            request_server,
        }
    }

    /// Takes in all that is stored for the player on show.
    pub(crate) fn read_own(&mut self, clock: Clock) {
        if let Some(saves) = &mut self.saves {
            saves.read(&mut self.app.cx.profile, clock);
        }
    }

    pub(crate) fn dispatch(&mut self, input: Input, clock: Clock) -> Vec<Command> {
        if input == DeviceEvent::Refresh.into() {
            self.save_other_accounts(clock);
        }
        let mut commands = self.act_and_save(input, clock);
        while let Some(serve) = self.request_server.filter(|_| !self.app.cx.requests.is_empty()) {
            let request = self.app.cx.requests.remove(0);
            commands.extend(serve(self, request, clock));
        }
        commands
    }

    fn act_and_save(&mut self, input: Input, clock: Clock) -> Vec<Command> {
        let Self { app, saves: Some(saves), awaits_frame, .. } = self else {
            return self.app.handle(input, clock);
        };
        let profile = &mut app.cx.profile;
        let is_readable = match &input {
            // Until now the tab has not listened for the others, and a quick look would miss their settings.
            _ if !app.cx.is_loaded => Some(saves.read(profile, clock)),
            Input::Device(DeviceEvent::Refresh) => Some(saves.read(profile, clock)),
            input => depends_on_other_tabs(input).then(|| saves.catch_up(profile, clock)),
        };
        if profile.household.member(profile.household.owner.locker).is_none() {
            return self.leave_deleted_player(input, clock);
        }
        saves.pin(profile);
        let is_time_to_save = matches!(
            input,
            Input::Device(DeviceEvent::Address(_) | DeviceEvent::Refresh | DeviceEvent::FrameDrawn)
        );
        let mut commands = app.handle(input, clock);

        // A result is stored at once. All else waits until the disc has been drawn.
        let (profile, alerts) = (&mut app.cx.profile, &mut app.cx.alerts);
        if is_time_to_save || !profile.unsaved.facts.is_empty() {
            *awaits_frame = false;
            if is_readable.unwrap_or_else(|| saves.catch_up(profile, clock)) {
                saves.write(profile);
                if saves.has_recovered() {
                    alerts.dismiss(Subject::Unsaved);
                }
            }
        } else if !profile.is_all_saved() && !std::mem::replace(awaits_frame, true) {
            commands.push(Command::AfterFrame);
        }

        if !profile.unsaved.facts.is_empty() && alerts.text(Subject::Study).is_some() {
            alerts.raise(Subject::Study, t!("study-not-saved"));
        }
        for trouble in saves.take_troubles() {
            let subject = match trouble {
                Trouble::Blocked => Subject::Unsaved,
                Trouble::DeletedGame => Subject::Reply,
                _ => Subject::Damage,
            };
            let mut text = alerts.text(subject).unwrap_or_default().to_owned();
            append(&mut text, &describe(trouble));
            alerts.raise(subject, text);
        }
        commands
    }
}

/// Whether what it does could be changed by what other tabs have stored.
fn depends_on_other_tabs(input: &Input) -> bool {
    let Input::Device(event) = input else { return true };
    match event {
        DeviceEvent::Address(_)
        | DeviceEvent::Refresh
        | DeviceEvent::FrameDrawn
        | DeviceEvent::Shared(_)
        | DeviceEvent::ScreensAnswered => true,
        DeviceEvent::Found(_, finding) => matches!(finding, Finding::Move(_)),
        DeviceEvent::Elapsed(timer) => matches!(timer, Timer::MoveDue(_)),
        DeviceEvent::LanguageChanged
        | DeviceEvent::WorkerFailed
        | DeviceEvent::Book(_)
        | DeviceEvent::Pack(_)
        | DeviceEvent::Installable(_)
        | DeviceEvent::Offline(_)
        | DeviceEvent::Alert(..) => false,
    }
}

fn describe(trouble: Trouble) -> String {
    match trouble {
        Trouble::Blocked => t!("storage-blocked"),
        Trouble::Newer => t!("storage-newer"),
        Trouble::DamagedCount => t!("storage-damaged-count"),
        Trouble::DamagedRecord => t!("storage-damaged-record"),
        Trouble::DamagedGame => t!("storage-damaged-game"),
        Trouble::DamagedSetting => t!("storage-damaged-setting"),
        Trouble::DamagedWork => t!("storage-damaged-work"),
        Trouble::DamagedName => t!("storage-damaged-name"),
        Trouble::DeletedGame => t!("storage-deleted-game"),
    }
}
