//! The row of buttons by the board. Only Start is there before the first game.

use leptos::prelude::*;

use super::controls::{Button, Offer, Text};
use crate::browser::{self, Handle};
use crate::state::{Event, Round, Session, Step, Study};

const UNDO: &str = "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10";
const REDO: &str = "m16 5 4 4-4 4m4-4H9.5a5 5 0 0 0 0 10H14";
const HINT: &str = "M10 21h4m-5-4v-1.7a6.2 6.2 0 1 1 6 0V17z";
const REVIEW: &str = "M4 4v16h16M8 14l3.5-5 3.5 3 5-6";
const SHARE: &str = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
const BACK: &str = "m15 5-7 7 7 7";
const NEXT: &str = "m9 5 7 7-7 7";
const CLOSE: &str = "M6 6l12 12M18 6 6 18";

#[component]
pub fn Actions(game: Handle) -> impl IntoView {
    let class = game.derive(|session| {
        match session.round() {
            None if session.study().is_none() => "start alone",
            Some(round) if round.is_over() && session.study().is_none() => "start",
            _ => "start quiet",
        }
        .to_owned()
    });
    let label = game.derive(|session| session.round().map_or("Start", |_| "New game").to_owned());
    view! {
        <div class="actions">
            <button
                type="button"
                class=class
                disabled=game.derive(|session| !session.is_loaded())
                on:click=move |click| {
                    if !browser::is_repeat_click(&click)
                        || game.peek(|session| session.round().is_none_or(Round::is_over))
                    {
                        game.send(Event::NewGame);
                    }
                }
            >
                <Text value=label />
            </button>
            <Button
                game
                label="Undo"
                class="tool first"
                icon=UNDO
                offer=|session| in_play(session, |_| true, Round::can_undo)
                press=|game| game.send(Event::Undo)
            />
            <Button
                game
                label="Redo"
                class="tool second"
                icon=REDO
                offer=|session| in_play(session, |_| true, Round::can_redo)
                press=|game| game.send(Event::Redo)
            />
            <Button
                game
                label="Hint"
                class="tool third"
                icon=HINT
                takes_a_place=true
                offer=|session| in_play(session, |round| !round.is_over(), Round::awaits_human)
                press=|game| game.send(Event::Hint)
            />
            <Button
                game
                label="Review"
                class="tool third lit"
                icon=REVIEW
                takes_a_place=true
                offer=|session| in_play(session, Round::is_over, |_| true)
                press=|game| game.send(Event::Review)
            />
            <Button
                game
                label="Back"
                class="tool first step-back"
                icon=BACK
                offer=|session| Offer::when(
                    session.study().is_some(),
                    session.study().is_some_and(Study::can_go_back),
                )
                press=|game| game.send(Event::Study(Step::Back))
            />
            <Button
                game
                label="Next"
                class="tool second"
                icon=NEXT
                offer=|session| Offer::when(session.study().is_some(), session.can_step_forward())
                press=|game| game.send(Event::Study(Step::Forward))
            />
            <Button
                game
                label="Close"
                class="tool third"
                icon=CLOSE
                takes_a_place=true
                offer=|session| Offer::when(session.study().is_some(), true)
                press=|game| game.send(Event::Study(Step::Close))
            />
            <Button
                game
                label="Share"
                class="tool fourth"
                icon=SHARE
                takes_a_place=true
                offer=share_offer
                press=browser::share
            />
        </div>
    }
}

fn in_play(session: &Session, is_shown: fn(&Round) -> bool, is_ready: fn(&Round) -> bool) -> Offer {
    let round = session.round().filter(|_| session.study().is_none());
    round.map_or(Offer::Hidden, |round| Offer::when(is_shown(round), is_ready(round)))
}

fn share_offer(session: &Session) -> Offer {
    if session.study().is_some() {
        Offer::Ready
    } else {
        in_play(session, |_| true, |round| round.played() > 0)
    }
}
