//! A button for each player, the field for a new one, and the card of the one who is playing.

use leptos::prelude::*;

use super::machine::{PlayersAction, PlayersPage};
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Heading, Paragraph};
use crate::components::control::Control;
use crate::components::fields::TextForm;
use crate::components::handle::{use_app, use_screen};
use crate::components::notices::Notices;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::request::StorageRequest;
use crate::machine::state::AppState;
use crate::model::game::person::MAX_PLAYER_NAME_CHARS;
use crate::model::people::player_list::{LocalPlayer, PICTURES};
use crate::platform::focus::reveal_answer;
use crate::text::{key, t};

#[component]
pub(crate) fn PlayersScreen() -> impl IntoView {
    let app = use_app();
    let add = Callback::new(move |name| {
        app.send(PlayersAction::Add(name));
        app.read(|state| {
            [AlertKind::Name, AlertKind::Reply].iter().all(|&kind| state.alerts.text(kind).is_none())
        })
    });
    view! {
        <section class="page players">
            <Heading text=t!("players-title") />
            <Notices />
            <Card title=t!("players-who")>
                <Buttons class="portraits" controls=app.select(members) />
                <Paragraph class="caption" text=t!("players-help", limit = MAX_PLAYER_NAME_CHARS) />
                <TextForm id="name" label=t!("players-name") button=t!("players-add") on_submit=add />
                <Notices only=AlertKind::Name />
            </Card>
            <OwnCard />
        </section>
    }
}

#[component]
fn OwnCard() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen::<PlayersPage>());
    let page = screen.select(|page, _| *page);
    let rename = Callback::new(move |name| {
        app.send(PlayersAction::Rename(name));
        false
    });
    Effect::new(move || {
        if page.get() == PlayersPage::AskingToDelete {
            reveal_answer();
        }
    });
    let question =
        app.select(|state| t!("players-delete-question", player = state.profile.players.owner.name()));
    view! {
        <Card title=t!("players-current")>
            <Paragraph class="own-name" text=app.select(|state| state.profile.players.owner.label()) />
            <Show when=move || page.get() == PlayersPage::Listing>
                <Buttons class="pictures" label=t!("players-picture") controls=app.select(pictures) />
            </Show>
            <Show when=move || page.get() == PlayersPage::Renaming>
                <TextForm id="new-name" label=t!("players-new-name") button=t!("button-save") on_submit=rename />
                <Notices only=AlertKind::NewName />
            </Show>
            <Show when=move || page.get() == PlayersPage::AskingToDelete>
                <div class="notice" role="alert">
                    <Paragraph text=question />
                </div>
            </Show>
            <Buttons class="chips offers" controls=screen.select(buttons) />
            <Notices only=AlertKind::Record />
        </Card>
    }
}

fn members(state: &AppState) -> Vec<Control> {
    let players = &state.profile.players;
    let button = |player: &LocalPlayer| {
        Control::new(
            player.key_prefix.0,
            player.label(),
            Action::Request(StorageRequest::SwitchTo(player.key_prefix)),
        )
        .portrait(player.picture())
        .current_if(player.key_prefix == players.owner.key_prefix)
    };
    players.all.iter().map(button).collect()
}

fn pictures(state: &AppState) -> Vec<Control> {
    let button = |(name, index): (&'static str, u8)| {
        Control::new(name, String::new(), Action::Request(StorageRequest::ChoosePicture(index)))
            .portrait(index.into())
            .name(t!("picture-name", kind = name))
            .toggled(usize::from(index) == state.profile.players.owner.picture())
    };
    PICTURES.into_iter().zip(0..).map(button).collect()
}

/// A button that opens a step becomes the one that ends it, and so keeps the focus.
fn buttons(page: &PlayersPage, state: &AppState) -> Vec<Control> {
    let show = |text, page| Control::new("show", text, PlayersAction::Show(page));
    match page {
        PlayersPage::Listing => {
            let delete =
                Control::new("ask", t!("players-delete"), PlayersAction::Show(PlayersPage::AskingToDelete));
            let rename = show(t!("button-rename"), PlayersPage::Renaming);
            [rename].into_iter().chain(state.profile.players.is_shared().then_some(delete)).collect()
        }
        PlayersPage::Renaming => vec![show(t!("button-cancel"), PlayersPage::Listing)],
        PlayersPage::AskingToDelete => vec![
            Control::button(key!("button-export"), Action::Request(StorageRequest::Export)).class("lit"),
            Control::new("ask", t!("button-cancel"), PlayersAction::Show(PlayersPage::Listing)),
            Control::button(key!("players-delete-for-good"), PlayersAction::Delete).class("danger"),
        ],
    }
}
