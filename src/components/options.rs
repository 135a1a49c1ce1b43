//! The options, and the field for pasted games.

use leptos::html::Input;
use leptos::prelude::*;

use super::controls::Select;
use super::notices::Notices;
use crate::browser::{self, Handle};
use crate::state::{Event, Place, Session, Settings, Starter, Topic};

/// The package's version, and a label that whoever builds it may add.
const VERSION: &str = env!("CARGO_PKG_VERSION");
const BUILD_LABEL: Option<&str> = option_env!("FOUR_IN_A_ROW_BUILD_LABEL");

pub fn change_settings(game: Handle, change: &dyn Fn(&mut Settings)) {
    let mut settings = game.peek(Session::settings);
    change(&mut settings);
    game.send(Event::Set(settings));
}

#[component]
pub fn Options(game: Handle) -> impl IntoView {
    view! {
        <section class="card" id="options">
            <h2>"Options"</h2>
            <Select
                game
                id="players"
                label="Players"
                names=vec![("1", "One player"), ("2", "Two players")]
                chosen=|session| session.settings().two_players.into()
                choose=|game, index| change_settings(game, &|settings| settings.two_players = index == 1)
            />
            <Select
                game
                id="starter"
                label="Who starts"
                names=vec![("player", "You (Blue)"), ("computer", "Computer (Yellow)"), ("turns", "By turns")]
                chosen=|session| session.settings().starter as usize
                choose=|game, index| change_settings(game, &|settings| settings.starter = Starter::ALL[index])
            />
            <p class="caption">"Once a disc has been dropped, these two wait for the next game."</p>
            <Switch game label="Show every column’s verdict" setting=|settings| &mut settings.verdicts />
            <Switch game label="Sound" setting=|settings| &mut settings.sound />
            <p class="caption" data-testid="version">
                {format!("Version {VERSION} {}", BUILD_LABEL.unwrap_or_default())}
            </p>
        </section>
    }
}

#[component]
fn Switch(game: Handle, label: &'static str, setting: fn(&mut Settings) -> &mut bool) -> impl IntoView {
    view! {
        <label class="field">
            {label}
            <input
                type="checkbox"
                autocomplete="off"
                prop:checked=game.derive(move |session| *setting(&mut session.settings()))
                on:change=move |change| change_settings(
                    game,
                    &|settings| *setting(settings) = event_target_checked(&change),
                )
            />
        </label>
    }
}

#[component]
pub fn OpenGame(game: Handle) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    let open = move |submit: leptos::ev::SubmitEvent| {
        submit.prevent_default();
        let Some(field) = field.get_untracked() else { return };
        game.send(Event::Pasted(field.value()));
        if game.peek(|session| session.notices().iter().all(|notice| notice.topic != Topic::Paste)) {
            field.set_value("");
            browser::show_board();
        }
    };
    view! {
        <section class="card">
            <h2>"Open a game"</h2>
            <form class="paste" on:submit=open>
                <label for="paste">"Moves or a link"</label>
                <input
                    id="paste"
                    type="text"
                    placeholder="4453"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    node_ref=field
                />
                <button class="chip">"Open"</button>
            </form>
            <Notices game place=Place::Paste />
        </section>
    }
}
