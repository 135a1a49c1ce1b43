//! What a file adds to the record that is here.

use indexmap::IndexMap;

use super::check::clashes;
use super::import_report::ImportReport;
use super::player_record::PlayerRecord;
use crate::model::game::open_game::OpenGame;
use crate::model::people::game_copies::{finished, is_deleted, news_of};
use crate::model::people::profile::Profile;
use crate::model::record::fact::Fact;
use crate::model::record::facts::Facts;
use crate::model::training::saved_studies::SavedStudies;
use crate::storage::older::open_game::{GAMES_SEARCHED, with_older_result};

pub(crate) struct Import {
    pub facts: Vec<Fact>,
    /// By id, the open games that are new, have gone further or have been finished, and `None` for those deleted.
    pub games: IndexMap<u64, Option<OpenGame>>,
    pub report: ImportReport,
}

impl Import {
    /// Returns `None` if two facts of different kinds have the same id.
    pub(crate) fn of(record: &PlayerRecord, here: &Profile) -> Option<Self> {
        let mut merged = here.facts.clone();
        merged.add(record.facts.clone());
        let is_replaced =
            |fact: &Fact| merged.get(fact.id).is_some_and(|kept| clashes(&kept.kind, &fact.kind));
        if here.facts.iter().chain(&record.facts).any(is_replaced) {
            return None;
        }
        let studies = SavedStudies::of(&merged);
        let trimmed = record.facts.iter().cloned().filter_map(|fact| studies.trimmed(fact));
        let facts: Vec<Fact> = trimmed.filter(|fact| here.facts.lacks(fact)).collect();
        let games = changed_games(&record.games, here, &merged);
        let report = ImportReport::of(here, &merged, &record.facts, &facts, &games);
        Some(Self { facts, games, report })
    }
}

fn changed_games(theirs: &[OpenGame], here: &Profile, merged: &Facts) -> IndexMap<u64, Option<OpenGame>> {
    let ended = |place: usize, game: &OpenGame| {
        let tied = (place < GAMES_SEARCHED).then(|| with_older_result(game, merged)).flatten();
        finished(tied.as_ref().unwrap_or(game), merged)
    };
    let mut changed = IndexMap::new();
    // The file lists the latest game first.
    for ((place, game), recency) in theirs.iter().enumerate().rev().zip(here.games.next_recency()..=u32::MAX)
    {
        if !is_deleted(game, merged) && ended(place, game).is_none() {
            let news = news_of(OpenGame { recency, ..game.clone() }, here);
            changed.extend(news.map(|game| (game.id, Some(game))));
        }
    }
    for (place, game) in here.games.unfinished().enumerate() {
        // A copy that was played on beside a result that is here already is not the file's to end.
        if let Some(game) = ended(place, game).filter(|ended| here.facts.game(ended.result_id).is_none()) {
            changed.entry(game.id).or_insert(Some(game));
        } else if is_deleted(game, merged) {
            changed.entry(game.id).or_insert(None);
        }
    }
    changed
}
