//! What the page shows, derived from a session.

use four_engine::{Bitboard, Game, Outcome};

use super::coaching;
use super::coaching::Advice;
use super::machine::Session;
use super::scene::Scene;
use super::study::Study;
use crate::model::board::Drops;
use crate::model::link::Link;
use crate::model::round::{Round, Seats};

impl Session {
    pub fn scene(&self) -> Scene {
        let (game, seats) = self.on_the_board();
        let position = game.position();
        let drops = match (&self.study, self.round()) {
            _ if position.is_over() => Drops::Closed,
            (None, None) => Drops::Closed,
            (None, Some(round)) if round.awaits_computer() => Drops::Waiting,
            _ => Drops::Open,
        };
        let scores = if self.shows_verdicts() { self.knowledge.scores_so_far(position) } else { [None; 7] };
        Scene {
            status: self.status(),
            seats,
            drops,
            fallen: game
                .cells()
                .iter()
                .skip(self.settled)
                .fold(Bitboard::EMPTY, |cells, &cell| cells | cell.into()),
            winning_line: match position.outcome() {
                Some(Outcome::Won { line, .. }) => line,
                _ => Bitboard::EMPTY,
            },
            verdicts: scores.map(|score| Some(score?.verdict(position))),
            advice: self.advice(),
            game,
        }
    }

    /// Whether a second click straight after a drop would drop another disc.
    pub fn takes_two_drops_running(&self) -> bool {
        self.study.is_some() || self.round().is_some_and(|round| round.seats.two_players)
    }

    pub fn can_step_forward(&self) -> bool {
        self.study.as_ref().is_some_and(|study| {
            if study.is_review() { study.cursor() < study.game.len() } else { self.best_step().is_some() }
        })
    }

    /// The fragment of a link to what is on the board; in a review, to the whole game unless moves are being tried.
    pub fn share_fragment(&self) -> String {
        let (game, seats) = self.on_the_board();
        match &self.study {
            Some(study) if !study.is_trying() => Link::fragment(&study.game, seats, study.level),
            Some(study) => Link::fragment(&game, seats, study.level),
            None => Link::fragment(&game, seats, self.settings.level),
        }
    }

    pub(super) fn on_the_board(&self) -> (Game, Seats) {
        match (&self.study, self.round()) {
            (Some(study), _) => (study.shown().clone(), study.seats),
            (None, Some(round)) => (round.game(), round.seats),
            (None, None) => (Game::new(), self.next_seats()),
        }
    }

    pub(super) fn shows_verdicts(&self) -> bool {
        match &self.study {
            // They judge the next move, and would muddle a review's sentence about the last one.
            Some(study) if study.is_review() && !study.is_trying() => {
                self.settings.verdicts && !study.awaits_retry()
            }
            Some(_) => true,
            None => (self.hint || self.settings.verdicts) && self.round().is_some_and(Round::awaits_human),
        }
    }

    pub(super) fn status(&self) -> String {
        match (&self.study, self.round()) {
            (Some(study), _) => {
                let view = if study.is_review() { "review" } else { "best line" };
                // At the end of a best line no drop is accepted, so it cannot say "Your turn".
                let game = if study.game.position().is_over() || !study.shown().position().is_over() {
                    &study.game
                } else {
                    study.shown()
                };
                format!("{} · {view}", study.seats.status(game.position()))
            }
            (None, None) => "Press Start".into(),
            (None, Some(round)) if round.awaits_computer() && self.pending.has_stalled() => {
                "Thinking stopped".into()
            }
            (None, Some(round)) => round.seats.status(round.position()).into(),
        }
    }

    pub fn advice(&self) -> Advice {
        match (&self.study, self.round()) {
            (Some(study), _) => self.study_advice(study),
            (None, Some(round)) if self.hint => self.hint_for(round.seats, &round.game()),
            _ => Advice::default(),
        }
    }

    fn hint_for(&self, seats: Seats, game: &Game) -> Advice {
        match self.knowledge.scores(game.position()) {
            Some(scores) => coaching::hint(seats, game.position(), &scores),
            None => Advice::saying("Looking for the best move…"),
        }
    }

    fn study_advice(&self, study: &Study) -> Advice {
        let shown = study.shown();
        match shown.cells().last() {
            Some(tried) if study.is_trying() => {
                let before = shown.position_after(shown.len() - 1);
                match self.knowledge.scores(before) {
                    Some(scores) => coaching::judgement(study, before, tried.column, &scores),
                    None => Advice::saying("Judging the move…"),
                }
            }
            _ if study.awaits_retry() => coaching::retry_prompt(study),
            _ if study.is_review() => coaching::commentary(study),
            _ => Advice { offers_line: false, ..self.hint_for(study.seats, shown) },
        }
    }
}
