//! The page. Components draw the session and send it events; they hold no rules.

mod actions;
mod board;
mod coach;
mod controls;
mod game;
mod notices;
mod options;
mod record;
mod review;

use leptos::prelude::*;

use self::game::Game;
use self::options::{OpenGame, Options};
use self::record::Record;
use crate::browser::Handle;

/// Everything that is hydrated. The help below it is plain HTML, which keeps it out of the wasm.
#[component]
pub fn App(game: Handle) -> impl IntoView {
    view! {
        <Game game />
        <fieldset class="cards" aria-label="More" disabled=game.derive(|session| !session.is_loaded())>
            <Options game />
            <Record game />
            <OpenGame game />
        </fieldset>
    }
}
