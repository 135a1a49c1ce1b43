//! Exactly what an import adds, changes and removes, and the message that reports it.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};

use crate::model::game::open_game::OpenGame;
use crate::model::game::tally::Ending;
use crate::model::people::friend::games::{FriendGame, FriendGames};
use crate::model::people::profile::Profile;
use crate::model::record::fact::{Encounter, Fact, FactKind};
use crate::model::record::facts::Facts;
use crate::model::record::game_rating::GameRating;
use crate::model::training::puzzles::rating::PuzzleRating;
use crate::model::training::saved_studies::{SavedStudies, StudyOffer, saved};
use crate::model::training::study::title;
use crate::text::{paragraph, t};

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportReport {
    games: usize,
    /// Games that were here with another ending.
    changed_results: usize,
    /// Wins that come as a number, without their games.
    unlisted_wins: u32,
    may_count_twice: bool,
    unfinished_games: usize,
    /// Games that were unfinished here, and that the file has played on or finished.
    continued_games: usize,
    /// Unfinished games that have been deleted on the other device.
    deleted_games: usize,
    /// The game rating before and after, and likewise the puzzle rating.
    game_rating: [u16; 2],
    puzzle_rating: [u16; 2],
    puzzles: usize,
    /// Puzzles that were solved here but are missed in the file.
    missed_puzzles: usize,
    dailies: usize,
    exercises: usize,
    mistakes: usize,
    opening_tries: usize,
    /// Games by link that are new or have changed.
    friend_games: usize,
    removed_friend_games: usize,
    /// Tries at mistakes, puzzles that were only seen, and the like.
    has_other_progress: bool,
    studies: usize,
    changed_studies: Vec<String>,
    removed_studies: Vec<String>,
    /// Studies that the file has and that have been deleted here.
    pub offers: Vec<StudyOffer>,
}

impl ImportReport {
    /// `theirs` are all the file's facts, and `new` are those of them that will be stored.
    pub(crate) fn of(
        here: &Profile,
        merged: &Facts,
        theirs: &[Fact],
        new: &[Fact],
        games: &IndexMap<u64, Option<OpenGame>>,
    ) -> Self {
        let mut report = Self { may_count_twice: may_count_twice(new, here), ..Self::default() };
        let ids: IndexSet<u64> = new.iter().map(|fact| fact.id).collect();
        for fact in ids.into_iter().filter_map(|id| merged.get(id)) {
            let known = here.facts.get(fact.id).map(|known| &known.kind);
            if known != Some(&fact.kind) {
                report.count(&fact.kind, here.facts.get(fact.id));
            }
        }
        let listed_wins = |facts: &Facts| {
            facts.games().filter(|(_, game)| game.counts() && game.ending == Ending::Win).count()
        };
        let unlisted_wins = |facts: &Facts| facts.totals().wins().saturating_sub(listed_wins(facts) as u32);
        report.unlisted_wins = unlisted_wins(merged).saturating_sub(unlisted_wins(&here.facts));
        report.deleted_games = games.values().filter(|game| game.is_none()).count();
        report.continued_games = games.values().flatten().filter(|game| here.game(game.id).is_some()).count();
        report.unfinished_games = games.len() - report.continued_games - report.deleted_games;
        report.game_rating = [&here.facts, merged].map(|facts| GameRating::of(facts).current());
        if !here.preferences.hides_rating {
            report.puzzle_rating = [&here.facts, merged].map(|facts| PuzzleRating::of(facts).current());
        }
        let (ours, all) = (FriendGames::of(&here.facts), FriendGames::of(merged));
        let progress = |game: &FriendGame| (game.id(), game.is_sent, game.resigned);
        let known: HashSet<_> = ours.0.iter().map(progress).collect();
        report.friend_games = all.0.iter().filter(|game| !known.contains(&progress(game))).count();
        report.removed_friend_games = ours.0.iter().filter(|game| all.through(game.line()).is_none()).count();
        report.compare_studies(&here.facts, merged);
        report.offer_deleted_studies(theirs, merged);
        report
    }

    fn count(&mut self, kind: &FactKind, known: Option<&Fact>) {
        let (is_new, known_ending) = (known.is_none(), known.and_then(|known| Some(known.game()?.ending)));
        match kind {
            FactKind::Game(_) if is_new => self.games += 1,
            FactKind::Game(game) => self.changed_results += usize::from(known_ending != Some(game.ending)),
            FactKind::Puzzle { .. } | FactKind::Unrated(Encounter::Solved | Encounter::Missed) if is_new => {
                self.puzzles += 1
            }
            FactKind::Puzzle { is_missed: true, .. } => self.missed_puzzles += 1,
            FactKind::Daily { .. } | FactKind::DailyOffItsDay if is_new => self.dailies += 1,
            FactKind::OpeningTry { .. } => self.opening_tries += 1,
            FactKind::LessonStep => self.exercises += 1,
            FactKind::Mistake(_) if is_new => self.mistakes += 1,
            FactKind::Puzzle { .. }
            | FactKind::Mistake(_)
            | FactKind::MistakeTry { .. }
            | FactKind::MistakeAgain { .. }
            | FactKind::Unrated(_)
            | FactKind::Mended
            | FactKind::Experience { .. }
            | FactKind::Unknown(_) => self.has_other_progress = true,
            // These kinds are reported in other ways, or are invisible to the player.
            FactKind::Study(_)
            | FactKind::UnlistedGames(_)
            | FactKind::WinCount { .. }
            | FactKind::Daily { .. }
            | FactKind::DailyOffItsDay
            | FactKind::GameSearched
            | FactKind::Forfeit { .. }
            | FactKind::GameDeletion(_)
            | FactKind::SamePerson(_)
            | FactKind::FriendLine(_)
            | FactKind::FriendName(_)
            | FactKind::FriendResignation(_)
            | FactKind::FriendResult { .. }
            | FactKind::DailyEffort(_)
            | FactKind::FriendSeat { .. } => {}
        }
    }

    fn compare_studies(&mut self, ours: &Facts, merged: &Facts) {
        let (before, after) = (SavedStudies::of(ours), SavedStudies::of(merged));
        let mut accounted = HashSet::new();
        for &id in &before.standing {
            let heir = after.heirs(id).into_iter().find(|&heir| after.is_standing(heir));
            let name = saved(id, ours).map_or(String::new(), |study| title(&study.name));
            match heir {
                Some(heir) if saved(heir, merged) != saved(id, ours) => self.changed_studies.push(name),
                Some(_) => {}
                None => self.removed_studies.push(name),
            }
            accounted.extend(heir);
        }
        self.studies = after.standing.len() - accounted.len();
    }

    fn offer_deleted_studies(&mut self, theirs: &[Fact], merged: &Facts) {
        let file =
            Facts::from(Vec::from_iter(theirs.iter().filter(|fact| fact.kind.study().is_some()).cloned()));
        let studies = SavedStudies::of(merged);
        for &id in &SavedStudies::of(&file).standing {
            let heirs = studies.heirs(id);
            if let (Some(&deletion), Some(study)) = (heirs.first(), saved(id, &file))
                && !heirs.iter().any(|&heir| studies.is_standing(heir))
            {
                self.offers.push(StudyOffer { deletion, study: study.clone() });
            }
        }
    }

    pub(crate) fn text(&self) -> String {
        let names = |names: &[String]| {
            names.iter().map(|name| t!("quoted", title = name)).collect::<Vec<_>>().join(", ")
        };
        let (changed, removed) = (&self.changed_studies, &self.removed_studies);
        let ([before, after], [puzzles_before, puzzles_after]) = (self.game_rating, self.puzzle_rating);
        let details = [
            (before != after, t!("import-game-rating", before = before, after = after)),
            (self.changed_results > 0, t!("import-changed-results", count = self.changed_results)),
            (self.unlisted_wins > 0, t!("import-unlisted-wins", count = self.unlisted_wins)),
            (self.may_count_twice, t!("import-may-count-twice")),
            (self.unfinished_games > 0, t!("import-unfinished", count = self.unfinished_games)),
            (self.continued_games > 0, t!("import-continued", count = self.continued_games)),
            (self.deleted_games > 0, t!("import-deleted-games", count = self.deleted_games)),
            (self.friend_games > 0, t!("import-friend-games", count = self.friend_games)),
            (
                self.removed_friend_games > 0,
                t!("import-removed-friend-games", count = self.removed_friend_games),
            ),
            (self.puzzles > 0, t!("import-puzzles", count = self.puzzles)),
            (
                puzzles_before != puzzles_after,
                t!("import-puzzle-rating", before = puzzles_before, after = puzzles_after),
            ),
            (self.missed_puzzles > 0, t!("import-missed-puzzles", count = self.missed_puzzles)),
            (self.dailies > 0, t!("import-dailies", count = self.dailies)),
            (self.exercises > 0, t!("import-exercises", count = self.exercises)),
            (self.mistakes > 0, t!("import-mistakes", count = self.mistakes)),
            (self.opening_tries > 0, t!("import-openings", count = self.opening_tries)),
            (self.has_other_progress, t!("import-other")),
            (self.studies > 0, t!("import-studies", count = self.studies)),
            (!changed.is_empty(), t!("import-changed-studies", titles = names(changed))),
            (!removed.is_empty(), t!("import-removed-studies", titles = names(removed))),
        ];
        let mut sentences: Vec<String> =
            details.into_iter().filter(|detail| detail.0).map(|detail| detail.1).collect();
        if self.games > 0 || !sentences.is_empty() {
            sentences.insert(0, t!("import-done", games = self.games));
        }
        if !self.offers.is_empty() {
            let titles: Vec<String> = self.offers.iter().map(|offer| title(&offer.study.name)).collect();
            sentences.push(t!("import-offers", titles = names(&titles)));
        }
        if sentences.is_empty() { t!("import-nothing-new") } else { paragraph(&sentences) }
    }
}

/// Whether `new` and the profile may hold the same wins, with one of them holding only a total.
fn may_count_twice(new: &[Fact], here: &Profile) -> bool {
    let is_unmatched_total = |fact: &Fact, others: &[Fact]| {
        let FactKind::UnlistedGames(old) = &fact.kind else { return false };
        let is_same = |other: &Fact| matches!(&other.kind, FactKind::UnlistedGames(other) if old.is_same_history(other));
        old.has_unlisted_games() && !others.iter().any(is_same)
    };
    let known = here.facts.iter().as_slice();
    let brings_games = new.iter().any(|fact| fact.game().is_some());
    (here.wins() > 0 && new.iter().any(|fact| is_unmatched_total(fact, known)))
        || (brings_games && known.iter().any(|fact| is_unmatched_total(fact, new)))
}
