//! A button for each player, the field for a new one, and the card of the one who is playing.

use leptos::prelude::*;

use super::machine::{PlayersAction, PlayersPage};
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Heading, Paragraph};
use crate::components::control::Control;
use crate::components::fields::TextForm;
use crate::components::handle::{ScreenHandle, ViewModel, use_app};
use crate::components::notices::{Notices, OtherNotices, RecordNotices};
use crate::components::tools::export_chip;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::request::{ExportMedium, StorageRequest};
use crate::machine::state::AppState;
use crate::model::game::person::MAX_PLAYER_NAME_CHARS;
use crate::model::people::player_list::{LocalPlayer, PICTURES};
use crate::platform::scroll::reveal_answer;
use crate::text::{key, t};

#[derive(PartialEq)]
pub(crate) struct PlayersView {
    page: PlayersPage,
    players: Vec<Control<PlayersAction>>,
    own_name: String,
    pictures: Vec<Control<PlayersAction>>,
    delete_question: String,
    buttons: Vec<Control<PlayersAction>>,
}

impl ViewModel for PlayersView {
    type Screen = PlayersPage;

    fn of(page: &PlayersPage, state: &AppState) -> Self {
        let owner = &state.profile.players.owner;
        Self {
            page: *page,
            players: player_buttons(state),
            own_name: owner.label(),
            pictures: pictures(state),
            delete_question: t!("players-delete-question", player = owner.name()),
            buttons: buttons(page, state),
        }
    }
}

#[component]
pub(crate) fn PlayersScreen(screen: ScreenHandle<PlayersView, PlayersAction>) -> impl IntoView {
    let app = use_app();
    let add = Callback::new(move |name| {
        screen.send(PlayersAction::Add(name));
        !app.has_alert(AlertKind::Name) && !app.has_alert(AlertKind::Reply)
    });
    view! {
        <section class="page players">
            <Heading text=t!("players-title") />
            <OtherNotices />
            <Card title=t!("players-who")>
                <Buttons class="portraits" controls=screen.controls(|view| &view.players) />
                <Paragraph class="caption" text=t!("players-help", limit = MAX_PLAYER_NAME_CHARS) />
                <TextForm id="name" label=t!("players-name") button=t!("players-add") on_submit=add />
                <Notices only=AlertKind::Name />
            </Card>
            <OwnCard screen />
        </section>
    }
}

#[component]
fn OwnCard(screen: ScreenHandle<PlayersView, PlayersAction>) -> impl IntoView {
    let page = screen.select(|view| view.page);
    let rename = Callback::new(move |name| {
        screen.send(PlayersAction::Rename(name));
        false
    });
    Effect::new(move || {
        if page.get() == PlayersPage::AskingToDelete {
            reveal_answer();
        }
    });
    let question = screen.select(|view| view.delete_question.clone());
    view! {
        <Card title=t!("players-current")>
            <Paragraph class="own-name" text=screen.select(|view| view.own_name.clone()) />
            <Show when=move || page.get() == PlayersPage::Listing>
                <Buttons class="pictures" label=t!("players-picture") controls=screen.controls(|view| &view.pictures) />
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
            <Buttons class="chips offers" controls=screen.controls(|view| &view.buttons) />
            <RecordNotices />
        </Card>
    }
}

fn player_buttons(state: &AppState) -> Vec<Control<PlayersAction>> {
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

fn pictures(state: &AppState) -> Vec<Control<PlayersAction>> {
    let button = |(name, index): (&'static str, u8)| {
        Control::new(name, String::new(), Action::Request(StorageRequest::ChoosePicture(index)))
            .portrait(index.into())
            .name(t!("picture-name", kind = name))
            .toggled(usize::from(index) == state.profile.players.owner.picture())
    };
    PICTURES.into_iter().zip(0..).map(button).collect()
}

/// The button that begins a rename or a deletion shares its id with Cancel, so that the focus stays on it.
fn buttons(page: &PlayersPage, state: &AppState) -> Vec<Control<PlayersAction>> {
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
            export_chip(ExportMedium::Download).class("lit"),
            Control::new("ask", t!("button-cancel"), PlayersAction::Show(PlayersPage::Listing)),
            Control::button(key!("players-delete-for-good"), PlayersAction::Delete).class("danger"),
        ],
    }
}
