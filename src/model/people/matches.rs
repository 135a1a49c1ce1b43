//! Matches between two people at one device.

use four_engine::{Game, fair_start};
use indexmap::IndexMap;

use super::game_copies::{is_deleted, news_of};
use super::profile::Profile;
use crate::model::game::open_game::OpenGame;
use crate::model::game::origin::Origin;
use crate::model::game::pairing::Pairing;
use crate::model::game::person::Person;
use crate::model::game::rival::Rival;
use crate::model::game::tally::{Ending, Tally};
use crate::model::id::derived_id;
use crate::model::record::facts::Facts;
use crate::model::record::game_result::GameResult;

/// The ids of each match's results, by the match's id. The match that was begun last is last.
struct MatchResults(IndexMap<u64, Vec<u64>>);

impl MatchResults {
    fn derive(facts: &Facts) -> Self {
        let mut matches = IndexMap::<u64, Vec<u64>>::new();
        for (id, game) in facts.games() {
            if let Some(pairing) = game.rival.pairing() {
                matches.entry(pairing.match_id).or_default().push(id);
            }
        }
        Self(matches)
    }
}

/// Blue's score in the match. It comes from the record, so an ending that is taken back stands until the game ends again.
pub(crate) fn score(pairing: &Pairing, facts: &Facts) -> Tally {
    let (matches, mut score) = (facts.derived(MatchResults::derive), Tally::default());
    for game in matches.0.get(&pairing.match_id).into_iter().flatten().filter_map(|&id| facts.game(id)) {
        if !pairing.is_decided(score) {
            score.count(game.ending, true);
        }
    }
    score
}

/// The pairing of the game on the board, or else of the latest match.
pub(crate) fn latest_pairing(profile: &Profile) -> Pairing {
    let (facts, players) = (&profile.facts, &profile.players);
    let on_the_board = profile.current_game().and_then(|game| game.round.rival.pairing());
    let played = || facts.game(*facts.derived(MatchResults::derive).0.last()?.1.last()?)?.rival.pairing();
    let mut pairing = on_the_board.or_else(played).cloned().unwrap_or_else(|| {
        let mut first = Pairing::default();
        if players.is_shared() || !players.owner.person.name.is_empty() {
            first.people[0].id = Person::OWNER;
        }
        first
    });
    // A player who has been deleted plays on as a guest.
    for person in pairing.people.iter_mut().filter(|person| person.local(profile).is_none()) {
        person.id = Person::GUEST;
    }
    pairing
}

/// How a game between two people begins.
pub(crate) struct NextGame {
    pub yellow_starts: bool,
    pub start: Game,
    /// Every board that shows this game of the match has this result id, whoever's record it is in.
    pub result_id: u64,
}

impl NextGame {
    /// The game with this number, counted from 0. The starts go by turns, and each fair start is played from both sides.
    pub(crate) fn in_match(pairing: &Pairing, number: u32) -> Self {
        let draw = || fair_start(derived_id(&[pairing.match_id, (number / 2).into()]));
        Self {
            yellow_starts: pairing.yellow_starts != (number % 2 == 1),
            start: if pairing.has_fair_start { draw() } else { Game::new() },
            result_id: derived_id(&[b'M'.into(), pairing.match_id, number.into()]),
        }
    }

    /// The next game of a match that is under way.
    pub(crate) fn continuing(pairing: &Pairing, facts: &Facts) -> Option<Self> {
        let score = score(pairing, facts);
        let games = score.wins + score.draws + score.losses;
        (games > 0 && !pairing.is_decided(score)).then(|| Self::in_match(pairing, games))
    }
}

/// If these two have played a single game from a fair start, and not yet its rematch, returns that start and whether
/// Yellow is to begin it.
pub(crate) fn rematch_due(pairing: &Pairing, facts: &Facts) -> Option<(Game, bool)> {
    let start = |game: &GameResult| {
        let is_single = game.rival.pairing()?.wins_needed == 1;
        Some(game.moves.game()?.prefix(game.given_discs.into()))
            .filter(|start| is_single && !start.is_empty())
    };
    let wants_one = pairing.has_fair_start && pairing.wins_needed == 1;
    let is_theirs =
        |game: &&GameResult| game.rival.pairing().is_some_and(|known| known.people == pairing.people);
    let mut latest = facts.games().rev().take_while(|_| wants_one).map(|(_, game)| game).filter(is_theirs);
    let last = latest.next()?;
    let last_start = start(last)?;
    let repeats = latest.take_while(|game| start(game).as_ref() == Some(&last_start)).count();
    repeats.is_multiple_of(2).then_some((last_start, !last.moves_second))
}

/// Whether Yellow starts after `game`, if that was between the same two. The loser starts, and after a draw whoever
/// went second. A game that was not finished changes nothing.
pub(crate) fn start_after(game: &OpenGame, pairing: &Pairing) -> Option<bool> {
    let round = &game.round;
    round.rival.pairing().filter(|known| known.people == pairing.people && game.origin == Origin::Own)?;
    Some(match round.ending() {
        Some(Ending::Win) => true,
        Some(Ending::Loss) => false,
        Some(Ending::Draw) => !round.moves_second,
        None => round.moves_second,
    })
}

/// Copies the board of a match that is under way to its other player, so that either can go on with it.
pub(crate) fn hand_over_match(from: &Profile, to: &mut Profile) {
    let Some((game, pairing)) =
        from.current_game().and_then(|game| Some((game, game.round.rival.pairing()?)))
    else {
        return;
    };
    let is_theirs = |person: &Person| {
        person.local(from).is_some_and(|player| player.key_prefix == to.players.owner.key_prefix)
    };
    let is_under_way = game.is_unfinished() && pairing.wins_needed > 1;
    if is_under_way && pairing.people.iter().any(is_theirs) && !is_deleted(game, &to.facts) {
        let mut copy = OpenGame { recency: to.games.next_recency(), ..game.clone() };
        copy.round.rival = Rival::People(Some(Box::new(pairing.as_seen_by(&to.players.owner, from))));
        if let Some(copy) = news_of(copy, to) {
            to.keep(copy);
        }
    }
}
