//! The games that can be returned to, and those that can be reviewed.

use leptos::prelude::*;

use crate::browser::{Handle, format_day};
use crate::components::controls::{Buttons, Card, Item, Paragraph, When, icons};
use crate::components::table::sender;
use crate::state::action::Action;
use crate::state::app::{App, Screen};
use crate::state::facts::{GameResult, Origin};
use crate::state::open_game::OpenGame;
use crate::state::play::PlayAction;
use crate::state::review::ReviewedGame;
use crate::state::route::Route;
use crate::state::{Ending, names};
use crate::text::{key, t};

fn shown(app: &App) -> usize {
    if let Screen::Record { past_games } = app.screen { past_games } else { 0 }
}

#[component]
pub(super) fn Games(app: Handle) -> impl IntoView {
    let more = app.select(move |app| {
        let has_more = app.cx.profile.facts.games().nth(shown(app)).is_some();
        has_more.then(|| Item::button(key!("button-show-more"), Action::Continue)).into_iter().collect()
    });
    view! {
        <When
            when=app.select(|app| !app.cx.profile.games_set_aside().is_empty() || !app.play.discarded.is_empty())
        >
            <Card title=t!("record-unfinished")>
                <Buttons class="list paired" items=app.select(unfinished) on_press=sender(app) />
                <Buttons class="chips" items=app.select(undo) on_press=sender(app) />
            </Card>
        </When>
        <Card title=t!("record-past")>
            <Paragraph
                class="caption"
                text=app.select(|app| app.cx.profile.facts.games().next().map_or(t!("record-past-none"), |_| String::new()))
            />
            <Buttons
                class="list"
                label=t!("record-past")
                items=app.select(move |app| app.cx.profile.facts.games().rev().take(shown(app)).map(past_game).collect())
                on_press=sender(app)
            />
            <Buttons class="chips" items=more on_press=sender(app) />
        </Card>
    }
}

fn details(origin: Origin, moves: usize, date: Option<String>) -> String {
    let moves = (moves > 0).then(|| t!("move-count", moves = moves));
    [names::origin(origin), moves, date].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Each game, followed by the button that drops it.
fn unfinished(app: &App) -> Vec<Item> {
    let pair = |OpenGame { id, round, origin, .. }: &OpenGame| {
        let text = if round.seats.two_players {
            t!("play-two-players")
        } else {
            t!("review-against", level = names::level(round.level))
        };
        let discard =
            Item::new(!id, String::new(), Action::Play(PlayAction::Discard(*id))).icon(icons::DELETE);
        let resume = Item::new(*id, text, Action::Play(PlayAction::Resume(*id)));
        [resume.detail(details(*origin, round.played(), None)), discard.name(t!("record-discard"))]
    };
    app.cx.profile.games_set_aside().into_iter().flat_map(pair).collect()
}

fn undo(app: &App) -> Vec<Item> {
    app.play
        .discarded
        .last()
        .map(|_| Item::button(key!("button-undo"), Action::Play(PlayAction::UndoDiscard)))
        .into_iter()
        .collect()
}

fn past_game((id, game): (u64, &GameResult)) -> Item {
    let result = ["loss", "draw", "win"][game.ending as usize];
    let text = if game.two_players {
        t!("past-duel", result = result)
    } else {
        t!("past-game", result = result, level = names::level(game.level))
    };
    // Version 1 kept the moves of its last hundred games only.
    let review = ReviewedGame::of_result(game);
    let has_moves = review.is_some();
    Item::new(id, text, review.map_or(Action::Refresh, |review| Action::Go(Route::Review(review))))
        .detail(details(game.origin, game.moves.len(), Some(format_day(game.day))))
        .class(if game.ending == Ending::Win && !game.two_players { "won" } else { "" })
        .ready_if(has_moves)
}
