//! Keeps the work of the screen on show, and hands it back when that screen opens again.

use super::screen_list::{AnyScreen, ListedScreen};
use crate::coach::walkthrough::Walkthrough;
use crate::machine::alerts::AlertKind;
use crate::machine::route::Route;
use crate::machine::screen::Resumable;
use crate::machine::state::AppState;
use crate::model::people::work::{Lifespan, ShownWork};
use crate::text::t;

pub(super) struct WorkKeeper {
    slot: String,
    /// The work as it was after the last action. Only a change is stored for other tabs.
    json: String,
    work_of: fn(AnyScreen<'_>) -> Option<(String, Lifespan)>,
    /// The example that stood in front of the screen before a reload.
    example: Option<Walkthrough>,
}

impl WorkKeeper {
    /// Restores the work that was kept for the current route into a newly made machine.
    pub(super) fn resume<S: ListedScreen + Resumable>(
        machine: &mut S,
        from: Option<&Route>,
        state: &mut AppState,
    ) -> Self {
        let (slot, work) = (state.route.work_slot(state.clock.today()), &state.profile.work);
        let reloaded = work.tab.shown.as_ref().filter(|shown| shown.slot == slot && from.is_none());
        let example = reloaded.and_then(|shown| serde_json::from_str(shown.example.as_ref()?).ok());
        for plan in reloaded.iter().flat_map(|shown| &shown.plans) {
            state.knowledge.recall(plan.clone());
        }
        let stored = reloaded.map(|shown| shown.state.as_str()).or(work.get(&slot)).map(str::to_owned);
        let json =
            stored.clone().or_else(|| work_of::<S>(machine.typed()).map(|work| work.0)).unwrap_or_default();
        match stored.as_deref().map(serde_json::from_str) {
            Some(Ok(work)) => machine.resume(work, from, state),
            Some(Err(_)) => state.alerts.raise(AlertKind::Damage, t!("storage-damaged-work")),
            None => {}
        }
        Self { slot, json, work_of: work_of::<S>, example }
    }

    pub(super) fn take_example(&mut self) -> Option<Walkthrough> {
        self.example.take()
    }

    /// Stores the screen's work. Call this after every action, and before the screen is left.
    pub(super) fn keep(
        &mut self,
        screen: AnyScreen<'_>,
        example: Option<&Walkthrough>,
        state: &mut AppState,
    ) {
        let Some((json, lifespan)) = (self.work_of)(screen) else { return };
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

fn work_of<S: ListedScreen + Resumable>(screen: AnyScreen<'_>) -> Option<(String, Lifespan)> {
    let machine = S::find(screen)?;
    Some((serde_json::to_string(&machine.work()).ok()?, machine.lifespan()))
}
