//! What passes between the players of a device: links, the games that they play each other, and their scores.

use super::{Account, Runtime};
use crate::machine::alerts::AlertKind;
use crate::machine::command::Command;
use crate::machine::request::StorageReply;
use crate::model::clock::Clock;
use crate::model::game::rival::Rival;
use crate::model::people::friend::arrival::{claim, receive};
use crate::model::people::friend::link::FriendLink;
use crate::model::people::game_copies::finish_copies;
use crate::model::people::pair_scores::PairScore;
use crate::model::people::player_list::KeyPrefix;
use crate::model::people::profile::Profile;
use crate::model::record::fact::FactKind;
use crate::model::record::game_rating::GameRating;
use crate::model::record::game_result::GameResult;
use crate::storage::backend::{Blocked, Storage};
use crate::text::{paragraph, t};

impl<S: Storage> Runtime<S> {
    pub(super) fn find_reader(&mut self, link: &FriendLink, clock: Clock) -> Vec<Command> {
        let (mut others, own) = (self.take_other_accounts(clock), claim(link, &self.app.state.profile.facts));
        let claims = others.iter().map(|account| claim(link, &account.profile.facts)).zip(0..);
        let reader = claims.max().filter(|best| best.0 > own).map(|(_, place)| others.remove(place));
        self.put_all_away(others, clock);
        match reader {
            Some(reader) => self.switch_for_link(reader, clock),
            None => self.refresh(clock),
        }
    }

    pub(super) fn give_link(
        &mut self,
        to: KeyPrefix,
        link: &FriendLink,
        clock: Clock,
    ) -> Result<Vec<Command>, Blocked> {
        let mut reader = self.take_account(to, clock).ok_or(Blocked)?;
        reader.profile.now = clock.time();
        receive(link, &mut reader.profile);
        Ok(self.switch_for_link(reader, clock))
    }

    fn switch_for_link(&mut self, reader: Account<S>, clock: Clock) -> Vec<Command> {
        let notice = t!("player-switched-by-link", player = reader.profile.players.owner.name());
        let commands = self.switch(reader, self.app.state.route.clone(), clock);
        let arrival = self.app.state.alerts.text(AlertKind::Reply).unwrap_or_default().to_owned();
        self.app.state.alerts.raise(AlertKind::Reply, paragraph(&[notice, arrival]));
        commands
    }

    pub(super) fn read_ratings(&mut self, clock: Clock) {
        let others = self.take_other_accounts(clock);
        let rating = |profile: &Profile| {
            let rating = GameRating::of(&profile.facts);
            let is_known = rating.has_games() || profile.facts.experience().is_some();
            is_known.then(|| (profile.players.owner.key_prefix, rating.current()))
        };
        let profiles = others.iter().map(|account| &account.profile).chain([&self.app.state.profile]);
        self.reply(StorageReply::Ratings(profiles.filter_map(rating).collect()));
        self.put_all_away(others, clock);
    }

    pub(super) fn share_result(&mut self, id: u64, clock: Clock) {
        let profile = &self.app.state.profile;
        let Some((result, pairing)) =
            profile.facts.game(id).and_then(|game| Some((game, game.rival.pairing()?)))
        else {
            return;
        };
        let local = pairing.people.iter().filter_map(|person| person.local(profile));
        let copies =
            local.filter(|player| player.key_prefix != profile.players.owner.key_prefix).map(|player| {
                let rival = Rival::People(Some(Box::new(pairing.as_seen_by(player, profile))));
                (player.key_prefix, GameResult { rival, ..result.clone() })
            });
        for (key_prefix, result) in Vec::from_iter(copies) {
            if let Some(mut account) = self.take_account(key_prefix, clock) {
                account.profile.add_fact(id, FactKind::Game(result));
                finish_copies(id, &mut account.profile);
                self.put_away(account, clock);
            }
        }
    }

    pub(super) fn read_pair_scores(&mut self, clock: Clock) {
        let (others, owner) =
            (self.take_other_accounts(clock), self.app.state.profile.players.owner.key_prefix);
        let mut pairs = Vec::<PairScore>::new();
        for Account { store, profile } in &others {
            for pair in PairScore::all(profile) {
                if pair.has(store.key_prefix())
                    && !pair.has(owner)
                    && !pairs.iter().any(|known| known.is_same_pair(&pair))
                {
                    pairs.push(pair);
                }
            }
        }
        self.reply(StorageReply::OtherPairs(pairs));
        self.put_all_away(others, clock);
    }
}
