//! What the player is in the middle of on each screen. It outlives a reload and a visit elsewhere.
//!
//! A screen says what its work is by implementing `Resumable`. The app does the rest,
//! and keeps the work in a slot that is named after the screen's address.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::model::clock::Day;
use crate::model::game::knowledge::KnownPlan;
use crate::model::work_store::{Recency, WorkStore};

/// There is no end to the addresses with moves or a date in them, so the number of their slots is limited.
const NUMBERED_SLOTS_KEPT: usize = 30;
/// Reset wipes progress, and keeps what the player has written.
const SLOT_THAT_OUTLIVES_RESET: &str = "analyse";

/// How long a screen's work is worth keeping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lifespan {
    /// The work is kept until the screen is left, as with a solved exercise.
    Screen,
    /// The work is kept until the tab is closed.
    Tab,
    /// The work is kept on the device, and any tab can resume it.
    Device,
}

/// A screen's work as it was last changed by any tab.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DeviceWork {
    pub state: String,
    recency: u32,
}

impl Recency for DeviceWork {
    fn recency(&self) -> u32 {
        self.recency
    }

    fn with_recency(self, recency: u32) -> Self {
        Self { recency, ..self }
    }
}

/// The work of the screen on show, which a reload restores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ShownWork {
    pub slot: String,
    pub state: String,
    /// The coach's example that is open in front of the screen.
    pub example: Option<String>,
    pub plans: Vec<KnownPlan>,
}

/// This tab's own copies, which no other tab can change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TabWork {
    pub shown: Option<ShownWork>,
    /// The work that this tab has changed, by slot.
    pub changed: IndexMap<String, String>,
    /// The address of the screen under the Settings sheet, while the address bar shows the sheet's address.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub under_settings: String,
    /// The player is being led through the day's practice.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub follows_today: bool,
    /// The day on which the practice last went on from the mistakes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_mistakes_on: Option<Day>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct WorkInHand {
    pub tab: TabWork,
    pub device: WorkStore<String, DeviceWork>,
    pub is_tab_unsaved: bool,
}

impl WorkInHand {
    pub(crate) fn is_saved(&self) -> bool {
        !self.is_tab_unsaved && self.device.unsaved.is_empty()
    }

    pub(crate) fn get(&self, slot: &str) -> Option<&str> {
        self.tab.changed.get(slot).or(self.device.get(slot).map(|work| &work.state)).map(String::as_str)
    }

    /// Records the work that a reload will restore.
    pub(crate) fn show(&mut self, shown: Option<ShownWork>) {
        self.is_tab_unsaved |= self.tab.shown != shown;
        self.tab.shown = shown;
    }

    pub(crate) fn note_under_settings(&mut self, fragment: String) {
        self.is_tab_unsaved |= self.tab.under_settings != fragment;
        self.tab.under_settings = fragment;
    }

    pub(crate) fn follow_today(&mut self, follows: bool) {
        self.is_tab_unsaved |= self.tab.follows_today != follows;
        self.tab.follows_today = follows;
    }

    pub(crate) fn leave_mistakes(&mut self, today: Day) {
        self.is_tab_unsaved = true;
        self.tab.left_mistakes_on = Some(today);
    }

    /// Stores work that this tab has changed, for as long as `lifespan` says.
    pub(crate) fn keep(&mut self, slot: &str, state: &str, lifespan: Lifespan) {
        self.forget(slot);
        if lifespan != Lifespan::Screen {
            self.tab.changed.insert(slot.into(), state.into());
            self.is_tab_unsaved = true;
        }
        if lifespan == Lifespan::Device {
            self.device.keep_as_latest(slot.into(), DeviceWork { state: state.into(), recency: 0 });
            let is_numbered = |slot: &String| slot.bytes().any(|byte| byte.is_ascii_digit());
            if let Some(oldest) = self.device.oldest_beyond(NUMBERED_SLOTS_KEPT, is_numbered) {
                self.forget(&oldest);
            }
        }
    }

    pub(crate) fn reset(&mut self) {
        let slots: Vec<String> =
            self.tab.changed.keys().chain(self.device.iter().map(|(slot, _)| slot)).cloned().collect();
        for slot in slots.iter().filter(|&slot| slot != SLOT_THAT_OUTLIVES_RESET) {
            self.forget(slot);
        }
    }

    fn forget(&mut self, slot: &str) {
        self.is_tab_unsaved |= self.tab.changed.swap_remove(slot).is_some();
        self.device.forget(&slot.to_owned());
    }
}
