//! The game on Play's board, as any screen starts, resumes or changes it.

use four_engine::{Column, Game, Level, Player, Side};

use super::results::{note_help, record, set_aside};
use super::route::Route;
use super::sound::Sound;
use super::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::model::game::link::GameLink;
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::model::game::origin::Origin;
use crate::model::game::pairing::Pairing;
use crate::model::game::rival::Rival;
use crate::model::game::tally::Ending;
use crate::model::people::matches::{self, NextGame};
use crate::model::people::preferences::{Choice, Starter};
use crate::model::record::game_rating::GameRating;
use crate::text::t;

/// Each of these actions puts a game on the board and opens Play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameAction {
    /// Starts the first game, unless there is one already.
    Start,
    NewGame,
    NewGameAgainst(Opponent),
    /// A game against Perfect in which the player starts, as they must in order to win.
    ChallengePerfect,
    /// Resumes the unfinished game with this id.
    Resume(u64),
}

pub(crate) fn act(action: GameAction, state: &mut AppState) {
    match action {
        GameAction::Start if state.profile.current_game().is_some() => {}
        GameAction::Start | GameAction::NewGame => {
            begin_own(state);
            state.announce(&t!("announce-new-game"));
        }
        GameAction::NewGameAgainst(opponent) => {
            choose_opponent(false, opponent, state);
            act(GameAction::NewGame, state);
        }
        GameAction::ChallengePerfect => {
            choose_opponent(false, Level::Perfect.into(), state);
            begin(Origin::Own, Game::new(), Lineup::new(false, Some(Level::Perfect.into())), 0, state);
            state.announce(&t!("announce-new-game"));
        }
        GameAction::Resume(id) => resume(id, state),
    }
}

fn new_game(origin: Origin, start: Game, lineup: Lineup, state: &mut AppState) -> OpenGame {
    let rival = lineup.opponent().map_or(Rival::People(None), |opponent| computer_for(opponent, state));
    OpenGame::new(state.new_id(), origin, start, lineup, rival)
}

/// Puts a game on the board. The one that was there stays among the open games.
fn begin(origin: Origin, start: Game, lineup: Lineup, given_discs: u8, state: &mut AppState) {
    set_aside(state);
    let mut game = new_game(origin, start, lineup, state);
    game.round.given_discs = given_discs;
    state.profile.play(game);
}

fn computer_for(opponent: Opponent, state: &AppState) -> Rival {
    Rival::Computer(match opponent {
        Opponent::Level(level) => Player::Level(level),
        Opponent::EvenMatch => Player::Rated(GameRating::of(&state.profile.facts).peer()),
    })
}

fn begin_own(state: &mut AppState) {
    if !state.preferences().two_players {
        return begin(Origin::Own, Game::new(), next_lineup(state), 0, state);
    }
    let pairing = matches::latest_pairing(&state.profile);
    let Some(next) = NextGame::continuing(&pairing, &state.profile.facts) else {
        return begin_match(pairing, state);
    };
    // A match has one board. New game clears it only for those who are at it.
    let is_next = |game: &&OpenGame| game.result_id == next.result_id;
    let elsewhere = state.profile.games_set_aside().find(is_next).map(|game| game.id);
    match elsewhere.filter(|_| state.profile.current_game().filter(is_next).is_none()) {
        Some(id) => resume(id, state),
        None => begin_duel(pairing, next, state),
    }
}

/// Begins a new match with the same people and terms as `pairing`.
pub(crate) fn begin_match(pairing: Pairing, state: &mut AppState) {
    let yellow_starts = yellow_starts_match(&pairing, state);
    begin_match_with(Pairing { yellow_starts, ..pairing }, state);
}

/// Whether Yellow would start a new match between these two.
pub(crate) fn yellow_starts_match(pairing: &Pairing, state: &AppState) -> bool {
    let rematch = matches::rematch_due(pairing, &state.profile.facts).map(|(_, yellow_starts)| yellow_starts);
    let last_game = state.profile.current_game().filter(|_| state.preferences().starter != Starter::Turns);
    (rematch.or_else(|| matches::start_after(last_game?, pairing)))
        .unwrap_or_else(|| next_lineup(state).blue == Side::Second)
}

/// Begins a match in which Who starts, in Settings, decides the first game.
fn begin_match_as_chosen(state: &mut AppState) {
    let yellow_starts = next_lineup(state).blue == Side::Second;
    begin_match_with(Pairing { yellow_starts, ..matches::latest_pairing(&state.profile) }, state);
}

fn begin_match_with(pairing: Pairing, state: &mut AppState) {
    let pairing = Pairing { match_id: state.new_id(), ..pairing };
    let mut first = NextGame::in_match(&pairing, 0);
    if let Some((start, _)) = matches::rematch_due(&pairing, &state.profile.facts) {
        first.start = start;
    }
    begin_duel(pairing, first, state);
}

fn begin_duel(
    pairing: Pairing,
    NextGame { yellow_starts, start, result_id }: NextGame,
    state: &mut AppState,
) {
    set_aside(state);
    let given_discs = start.len() as u8;
    let mut game =
        OpenGame { result_id, ..new_game(Origin::Own, start, Lineup::new(yellow_starts, None), state) };
    (game.round.rival, game.round.given_discs) = (Rival::People(Some(Box::new(pairing))), given_discs);
    state.profile.play(game);
}

/// Whether two people are at the board, and their next game would be the first of a match.
fn is_between_matches(state: &AppState) -> bool {
    let is_between = |game: &OpenGame| {
        let is_under_way = |pairing| NextGame::continuing(pairing, &state.profile.facts).is_some();
        (game.is_untouched() || game.round.is_over())
            && game.round.rival.pairing().is_some_and(|pairing| !is_under_way(pairing))
    };
    state.preferences().two_players && state.profile.current_game().is_some_and(is_between)
}

/// Resuming one's own game also selects its opponent, so that the next new game is a rematch.
fn resume(id: u64, state: &mut AppState) {
    let Some(game) = state.profile.game(id).cloned() else { return };
    if game.origin == Origin::Own {
        let opponent = game.opponent().unwrap_or(state.preferences().opponent);
        choose_opponent(game.round.has_two_players(), opponent, state);
    }
    if state.profile.current != Some(id) {
        set_aside(state);
    }
    state.profile.show(id);
    if state.preferences().verdicts {
        note_help(state);
    }
    state.announce(&t!("announce-resumed"));
}

fn choose_opponent(two_players: bool, opponent: Opponent, state: &mut AppState) {
    for choice in [Choice::TwoPlayers(two_players), Choice::Opponent(opponent)] {
        if state.preferences().get(choice.setting()) != choice {
            state.profile.choose(choice);
        }
    }
}

/// Goes to Play for a practice game from the position on show.
pub(crate) fn play_on(lineup: Lineup, state: &mut AppState) {
    if !state.board_view.game.position().is_over() {
        begin(Origin::Practice, state.board_view.game.clone(), lineup, 0, state);
        state.go(Route::Play);
    }
}

/// Plays for whoever's turn it is, if the move is legal.
pub(crate) fn drop_disc(column: Column, state: &mut AppState) {
    let Some(mut game) = state.profile.current_game().cloned() else { return };
    // The rating may have moved while the board stood empty.
    if game.is_even_match() && game.round.is_blank() {
        game.round.rival = computer_for(Opponent::EvenMatch, state);
    }
    game.round.assisted |= state.preferences().verdicts && game.round.awaits_human();
    if game.play(column).is_none() {
        return;
    }
    finish_turn(game, state);
}

/// Whether the game on the board is the player's own against the computer, and under way.
pub(crate) fn can_resign(game: &OpenGame) -> bool {
    game.origin == Origin::Own && !game.round.has_two_players() && game.is_unfinished()
}

pub(crate) fn resign(state: &mut AppState) {
    if let Some(mut game) = state.profile.current_game().filter(|game| can_resign(game)).cloned() {
        game.resign();
        finish_turn(game, state);
    }
}

/// Puts the changed game on the board, and records its ending if it has one.
fn finish_turn(mut game: OpenGame, state: &mut AppState) {
    game.day = Some(state.clock.today());
    if let Some(ending) = game.round.ending() {
        record(&mut game, ending, state);
        let is_won = game.round.has_two_players() && ending == Ending::Loss;
        state.sound(Sound::End(if is_won { Ending::Win } else { ending }));
    }
    state.profile.play(game);
}

/// Applies a changed setting to the game in play. Once the player has moved, the game keeps its opponent.
pub(crate) fn follow_choice(choice: Choice, state: &mut AppState) {
    let Some(mut game) = state.profile.current_game().cloned() else { return };
    let round = &game.round;
    match choice {
        Choice::Starter(_) if is_between_matches(state) => begin_match_as_chosen(state),
        Choice::TwoPlayers(two_players) if round.is_over() && round.has_two_players() != two_players => {
            act(GameAction::NewGame, state);
        }
        _ if round.is_over() => {}
        Choice::Verdicts(true) if !game.is_untouched() => note_help(state),
        _ if !game.is_untouched() => {}
        Choice::Opponent(_) | Choice::Starter(_) | Choice::TwoPlayers(_) if game.origin == Origin::Own => {
            begin_own(state)
        }
        Choice::Opponent(opponent) if !round.has_two_players() => {
            game.round.rival = computer_for(opponent, state);
            state.profile.play(game);
        }
        _ => {}
    }
}

/// A link with moves changes no setting, and a link without moves changes no game in progress.
pub(crate) fn open_link(link: GameLink, state: &mut AppState) {
    if !link.game.is_empty() {
        let lineup = link.lineup(state.preferences().opponent);
        begin(Origin::Shared, link.game, lineup, link.given_discs, state);
        return state.announce(&t!("announce-opened"));
    }
    let choices = [
        link.opponent.map(Choice::Opponent),
        link.yellow_starts
            .map(|yellow| Choice::Starter(if yellow { Starter::Computer } else { Starter::Player })),
        link.two_players.map(Choice::TwoPlayers),
    ];
    for choice in choices.into_iter().flatten() {
        state.profile.choose(choice);
    }
    if link.yellow_starts.is_some() && is_between_matches(state) {
        begin_match_as_chosen(state);
    } else if state
        .profile
        .current_game()
        .is_some_and(|game| game.origin == Origin::Own && game.is_untouched())
    {
        act(GameAction::NewGame, state);
    }
}

pub(crate) fn next_lineup(state: &AppState) -> Lineup {
    let game = state.profile.current_game();
    let is_even_match =
        !state.preferences().two_players && state.preferences().opponent == Opponent::EvenMatch;
    // A game in which the player has not moved uses up no turn at starting.
    let is_other_turn = |game: &OpenGame| game.round.moves_second == game.is_untouched();
    let yellow_starts = match state.preferences().starter {
        Starter::Automatic => {
            is_even_match && game.filter(|game| game.is_even_match()).is_some_and(is_other_turn)
        }
        Starter::Player => false,
        Starter::Computer => true,
        Starter::Turns => game.is_some_and(is_other_turn),
    };
    Lineup::new(yellow_starts, (!state.preferences().two_players).then_some(state.preferences().opponent))
}
