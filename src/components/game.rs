//! The first screen: who is who, the status, the board and what goes with it.

use four_engine::{Level, Outcome};
use leptos::prelude::*;

use super::actions::Actions;
use super::board::Board;
use super::coach::Coach;
use super::controls::{Select, Text};
use super::options::change_settings;
use crate::browser::{self, Handle};
use crate::state::{Scene, level_title};

#[component]
pub fn Game(game: Handle) -> impl IntoView {
    // With a tabindex, a click anywhere in the game lets the keys work.
    view! {
        <section
            class="game"
            aria-label="Game"
            tabindex="-1"
            on:keydown=move |press| browser::key_press(game, &press)
        >
            <h1>"Four in a Row"</h1>
            <ScoreBar game />
            <p class=game.draw(status_class) data-testid="status">
                <Text value=game.draw(|scene| scene.status.clone()) />
            </p>
            <Board game />
            <Actions game />
            <Coach game />
            <a class="more" href="#options">
                "Options, record and help"
            </a>
            <p class="unseen" aria-live="polite" aria-atomic="true" data-testid="announcer">
                <Text value=game.derive(|session| session.speech().to_owned()) />
            </p>
        </section>
    }
}

#[component]
fn ScoreBar(game: Handle) -> impl IntoView {
    let who = game.draw(|scene| if scene.seats.two_players { "Two players" } else { "You: Blue" }.to_owned());
    view! {
        <div class="score-bar">
            <p class="who">
                <Text value=who />
            </p>
            <p class="wins">
                "Wins" <b data-testid="wins">
                    <Text value=game.derive(|session| session.ledger().wins.to_string()) />
                </b>
            </p>
            <Select
                game
                id="level"
                label="Level"
                names=Level::ALL.map(|level| (level.name(), level_title(level))).to_vec()
                chosen=|session| session.settings().level as usize
                choose=|game, index| change_settings(game, &|settings| settings.level = Level::ALL[index])
            />
        </div>
    }
}

/// The status wears the colour of the side to move, or of the winner.
fn status_class(scene: &Scene) -> String {
    let position = scene.game.position();
    let colour = |side| if scene.is_blue(side) { "blue" } else { "yellow" };
    let mood = match position.outcome() {
        Some(Outcome::Won { winner, .. }) => colour(winner),
        Some(Outcome::Draw) => "",
        None => colour(position.side_to_move()),
    };
    format!("status {mood}{}", if scene.status == "Thinking" { " thinking" } else { "" })
}
