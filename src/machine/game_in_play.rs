//! The game on Play's board, as any screen starts, resumes or changes it.

use four_engine::{Column, Game, Player, Side};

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
use crate::model::people::matches;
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
        GameAction::Resume(id) => resume(id, state),
    }
}

/// Puts a game on the board. The one that was there stays among the open games.
fn begin(origin: Origin, start: Game, lineup: Lineup, pairing: Option<Pairing>, state: &mut AppState) {
    set_aside(state);
    let rival = lineup
        .opponent()
        .map_or(Rival::People(pairing.map(Box::new)), |opponent| computer_for(opponent, state));
    let game = OpenGame::new(state.new_id(), origin, start, lineup, rival);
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
        return begin(Origin::Own, Game::new(), next_lineup(state), None, state);
    }
    continue_match(matches::latest_pairing(&state.profile), state);
}

/// Begins the match's next game, or a new match if this one is decided.
pub(crate) fn continue_match(pairing: Pairing, state: &mut AppState) {
    match matches::next_start(&pairing, &state.profile.facts) {
        Some(yellow_starts) => begin_duel(pairing, yellow_starts, state),
        None => begin_match(pairing, state),
    }
}

/// Begins a new match with the same people and length as `pairing`.
pub(crate) fn begin_match(pairing: Pairing, state: &mut AppState) {
    let yellow_starts = next_lineup(state).blue == Side::Second;
    begin_duel(Pairing { match_id: state.new_id(), yellow_starts, ..pairing }, yellow_starts, state);
}

fn begin_duel(pairing: Pairing, yellow_starts: bool, state: &mut AppState) {
    begin(Origin::Own, Game::new(), Lineup::new(yellow_starts, None), Some(pairing), state);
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
        begin(Origin::Practice, state.board_view.game.clone(), lineup, None, state);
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
        begin(Origin::Shared, link.game, lineup, None, state);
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
    if state.profile.current_game().is_some_and(|game| game.origin == Origin::Own && game.is_untouched()) {
        act(GameAction::NewGame, state);
    }
}

pub(crate) fn next_lineup(state: &AppState) -> Lineup {
    let game = state.profile.current_game();
    let yellow_starts = match state.preferences().starter {
        Starter::Player => false,
        Starter::Computer => true,
        // A game in which the player has not moved uses up no turn at starting.
        Starter::Turns => game.is_some_and(|game| game.round.moves_second == game.is_untouched()),
    };
    Lineup::new(yellow_starts, (!state.preferences().two_players).then_some(state.preferences().opponent))
}
