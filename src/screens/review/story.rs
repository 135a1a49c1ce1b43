//! A game in two or three sentences.

use four_engine::{Game, Side};

use super::machine::Report;
use crate::coach::commentary::Commentary;
use crate::coach::reasons::finish;
use crate::model::names;
use crate::model::players::{Players, about};
use crate::text::t;

/// A threat that stood for this many moves was part of the story, and not just of its end.
const LASTING_THREAT_MOVES: usize = 5;

pub(super) fn tell(players: Players, game: &Game, report: &Report) -> Commentary {
    let story = &report.story;
    let Some(side) = story.winner else { return Commentary::saying(undecided(players, game, report)) };
    let (winner, loser) = (players.who(side), players.who(!side));
    let mut commentary = Commentary::default();
    if let Some(threat) =
        story.winning_threat.as_ref().filter(|threat| threat.made_at + LASTING_THREAT_MOVES <= game.len())
    {
        commentary.add(&about!(
            winner,
            "story-threat",
            square = names::square(threat.square),
            number = threat.made_at
        ));
    }
    commentary.add(&finish(players, story));
    commentary.add(&match &story.last_chance {
        Some(chance) if chance.is_theory => about!(loser, "story-theory", number = chance.at),
        Some(chance) => about!(loser, "story-last-chance", number = chance.at),
        None => about!(winner, "story-never-slipped"),
    });
    // Try again opens on the first moment, so the story names it if it has not already.
    let is_untold = |&&number: &&usize| story.last_chance.as_ref().is_none_or(|chance| chance.at != number);
    if let Some(&number) = report.moments.first().filter(is_untold) {
        commentary.add(&t!("story-moment", number = number));
    }
    commentary
}

fn undecided(players: Players, game: &Game, report: &Report) -> String {
    let winning_moves = report.moves.iter().zip(1..).filter(|(review, _)| review.best.value() > 0);
    let last_win = winning_moves.last().map(|(_, number)| (players.who(Side::after(number - 1)), number));
    let mut commentary = Commentary::default();
    if game.position().is_over() {
        commentary.add(&t!("story-draw"));
        if let Some((who, number)) = last_win {
            commentary.add(&about!(who, "story-last-win", number = number));
        }
    } else {
        commentary.add(&t!("story-unfinished", moves = game.len()));
        let last_mover = !game.position().side_to_move();
        commentary.add(&match report.moves.last().map_or(0, |review| review.played.value()) {
            0 => t!("standing-draw"),
            1.. => about!(players.who(last_mover), "standing-wins"),
            _ => about!(players.who(!last_mover), "standing-wins"),
        });
    }
    commentary.text
}
