//! What the device's latest import changed, so that it can be undone. Its facts are told by their batches' keys.

use serde::{Deserialize, Serialize};

use super::backend::{Blocked, Storage};
use super::format::{Format, StorageError};
use super::keys::LAST_IMPORT;
use super::values::Values;
use crate::model::clock::Day;
use crate::model::game::open_game::OpenGame;
use crate::model::game::person::Person;
use crate::model::people::player_list::{KeyPrefix, LocalPlayer};

const FORMAT: Format<LastImport> = Format::new(1, StorageError::DamagedWork);
/// An import can be undone for a week. After that a stray tap would do more harm than the import can have done.
const DAYS_TO_UNDO: u32 = 7;

#[derive(Serialize, Deserialize)]
pub(crate) struct LastImport {
    pub id: u64,
    pub day: Day,
    pub players: Vec<ImportedInto>,
}

/// A player whose record the import has changed.
#[derive(Serialize, Deserialize)]
pub(crate) struct ImportedInto {
    pub key_prefix: KeyPrefix,
    /// `None` if the import added this player.
    pub person_before: Option<Person>,
    /// What the import made of their name, picture and id.
    pub person_after: Person,
    pub games: Vec<ChangedGame>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ChangedGame {
    pub id: u64,
    pub before: Option<OpenGame>,
    /// The [`fingerprint`] that the import left the game with, or `None` if it deleted the game.
    pub after: Option<u64>,
}

/// This changes with the game's moves.
pub(super) fn fingerprint(game: &OpenGame) -> u64 {
    game.moves().id_with(game.rewrites.into())
}

impl LastImport {
    /// The note of what the import changes for this player, which is begun if there is none yet.
    pub(crate) fn part_of(
        &mut self,
        LocalPlayer { key_prefix, person, .. }: &LocalPlayer,
    ) -> &mut ImportedInto {
        let place =
            self.players.iter().position(|part| part.key_prefix == *key_prefix).unwrap_or_else(|| {
                let (person_before, person_after) = (Some(person.clone()), person.clone());
                self.players.push(ImportedInto {
                    key_prefix: *key_prefix,
                    person_before,
                    person_after,
                    games: Vec::new(),
                });
                self.players.len() - 1
            });
        &mut self.players[place]
    }

    /// What is left to undo once this player's record is reset, if the import has changed anybody else's.
    pub(crate) fn after_reset(mut self, key_prefix: KeyPrefix) -> Option<Self> {
        for part in self.players.iter_mut().filter(|part| part.key_prefix == key_prefix) {
            // A game that came back could be one whose result is gone.
            part.games.retain(|game| game.before.is_none());
        }
        self.players.iter().any(|part| part.key_prefix != key_prefix).then_some(self)
    }

    /// `device` is the storage with no player's prefix. Returns `None` if there is nothing that can still be undone.
    pub(super) fn read(device: &mut Values<impl Storage>, today: Day) -> Result<Option<Self>, Blocked> {
        let stored = device.read(LAST_IMPORT, &FORMAT)?.valid();
        Ok(stored.filter(|import| today.0.abs_diff(import.day.0) <= DAYS_TO_UNDO))
    }

    pub(super) fn write(import: Option<&Self>, device: &mut Values<impl Storage>) -> Result<(), Blocked> {
        device.write(LAST_IMPORT, &FORMAT, import).map(drop)
    }
}
