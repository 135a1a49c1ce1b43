//! What a review keeps of where the player is in it.

use four_engine::Game;
use serde::{Deserialize, Serialize};

use super::machine::{Focus, Review};
use crate::machine::address::Address;
use crate::machine::route::Route;
use crate::machine::screen::Resumable;
use crate::machine::state::AppState;
use crate::model::game::tree::MoveTree;
use crate::model::people::work::Lifespan;
use crate::model::training::exercise::Exercise;

#[derive(Serialize, Deserialize)]
pub(crate) struct ReviewWork {
    /// The game with the moves that have been tried.
    tree: String,
    shown: Game,
    is_on_summary: bool,
    retry: Option<Exercise>,
    /// The address that Close leads back to.
    #[serde(default)]
    opened_from: Option<String>,
}

impl Resumable for Review {
    type Work = ReviewWork;

    fn work(&self) -> ReviewWork {
        ReviewWork {
            tree: self.tree.text(),
            shown: self.tree.game(),
            is_on_summary: matches!(self.focus, Focus::Summary),
            retry: if let Focus::Retry(_, exercise) = &self.focus {
                Some((**exercise).clone())
            } else {
                None
            },
            opened_from: self.opened_from.as_ref().map(Route::fragment),
        }
    }

    fn resume(&mut self, work: ReviewWork, from: Option<&Route>, _: &mut AppState) {
        if from != Some(&Route::Play)
            && let Some(Address::Screen(route)) = work.opened_from.as_deref().map(Address::parse)
        {
            self.opened_from.get_or_insert(route);
        }
        self.tree.merge(&MoveTree::parse(&work.tree).unwrap_or_default());
        if self.awaits_second_try {
            return;
        }
        self.tree.follow(if work.is_on_summary { &self.reviewed.game } else { &work.shown });
        if !work.is_on_summary {
            self.focus = Focus::Move;
        }
        if let Some(kept) = work.retry {
            self.try_again(kept.task().start.len() + 1);
            if let Focus::Retry(_, exercise) = &mut self.focus
                && exercise.task() == kept.task()
            {
                **exercise = kept;
            }
        }
    }

    fn lifespan(&self) -> Lifespan {
        let has_tries = self.tree.len() > self.reviewed.game.len();
        if matches!(self.focus, Focus::Summary) && !has_tries { Lifespan::Screen } else { Lifespan::Device }
    }
}
