//! The board, and the buttons for the game on it.

use leptos::prelude::*;

use super::action::PlayAction;
use super::machine::{Play, is_between_games, is_old_news};
use super::rating::{warns_before_the_start, warns_of_verdicts};
use super::score_bar::{ScoreBar, ScoreBarView};
use super::setup::{GameSetup, GameSetupView};
use super::side_panel::{SidePanel, SidePanelView};
use super::suggestion::{Suggestion, offers_even_match};
use crate::components::board::controls::BoardControls;
use crate::components::board::layout::BoardLayout;
use crate::components::buttons::Buttons;
use crate::components::control::Control;
use crate::components::friend_links::waiting_games;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::icons;
use crate::components::tools::{
    analyse_chip, even_match_chip, hint_tool, install_chip, resign_chip, share_tool,
};
use crate::machine::action::Action;
use crate::machine::game_in_play::{self, GameAction};
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::model::game::origin::Origin;
use crate::model::people::preferences::Choice;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::text::{key, names, t};

#[derive(PartialEq)]
pub(crate) struct PlayView {
    score_bar: ScoreBarView,
    controls: BoardControls<PlayAction>,
    setup: GameSetupView,
    install: Vec<Control<PlayAction>>,
    side_panel: SidePanelView,
}

impl ViewModel for PlayView {
    type Screen = Play;

    fn of(play: &Play, state: &AppState) -> Self {
        let controls = BoardControls::new(tools(play, state), chips(play, state), &state.board_view);
        Self {
            score_bar: ScoreBarView::of(play, state),
            controls: controls.with_replies([second_try(play, state), verdicts_off(state)].concat()),
            setup: GameSetupView::of(play, state),
            install: install(state),
            side_panel: SidePanelView::of(state),
        }
    }
}

#[component]
pub(crate) fn PlayScreen(screen: ScreenHandle<PlayView, PlayAction>) -> impl IntoView {
    view! {
        <BoardLayout
            class="play"
            title=t!("app-name")
            bar=move || view! { <ScoreBar bar=screen.part(|view| view.score_bar.clone()) /> }
            controls=screen.part(|view| view.controls.clone())
        >
            <GameSetup setup=screen.part(|view| view.setup.clone()) />
            <Buttons class="chips" controls=screen.controls(|view| &view.install) />
            <SidePanel panel=screen.part(|view| view.side_panel.clone()) />
        </BoardLayout>
    }
}

fn review(state: &AppState) -> Option<Control<PlayAction>> {
    let reviewed = ReviewedGame::of_open(state.profile.current_game()?)?;
    Some(Control::button(key!("button-review"), Action::Go(Route::Review(reviewed))))
}

pub(super) fn second_try(play: &Play, state: &AppState) -> Vec<Control<PlayAction>> {
    let has_lost =
        state.profile.current_game().is_some_and(|game| play.has_lost(game) && !is_old_news(game, state));
    Vec::from_iter(
        has_lost.then(|| Control::button(key!("button-try-again"), PlayAction::TryAgain).class("lit")),
    )
}

pub(super) fn verdicts_off(state: &AppState) -> Vec<Control<PlayAction>> {
    let game = state.profile.current_game();
    let warns = game.map_or_else(|| warns_before_the_start(state), |game| warns_of_verdicts(game, state));
    Vec::from_iter(
        warns.then(|| Control::button(key!("button-verdicts-off"), Action::Choose(Choice::Verdicts(false)))),
    )
}

fn tools(play: &Play, state: &AppState) -> Vec<Control<PlayAction>> {
    let begin = |text, action| Control::new("begin", text, Action::Game(action));
    let Some(game @ OpenGame { round, .. }) = state.profile.current_game() else {
        return vec![begin(t!("button-start"), GameAction::Start).primary().class("start")];
    };
    let review =
        review(state).filter(|_| round.is_over()).map(|review| review.icon(icons::REVIEW).class("lit"));
    let new_game = begin(t!("button-new-game"), GameAction::NewGame);
    let undo =
        Control::button(key!("button-undo"), PlayAction::Undo).icon(icons::UNDO).ready_if(round.can_undo());
    let redo =
        Control::button(key!("button-redo"), PlayAction::Redo).icon(icons::REDO).ready_if(round.can_redo());
    // A finished game has nothing to redo, which leaves room for a suggested opponent.
    let mut tools = match suggestions(play, state).into_iter().next() {
        Some(suggestion) => vec![suggestion.primary(), new_game.class("wide"), undo],
        None if play.is_paused(game) => {
            vec![
                Control::button(key!("button-play-on"), PlayAction::PlayOn).primary(),
                new_game.class("wide"),
                undo,
            ]
        }
        None => vec![new_game.class(if round.is_over() { "primary" } else { "wide" }), undo, redo],
    };
    tools.extend([
        review.unwrap_or_else(|| hint_tool(round.awaits_human() && round.allows_help())),
        share_tool().ready_if(round.played() > 0),
    ]);
    tools
}

/// Other opponents to try, the first of which gets the main button.
fn suggestions(play: &Play, state: &AppState) -> Vec<Control<PlayAction>> {
    let even_match = offers_even_match(play, state)
        .then(|| even_match_chip().text(Opponent::EvenMatch.label()).name(t!("button-even-match")));
    let level =
        Suggestion::after_game(play, state).map(|(Suggestion::Harder(level) | Suggestion::Easier(level))| {
            let label = t!("button-try-level", level = names::level(level));
            Control::new("try-level", label, Action::Game(GameAction::NewGameAgainst(level.into())))
        });
    even_match.into_iter().chain(level).collect()
}

pub(super) fn chips(play: &Play, state: &AppState) -> Vec<Control<PlayAction>> {
    let profile = &state.profile;
    let mut chips = Vec::new();
    if let Some(game) =
        profile.current_game().filter(|game| game.round.has_moves() && !is_old_news(game, state))
    {
        chips.extend(suggestions(play, state).into_iter().skip(1));
        let may_help = game.round.is_over() || game.round.allows_help();
        if !game.round.is_over() {
            let threats = PlayAction::ShowThreats(!game.shows_threats);
            let threats = Control::button(key!("button-threats"), threats).toggled(game.shows_threats);
            chips.extend([threats].into_iter().chain(review(state)).map(|chip| chip.ready_if(may_help)));
        }
        chips.push(analyse_chip().ready_if(may_help));
        if game_in_play::can_resign(game) {
            chips.push(resign_chip(state));
        }
    }
    // The way back is highlighted unless the player is in another game of their own.
    if let Some(game) = profile.game_to_return_to() {
        let back = Control::button(key!("button-back-to-game"), Action::Game(GameAction::Resume(game.id)));
        if profile.current_game().is_some_and(|game| game.origin == Origin::Own && !game.is_untouched()) {
            chips.push(back);
        } else {
            chips.insert(0, back.class("lit"));
        }
    }
    chips.splice(..0, waiting_games(&profile.facts).map(|waiting| waiting.class("lit")));
    chips
}

/// Install is offered only between games, so that it never distracts from one. Settings offers it too.
fn install(state: &AppState) -> Vec<Control<PlayAction>> {
    (state.device.is_installable && is_between_games(state)).then(install_chip).into_iter().collect()
}
