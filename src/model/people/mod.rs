//! The players of a device, all that is kept for each, their matches and their friends.

pub(crate) mod drafts;
pub(crate) mod friend;
pub(crate) mod game_copies;
pub(crate) mod identity;
pub(crate) mod matches;
pub(crate) mod pair_scores;
pub(crate) mod player_list;
pub(crate) mod preferences;
pub(crate) mod profile;
pub(crate) mod work;
