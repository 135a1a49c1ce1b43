//! What a review keeps of where the player is in it.

use four_engine::Game;
use serde::{Deserialize, Serialize};

use super::machine::{Focus, Review};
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
    is_from_record: bool,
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
            is_from_record: self.is_from_record,
        }
    }

    fn resume(&mut self, work: ReviewWork, from: Option<&Route>, _: &mut AppState) {
        self.is_from_record |= work.is_from_record && from != Some(&Route::Play);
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
