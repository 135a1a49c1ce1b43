//! Slips and turning points from the player's own games, which return as puzzles until they are solved twice running.

use four_engine::{Game, Side, Story};
use indexmap::IndexMap;

use crate::model::clock::{Clock, Day, Time};
use crate::model::game::knowledge::Knowledge;
use crate::model::game::moves::Moves;
use crate::model::game::query::Query;
use crate::model::id::derived_id;
use crate::model::people::profile::Profile;
use crate::model::record::fact::FactKind;
use crate::model::record::facts::Facts;
use crate::model::record::game_rating::GameRating;
use crate::model::record::game_result::GameResult;
use crate::model::training::repetition::Repetition;
use crate::model::training::task::{Answers, Task, Until};

/// How many of the latest games are searched for mistakes.
const SEARCHED_GAMES: usize = 20;
/// A mistake is kept only if a player who is a little stronger finds its answer at least this often.
const LEAST_CHANCE: f64 = 0.3;

fn search_id(game: u64) -> u64 {
    derived_id(&[b'c'.into(), game])
}

/// The ids of the latest games against the computer, the latest first.
struct RecentGames(Vec<u64>);

impl RecentGames {
    fn derive(facts: &Facts) -> Self {
        let games = facts.games().rev().filter(|(_, game)| game.counts() && !game.moves.is_empty());
        Self(games.take(SEARCHED_GAMES).map(|(id, _)| id).collect())
    }
}

/// The recent games that have not been searched for mistakes.
fn unsearched_games(facts: &Facts) -> impl Iterator<Item = (u64, &GameResult)> {
    let recent = facts.derived(RecentGames::derive).0.clone();
    let unsearched = recent.into_iter().filter(|&id| facts.get(search_id(id)).is_none());
    unsearched.filter_map(|id| Some((id, facts.game(id)?)))
}

/// The latest unsearched game, with its id and the player's side.
fn unsearched(facts: &Facts) -> Option<(u64, Game, Side)> {
    unsearched_games(facts).find_map(|(id, game)| Some((id, game.moves.game()?, game.own_side())))
}

/// How many mistakes there are to practise today.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Workload {
    /// The number is not known until more games have been searched.
    Uncounted,
    Due(usize),
    Done,
}

impl Workload {
    /// Returns `None` until there is a mistake, or a game from an earlier day. Today's games alone never turn `Done`
    /// into `Uncounted`, so that playing on does not undo the day's work.
    pub(crate) fn of(facts: &Facts, clock: Clock) -> Option<Self> {
        let due = due_count(facts, clock);
        let today = clock.today();
        if unsearched_games(facts).any(|(_, game)| due > 0 || game.day < today) {
            Some(Self::Uncounted)
        } else if due > 0 {
            Some(Self::Due(due))
        } else {
            let has_played_before = || facts.games().any(|(_, game)| game.counts() && game.day < today);
            (tally(facts).1 > 0 || has_played_before()).then_some(Self::Done)
        }
    }
}

/// The numbers of a side's moves that are worth keeping as mistakes, or else what the worker must find out first.
pub(crate) fn findable(
    game: &Game,
    side: Side,
    facts: &Facts,
    knowledge: &Knowledge,
) -> Result<Vec<usize>, Query> {
    let reviews = knowledge.reviews(game).ok_or_else(|| Query::Review(game.clone()))?;
    let (player, mut numbers) = (GameRating::of(facts).stronger_peer().into(), Vec::new());
    for number in Story::of(game, &reviews).lapses(&[side]) {
        let chance = knowledge.chance_to_improve(game, number, player);
        if chance.ok_or_else(|| Query::Improvement(game.prefix(number), player))? >= LEAST_CHANCE {
            numbers.push(number);
        }
    }
    Ok(numbers)
}

/// What the search for mistakes needs next. Puzzles asks for it when the worker has nothing else to do.
pub(crate) fn wanted(facts: &Facts, knowledge: &Knowledge) -> Option<Query> {
    let (_, game, side) = unsearched(facts)?;
    findable(&game, side, facts, knowledge).err()
}

/// Records the mistakes of each game that has been looked into.
pub(crate) fn collect(knowledge: &Knowledge, profile: &mut Profile) {
    while let Some((id, game, side)) = unsearched(&profile.facts)
        && let Ok(numbers) = findable(&game, side, &profile.facts, knowledge)
    {
        for number in numbers {
            keep(id, &game.prefix(number), profile);
        }
        profile.add_fact(search_id(id), FactKind::GameSearched);
    }
}

fn mistake_id(moves: &Game) -> u64 {
    derived_id(&[b'm'.into(), moves.position_after(moves.len() - 1).key()])
}

/// Whether the last of `moves` is among the mistakes already.
pub(crate) fn is_kept(moves: &Game, facts: &Facts) -> bool {
    facts.get(mistake_id(moves)).is_some()
}

/// Records that the last of `moves` was a slip, in a game that is not on record.
pub(crate) fn add(moves: &Game, profile: &mut Profile) {
    if !is_kept(moves, &profile.facts) {
        profile.add_fact(mistake_id(moves), FactKind::Mistake(Moves::of(moves)));
    }
}

/// Records that the last of `moves` was a slip in the game with this id.
fn keep(game: u64, moves: &Game, profile: &mut Profile) {
    let mistake = mistake_id(moves);
    let (moves, facts) = (Moves::of(moves), &profile.facts);
    let played = facts.get(game).map_or(Time::default(), |game| game.time);
    let tried =
        facts.derived(Mistakes::derive).0.iter().find(|known| known.id == mistake).map(|known| known.time);
    match tried {
        None => profile.add_fact(mistake, FactKind::Mistake(moves)),
        Some(tried) if tried < played => {
            profile.add_fact(derived_id(&[mistake, game]), FactKind::MistakeAgain { mistake, moves });
        }
        Some(_) => {}
    }
}

#[derive(Clone, Copy)]
struct Progress {
    id: u64,
    moves: Moves,
    /// The time of the latest fact about this mistake.
    time: Time,
    /// A miss is the first round of a new schedule.
    repetition: Repetition,
    solved_running: u32,
}

/// The progress on each mistake, the oldest first.
struct Mistakes(Vec<Progress>);

impl Mistakes {
    fn derive(facts: &Facts) -> Self {
        let untried = |id, moves, time| Progress {
            id,
            moves,
            time,
            repetition: Repetition::default(),
            solved_running: 0,
        };
        // The mistakes are gathered first, since a wrong clock may have dated one after its tries.
        let mut mistakes = IndexMap::new();
        for fact in facts.iter() {
            if let FactKind::Mistake(moves) = fact.kind {
                mistakes.insert(fact.id, untried(fact.id, moves, fact.time));
            }
        }
        for fact in facts.iter() {
            if let FactKind::MistakeAgain { mistake, moves } = fact.kind
                && let Some(known) = mistakes.get_mut(&mistake)
            {
                *known = untried(mistake, moves, fact.time);
            } else if let FactKind::MistakeTry { mistake, day, is_solved } = fact.kind
                && let Some(known) = mistakes.get_mut(&mistake).filter(|known| known.solved_running < 2)
            {
                known.solved_running = if is_solved { known.solved_running + 1 } else { 0 };
                let so_far = if is_solved { known.repetition } else { Repetition::default() };
                (known.repetition, known.time) = (so_far.after_round(day, fact.time), fact.time);
            }
        }
        Self(mistakes.into_values().collect())
    }
}

impl Progress {
    fn is_due(&self, clock: Clock) -> bool {
        self.solved_running < 2 && self.repetition.is_due(clock)
    }
}

pub(crate) fn is_due(id: u64, facts: &Facts, clock: Clock) -> bool {
    facts.derived(Mistakes::derive).0.iter().any(|mistake| mistake.id == id && mistake.is_due(clock))
}

pub(crate) fn due_count(facts: &Facts, clock: Clock) -> usize {
    facts.derived(Mistakes::derive).0.iter().filter(|mistake| mistake.is_due(clock)).count()
}

pub(crate) fn tried_on(facts: &Facts, day: Day) -> usize {
    facts
        .derived(Mistakes::derive)
        .0
        .iter()
        .filter(|mistake| mistake.repetition.last_round() == Some(day))
        .count()
}

/// The latest mistake that is due and is not in `passed`.
pub(crate) fn next_due(facts: &Facts, clock: Clock, passed: &[u64]) -> Option<(u64, Task)> {
    let mistakes = facts.derived(Mistakes::derive);
    let mut due =
        mistakes.0.iter().rev().filter(|mistake| mistake.is_due(clock) && !passed.contains(&mistake.id));
    due.find_map(|mistake| {
        let mut start = mistake.moves.game()?;
        let played = start.undo()?.column;
        Some((mistake.id, Task { start, first_move: Answers::BetterThan(played), until: Until::OneMove }))
    })
}

/// The number of mistakes that have been solved twice running, and the number of all mistakes.
pub(crate) fn tally(facts: &Facts) -> (usize, usize) {
    let mistakes = facts.derived(Mistakes::derive);
    (mistakes.0.iter().filter(|mistake| mistake.solved_running >= 2).count(), mistakes.0.len())
}
