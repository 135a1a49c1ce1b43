//! Keeps the work of the screen on show, and hands it back when that screen opens again.

use std::any::Any;

use crate::coach::walkthrough::{ExampleOpener, OpenExample};
use crate::machine::alerts::AlertKind;
use crate::machine::screen::{Resumable, Screen};
use crate::machine::state::AppState;
use crate::model::people::work::{Lifespan, ShownWork};
use crate::text::t;

pub(super) struct WorkKeeper {
    slot: String,
    /// As it was after the last action. Only a change is stored for other tabs.
    json: String,
    work_of: fn(&dyn Screen) -> Option<(String, Lifespan)>,
    /// The example that stood in front of the screen before a reload.
    example: Option<String>,
}

impl WorkKeeper {
    /// Gives a machine that has just been made the work that `slot` has for it.
    pub(super) fn resume<M: Resumable>(machine: &mut M, slot: String, state: &mut AppState) -> Self {
        let work = &state.profile.work;
        let reloaded =
            work.tab.shown.as_ref().filter(|shown| shown.slot == slot && state.previous_route.is_none());
        let example = reloaded.and_then(|shown| shown.example.clone());
        for plan in reloaded.iter().flat_map(|shown| &shown.plans) {
            state.knowledge.recall(plan.clone());
        }
        let stored = reloaded.map(|shown| shown.state.as_str()).or(work.get(&slot)).map(str::to_owned);
        let json = stored.clone().or_else(|| work_of::<M>(machine).map(|work| work.0)).unwrap_or_default();
        match stored.as_deref().map(serde_json::from_str) {
            Some(Ok(work)) => machine.resume(work, state),
            Some(Err(_)) => state.alerts.raise(AlertKind::Damage, t!("storage-damaged-work")),
            None => {}
        }
        Self { slot, json, work_of: work_of::<M>, example }
    }

    pub(super) fn resume_example(
        &mut self,
        open: ExampleOpener,
        screen: &dyn Screen,
        state: &mut AppState,
    ) -> Option<Box<dyn OpenExample>> {
        open(Some((&self.example.take()?, screen.board_view(state)?.board.lineup)), state)
    }

    /// Call it after every action, and before the screen is left.
    pub(super) fn keep(
        &mut self,
        screen: &dyn Screen,
        example: Option<&dyn OpenExample>,
        state: &mut AppState,
    ) {
        let Some((json, lifespan)) = (self.work_of)(screen) else { return };
        if json != self.json {
            state.profile.work.keep(&self.slot, &json, lifespan);
            // An example that still waits for its code belongs to the work as it was.
            (self.json, self.example) = (json, None);
        }
        let example = example.and_then(OpenExample::stored).or_else(|| self.example.clone());
        let plans = state.knowledge.recent_plans(&state.board_view.game);
        state.profile.work.show(Some(ShownWork {
            slot: self.slot.clone(),
            state: self.json.clone(),
            example,
            plans,
        }));
    }
}

fn work_of<M: Resumable>(screen: &dyn Screen) -> Option<(String, Lifespan)> {
    let machine: &M = (screen as &dyn Any).downcast_ref()?;
    Some((serde_json::to_string(&machine.work()).ok()?, machine.lifespan()))
}
