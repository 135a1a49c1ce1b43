//! The games that can be returned to, and those that can be reviewed.

use leptos::prelude::*;

use super::machine::{RecordAction, RecordPage};
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::handle::{use_app, use_screen};
use crate::components::icons;
use crate::model::action::Action;
use crate::model::context::Context;
use crate::model::facts::game_result::{GameResult, Origin};
use crate::model::game_in_play::GameAction;
use crate::model::names;
use crate::model::open_game::OpenGame;
use crate::model::reviewed_game::ReviewedGame;
use crate::model::route::Route;
use crate::model::tally::Ending;
use crate::platform::formats::format_day;
use crate::text::{key, t};

#[component]
pub(super) fn UnfinishedGames() -> impl IntoView {
    let games = use_app().select(unfinished);
    let undo = use_screen().select(|page: &RecordPage, _| {
        Vec::from_iter(
            page.discarded.last().map(|_| Control::button(key!("button-undo"), RecordAction::UndoDiscard)),
        )
    });
    view! {
        <Show when=move || !games.read().is_empty() || !undo.read().is_empty()>
            <Card title=t!("record-unfinished")>
                <Buttons class="list paired" controls=games />
                <Buttons class="chips" controls=undo />
            </Card>
        </Show>
    }
}

#[component]
pub(super) fn PastGames() -> impl IntoView {
    let screen = use_screen::<RecordPage>();
    let games = screen.select(|page, cx| {
        Vec::from_iter(cx.profile.facts.games().rev().take(page.past_games).map(past_game))
    });
    let more = screen.select(|page, cx| {
        let unlisted = cx.profile.facts.games().nth(page.past_games);
        Vec::from_iter(unlisted.map(|_| Control::button(key!("button-show-more"), RecordAction::ShowMore)))
    });
    view! {
        <Card title=t!("record-past")>
            <Show when=move || games.read().is_empty()>
                <Paragraph class="caption" text=t!("record-past-none") />
            </Show>
            <Buttons class="list" label=t!("record-past") controls=games />
            <Buttons class="chips" controls=more />
        </Card>
    }
}

fn details(origin: Origin, moves: usize, date: Option<String>) -> String {
    let moves = (moves > 0).then(|| t!("move-count", moves = moves));
    [names::origin(origin), moves, date].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Each game, followed by the button that drops it.
fn unfinished(cx: &Context) -> Vec<Control> {
    let pair = |OpenGame { id, round, origin, .. }: &OpenGame| {
        let discard = Control::new(!id, String::new(), RecordAction::Discard(*id)).icon(icons::DELETE);
        let resume = Control::new(
            *id,
            names::opponent(round.seats, round.level),
            Action::Game(GameAction::Resume(*id)),
        );
        [resume.detail(details(*origin, round.played(), None)), discard.name(t!("record-discard"))]
    };
    cx.profile.games_set_aside().into_iter().flat_map(pair).collect()
}

fn past_game((id, game): (u64, &GameResult)) -> Control {
    let result = match game.ending {
        Ending::Loss => "loss",
        Ending::Draw => "draw",
        Ending::Win => "win",
    };
    let text = if game.two_players {
        t!("past-duel", result = result)
    } else {
        t!("past-game", result = result, level = names::level(game.level))
    };
    // Version 1 kept the moves of its last hundred games only.
    let review = ReviewedGame::of_result(game);
    let has_moves = review.is_some();
    Control::new(id, text, Action::Go(review.map_or(Route::Record, Route::Review)))
        .detail(details(game.origin, game.moves.len(), Some(format_day(game.day))))
        .class_if("won", game.ending == Ending::Win && !game.two_players)
        .ready_if(has_moves)
}
