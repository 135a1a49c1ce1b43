//! Who is playing, the wins, the two players' tally, and the opponent.

use leptos::prelude::*;

use super::action::PlayAction;
use super::machine::{Play, is_duel, is_old_news};
use super::picker::{Picker, PickerView};
use crate::components::card::Paragraph;
use crate::components::handle::{ScreenHandle, use_app, view_memo};
use crate::components::score::{Points, Scoreboard};
use crate::components::text::{ProvisionalMark, Text};
use crate::machine::state::AppState;
use crate::model::game::lineup::Colour;
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::model::game::origin::Origin;
use crate::model::game::tally::Tally;
use crate::model::people::matches;
use crate::model::record::game_rating::GameRating;
use crate::text::t;

#[derive(Clone, PartialEq)]
pub(super) struct ScoreBarView {
    who: String,
    is_duel: bool,
    /// The word above the rating, or after a rated game the rating before it.
    pub rating_label: String,
    pub rating: String,
    pub is_provisional: bool,
    tally: Vec<Points>,
    picker: PickerView,
}

impl ScoreBarView {
    pub(super) fn of(play: &Play, state: &AppState) -> Self {
        let (rating_label, rating) = rating(play, state).unwrap_or_default();
        Self {
            who: who(state),
            is_duel: is_duel(state),
            is_provisional: !rating.is_empty() && GameRating::of(&state.profile.facts).is_provisional(),
            rating_label,
            rating,
            tally: tally(state),
            picker: PickerView::of(play, state),
        }
    }
}

#[component]
pub(super) fn ScoreBar(bar: ScreenHandle<ScoreBarView, PlayAction>) -> impl IntoView {
    let app = use_app();
    let (wins, rating) = (view_memo(move || app.wins.get()), bar.select(|view| view.rating.clone()));
    let is_provisional = bar.select(|view| view.is_provisional);
    view! {
        <Paragraph class="who" text=bar.select(|view| view.who.clone()) />
        <p class="wins" class:unseen=bar.select(|view| view.is_duel)>
            <Text text=t!("play-wins") />
            <b data-testid="wins">
                <Text text=move || wins.get().to_string() />
            </b>
        </p>
        <Show when=move || !rating.read().is_empty()>
            <p class="own-rating">
                <Text text=bar.select(|view| view.rating_label.clone()) />
                <span>
                    <b data-testid="rating">
                        <Text text=rating />
                    </b>
                    <ProvisionalMark is_provisional />
                </span>
            </p>
        </Show>
        <Scoreboard score=bar.select(|view| view.tally.clone()) />
        <Picker picker=bar.part(|view| view.picker.clone()) />
    }
}

/// The game rating with its label. It is shown for an even match, and after a game that has changed it.
fn rating(play: &Play, state: &AppState) -> Option<(String, String)> {
    let (game, rating) = (state.profile.current_game(), GameRating::of(&state.profile.facts));
    let has_just_ended =
        |game: &&OpenGame| game.round.is_over() && !game.round.assisted && !is_old_news(game, state);
    let change = game.filter(has_just_ended).and_then(|game| rating.change_by(game.result_id));
    let is_even =
        game.is_some_and(OpenGame::is_even_match) || play.shown_opponent(state) == Opponent::EvenMatch;
    let label = match change.filter(|&(_, after)| after == rating.current()) {
        Some((before, _)) => Some(format!("{before} →")),
        None => (is_even && !is_duel(state)).then(|| t!("play-rating")),
    };
    Some((label?, rating.current().to_string()))
}

/// Says who is playing. A second line marks a game that does not count for the record.
pub(super) fn who(state: &AppState) -> String {
    let players = match state.profile.current_game() {
        Some(game) if is_duel(state) && game.origin == Origin::Own => return match_so_far(game, state),
        _ if is_duel(state) => t!("play-two-players"),
        Some(game) if game.is_only_watched() && game.round.is_over() => return t!("origin-shared"),
        Some(game) if game.plays_yellow => t!("play-you-are-yellow"),
        _ => t!("play-you-are-blue"),
    };
    let origin = state.profile.current_game().and_then(|game| game.origin.label());
    origin.map_or(players.clone(), |origin| format!("{players}\n{origin}"))
}

/// The length of the match, with the number of draws on a second line.
fn match_so_far(game: &OpenGame, state: &AppState) -> String {
    let length = match game.round.rival.pairing().map_or(1, |pairing| pairing.wins_needed) {
        1 => t!("play-two-players"),
        wins => t!("duel-length", wins = wins),
    };
    match score(game, state).draws {
        0 => length,
        draws => format!("{length}\n{}", t!("duel-draws", draws = draws)),
    }
}

/// Blue's score. A game from a link belongs to no match, so it counts as it stands on the board.
fn score(game: &OpenGame, state: &AppState) -> Tally {
    let mut score = Tally::default();
    match (game.round.rival.pairing(), game.round.ending()) {
        (Some(pairing), _) => score = matches::score(pairing, &state.profile.facts),
        (None, Some(ending)) => score.count(ending, true),
        (None, None) => {}
    }
    score
}

pub(super) fn tally(state: &AppState) -> Vec<Points> {
    if !is_duel(state) {
        return Vec::new();
    }
    let (pairing, score) = match state.profile.current_game() {
        Some(game) => (game.round.rival.pairing().cloned().unwrap_or_default(), score(game, state)),
        None => (matches::latest_pairing(&state.profile), Tally::default()),
    };
    let points = |(colour, wins)| {
        let is_helped = pairing.handicap.is_some_and(|handicap| handicap.colour == colour);
        let note = if is_helped { t!("helper-in-score") } else { String::new() };
        Points { colour, name: pairing.name(colour, &state.profile), wins, note }
    };
    [(Colour::Blue, score.wins), (Colour::Yellow, score.losses)].map(points).into()
}
