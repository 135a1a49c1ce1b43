//! What the player is in the middle of on each screen. It outlives a reload and a visit elsewhere.
//!
//! A screen says what its work is by implementing `Resumable`. The app does the rest,
//! and keeps the work in a slot that is named after the screen's address.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::model::game::knowledge::KnownPlan;
use crate::model::work_store::{Recency, WorkStore};

/// Addresses with moves or a date in them are endless, so only so many of their slots are kept.
const NUMBERED_SLOTS_KEPT: usize = 30;
/// Reset wipes progress, and keeps what the player has written.
const SLOT_THAT_OUTLIVES_RESET: &str = "analyse";

/// How long a screen's work is worth keeping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lifespan {
    /// Until the screen is left, as with an exercise that is solved.
    Screen,
    /// Until the tab is closed.
    Tab,
    /// Any tab can take it up.
    Device,
}

/// Work as any tab last changed it.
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

/// The screen on show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ShownWork {
    pub slot: String,
    pub state: String,
    /// The coach's example that stands in front of it.
    pub example: Option<String>,
    pub plans: Vec<KnownPlan>,
}

/// This tab's own copies, which no other tab can change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TabWork {
    pub shown: Option<ShownWork>,
    /// By slot, what this tab has changed.
    pub changed: IndexMap<String, String>,
    /// The address of the screen that Settings lies over, while its own is in the address bar.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub under_settings: String,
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

    /// Notes what a reload is to come back to.
    pub(crate) fn show(&mut self, shown: Option<ShownWork>) {
        self.is_tab_unsaved |= self.tab.shown != shown;
        self.tab.shown = shown;
    }

    pub(crate) fn note_under_settings(&mut self, fragment: String) {
        self.is_tab_unsaved |= self.tab.under_settings != fragment;
        self.tab.under_settings = fragment;
    }

    /// Call it when this tab has changed the work.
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
