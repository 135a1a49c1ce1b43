//! The few buttons that a game needs, and the rest, which stand behind More.

use four_engine::{Advice, BookMove};

use super::action::PlayAction;
use super::machine::{Play, is_between_games};
use super::rating::{warns_before_the_start, warns_of_verdicts};
use super::suggestion::Suggestion;
use crate::components::control::Control;
use crate::components::friend_links::{friends_link, waiting_games};
use crate::components::icons;
use crate::components::tools::{
    analyse_chip, even_match_chip, hint_tool, install_chip, resign_chip, share_chip,
};
use crate::machine::action::Action;
use crate::machine::game_in_play::{self, GameAction};
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::model::game::origin::Origin;
use crate::model::people::friend::games::FriendGames;
use crate::model::people::preferences::Choice;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::model::training::lesson::Lesson;
use crate::text::{key, names, t};

pub(super) fn tools(play: &Play, state: &AppState) -> Vec<Control<PlayAction>> {
    let begin = |text, action| Control::new("begin", text, Action::Game(action));
    let Some(game @ OpenGame { round, .. }) = state.profile.current_game() else {
        return vec![begin(t!("button-start"), GameAction::Start).primary().class("start")];
    };
    let new_game = begin(t!("button-new-game"), GameAction::NewGame);
    let undo =
        Control::button(key!("button-undo"), PlayAction::Undo).icon(icons::UNDO).ready_if(round.can_undo());
    // Undo is always the last, so that it stays under the finger from tap to tap.
    let tools = if round.is_over() {
        [Some(new_game.primary()), suggestion(game, play, state).map(|button| button.class("wide lit"))]
    } else if play.is_paused(game) {
        [
            Some(Control::button(key!("button-play-on"), PlayAction::PlayOn).primary()),
            Some(new_game.class("wide")),
        ]
    } else {
        [Some(new_game.class("wide")), Some(hint_tool(round.awaits_human() && round.allows_help()))]
    };
    tools.into_iter().flatten().chain([undo]).collect()
}

fn suggestion(game: &OpenGame, play: &Play, state: &AppState) -> Option<Control<PlayAction>> {
    Some(match Suggestion::after_game(play, state)? {
        Suggestion::TryAgain => Control::button(key!("button-try-again"), PlayAction::TryAgain),
        Suggestion::Opponent(Opponent::EvenMatch) => {
            even_match_chip().text(Opponent::EvenMatch.label()).name(t!("button-even-match"))
        }
        Suggestion::Opponent(Opponent::Level(level)) => {
            let label = t!("button-try-level", level = names::level(level));
            Control::new("try-level", label, Action::Game(GameAction::NewGameAgainst(level.into())))
        }
        Suggestion::ShareWin => share_chip(),
        Suggestion::Learn(Advice::Learned(BookMove { line, .. })) => {
            Control::new("learn", names::line(line), Action::Go(Route::OpeningPractice(Some(line))))
        }
        Suggestion::Learn(Advice::Rule(_)) => {
            Control::new("learn", Lesson::RULE.words("title"), Action::Go(Route::Lesson(Lesson::RULE)))
        }
        Suggestion::Review => review(game)?,
    })
}

fn review(game: &OpenGame) -> Option<Control<PlayAction>> {
    Some(Control::button(key!("button-review"), Action::Go(Route::Review(ReviewedGame::of_open(game)?))))
}

pub(super) fn more(play: &Play, state: &AppState) -> Vec<Control<PlayAction>> {
    let Some(game @ OpenGame { round, .. }) = state.profile.current_game() else { return Vec::new() };
    let (suggestion, may_help) =
        (Suggestion::after_game(play, state), round.is_over() || round.allows_help());
    let threats = Control::button(key!("button-threats"), PlayAction::ShowThreats(!game.shows_threats));
    let more = [
        (!round.is_over()).then(|| threats.toggled(game.shows_threats).ready_if(may_help)),
        review(game)
            .filter(|_| suggestion != Some(Suggestion::Review))
            .map(|review| review.ready_if(may_help)),
        round.has_moves().then(|| analyse_chip().ready_if(may_help)),
        (round.played() > 0 && suggestion != Some(Suggestion::ShareWin)).then(share_chip),
        game_in_play::can_resign(game).then(resign_chip),
        back_to_game(state).filter(|_| is_in_own_game(state)),
        (!FriendGames::of(&state.profile.facts).0.is_empty()).then(friends_link),
    ];
    more.into_iter().flatten().collect()
}

fn is_in_own_game(state: &AppState) -> bool {
    state.profile.current_game().is_some_and(|game| game.origin == Origin::Own && !game.is_untouched())
}

fn back_to_game(state: &AppState) -> Option<Control<PlayAction>> {
    let resume = GameAction::Resume(state.profile.game_to_return_to()?.id);
    Some(Control::button(key!("button-back-to-game"), Action::Game(resume)))
}

/// What waits for the player: moves that were taken back, and games elsewhere.
pub(super) fn chips(state: &AppState) -> Vec<Control<PlayAction>> {
    let can_redo = state.profile.current_game().is_some_and(|game| game.round.can_redo());
    let redo = can_redo.then(|| Control::button(key!("button-redo"), PlayAction::Redo));
    let chips =
        [redo, back_to_game(state).filter(|_| !is_in_own_game(state)), waiting_games(&state.profile.facts)];
    chips.into_iter().flatten().map(|chip| chip.class("lit")).collect()
}

pub(super) fn verdicts_off(state: &AppState) -> Vec<Control<PlayAction>> {
    let game = state.profile.current_game();
    let warns = game.map_or_else(|| warns_before_the_start(state), |game| warns_of_verdicts(game, state));
    Vec::from_iter(
        warns.then(|| Control::button(key!("button-verdicts-off"), Action::Choose(Choice::Verdicts(false)))),
    )
}

/// Install is offered only between games, so that it never distracts from one. Settings offers it too.
pub(super) fn install(state: &AppState) -> Vec<Control<PlayAction>> {
    (state.device.is_installable && is_between_games(state)).then(install_chip).into_iter().collect()
}
