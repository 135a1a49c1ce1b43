//! Matches between two people at one device.

use indexmap::IndexMap;

use super::profile::Profile;
use crate::model::game::open_game::OpenGame;
use crate::model::game::pairing::Pairing;
use crate::model::game::person::Person;
use crate::model::game::tally::Tally;
use crate::model::record::facts::Facts;

/// The ids of each match's results, by the match's id. The match that was played last is last.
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

/// Blue's score in the match, not counting the result with the id `left_out`.
fn score_without(left_out: Option<u64>, pairing: &Pairing, facts: &Facts) -> Tally {
    let (matches, mut score) = (facts.derived(MatchResults::derive), Tally::default());
    for &id in matches.0.get(&pairing.match_id).into_iter().flatten().filter(|&&id| Some(id) != left_out) {
        if let Some(game) = facts.game(id) {
            score.count(game.ending, true);
        }
    }
    score
}

/// Blue's score in the match that `game` belongs to. The game itself counts as it stands on the board.
pub(crate) fn score(game: &OpenGame, facts: &Facts) -> Tally {
    let mut score = game
        .round
        .rival
        .pairing()
        .map_or(Tally::default(), |pairing| score_without(game.result(), pairing, facts));
    if let Some(ending) = game.round.ending() {
        score.count(ending, true);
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

/// Whether Yellow starts the next game of a match that is under way.
pub(crate) fn next_start(pairing: &Pairing, facts: &Facts) -> Option<bool> {
    let score = score_without(None, pairing, facts);
    let games = score.wins + score.draws + score.losses;
    (games > 0 && !pairing.is_decided(score)).then_some(pairing.yellow_starts != (games % 2 == 1))
}
