//! A game in a few sentences, and the moves of a loss that began in the opening.

use four_engine::{Column, Game, Grade, LastChance, Outcome, Prospect, Side, Story};

use super::machine::{Focus, Report, Review};
use crate::coach::commentary::Commentary;
use crate::coach::openings::line_of;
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
    commentary.add(&match &story.last_chance {
        Some(chance) if chance.is_theory => {
            about!(loser, "story-theory", number = chance.at, column = held(game, chance))
        }
        Some(chance) => about!(loser, "story-last-chance", number = chance.at),
        None => about!(winner, "story-never-slipped"),
    });
    let sight = story.first_sight().map(|sight| sight.at);
    commentary.add(&sight.map_or(String::new(), |number| t!("story-first-sight", number = number)));
    // Try again opens on the first moment, so the story names it if it has not already.
    let is_untold = |&&number: &&usize| {
        sight != Some(number) && story.last_chance.as_ref().is_none_or(|chance| chance.at != number)
    };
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
    commentary.add(&line_of(position, column).unwrap_or_default());
    commentary.add(&about!(lineup.who(winner), "review-built", square = names::square(threat.square)));
    (commentary.markup.star, commentary.markup.marks) = (position.landing(column), line);
    Some(commentary)
}

/// A move that would not have lost at the last chance. The repertoire's move is preferred, as the trainer teaches it.
fn held(game: &Game, chance: &LastChance) -> Column {
    book_column(&game.prefix(chance.at - 1)).unwrap_or(chance.column)
}

pub(super) fn first_sight(lineup: Lineup, game: &Game, report: &Report) -> Option<Commentary> {
    let (sight, winner) = (report.story.first_sight()?, lineup.who(report.story.winner?));
    let mut commentary = Commentary::saying(match sight.threat {
        Some(square) => about!(winner, "review-threat-comes", square = names::square(square)),
        None => about!(winner, "review-win-in-sight", moves = t!("move-count", moves = sight.moves_left)),
    });
    commentary.markup.marks = sight.threat.into_iter().collect();
    let review = report.moves[sight.at - 1];
    if review.grade() == Grade::Best {
        commentary.add(&t!("review-held-longest"));
    } else {
        commentary.add(&t!("review-would-last", column = review.best_column));
        commentary.markup.star = game.position_after(sight.at - 1).landing(review.best_column);
    }
    Some(commentary)
}

/// What each person blocked, won and gave away.
pub(super) fn scorecards(review: &Review) -> String {
    let Some(report) = review.report.as_ref().filter(|_| matches!(review.focus, Focus::Summary)) else {
        return String::new();
    };
    let people = review.people();
    let lines = |&side: &Side| {
        let card = report.story.scorecard(side);
        // Errors in opening theory get their own line, which explains why the move list marks
        // fewer errors than the card counts.
        let is_early_error = |&number: &usize| {
            Side::after(number - 1) == side && report.story.is_theory(number) && review.mark(number).is_none()
        };
        let early_errors = (1..=report.moves.len()).filter(is_early_error).count();
        [
            (people.len() > 1).then(|| review.lineup.who(side).label()),
            (card.blocks_needed > 0)
                .then(|| t!("score-blocks", made = card.blocks_made, total = card.blocks_needed)),
            (card.fours_offered > 0)
                .then(|| t!("score-fours", made = card.fours_made, total = card.fours_offered)),
            Some(t!("score-errors", count = card.errors)),
            (early_errors > 0).then(|| t!("score-early-errors", count = early_errors)),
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
