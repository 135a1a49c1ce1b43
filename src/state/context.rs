//! What every screen works with.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Sound;
use super::action::{Action, Command};
use super::alerts::Alerts;
use super::clock::Clock;
use super::id::derived_id;
use super::knowledge::Knowledge;
use super::preferences::Setting;
use super::profile::Profile;
use super::puzzles::Pack;
use crate::text::append;

/// The opponent's disc waits for the player's to land. It is longer than a slow double click,
/// whose second half therefore finds the opponent to move.
pub(crate) const REPLY_MILLIS: u32 = 550;

pub(crate) struct Context {
    pub profile: Profile,
    pub knowledge: Knowledge,
    pub pack: Pack,
    pub alerts: Alerts,
    pub clock: Clock,
    /// The worker could not fetch the opening book, and is trying again.
    pub lacks_book: bool,
    /// What a screen reader is to hear of the action in hand, besides the move and the status.
    pub news: String,
    pub commands: Vec<Command>,
    /// Counts waits, so that one that has been overtaken is ignored.
    wait: u32,
    rng: Xoshiro256PlusPlus,
}

impl Context {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            profile: Profile::default(),
            knowledge: Knowledge::default(),
            pack: Pack::default(),
            alerts: Alerts::default(),
            clock: Clock::default(),
            lacks_book: false,
            news: String::new(),
            commands: Vec::new(),
            wait: 0,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub(crate) fn new_id(&mut self) -> u64 {
        derived_id(&[self.rng.next_u64()])
    }

    pub(crate) fn is_on(&self, setting: Setting) -> bool {
        self.profile.preferences.is_on(setting)
    }

    pub(crate) fn announce(&mut self, news: &str) {
        append(&mut self.news, news);
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.is_on(Setting::Sound) {
            self.commands.push(Command::Play(sound));
        }
    }

    /// Has the screen woken after a while. It replaces any earlier wait.
    pub(crate) fn wait(&mut self, millis: u32) {
        self.wait = self.wait.wrapping_add(1);
        self.commands.push(Command::After(millis, Action::Waited(self.wait)));
    }

    pub(crate) fn is_latest_wait(&self, wait: u32) -> bool {
        wait == self.wait
    }
}
