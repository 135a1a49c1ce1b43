//! The one question that a newcomer is asked, and may ignore.

use leptos::prelude::*;

use super::machine::Play;
use crate::components::buttons::Buttons;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::handle::use_app;
use crate::model::action::ScreenAction;
use crate::model::context::Context;
use crate::model::experience::Experience;
use crate::model::facts::fact::FactKind;
use crate::model::lesson::Lesson;
use crate::model::opponent::Opponent;
use crate::model::route::{PuzzleSource, Route};
use crate::text::t;

/// It sets the first rating, and chooses the opponent who has that rating too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WelcomeAnswer(pub Experience);

impl ScreenAction for WelcomeAnswer {
    type Machine = Play;

    fn update(self, play: &mut Play, cx: &mut Context) {
        // Another tab may have finished a game since the question was drawn.
        if !is_newcomer(cx) {
            return;
        }
        if cx.profile.facts.experience() != Some(self.0) {
            let id = cx.new_id();
            cx.profile.add_fact(id, FactKind::Experience(self.0));
        }
        play.pick(Some(Opponent::EvenMatch), cx);
        cx.announce(&t!("announce-first-rating", rating = self.0.first_rating()));
    }
}

pub(super) fn is_newcomer(cx: &Context) -> bool {
    cx.profile.wins() == 0 && !cx.profile.facts.games().any(|(_, game)| game.counts())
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

fn answers(cx: &Context) -> Vec<Control> {
    let given = cx.profile.facts.experience();
    let button = |experience: Experience| {
        Control::new(
            experience.name(),
            t!("welcome-answer", kind = experience.name()),
            WelcomeAnswer(experience),
        )
        .toggled(given == Some(experience))
        .ready_if(cx.is_loaded)
    };
    Experience::ALL.map(button).into()
}

/// Where to begin, besides Start. It takes the question's place.
pub(super) fn suggestion(cx: &Context) -> Vec<Control> {
    let link = |experience: Experience| {
        let route = match experience {
            Experience::New => Route::Lesson(Lesson::FIRST),
            Experience::Played => Route::Puzzles(PuzzleSource::Rated),
            Experience::Good => Route::Openings,
        };
        Control::link("suggestion", t!("welcome-suggestion", kind = experience.name()), route)
    };
    Vec::from_iter(cx.profile.facts.experience().map(link))
}
