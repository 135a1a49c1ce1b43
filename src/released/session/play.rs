//! Moves, undo, new games, settings and links.

use four_engine::Column;
use rand::Rng;

use super::machine::Session;
use super::notice::{Notice, Topic};
use crate::model::link::{Link, LinkError};
use crate::model::preferences::Starter;
use crate::model::round::{Round, Seats};
use crate::model::sound::Sound;
use crate::model::tally::Ending;
use crate::storage::first_version::Settings;

impl Session {
    /// Plays for whoever's turn it is; returns whether the move was legal.
    pub(super) fn play(&mut self, column: Column) -> bool {
        let id = self.now.max(1) * 1000 + u64::from(self.rng.next_u32() % 1000);
        let Some(round) = &mut self.table.current else { return false };
        let side = round.position().side_to_move();
        let Some(cell) = round.play(column, id) else { return false };

        let (seats, awaits_computer) = (round.seats, round.awaits_computer());
        let ending = round
            .ending()
            .map(|ending| if seats.two_players && ending == Ending::Loss { Ending::Win } else { ending });
        let drop = seats.describe_drop(side, cell);
        self.say(if awaits_computer { drop } else { format!("{drop} {}.", self.status()) });
        self.sound(Sound::Drop(cell.row.index()));
        if let Some(ending) = ending {
            self.sound(Sound::End(ending));
        }
        self.hint = false;
        if seats.is_human(side) {
            self.notices.retain(|notice| !notice.topic.is_passing());
        }
        true
    }

    pub(super) fn travel(&mut self, is_possible: fn(&Round) -> bool, go: fn(&mut Round), announcement: &str) {
        if let Some(round) =
            self.table.current.as_mut().filter(|round| self.study.is_none() && is_possible(round))
        {
            go(round);
            self.arrive(announcement);
        }
    }

    /// The board has jumped to another position of play.
    pub(super) fn arrive(&mut self, announcement: &str) {
        (self.study, self.hint) = (None, false);
        if let Some(round) = &self.table.current {
            (self.settings.level, self.settled) = (round.level, round.played());
        }
        self.pending.start_over();
        self.notices.retain(|notice| !notice.topic.is_passing());
        self.say(format!("{announcement} {}.", self.status()));
    }

    pub(super) fn next_seats(&self) -> Seats {
        let yellow_starts = match self.settings.starter {
            Starter::Player => false,
            Starter::Computer => true,
            // A game in which nobody has moved is nobody's turn at starting.
            Starter::Turns => self.round().is_some_and(|round| round.seats.yellow_starts == round.is_blank()),
        };
        Seats { yellow_starts, two_players: self.settings.two_players }
    }

    pub(super) fn set_level(&mut self, settings: Settings) {
        if let Some(round) = &mut self.table.current {
            round.level = settings.level;
        }
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings);
        self.set_level(settings);
        let seats = self.next_seats();
        let seats_changed = (old.starter, old.two_players) != (settings.starter, settings.two_players);
        if let Some(round) = self.table.current.as_mut().filter(|round| seats_changed && round.is_blank()) {
            round.seats = seats;
        }
    }

    pub(super) fn open(&mut self, link: Result<Link, LinkError>, topic: Topic, subject: &str) {
        self.dismiss(topic);
        let link = match link {
            Ok(link) => link,
            Err(error) => {
                return self.notify(Notice::new(topic, format!("{subject} cannot be opened: {error}.")));
            }
        };
        let level = link.level.unwrap_or(self.settings.level);
        if link.game.is_empty() {
            return self.change_settings(Settings {
                level,
                starter: link.starter().unwrap_or(self.settings.starter),
                two_players: link.two_players.unwrap_or(self.settings.two_players),
                ..self.settings
            });
        }
        let seats = link.seats();
        self.table.interrupt_with(Round::set_up(link.game, seats, level));
        self.arrive("Position opened.");
    }
}
