//! The Today card for a returning player: the day's practice.

use leptos::prelude::*;

use super::action::PlayAction;
use super::machine::is_between_games;
use crate::components::buttons::Buttons;
use crate::components::card::Card;
use crate::components::control::Control;
use crate::components::controls::Controls;
use crate::components::friend_links::friends_link;
use crate::components::tools::even_match_chip;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::state::AppState;
use crate::model::people::friend::games::FriendGames;
use crate::model::training::openings::{OpeningMemory, Standing};
use crate::model::training::puzzles::daily;
use crate::model::training::puzzles::mistakes::Workload;
use crate::text::t;

#[component]
pub(super) fn Today(tasks: Controls) -> impl IntoView {
    view! {
        <Show when=move || !tasks.is_empty()>
            <Card class="today" title=t!("today-title")>
                <Buttons class="list" controls=tasks />
            </Card>
        </Show>
    }
}

pub(super) fn is_shown(state: &AppState) -> bool {
    state.profile.facts.has_activity() && is_between_games(state)
}

pub(super) fn tasks(state: &AppState) -> Vec<Control<PlayAction>> {
    if !is_shown(state) {
        return Vec::new();
    }
    let (facts, today) = (&state.profile.facts, state.clock.today());
    let done_if = |is_done: bool, task: Control<PlayAction>| {
        if is_done { task.class("done").detail(t!("learn-done")) } else { task }
    };
    let due = |count: usize| t!("today-due", count = count);

    let memory = OpeningMemory::of(facts);
    let moves_due = memory.count(Standing::Due, today);
    let has_learned = memory.last_learned == Some(today) || memory.count(Standing::New, today) == 0;
    let openings = Control::link("openings", t!("openings-title"), Route::OpeningPractice(None))
        .detail(if moves_due > 0 { due(moves_due) } else { t!("today-new-opening") });

    let mistakes =
        Control::link("mistakes", t!("puzzles-mistakes-title"), Route::Puzzles(PuzzleSource::Mistakes));
    // A game's mistakes join Today on the next day, or as soon as Puzzles has found them.
    let mistakes = Workload::of(facts, today).map(|workload| match workload {
        Workload::Uncounted => mistakes.detail(t!("today-latest-games")),
        Workload::Due(count) => mistakes.detail(due(count)),
        Workload::Done => done_if(true, mistakes),
    });

    let puzzle = Control::link("daily", t!("invite-daily"), Route::Puzzles(PuzzleSource::Daily(None)));
    let mut games_today = facts.games().rev().take_while(|(_, game)| game.day == today);
    let practice = [
        Some(done_if(moves_due == 0 && has_learned, openings)),
        mistakes,
        Some(done_if(daily::is_solved_on_time(facts, today), puzzle)),
        Some(done_if(games_today.any(|(_, game)| game.rival.even_match().is_some()), even_match_chip())),
        (!FriendGames::of(facts).0.is_empty()).then(friends_link),
    ];
    practice.into_iter().flatten().collect()
}
