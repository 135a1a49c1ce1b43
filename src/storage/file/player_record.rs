//! One player's part of a file.

use super::check::{FileFault, check_facts, check_name, check_pairing, exportable};
use crate::model::game::open_game::OpenGame;
use crate::model::game::person::{Person, cut_to_limit};
use crate::model::people::profile::Profile;
use crate::model::record::fact::Fact;
use crate::model::training::saved_studies::SavedStudies;
use crate::text::typed_name::visible;

#[derive(Default)]
pub(crate) struct PlayerRecord {
    /// This is the default person if the file names nobody.
    pub person: Person,
    pub facts: Vec<Fact>,
    /// The unfinished games, the latest first.
    pub games: Vec<OpenGame>,
}

impl PlayerRecord {
    pub(crate) fn of(profile: &Profile) -> Self {
        let (studies, person) = (SavedStudies::of(&profile.facts), &profile.players.owner.person);
        Self {
            person: Person { name: cut_to_limit(&person.name), ..*person },
            facts: profile
                .facts
                .iter()
                .cloned()
                .filter_map(|fact| exportable(studies.trimmed(fact)?))
                .collect(),
            games: profile.games.unfinished().cloned().collect(),
        }
    }

    pub(super) fn checked(mut self) -> Result<Self, FileFault> {
        check_facts(&self.facts)?;
        self.games.retain(OpenGame::is_unfinished);
        self.games.iter().filter_map(|game| game.round.rival.pairing()).try_for_each(check_pairing)?;
        self.person.name = visible(&self.person.name);
        check_name(&self.person.name)?;
        Ok(self)
    }
}
