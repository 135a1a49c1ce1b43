//! The game on Play's board, as any screen starts, resumes or changes it.

use four_engine::{Column, Game, Player, Side};

use super::context::Context;
use super::duel;
use super::facts::fact::FactKind;
use super::facts::game_result::{
    GameResult, Origin, first_ending_id, match_id, pairing_id, streak_id, yellow_id,
};
use super::game_rating::GameRating;
use super::lineup::Lineup;
use super::link::GameLink;
use super::open_game::OpenGame;
use super::open_games::ended_by;
use super::opponent::Opponent;
use super::pairing::Pairing;
use super::preferences::{Choice, Starter};
use super::request::StorageRequest;
use super::route::Route;
use super::sound::Sound;
use super::tally::Ending;
use crate::text::t;

/// Each puts a game on the board, and so leads to Play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameAction {
    /// Starts the first game, unless there is one already.
    Start,
    NewGame,
    NewGameAgainst(Opponent),
    /// The unfinished game with this id.
    Resume(u64),
}

pub(crate) fn act(action: GameAction, cx: &mut Context) {
    match action {
        GameAction::Start if cx.profile.current_game().is_some() => {}
        GameAction::Start | GameAction::NewGame => {
            begin_own(cx);
            cx.announce(&t!("announce-new-game"));
        }
        GameAction::NewGameAgainst(opponent) => {
            choose_opponent(false, opponent, cx);
            act(GameAction::NewGame, cx);
        }
        GameAction::Resume(id) => resume(id, cx),
    }
}

/// Puts a game on the board. The one that was there stays among the open games.
fn begin(origin: Origin, start: Game, lineup: Lineup, cx: &mut Context) {
    let game = new_game(origin, start, lineup, cx);
    cx.profile.play(game);
}

fn new_game(origin: Origin, start: Game, lineup: Lineup, cx: &mut Context) -> OpenGame {
    let computer = computer_for(lineup.opponent().unwrap_or(cx.preferences().opponent), cx);
    OpenGame::new(cx.new_id(), origin, start, lineup, computer)
}

fn computer_for(opponent: Opponent, cx: &Context) -> Player {
    match opponent {
        Opponent::Level(level) => level.into(),
        Opponent::EvenMatch => GameRating::of(&cx.profile.facts).peer().into(),
    }
}

fn begin_own(cx: &mut Context) {
    if !cx.preferences().two_players {
        return begin(Origin::Own, Game::new(), next_lineup(cx), cx);
    }
    continue_match(duel::latest_pairing(&cx.profile), cx);
}

/// Begins its next game, or if it is decided a new match.
pub(crate) fn continue_match(pairing: Pairing, cx: &mut Context) {
    match duel::next_start(&pairing, &cx.profile.facts) {
        Some(yellow_starts) => begin_duel(pairing, yellow_starts, cx),
        None => begin_match(pairing, cx),
    }
}

/// Between the same people and of the same length as `pairing`.
pub(crate) fn begin_match(pairing: Pairing, cx: &mut Context) {
    let yellow_starts = next_lineup(cx).blue == Side::Second;
    begin_duel(Pairing { match_id: cx.new_id(), yellow_starts, ..pairing }, yellow_starts, cx);
}

fn begin_duel(pairing: Pairing, yellow_starts: bool, cx: &mut Context) {
    let game = new_game(Origin::Own, Game::new(), Lineup::new(yellow_starts, None), cx);
    cx.profile.play(OpenGame { pairing: Some(Box::new(pairing)), ..game });
}

/// Going back to one's own game also chooses its opponent, so that what follows it is a rematch.
fn resume(id: u64, cx: &mut Context) {
    let Some(game) = cx.profile.game(id).cloned() else { return };
    if game.origin == Origin::Own {
        let opponent = if game.round.has_two_players() { cx.preferences().opponent } else { game.opponent() };
        choose_opponent(game.round.has_two_players(), opponent, cx);
    }
    if let Some(ended) = ended_by([&game].into_iter(), cx.profile.facts.games()).pop() {
        cx.profile.keep(ended);
    }
    cx.profile.show(id);
    cx.announce(&t!("announce-resumed"));
}

fn choose_opponent(two_players: bool, opponent: Opponent, cx: &mut Context) {
    for choice in [Choice::TwoPlayers(two_players), Choice::Opponent(opponent)] {
        if cx.preferences().get(choice.setting()) != choice {
            cx.profile.choose(choice);
        }
    }
}

/// Goes to Play for a practice game from the position on show.
pub(crate) fn play_on(lineup: Lineup, cx: &mut Context) {
    if !cx.stage.game.position().is_over() {
        begin(Origin::Practice, cx.stage.game.clone(), lineup, cx);
        cx.go(Route::Play);
    }
}

/// Plays for whoever's turn it is, if the move is legal.
pub(crate) fn drop_disc(column: Column, cx: &mut Context) {
    let Some(mut game) = cx.profile.current_game().cloned() else { return };
    // The rating may have moved while the board stood empty.
    if game.rated.is_some() && game.round.is_blank() {
        game.set_computer(computer_for(Opponent::EvenMatch, cx));
    }
    game.round.assisted |= cx.preferences().verdicts || cx.preferences().threats;
    if game.play(column).is_none() {
        return;
    }
    game.day = Some(cx.clock.today());
    if let Some(ending) = game.round.ending() {
        record(&mut game, ending, cx);
        let is_won = game.round.has_two_players() && ending == Ending::Loss;
        cx.sound(Sound::End(if is_won { Ending::Win } else { ending }));
    }
    cx.profile.play(game);
}

/// A win is no longer unaided once the coach has looked at the game.
pub(crate) fn note_help(cx: &mut Context) {
    let unaided = cx.profile.current_game().filter(|game| !game.round.assisted && !game.round.is_over());
    if let Some(mut game) = unaided.cloned() {
        game.round.assisted = true;
        cx.profile.keep(game);
    }
}

/// Looking at the game in play with the solver counts as help in it.
pub(crate) fn note_help_with(game: &Game, cx: &mut Context) {
    if cx.profile.current_game().is_some_and(|current| current.round.game() == *game) {
        note_help(cx);
    }
}

/// A game keeps its opponent once the player has moved in it. Until then a choice is meant for it too.
pub(crate) fn follow_choice(choice: Choice, cx: &mut Context) {
    let Some(mut game) = cx.profile.current_game().cloned() else { return };
    let round = &game.round;
    match choice {
        Choice::TwoPlayers(two_players) if round.is_over() && round.has_two_players() != two_players => {
            act(GameAction::NewGame, cx);
        }
        _ if round.is_over() => {}
        Choice::Verdicts(true) | Choice::Threats(true) if !game.is_untouched() => note_help(cx),
        _ if !game.is_untouched() => {}
        Choice::Opponent(_) | Choice::Starter(_) | Choice::TwoPlayers(_) if game.origin == Origin::Own => {
            begin_own(cx)
        }
        Choice::Opponent(opponent) => {
            game.set_computer(computer_for(opponent, cx));
            cx.profile.play(game);
        }
        _ => {}
    }
}

/// A link with moves changes no setting, and one without changes no game in progress.
pub(crate) fn open_link(link: GameLink, cx: &mut Context) {
    if !link.game.is_empty() {
        let lineup = link.lineup(cx.preferences().opponent);
        begin(Origin::Shared, link.game, lineup, cx);
        return cx.announce(&t!("announce-opened"));
    }
    let choices = [
        link.opponent.map(Choice::Opponent),
        link.yellow_starts
            .map(|yellow| Choice::Starter(if yellow { Starter::Computer } else { Starter::Player })),
        link.two_players.map(Choice::TwoPlayers),
    ];
    for choice in choices.into_iter().flatten() {
        cx.profile.choose(choice);
    }
    if cx.profile.current_game().is_some_and(|game| game.origin == Origin::Own && game.is_untouched()) {
        act(GameAction::NewGame, cx);
    }
}

pub(crate) fn next_lineup(cx: &Context) -> Lineup {
    let game = cx.profile.current_game();
    let yellow_starts = match cx.preferences().starter {
        Starter::Player => false,
        Starter::Computer => true,
        // A game in which the player has not moved uses up no turn at starting.
        Starter::Turns => game.is_some_and(|game| game.round.yellow_starts() == game.is_untouched()),
    };
    Lineup::new(yellow_starts, (!cx.preferences().two_players).then_some(cx.preferences().opponent))
}

/// A game has one result, however often its end is taken back: the best, or between two people the last.
fn record(game: &mut OpenGame, ending: Ending, cx: &mut Context) {
    let id = game.result_id();
    game.result = Some(id);
    let round = &game.round;
    let earlier = cx.profile.facts.game(id);
    let replays = match earlier {
        Some(earlier) if earlier.moves == game.moves() => return,
        Some(earlier) if round.has_two_players() => earlier.replays.saturating_add(1),
        Some(earlier) if earlier.ending >= ending => return,
        _ => 0,
    };
    let result = GameResult {
        replays,
        ending,
        moves: game.moves(),
        assisted: round.assisted,
        level: game.credited_level(),
        origin: game.origin,
        two_players: round.has_two_players(),
        yellow_starts: round.yellow_starts(),
        day: cx.clock.today(),
        device: cx.profile.device,
    };
    // Taking an ending back cannot undo what it did to the rating.
    if let Some(&first) = earlier.filter(|earlier| earlier.counts() && !earlier.assisted) {
        cx.profile.add_fact(first_ending_id(id), FactKind::FirstEnding(first.ending));
    }
    if let Some(player) = game.rated {
        cx.profile.add_fact(match_id(id), FactKind::EvenMatch(player));
    }
    if let Some(streak) = cx.profile.facts.streak_to_carry_on(result.device).filter(|_| result.counts()) {
        cx.profile.add_fact(streak_id(id), FactKind::StreakBefore(streak));
    }
    if game.plays_yellow {
        cx.profile.add_fact(yellow_id(id), FactKind::PlayedYellow);
    }
    if let Some(pairing) = &game.pairing {
        cx.profile.add_fact(pairing_id(id), FactKind::Pairing(pairing.clone()));
        cx.requests.push(StorageRequest::ShareResult(id));
    }
    cx.profile.add_fact(id, FactKind::Game(result));
}
