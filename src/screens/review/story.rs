//! A game in a few sentences, and the moves of a loss that began in the opening.

use four_engine::{Column, Game, LastChance, LineName, Outcome, Prospect, Repertoire, Side, Story};

use super::machine::{Focus, Report, Review};
use crate::coach::commentary::Commentary;
use crate::coach::reasons::finish;
use crate::model::game::knowledge::book_column;
use crate::model::game::lineup::{Lineup, about};
use crate::model::record::reviewed_game::ReviewedGame;
use crate::text::{names, t};

/// A threat that stood for this many moves was part of the story, and not just of its end.
const LASTING_THREAT_MOVES: usize = 5;

pub(super) fn tell(lineup: Lineup, reviewed: &ReviewedGame, report: &Report) -> Commentary {
    let (game, story) = (&reviewed.game, &report.story);
    let Some(side) = story.winner else { return undecided(lineup, reviewed, report) };
    let (winner, loser) = (lineup.who(side), lineup.who(!side));
    let mut commentary = Commentary::saying(finish(lineup, game));
    let turning_point = match &story.last_chance {
        Some(chance) if chance.is_theory => {
            about!(loser, "story-theory", number = chance.at, column = held(game, chance))
        }
        Some(chance) => about!(loser, "story-last-chance", number = chance.at),
        None => about!(winner, "story-never-slipped"),
    };
    // If no moment could have saved the game, where it was lost is the thing to know.
    let can_be_saved =
        report.moments.iter().any(|number| report.moves[number - 1].best.prospect() != Prospect::Loss);
    if !can_be_saved {
        commentary.point_out(&turning_point);
    }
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
    if can_be_saved {
        commentary.add(&turning_point);
    }
    // Try again opens on the first moment, so the story names it if it has not already.
    let is_untold = |&&number: &&usize| story.last_chance.as_ref().is_none_or(|chance| chance.at != number);
    if let Some(&number) = report.moments.first().filter(is_untold) {
        commentary.add(&t!("story-moment", number = number));
    }
    commentary
}

/// Comments on a game lost in the opening: the move that would have held, and the line that the winner built.
pub(super) fn lost_opening(lineup: Lineup, game: &Game, story: &Story) -> Option<Commentary> {
    let (chance, threat) = (story.last_chance?, story.winning_threat?);
    let Some(Outcome::Won { winner, line }) = game.position().outcome() else { return None };
    let (position, column) = (game.position_after(chance.at - 1), held(game, &chance));
    let mut commentary = Commentary::saying(match chance.keeps {
        Prospect::Win => {
            t!("review-would-win-in-theory", column = column, whose = lineup.who(!winner).benefit())
        }
        _ => t!("review-would-hold", column = column),
    });
    commentary.point_out(&about!(lineup.who(winner), "review-built", square = names::square(threat.square)));
    (commentary.markup.star, commentary.markup.marks) = (position.landing(column), line);
    Some(commentary)
}

/// A move that would not have lost at the last chance. The repertoire's move is preferred, as the trainer teaches it.
fn held(game: &Game, chance: &LastChance) -> Column {
    book_column(&game.prefix(chance.at - 1)).unwrap_or(chance.column)
}

/// The line that would have helped a side which lost in the opening or from the start: the one whose move it first
/// passed over, with the number of that move.
pub(super) fn line_to_learn(game: &Game, story: &Story, side: Side) -> Option<(usize, LineName)> {
    let lost_at =
        story.last_chance.map_or(Some(game.len()), |chance| chance.is_theory.then_some(chance.at))?;
    let mut turns = (0..lost_at).filter(|&played| Side::after(played) == side && story.winner == Some(!side));
    let passed_over = turns.find(|&played| {
        let position = game.position_after(played);
        Repertoire::bundled().move_at(position).is_some()
            && !Repertoire::bundled().plays(position, game.cells()[played].column)
    });
    Some((passed_over? + 1, Repertoire::bundled().move_at(game.position_after(passed_over?))?.line))
}

/// What each person blocked, won and gave away.
pub(super) fn scorecards(review: &Review) -> String {
    let Some(report) = review.report.as_ref().filter(|_| matches!(review.focus, Focus::Summary)) else {
        return String::new();
    };
    let people = review.people();
    let lines = |&side: &Side| {
        let card = report.story.scorecard(side);
        [
            (people.len() > 1).then(|| review.lineup.who(side).label()),
            (card.blocks_needed > 0)
                .then(|| t!("score-blocks", made = card.blocks_made, total = card.blocks_needed)),
            (card.fours_offered > 0)
                .then(|| t!("score-fours", made = card.fours_made, total = card.fours_offered)),
            Some(t!("score-errors", count = card.errors)),
        ]
    };
    people.iter().flat_map(lines).flatten().collect::<Vec<_>>().join("\n")
}

/// Tells of a game in which nobody made four.
fn undecided(
    lineup: Lineup,
    ReviewedGame { game, resigner, .. }: &ReviewedGame,
    report: &Report,
) -> Commentary {
    let winning_moves = report.moves.iter().zip(1..).filter(|(review, _)| review.best.value() > 0);
    let last_win = winning_moves.last().map(|(_, number)| (lineup.who(Side::after(number - 1)), number));
    let mut commentary = Commentary::default();
    if game.position().is_over() {
        commentary.add(&t!("story-draw"));
        if let Some((who, number)) = last_win {
            commentary.add(&about!(who, "story-last-win", number = number));
        }
    } else {
        commentary.add(&match resigner {
            Some(colour) => about!(lineup.player(*colour), "story-resigned"),
            None => t!("story-unfinished", moves = game.len()),
        });
        let last_mover = !game.position().side_to_move();
        commentary.add(&match report.moves.last().map_or(0, |review| review.played.value()) {
            0 => t!("standing-draw"),
            1.. => about!(lineup.who(last_mover), "standing-wins"),
            _ => about!(lineup.who(!last_mover), "standing-wins"),
        });
    }
    commentary
}
