//! The space below the buttons: notices, advice and what can be done about it.

use leptos::prelude::*;

use super::controls::{Button, Offer, Text};
use super::notices::Notices;
use super::review::Review;
use crate::browser::{self, Handle};
use crate::state::{Event, Place, Session, Step, Study, level_blurb};

#[component]
pub fn Coach(game: Handle) -> impl IntoView {
    view! {
        <div class="coach">
            <p
                class="blurb"
                hidden=game.derive(|session| session.round().is_some() || session.study().is_some())
            >
                <Text value=game.derive(|session| level_blurb(session.settings().level).to_owned()) />
            </p>
            <Notices game place=Place::Board />
            <p
                class=game
                    .draw(|scene| if scene.advice.text.is_empty() { "unseen" } else { "advice" }.to_owned())
                aria-live="polite"
                aria-atomic="true"
                data-testid="advice"
            >
                <Text value=game.draw(|scene| scene.advice.text.clone()) />
            </p>
            <div class="chips">
                <Button
                    game
                    label="Show the best line"
                    offer=|session| Offer::when(session.advice().offers_line, true)
                    press=|game| game.send(Event::BestLine)
                />
                <Button
                    game
                    label="Try again"
                    class="chip lit"
                    offer=|session| in_study(session, |study| !study.errors().is_empty())
                    press=|game| game.send(Event::Study(Step::TryAgain))
                />
                <Button
                    game
                    label="Play on"
                    offer=|session| in_study(session, is_unfinished)
                    press=|game| game.send(Event::Study(Step::PlayOn))
                />
                <Button
                    game
                    label="Next error"
                    offer=|session| in_study(session, |study| study.is_retrying() && study.errors().len() > 1)
                    press=|game| game.send(Event::Study(Step::NextError))
                />
                <Button
                    game
                    label="Best move"
                    offer=|session| Offer::when(
                        session.study().is_some_and(is_unfinished),
                        session.best_step().is_some(),
                    )
                    press=|game| game.send(Event::Study(Step::Best))
                />
                <Button
                    game
                    label="Back to my game"
                    takes_a_place=true
                    offer=|session| Offer::when(session.has_parked_game() && session.study().is_none(), true)
                    press=|game| game.send(Event::Unpark)
                />
                <Button game label="Install" offer=install_offer press=browser::install />
            </div>
            <Review game />
        </div>
    }
}

fn in_study(session: &Session, is_shown: fn(&Study) -> bool) -> Offer {
    Offer::when(session.study().is_some_and(is_shown), true)
}

fn is_unfinished(study: &Study) -> bool {
    !study.shown().position().is_over()
}

/// Between games, so that it never distracts from one.
fn install_offer(session: &Session) -> Offer {
    let is_resting = session.study().is_none() && session.round().is_none_or(|round| round.is_over());
    Offer::when(session.is_installable() && is_resting, true)
}
