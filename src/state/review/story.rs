//! A game in two or three sentences.

use four_engine::{Game, Side};

use super::Report;
use crate::state::cast::{Cast, about};
use crate::state::coach::{Advice, finish};
use crate::state::names;
use crate::text::t;

/// A threat that stood for this many moves was part of the story, and not just of its end.
const LASTING_THREAT_MOVES: usize = 5;

pub(super) fn tell(cast: Cast, game: &Game, report: &Report) -> Advice {
    let story = &report.story;
    let Some(side) = story.winner else { return Advice::saying(undecided(cast, game, report)) };
    let (winner, loser) = (cast.who(side), cast.who(!side));
    let mut advice = Advice::default();
    if let Some(threat) =
        story.winning_threat.as_ref().filter(|threat| threat.made_at + LASTING_THREAT_MOVES <= game.len())
    {
        advice.add(&about!(
            winner,
            "story-threat",
            square = names::square(threat.square),
            number = threat.made_at
        ));
    }
    advice.add(&finish(cast, story));
    advice.add(&match &story.last_chance {
        Some(chance) if chance.is_theory => about!(loser, "story-theory", number = chance.at),
        Some(chance) => about!(loser, "story-last-chance", number = chance.at),
        None => about!(winner, "story-never-slipped"),
    });
    // Try again opens on the first moment, so the story names it if it has not already.
    let is_untold = |&&number: &&usize| story.last_chance.as_ref().is_none_or(|chance| chance.at != number);
    if let Some(&number) = report.moments.first().filter(is_untold) {
        advice.add(&t!("story-moment", number = number));
    }
    advice
}

fn undecided(cast: Cast, game: &Game, report: &Report) -> String {
    let winning_moves = report.moves.iter().zip(1..).filter(|(review, _)| review.best.value() > 0);
    let last_win = winning_moves.last().map(|(_, number)| (cast.who(Side::after(number - 1)), number));
    let mut advice = Advice::default();
    if game.position().is_over() {
        advice.add(&t!("story-draw"));
        last_win
            .into_iter()
            .for_each(|(who, number)| advice.add(&about!(who, "story-last-win", number = number)));
    } else {
        advice.add(&t!("story-unfinished", moves = game.len()));
        let last_mover = !game.position().side_to_move();
        advice.add(&match report.moves.last().map_or(0, |review| review.played.value()) {
            0 => t!("standing-draw"),
            1.. => about!(cast.who(last_mover), "standing-wins"),
            _ => about!(cast.who(!last_mover), "standing-wins"),
        });
    }
    advice.text
}
