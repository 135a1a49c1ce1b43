//! Turns the lines of version 2 into facts. Lines had a place in the order of play, and only some had a day.

use std::collections::HashMap;

use four_engine::Player;

use super::first_version::unlisted_fact;
use super::lines::{GameDetail, LineContent, OldLine, detail_ids};
use crate::model::clock::{Day, Time};
use crate::model::game::person::Person;
use crate::model::game::rival::Rival;
use crate::model::game::tally::Ending;
use crate::model::people::identity::same_person;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::game_result::GameResult;
use crate::model::record::unlisted_games::UnlistedGames;

/// The facts of a whole record, none of them earlier than `floor`. `players` are the others on the record's device.
pub(super) fn facts_of(lines: impl Iterator<Item = OldLine>, floor: Time, players: &[Person]) -> Vec<Fact> {
    let (mut details, mut ordered, mut facts) = (HashMap::<u64, GameDetail>::new(), Vec::new(), Vec::new());
    for OldLine { order, id, content } in lines {
        match content {
            LineContent::Detail(detail) => {
                let known = details.remove(&id);
                details.extend(known.max(Some(detail)).map(|detail| (id, detail)));
            }
            LineContent::UnlistedWins(extra_wins) => {
                facts.extend(unlisted_fact(UnlistedGames {
                    until: id,
                    extra_wins,
                    ..UnlistedGames::default()
                }));
            }
            LineContent::Fact(FactKind::UnlistedGames(games)) => facts.extend(unlisted_fact(*games)),
            LineContent::Fact(kind) => ordered.push((order, id, kind)),
        }
    }
    ordered.sort_by_key(|line| (line.0, line.1));

    // An answer to the first question was given on the device of the next game.
    let mut next_device = 0;
    for (_, id, kind) in ordered.iter_mut().rev() {
        if let FactKind::Game(game) = kind {
            add_details(*id, game, &details);
            next_device = if game.counts() { game.device } else { next_device };
        } else if let FactKind::Experience { device, .. } = kind {
            *device = next_device;
        }
    }
    facts.extend(best_streak(&ordered, &details));
    facts.extend(people_matched_by_name(&details, players));
    facts.extend(dated(ordered, floor));
    facts
}

fn details_of(game: u64, details: &HashMap<u64, GameDetail>) -> impl Iterator<Item = &GameDetail> {
    detail_ids(game).into_iter().filter_map(|id| details.get(&id))
}

fn add_details(id: u64, game: &mut GameResult, details: &HashMap<u64, GameDetail>) {
    for detail in details_of(id, details) {
        match detail {
            GameDetail::PlayedYellow => game.plays_yellow = true,
            GameDetail::EvenMatch(player) => game.rival = Rival::Computer(Player::Rated(*player)),
            GameDetail::FirstEnding(ending) => game.unaided_ending = game.unaided_ending.or(Some(*ending)),
            GameDetail::Pairing(pairing) => game.rival = Rival::People(Some(pairing.clone())),
            GameDetail::StreakBefore(_) => {}
        }
    }
}

/// Gives each line the start of its day, plus a millisecond for each place in the order. A line with no day has that of
/// the line before, and a device's games never go back in time.
fn dated(ordered: Vec<(u32, u64, FactKind)>, floor: Time) -> impl Iterator<Item = Fact> {
    let start = move |day: Day| day.start().max(floor);
    let mut latest = ordered.iter().find_map(|line| day_of(&line.2)).map_or(floor, start);
    let mut latest_on = HashMap::<u32, Time>::new();
    ordered.into_iter().map(move |(order, id, kind)| {
        latest = day_of(&kind).map_or(latest, start);
        if let FactKind::Game(game) = &kind {
            let on_its_device = latest_on.entry(game.device).or_default();
            latest = latest.max(*on_its_device);
            *on_its_device = latest;
        }
        // An order that no record reaches would put the fact days ahead.
        Fact { time: Time(latest.0 + u64::from(order.min(1 << 24))), id, kind }
    })
}

fn day_of(kind: &FactKind) -> Option<Day> {
    if let FactKind::Game(GameResult { day, .. })
    | FactKind::Daily { day, .. }
    | FactKind::MistakeTry { day, .. }
    | FactKind::OpeningTry { day, .. } = kind
    {
        Some(*day)
    } else {
        None
    }
}

/// Streaks used to be counted for each device. A best streak that a player has seen stays, even if another device's
/// losses now fall within it.
fn best_streak(ordered: &[(u32, u64, FactKind)], details: &HashMap<u64, GameDetail>) -> Option<Fact> {
    let (mut streaks, mut best_streak) = (HashMap::<u32, u32>::new(), 0);
    for (_, id, kind) in ordered {
        if let FactKind::Game(game) = kind
            && game.counts()
        {
            let streak = streaks.entry(game.device).or_insert_with(|| {
                let carried =
                    |detail: &_| if let GameDetail::StreakBefore(wins) = *detail { Some(wins) } else { None };
                details_of(*id, details).find_map(carried).unwrap_or(0)
            });
            *streak = if game.ending == Ending::Win { streak.saturating_add(1) } else { 0 };
            best_streak = best_streak.max(*streak);
        }
    }
    unlisted_fact(UnlistedGames { best_streak, ..UnlistedGames::default() }).filter(|_| streaks.len() > 1)
}

/// A rival from another device used to be taken for the player here who had their name.
fn people_matched_by_name(
    details: &HashMap<u64, GameDetail>,
    players: &[Person],
) -> impl Iterator<Item = Fact> {
    let pairings = details
        .values()
        .filter_map(|detail| if let GameDetail::Pairing(pairing) = detail { Some(pairing) } else { None });
    let is_absent =
        |person: &&Person| person.id > Person::OWNER && players.iter().all(|player| player.id != person.id);
    let matched = pairings.flat_map(|pairing| &pairing.people).filter(is_absent).filter_map(|person| {
        Some(same_person([person.id, players.iter().find(|player| player.name == person.name)?.id]))
    });
    matched.collect::<HashMap<_, _>>().into_iter().map(|(id, kind)| Fact { time: Time::default(), id, kind })
}
