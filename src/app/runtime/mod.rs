//! The effect loop: catch up with storage, let the app act, save. The browser and the tests run the same loop, and
//! differ only in how they carry out the [`Command`]s that it returns.

mod between_players;
mod files;
mod importing;
mod merging;
mod players;
mod switching;

use crate::app::input::Input;
use crate::app::update::App;
use crate::machine::alerts::{AlertKind, Alerts};
use crate::machine::command::{Command, Timer};
use crate::machine::event::DeviceEvent;
use crate::machine::request::{FileOwner, StorageReply};
use crate::model::clock::Clock;
use crate::model::game::query::Finding;
use crate::model::people::profile::Profile;
use crate::storage::backend::Storage;
use crate::storage::file::player_record::PlayerRecord;
use crate::storage::format::StorageError;
use crate::storage::profile_store::ProfileStore;
use crate::text::{append, t};

/// A player other than the one on show.
struct Account<S> {
    store: ProfileStore<S>,
    profile: Profile,
}

pub(crate) struct Runtime<S> {
    pub app: App,
    /// `None` on the server.
    store: Option<ProfileStore<S>>,
    /// [`Self::save`] has been asked for, and has not been called yet.
    is_save_due: bool,
    /// Other players whose changes storage has refused so far.
    unsaved_accounts: Vec<Account<S>>,
    /// The records of a file and their owners, held while the player is asked about those that have no owner yet.
    pending_import: Vec<(PlayerRecord, Option<FileOwner>)>,
}

impl<S: Storage> Runtime<S> {
    pub(crate) fn new(storage: Option<S>, seed: u64) -> Self {
        let store = storage.map(|storage| ProfileStore::new(storage, !seed));
        Self {
            app: App::new(seed),
            store,
            is_save_due: false,
            unsaved_accounts: Vec::new(),
            pending_import: Vec::new(),
        }
    }

    /// Reads all that is stored for the player on show.
    pub(crate) fn read_own(&mut self, clock: Clock) {
        if let Some(store) = &mut self.store {
            store.read(&mut self.app.state.profile, clock);
        }
    }

    pub(crate) fn dispatch(&mut self, input: Input, clock: Clock) -> Vec<Command> {
        if matches!(input, Input::Device(DeviceEvent::Refresh)) {
            self.save_other_accounts(clock);
        }
        let mut commands = self.act(input, clock);
        while let Some(request) = self.app.state.effects.take_request() {
            commands.extend(self.serve(request, clock));
        }
        commands
    }

    /// Stores what this tab has changed, without running the app. If there is anything to show, because another tab
    /// has written or storage has begun or stopped refusing, it returns the event that will show it.
    pub(crate) fn save(&mut self) -> Option<DeviceEvent> {
        self.is_save_due = false;
        let (store, state) = (self.store.as_mut()?, &mut self.app.state);
        if !store.is_unchanged(&state.profile) {
            return Some(DeviceEvent::Refresh);
        }
        store.write(&mut state.profile);
        let is_alert_outdated = store.has_recovered() && state.alerts.text(AlertKind::Unsaved).is_some();
        (is_alert_outdated || store.has_errors()).then_some(DeviceEvent::Refresh)
    }

    fn act(&mut self, input: Input, clock: Clock) -> Vec<Command> {
        let Self { app, store: Some(store), is_save_due, .. } = self else {
            return self.app.handle(input, clock);
        };
        let profile = &mut app.state.profile;
        let is_readable = match &input {
            // The tab has not been listening to other tabs yet, and a quick check would miss changes to their settings.
            _ if !app.state.device.is_loaded => Some(store.read(profile, clock)),
            Input::Device(DeviceEvent::Refresh) => Some(store.read(profile, clock)),
            input => depends_on_other_tabs(input).then(|| store.catch_up(profile, clock)),
        };
        if profile.players.get(profile.players.owner.key_prefix).is_none() {
            return self.leave_deleted_player(input, clock);
        }
        store.pin(profile);
        let saves_at_once = matches!(input, Input::Device(DeviceEvent::Address(_) | DeviceEvent::Refresh));
        let mut commands = app.handle(input, clock);
        // New facts are stored at once. Other changes wait until the disc has been drawn.
        let (profile, alerts) = (&mut app.state.profile, &mut app.state.alerts);
        if saves_at_once || !profile.unsaved.facts.is_empty() {
            *is_save_due = false;
            if is_readable.unwrap_or_else(|| store.catch_up(profile, clock)) {
                store.write(profile);
                if store.has_recovered() {
                    alerts.dismiss(AlertKind::Unsaved);
                }
            }
        } else if !profile.is_all_saved() && !std::mem::replace(is_save_due, true) {
            commands.push(Command::SaveAfterFrame);
        }
        if !profile.unsaved.facts.is_empty() && alerts.text(AlertKind::Study).is_some() {
            alerts.raise(AlertKind::Study, t!("study-not-saved"));
        }
        for error in store.take_errors() {
            report(error, alerts);
        }
        commands
    }

    fn reply(&mut self, reply: StorageReply) {
        self.app.screen.machine.receive(reply);
    }
}

fn report(error: StorageError, alerts: &mut Alerts) {
    let kind = match error {
        StorageError::Blocked => AlertKind::Unsaved,
        StorageError::DeletedGame => AlertKind::Reply,
        _ => AlertKind::Damage,
    };
    let mut text = alerts.text(kind).unwrap_or_default().to_owned();
    append(&mut text, &describe(error));
    alerts.raise(kind, text);
}

/// Whether the effect of `input` could depend on what other tabs have stored.
fn depends_on_other_tabs(input: &Input) -> bool {
    let Input::Device(event) = input else { return true };
    match event {
        DeviceEvent::Address(_)
        | DeviceEvent::Refresh
        | DeviceEvent::Shared(_)
        | DeviceEvent::ErasesStorage => true,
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

fn describe(error: StorageError) -> String {
    match error {
        StorageError::Blocked => t!("storage-blocked"),
        StorageError::Newer => t!("storage-newer"),
        StorageError::DamagedCount => t!("storage-damaged-count"),
        StorageError::DamagedRecord => t!("storage-damaged-record"),
        StorageError::DamagedGame => t!("storage-damaged-game"),
        StorageError::DamagedSetting => t!("storage-damaged-setting"),
        StorageError::DamagedWork => t!("storage-damaged-work"),
        StorageError::DamagedName => t!("storage-damaged-name"),
        StorageError::DeletedGame => t!("storage-deleted-game"),
    }
}
