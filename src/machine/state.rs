//! The state that all screens share, and the ways in which they ask for something to be done.

use four_engine::RatedPlayer;
use std::collections::VecDeque;
use std::mem::take;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::alerts::Alerts;
use super::board_view::BoardView;
use super::command::{Command, Timer};
use super::device::DeviceStatus;
use super::navigation::{Destination, Navigation};
use super::request::StorageRequest;
use super::route::{Route, Sheet};
use super::sound::Sound;
use crate::model::clock::Clock;
use crate::model::game::knowledge::Knowledge;
use crate::model::game::tally::Ending;
use crate::model::id::derived_id;
use crate::model::people::preferences::Preferences;
use crate::model::people::profile::Profile;
use crate::model::record::game_rating::GameRating;
use crate::model::training::exercise::{Cue, Exercise};
use crate::model::training::puzzles::pack::Pack;
use crate::text::append;

pub(crate) struct AppState {
    pub profile: Profile,
    pub knowledge: Knowledge,
    pub pack: Pack,
    pub alerts: Alerts,
    pub clock: Clock,
    pub device: DeviceStatus,
    pub route: Route,
    pub sheet: Option<Sheet>,
    /// What the board shows, as of the last action.
    pub board_view: BoardView,
    pub effects: Effects,
    rng: Xoshiro256PlusPlus,
}

/// What the current action has asked for so far. The app takes each part and carries it out.
#[derive(Default)]
pub(crate) struct Effects {
    commands: Vec<Command>,
    requests: VecDeque<StorageRequest>,
    navigation: Option<Navigation>,
    /// What a screen reader is to hear, besides the move and the status.
    announcement: String,
    /// The number of the latest wait. An earlier wait is ignored when it ends.
    latest_wait: u32,
}

impl Effects {
    pub(crate) fn take_commands(&mut self) -> Vec<Command> {
        take(&mut self.commands)
    }

    pub(crate) fn take_request(&mut self) -> Option<StorageRequest> {
        self.requests.pop_front()
    }

    pub(crate) fn drop_requests(&mut self) {
        self.requests.clear();
    }

    pub(crate) fn take_navigation(&mut self) -> Option<Navigation> {
        self.navigation.take()
    }

    pub(crate) fn take_announcement(&mut self) -> String {
        take(&mut self.announcement)
    }

    pub(crate) fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    pub(crate) fn has_navigation(&self) -> bool {
        self.navigation.is_some()
    }

    pub(crate) fn is_latest_wait(&self, wait: u32) -> bool {
        wait == self.latest_wait
    }
}

impl AppState {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            profile: Profile::default(),
            knowledge: Knowledge::default(),
            pack: Pack::default(),
            alerts: Alerts::default(),
            clock: Clock::default(),
            device: DeviceStatus::default(),
            route: Route::Play,
            sheet: None,
            board_view: BoardView::default(),
            effects: Effects::default(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub(crate) fn new_id(&mut self) -> u64 {
        derived_id(&[self.rng.next_u64()])
    }

    pub(crate) fn toss_coin(&mut self) -> bool {
        self.rng.random()
    }

    pub(crate) fn preferences(&self) -> Preferences {
        self.profile.preferences
    }

    pub(crate) fn command(&mut self, command: Command) {
        self.effects.commands.push(command);
    }

    pub(crate) fn request(&mut self, request: StorageRequest) {
        self.effects.requests.push_back(request);
    }

    pub(crate) fn navigate(&mut self, navigation: Navigation) {
        self.effects.navigation = Some(navigation);
    }

    pub(crate) fn go(&mut self, destination: impl Into<Destination>) {
        self.navigate(Navigation::Go(destination.into()));
    }

    pub(crate) fn open_sheet(&mut self, sheet: Sheet) {
        if self.sheet.is_none() {
            self.sheet = Some(sheet);
            self.command(Command::PushAddress(sheet.fragment().into()));
        }
    }

    pub(crate) fn close_sheet(&mut self) {
        if self.sheet.take().is_some() {
            self.command(Command::GoBackTo(self.route.fragment()));
        }
    }

    pub(crate) fn announce(&mut self, sentence: &str) {
        append(&mut self.effects.announcement, sentence);
    }

    /// Plays the sound and its vibration, if the player has turned them on.
    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.preferences().sound {
            self.command(Command::PlaySound(sound));
        }
        if self.preferences().vibration {
            self.command(Command::Vibrate(sound));
        }
    }

    /// Wakes the screen after `millis`, and cancels any earlier wait.
    pub(crate) fn wait(&mut self, millis: u32) {
        self.effects.latest_wait = self.effects.latest_wait.wrapping_add(1);
        self.command(Command::After(millis, Timer::Wait(self.effects.latest_wait)));
    }

    /// The model of people whose likely moves the coach tells of.
    pub(crate) fn crowd(&self) -> RatedPlayer {
        self.preferences().crowd.player().unwrap_or_else(|| GameRating::of(&self.profile.facts).peer())
    }

    /// Advances an exercise, and carries out the wait or the sound that it asks for.
    pub(crate) fn advance_exercise(&mut self, exercise: &mut Exercise) {
        match exercise.advance(&self.knowledge) {
            Some(Cue::Pause(millis)) => self.wait(millis),
            Some(Cue::Solved) => self.sound(Sound::End(Ending::Win)),
            None => {}
        }
    }

    pub(crate) fn fetch_pack(&mut self) {
        self.pack = Pack::Loading;
        self.command(Command::FetchPack);
    }
}
