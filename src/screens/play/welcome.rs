//! The one question that a newcomer is asked, and may ignore.

use leptos::prelude::*;

use super::machine::Play;
use crate::components::buttons::Buttons;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::handle::use_app;
use crate::machine::action::ScreenAction;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::state::AppState;
use crate::model::game::opponent::Opponent;
use crate::model::record::experience::Experience;
use crate::model::record::fact::FactKind;
use crate::model::training::lesson::Lesson;
use crate::text::t;

/// It sets the first rating, and chooses the opponent who has that rating too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WelcomeAnswer(pub Experience);

impl ScreenAction for WelcomeAnswer {
    type Machine = Play;

    fn update(self, play: &mut Play, state: &mut AppState) {
        // Another tab may have finished a game since the question was drawn.
        if !is_newcomer(state) {
            return;
        }
        if state.profile.facts.experience() != Some(self.0) {
            let id = state.new_id();
            state.profile.add_fact(id, FactKind::Experience(self.0));
        }
        play.pick(Some(Opponent::EvenMatch), state);
        state.announce(&t!("announce-first-rating", rating = self.0.first_rating()));
    }
}

pub(super) fn is_newcomer(state: &AppState) -> bool {
    state.profile.wins() == 0 && !state.profile.facts.games().any(|(_, game)| game.counts())
}

#[component]
pub(super) fn Welcome() -> impl IntoView {
    let app = use_app();
    let suggestion = app.select(suggestion);
    view! {
        <div class="welcome">
            <Paragraph text=move || if suggestion.read().is_empty() { t!("welcome-question") } else { String::new() } />
            <Buttons class="suggestion" controls=suggestion />
            <Buttons class="segments" label=t!("welcome-question") controls=app.select(answers) />
        </div>
    }
}

fn answers(state: &AppState) -> Vec<Control> {
    let given = state.profile.facts.experience();
    let button = |experience: Experience| {
        Control::new(
            experience.name(),
            t!("welcome-answer", kind = experience.name()),
            WelcomeAnswer(experience),
        )
        .toggled(given == Some(experience))
        .ready_if(state.is_loaded)
    };
    Experience::ALL.map(button).into()
}

/// Where to begin, besides Start. It takes the question's place.
pub(super) fn suggestion(state: &AppState) -> Vec<Control> {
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
