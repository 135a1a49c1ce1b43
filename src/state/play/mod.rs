//! The game in play. Its moves live in the [`Profile`](super::profile::Profile), so it outlives
//! navigation, and this holds only what is shown of it.

mod stage;

use four_engine::{Column, Game, Level, Position};

pub(crate) use self::stage::Suggestion;
use super::context::Context;
use super::facts::{Body, GameResult, Origin};
use super::open_game::OpenGame;
use super::preferences::Setting;
use super::{Ending, Link, Round, Seats, Sound, Starter};
use crate::search::{Query, Question};
use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayAction {
    /// Starts the first game, unless there is one already.
    Start,
    NewGame,
    NewGameAt(Level),
    Undo,
    Redo,
    /// Puts this unfinished game on the board.
    Resume(u64),
    /// Drops this unfinished game.
    Discard(u64),
    UndoDiscard,
}

impl PlayAction {
    /// Whether it puts another game on the board.
    pub(crate) fn shows_a_game(self) -> bool {
        matches!(self, Self::Start | Self::NewGame | Self::NewGameAt(_) | Self::Resume(_))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Play {
    /// The game and the position for which a hint was asked.
    hinted: Option<(u64, Position)>,
    /// A level chosen for a game that another tab is playing. It holds once this tab moves.
    proposed_level: Option<(u64, Level)>,
    /// The level that the game had at its last move, if another has been chosen since.
    played_level: Option<(u64, Level)>,
    /// Unfinished games that were deleted since the page was loaded, the latest last.
    pub discarded: Vec<OpenGame>,
}

impl Play {
    pub(crate) fn act(&mut self, action: PlayAction, cx: &mut Context) {
        match action {
            PlayAction::Start if cx.profile.current_game().is_some() => {}
            PlayAction::Start | PlayAction::NewGame => {
                self.begin(Origin::Own, Game::new(), next_seats(cx), cx.profile.preferences.level(), cx);
                cx.announce(&t!("news-new-game"));
            }
            PlayAction::NewGameAt(level) => {
                cx.profile.choose(Setting::Level, level as usize);
                self.act(PlayAction::NewGame, cx);
            }
            PlayAction::Undo => self.travel(Round::can_undo, Round::undo, &t!("news-undone"), cx),
            PlayAction::Redo => self.travel(Round::can_redo, Round::redo, &t!("news-redone"), cx),
            PlayAction::Resume(id) if cx.profile.game(id).is_some() => {
                cx.profile.show(id);
                cx.announce(&t!("news-resumed"));
            }
            PlayAction::Resume(_) => {}
            PlayAction::Discard(id) => {
                self.discarded.extend(cx.profile.game(id).cloned());
                cx.profile.forget(id);
            }
            PlayAction::UndoDiscard => {
                self.discarded.pop().into_iter().for_each(|game| cx.profile.keep(game))
            }
        }
    }

    /// Puts a game on the board. The one that was there stays among the open games.
    pub(crate) fn begin(
        &mut self,
        origin: Origin,
        start: Game,
        seats: Seats,
        level: Level,
        cx: &mut Context,
    ) {
        // A level that was chosen just before this was meant for the new game.
        if let Some((id, level)) = self.played_level.take()
            && let Some(mut left) = cx.profile.game(id).cloned()
        {
            left.round.level = level;
            cx.profile.keep(left);
        }
        let game = OpenGame::new(cx.new_id(), origin, start, seats, level);
        cx.profile.play(game);
    }

    /// The game on the board, as it would be if this tab changed it now.
    fn game(&self, cx: &Context) -> Option<OpenGame> {
        let mut game = cx.profile.current_game()?.clone();
        if let Some((_, level)) = self.proposed_level.filter(|proposal| proposal.0 == game.id) {
            game.round.level = level;
        }
        Some(game)
    }

    fn store(&mut self, game: OpenGame, cx: &mut Context) {
        (self.proposed_level, self.played_level) = (None, None);
        cx.profile.play(game);
    }

    fn travel(&mut self, is_possible: fn(&Round) -> bool, go: fn(&mut Round), news: &str, cx: &mut Context) {
        if let Some(mut game) = self.game(cx).filter(|game| is_possible(&game.round)) {
            go(&mut game.round);
            self.store(game, cx);
            cx.announce(news);
        }
    }

    /// The first tap of all also starts the game.
    pub(crate) fn tap(&mut self, column: Column, cx: &mut Context) {
        self.act(PlayAction::Start, cx);
        if cx.profile.current_game().is_some_and(|game| game.round.awaits_human()) {
            self.drop_disc(column, cx);
        }
    }

    /// Plays for whoever's turn it is. Returns whether the move was legal.
    pub(crate) fn drop_disc(&mut self, column: Column, cx: &mut Context) -> bool {
        let Some(mut game) = self.game(cx) else { return false };
        let is_followed = game.round.awaits_computer() && !cx.profile.has_played_current;
        game.round.assisted |= cx.is_on(Setting::Verdicts) || cx.is_on(Setting::Threats);
        if game.play(column).is_none() {
            return false;
        }
        if let Some(ending) = game.round.ending() {
            record(&mut game, ending, cx);
            let is_won = game.round.seats.two_players && ending == Ending::Loss;
            cx.sound(Sound::End(if is_won { Ending::Win } else { ending }));
        }
        self.store(game, cx);
        cx.profile.has_played_current = !is_followed;
        true
    }

    pub(crate) fn hint(&mut self, cx: &mut Context) {
        if let Some(game) = cx.profile.current_game().filter(|game| game.round.awaits_human()) {
            self.hinted = Some((game.id, game.round.position()));
            self.note_help(cx);
        }
    }

    /// A win is no longer unaided once the coach has looked at the game.
    pub(crate) fn note_help(&mut self, cx: &mut Context) {
        let unaided = cx.profile.current_game().filter(|game| !game.round.assisted && !game.round.is_over());
        if let Some(mut game) = unaided.cloned() {
            game.round.assisted = true;
            cx.profile.keep(game);
        }
    }

    pub(super) fn is_hinted(&self, game: &OpenGame) -> bool {
        self.hinted == Some((game.id, game.round.position()))
    }

    /// The level that the controls show: that of the game on the board, or else of the next one.
    pub(crate) fn level(&self, cx: &Context) -> Level {
        let unfinished = self.game(cx).filter(|game| !game.round.is_over());
        unfinished.map_or(cx.profile.preferences.level(), |game| game.round.level)
    }

    /// Carries a setting that was chosen in this tab over to its game.
    pub(crate) fn apply(&mut self, setting: Setting, cx: &mut Context) {
        let Some(mut game) = self.game(cx) else { return };
        if game.round.is_over() {
            let has_other_players = game.round.seats.two_players != cx.is_on(Setting::TwoPlayers);
            if setting == Setting::TwoPlayers && has_other_players {
                self.act(PlayAction::NewGame, cx);
            }
            return;
        }
        let level = cx.profile.preferences.level();
        match setting {
            Setting::Level if cx.profile.has_played_current => {
                let played = self
                    .played_level
                    .filter(|played| played.0 == game.id)
                    .unwrap_or((game.id, game.round.level));
                game.round.level = level;
                self.store(game, cx);
                return self.played_level = Some(played);
            }
            Setting::Level => return self.proposed_level = Some((game.id, level)),
            Setting::Starter | Setting::TwoPlayers if game.round.is_blank() => {
                game.round.seats = next_seats(cx)
            }
            Setting::Verdicts | Setting::Threats if cx.is_on(setting) && !game.round.is_blank() => {
                return self.note_help(cx);
            }
            _ => return,
        }
        self.store(game, cx);
    }

    /// A link with moves changes no setting, and one without changes no game in progress.
    pub(crate) fn open_link(&mut self, link: Link, cx: &mut Context) {
        if !link.game.is_empty() {
            let (seats, level) = (link.seats(), link.level.unwrap_or(cx.profile.preferences.level()));
            self.begin(Origin::Shared, link.game, seats, level, cx);
            return cx.announce(&t!("news-opened"));
        }
        let choices = [
            (Setting::Level, link.level.map(|level| level as usize)),
            (Setting::Starter, link.yellow_starts.map(usize::from)),
            (Setting::TwoPlayers, link.two_players.map(usize::from)),
        ];
        for (setting, option) in choices {
            option.into_iter().for_each(|option| cx.profile.choose(setting, option));
        }
        if cx.profile.current_game().is_some_and(|game| game.round.is_blank()) {
            self.act(PlayAction::NewGame, cx);
        }
    }

    pub(crate) fn wanted(&self, cx: &Context) -> Option<Query> {
        let game = self.game(cx).filter(|game| !game.round.is_over())?;
        let moves = game.round.game();
        if game.round.awaits_computer() {
            Some(Query::Question(Question::Move(moves, game.round.level)))
        } else if self.is_hinted(&game) {
            cx.knowledge.missing_verdicts(&moves).or_else(|| cx.knowledge.missing_hint(&moves))
        } else {
            cx.knowledge.missing_verdicts(&moves).filter(|_| cx.is_on(Setting::Verdicts))
        }
    }
}

pub(crate) fn next_seats(cx: &Context) -> Seats {
    let round = cx.profile.current_game().map(|game| &game.round);
    let yellow_starts = match cx.profile.preferences.starter() {
        Starter::Player => false,
        Starter::Computer => true,
        // A game in which nobody has moved is nobody's turn at starting.
        Starter::Turns => round.is_some_and(|round| round.seats.yellow_starts == round.is_blank()),
    };
    Seats { yellow_starts, two_players: cx.is_on(Setting::TwoPlayers) }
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
    cx.profile.add_fact(id, Body::Game(result));
}
