//! Play: the first screen, and the game.

mod score_bar;
mod setup;

use leptos::prelude::*;

use self::score_bar::ScoreBar;
use self::setup::{GameSetup, is_between_games};
use super::controls::{Buttons, Card, Item, Paragraph, icons};
use super::move_list;
use super::table::{Table, analyse_chip, hint_tool, sender, share_tool, threats_chip};
use crate::browser::Handle;
use crate::components::boxed::Boxed;
use crate::state::action::{Action, DeviceCommand};
use crate::state::app::App;
use crate::state::facts::Origin;
use crate::state::names;
use crate::state::play::{Play, PlayAction, Suggestion};
use crate::state::review::ReviewedGame;
use crate::state::route::Route;
use crate::state::tree::MoveTree;
use crate::text::{escape, key, t};

#[component]
pub(super) fn PlayScreen(app: Handle) -> impl IntoView {
    view! {
        <Table
            app
            class="play"
            title=app.words(key!("app-name"))
            bar=view! { <ScoreBar app /> }.boxed()
            tools
            chips
        >
            <GameSetup app />
            <Buttons class="chips" items=app.select(install) on_press=sender(app) />
            <Card class="so-far" title=t!("moves-title")>
                <ol class="moves" inner_html=app.select(moves_so_far)></ol>
                <Paragraph
                    class="caption"
                    text=app.select(|app| if app.stage.game.is_empty() { t!("moves-none") } else { String::new() })
                />
            </Card>
            <Buttons
                class="list invitations"
                items=app.select(super::learn::invitations)
                on_press=sender(app)
            />
        </Table>
    }
}

fn review(app: &App) -> Option<Item> {
    let subject = ReviewedGame::of_open(app.cx.profile.current_game()?)?;
    Some(Item::button(key!("button-review"), Action::Go(Route::Review(subject))))
}

fn tools(app: &App) -> Vec<Item> {
    let Some(round) = app.cx.profile.current_game().map(|game| &game.round) else {
        return vec![
            Item::new(0, t!("button-start"), Action::Play(PlayAction::Start)).class("primary start"),
        ];
    };
    let play = |label, action| Item::button(label, Action::Play(action));
    let review =
        review(app).filter(|_| round.is_over()).map(|review| review.icon(icons::REVIEW).class("lit"));
    let new_game = Item::new(0, t!("button-new-game"), Action::Play(PlayAction::NewGame));
    let undo = play(key!("button-undo"), PlayAction::Undo).icon(icons::UNDO).ready_if(round.can_undo());
    let redo = play(key!("button-redo"), PlayAction::Redo).icon(icons::REDO).ready_if(round.can_redo());
    // A finished game has nothing to redo, which leaves room for the level that it speaks for.
    let mut tools = match Play::suggestion(&app.cx) {
        Some(Suggestion::Harder(level) | Suggestion::Easier(level)) => {
            let label = t!("button-try-level", level = names::level(level));
            vec![
                Item::new(1, label, Action::Play(PlayAction::NewGameAt(level))).primary(),
                new_game.class("wide"),
                undo,
            ]
        }
        None => vec![new_game.class(if round.is_over() { "primary" } else { "wide" }), undo, redo],
    };
    tools.extend([
        review.unwrap_or_else(|| hint_tool(round.awaits_human())),
        share_tool().ready_if(round.played() > 0),
    ]);
    tools
}

fn chips(app: &App) -> Vec<Item> {
    let profile = &app.cx.profile;
    let mut chips = Vec::new();
    if let Some(round) = profile.current_game().map(|game| &game.round).filter(|round| round.played() > 0) {
        if !round.is_over() {
            chips.push(threats_chip(app));
            chips.extend(review(app));
        }
        chips.push(analyse_chip());
    }
    // It stands out only while the board holds no game of the player's own.
    if let Some(game) = profile.game_to_return_to() {
        let back = Item::button(key!("button-back-to-game"), Action::Play(PlayAction::Resume(game.id)));
        if profile.current_game().is_some_and(|game| game.origin == Origin::Own && !game.round.is_blank()) {
            chips.push(back);
        } else {
            chips.insert(0, back.class("lit"));
        }
    }
    chips
}

/// Between games, so that it never distracts from one. Settings has it too.
fn install(app: &App) -> Vec<Item> {
    let button = Item::button(key!("button-install"), Action::Device(DeviceCommand::Install));
    (app.is_installable && is_between_games(app)).then_some(button).into_iter().collect()
}

/// They are only read here; Review goes through them.
fn moves_so_far(app: &App) -> String {
    let moves = move_list::moves(&MoveTree::of(&app.stage.game), app.stage.board.cast, &|_| None);
    let entry = |item: &Item| {
        let (class, name, column, number) = (&item.class, escape(&item.name), &item.text, &item.detail);
        format!(
            "<li class=\"{class}\"><span aria-hidden=\"true\">{column}</span><small aria-hidden=\"true\">{number}</small><b class=\"unseen\">{name}</b></li>"
        )
    };
    moves.iter().map(entry).collect()
}
