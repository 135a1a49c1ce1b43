//! The game on Play's board, as any screen starts, resumes or changes it.

use four_engine::{Column, Game, Level};

use super::context::Context;
use super::facts::fact::FactKind;
use super::facts::game_result::{GameResult, Origin};
use super::link::Link;
use super::open_game::OpenGame;
use super::preferences::{Choice, Starter};
use super::profile::LevelChange;
use super::round::Seats;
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
    NewGameAt(Level),
    /// The unfinished game with this id.
    Resume(u64),
}

pub(crate) fn act(action: GameAction, cx: &mut Context) {
    match action {
        GameAction::Start if cx.profile.current_game().is_some() => {}
        GameAction::Start | GameAction::NewGame => {
            begin(Origin::Own, Game::new(), next_seats(cx), cx.preferences().level, cx);
            cx.announce(&t!("announce-new-game"));
        }
        GameAction::NewGameAt(level) => {
            cx.profile.choose(Choice::Level(level));
            act(GameAction::NewGame, cx);
        }
        GameAction::Resume(id) if cx.profile.game(id).is_some() => {
            cx.profile.show(id);
            cx.announce(&t!("announce-resumed"));
        }
        GameAction::Resume(_) => {}
    }
}

/// Puts a game on the board. The one that was there stays among the open games.
fn begin(origin: Origin, start: Game, seats: Seats, level: Level, cx: &mut Context) {
    // A level that was chosen just before this was meant for the new game.
    if let Some((id, level)) = cx.profile.level_change.last_played.take()
        && let Some(mut left) = cx.profile.game(id).cloned()
    {
        left.round.level = level;
        cx.profile.keep(left);
    }
    let game = OpenGame::new(cx.new_id(), origin, start, seats, level);
    cx.profile.play(game);
}

/// Goes to Play for a practice game from the position on show.
pub(crate) fn play_on(seats: Seats, level: Level, cx: &mut Context) {
    if !cx.stage.game.position().is_over() {
        begin(Origin::Practice, cx.stage.game.clone(), seats, level, cx);
        cx.go(Route::Play);
    }
}

/// The game as it would be if this tab changed it now.
pub(crate) fn current(cx: &Context) -> Option<OpenGame> {
    let mut game = cx.profile.current_game()?.clone();
    if let Some((_, level)) = cx.profile.level_change.proposed.filter(|proposal| proposal.0 == game.id) {
        game.round.level = level;
    }
    Some(game)
}

pub(crate) fn store(game: OpenGame, cx: &mut Context) {
    cx.profile.level_change = LevelChange::default();
    cx.profile.play(game);
}

/// Plays for whoever's turn it is, if the move is legal.
pub(crate) fn drop_disc(column: Column, cx: &mut Context) {
    let Some(mut game) = current(cx) else { return };
    let is_followed = game.round.awaits_computer() && !cx.profile.has_played_current;
    game.round.assisted |= cx.preferences().verdicts || cx.preferences().threats;
    if game.play(column).is_none() {
        return;
    }
    if let Some(ending) = game.round.ending() {
        record(&mut game, ending, cx);
        let is_won = game.round.seats.two_players && ending == Ending::Loss;
        cx.sound(Sound::End(if is_won { Ending::Win } else { ending }));
    }
    store(game, cx);
    cx.profile.has_played_current = !is_followed;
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

/// The level that the controls show: that of the game on the board, or else of the next one.
pub(crate) fn level(cx: &Context) -> Level {
    let unfinished = current(cx).filter(|game| !game.round.is_over());
    unfinished.map_or(cx.preferences().level, |game| game.round.level)
}

/// Carries a choice that was made in this tab over to its game.
pub(crate) fn follow_choice(choice: Choice, cx: &mut Context) {
    let Some(mut game) = current(cx) else { return };
    let round = &mut game.round;
    match choice {
        Choice::TwoPlayers(two_players) if round.is_over() && round.seats.two_players != two_players => {
            act(GameAction::NewGame, cx);
        }
        _ if round.is_over() => {}
        Choice::Level(level) if cx.profile.has_played_current => {
            let earlier = cx.profile.level_change.last_played.filter(|played| played.0 == game.id);
            let last_played = earlier.unwrap_or((game.id, round.level));
            round.level = level;
            store(game, cx);
            cx.profile.level_change.last_played = Some(last_played);
        }
        Choice::Level(level) => cx.profile.level_change.proposed = Some((game.id, level)),
        Choice::Starter(_) | Choice::TwoPlayers(_) if round.is_blank() => {
            round.seats = next_seats(cx);
            store(game, cx);
        }
        Choice::Verdicts(true) | Choice::Threats(true) if !round.is_blank() => note_help(cx),
        _ => {}
    }
}

/// A link with moves changes no setting, and one without changes no game in progress.
pub(crate) fn open_link(link: Link, cx: &mut Context) {
    if !link.game.is_empty() {
        let (seats, level) = (link.seats(), link.level.unwrap_or(cx.preferences().level));
        begin(Origin::Shared, link.game, seats, level, cx);
        return cx.announce(&t!("announce-opened"));
    }
    let choices = [
        link.level.map(Choice::Level),
        link.starter().map(Choice::Starter),
        link.two_players.map(Choice::TwoPlayers),
    ];
    for choice in choices.into_iter().flatten() {
        cx.profile.choose(choice);
    }
    if cx.profile.current_game().is_some_and(|game| game.round.is_blank()) {
        act(GameAction::NewGame, cx);
    }
}

pub(crate) fn next_seats(cx: &Context) -> Seats {
    let round = cx.profile.current_game().map(|game| &game.round);
    let yellow_starts = match cx.preferences().starter {
        Starter::Player => false,
        Starter::Computer => true,
        // A game in which nobody has moved is nobody's turn at starting.
        Starter::Turns => round.is_some_and(|round| round.seats.yellow_starts == round.is_blank()),
    };
    Seats { yellow_starts, two_players: cx.preferences().two_players }
}

/// A game has one result, however often its end is taken back: the best, or between two people the last.
fn record(game: &mut OpenGame, ending: Ending, cx: &mut Context) {
    let (id, round) = (game.result_id(), &game.round);
    game.result = Some(id);
    let earlier = cx.profile.facts.game(id);
    let replays = match earlier {
        Some(earlier) if earlier.moves == game.moves() => return,
        Some(earlier) if round.seats.two_players => earlier.replays.saturating_add(1),
        Some(earlier) if earlier.ending >= ending => return,
        _ => 0,
    };
    let result = GameResult {
        replays,
        ending,
        moves: game.moves(),
        assisted: round.assisted,
        // The computer may not have moved in a game that began part-way.
        level: if game.origin == Origin::Own { round.weakest } else { round.level },
        origin: game.origin,
        two_players: round.seats.two_players,
        yellow_starts: round.seats.yellow_starts,
        day: cx.clock.today(),
        device: cx.profile.device,
    };
    cx.profile.add_fact(id, FactKind::Game(result));
}
