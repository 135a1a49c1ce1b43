//! Slips from the player's own games, which return as puzzles until they are solved twice running.

use four_engine::{Game, Side, Story, Verdict};

use crate::model::clock::Day;
use crate::model::context::Context;
use crate::model::facts::fact::FactKind;
use crate::model::facts::game_result::Moves;
use crate::model::facts::set::Facts;
use crate::model::id::derived_id;
use crate::model::query::Query;
use crate::model::task::{Answers, Task, Until};

/// Only so many of the latest games are searched.
const SEARCHED_GAMES: usize = 20;
/// The days to wait after the first try, the second, and so on.
const GAPS: [u32; 5] = [1, 3, 7, 14, 30];

fn search_id(game: u64) -> u64 {
    derived_id(&[b'c'.into(), game])
}

/// The latest game against the computer that has not been searched, and the player's side in it.
fn unsearched(facts: &Facts) -> Option<(u64, Game, Side)> {
    let recent =
        facts.games().rev().filter(|(_, game)| game.counts() && !game.moves.is_empty()).take(SEARCHED_GAMES);
    let mut unsearched = recent.filter(|(id, _)| facts.get(search_id(*id)).is_none());
    unsearched.find_map(|(id, game)| Some((id, game.moves.game()?, game.seats().blue())))
}

/// The worker does this when Puzzles has nothing else for it.
pub(crate) fn wanted(cx: &Context) -> Option<Query> {
    cx.knowledge.missing_reviews(&unsearched(&cx.profile.facts)?.1)
}

/// Keeps the slips of each game whose review has arrived.
pub(crate) fn collect(cx: &mut Context) {
    while let Some((id, game, side)) = unsearched(&cx.profile.facts)
        && let Some(reviews) = cx.knowledge.reviews(&game)
    {
        let story = Story::of(&game, &reviews);
        // Where even the best move loses in two, the real slip came earlier.
        let is_worth_a_try = |&number: &usize| {
            let best = reviews[number - 1].best.verdict(game.position_after(number - 1));
            story.slip(number).is_some() && !matches!(best, Verdict::LosesIn(..=2))
        };
        for number in story.moments(&[side]).into_iter().filter(is_worth_a_try) {
            let mistake = derived_id(&[b'm'.into(), game.position_after(number - 1).key()]);
            if cx.profile.facts.get(mistake).is_none() {
                cx.profile.add_fact(mistake, FactKind::Mistake(Moves::of(&game.prefix(number))));
            }
        }
        cx.profile.add_fact(search_id(id), FactKind::GameSearched);
    }
}

#[derive(Clone, Copy)]
struct Progress {
    id: u64,
    moves: Moves,
    tries: usize,
    solved_running: u32,
    last_tried: Day,
}

fn progress(facts: &Facts) -> Vec<Progress> {
    let mut mistakes = Vec::new();
    for fact in facts.iter() {
        if let FactKind::Mistake(moves) = fact.kind {
            mistakes.push(Progress { id: fact.id, moves, tries: 0, solved_running: 0, last_tried: Day(0) });
        } else if let FactKind::MistakeTry { mistake, day, is_solved } = fact.kind
            && let Some(known) =
                mistakes.iter_mut().rfind(|known| known.id == mistake && known.solved_running < 2)
        {
            known.solved_running = if is_solved { known.solved_running + 1 } else { 0 };
            (known.tries, known.last_tried) = (known.tries + 1, day);
        }
    }
    mistakes
}

impl Progress {
    fn is_due(&self, today: Day) -> bool {
        let gap = self.tries.checked_sub(1).map_or(0, |tried| GAPS[tried.min(GAPS.len() - 1)]);
        // A try dated far ahead was made under a wrong clock.
        self.solved_running < 2 && (today.0 >= self.last_tried.0 + gap || today.0 + 1 < self.last_tried.0)
    }
}

/// The latest first.
pub(crate) fn due(facts: &Facts, today: Day) -> Vec<(u64, Task)> {
    let task = |mistake: &Progress| {
        let mut start = mistake.moves.game()?;
        let played = start.undo()?.column;
        Some((mistake.id, Task { start, first_move: Answers::BetterThan(played), until: Until::OneMove }))
    };
    progress(facts).iter().rev().filter(|mistake| mistake.is_due(today)).filter_map(task).collect()
}

/// How many have been solved twice running, and how many there are.
pub(crate) fn tally(facts: &Facts) -> (usize, usize) {
    let mistakes = progress(facts);
    (mistakes.iter().filter(|mistake| mistake.solved_running >= 2).count(), mistakes.len())
}
