//! The games that can be returned to, and those that can be reviewed.

use four_engine::Player;
use leptos::prelude::*;

use super::filter::{GameFilter, ending_name};
use super::machine::{RecordAction, RecordPage};
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::fields::SelectField;
use crate::components::handle::{ScreenHandle, use_app};
use crate::components::icons;
use crate::components::paging::show_more;
use crate::machine::action::Action;
use crate::machine::game_in_play::GameAction;
use crate::machine::state::AppState;
use crate::model::clock::Day;
use crate::model::game::lineup::Colour;
use crate::model::game::open_game::OpenGame;
use crate::model::game::pairing::Pairing;
use crate::model::game::rival::Rival;
use crate::model::game::tally::Ending;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::platform::formats::format_day;
use crate::text::{details_line, key, names, t};

#[derive(Clone, PartialEq)]
pub(super) struct UnfinishedView {
    pub games: Vec<Control<RecordAction>>,
    buttons: Vec<Control<RecordAction>>,
}

impl UnfinishedView {
    /// `has_ended` picks the games whose ending was taken back. They are among the past games too.
    pub(super) fn of(has_ended: bool, page: &RecordPage, state: &AppState) -> Self {
        let listed = page.unfinished_games.0;
        let mut buttons =
            show_more(unfinished(has_ended, state).nth(listed).is_some(), RecordAction::MoreUnfinishedGames);
        if page.deleted_games.last().is_some_and(|game| game.has_ended == has_ended) {
            buttons.push(Control::button(key!("button-restore-game"), RecordAction::UndoDiscard));
        }
        Self {
            games: unfinished(has_ended, state)
                .take(listed)
                .flat_map(|game| resume_and_discard(game, state))
                .collect(),
            buttons,
        }
    }
}

#[component]
pub(super) fn UnfinishedGames(
    has_ended: bool,
    list: ScreenHandle<UnfinishedView, RecordAction>,
) -> impl IntoView {
    let (games, buttons) = (list.controls(|view| &view.games), list.controls(|view| &view.buttons));
    view! {
        <Show when=move || !games.is_empty() || !buttons.is_empty()>
            <Card title=if has_ended { t!("record-second-tries") } else { t!("record-unfinished") }>
                <Paragraph class="caption" text=if has_ended { t!("record-second-tries-help") } else { String::new() } />
                <Buttons class="list paired" controls=games />
                <Buttons class="chips" controls=buttons />
            </Card>
        </Show>
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct PastGamesView {
    has_any: bool,
    filter: GameFilter,
    games: Vec<Control<RecordAction>>,
    more: Vec<Control<RecordAction>>,
}

impl PastGamesView {
    pub(super) fn of(page: &RecordPage, state: &AppState) -> Self {
        let (facts, listed) = (&state.profile.facts, page.past_games.0);
        let ids = page.filter.games(facts, listed.saturating_add(1));
        Self {
            has_any: facts.games().next().is_some(),
            filter: page.filter.clone(),
            more: show_more(ids.len() > listed, RecordAction::MorePastGames),
            games: ids.into_iter().take(listed).filter_map(|id| past_game(id, page, state)).collect(),
        }
    }
}

#[component]
pub(super) fn PastGames(past: ScreenHandle<PastGamesView, RecordAction>) -> impl IntoView {
    let (has_any, games) = (past.select(|view| view.has_any), past.controls(|view| &view.games));
    let nothing = move || match (has_any.get(), games.is_empty()) {
        (false, _) => t!("record-past-none"),
        (true, true) => t!("filter-none"),
        (true, false) => String::new(),
    };
    view! {
        <Card title=t!("record-past")>
            <Show when=move || has_any.get()>
                <Filters filter=past.part(|view| view.filter.clone()) />
            </Show>
            <Paragraph class="caption" text=nothing />
            <Buttons class="list" label=t!("record-past") controls=games />
            <Buttons class="chips" controls=past.controls(|view| &view.more) />
        </Card>
    }
}

#[component]
fn Filters(filter: ScreenHandle<GameFilter, RecordAction>) -> impl IntoView {
    view! {
        <div class="filters">
            <SelectField
                id="filter-opponent"
                label=key!("play-opponent")
                options=use_app().worded(GameFilter::opponents)
                chosen=filter.select(GameFilter::opponent)
                on_choose=Callback::new(move |name| filter.send(RecordAction::FilterOpponent(name)))
            />
            <SelectField
                id="filter-result"
                label=key!("filter-result")
                options=filter.select(GameFilter::results)
                chosen=filter.select(GameFilter::result)
                on_choose=Callback::new(move |name| filter.send(RecordAction::FilterResult(name)))
            />
        </div>
    }
}

/// `remark` is anything unusual about the game.
fn details(remark: Option<String>, moves: usize, day: Option<Day>) -> String {
    let moves = (moves > 0).then(|| t!("move-count", moves = moves));
    details_line([remark, moves, day.map(format_day)])
}

fn unfinished(has_ended: bool, state: &AppState) -> impl Iterator<Item = &OpenGame> {
    state.profile.games.unfinished().filter(move |game| game.has_ended == has_ended)
}

fn resume_and_discard(game: &OpenGame, state: &AppState) -> [Control<RecordAction>; 2] {
    let OpenGame { id, round, origin, day, .. } = game;
    let named = round.rival.pairing().filter(|pairing| pairing.people != Pairing::default().people);
    let title = match named.map(|pairing| Colour::ALL.map(|colour| pairing.name(colour, &state.profile))) {
        Some([blue, yellow]) => t!("review-players", blue = blue, yellow = yellow),
        None => game.lineup().title(),
    };
    let resume = Control::new(*id, title, Action::Game(GameAction::Resume(*id)))
        .picture(round.position(), game.lineup())
        .detail(details(origin.label(), round.played(), *day));
    let discard = Control::new(!id, String::new(), RecordAction::Discard(*id)).icon(icons::DELETE);
    [resume, discard.name(t!("record-discard"))]
}

fn past_duel(pairing: Option<&Pairing>, ending: Ending, state: &AppState) -> String {
    let named = pairing.filter(|pairing| pairing.people != Pairing::default().people);
    let Some(pairing) = named else { return t!("past-duel", result = ending_name(ending)) };
    match (ending, Colour::ALL.map(|colour| pairing.name(colour, &state.profile))) {
        (Ending::Win, [winner, loser]) | (Ending::Loss, [loser, winner]) => {
            t!("past-beat", winner = winner, loser = loser)
        }
        (Ending::Draw, [first, second]) => t!("past-drew", first = first, second = second),
    }
}

fn past_game(id: u64, page: &RecordPage, state: &AppState) -> Option<Control<RecordAction>> {
    let game = state.profile.facts.game(id)?;
    let result = ending_name(game.ending);
    let text = match &game.rival {
        Rival::People(pairing) => past_duel(pairing.as_deref(), game.ending, state),
        Rival::Computer(Player::Rated(opponent)) => {
            t!("past-match", result = result, rating = opponent.rating())
        }
        Rival::Computer(Player::Level(level)) => {
            t!("past-game", result = result, level = names::level(*level))
        }
    };
    let helped = game.rival.pairing().and_then(|pairing| {
        Some(t!("helper-for", player = pairing.name(pairing.handicap?.colour, &state.profile)))
    });
    let remark = game.origin.label().or(helped).or(game.is_resigned.then(|| t!("past-resigned")));
    let entry = Control::new(id, text, RecordAction::Review(id))
        .detail(details(remark, game.moves.len(), Some(game.day)))
        .class_if("won", game.ending == Ending::Win && !game.rival.is_human())
        .returned_to_if(page.reviewed == Some(id) && page.is_back_from_review);
    // The moves of a very old game may not be known.
    Some(match ReviewedGame::of_result(id, &state.profile.facts) {
        Some(review) => entry.picture(review.game.position(), review.told_as()),
        None => entry.ready_if(false),
    })
}
