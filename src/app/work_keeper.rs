//! Keeps the work of the screen on show, and hands it back when that screen opens again.

use crate::coach::walkthrough::Walkthrough;
use crate::machine::alerts::AlertKind;
use crate::machine::route::Route;
use crate::machine::screen::Resumable;
use crate::machine::state::AppState;
use crate::model::people::work::{Lifespan, ShownWork};
use crate::text::t;

/// A screen's work as JSON, which needs no concrete type. The defaults suit a screen that has no work.
pub(crate) trait KeepsWork {
    fn work_json(&self) -> Option<(String, Lifespan)> {
        None
    }

    fn resume_json(&mut self, _: &str, _from: Option<&Route>, _: &mut AppState) {}
}

impl<S: Resumable> KeepsWork for S {
    fn work_json(&self) -> Option<(String, Lifespan)> {
        Some((serde_json::to_string(&self.work()).ok()?, self.lifespan()))
    }

    fn resume_json(&mut self, json: &str, from: Option<&Route>, state: &mut AppState) {
        match serde_json::from_str(json) {
            Ok(work) => self.resume(work, from, state),
            Err(_) => state.alerts.raise(AlertKind::Damage, t!("storage-damaged-work")),
        }
    }
}

pub(super) struct WorkKeeper {
    slot: String,
    /// The work as it was after the last action. Only a change is stored for other tabs.
    json: String,
    /// The example that stood in front of the screen before a reload.
    example: Option<Walkthrough>,
}

impl WorkKeeper {
    /// Restores the work that was kept for the current route into a newly made machine.
    /// Returns `None` if the screen has no work to keep.
    pub(super) fn resume(
        machine: &mut dyn KeepsWork,
        from: Option<&Route>,
        state: &mut AppState,
    ) -> Option<Self> {
        let Some((fresh, _)) = machine.work_json() else {
            state.profile.work.show(None);
            return None;
        };
        let (slot, work) = (state.route.work_slot(state.clock.today()), &state.profile.work);
        let reloaded = work.tab.shown.as_ref().filter(|shown| shown.slot == slot && from.is_none());
        let example = reloaded.and_then(|shown| serde_json::from_str(shown.example.as_ref()?).ok());
        for plan in reloaded.iter().flat_map(|shown| &shown.plans) {
            state.knowledge.recall(plan.clone());
        }
        let stored = reloaded.map(|shown| shown.state.as_str()).or(work.get(&slot)).map(str::to_owned);
        if let Some(json) = &stored {
            machine.resume_json(json, from, state);
        }
        Some(Self { slot, json: stored.unwrap_or(fresh), example })
    }

    pub(super) fn take_example(&mut self) -> Option<Walkthrough> {
        self.example.take()
    }

    /// Stores the screen's work. Call this after every action, and before the screen is left.
    pub(super) fn keep(
        &mut self,
        machine: &dyn KeepsWork,
        example: Option<&Walkthrough>,
        state: &mut AppState,
    ) {
        let Some((json, lifespan)) = machine.work_json() else { return };
        if json != self.json {
            state.profile.work.keep(&self.slot, &json, lifespan);
            self.json = json;
        }
        state.profile.work.show(Some(ShownWork {
            slot: self.slot.clone(),
            state: self.json.clone(),
            example: example.and_then(|example| serde_json::to_string(example).ok()),
            plans: state.knowledge.recent_plans(&state.board_view.game),
        }));
    }
}
