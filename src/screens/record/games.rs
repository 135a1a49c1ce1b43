//! The games that can be returned to, and those that can be reviewed.

use leptos::prelude::*;

use super::filter::{GameFilter, ending_name};
use super::machine::{RecordAction, RecordPage};
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::fields::SelectField;
use crate::components::handle::{use_app, use_screen};
use crate::components::icons;
use crate::components::paging::show_more;
use crate::machine::action::Action;
use crate::machine::game_in_play::GameAction;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::clock::Day;
use crate::model::game::lineup::Colour;
use crate::model::game::open_game::OpenGame;
use crate::model::game::origin::Origin;
use crate::model::game::pairing::Pairing;
use crate::model::game::tally::Ending;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::platform::formats::format_day;
use crate::text::{key, names, t};

/// A game that has had an ending is among the past games, even if it was taken back and played on.
#[component]
pub(super) fn GamesSetAside(has_ended: bool) -> impl IntoView {
    let screen = use_screen::<RecordPage>();
    let games = screen.select(move |page, state| {
        set_aside(has_ended, state)
            .take(page.unfinished_games.0)
            .flat_map(resume_and_discard)
            .collect::<Vec<_>>()
    });
    let buttons = screen.select(move |page, state| {
        let has_more = set_aside(has_ended, state).nth(page.unfinished_games.0).is_some();
        let discarded = page.discarded.last().filter(|game| game.result.is_some() == has_ended);
        let mut buttons = show_more(has_more, RecordAction::MoreUnfinishedGames);
        buttons.extend(
            discarded.map(|_| Control::button(key!("button-restore-game"), RecordAction::UndoDiscard)),
        );
        buttons
    });
    view! {
        <Show when=move || !games.read().is_empty() || !buttons.read().is_empty()>
            <Card title=if has_ended { t!("record-second-tries") } else { t!("record-unfinished") }>
                <Paragraph class="caption" text=if has_ended { t!("record-second-tries-help") } else { String::new() } />
                <Buttons class="list paired" controls=games />
                <Buttons class="chips" controls=buttons />
            </Card>
        </Show>
    }
}

#[component]
pub(super) fn PastGames() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen::<RecordPage>());
    let games = screen.select(|page, state| {
        let ids = page.filter.games(&state.profile.facts, page.past_games.0);
        ids.into_iter().filter_map(|id| past_game(id, page, state)).collect::<Vec<_>>()
    });
    let more = screen.select(|page, state| {
        let listed = page.past_games.0;
        show_more(
            page.filter.games(&state.profile.facts, listed.saturating_add(1)).len() > listed,
            RecordAction::MorePastGames,
        )
    });
    let has_any = app.select(|state| state.profile.facts.games().next().is_some());
    let nothing = move || match (has_any.get(), games.read().is_empty()) {
        (false, _) => t!("record-past-none"),
        (true, true) => t!("filter-none"),
        (true, false) => String::new(),
    };
    view! {
        <Card title=t!("record-past")>
            <Show when=move || has_any.get()>
                <Filters />
            </Show>
            <Paragraph class="caption" text=nothing />
            <Buttons class="list" label=t!("record-past") controls=games />
            <Buttons class="chips" controls=more />
        </Card>
    }
}

#[component]
fn Filters() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen::<RecordPage>());
    view! {
        <div class="filters">
            <SelectField
                id="filter-opponent"
                label=key!("play-opponent")
                options=app.select(|_| GameFilter::opponents())
                chosen=screen.select(|page, _| page.filter.opponent())
                on_choose=Callback::new(move |name| app.send(RecordAction::FilterOpponent(name)))
            />
            <SelectField
                id="filter-result"
                label=key!("filter-result")
                options=screen.select(|page, _| page.filter.results())
                chosen=screen.select(|page, _| page.filter.result())
                on_choose=Callback::new(move |name| app.send(RecordAction::FilterResult(name)))
            />
        </div>
    }
}

fn details(origin: Origin, moves: usize, day: Option<Day>) -> String {
    let moves = (moves > 0).then(|| t!("move-count", moves = moves));
    [origin.label(), moves, day.map(format_day)].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn set_aside(has_ended: bool, state: &AppState) -> impl Iterator<Item = &OpenGame> {
    state.profile.games_set_aside().filter(move |game| game.result.is_some() == has_ended)
}

fn resume_and_discard(game: &OpenGame) -> [Control; 2] {
    let OpenGame { id, round, origin, day, .. } = game;
    let resume = Control::new(*id, game.lineup().title(), Action::Game(GameAction::Resume(*id)))
        .picture(round.position(), game.lineup())
        .detail(details(*origin, round.played(), *day));
    let discard = Control::new(!id, String::new(), RecordAction::Discard(*id)).icon(icons::DELETE);
    [resume, discard.name(t!("record-discard"))]
}

fn past_duel(id: u64, ending: Ending, state: &AppState) -> String {
    let named = state
        .profile
        .facts
        .pairing(id)
        .filter(|pairing| pairing.contestants != Pairing::default().contestants);
    let Some(pairing) = named else { return t!("past-duel", result = ending_name(ending)) };
    match (ending, Colour::ALL.map(|colour| pairing.name(colour, &state.profile.players))) {
        (Ending::Win, [winner, loser]) | (Ending::Loss, [loser, winner]) => {
            t!("past-beat", winner = winner, loser = loser)
        }
        (Ending::Draw, [first, second]) => t!("past-drew", first = first, second = second),
    }
}

fn past_game(id: u64, page: &RecordPage, state: &AppState) -> Option<Control> {
    let game = state.profile.facts.game(id)?;
    let result = ending_name(game.ending);
    let text = if game.two_players {
        past_duel(id, game.ending, state)
    } else if let Some(opponent) = state.profile.facts.rated_opponent(id) {
        t!("past-match", result = result, rating = opponent.rating())
    } else {
        t!("past-game", result = result, level = names::level(game.level))
    };
    let entry = Control::new(id, text, RecordAction::Review(id))
        .detail(details(game.origin, game.moves.len(), Some(game.day)))
        .class_if("won", game.ending == Ending::Win && !game.two_players)
        .returned_to_if(page.reviewed == Some(id) && matches!(state.previous_route, Some(Route::Review(_))));
    // Version 1 kept the moves of its last hundred games only.
    Some(match ReviewedGame::of_result(id, &state.profile.facts) {
        Some(review) => entry.picture(review.game.position(), review.told_as()),
        None => entry.ready_if(false),
    })
}
