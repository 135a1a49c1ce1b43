//! The one question that a newcomer is asked, and may ignore.

use leptos::prelude::*;

use super::action::PlayAction;
use crate::components::buttons::Buttons;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::handle::ScreenHandle;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::state::AppState;
use crate::model::record::experience::Experience;
use crate::model::training::lesson::Lesson;
use crate::text::t;

#[derive(Clone, Default, PartialEq)]
pub(super) struct WelcomeView {
    suggestion: Vec<Control<PlayAction>>,
    answers: Vec<Control<PlayAction>>,
}

impl WelcomeView {
    pub(super) fn of(state: &AppState) -> Self {
        Self { suggestion: suggestion(state), answers: answers(state) }
    }
}

#[component]
pub(super) fn Welcome(welcome: ScreenHandle<WelcomeView, PlayAction>) -> impl IntoView {
    let suggestion = welcome.controls(|view| &view.suggestion);
    view! {
        <div class="welcome">
            <Paragraph text=move || if suggestion.is_empty() { t!("welcome-question") } else { String::new() } />
            <Buttons class="suggestion" controls=suggestion />
            <Buttons class="segments" label=t!("welcome-question") controls=welcome.controls(|view| &view.answers) />
        </div>
    }
}

fn answers(state: &AppState) -> Vec<Control<PlayAction>> {
    let given = state.profile.facts.experience();
    let button = |experience: Experience| {
        Control::new(
            experience.name(),
            t!("welcome-answer", kind = experience.name()),
            PlayAction::Answer(experience),
        )
        .toggled(given == Some(experience))
        .ready_if(state.device.is_loaded)
    };
    Experience::ALL.map(button).into()
}

/// A link to a good place to begin, which replaces the question once that is answered.
pub(super) fn suggestion(state: &AppState) -> Vec<Control<PlayAction>> {
    let link = |experience: Experience| {
        let route = match experience {
            Experience::New => Route::Lesson(Lesson::FIRST),
            Experience::Played => Route::Puzzles(PuzzleSource::Rated),
            Experience::Good => Route::Openings,
        };
        Control::link("suggestion", t!("welcome-suggestion", kind = experience.name()), route)
    };
    Vec::from_iter(state.profile.facts.experience().map(link))
}
