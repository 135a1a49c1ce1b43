//! Keeps a tab's [`Profile`] and the device's storage in step.
//!
//! A tab reads before each action and writes after it. It writes only what it has changed, so it
//! never replaces what it has not read, and what storage refuses waits for the next time.

mod facts;
mod games;
mod open_game;
mod settings;
mod values;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub(crate) use self::facts::Imported;
pub(super) use self::facts::surplus_fact;
pub(crate) use self::values::Trouble;
use self::values::Values;
use super::{Area, Blocked, Storage};
use crate::state::clock::Clock;
use crate::state::id::derived_id;
use crate::state::profile::{Profile, Unsaved};

const DRAFT: &str = "analysis";

pub(crate) struct Saves {
    values: Values,
    facts: facts::Seen,
    /// The version 1 rounds to mark as taken over, once they are stored.
    upgraded_games: Option<String>,
    /// Whether storage has been read whole yet. Until then nothing is written.
    has_read: bool,
    rng: Xoshiro256PlusPlus,
}

impl Saves {
    pub(crate) fn new(storage: Box<dyn Storage>, seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            values: Values::new(storage),
            facts: facts::Seen::default(),
            upgraded_games: None,
            has_read: false,
            rng,
        }
    }

    /// Takes in what other tabs have stored. Returns whether all of it could be read.
    pub(crate) fn read(&mut self, profile: &mut Profile, clock: Clock) -> bool {
        let result = self.read_all(profile, clock);
        self.values.note(result)
    }

    fn read_all(&mut self, profile: &mut Profile, clock: Clock) -> Result<(), Blocked> {
        let keys = self.values.keys()?;
        self.read_settings(profile)?;
        self.read_games(profile, &keys)?;
        self.read_facts(profile, &keys, clock)?;
        if !self.has_read {
            self.resume_game(profile)?;
            if !profile.unsaved.draft {
                profile.draft = self.values.of_tab_or_device(DRAFT)?.map(|found| found.1).unwrap_or_default();
            }
        }
        self.has_read = true;
        Ok(())
    }

    /// Stores what this tab has changed. Call it only straight after a read that succeeded.
    pub(crate) fn write(&mut self, profile: &mut Profile) {
        // A game is not stored as finished before its result is, or a reload would lose the result.
        let results = self.write_facts(profile);
        let games = self.write_games(profile, results.is_ok());
        let settings = self.write_settings(profile);
        let draft = self.write_draft(profile);
        self.values.note(results.and(games).and(settings).and(draft));
    }

    fn write_draft(&mut self, profile: &mut Profile) -> Result<(), Blocked> {
        if profile.unsaved.draft {
            self.values.set_for_tab_and_device(DRAFT, &profile.draft)?;
            profile.unsaved.draft = false;
        }
        Ok(())
    }

    pub(crate) fn is_all_saved(profile: &Profile) -> bool {
        profile.unsaved == Unsaved::default()
    }

    /// Whether a write has gone through since storage last refused one. If so, the next refusal is news again.
    pub(crate) fn has_recovered(&mut self) -> bool {
        self.values.forget_refusal()
    }

    /// What has gone wrong since this was last asked. Each kind is reported once.
    pub(crate) fn take_troubles(&mut self) -> Vec<Trouble> {
        self.values.take_troubles()
    }

    fn random_id(&mut self) -> u64 {
        derived_id(&[self.rng.next_u64()])
    }

    fn remove(&mut self, key: &str) -> Result<(), Blocked> {
        self.values.storage.set(Area::Device, key, None)
    }
}
